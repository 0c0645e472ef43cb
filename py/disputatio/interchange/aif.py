"""A dialogue as a map in the Argument Interchange Format, laid out as in Inference Anchoring Theory.

The map is made from the moves, their meanings and the theory, as the position has them. No store is read.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

from disputatio.dialogue import Game, Locution, Meaning, Move
from disputatio.dialogue.description import LocutionRules
from disputatio.dialogue.positions import Position
from disputatio.dialogue.words import formula_words, plain, plain_content, plain_locution, played_words
from disputatio.formulas import Formula
from disputatio.solvers.prolog import predicate

Json = dict[str, Any]

_denial_places = predicate("analysis/denials", "denial_places")

# The forces, as Inference Anchoring Theory names them. It has no name for retracting.
_ASSERTING, _AGREEING, _DISAGREEING = "Asserting", "Agreeing", "Disagreeing"
_ARGUING, _CHALLENGING, _DEFAULT = "Arguing", "Challenging", "Default Illocuting"
# Of a locution's meanings for one content, the first here gives the force.
_FORCES = {
    "requests": _DEFAULT,
    "asks": "Pure Questioning",
    "concedes": _AGREEING,
    "accepts": _AGREEING,
    "asserts": _ASSERTING,
    "denies": _DISAGREEING,
    "rejects": _DISAGREEING,
    "challenges": _CHALLENGING,
    "retracts": "Retracting",
    "proposes": _DEFAULT,
    "supports": _ASSERTING,
}
_RANKS = {kind: rank for rank, kind in enumerate(_FORCES)}
_COLUMNS = {"RA": 0, "CA": 0, "I": 250, "YA": 550, "L": 850, "TA": 1100}
_ROW_PIXELS, _LINE_PIXELS, _LINE_CHARACTERS = 90, 16, 25


def to_aif(position: Position) -> Json:
    """The dialogue or view as an AIF map, ready for `json.dumps`.

    If the game lacks `means` facts, the key "warnings" has a sentence for each.
    """
    return _Mapper(position).mapped() | _warnings(position.game)


def to_xaif(position: Position) -> Json:
    """The dialogue or view as xAIF: the map of `to_aif`, with a layout and the dialogue's text.

    Viewers read that text as HTML, so it is escaped.
    """
    aif = _Mapper(position).mapped()
    text = "\n".join(escape(node["text"]) for node in aif["nodes"] if node["type"] == "L")
    unused: Json = {
        key: [] for key in ("schemefulfillments", "descriptorfulfillments", "cqdescriptorfulfillments")
    }
    layout = _layout(aif)
    # Outside its dialogue mode, OVA3 stores the map only if the first node is one that it shows.
    aif["nodes"].sort(key=lambda node: node["type"] != "I")
    return {"AIF": aif | unused, "text": text, "dialog": True, "OVA": layout} | _warnings(position.game)


def _layout(aif: Json) -> Json:
    """OVA3 draws only what is listed here. Each type of node has a column, and each locution starts a row."""
    nodes, top = [], 0
    free = dict.fromkeys(_COLUMNS.values(), 0)
    for node in aif["nodes"]:
        x = _COLUMNS[node["type"]]
        if node["type"] == "L":
            top = max(free.values())
        y = max(top, free[x])
        free[x] = y + _ROW_PIXELS + _LINE_PIXELS * (len(node["text"]) // _LINE_CHARACTERS)
        nodes.append({"nodeID": node["nodeID"], "visible": True, "x": x, "y": y, "timestamp": ""})
    edges = [{"fromID": edge["fromID"], "toID": edge["toID"], "visible": True} for edge in aif["edges"]]
    return {"nodes": nodes, "edges": edges}


def _warnings(game: Game) -> Json:
    lacking = [each for each in game.undeclared if "Add means(" in each]
    return {"warnings": lacking} if lacking else {}


class _Graph:
    def __init__(self, worded: Callable[[Formula], str]) -> None:
        self._worded = worded
        self.nodes: list[Json] = []
        self.edges: list[Json] = []
        self._made: dict[object, str] = {}

    def add(self, kind: str, text: str, sources: Iterable[str] = (), targets: Iterable[str] = ()) -> str:
        node = str(len(self.nodes) + 1)
        self.nodes.append({"nodeID": node, "text": text, "type": kind})
        for start, end in (*((each, node) for each in sources), *((node, each) for each in targets)):
            self.edges.append({"edgeID": str(len(self.edges) + 1), "fromID": start, "toID": end})
        return node

    def proposition(self, formula: Formula) -> str:
        if formula not in self._made:
            self._made[formula] = self.add("I", text := self._worded(formula))
            # A reader takes the text for a sentence, which would lose a negation or a compound.
            if not (text and formula.is_atomic and text == formula.functor == " ".join(text.split())):
                self.nodes[-1]["formula"] = str(formula)
        return self._made[formula]

    def link(self, kind: str, text: str, sources: Iterable[str], target: str) -> str:
        """The one node of this kind and text between these nodes."""
        distinct = dict.fromkeys(sources)
        if (key := (kind, text, frozenset(distinct), target)) not in self._made:
            self._made[key] = self.add(kind, text, distinct, [target])
        return self._made[key]

    def transition(self, earlier: _Spoken, later: _Spoken) -> str:
        return self.link("TA", "Default Transition", [earlier.node], later.node)

    def anchor(self, force: str, source: str, target: str) -> None:
        self.link("YA", force, [source], target)

    def inference(self, premises: Iterable[Formula], conclusion: Formula, rule: Formula | None = None) -> str:
        text = plain_content(rule) if rule else "Default Inference"
        return self.link("RA", text, map(self.proposition, premises), self.proposition(conclusion))


@dataclass(slots=True)
class _Spoken:
    """One locution of one move."""

    node: str
    speaker: str
    # This is None for a locution that is hidden or sealed.
    declared: LocutionRules | None
    forces: dict[Formula, str]
    # What can be attacked in it: each formula put forward with its I node, and each step with its RA node.
    points: list[tuple[Formula, str]] = field(default_factory=list)

    @property
    def conclusions(self) -> list[Formula]:
        return [each.conclusion for each in self.forces]


class _Mapper:
    def __init__(self, position: Position) -> None:
        self._moves = position.moves
        self._meanings = position.meanings_of(range(1, len(self._moves) + 1))
        self._kinds = position.reply_kinds
        self._theory = "none" if position.theory is None else position.theory._key
        self._game = position.game
        # Version 0.1 mapped fewer inferences and conflicts, in notation. Its dialogues keep their maps.
        self._as_first_version = "first_language" in self._game._traits
        self._people = {player: str(number) for number, player in enumerate(position.players, 1)}
        self._position = position
        self._graph = _Graph(plain_content if self._as_first_version else self._worded)
        self._spoken: list[list[_Spoken]] = []
        # Who put each formula forward last, and who first; and who took each step first, with its RA node.
        self._latest: dict[Formula, _Spoken] = {}
        self._proposer: dict[Formula, _Spoken] = {}
        self._steps: dict[str, tuple[Formula, _Spoken]] = {}
        self._conflicts: set[tuple[Formula, str]] = set()

    def mapped(self) -> Json:
        for number, (move, meanings) in enumerate(zip(self._moves, self._meanings, strict=True), 1):
            self._add_move(move, meanings, self._kinds.get(number))
        self._add_other_conflicts()
        return {
            "nodes": self._graph.nodes,
            "edges": self._graph.edges,
            "locutions": [
                {"nodeID": each.node, "personID": self._people[each.speaker], "move": number}
                for number, spoken in enumerate(self._spoken, 1)
                for each in spoken
            ],
            "participants": [
                {"participantID": person, "firstname": name, "surname": ""}
                for name, person in self._people.items()
            ],
        }

    def _worded(self, formula: Formula) -> str:
        return plain(formula_words(formula, self._position))

    def _said(self, locution: Locution) -> str:
        if self._as_first_version:
            return plain_locution(self._game, locution)
        return plain(played_words(self._position, Move("", (locution,))))

    def _add_move(self, move: Move, meanings: Sequence[Meaning], kind: str | None) -> None:
        if move.target:
            answered = self._spoken[move.target - 1]
        else:
            answered = self._spoken[-1] if self._spoken and kind != "root" else []
        own = []
        for place, locution in enumerate(move.locutions):
            declared = None if locution.is_veiled else self._game.description.locution(locution)
            meant = [each for each in meanings if each.place == place]
            node = self._graph.add("L", f"{move.speaker} : {self._said(locution)}")
            forces = _forces(meant, kind) or dict.fromkeys(_statements(declared, locution), _DEFAULT)
            spoken = _Spoken(node, move.speaker, declared, forces)
            earlier = _antecedent(spoken, answered)
            if earlier:
                self._graph.transition(earlier, spoken)
            self._add_content(spoken, kind)
            for meaning in meant:
                if meaning.kind == "supports":
                    self._add_support(spoken, meaning, earlier)
            if earlier and kind == "attack":
                self._add_attack(spoken, earlier)
            own.append(spoken)
        self._spoken.append(own)

    def _add_content(self, spoken: _Spoken, kind: str | None) -> None:
        graph = self._graph
        for statement, force in spoken.forces.items():
            conclusion = statement.conclusion
            repeats = self._proposer.get(conclusion, spoken).speaker != spoken.speaker
            agrees = force == _ASSERTING and repeats and not statement.is_argument and kind != "attack"
            graph.anchor(_AGREEING if agrees else force, spoken.node, graph.proposition(conclusion))
            if force in (_ASSERTING, _AGREEING):
                self._add_argument(spoken, statement)

    def _add_argument(self, spoken: _Spoken, argument: Formula) -> None:
        graph, waiting = self._graph, [argument]
        while waiting:
            part = waiting.pop()
            self._put_forward(spoken, part.conclusion)
            if part.is_argument:
                self._add_step(spoken, part, spoken.node)
                waiting += reversed(part.premises)
            elif part is not argument:
                graph.anchor(_ASSERTING, spoken.node, graph.proposition(part))

    def _add_step(self, spoken: _Spoken, step: Formula, anchor: str) -> None:
        node = self._graph.inference([each.conclusion for each in step.premises], step.conclusion, step.rule)
        self._graph.anchor(_ARGUING, anchor, node)
        if not self._as_first_version:
            spoken.points.append((step, node))
            self._steps.setdefault(node, (step, spoken))
        elif step.rule:
            spoken.points.append((step.rule, node))

    def _put_forward(self, spoken: _Spoken, formula: Formula) -> None:
        spoken.points.append((formula, self._graph.proposition(formula)))
        denied = self._latest.get(opposite := ~formula)
        if denied and denied is not spoken:
            self._add_conflict(spoken, formula, denied, self._graph.proposition(opposite))
        self._latest[formula] = spoken
        self._proposer.setdefault(formula, spoken)

    def _add_support(self, spoken: _Spoken, support: Meaning, earlier: _Spoken | None) -> None:
        claim, grounds, anchor = support.content.conclusion, support.grounds, spoken.node
        challenged = (
            [each for each, force in earlier.forces.items() if force == _CHALLENGING] if earlier else []
        )
        if earlier and challenged:
            anchor = self._graph.transition(earlier, spoken)
        if self._as_first_version:
            # In version 0.1, only an answer to a challenge gave reasons. They were all that it stated, other
            # than the claim or its denial.
            if not challenged:
                return
            doubted = challenged[0]
            claim = ~doubted if ~doubted in spoken.forces else doubted
            grounds = tuple(each for each in spoken.forces if each not in (doubted, ~doubted))
        if grounds:
            self._add_step(spoken, claim.since(grounds), anchor)

    def _add_attack(self, spoken: _Spoken, target: _Spoken) -> None:
        """Add a conflict with each part of the target that the attack denies, or else with its conclusion."""
        points = [str(point) for point, _ in target.points]
        for statement, force in spoken.forces.items():
            if points and force == _ASSERTING:
                denial = statement.conclusion
                places = [place for _, place in _denial_places(self._theory, [str(denial)], points)]
                if self._as_first_version and self._theory == "none":
                    places = [place for place in places if points[place] == ~denial]
                for place in places or [0]:
                    self._add_conflict(spoken, denial, target, target.points[place][1])

    def _add_other_conflicts(self) -> None:
        """Add the conflicts that no reply or negation shows: undercuts, and the theory's contraries."""
        formulas, targets = list(self._latest), dict(self._steps)
        if self._theory != "none" and not self._as_first_version:
            targets |= {self._graph.proposition(each): (each, by) for each, by in self._proposer.items()}
        nodes, points = list(targets), [str(point) for point, _ in targets.values()]
        if self._theory == "none" and not any(
            "follows(" in each or " by " in each for each in formulas + points
        ):
            return
        for denial, place in _denial_places(self._theory, list(map(str, formulas)), points):
            formula, node = formulas[denial], nodes[place]
            point, speaker = targets[node]
            if (formula, node) not in self._conflicts and point != ~formula and formula != ~point:
                denier = (self._latest if node in self._steps else self._proposer)[formula]
                first, last = sorted((speaker, denier), key=lambda x: int(x.node))
                self._add_conflict(last, formula, first, node)

    def _add_conflict(self, spoken: _Spoken, formula: Formula, earlier: _Spoken, attacked: str) -> None:
        graph = self._graph
        self._conflicts.add((formula, attacked))
        conflict = graph.link("CA", "Default Conflict", [graph.proposition(formula)], attacked)
        anchor = spoken.node if earlier is spoken else graph.transition(earlier, spoken)
        graph.anchor(_DISAGREEING, anchor, conflict)


