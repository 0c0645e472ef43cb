"""A game's rules as plain data, in words."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, Literal

from disputatio.dialogue.games import StoreKind
from disputatio.dialogue.moves import Locution
from disputatio.dialogue.rulebook import sections
from disputatio.dialogue.stores import read_only
from disputatio.documents import markdown, plain_text
from disputatio.solvers.prolog import predicate

_outline = predicate("authoring/outline", "outline")

_ARROWS: dict[str, tuple[Literal["attack", "surrender", "support"], str]] = {
    "attack": ("attack", "attacks"),
    "surrender": ("surrender", "surrenders"),
    "partial_surrender": ("surrender", "in part"),
    "answer": ("support", "answers"),
}


@dataclass(frozen=True)
class Rule:
    """One rule. Its author wrote `sentence`, and `meaning` is generated from its conditions and actions."""

    id: str
    kind: str
    # The locution that the rule is about: as name/arity, such as `why/1` (`*` for any), and as a pattern.
    key: str
    locution: str
    sentence: str
    meaning: str
    # If this has any options, the rule applies only when one of them is on.
    options: tuple[str, ...]
    file: str
    line: int
    # The sentence with a gap for each variable, since a reader could take a variable's name for a player's.
    gapped: str = ""


@dataclass(frozen=True)
class Sense:
    """One `means` fact: the pattern that it is about, the kind of meaning, and all of it in words."""

    locution: str
    kind: str
    meaning: str


@dataclass(frozen=True)
class LocutionRules:
    """A locution, with the rules that are about it in particular."""

    name: str
    key: str
    form: str
    words: str
    # The words with `{0}`, `{1}` and so on in place of the contents.
    reading: str
    sorts: tuple[str, ...]
    requirements: tuple[Rule, ...]
    effects: tuple[Rule, ...]
    demands: tuple[Rule, ...]
    meanings: tuple[Sense, ...]
    # The keys of the locutions that it may reply to or answer.
    answers: tuple[str, ...]

    @property
    def gapped(self) -> str:
        """The words with a gap for each content."""
        return re.sub(r"\{\d+\}", "(…)", self.reading)

    @property
    def takes_several(self) -> bool:
        """Whether its one place takes any number of formulas."""
        return self.sorts == ("formulas",)


@dataclass(frozen=True)
class Reply:
    """One way in which a locution may reply to another. `kind` is `answer` if it meets a demand."""

    reply_key: str
    reply: str
    target_key: str
    target: str
    kind: str
    rule: str
    condition: str


@dataclass(frozen=True)
class Setting:
    name: str
    description: str
    required: bool
    default: str | None
    choices: tuple[str, ...]
    # "integer", "number", "list" or "formula", going by the default. Otherwise "content".
    takes: str = "content"


@dataclass(frozen=True)
class Helper:
    name: str
    description: str
    clauses: tuple[str, ...]


@dataclass(frozen=True)
class Part:
    name: str
    settings: tuple[str, ...]
    game: Description


@dataclass(frozen=True, repr=False)
class Description:
    """A game's rules as data and in words. Print it, or call `markdown` or `svg`."""

    name: str
    title: str
    about: str
    purpose: str | None
    extends: tuple[str, ...]
    players: tuple[str, ...]
    takes_more_players: bool
    most_players: int | None
    seating: str
    turns: str
    # Each role, and the seat that starts in it.
    roles: Mapping[str, str | None]
    stores: tuple[StoreKind, ...]
    # For a store of commitments or challenges, sentences that say so.
    store_uses: Mapping[str, Sequence[str]]
    locutions: tuple[LocutionRules, ...]
    rules: tuple[Rule, ...]
    replies: tuple[Reply, ...]
    options: Mapping[str, str]
    parameters: tuple[Setting, ...]
    helpers: tuple[Helper, ...]
    notes: Mapping[str, Sequence[str]]
    parts: tuple[Part, ...]
    # How each of the game's own terms reads.
    readings: Mapping[str, str]

    @property
    def all_locutions(self) -> tuple[LocutionRules, ...]:
        """Its own locutions, and then those of its parts."""
        return tuple(each for _, game in self._members for each in game.locutions)

    def locution(self, locution: Locution) -> LocutionRules | None:
        """The declaration of this locution. If its name has a part's prefix, that part is searched first."""
        path, _, name = locution.name.rpartition(".")
        part = path.rpartition(".")[2]
        for _, game in sorted(self._members, key=lambda member: member[0].rpartition(".")[2] != part):
            for each in game.locutions:
                if each.name == name and (len(each.sorts) == len(locution.contents) or each.takes_several):
                    return each
        return None

    @cached_property
    def _members(self) -> list[tuple[str, Description]]:
        """This game and its parts at any depth, each with its path, such as `round.ballot`."""
        inner = ((f"{part.name}.{path}", game) for part in self.parts for path, game in part.game._members)
        return [("", self), *((path.rstrip("."), game) for path, game in inner)]

    def text(self, width: int = 100) -> str:
        return plain_text(sections(self), width)

    def markdown(self) -> str:
        return markdown(sections(self))

    def svg(self) -> str:
        """The reply diagram: which locution attacks, surrenders to or answers which."""
        from disputatio.pictures.graph import Edge, Node, draw

        nodes, edges = [], []
        for path, each in self._members:
            labels = {one.key: (one.gapped, one.name.replace("_", " ")) for one in each.locutions}
            arrows = dict.fromkeys((r.reply_key, r.target_key, r.kind) for r in each.replies if r.target_key)
            labels |= {key: ("anything", "") for arrow in arrows for key in arrow[:2] if key not in labels}
            nodes += [
                Node((path, key), words, caption=": ".join(filter(None, [path, name])))
                for key, (words, name) in labels.items()
            ]
            edges += [Edge((path, reply), (path, target), *_ARROWS[kind]) for reply, target, kind in arrows]
        return draw(nodes, edges)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @cached_property
    def _text(self) -> str:
        return self.text()

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Description of {self.name}: {self.title}>"

    def _repr_markdown_(self) -> str:
        return self.markdown()


