"""Rewrite the tables in docs/game-properties.md, and the smaller table that the tests pin.

Run it after changing a shipped game. It takes about half a minute a game. Name games to verify only those
again, or give --pinned to write only the smaller table. The tests name the games whose rows are stale.
"""

from __future__ import annotations

import hashlib
import json
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from disputatio import game_names
from disputatio.analysis import Outcome, measure, verify
from disputatio.analysis.measures import COLUMNS
from disputatio.dialogue.sources import find_source
from disputatio.solvers.prolog import predicate

PAGE = Path(__file__).parents[1] / "docs" / "game-properties.md"
PINNED = Path(__file__).parents[1] / "tests" / "analysis" / "pinned_properties.json"
# For each game, a digest of the rules from which its row of properties was made.
VERIFIED = PINNED.with_name("verified_rules.json")

HEADINGS = {
    "no_dead_end": "no dead end",
    "terminates": "terminates",
    "rule_consistent": "rule consistent",
    "no_forced_contradiction": "no forced contradiction",
    "no_circular_support": "no circular support",
    "cumulative_statements": "cumulative: statements",
    "cumulative_challenges": "cumulative: challenges",
    "all_rules_used": "all rules used",
}

# Wells 2006, Table 6.1, in the spelling of `measure`.
_CB = "partial 2:2|4|2|strict, single|yes|immediate consequence|yes|no|no"
WELLS = {
    "h": "partial 2:3|5|2|strict, single|yes|no|no|no|no",
    "dc": "partial 2:3|5|2|strict, single|yes|challenges|no|yes|no",
    "dd": "partial 2:3|5|2|strict, single|yes|no|no|yes|no",
    "cb": _CB,
    "cb_plus": _CB,
    "cbv": _CB,
    "cbz": "partial 3:2|5|2|strict, single|yes|immediate consequence|yes|no|no",
    "dl3": "partial 4:5|9|2|strict, single|yes|no|no|no|no",
    "ppd0": "partial 4:5|9|2|strict, multiple|yes|no|yes|yes|no",
    "tdg": "closed|15|3|liberal, single|no|no|yes|no|no",
}


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def cell(outcome: Outcome) -> str:
    if not outcome.applies:
        return "–"
    if outcome.holds is False:
        return f"**no** ({len(outcome.counterexample)})" if outcome.counterexample else "**no**"
    if outcome.holds is None:
        return f"? ({outcome.depth})"
    return (
        "yes"
        if outcome.exhaustive or outcome.name in ("all_rules_used", "terminates")
        else f"to {outcome.depth}"
    )


def rules_digest(game: str) -> str:
    """It changes with the rules of the game, its parents or its parts, and not with their wording."""
    source = find_source(game)
    rules_text = predicate("../tools/rules_text", "rules_text")
    texts = [rules_text(each.text) for each in (source, *source.relatives())]
    return hashlib.sha256(repr(texts).encode()).hexdigest()[:12]


def written_table(page: str, name: str) -> str:
    return page.partition(f"<!-- {name} -->\n")[2].partition("<!-- end -->")[0]


def written_properties(page: str) -> dict[str, list[str]]:
    rows = re.findall(r"^\| `(\w+)` \| (.*) \|$", written_table(page, "properties"), re.MULTILINE)
    return {game: cells.split(" | ") for game, cells in rows}


def pinned_properties(game: str) -> str:
    """The answers over one statement and three moves, and the measures."""
    names = [name for name in HEADINGS if name != "all_rules_used"]
    depth = 2 if game.startswith("fipa") else 3
    outcomes = verify(game, names, depth=depth, vocabulary=["p"], width=1).values()
    return " | ".join([*map(cell, outcomes), *measure(game).row()[1:]])


def measure_rows(pins: Mapping[str, str]) -> Iterator[list[str]]:
    for game in [*WELLS, *(name for name in game_names() if name not in WELLS)]:
        ours = pins[game].split(" | ")[1 - len(COLUMNS) :]
        theirs = WELLS[game].split("|") if game in WELLS else ours
        cells = [a if a == b else f"**{a}** (Wells: {b})" for a, b in zip(ours, theirs, strict=True)]
        yield [f"`{game}`" + " †" * (game in WELLS), *cells]


def main() -> None:
    pins = {game: pinned_properties(game) for game in game_names()}
    PINNED.write_text(json.dumps(pins, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
    if "--pinned" in sys.argv:
        return
    text = PAGE.read_text(encoding="utf-8")
    cells, digests = written_properties(text), json.loads(VERIFIED.read_text(encoding="utf-8"))
    for game in game_names():
        if game in sys.argv or game not in cells or not sys.argv[1:]:
            cells[game], digests[game] = list(map(cell, verify(game, HEADINGS).values())), rules_digest(game)
    rows = ([f"`{game}`", *cells[game]] for game in game_names())
    for name, written in [
        ("properties", table(["game", *HEADINGS.values()], rows)),
        ("measures", table(COLUMNS, measure_rows(pins))),
    ]:
        text = re.sub(f"(?s)(?<=<!-- {name} -->\n).*?(?=<!-- end -->)", written, text, count=1)
    PAGE.write_text(text, encoding="utf-8")
    VERIFIED.write_text(json.dumps(digests, indent=1, sort_keys=True) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