def _forces(meanings: Iterable[Meaning], kind: str | None) -> dict[Formula, str]:
    """The force for each content that a locution's meanings speak of. `kind` is its move's kind of reply."""
    meant: dict[Formula, list[str]] = {}
    for meaning in meanings:
        for content in meaning.grounds if meaning.kind == "supports" else (meaning.content,):
            meant.setdefault(content, []).append(meaning.kind)
        if meaning.kind == "denies" and not meaning.content.is_argument:
            meant.setdefault(~meaning.content, []).append("asserts")
    forces = _FORCES
    if kind in ("root", "attack"):
        forces = _FORCES | {"proposes": _ASSERTING}
    elif kind in ("surrender", "partial_surrender"):
        forces = _FORCES | {"asserts": _AGREEING}
    return {content: forces[min(kinds, key=_RANKS.__getitem__)] for content, kinds in meant.items()}


def _statements(declared: LocutionRules | None, locution: Locution) -> list[Formula]:
    """The formulas and arguments in it, with lists opened and players' names left out."""
    if declared is None:
        return []
    sorts = declared.sorts
    contents = [each for place, each in enumerate(locution.contents) if sorts[place:][:1] != ("player",)]
    return [item for each in contents for item in (each.parts if each.startswith("[") else (each,))]


def _antecedent(spoken: _Spoken, answered: Sequence[_Spoken]) -> _Spoken | None:
    """The locution of the answered move that this one fits best: on the same matter, or else the last."""
    if len(answered) < 2:
        return answered[0] if answered else None
    matter = set(spoken.conclusions)
    return max(
        reversed(answered),
        key=lambda each: (
            bool(each.declared and spoken.declared and each.declared.key in spoken.declared.answers),
            not matter.isdisjoint(each.conclusions),
        ),
    )
