"""Dialogues as versioned JSON. A record holds the game's text, so it opens after the game has changed."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import Any, TypeVar

from disputatio import limits
from disputatio.dialogue.dialogue import Dialogue
from disputatio.dialogue.games import compile_game
from disputatio.dialogue.sources import SHIPPED, GameSource
from disputatio.dialogue.table import Table
from disputatio.dialogue.transcripts import Transcript
from disputatio.errors import IllegalMoveError, InputError, LimitError
from disputatio.files import FilePath, clean, read_text, source_name

FORMAT = "disputatio dialogue"
VERSION = 1
# The version of the game language in a record. Release 0.1 used version 1, and wrote no such field.
LANGUAGE = 2

# Combining accents are saved as escapes. Otherwise reading could merge one with the n of an escape like \n.
_ACCENT = re.compile("[\u0300-\u036f]")
# Finds a decimal such as 10.0. It also matches quotations and comments, so that those are skipped whole.
_WHOLE_DECIMAL = re.compile(
    r"""(?<![\w.)])(-?\d+)\.0+(?!\w)|"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'|%.*|/\*(?s:.*?)\*/"""
)

Kind = TypeVar("Kind")


def record(dialogue: Dialogue) -> dict[str, object]:
    settings = dialogue.settings
    return {
        "format": FORMAT,
        "version": VERSION,
        "language": LANGUAGE,
        "game": _game_record(dialogue.game.source),
        "players": list(settings.players),
        "open_seating": settings.open_seating,
        "options": list(settings.options),
        "parameters": dict(settings.parameters),
        "theory": settings.theory_text(),
        "moves": list(map(str, dialogue.moves)),
    }


def _game_record(source: GameSource) -> dict[str, object]:
    uses = {name: _game_record(used) for name, used in source.uses}
    return {"file": source.file, "text": source.text, "uses": uses}


def saved_text(saved: Mapping[str, object]) -> str:
    """A record as `load_dialogue` reads it."""
    text = json.dumps(saved, ensure_ascii=False, indent=1) + "\n"
    text = _ACCENT.sub(lambda accent: f"\\u{ord(accent[0]):04x}", text)
    if len(text.encode(errors="replace")) > limits.FILE_BYTES:
        raise LimitError(f"The saved dialogue would be larger than the limit of {limits.FILE_BYTES:,} bytes.")
    return text


def load_dialogue(path: FilePath) -> Dialogue:
    """Open a file that `Dialogue.save` wrote."""
    source = source_name(path)
    saved = parse_saved(read_text(path), source)
    with _placed(source):
        return _restored(replace(saved, source="moves"))


def parse_saved(text: str, source: str | None) -> Transcript:
    """A saved dialogue as a transcript, whose lines are the numbers of its moves."""
    with _placed(source):
        try:
            saved = json.loads(text)
        except json.JSONDecodeError as error:
            raise InputError(f"This is not JSON: {error.msg}.", source, error.lineno) from None
        except ValueError:
            raise LimitError("A number in the JSON has too many digits.") from None
        return _transcript(saved, f"{source} (moves)" if source else "moves")


def restore_dialogue(saved: Mapping[str, Any]) -> Dialogue:
    """The dialogue that `Dialogue.record` describes, played again."""
    return _restored(_transcript(saved, "moves"))


def borrowed_dialogue(record: Mapping[str, Any]) -> Dialogue:
    """As `restore_dialogue`, for a worker process, which is often asked about the same dialogue again.

    The last one is kept, and if it is the start of this one, only the new moves are played. So the caller may
    play on in it, but must not keep it.
    """
    kept, moves = _last_borrowed(json.dumps({**record, "moves": []})), record["moves"]
    dialogue = kept.pop() if kept else None
    if not (dialogue and _plays_on_to(dialogue, moves)):
        dialogue = restore_dialogue(record)
    kept.append(dialogue)
    return dialogue


@lru_cache(maxsize=2)
def _last_borrowed(start: str) -> list[Dialogue]:
    """A slot for this process's last dialogue with this game and these settings."""
    return []


