"""Each feature of bench/calls.py through each interface that has it, on the same input.

A server's time is its own CPU time. The page is left out where there is no Chromium.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import Any

from bench.browser import CHROMIUM, page
from bench.calls import (
    AS_A_DIALOGUE,
    EVERY_EXTENSION,
    EXPLANATIONS,
    GOALS,
    HINT,
    LABELS,
    OF_A_CONTEST,
    OF_A_GAME,
    OF_AN_ARGUMENT,
    OF_ANY_DIALOGUE,
    PICTURES,
    REVIEW,
    SETS,
    SOCIETIES,
    WAIT,
    Feature,
    agent_move,
)
from bench.doors import Commands, Door, Input, Python, Terminal, http, mcp
from bench.measure import Row, Settings, seconds
from bench.suites.adequacy import NIM
from bench.suites.authoring import many_rules
from bench.suites.frameworks import disputes, random_graph
from bench.suites.theories import WRITERS, flat, random_aba
from disputatio.experiments import colouring

# A move and an undo are timed over so many of a dialogue's last moves.
LAST_MOVES = 8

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
wins_together(team, Player, [member(Player, [a, b]), holds(b, claims, _)], "B has claimed something.")."""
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
        [*OF_AN_ARGUMENT, agent_move("knowledge")],
    )
    # Each statement is challenged in another spelling, and is defended by the next, in lines of 20 moves.
    moves = rounds('white: statement("it is {}")', 'black: why("It is {}.")')
    moves[19::20] = [move.replace("why", "withdraw") for move in moves[19::20]]
    yield (
        script("dc, in sentences", moves, "white: statement(_)", game="dc"),
        [*OF_AN_ARGUMENT, HINT, agent_move("knowledge")],
    )

    chain = "".join(f"arg({a}). att({b}, {a}).\n" for a, b in pairwise(words)) + f"arg({words[-1]})."
    moves = [f"{'PO'[n % 2]}: argue({word})" + f" @{n}" * (n > 0) for n, word in enumerate(words)]
    yield (
        script("grounded, over a framework", moves, game="grounded", theory=chain),
        [*OF_A_CONTEST, agent_move("grounded")],
    )
    moves = rounds("first: offer({n})", "second: reject", "second: offer({n})", "first: reject")
    bargain = {"game": "alternating_offers", "parameters": {"rounds": size // 2 + 1}}
    yield script("sorts and payoffs", moves, **bargain), [*OF_A_CONTEST, agent_move("strategist")]
    moves = rounds('pro: speech("I cite {}.")', 'con: speech("I doubt {}.")')
    at_random = [*OF_ANY_DIALOGUE, agent_move("random")]
    yield script("sealed rounds", moves, game="debate", parameters={"rounds": size}), at_random
    moves = rounds("a: bid({}, {n})", "b: bid({}, {n})")
    yield script("sealed bids and a deadline", moves, game_text=_AUCTION), [*OF_ANY_DIALOGUE, WAIT]
    yield script("later replies", rounds("a: ask({})", "b: tell({})"), game_text=_PROMISES), OF_ANY_DIALOGUE
    moves = rounds("a: table({})", "a: statement({})", "b: why({})", "b: order")
    yield script("a game alongside", moves, game_text=_BESIDE), OF_ANY_DIALOGUE
    moves = rounds("a: say({})", "b: self.say({})", "a: say(~{})", "b: enough")
    yield script("a game inside itself", moves, game_text=_LEVELS), OF_ANY_DIALOGUE
    yield script("fouls", rounds("a: say({})", "b: say({})"), game_text=_FINES), OF_ANY_DIALOGUE
    moves = rounds("a: whisper(c, {})", "b: say(~~{})")
    yield script("whispers and teams", moves, game_text=_TEAMS), [*OF_ANY_DIALOGUE, REVIEW]


def texts(size: int, chance: Random) -> Iterator[Task]:
    """`size` counts arguments, rules or vertices. Games and societies have a tenth as many."""

    def text(title: str, content: str, suffix: str, size: int = size, **fields: str) -> Input:
        return Input(title, size, content, fields={"suffix": suffix, **fields})

    framework = text("a framework", disputes(chance, size).to_text(), ".apx", name="1")
    yield framework, [*EXPLANATIONS, AS_A_DIALOGUE, *SETS]
    sparse = text("a sparse framework", random_graph(chance, size, 0.8).to_text(), ".apx")
    yield sparse, [*PICTURES, EVERY_EXTENSION]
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
    chance = Random(settings.seed)
    tasks = [task for size in settings.sizes(10, 50) for task in dialogues(size, chance)]
    tasks += [task for size in settings.sizes(30, 100) for task in texts(size, chance)]
    for door in doors(settings):
        for task in tasks:
            yield from task_rows(door, *task)
