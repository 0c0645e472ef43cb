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
    """The options with which a dialogue starts."""

    players: PlayersOption = None
    theory: TheoryOption = None
    options: OptionsOption = None
    settings: SetOption = None

    def start(self, game: str | Game, transcript: str | None = None) -> Dialogue:
        """A dialogue before its first move. The `transcript` supplies the settings that are not given."""
        from disputatio.dialogue import Dialogue, load_game
        from disputatio.dialogue.table import Table
        from disputatio.dialogue.transcripts import Transcript

        rules = load_game(game) if isinstance(game, str) else game
        carried = Transcript() if transcript is None else read_transcript(transcript)
        names = None if self.players is None else listed_names([self.players])
        given = names, self.theory, listed_names(self.options), parameter_values(self.settings)
        return Dialogue._at(Table.start(rules, carried.settings(rules, *given)))

    def played(self, game: str, transcript: str | None) -> Dialogue:
        """The dialogue after the transcript, if any. An illegal move raises IllegalMoveError."""
        dialogue = self.start(game, transcript)
        if transcript is not None:
            dialogue.play_transcript(read_transcript(transcript))
        return dialogue

    def position(self, game: str, transcript: str | None) -> Dialogue:
        """As `played`, where an illegal move counts as bad input (exit status 2), and not as a no."""
        try:
            return self.played(game, transcript)
        except IllegalMoveError as error:
            raise InputError(f"The move is illegal. {error}", error.source, error.line) from None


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


@cache
def read_transcript(path: str) -> Transcript:
    """A transcript or a saved dialogue. It is cached, because standard input can be read only once."""
    from disputatio.dialogue.transcripts import Transcript
    from disputatio.files import read_text, source_name

    return Transcript.parse(read_text(path), source_name(path))


def show_position(position: Position) -> None:
    from disputatio.dialogue.words import standing_line, store_lines, tree_parts

    if position.length > _MOVES_SHOWN:
        say(f"({position.length:,} moves, too many to show. --json gives them all.)\n")
    elif position.length:
        say(*tree_parts(position))
    say("\n\n".join(filter(None, ["\n".join(store_lines(position)), standing_line(position)])))
