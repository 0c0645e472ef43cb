"""Payoffs, winning teams and deadlines in the kernel and the turn loop."""

import pytest

from disputatio import InputError, load_game, parse_game
from disputatio.agents import run_dialogue
from disputatio.agents.sessions import Session
from disputatio.analysis import compare, hint, verify
from disputatio.authoring import lint
from disputatio.dialogue import restore_dialogue
from tests.language.support import HEAD, faults, start

THREE = HEAD.replace("[a, b]", "[a, b, d]")
OVER = 'ends(over, [says(skip)], "S").\n'
AUCTION = """
game(auction, "Auction"). players([seller, clock, at_least(1)]). turns(liberal, single).
store(bids, shared, set, public).
parameter(seconds, 60.5, "How long bidding lasts.").
locution(call, "Bid!"). locution(bid(N:integer(1, 2)), "I bid {N}."). locution(timeout, "Time is up.").
opening(first, [call], "A call opens.").
require(calling, call, [move(1), speaker(seller)], "Only the seller calls, once.").
forbid(bidding, bid(_), [any([speaker(seller), speaker(clock), said(speaker, bid(_))])], "One bid each.").
require(timing, timeout, [speaker(clock)], "Only the clock keeps time.").
effect(kept, bid(N), [add(shared, bids, bid(speaker, N))], "A bid is kept.").
deadline(closing, clock, timeout, T, [parameter(seconds, T)], "Bids close after {T} seconds.").
ends(closed, [says(timeout)], "Time ends it.").
payoff(price, P, 3 - N, [ended, holds(shared, bids, bid(P, N))], "A bidder gains what is left of 3.").
"""


def test_without_rules_the_winners_get_one_and_the_others_minus_one():
    dialogue = start(OVER + 'wins(w, b, [ended, said(say(p))], "S").', "a: say(p)", head=THREE)
    assert (dialogue.winners, dialogue.payoffs) == ((), {"a": 0, "b": 0, "d": 0})
    dialogue.play("b: skip")
    assert (dialogue.winners, dialogue.payoffs) == (("b",), {"a": -1, "b": 1, "d": -1})
    assert start(OVER, "a: skip").payoffs == {"a": 0, "b": 0}


@pytest.mark.parametrize(
    "team",
    [
        'wins_together(w, P, [ended, said(P, say(p))], "S").',
        'wins_together(w, a, [ended], "S"). wins_together(w, b, [ended], "S").',
        'role(pro). effect(e, say(p), [assign(speaker, pro)], "S"). wins_together(w, pro, [ended], "S").',
    ],
)
def test_a_team_wins_together(team):
    facts = OVER + team + ' wins_together(later, d, [ended], "S"). outcome(o, both, [winner(b)], "S").'
    dialogue = start(facts, "a: say(p)", "b: say(p)", head=THREE)
    assert dialogue.winners == ()
    dialogue.play("d: skip")
    assert (dialogue.winner, dialogue.winners, dialogue.outcome) == ("a", ("a", "b"), "both")
    assert dialogue.payoffs == {"a": 1, "b": 1, "d": -1}
    assert hint(dialogue, "b").forced


def test_wins_still_names_one_winner():
    dialogue = start('wins(w, P, [said(P, say(p))], "S").', "a: say(p)", "b: say(p)")
    assert dialogue.winners == ("a",)


def test_the_first_rule_that_holds_pays_through_undo_and_saving():
    facts = 'payoff(one, a, 1 / 4, [said(ask(_))], "S"). payoff(all, P, -2, [said(P, say(_))], "S").'
    dialogue = start(facts, "a: say(p)", "b: ask(p)")
    assert dialogue.payoffs == restore_dialogue(dialogue.record()).to_dict()["payoffs"] == {"a": 0.25, "b": 0}
    assert dialogue.payoff_rules == {"a": "one"}
    dialogue.undo()
    assert dialogue.payoffs == {"a": -2, "b": 0}


