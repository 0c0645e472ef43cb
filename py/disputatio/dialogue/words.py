"""Formulas, moves and positions in words.

A reader who types sentences gets pieces, which have no notation in them, or `prose` made of those. A reader
who types notation gets lines in which moves and formulas are spelt as they must be typed.
"""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from disputatio.dialogue.moves import Locution, Move
from disputatio.errors import InputError
from disputatio.formulas import Formula, printed, worded
from disputatio.verdicts import Message

if TYPE_CHECKING:
    from disputatio.dialogue.games import Game
    from disputatio.dialogue.graph import DialecticalGraph
    from disputatio.dialogue.positions import Position
    from disputatio.reasoning import Theory

    # Anything that can supply the game and the theory which give formulas their words.
    Within = Game | Position | DialecticalGraph | tuple[Game | None, Theory | None]

# {"text": words}, {"statement": name}, or {"hole": its number from 0, "takes": what it takes}.
Piece = dict[str, object]
# Where a formula's words stand. A sentence keeps its full stop only if it is alone, and what is nested has
# brackets wherever its end would be unclear.
Place = Literal["alone", "inline", "nested"]

# To word a template, its holes are filled with names that have this prefix, which no player can guess.
_HOLE = f"hole_{os.urandom(8).hex()}_"
_APOSTROPHE = "'"
ITEMS_SHOWN = 40
# Each is doubled, so that statements which differ only in their quotation marks still read differently.
_INNER_QUOTES = str.maketrans({'"': "''", "“": "‘‘", "”": "’’"})


def formula_words(formula: Formula, within: Within | None = None, place: Place = "alone") -> list[Piece]:
    """The formula in words. `within` says how the game's terms read, and what named rules stand for."""
    game, theory = _wording(within)
    rules: object = "none" if theory is None else theory._key
    if theory is None and "~" in formula and (named := getattr(within, "_named_steps", None)):
        rules = [[str(rule), str(step)] for rule, step in named if f"~{rule}" in formula]
    try:
        return list(map(_piece, worded(str(formula), place, "none" if game is None else game._key, rules)))
    except InputError:
        # A rule can build a formula that is too large to be read back.
        return [{"text": "…"}]


def named_steps(arguments: Iterable[Formula]) -> list[tuple[Formula, Formula]]:
    """Each rule that the arguments name, with the step that it gives."""
    found: dict[tuple[Formula, Formula], None] = {}
    waiting = [each for each in arguments if " by " in each]
    while waiting:
        argument = waiting.pop()
        waiting += [each for each in argument.premises if " by " in each]
        if argument.rule and argument.inference:
            found[argument.rule, argument.inference] = None
    return list(found)


def _wording(within: Within | None) -> tuple[Game | None, Theory | None]:
    if within is None or isinstance(within, tuple):
        return within or (None, None)
    return within._wording


def _piece(words: str | list[str]) -> Piece:
    if isinstance(words, str):
        return {"text": words}
    return _hole(*words) if words[0].startswith(_HOLE) else {"statement": words[0]}


def _joined(items: Iterable[Iterable[Piece]], between: str) -> list[Piece]:
    pieces: list[Piece] = []
    for item in items:
        pieces += [{"text": between}, *item] if pieces else item
    return pieces


def _hole(name: str, takes: str = "formula") -> Piece:
    return {"hole": int(name.removeprefix(_HOLE)), "takes": takes}


def move_words(within: Within, move: Move) -> list[Piece]:
    """A move or a template. One that leaves whole locutions open has no words."""
    return [] if move.name == "..." else played_words(within, _with_named_holes(move))


@lru_cache(maxsize=1024)
def _with_named_holes(move: Move) -> Move:
    return move.fill(*(f"{_HOLE}{number}" for number in range(move.holes))) if move.is_template else move


def played_words(within: Within, move: Move) -> list[Piece]:
    """A played move in words. In it, `...` stands for what the reader may not see, and is no hole."""

    def content_words(content: Formula, sort: str, _: int) -> list[Piece]:
        return _content_words(within, content, sort)

    return _joined((_played(_wording(within)[0], each, content_words) for each in move.locutions), " ")


def _content_words(within: Within, content: Formula, sort: str) -> list[Piece]:
    """Free speech and a player's name are shown as they were typed."""
    is_kept = sort.partition("(")[0] in ("text", "player")
    return formula_words(content) if is_kept else formula_words(content, within, "inline")


