"""`possibly`, `eventually` and `can_force`, against plain fixed points on random graphs."""

import random
from itertools import product

import pytest

from disputatio import GameError, parse_game
from disputatio.analysis import verify
from tests.analysis.test_strategy import STARING

WALK = """
game(walk, "A token on a graph"). players([ann, bob]). turns(liberal, single).
store(at, shared, set, public).
locution(go(N:one_of([{nodes}])), "To {{N}}.").
initially(begin, [add(shared, at, n0)], "It starts at n0.").
require(follow, go(N), [holds(shared, at, M), speaker(S), edge(S, M, N)], "No edge of theirs leads there.").
effect(move, go(N), [remove(shared, at, _), add(shared, at, N)], "It moves.").
edge(nobody, none, none). {edges}
home :- holds(shared, at, {home}).
possibly(reach, [home], "It gets home.").
eventually(arrive, [home], "It always gets home.").
can_force(steer, ann, [home], "Ann can bring it home.").
"""


def random_walk(seed):
    chance = random.Random(seed)
    nodes = [f"n{number}" for number in range(chance.randint(4, 8))]
    edges = set()
    for node in nodes:
        owners = chance.choice([["ann"], ["ann"], ["ann"], ["bob"], ["ann", "bob"]])
        edges |= {
            (chance.choice(owners), node, to)
            for to in chance.sample(nodes, chance.choice([0, 1, 2, 2, 3, 3]))
        }
    facts = " ".join(f"edge({who}, {source}, {to})." for who, source, to in sorted(edges))
    return parse_game(WALK.format(nodes=", ".join(nodes), edges=facts, home=nodes[-1])), nodes, edges


def distances(nodes, edges, helpers):
    """The moves in which the helpers can bring the token home from each node, if others get in first."""
    found = {nodes[-1]: 0}
    for moves in range(1, len(nodes)):
        earlier = set(found)
        for node in set(nodes) - earlier:
            theirs = {to for who, source, to in edges if source == node and who not in helpers}
            own = {to for who, source, to in edges if source == node and who in helpers}
            if theirs <= earlier if theirs else own & earlier:
                found[node] = moves
    return found


@pytest.mark.parametrize("seed", range(30))
def test_goals_agree_with_fixed_points_from_the_start_and_from_a_later_position(seed):
    game, nodes, edges = random_walk(seed)
    dialogue = game.start()
    for _ in range(2):
        before = [move.contents[0] for move in dialogue.moves]
        here = (["n0", *before])[-1]
        answers = verify(dialogue, ["reach", "arrive", "steer"])
        for name, helpers in [("reach", {"ann", "bob"}), ("arrive", set()), ("steer", {"ann"})]:
            outcome, moves = answers[name], distances(nodes, edges, helpers).get(here)
            assert outcome.holds is (moves is not None), (name, outcome)
            line = outcome.witness if outcome.holds else outcome.counterexample
            if line is None:
                assert name == "reach"
                continue
            replayed = game.start()
            replayed.play_transcript("\n".join(map(str, line)))
            visited = ["n0", *(move.contents[0] for move in line)][len(before) :]
            if outcome.holds:
                assert (visited[-1], len(visited) - 1) == (nodes[-1], moves)
            else:
                loops = visited[-1] in visited[:-1]
                assert nodes[-1] not in visited and loops == ("again and again" in outcome.reason)
                assert loops or not replayed.legal_moves()
        assert dialogue.length == len(before)
        for move in dialogue.legal_moves()[:1]:
            dialogue.play(move)


def answers(text, names=None, **bounds):
    return {name: outcome.holds for name, outcome in verify(parse_game(text), names, **bounds).items()}


COUNTING = """
game(counting, "Counting"). players([ann, bob]). turns(strict, single). locution(next, "Next.").
ends(enough, [move(6)], "Six is enough.").
possibly(reach, [ended], "It can end."). eventually(arrive, [ended], "It ends.").
can_force(steer, ann, [ended], "Ann can end it.").
possibly(beyond, [move(7)], "It can go on.").
"""


def test_a_bounded_or_stopped_search_decides_nothing():
    names = ["reach", "arrive", "steer", "beyond"]
    assert list(answers(COUNTING, names, depth=5).values()) == [None] * 4
    assert list(answers(COUNTING, names, depth=6).values()) == [True, True, True, False]
    stopped = verify(parse_game(COUNTING), "steer", cancelled=lambda: True)["steer"]
    assert (stopped.holds, stopped.stopped) == (None, "interrupted")
    assert answers(COUNTING, "arrive", time_limit=1e-9) == {"arrive": None}