@pytest.mark.parametrize(
    "fact",
    [
        'payoff(p, a, N, [], "S").',
        'payoff(p, a, much, [], "S").',
        'payoff(p, nobody, 1, [], "S").',
        'deadline(d, a, skip, T, [], "S").',
        'deadline(d, a, say(P), 1, [], "S").',
        'deadline(d, a, wait, 1, [], "S").',
        'deadline(d, _, skip, 1, [], "S").',
    ],
)
def test_a_rule_that_cannot_work_is_refused(fact):
    assert faults(HEAD + fact)[0].line == 3


def test_a_view_has_no_payoff_that_depends_on_anothers_secret():
    def ended(value):
        game = load_game("alternating_offers")
        dialogue = game.start(options=["private_values"], rounds=1, first_value=3, second_value=value)
        dialogue.play_transcript("first: offer(99)\nsecond: reject")
        return dialogue

    assert ended(7).payoffs == {"first": 3, "second": 7}
    assert ended(7).view("first").payoffs == {"first": 3}
    assert ended(7).view(None).payoffs == {}
    assert ended(7).view("first").to_dict() == ended(0).view("first").to_dict()
    assert hint(ended(7), "first") == hint(ended(0), "first")


def test_a_payoff_may_ask_who_has_won_but_not_read_a_secret_parameter():
    facts = """parameter(code, 4, "S"). announce([]).
    wins(w, a, [parameter(code, 4)], "S").
    payoff(prize, a, 5, [winner(a)], "S"). payoff(coded, b, N, [parameter(code, N)], "S")."""
    assert start(facts).payoffs == {"a": 5, "b": 4}
    assert start(facts).view("b").payoffs == {"a": 5}


@pytest.mark.parametrize("reading", ["says(say(N))", "previous(say(N))", "said(say(N))", "ago(2, _, say(N))"])
def test_a_payoff_does_not_give_away_a_hidden_move(reading):
    facts = f'hide(h, say(_), [], "S"). payoff(p, a, N, [{reading}], "S"). payoff(q, b, 1, [], "S").'
    dialogue = start("turns(liberal, single). " + facts, *["a: say(7)"] * 3)
    assert dialogue.view("a").payoffs == dialogue.payoffs == {"a": 7, "b": 1}
    assert dialogue.view("b").payoffs == {"b": 1}


def test_a_host_takes_its_parts_payoffs_unless_its_own_rule_holds():
    game = parse_game("""game(host, "Host"). players([x, y]). part(deal, alternating_offers).
    parallel(begin, [deal], "S"). payoff(fee, y, -1, [], "S").""")
    dialogue = game.start()
    dialogue.play_transcript("x: offer(70)\ny: accept")
    assert dialogue.payoffs == dialogue.view("y").payoffs == {"x": 70, "y": -1}


def test_examples_check_payoffs_and_teams():
    report = lint(
        parse_game(
            HEAD + 'wins_together(w, P, [player(P)], "S"). payoff(p, a, 0.5, [], "S").'
            ' example("E", ["a: skip"], [winners([b, a]), payoff(a, 0.5), payoff(b, 2), winners([a])]).'
        )
    )
    assert [each.message for each in report.problems if each.kind != "warning"] == [
        '"E": It expects payoff(b, 2), but b gets 0.',
        '"E": It expects winners([a]), but it is won by a, b.',
    ]


def test_compare_and_verify_notice_payoffs():
    def paying(amount):
        return parse_game(HEAD + OVER + f'payoff(p, a, {amount}, [ended], "S").')

    assert "payoffs are 1 and 0" in compare(paying(1), paying(2), depth=2).reason
    idle = parse_game(HEAD + OVER + 'payoff(p, _, 1, [], "S"). payoff(shadowed, a, 2, [], "S").')
    assert "shadowed" in str(verify(idle, ["all_rules_used"], depth=2))


