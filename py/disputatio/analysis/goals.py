"""The properties `eventually` and `can_force`, and what each result of a search allows them to claim."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from disputatio.analysis.content import Content
from disputatio.analysis.outcomes import MORE_PLAYERS, Outcome, other_content
from disputatio.analysis.searching import Bounds, Extent, counted, stop_words, survey
from disputatio.analysis.solving import Solution, ending, is_playable, solving
from disputatio.dialogue import Dialogue


def forced_goal(
    name: str,
    goal: int,
    player: str,
    dialogue: Dialogue,
    contents: Sequence[Content],
    merge: bool,
    bounds: Bounds,
) -> Outcome:
    """Whether the player can force the goal or, if `player` is "", whether it always comes about."""
    found: list[Solution] = []
    unseen: list[Solution] = []

    def is_sure(solution: Solution) -> bool:
        """Whether the solution would stand with any other content."""
        has_choice = solution.has_holes and (solution.forced or not contents[0].stated)
        may_grow = solution.forced and any(each.players for each in contents)
        return solution.forced is not None and not (solution.has_gaps or has_choice or may_grow)

    def search(content: Content, share: Bounds) -> Extent:
        copy = content.start(dialogue)
        with solving(copy, player, content, goal, merge) as solver:
            found.append(solution := solver.solve(share))
        if solution.forced and not is_playable(copy, player, solution, share, goal):
            unseen.append(solution)
        return solution.extent

    coverage = survey(contents, bounds, search, lambda: 0 if any(map(is_sure, found)) else None)
    sure = next(filter(is_sure, found), None)
    best = sure or next((each for each in found if each.forced), found[0])
    # Where the others have a choice of content, a win must stand in every search.
    stands = len(found) == len(contents) and all(each.forced and not each.has_gaps for each in found)
    stands &= all(each.whole for each in contents)
    seated = best.extent.content.players
    lead = f"With the players {', '.join(seated)}: " * bool(seated)

    def outcome(holds: bool | None, reason: str) -> Outcome:
        settings = replace(dialogue.settings, players=seated or dialogue.players)
        answer = Outcome.of(name, holds, coverage, lead + reason, None, settings)
        answer = replace(answer, exhaustive=holds is not None, depth=best.extent.depth)
        if best.forced is False:
            return replace(answer, counterexample=best.line)
        return replace(answer, witness=best.line) if best.forced else answer

    if best.forced is False:
        reason = _failure(player, dialogue, best)
        if sure:
            return outcome(False, reason)
        return outcome(None, f"Over {best.extent.content}: {reason} {other_content(contents[0])}")
    if best.forced is None:
        stop = f"The search stopped {stop_words(coverage.stopped)}. " if coverage.stopped else ""
        reason = f"It is not decided within {counted(coverage.depth)}, and some dialogues are longer."
        return outcome(None, stop + reason)
    success = (
        f"{f'{player} can force it' if player else 'It always comes about'} within {counted(len(best.line))}"
    )
    if unseen:
        return outcome(None, f"{success} by seeing everything, but may not be able to by what they see.")
    if sure:
        return outcome(True, f"{success}.")
    if stands:
        wider = ", ".join(each.name for each in contents[1:])
        return outcome(
            True, f"{success} over {contents[0]}." + f" The wider searches agree: {wider}." * bool(wider)
        )
    if any(each.players for each in contents):
        return outcome(None, f"{success} over {best.extent.content}. {MORE_PLAYERS}")
    return outcome(None, f"{success} over {best.extent.content}. {other_content(contents[0])}")


def _failure(player: str, dialogue: Dialogue, lost: Solution) -> str:
    how = ending(dialogue.length, lost) or (" No move is then left." if lost.line else " No move is left.")
    return f"{player} cannot force it.{how}" if player else f"It need not come about.{how}"