def test_goals_are_checked_by_default_and_need_no_use():
    found = answers(COUNTING)
    assert (found["all_rules_used"], found["reach"], found["beyond"]) == (True, True, False)


def test_content_that_was_not_searched_is_no_ground_for_a_no():
    text = """
    game(words, "Words"). players([ann, bob]). turns(strict, single). store(said, shared, set, public).
    locution(say(P), "{P}."). effect(keep, say(P), [add(shared, said, P)], "It is kept.").
    ends(enough, [move(3)], "Three moves are enough.").
    possibly(three, [size(shared, said, 3)], "Three things can be said.").
    can_force(two, bob, [size(shared, said, 2)], "Bob can say something new.").
    eventually(one, [size(shared, said, 1)], "Something is said.").
    eventually(other, [size(shared, said, 2)], "Something else is said.").
    """
    names = ["three", "two", "one", "other"]
    assert list(answers(text, names, statements=1, effort=2_000).values()) == [True, None, True, False]
    assert list(answers(text, names, vocabulary=["p"]).values()) == [False, False, True, False]


def test_properties_mention_payoffs_and_each_player():
    text = """
    game(split, "Split"). players([ann, bob]). turns(strict, single).
    locution(keep(N:integer(0, 3)), "I keep {N}."). locution(agree, "Yes."). locution(refuse, "No.").
    opening(first, [keep(_)], "Ann offers."). demand(answer, keep(_), [agree, refuse], "Bob answers.").
    ends(done, [move(2)], "That is all.").
    payoff(pay, ann, N / 2, [said(agree), said(keep(N))], "Half her share.").
    payoff(pay, bob, 3 - N, [said(agree), said(keep(N))], "The rest.").
    never(debt, [payoff(_, X), X < 0], "Nobody loses.").
    never(rich, [payoff(P, 3)], "{P} gets everything.").
    possibly(most, [payoff(ann, 1.5)], "Ann can get the most.").
    can_force(gain, ann, [payoff(ann, X), X > 0], "Ann can gain.").
    can_force(safe, P, [ended, payoff(P, X), X >= 0], "Each can avoid a loss.").
    can_force(nothing, P, [ended, payoff(P, 0)], "Each can make sure of nothing.").
    can_force(veto, P, [says(refuse), player(P)], "Each can have it refused.").
    """
    expected = {
        "debt": True,
        "rich": False,
        "most": True,
        "gain": False,
        "safe": True,
        "nothing": True,
        "veto": False,
    }
    assert answers(text, list(expected)) == expected
    with pytest.raises(GameError, match="Only a property can ask for a payoff"):
        parse_game(text + 'forbid(poor, refuse, [payoff(speaker, 0)], "No.").')


PENNIES = """
game(pennies, "Pennies"). players([ann, bob]). turns(strict, single). store(shown, each, set, hidden).
locution(show(S:one_of([heads, tails, edge])), "{S}.").
forbid(flat, show(edge), [same(speaker, ann)], "Ann's coin lies flat.").
effect(keep, show(S), [add(speaker, shown, S)], "It is kept.").
ends(done, [move(2)], "Both have shown.").
option(secret, "Coins are covered."). seal(secret, show(_), [], [not(ended)], "The coin is covered.").
matched :- holds(ann, shown, S), holds(bob, shown, S).
can_force(match, bob, [matched], "Bob can match.").
can_force(differ, bob, [ended, not(matched)], "Bob can differ.").
can_force(lead, ann, [matched], "Ann can have it matched.").
"""


def test_a_player_cannot_force_anything_by_what_is_hidden():
    game, names = parse_game(PENNIES), ["match", "differ", "lead"]
    assert [each.holds for each in verify(game, names).values()] == [True, True, False]
    covered = game.start(options=["secret"])
    found = verify(covered, names)
    assert [each.holds for each in found.values()] == [None, True, False]
    covered.play("ann: show(heads)")
    assert verify(covered, "match").holds is None


def test_a_player_cannot_force_anything_by_a_secret_parameter():
    text = """
    game(guess, "Guess"). players([ann, bob]). turns(strict, single).
    parameter(side, one_of([heads, tails]), "The coin."). {announce}
    locution(call(S:one_of([heads, tails])), "{{S}}."). ends(done, [move(1)], "One call.").
    can_force(right, ann, [says(call(S)), parameter(side, S)], "Ann can call it.").
    """
    assert answers(text.format(announce=""), "right") == {"right": True}
    assert answers(text.format(announce="announce([])."), "right") == {"right": None}