def _plays_on_to(dialogue: Dialogue, moves: list[str]) -> bool:
    """Play the rest of these moves. False if the dialogue does not then have exactly them."""
    if list(map(str, dialogue.moves)) != moves[: dialogue.length]:
        return False
    try:
        # Playing respells a sentence, which restoring does not.
        return all(str(dialogue.move(dialogue.play(move))) == move for move in moves[dialogue.length :])
    except (IllegalMoveError, InputError):
        return False


@contextmanager
def _placed(source: str | None) -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise LimitError("The JSON is nested too deeply.", source) from None
    except InputError as error:
        raise error if error.source == source else type(error)(str(error), source) from None


def _transcript(saved: object, source: str) -> Transcript:
    if not isinstance(saved, Mapping) or saved.get("format") != FORMAT:
        raise InputError("This is not a saved dialogue.")
    if saved.get("version") != VERSION:
        raise InputError(
            f"This release reads version {VERSION}, not {saved.get('version')!r}. Upgrade disputatio."
        )
    moves = [move if move.isascii() else clean(move) for move in _texts(saved, "moves")]
    parameters = _field(saved, "parameters", dict)
    theory = None if saved.get("theory") is None else _field(saved, "theory", str)
    game = _game_source(_field(saved, "game", dict), count())
    if "language" not in saved:
        moves = [
            who + colon + _decimals_kept(said) for who, colon, said in (each.partition(":") for each in moves)
        ]
        parameters = {name: _decimals_kept(str(value)) for name, value in parameters.items()}
        game, theory = _upgraded(game), theory and _decimals_kept(theory)
    return Transcript(
        source,
        moves,
        list(range(1, len(moves) + 1)),
        game=game,
        players=_texts(saved, "players"),
        open_seating=_field(saved, "open_seating", bool),
        options=_texts(saved, "options"),
        parameters=parameters,
        theory=theory,
        spelling="exact",
    )


def _restored(saved: Transcript) -> Dialogue:
    assert isinstance(saved.game, GameSource)
    game = compile_game(saved.game)
    dialogue = Dialogue._at(Table.start(game, saved.settings(game)))
    try:
        dialogue.play_transcript(saved)
    except IllegalMoveError as error:
        raise InputError(f"Move {error.line} is illegal: {error}") from None
    return dialogue


def _game_source(saved: object, loaded: Iterator[int]) -> GameSource:
    if not isinstance(saved, dict):
        raise InputError("A game in it is not an object.")
    text = _field(saved, "text", str)
    if next(loaded) > limits.GAME_FILES or len(text) > limits.GAME_BYTES:
        raise LimitError("Its game is past the limits on a game's size.")
    uses = tuple(
        (clean(name), _game_source(used, loaded)) for name, used in _field(saved, "uses", dict).items()
    )
    return GameSource(clean(_field(saved, "file", str)), clean(text), uses)


def _upgraded(source: GameSource) -> GameSource:
    """A game saved by release 0.1, marked to be read as then. A shipped one also gets its meanings."""
    from hashlib import sha256

    digest = sha256(source.text.encode()).hexdigest()[:12]
    meanings = "".join(map(read_text, (SHIPPED / "upgrades").glob(f"*-{digest}.pl")))
    uses = tuple((name, _upgraded(used)) for name, used in source.uses)
    return GameSource(source.file, f"{_decimals_kept(source.text)}\nwritten_for(0.1).\n{meanings}", uses)


def _decimals_kept(text: str) -> str:
    """Put quotes round decimals such as 10.0, so that they stay distinct from 10, as in release 0.1."""
    return _WHOLE_DECIMAL.sub(lambda found: f'"{found[1]}.0"' if found[1] else found[0], text)


def _field(saved: Mapping[str, object], key: str, kind: type[Kind]) -> Kind:
    value = saved.get(key)
    if not isinstance(value, kind):
        raise InputError(f'The field "{key}" is missing, or is not a {kind.__name__}.')
    return value


def _texts(saved: Mapping[str, object], key: str) -> list[str]:
    values = _field(saved, key, list)
    if not all(isinstance(value, str) for value in values):
        raise InputError(f'The field "{key}" must be a list of strings.')
    return values
