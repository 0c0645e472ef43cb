"""`games`, `check`, `moves` and `implied`."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from disputatio.cli.dialogues import (
    TRANSCRIPT,
    GameArgument,
    Setup,
    WidthOption,
    read_transcript,
    show_position,
)
from disputatio.cli.output import JsonOption, print_json, print_lines, say, write_output
from disputatio.errors import IllegalMoveError, InputError

if TYPE_CHECKING:
    from disputatio.dialogue import Dialogue, Game


def games(as_json: JsonOption = False) -> None:
    """List the shipped games, by purpose."""
    from disputatio.dialogue.catalogue import catalogue

    groups = catalogue()
    entries = [each for group in groups.values() for each in group]
    if as_json:
        print_json(list(map(asdict, entries)))
        return
    width = max(len(each.name) for each in entries)
    for heading, group in groups.items():
        print_lines([heading, *(f"  {each.name:<{width}}  {each.title}" for each in group)])


def check(
    game: GameArgument,
    transcript: Annotated[str | None, TRANSCRIPT] = None,
    *,
    setup: Setup,
    as_json: JsonOption = False,
    explain: Annotated[bool, typer.Option("--explain", help="Say why the winner is winning.")] = False,
    svg: Annotated[str | None, typer.Option(metavar="FILE", help="Draw the reply tree.")] = None,
    graph: Annotated[str | None, typer.Option(metavar="FILE", help="Draw the dialectical graph.")] = None,
    save: Annotated[str | None, typer.Option(metavar="FILE", help="Save the dialogue as JSON.")] = None,
) -> None:
    """Referee a transcript, up to its first illegal move. For a saved dialogue, give just its file."""
    from disputatio.dialogue import game_names

    if transcript in game_names() and game.lower() not in game_names() and not Path(transcript).exists():
        raise InputError(f"The game comes first: disputatio check {transcript} {game}")
    _refuse_shared("input", game, transcript, setup.theory)
    _refuse_shared("output", svg, graph, save, "-" if as_json else None)
    rules, transcript = (_saved_game(game), game) if transcript is None else (game, transcript)
    dialogue = setup.start(rules, transcript)
    refusal = _refusal(dialogue, transcript)
    refusal = _first_foul(dialogue, transcript) or refusal
    if svg:
        write_output(svg, dialogue.svg())
    if graph:
        write_output(graph, dialogue.graph().svg())
    if save == "-":
        from disputatio.dialogue.saving import saved_text

        write_output(save, saved_text(dialogue.record()))
    elif save:
        dialogue.save(save)
    if as_json:
        reasons = {"explanation": dialogue.explain()} if explain else {}
        print_json(dialogue.to_dict() | reasons | (_refusal_fields(refusal) if refusal else {}))
    elif "-" not in (svg, graph, save):
        show_position(dialogue)
        if explain:
            say(f"\n{dialogue.explain()}")
        length, plural = dialogue.length, "s" * (dialogue.length != 1)
        say()
        say(*_refusal_parts(refusal, dialogue) if refusal else [(f"Legal: {length:,} move{plural}.", "in")])
    elif refusal:
        say(*_refusal_parts(refusal, dialogue), err=True)
    if refusal:
        raise typer.Exit(1)


def moves(
    game: GameArgument,
    transcript: Annotated[str | None, TRANSCRIPT] = None,
    *,
    setup: Setup,
    vocabulary: Annotated[
        str | None, typer.Option(metavar="P,Q", help="Formulas to fill the templates' holes with.")
    ] = None,
    width: WidthOption = None,
    player: Annotated[str | None, typer.Option(metavar="NAME", help="List this player's moves only.")] = None,
    as_json: JsonOption = False,
) -> None:
    """List the legal moves, at the start or after a transcript. A _ is a hole to fill."""
    from disputatio.formulas import Formula

    dialogue = _played_or_exit(game, transcript, setup, as_json, {"moves": []})
    words = None if vocabulary is None else Formula(f"[{vocabulary}]").parts
    if words and len(words) == 1 and words[0].functor == "[]":
        words = words[0].parts
    texts = list(map(str, dialogue.legal_moves(words, player=player, width=width)))
    if as_json:
        print_json({"moves": texts})
    else:
        print_lines(texts)


def implied(
    game: GameArgument,
    transcript: Annotated[str, TRANSCRIPT],
    *,
    setup: Setup,
    as_json: JsonOption = False,
) -> None:
    """List the counterarguments that follow from what was said in a dialogue, but were never played.

    A dialogue with none is logically completed.
    """
    dialogue = _played_or_exit(game, transcript, setup, as_json, {})
    unmoved, left = dialogue.graph().implied(), list(map(str, dialogue.completing_moves()))
    if as_json:
        rows = [
            {"argument": each.argument, "target": each.target.argument, "target_moves": each.target.moves}
            for each in unmoved
        ]
        print_json({"logically_completed": not unmoved, "implied": rows, "completing_moves": left})
        return
    print_lines(
        [
            "Not logically completed. These were never moved:" if unmoved else "Logically completed.",
            *(f"  {each.argument}, against {each.target.argument} ({each.target.name})" for each in unmoved),
            f"{'These legal moves argue' if left else 'No legal move argues'} from the defended premises"
            + (":" if left else "."),
            *(f"  {move}" for move in left),
        ]
    )


def _played_or_exit(
    game: str, transcript: str | None, setup: Setup, as_json: bool, fields: dict[str, object]
) -> Dialogue:
    _refuse_shared("input", game, transcript, setup.theory)
    dialogue = setup.start(game, transcript)
    if transcript is not None and (refusal := _refusal(dialogue, transcript)):
        refusal = _first_foul(dialogue, transcript) or refusal
        if as_json:
            print_json(fields | _refusal_fields(refusal))
        else:
            say(*_refusal_parts(refusal, dialogue), err=True)
        raise typer.Exit(1)
    return dialogue


def _saved_game(file: str) -> Game:
    from disputatio.dialogue.games import compile_game
    from disputatio.dialogue.sources import GameSource

    source = read_transcript(file).game if file == "-" or Path(file).exists() else None
    if not isinstance(source, GameSource):
        raise InputError(f"{file} is not a saved dialogue. Give a game and a transcript: check GAME FILE.")
    return compile_game(source)


def _refuse_shared(stream: str, *files: str | None) -> None:
    if files.count("-") > 1:
        raise InputError(f"Only one thing can use standard {stream}. Name a file in place of a -.")


def _refusal(dialogue: Dialogue, transcript: str) -> IllegalMoveError | None:
    try:
        dialogue.play_transcript(read_transcript(transcript))
    except IllegalMoveError as error:
        return error
    return None


def _first_foul(dialogue: Dialogue, transcript: str) -> IllegalMoveError | None:
    """The first foul as an error. The game let it be played, but it still counts as illegal."""
    if not (number := min(dialogue.fouls, default=0)):
        return None
    before, read = dialogue.fork(), read_transcript(transcript)
    while before.length >= number:
        move = before.undo()
    return IllegalMoveError(before.check(move), str(move), read.source, read.lines[number - 1])


def _refusal_fields(refusal: IllegalMoveError) -> dict[str, object]:
    return refusal.verdict.to_dict() | {"refused": refusal.move, "line": refusal.line}


def _refusal_parts(refusal: IllegalMoveError, dialogue: Dialogue) -> list[tuple[str, str]]:
    number = min(dialogue.fouls, default=dialogue.length + 1)
    heading = f"{refusal.source}:{refusal.line}: move {number} is illegal: {refusal.move}"
    return [(heading, "out"), (f"\n{refusal.verdict}".replace("\n", "\n  "), "")]