def described(key: str, shown: Collection[str] | None) -> Description:
    """Describe the compiled game. Only the defaults of the `shown` parameters appear, or all for None."""
    return _description(_outline(key), shown)


def _description(outline: Mapping[str, Any], shown: Collection[str] | None) -> Description:
    ((name, title, about, purpose),) = outline["title"]
    ((seats, most_players, seating),) = outline["seats"]
    ((order, most),) = outline["turns"]
    replies = tuple(Reply(*row) for row in outline["replies"])
    rules = tuple(_rule(row, shown is None) for row in outline["rules"])
    rules_on = _grouped("locution", ((rule.key, rule) for rule in rules))
    replies_by = _grouped("locution", ((reply.reply_key, reply) for reply in replies))
    senses = _grouped("locution", ((key, Sense(*rest)) for key, *rest in outline["meanings"]))
    return Description(
        name=name,
        title=title,
        about=about,
        purpose=purpose or None,
        extends=tuple(outline["parents"]),
        players=tuple(seats),
        takes_more_players=most_players != len(seats),
        most_players=most_players or None,
        seating=seating,
        turns=_turns(order, most, any(rule.kind == "turn" for rule in rules)),
        roles=read_only("role", {role: seat or None for role, seat in outline["roles"]}),
        stores=tuple(StoreKind(key, owner == "shared", *rest) for key, owner, *rest in outline["stores"]),
        store_uses=_grouped("store", outline["uses"]),
        locutions=tuple(
            _locution(row, *(each.get(row[1], ()) for each in (rules_on, replies_by, senses)))
            for row in outline["locutions"]
        ),
        rules=rules,
        replies=replies,
        options=read_only("option", dict(outline["options"])),
        parameters=tuple(
            Setting(key, words, bool(needed), value or None, tuple(choices), takes)
            if shown is None or key in shown
            # The first choice is the default, so their order is a secret too.
            else Setting(key, words, bool(needed), None, tuple(sorted(choices)), takes)
            for key, words, needed, value, choices, takes in outline["parameters"]
        ),
        helpers=tuple(Helper(key, words, tuple(clauses)) for key, words, clauses in outline["helpers"]),
        readings=read_only("term", dict(outline["readings"])),
        notes=_grouped("rule", outline["notes"]),
        parts=tuple(
            Part(
                key,
                tuple(text for name, text in settings if not name or shown is None or name in shown),
                _description(inner, shown),
            )
            for key, settings, inner in outline["parts"]
        ),
    )


def _grouped(kind: str, pairs: Iterable[Sequence[Any]]) -> Mapping[str, tuple[Any, ...]]:
    groups: dict[str, list[Any]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return read_only(kind, {key: tuple(values) for key, values in groups.items()})


def _rule(row: Sequence[Any], secrets: bool) -> Rule:
    rule, kind, key, locution, sentence, whole, discreet, options, file, line, gapped = row
    sentence, gapped = (re.sub(r"^the (?=speaker|hearer)", "The ", each) for each in (sentence, gapped))
    return Rule(
        rule,
        kind,
        key,
        locution,
        sentence,
        whole if secrets else discreet,
        tuple(options),
        file,
        line,
        gapped,
    )


def _locution(
    row: Sequence[Any], rules: Sequence[Rule], replies: Sequence[Reply], senses: tuple[Sense, ...]
) -> LocutionRules:
    name, key, form, words, reading, sorts = row
    requirements, effects, demands = (
        tuple(rule for rule in rules if rule.kind in kinds)
        for kinds in (("forbid", "require"), ("effect",), ("demand", "demand_later", "forbid_later"))
    )
    answers = tuple(dict.fromkeys(each.target_key for each in replies))
    return LocutionRules(
        name, key, form, words, reading, tuple(sorts), requirements, effects, demands, senses, answers
    )


def _turns(order: str, most: int | str, has_turn_rules: bool) -> str:
    who = "The players speak in turn" if order == "strict" else "Anyone may speak"
    length = {1: "one locution", "multiple": "any number of locutions"}.get(most, f"up to {most} locutions")
    return f"{who}{', unless a rule names the speaker' if has_turn_rules else ''}. A move has {length}."