def _played(
    game: Game | None, locution: Locution, word: Callable[[Formula, str, int], list[Piece]]
) -> list[Piece]:
    if not locution.is_veiled:
        return _reading(game, locution, word)
    return [{"text": f"(Sealed: {locution.name.replace('_', ' ')}.)" if locution.contents else "(Hidden.)"}]


def message_words(message: str) -> list[Piece]:
    """A message of the referee's, with its formulas in words. Any other text stays as it is."""
    if not isinstance(message, Message):
        return [{"text": message}]
    pieces: list[Piece] = []
    for piece in message.pieces:
        match piece:
            case [formula]:
                pieces += formula_words(printed(formula), message.within, "nested")
            case [_, said]:
                words = played_words(message.within, Move.parse(f"anyone: {said}"))
                if str(words[-1].get("text")).endswith("."):
                    words[-1] = {"text": str(words[-1]["text"]).removesuffix(".")}
                pieces += [{"text": "“"}, *words, {"text": "”"}]
            case str(text) if text and not (pieces and _is_closed(pieces[-1], text)):
                pieces.append({"text": text})
    return pieces


def plain(pieces: Iterable[Piece]) -> str:
    """Pieces as the page shows them, for a label in a picture or a map."""
    return "".join(str(piece.get("text", piece.get("statement", "…"))) for piece in pieces)


def prose(pieces: Iterable[Piece], longest: int | None = None) -> str:
    """Pieces as one line for a language model. Each statement is cut to `longest` characters.

    A statement of several words stands in quotation marks that it cannot close, so it cannot pass for ours.
    """

    def worded(piece: Piece) -> str:
        if "statement" not in piece:
            return str(piece["text"]) if "text" in piece else f"[{piece['takes']}]"
        name = str(piece["statement"])
        if longest and len(name) > longest:
            name = f"{name[:longest]}…"
        return name if re.fullmatch(r"-?\w+(\.\d+)?", name) else f"“{name.translate(_INNER_QUOTES)}”"

    return inert("".join(map(worded, pieces)))


def inert(text: str) -> str:
    """Text on one line, without signs that a model's server refuses in a schema or takes for a token."""
    text = re.sub(r"[\s\x00-\x1f\x7f\ud800-\udfff]+", " ", text).replace('"', _APOSTROPHE).replace("\\", "∖")
    return re.sub(r"<(?=[^\s\d=])|\[(?=/?[A-Z_]+\])", r"\g<0> ", text)


def quotation(pieces: Iterable[Piece]) -> str:
    """Pieces as `prose`, in one pair of quotation marks."""
    text = prose(pieces, longest=300)
    if re.fullmatch(r"“[^“”]*”\.?", text):
        return text.removesuffix(".")
    return f"“{text.replace('“', '‘').replace('”', '’')}”"


def quoted(formula: Formula, within: Within) -> str:
    return quotation(formula_words(formula, within, "inline"))


def cited_move(position: Position, number: int) -> str:
    move = position.move(number)
    said = quotation(played_words(position, move)).removesuffix("”").removesuffix(".")
    return f"move {number} ({move.speaker}: {said}”)"


def plain_locution(game: Game, locution: Locution) -> str:
    """The game's words for the locution, with each content as `plain_content` gives it."""
    pieces = _played(game, locution, lambda content, *_: [{"text": plain_content(content)}])
    return "".join(str(piece["text"]) for piece in pieces)


def plain_content(formula: Formula) -> str:
    """A sentence without its quotes, and any other formula as it is spelt."""
    return formula.functor if formula.startswith('"') and formula.is_atomic else str(formula)


def _reading(
    game: Game | None, locution: Locution, word: Callable[[Formula, str, int], list[Piece]]
) -> list[Piece]:
    """The game's sentence for the locution. `word` is given each content, with its sort and its place."""
    declared = game.description.locution(locution) if game else None
    if declared is None or declared.takes_several:
        contents = [_joined((word(each, "formula", -1) for each in locution.contents), "; ")]
    else:
        contents = list(map(word, locution.contents, declared.sorts, range(len(declared.sorts))))
    pieces: list[Piece] = []
    reading = declared.reading if declared else f"{locution.name} {{0}}"
    for index, part in enumerate(re.split(r"\{(\d+)\}", reading)):
        if index % 2:
            pieces += contents[int(part)] if int(part) < len(contents) else []
        elif part and not (pieces and _is_closed(pieces[-1], part)):
            pieces.append({"text": part})
    return pieces


def _is_closed(piece: Piece, mark: str) -> bool:
    """Whether the piece is a sentence that brings its own closing mark, and needs no second one."""
    return mark in ".?!" and str(piece.get("statement", "")).endswith((mark, *(".?!" if mark == "." else "")))