@pytest.mark.parametrize("seat", ["ann", "bob"])
def test_players_whom_only_a_property_tells_apart_are_not_merged(seat):
    text = f"""
    game(hands, "Hands"). players([ann, bob, cy]). turns(liberal, single). store(up, each, set, public).
    locution(raise, "Me."). effect(keep, raise, [add(speaker, up, hand)], "A hand goes up.").
    locution(close, "Done."). ends(done, [says(close)], "It is closed.").
    forbid(once, raise, [holds(speaker, up, hand)], "It is up already.").
    possibly(alone, [ended, holds({seat}, up, hand), count(P, holds(P, up, hand), 1)], "One hand is up.").
    """
    outcome = verify(parse_game(text), "alone")["alone"]
    assert outcome.holds and str(outcome.witness[0]) == f"{seat}: raise"


CARDS = """
game(cards, "Cards"). players([ann, bob]). turns(strict, single). store(laid, shared, set, hidden).
locution(down(C:one_of([x, y])), "{{C}}, face down."). locution(up(C:one_of([x, y])), "{{C}}.").
seal(cover, down(_), [], "It lies face down.").
demand(face, _, [move(1)], [down(_)], "Ann's first card is covered.").
forbid(face, down(_), [not(move(1))], "The others are not.").
effect(keep, down(C), [move(N)], [add(shared, laid, at(N, C))], "It is kept.").
effect(keep, up(C), [move(N)], [add(shared, laid, at(N, C))], "It is kept.").
ends(done, [move(4)], "Four cards are laid.").
good(none, none, none, none). {good}
can_force(luck, bob, [good(A, B, C, D), holds_all(shared, laid, [at(1, A), at(2, B), at(3, C), at(4, D)])],
          "Bob can.").
"""


def test_forcing_with_a_hidden_move_agrees_with_trying_every_strategy():
    found = set()
    for seed in range(14):
        chance = random.Random(seed)
        good = [cards for cards in product("xy", repeat=4) if chance.random() < 0.6]
        facts = " ".join(f"good({', '.join(cards)})." for cards in good)
        holds = answers(CARDS.format(good=facts), "luck")["luck"]
        peeping = all(
            any(all(any((a, b, c, d) in good for d in "xy") for c in "xy") for b in "xy") for a in "xy"
        )
        fairly = any(
            all(any(all((a, b, c, d) in good for a in "xy") for d in "xy") for c in "xy") for b in "xy"
        )
        assert holds is (True if fairly else None if peeping else False)
        found.add(holds)
    assert found == {True, None, False}


def test_a_player_may_speak_before_a_deadline_while_the_others_keep_silent():
    text = """
    game(roll, "Roll call"). players([ann, bob, clock]). turns(liberal, single).
    locution(here, "Here."). locution(timeout, "Time.").
    forbid(once, here, [said(speaker, here)], "Once is enough.").
    forbid(roles, here, [same(speaker, clock)], "The clock is no pupil.").
    require(roles, timeout, [same(speaker, clock)], "Only the clock calls time.").
    deadline(bell, clock, timeout, 5, [], "The bell rings."). ends(over, [says(timeout)], "It has rung.").
    can_force(present, ann, [said(ann, here)], "Ann can answer.").
    can_force(absent, ann, [ended, not(said(ann, here))], "Ann can keep silent.").
    can_force(company, ann, [said(bob, here)], "Ann can make Bob answer.").
    eventually(answered, [said(ann, here)], "Ann answers.").
    """
    expected = {"present": True, "absent": True, "company": False, "answered": False}
    assert answers(text, list(expected)) == expected


def test_a_goal_is_not_called_forced_while_more_players_may_join():
    game = parse_game("""game(g, "G"). players(at_least(2)). turns(liberal, single). locution(go, "Go.").
    forbid(once, go, [said(speaker, go)], "Once each.").
    can_force(early, agent1, [said(agent1, go), count(Who, said(Who, go), N), N < 4], "Third at worst.").
    """)
    outcome = verify(game, "early")["early"]
    assert (outcome.holds, outcome.exhaustive) == (None, False) and "More players" in outcome.reason
    assert verify(game.start(["a", "b", "c"]), "early").holds is True
    assert verify(game.start(["a", "b", "c", "d"]), "early").holds is False


def test_a_clock_that_is_asked_about_chooses_its_move():
    alone = f"""{STARING} forbid(still, blink, "Nobody blinks."). locution(buzz, "Buzz.").
        require(buzzer, buzz, [speaker(clock)], "It buzzes."). deadline(early, clock, buzz, 1, [], "Soon.").
        can_force(rung, clock, [said(clock, ring)], "It can ring.")."""
    assert answers(alone, "rung") == {"rung": True}
