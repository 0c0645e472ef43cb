"""The content that searches play with: a small vocabulary to go deep on, and wider ones to go shallow on."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, product, zip_longest

from disputatio import limits
from disputatio.dialogue import Dialogue, Game
from disputatio.errors import InputError, LimitError, check_number
from disputatio.formulas import Formula
from disputatio.solvers.prolog import predicate

_named_statements = predicate("analysis/suggestions", "named_statements")
_suggestions = predicate("analysis/suggestions", "suggestions")
default_width = predicate("kernel/universe", "default_width")
_spoken_words = predicate("analysis/suggestions", "spoken_words")
_long_turns = predicate("analysis/inspection", "long_turns")

_LISTS = {"formulas", "argument", "content"}
_WORDED = _LISTS | {"formula", "text"}
_NUMERIC = {"number", "integer"}
# A wider vocabulary is cut to about this many fillings of one locution.
_WIDE_FILLINGS = 5_000
_NUMBERS = 24
_RESERVE = 80
_FILLER = re.compile(r'"word( word){3,}"')
RECENT_WORDS = 24
_CONNECTIVES = ("~", "&", "|", "->")


@dataclass(frozen=True)
class Content:
    """What one search fills the holes of moves with.

    A list has up to `width` items from the `vocabulary`, and so has an argument, counting its conclusion.
    `numbers` fill the holes of numeric sorts. `name` is "main", or says what a wider search adds.
    """

    name: str
    vocabulary: tuple[Formula, ...]
    width: int = 1
    numbers: tuple[Formula, ...] = ()
    # Besides the listed moves, every turn of up to this many locutions is tried. None means any number.
    turns: int | None = 1
    # The sorts of the game's holes. They decide whether `width` and `numbers` matter.
    sorts: frozenset[str] = frozenset()
    # Spare content, tried only to show that a legal move exists where the vocabulary gives none.
    reserve: tuple[Formula, ...] = ()
    # If not empty, the search follows only these dialogues.
    script: tuple[tuple[str, ...], ...] = ()
    # If not empty, these players replace the dialogue's own.
    players: tuple[str, ...] = ()
    # False if suggested words had to be left out, or if still more players could join.
    whole: bool = True
    # The user gave the vocabulary or a theory, and so asks about no other formulas.
    stated: bool = False

    def start(self, dialogue: Dialogue) -> Dialogue:
        """A copy of the dialogue for a search to play in."""
        return reseated(dialogue, self.players) if self.players else dialogue.fork()

    @property
    def plain(self) -> bool:
        """Whether it has only the main content's kind of formulas, however long its lists and turns."""
        return self.name in ("main", "pairs", "long", "turns")

    @property
    def words(self) -> str:
        """The vocabulary as text. A long filler, made to exceed a limit on words, shows as its length."""
        return ", ".join(
            _FILLER.sub(lambda text: f"a text of {len(text[0].split())} words", word)
            for word in self.vocabulary
        )

    def fields(self) -> list[object]:
        words, numbers, reserve = (
            list(map(str, each)) for each in (self.vocabulary, self.numbers, self.reserve)
        )
        return [words, self.width, numbers, reserve, self.turns or 0, list(map(list, self.script))]

    def to_dict(self) -> dict[str, object]:
        return {
            "name": self.name,
            "vocabulary": list(self.vocabulary),
            "width": self.width,
            "numbers": list(self.numbers),
            "turns": self.turns,
            "players": list(self.players),
        }

    def __str__(self) -> str:
        return self.describe(self.words)

    def describe(self, words: str) -> str:
        """`words`, followed by this content's bounds on lists, arguments, turns, players and numbers."""
        bounds = []
        if "formulas" in self.sorts:
            bounds.append(f"lists of {_up_to(self.width, 'item')}")
        if "argument" in self.sorts:
            bounds.append(f"arguments of {_up_to(max(1, self.width - 1), 'premise')}")
        if self.turns and self.turns > 1:
            bounds.append(f"turns of {_up_to(self.turns, 'locution')}")
        if self.players:
            bounds.append(f"the players {', '.join(self.players)}")
        if self.numbers:
            bounds.append(f"the numbers {', '.join(self.numbers)}")
        return f"{words}, with {' and '.join(bounds)}" if bounds else words


