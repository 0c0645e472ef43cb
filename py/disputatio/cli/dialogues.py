"""What the commands that take a game share: their options, and how they show a position."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from disputatio.cli.output import say
from disputatio.errors import IllegalMoveError, InputError

if TYPE_CHECKING:
    from disputatio.dialogue import Dialogue, Game
    from disputatio.dialogue.positions import Position
    from disputatio.dialogue.transcripts import Transcript

_MOVES_SHOWN = 500

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="A shipped game's name, or a game's file.")]
TRANSCRIPT = typer.Argument(
    metavar="TRANSCRIPT", help="A file with a move on each line, a saved dialogue, or - for standard input."
)
TranscriptArgument = Annotated[str, TRANSCRIPT]
PlayersOption = Annotated[str | None, typer.Option("--players", metavar="A,B", help="The players, in order.")]
WidthOption = Annotated[
    int | None,
    typer.Option(metavar="N", help="The most formulas in a list, or in an argument with its conclusion."),
]
TheoryOption = Annotated[
    str | None, typer.Option("--theory", metavar="FILE", help="A theory or framework to argue over.")
]
OptionsOption = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME", help="Switch an optional rule on.")
]
SetOption = Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Set a parameter.")]


class Setup(NamedTuple):
    """The options with which a dialogue starts, in the order in which `start_dialogue` takes them."""

    players: PlayersOption = None
    theory: TheoryOption = None
    options: OptionsOption = None
    settings: SetOption = None


def listed_names(options: list[str] | None) -> list[str]:
    """The names in an option that may be repeated, and may have several between commas."""
    return [name.strip() for option in options or () for name in option.split(",")]


def parameter_values(settings: list[str] | None) -> dict[str, str]:
    values = {}
    for setting in settings or ():
        name, equals, value = setting.partition("=")
        if not equals:
            raise InputError(f"Write --set NAME=VALUE, not --set {setting}.")
        values[name.strip()] = value
    return values


def start_dialogue(
    game: str | Game,
    players: str | None = None,
    theory: str | None = None,
    options: list[str] | None = None,
    settings: list[str] | None = None,
    transcript: str | None = None,
) -> Dialogue:
    """A dialogue before its first move. The `transcript` supplies the settings that are not given."""
    from disputatio.dialogue import Dialogue, load_game
    from disputatio.dialogue.table import Table
    from disputatio.dialogue.transcripts import Transcript

    names = None if players is None else listed_names([players])
    rules = load_game(game) if isinstance(game, str) else game
    carried = Transcript() if transcript is None else read_transcript(transcript)
    wanted = carried.settings(rules, names, theory, listed_names(options), parameter_values(settings))
    return Dialogue._at(Table.start(rules, wanted))


@cache
def read_transcript(path: str) -> Transcript:
    """A transcript or a saved dialogue. It is cached, because standard input can be read only once."""
    from disputatio.dialogue.transcripts import Transcript
    from disputatio.files import read_text, source_name

    return Transcript.parse(read_text(path), source_name(path))


def play_file(dialogue: Dialogue, transcript: str) -> None:
    dialogue.play_transcript(read_transcript(transcript))


def after_transcript(dialogue: Dialogue, transcript: str | None) -> Dialogue:
    """Play the transcript, if any. An illegal move counts as bad input (exit status 2), not as a no."""
    try:
        if transcript is not None:
            play_file(dialogue, transcript)
    except IllegalMoveError as error:
        raise InputError(f"The move is illegal. {error}", error.source, error.line) from None
    return dialogue


def show_position(position: Position) -> None:
    from disputatio.dialogue.words import standing_line, store_lines, tree_parts

    if position.length > _MOVES_SHOWN:
        say(f"({position.length:,} moves, too many to show. --json gives them all.)\n")
    elif position.length:
        say(*tree_parts(position))
    say("\n\n".join(filter(None, ["\n".join(store_lines(position)), standing_line(position)])))