def tree_parts(position: Position) -> Iterator[tuple[str, str]]:
    """Each move under the one that it replies to. A part is some text and its tone: in, out, dim or none."""
    moves, statuses, fouls = position.moves, position.statuses, position.fouls
    replies: dict[int | None, list[int]] = defaultdict(list)
    for number, move in enumerate(moves, 1):
        replies[move.target].append(number)
    waiting = [(number, "", "") for number in reversed(replies[None])]
    while waiting:
        number, branch, indent = waiting.pop()
        move, status = moves[number - 1], statuses.get(number, "")
        yield f"{branch}{number}.", "dim"
        yield f" {move.speaker}: {move.said}", ""
        mark, tone = ("illegal", "out") if number in fouls else (status, status)
        yield f"  [{mark}]\n" if mark else "\n", tone
        for reply in reversed(replies[number]):
            last = reply == replies[number][-1]
            waiting.append((reply, indent + ("└─ " if last else "├─ "), indent + ("   " if last else "│  ")))


def move_lines(position: Position, numbers: Iterable[int], mark: str = "  [{}]") -> list[str]:
    """The moves with these numbers. `mark` is the format of a status."""
    numbers = list(numbers)
    statuses = position._statuses(numbers) | dict.fromkeys(position._fouls(numbers), "illegal")
    return [f"{n}. {position.move(n)}{mark.format(statuses[n]) if n in statuses else ''}" for n in numbers]


def store_lines(position: Position, most: int | None = ITEMS_SHOWN) -> Iterator[str]:
    """Each store that may be seen, with its latest `most` items."""
    for owner, stores in position.stores.items():
        yield from (store_line(owner, name, store, most) for name, store in stores.items())


def store_line(owner: str, name: str, store: Sequence[str], most: int | None = ITEMS_SHOWN) -> str:
    older = max(0, len(store) - most) if most else 0
    items = ", ".join(store[older:]) or "(empty)"
    return f"{owner}, {name}: {f'{older:,} older items, ' if older else ''}{items}"


def setting_lines(position: Position) -> Iterator[str]:
    if position.hides_moves:
        yield "In a move that has been played, ... stands for what is hidden from you."
    yield from (f"The option {name} is on." for name in position.options)
    yield from (f"The parameter {name} is {value}." for name, value in position.parameters.items())
    yield from (f"In the role {role}: {', '.join(names)}." for role, names in position.roles.items())


def standing_line(position: Position) -> str:
    winning, outcome = winners_sentence(position.winners, position.ended), position.outcome
    if position.ended:
        sentences = ["The dialogue has ended.", winning]
    else:
        clocks = position.clocks
        players = [each for each in position.to_move if each not in clocks]
        speakers = " or ".join(players) if len(players) <= 6 else f"any of {len(players)} players"
        sentences = [winning, f"To move: {speakers or 'nobody'}."]
        sentences += [f"Deadline: {each.move} after {each.seconds:g} s." for each in position.deadlines[:1]]
    sentences += [f"Outcome: {outcome}." if outcome else "", payoffs_sentence(position)]
    foul = position._foul(position.length)
    return " ".join(filter(None, [str(foul or ""), *sentences]))


def winners_sentence(winners: Sequence[str], ended: bool) -> str:
    verbs = ("wins", "win") if ended else ("is winning", "are winning")
    return f"{' and '.join(winners)} {verbs[len(winners) > 1]}." if winners else ""


def payoffs_sentence(position: Position) -> str:
    """Nothing where the payoffs only repeat who wins, or while the dialogue goes on and all are 0."""
    payoffs = position.payoffs if position.game.has_payoff_rules else {}
    is_news = payoffs and (position.ended or any(payoffs.values()))
    return f"Payoffs: {payoff_words(payoffs)}." if is_news else ""


def payoff_words(payoffs: Mapping[str, float]) -> str:
    return ", ".join(f"{player} {round(amount, 10)}" for player, amount in payoffs.items())


def listing_lines(moves: Sequence[Move | str], most: int) -> list[str]:
    more = [f"... and {len(moves) - most:,} more"] if len(moves) > most else []
    return [*map(str, moves[:most]), *more]


NOTATION = (
    "A move is written speaker: locution(content), with + between locutions where a move may have several. "
    "A statement is a word, a term such as owns(ann, car), or a sentence in double quotes. "
    "Statements combine with ~ (not), & (and), | (or) and -> (implies). "
    "An argument is written conclusion since [premise, premise] by rule, where by and the rule are optional."
)
REPLY_NOTATION = "A reply ends with @ and the number of the move that it replies to."