def reseated(dialogue: Dialogue, players: tuple[str, ...]) -> Dialogue:
    """The dialogue with other players. Raises IllegalMoveError if one of its moves is then illegal."""
    settings = dialogue.settings
    other = Dialogue(dialogue.game, players, settings.theory, settings.options, settings.parameters)
    for move in dialogue.moves:
        other.play(move)
    return other


def _up_to(count: int, noun: str) -> str:
    return f"one {noun}" if count == 1 else f"up to {count} {noun}s"


@dataclass(frozen=True)
class Suggestions:
    """Content that the games' rules mention, and so is worth searching, and the sorts of their holes."""

    properties: tuple[Formula, ...]
    patterns: tuple[Formula, ...]
    numbers: tuple[Formula, ...]
    sorts: frozenset[str]
    holes: int

    @staticmethod
    def of(dialogues: Sequence[Dialogue], statements: Iterable[str]) -> Suggestions:
        texts = list(map(str, statements))
        *words, sorts, holes = zip(*(_suggestions(each._key, texts) for each in dialogues), strict=True)
        # The dialogues' words are interleaved, so that cutting the end off is fair to all.
        properties, patterns, numbers = (_distinct(filter(None, chain(*zip_longest(*own)))) for own in words)
        return Suggestions(properties, patterns, numbers, frozenset(chain(*sorts)), max(holes))

    def content(self, name: str, words: Iterable[str], width: int = 1) -> Content:
        vocabulary = _distinct(words)
        numbers = self.numbers[:_NUMBERS] if self.sorts & _NUMERIC else ()
        reserve = _distinct(self.numbers, self.properties, self.patterns)[:_RESERVE]
        return Content(name, vocabulary, width, numbers, 1, self.sorts, reserve)


def _distinct(*groups: Iterable[str]) -> tuple[Formula, ...]:
    return tuple(dict.fromkeys(map(Formula, chain(*groups))))


def has_long_turns(game: Game) -> bool:
    """Whether a turn may have many locutions. The kernel then lists only some turns."""
    return bool(_long_turns(game._key))


def named_statements(dialogue: Dialogue) -> list[str]:
    """The theory's formulas, or else the atomic statements in the parameters."""
    return list(_named_statements(dialogue._key))


def contents(
    dialogues: Sequence[Dialogue],
    statements: int,
    vocabulary: Iterable[str] | None,
    negations: bool,
    compounds: bool,
    width: int | None,
) -> tuple[Content, ...]:
    """The main search's content, and then the wider ones'. All keep within a given vocabulary or theory."""
    if isinstance(vocabulary, str):
        raise InputError("Give the vocabulary as a list of formulas.")
    check_number("The number of statements", statements, 1, limits.SEARCH_WORDS)
    check_number("The width", 1 if width is None else width, 1, limits.SEARCH_WIDTH)
    first = dialogues[0]
    atoms = _statements(first, max(statements, 3))
    stated = vocabulary is not None or first.theory is not None
    base = _distinct(
        vocabulary if vocabulary is not None else named_statements(first) if stated else atoms[:statements]
    )
    if not base:
        raise InputError("The vocabulary is empty.")
    suggested = Suggestions.of(dialogues, atoms[:3])
    main = suggested.content("main", _enlarged(base, negations, compounds), width or 1)
    main = replace(main, stated=stated)
    wider = [] if width else list(_longer(main, main.vocabulary if stated else atoms[:3], dialogues))
    if not stated and suggested.sorts & _WORDED:
        wider += _others(suggested, atoms, first.players)
        if said := spoken_words(first) if first.length else []:
            new = next(word for word in _statements(first, len(said) + 1) if word not in said)
            recent = suggested.content("transcript", [*said[:RECENT_WORDS], new])
            wider.insert(0, replace(recent, whole=len(said) <= RECENT_WORDS))
    if any(has_long_turns(each.game) for each in dialogues):
        main = replace(main, turns=None)
    if all(map(_takes_newcomer, dialogues)):
        wider.insert(0, replace(main, name="newcomer", players=(*first.players, "newcomer"), whole=False))
    found: dict[Content, Content] = {}
    for content in (main, *wider):
        found.setdefault(replace(content, name=""), content)
    return tuple(found.values())