def test_a_deadline_runs_while_its_move_is_legal_and_no_newcomer_takes_the_clock():
    dialogue = parse_game(AUCTION).start()
    assert dialogue.deadlines == ()
    dialogue.play("seller: call")
    [deadline] = dialogue.deadlines
    assert (deadline.rule, str(deadline.move), deadline.seconds) == ("closing", "clock: timeout", 60.5)
    dialogue.play("Ann: bid(1)")
    assert (dialogue.players, dialogue.deadlines) == (("seller", "clock", "Ann"), (deadline,))
    dialogue.play(deadline.move)
    assert (dialogue.deadlines, dialogue.payoffs) == ((), {"seller": 0, "Ann": 2})


def test_a_deadline_starts_again_when_a_variable_changes():
    dialogue = start('turns(liberal, single). deadline(d, b, skip, 5, [move(_N)], "S").')
    [before] = dialogue.deadlines
    dialogue.play("a: say(p)")
    assert dialogue.deadlines[0].key != before.key


def test_a_part_has_its_deadline_in_the_host(tmp_path):
    (tmp_path / "auction.pl").write_text(AUCTION)
    (tmp_path / "host.pl").write_text(
        'game(host, "Host"). players([x, time, y]). part(sale, auction). parallel(begin, [sale], "S").'
    )
    run = run_dialogue(load_game(tmp_path / "host.pl").start(), ["strategist", "strategist"])
    assert (str(run.dialogue), run.payoffs) == ("x: call\ny: bid(1)\ntime: timeout\n", {"x": 0, "y": 2})


def test_a_parts_clock_is_the_seat_that_the_rule_gives_it():
    game = parse_game("""game(host, "Host"). players([ann, bob, boss, timer]). part(net, contract_net).
    locution(hi, "Hi."). embed(tender, main, net(players([boss, timer, ann, bob])), [], "S").""")
    dialogue = game.start()
    dialogue.play("boss: cfp(paint)")
    assert (dialogue.clocks, str(dialogue.deadlines[0].move)) == (("timer",), "timer: timeout")


def test_a_player_knows_what_a_part_announces():
    game = parse_game("""game(host, "Host"). players([a, b]). locution(hi, "Hi.").
    part(deal, alternating_offers, [set(rounds, 1)]). shift(bargain, main, deal, [], "S").""")
    imagined = game.start().view("b").imagine()
    imagined.play_transcript("a: offer(50)\nb: reject")
    assert imagined.ended


def test_time_passes_in_a_run_once_all_others_are_silent():
    game, players = parse_game(AUCTION), ["S", "Time", "Ann", "Bob"]
    run = run_dialogue(game.start(players), ["random"] * 3)
    assert (run.reason, [move.speaker for move in run.dialogue.moves]) == (
        "ended",
        ["S", "Ann", "Bob", "Time"],
    )
    assert run_dialogue(game.start(players), ["random"] * 3, keep_time=False).dialogue.length == 3
    assert run_dialogue(game.start(players), {"S": "random"}).player == "Ann"


def test_a_session_waits_for_the_clock_and_seats_nobody_there():
    dialogue = parse_game(AUCTION).start()
    with pytest.raises(InputError, match="takes no agent"):
        Session.start(dialogue, {"clock": "random"})
    session = Session.start(dialogue, {})
    with pytest.raises(InputError, match="No deadline"):
        session.wait()
    session.play("seller: call")
    assert (session.seats, str(session.wait())) == (["seller", "agent1"], "clock: timeout")


@pytest.mark.parametrize(("p", "q", "first"), [(5, 9, "b: say(p)"), (9, 5, "b: say(q)")])
def test_the_shortest_deadline_passes_first(p, q, first):
    rules = f'deadline(one, b, say(p), {p}, [], "S"). deadline(two, b, say(q), {q}, [], "S").'
    dialogue = start("turns(liberal, single). " + rules)
    assert [each.seconds for each in dialogue.deadlines] == [5, 9]
    run_dialogue(dialogue, [lambda turn: None], max_moves=1)
    assert str(dialogue.move(1)) == first
