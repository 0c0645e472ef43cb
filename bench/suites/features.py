"""Each feature through each interface that has it, on the same input. A server's time is its own CPU time.

The tables have a column for each interface, and bench/doors.py says what a call in that column is.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from random import Random
from typing import Any

from bench.browser import CHROMIUM, Press, page
from bench.doors import Commands, Door, Input, Python, Request, Terminal, http, mcp
from bench.measure import Row, Settings, seconds
from bench.suites.adequacy import NIM
from bench.suites.authoring import many_rules
from bench.suites.frameworks import disputes, random_graph
from bench.suites.theories import WRITERS, flat, random_aba
from disputatio import Game, View
from disputatio.agents import Turn, agents_for, make_agent
from disputatio.analysis import hint, measure, performance, review, unforced, verify
from disputatio.authoring import lint
from disputatio.dialogue.offers import Offers
from disputatio.dialogue.sources import text_source
from disputatio.experiments import colouring
from disputatio.interchange import to_xaif
from disputatio.reasoning import parse

# A move and an undo are timed over so many of a dialogue's last moves.
LAST_MOVES = 8


@dataclass(frozen=True)
class Feature:
    name: str
    python: Callable[[Any], object] | None = None
    cli: str | None = None
    http: str | Request | None = None
    mcp: str | Request | None = None
    typed: str | None = None
    page: Press | None = None
    # Whether it changes the dialogue, so that it is done once, and last.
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
    Feature("implied", lambda view: view.graph().implied(), f"implied {_BOTH}"),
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


def _agent(name: str) -> Feature:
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

# fmt: off
LABELS = [
    Feature("read and label", lambda given: parse(given.text).grounded().warnings, "grounded {file}",
            ("POST /grounded", _TEXT), ("evaluate", _TEXT), page=Press("Evaluate", ".chip", "evaluate", _TYPED)),
]
EXPLANATIONS = [*LABELS, *map(_explaining, ("", "credulous", "sceptical"))]
SETS = list(map(_listing, ("preferred", "admissible", "conflict-free")))
PICTURES = [
    Feature("picture", lambda given: parse(given.text).svg(), "grounded {file} --svg -",
            ("POST /picture", _TEXT), page=Press("Evaluate", ".picture", "evaluate", _TYPED)),
]
OF_A_GAME = [
    Feature("lint", lambda given: lint(_compiled(given)), "lint {file}", ("POST /lint", _DRAFT),
            page=Press("", '[aria-label="The rules"] h3', "write", {".columns > :first-child textarea": "{text}"})),
    Feature("describe", lambda given: _compiled(given).description.text(), "describe {file}",
            ("POST /describe", _DRAFT), ("describe_game", _DRAFT)),
    Feature("verify", lambda given: verify(_compiled(given), "no_dead_end", depth=2),
            "verify {file} --property no_dead_end --depth 2",
            ("POST /verify", _DRAFT | {"properties": ["no_dead_end"], "depth": 2})),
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

_PROMISES = """game(promises, "Later replies"). players([a, b]). turns(liberal, single).
locution(ask(P), "Is {P} so?"). locution(tell(P), "{P} is so.").
demand_later(answer, ask(P), hearer, within(2), [tell(P)], "The question whether {P} is open.").
forbid_later(once, ask(P), speaker, ever, [ask(P)], "{speaker} has asked about {P}.")."""
_BESIDE = """game(beside, "Side discussions"). players([a, b]). part(side, dc).
locution(table(P), "Let us discuss {P}."). locution(order, "Order!").
alongside(aside, main, side, [previous(table(_))], "A motion starts a discussion.").
dismiss(order, side, [says(order)], "A call to order ends it.")."""
_AUCTION = """game(auction, "Lots on the clock"). players([a, b, clock]). turns(liberal, single).
store(bids, each, set, private). locution(bid(Lot, N:integer), "{N} for {Lot}."). locution(gone, "Gone.").
seal(blind, bid(_, _), [], "Bids are sealed.").
effect(note, bid(Lot, N), [add(speaker, bids, bid(Lot, N))], "The bid is noted.").
deadline(hammer, clock, gone, 3600, [said(_, bid(_, _))], "Once bidding starts, a lot goes every hour.").
payoff(paid, a, N, [holds(a, bids, bid(_, N))], "A is paid its first bid.")."""
_FINES = """game(fines, "Repetition is fined"). players([a, b]). turns(liberal, single).
store(fines, each, set, public). locution(say(P), "{P}.").
forbid(fresh, say(P), [said(_, say(P))], "{P} has been said.").
sanction(fine, [fresh], [says(say(P))], [add(speaker, fines, P)], "{speaker} is fined.")."""
_TEAMS = """game(teams, "Whispers"). players([a, b, c]). turns(liberal, single). logic(intuitionistic).
store(claims, each, set, public). commitments(claims).
locution(say(P), "{P}."). locution(whisper(To:player, P), "{To}, {P}.").
means(say(P), asserts(P)). means(whisper(_, P), asserts(P)).
hide(private, whisper(To, _), [To], "Only its addressee hears a whisper.").
effect(commit, say(P), [add(speaker, claims, P)], "It is claimed.").
wins_together(team, Player, [member(Player, [a, b]), holds(a, claims, _)], "A and B win if A claims anything.")."""
_LEVELS = """game(levels, "Digressions"). players([a, b]). turns(liberal, single).
locution(say(P), "{P}."). locution(enough, "Enough.").
embed(digress, main, self, [], "A digression may start."). ends(back, [says(enough)], "It is over.")."""
_ADULTS = """defeasible(adult(P), [age(P, N), N >= 18], adult(P)). defeasible(vote(P), [adult(P)], votes(P)).
strict(barred(P), [jailed(P)], ~follows(votes(P), [adult(P)])).\n"""

Task = tuple[Input, Sequence[Feature]]


def dialogues(size: int, chance: Random) -> Iterator[Task]:
    """Each has `size` moves, an even number."""

    def script(name: str, moves: list[str], template: str = "", **setup: Any) -> Input:
        """The player who asks is the one who would have made the next move."""
        fields = {"player": moves[size].partition(":")[0], "template": template}
        return Input(name, size, setup=setup, moves=moves[:size], fields=fields)

    def rounds(*forms: str) -> list[str]:
        return [form.format(word, n=chance.randrange(101)) for word in words for form in forms]

    words = [f"s{number}" for number in chance.sample(range(10**9), size + 1)]
    said = [f'"Report {word} finds that the bridge is safe"' for word in words]
    moves = [f"P: claim({said[0]})", f"O: why({said[0]}) @1"]
    for step in range(size // 2):
        # Lines of defence, each 20 moves deep.
        doubted, challenge = (said[step], len(moves)) if step % 10 else (said[0], 2)
        moves += [f"P: argue({doubted} since [{said[step + 1]}]) @{challenge}"]
        moves += [f"O: why({said[step + 1]}) @{len(moves)}"]
    template = f"P: argue({said[0]} since _) @2"
    yield (
        script("liberal, in sentences", moves, template, game="liberal"),
        [*OF_AN_ARGUMENT, _agent("knowledge")],
    )
    # Each statement is challenged in another spelling, and is defended by the next, in lines of 20 moves.
    moves = rounds('white: statement("it is {}")', 'black: why("It is {}.")')
    moves[19::20] = [move.replace("why", "withdraw") for move in moves[19::20]]
    yield (
        script("dc, in sentences", moves, "white: statement(_)", game="dc"),
        [*OF_AN_ARGUMENT, HINT, _agent("knowledge")],
    )

    chain = "".join(f"arg({a}). att({b}, {a}).\n" for a, b in pairwise(words)) + f"arg({words[-1]})."
    moves = [f"{'PO'[n % 2]}: argue({word})" + f" @{n}" * (n > 0) for n, word in enumerate(words)]
    yield (
        script("grounded, over a framework", moves, game="grounded", theory=chain),
        [*OF_A_CONTEST, _agent("grounded")],
    )
    moves = rounds("first: offer({n})", "second: reject", "second: offer({n})", "first: reject")
    bargain = {"game": "alternating_offers", "parameters": {"rounds": size // 2 + 1}}
    yield script("sorts and payoffs", moves, **bargain), [*OF_A_CONTEST, _agent("strategist")]
    moves = rounds('pro: speech("I cite {}.")', 'con: speech("I doubt {}.")')
    at_random = [*OF_ANY_DIALOGUE, _agent("random")]
    yield script("sealed rounds", moves, game="debate", parameters={"rounds": size}), at_random
    moves = rounds("a: bid({}, {n})", "b: bid({}, {n})")
    yield script("sealed bids and a deadline", moves, game_text=_AUCTION), [*OF_ANY_DIALOGUE, WAIT]
    yield script("later replies", rounds("a: ask({})", "b: tell({})"), game_text=_PROMISES), OF_ANY_DIALOGUE
    moves = rounds("a: table({})", "a: statement({})", "b: why({})", "b: order")
    yield script("a game alongside", moves, game_text=_BESIDE), OF_ANY_DIALOGUE
    moves = rounds("a: say({})", "b: self.say({})", "a: say(~{})", "b: enough")
    yield script("a game inside itself", moves, game_text=_LEVELS), OF_ANY_DIALOGUE
    yield script("fouls", rounds("a: say({})", "b: say({})"), game_text=_FINES), OF_ANY_DIALOGUE
    moves = rounds("a: say(~~{})", "b: whisper(c, {})")
    yield script("whispers and teams", moves, game_text=_TEAMS), [*OF_ANY_DIALOGUE, REVIEW]


def texts(size: int, chance: Random) -> Iterator[Task]:
    """`size` counts arguments, rules or vertices. Games and societies have a tenth as many."""

    def text(title: str, content: str, suffix: str, size: int = size, **fields: str) -> Input:
        return Input(title, size, content, fields={"suffix": suffix, **fields})

    framework = text("a framework", disputes(chance, size).to_text(), ".apx", name="1")
    yield framework, EXPLANATIONS + SETS
    yield text("a sparse framework", random_graph(chance, size, 0.8).to_text(), ".apx"), PICTURES
    yield text("a dense framework", random_graph(chance, size // 5, 4).to_text(), ".apx", size // 5), PICTURES
    shape = flat(size, chance)
    yield text("a theory", shape.theory("last_link").to_text(), ".pl", name=shape.goal), EXPLANATIONS
    yield text("a theory", flat(size // 2, chance).theory().to_text(), ".pl", size // 2), PICTURES
    for name, write in WRITERS.items():
        yield text(f"a theory in {name}", write(shape), ".txt"), LABELS
    for name, content in random_aba(size, chance).items():
        yield text(f"ABA in {name}", content, ".txt"), LABELS
    people = (f"axiom(age(p{n}, {chance.randrange(90)})). premise(jailed(p{2 * n}))." for n in range(size))
    yield text("comparisons and undercut steps", _ADULTS + "\n".join(people), ".pl"), LABELS
    few = size // 10
    yield text("a game", many_rules(few, chance.getrandbits(20)), ".pl", few), OF_A_GAME
    yield text("Nim", NIM.replace('parameter(heap, "', f'parameter(heap, {few}, "'), ".pl", few), GOALS
    graph = colouring.random_graph(few + 5, 2 * few, chance.getrandbits(30))
    yield text("a graph", graph.to_text(), ".col", few + 5), SOCIETIES


def task_rows(door: Door, given: Input, features: Sequence[Feature]) -> Iterator[Row]:
    if not (features := [each for each in features if getattr(each, door.column)]):
        return
    door.open(given)
    is_played = bool(given.moves) and not isinstance(door, Commands)
    early, last = given.moves[:-LAST_MOVES], given.moves[-LAST_MOVES:]

    def each_of(work: str, act: Callable[[str], None], values: Sequence[str]) -> Row:
        spent = seconds(lambda: list(map(act, values)), 1, door.clock)
        return Row(f"{given.name}: {work}", door.name, given.size, spent / len(values), "s")

    def timed(feature: Feature) -> Row:
        repeats = 1 if feature.is_final else 3
        return door.timed(f"{given.name}: {feature.name}", getattr(feature, door.column), repeats)

    if is_played:
        door.play_all(early)
        yield each_of("a move", door.play, last)
    yield from (timed(each) for each in features if not each.is_final)
    if is_played and not given.start().has_secrets:
        yield each_of("undo", door.undo, [move.partition(":")[0] for move in reversed(last)])
    yield from (timed(each) for each in features if each.is_final)


def doors(settings: Settings) -> Iterator[Door]:
    """Each in turn. One server runs at a time, so the CPU time of our child processes is that server's."""
    yield from (Python(), Terminal(), Commands(settings.folder))
    for server in (http, mcp, page) if CHROMIUM else (http, mcp):
        with server() as door:
            yield door


def rows(settings: Settings) -> Iterator[Row]:
    for door in doors(settings):
        for task in tasks(settings):
            yield from task_rows(door, *task)


def tasks(settings: Settings) -> list[Task]:
    chance = Random(settings.seed)
    found = [task for size in settings.sizes(10, 50) for task in dialogues(size, chance)]
    return found + [task for size in settings.sizes(30, 100) for task in texts(size, chance)]