def _takes_newcomer(dialogue: Dialogue) -> bool:
    if not (dialogue.settings.open_seating and dialogue.game.takes_more_players):
        return False
    players = (*dialogue.players, "newcomer")
    fits = len(players) <= (dialogue.game.most_players or len(players))
    return not dialogue.length or (fits and dialogue._table.reduced(players) is not None)


def spoken_words(dialogue: Dialogue) -> list[Formula]:
    """The formulas that were said, stored or given as parameters, newest first, and their negations."""
    return list(map(Formula, _spoken_words(dialogue._key)))


def _statements(dialogue: Dialogue, count: int) -> list[Formula]:
    """`count` atomic statements: the latest said, then those in the parameters, then p, q and so on."""
    named = [] if dialogue.theory is not None else named_statements(dialogue)
    if dialogue.length:
        named = [*(word for word in spoken_words(dialogue) if word.functor not in _CONNECTIVES), *named]
    names = dict.fromkeys([*named, *"pqrstuvw", *(f"p{number}" for number in range(1, count + 1))])
    return [Formula(name) for name in names if name not in dialogue.players][:count]


def _enlarged(base: Sequence[Formula], negations: bool, compounds: bool) -> tuple[Formula, ...]:
    formulas = [word for word in base if word.functor not in ("since", "[]")]
    if len(base) + negations * len(formulas) + compounds * 3 * len(formulas) ** 2 > limits.SEARCH_WORDS:
        raise LimitError(f"The vocabulary is larger than the limit of {limits.SEARCH_WORDS:,} formulas.")
    denials = [f"~({word})" for word in formulas if negations and word.functor != "~"]
    pairs = list(product(formulas, repeat=2)) if compounds else []
    return _distinct(base, denials, (f"({a}) {sign} ({b})" for sign in ("&", "|", "->") for a, b in pairs))


def _longer(main: Content, words: Sequence[Formula], dialogues: Sequence[Dialogue]) -> Iterator[Content]:
    """Contents with longer lists, arguments and turns than the main one."""
    if "formulas" in main.sorts and default_width(len(main.vocabulary)) > 1:
        yield replace(main, name="pairs", width=2)
    if main.sorts & {"formulas", "argument"} and default_width(len(words)) > 2:
        yield replace(main, name="long", vocabulary=tuple(words), width=3)
    if any(has_long_turns(each.game) for each in dialogues):
        kinds = max(len(each.game.locutions) for each in dialogues)
        for count in (2, 1):
            if (turns := default_width(count * kinds)) > 1:
                yield replace(main, name="turns", vocabulary=main.vocabulary[:count], turns=turns)
                break


def _others(suggested: Suggestions, atoms: Sequence[Formula], players: Sequence[str]) -> Iterator[Content]:
    """Contents with other formulas than the main one. The last gets any effort that the rest leave."""
    p, q, r = atoms[:3]
    most = min(limits.SEARCH_WORDS, max(2, int(_WIDE_FILLINGS ** (1 / suggested.holes))))

    def wide(name: str, words: Iterable[str], width: int = 1) -> Content:
        vocabulary = _distinct(words)
        return replace(suggested.content(name, vocabulary[:most], width), whole=len(vocabulary) <= most)

    shapes = [f"({p}) & ~({p})", f"({p}) | ~({p})", f"~~({p})", f"f({p})", *map(Formula.named, players[:2])]
    shapes += [f"({p}) {sign} ({q}) {sign} ({r})" for sign in ("&", "|", "->")]
    if suggested.sorts & {"argument", "content"}:
        steps = ["[]", f"[{q}] by {r}", f"[{q} since [{r}]]", f"[{q}]", f"[{q}, {r}]"]
        shapes += [f"{p} since {step}" for step in steps]
    if "content" in suggested.sorts:
        shapes += ["[]", f"[{p}]", f"[{p}, {q}]", f"[{p}, {q}, {r}]"]
    yield wide("compounds", _enlarged([p, q], True, True))
    yield wide("shapes", [p, *shapes])
    if suggested.patterns:
        yield wide("patterns", [p, *suggested.patterns])
    if suggested.numbers:
        yield wide("numbers", [p, *suggested.numbers[:_NUMBERS]], 1 + ("formulas" in suggested.sorts))
    if suggested.properties:
        yield wide("properties", [p, *suggested.properties], 1 + ("formulas" in suggested.sorts))
    yield wide("one statement", _enlarged([p], True, True))
