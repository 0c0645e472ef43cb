"""Replies that are due later, and replies that are barred."""

import random

import pytest

from disputatio import parse_game
from disputatio.analysis import verify
from tests.language.support import HEAD, broken, faults, listed, start


def due(when):
    return f'demand_later(answer, ask(P), hearer, {when}, [say(P), say(~P)], "{{P}} wants an answer.").\n'


def barred(when):
    return f'forbid_later(hush, ask(P), hearer, {when}, [say(~P), ask(_)], "Not after {{P}}.").\n'


def allowed(kind, when, moves, move):
    """By the definitions, from the whole transcript. Players alternate, and a move is (name, content)."""
    name, _, count = when.rstrip(")").partition("(")
    now = len(moves) + 1
    for asked in range(now - 1, 0, -2):
        if moves[asked - 1][0] != "ask":
            continue
        p, since = moves[asked - 1][1], moves[asked::2]
        denial, nth, n = p[1:] if p[0] == "~" else f"~{p}", len(since) + 1, int(count or 1)
        if kind is barred:
            binds = {"next": nth == 1, "within": nth <= n, "at": nth == n, "by": now <= n, "ever": True}
            if binds[name] and (move[0] == "ask" or move == ("say", denial)):
                return False
            continue
        answers = {("say", p), ("say", denial)}
        is_open = answers.isdisjoint(since)
        last = {"next": nth == 1, "within": is_open and nth == n, "at": nth == n, "ever": False}
        if last.get(name, is_open and now + 2 > n) and move not in answers:
            return False
    return True


@pytest.mark.parametrize("when", ["next", "within(3)", "at(2)", "by(7)", "ever"])
@pytest.mark.parametrize("kind", [due, barred])
def test_checks_and_listings_follow_the_definitions_through_undo(kind, when):
    words = ["p", "~p", "q"]
    universe = [(name, word) for name in ("say", "ask") for word in words]
    dialogue, moves, chance = start(kind(when)), [], random.Random(when)
    for _ in range(150):
        speaker = "ab"[len(moves) % 2]
        texts = {move: f"{speaker}: {move[0]}({move[1]})" for move in universe}
        legal = [move for move in universe if allowed(kind, when, moves, move)]
        assert [move for move in universe if dialogue.check(texts[move])] == legal, moves
        assert set(listed(dialogue, *words)) & set(texts.values()) == {texts[move] for move in legal}
        if moves and (not legal or len(moves) > 9 or chance.random() < 0.3):
            for _ in range(chance.randint(1, len(moves))):
                dialogue.undo()
                moves.pop()
        else:
            moves.append(chance.choice(legal))
            dialogue.play(texts[moves[-1]])


def test_a_reply_is_owed_later_until_its_last_chance():
    dialogue = start(due("within(2)"), "a: ask(p)")
    assert dialogue.owed("b") == ()
    assert list(map(str, dialogue.view("b").owed_later())) == [
        "Owed by rule answer, within(2): say(p) or say(~p)"
    ]
    dialogue.play_transcript("b: skip\na: skip")
    assert (dialogue.owed_later("b"), listed(dialogue)) == ((), ["b: say(p)", "b: say(~p)"])
    assert (
        str(dialogue.check("b: skip"))
        == "[answer] p wants an answer.\nOwed by rule answer: say(p) or say(~p)"
    )


def test_rules_can_ask_what_is_still_owed():
    dialogue = start(due("ever") + 'forbid(first, skip, [owes(speaker, answer)], "S").', "a: ask(p)")
    assert broken(dialogue, "b: skip") == ["first"]
    dialogue.play_transcript("b: say(~p)\na: skip\nb: skip")


def test_a_bar_takes_its_templates_out_of_the_listing():
    dialogue = start(barred("next"), "a: ask(p)")
    assert listed(dialogue) == ["b: say(_)", "b: skip"]
    assert str(dialogue.check("b: say(~p)")) == "[hush] Not after p."


def test_verify_tells_apart_positions_that_differ_only_in_what_is_due():
    game = parse_game(HEAD + due("within(3)") + 'forbid(mute, say(_), "S").')
    outcome = verify(game, "rule_consistent", vocabulary=["p"], depth=6)["rule_consistent"]
    assert (outcome.holds, len(outcome.counterexample)) == (False, 5)


def test_both_are_described():
    rules = parse_game(HEAD + due("by(9)") + barred("ever")).description.rules
    assert [rule.meaning for rule in rules] == [
        "the hearer must say say(P), or say(~P), by move 9",
        "the hearer may not say say(~P), or ask(_), from then on",
    ]


@pytest.mark.parametrize("when", ["soon", "within(0)", "by(N)"])
def test_a_time_that_means_nothing_is_a_fault(when):
    (fault,) = faults(HEAD + due(when))
    assert fault.line == 3


def test_a_bar_binds_every_locution_of_a_move():
    rules = "turns(strict, 2).\n"
    assert broken(start(rules + barred("next"), "a: ask(p)"), "b: skip + say(~p)") == ["hush"]
    assert broken(start(rules + barred("at(2)"), "a: ask(p)"), "b: skip + say(~p)") == []


def test_a_reply_is_not_demanded_early_where_a_turn_rule_may_let_its_debtor_speak_again():
    rules = due("by(3)") + 'turn(again, b, [previous(b, skip)], "S").'
    assert broken(start(rules, "a: ask(p)", "b: skip"), "b: skip") == ["answer"]
