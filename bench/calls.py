"""Each feature as a call through each interface. doors.py and browser.py say what each kind of call is."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import Any

from bench.browser import Press
from bench.doors import Input, Request
from disputatio import Game, View
from disputatio.agents import Turn, agents_for, make_agent
from disputatio.analysis import hint, measure, performance, review, unforced, verify
from disputatio.authoring import lint
from disputatio.dialogue.offers import Offers
from disputatio.dialogue.sources import text_source
from disputatio.experiments import colouring
from disputatio.interchange import to_xaif
from disputatio.reasoning import parse


@dataclass(frozen=True)
class Feature:
    name: str
    python: Callable[[Any], object] | None = None
    cli: str | None = None
    http: str | Request | None = None
    mcp: str | Request | None = None
    typed: str | None = None
    page: Press | None = None
    # Whether it is done only once, and last, because it changes the dialogue or is slow.
    is_final: bool = False


def _picks(view: View) -> None:
    offers = Offers(view)
    offers.picks(offers.offer(next(x for x in view.legal_moves()[::-1] if x.is_template)), offers.known())


_BUILT = {"if": [{"sentence": "It rained"}], "then": {"sentence": "It is wet"}}
_FILLING = {"template": "{template}", "contents": [_BUILT]}
_BOTH = "{game} {file}"

# fmt: off
OF_ANY_DIALOGUE = [
    Feature("the position", View.to_dict, f"check {_BOTH}", "GET ?", "show_position", "/show"),
    Feature("the page's scene", http="GET /scene"),
    Feature("explain", View.explain, f"check {_BOTH} --explain", "GET /explanation", "explain_dialogue",
            "/explain", Press("Explain", ".reasons")),
]
REVIEW = Feature("review", review, f"review {_BOTH}", "GET /review", page=Press("Review", "dialog small"))
OF_AN_ARGUMENT = [
    *OF_ANY_DIALOGUE,
    Feature("legal moves", View.legal_moves, f"moves {_BOTH}", "GET /moves", "legal_moves", "/moves"),
    Feature("offers in words", lambda view: [x.words(view) for x in Offers(view).listed(300)[0]],
            typed="/say"),
    Feature("picks", _picks, http=("POST /picks", {"template": "{template}"})),
    Feature("compose", http=("POST /compose", {"parts": [_FILLING]})),
    Feature("schema", lambda view: Turn(view).schema, http="GET /schema", mcp="move_schema"),
    Feature("summary", http="GET /summary"),
    REVIEW,
    Feature("meanings", lambda view: view.meanings_of(range(1, view.length + 1))),
    Feature("implied", lambda view: (view.graph().implied(), view.imagine().completing_moves()),
            f"implied {_BOTH}"),
    Feature("measure", lambda view: performance(view.imagine()), "measure {game} --dialogue {file}"),
    Feature("xAIF", to_xaif, f"export {_BOTH} --to xaif", "GET /export?format=xaif"),
    Feature("the tree's picture", View.svg, http="GET /export?format=tree"),
    Feature("the graph's picture", lambda view: view.graph().svg(), http="GET /export?format=graph"),
]
OF_A_CONTEST = [
    *OF_ANY_DIALOGUE,
    Feature("hint", lambda view: hint(view, within=2), f"hint {_BOTH} --within 2", "GET /hint?within=2",
            typed="/hint 2"),
]
HINT = Feature("hint, six ahead", hint, f"hint {_BOTH}", "GET /hint", typed="/hint",
               page=Press("Hint", "dialog small"))
WAIT = Feature("wait for a deadline", mcp="wait", typed="/wait")
# fmt: on


def agent_move(name: str) -> Feature:
    return Feature(
        f"seating the agent {name}, and its move",
        lambda view: make_agent(name)(Turn(view)),
        f"run {{game}} --from {{file}} --agents {name} --max-moves 1",
        ("PUT /agent", {"agent": name}),
        ("seat_agent", {"agent": name}),
        f"/seat {{player}} {name}",
        is_final=True,
    )


def _compiled(given: Input) -> Game:
    # parse_game is avoided, since it would remember the result.
    return Game(text_source(given.text, "game.pl"))


def _explaining(acceptance: str) -> Feature:
    asked = {"text": "{text}", "name": "{name}"} | ({"acceptance": acceptance} if acceptance else {})
    method, semantics = (f"explain_{acceptance}", ["preferred"]) if acceptance else ("explain", [])
    return Feature(
        f"explain {acceptance}".strip(),
        lambda given: str(getattr(parse(given.text), method)(given.fields["name"], *semantics)),
        "explain {file} {name}" + f" --{acceptance}" * bool(acceptance),
        ("POST /explain", asked),
        ("explain", asked),
        page=None if acceptance else Press(".chip", ".explanation"),
    )


def _listing(semantics: str) -> Feature:
    asked = {"text": "{text}", "semantics": semantics}
    return Feature(
        f"50 {semantics} sets",
        lambda given: list(islice(parse(given.text).extensions(semantics), 50)),
        http=("POST /extensions", asked | {"most": 50}),
        mcp=("evaluate", asked),
        page=Press("List them", ".transcript", typed={"select[aria-label=Semantics]": semantics}),
    )


def _society(given: Input, **conventions: Any) -> colouring.Colouring:
    graph = colouring.parse_graph(given.text)
    return colouring.colour(graph, conventions=colouring.Conventions(**conventions))


_TEXT, _DRAFT, _TYPED = {"text": "{text}"}, {"game_text": "{text}"}, {"textarea": "{text}"}
_WRITTEN = {".columns > :first-child textarea": "{text}"}

# fmt: off
LABELS = [
    Feature("read and label", lambda given: parse(given.text).grounded().warnings, "grounded {file}",
            ("POST /grounded", _TEXT), ("evaluate", _TEXT),
            page=Press("Evaluate", ".chip", "evaluate", _TYPED)),
]
EXPLANATIONS = [*LABELS, *map(_explaining, ("", "credulous", "sceptical"))]
AS_A_DIALOGUE = Feature(
    "explain credulous, as a dialogue",
    lambda given: parse(given.text).explain_credulous(given.fields["name"], "preferred").transcript(),
    "explain {file} {name} --credulous --transcript")
EVERY_EXTENSION = Feature(
    "every preferred extension", lambda given: list(parse(given.text).extensions("preferred")),
    "solve -p EE-PR -f {file}")
SETS = list(map(_listing, ("preferred", "admissible", "conflict-free")))
PICTURES = [
    Feature("picture", lambda given: parse(given.text).svg(), "grounded {file} --svg -",
            ("POST /picture", _TEXT), page=Press("Evaluate", ".picture", "evaluate", _TYPED)),
]
OF_A_GAME = [
    Feature("lint", lambda given: lint(_compiled(given)), "lint {file}", ("POST /lint", _DRAFT),
            page=Press("", '[aria-label="The rules"] h3', "write", _WRITTEN)),
    Feature("describe", lambda given: _compiled(given).description.text(), "describe {file}",
            ("POST /describe", _DRAFT), ("describe_game", _DRAFT)),
    Feature("verify", lambda given: verify(_compiled(given), "no_dead_end", depth=2),
            "verify {file} --property no_dead_end --depth 2",
            ("POST /verify", _DRAFT | {"properties": ["no_dead_end"], "depth": 2})),
    Feature("verify every property", lambda given: verify(_compiled(given), depth=2), is_final=True,
            page=Press("Verify", ".verdicts", "write", _WRITTEN | {"details [type=number]": "2"})),
    Feature("measure in full", lambda given: (measure(game := _compiled(given)), unforced(game)),
            "measure {file} --full"),
    Feature("the agents that can play", lambda given: agents_for(_compiled(given)), "agents {file}"),
]
GOALS = [
    Feature("verify goals", lambda given: verify(_compiled(given), ["reach", "arrive", "last"], depth=100),
            "verify {file} --property reach,arrive,last --depth 100",
            ("POST /verify", _DRAFT | {"properties": ["reach", "arrive", "last"], "depth": 100})),
]
SOCIETIES = [
    Feature("society", _society, "colour {file}", ("POST /colouring", {"graph": "{text}", "picture": False})),
    Feature("society, in words and drawn", http=("POST /colouring", {"graph": "{text}", "words": True}),
            page=Press("Run", ".society svg", "society", {"[type=checkbox]": ""} | _TYPED)),
    Feature("growing locales", lambda given: _society(given, locales="growing"),
            "colour {file} --locales growing"),
    Feature("rebuttals", lambda given: _society(given, rebuttals=True), "colour {file} --rebuttals"),
    Feature("residual conflicts", lambda given: _society(given).conflict_kinds(), "colour {file} --residual"),
]
# fmt: on
