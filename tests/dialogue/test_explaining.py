"""Explanations give the real reason, in words, and only what their reader may see."""

import json
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from typer.testing import CliRunner

import disputatio
from disputatio import Framework, IllegalMoveError, InputError, Theory
from disputatio.authoring.examples import examples, start_example
from disputatio.cli import build_app
from disputatio.dialogue import game_names

EXAMPLES = Path(__file__).parents[2] / "examples"


def played(game, *moves, **start):
    dialogue = (disputatio.load_game(game) if isinstance(game, str) else game).start(**start)
    dialogue.play_transcript("\n".join(moves))
    return dialogue


def own_game(rules):
    return disputatio.parse_game(
        'game(own, "Own"). players([ann, bob]). turns(liberal, single). store(said, each, set, public). '
        'locution(say(P), "{P}."). effect(say, say(P), [add(speaker, said, P)], "It is noted.").\n' + rules
    )


@pytest.mark.parametrize("name", game_names())
def test_the_examples_of_each_game_are_explained_without_notation(name):
    game = disputatio.load_game(name)
    for example in examples(game)[:8]:
        with suppress(InputError):
            dialogue = start_example(game, example)
            with suppress(IllegalMoveError):
                for move in example.moves:
                    dialogue.play(move)
        before, text = dialogue.to_dict(), dialogue.explain()
        assert text.startswith(f"{dialogue.winner} " if dialogue.winner else "Nobody ")
        assert bool(re.search("has ended(, by this rule| with that move)", text)) == dialogue.ended
        assert not re.search(r"[~&|@{}\[\]]|->|\w\(", text), text
        assert dialogue.to_dict() == before


def test_the_replies_that_decide_a_status_are_given_and_no_others():
    moves = ["P: claim(safe)", "O: why(safe) @1", "P: argue(safe since [airbag]) @2", "O: why(airbag) @3"]
    dialogue = played("liberal", *moves, "P: argue(safe since [brakes]) @2")
    assert dialogue.explain().splitlines() == [
        "P is winning, by this rule: “The proponent is winning while the first move is in.”",
        "  Move 1 (P: “safe”) is in, because the only attack on it, move 2, is out.",
        "  Move 2 (O: “Why safe?”) is out, because move 5 attacks it and is in.",
        "  Move 5 (P: “safe, since brakes”) is in, because no move attacks it.",
    ]


def test_a_long_chain_keeps_its_start_and_its_end():
    moves = ["P: claim(p0)"]
    for step in range(60):
        moves += [
            f"O: why(p{step}) @{2 * step + 1}",
            f"P: argue(p{step} since [p{step + 1}]) @{2 * step + 2}",
        ]
    lines = played("liberal", *moves[:120]).explain().splitlines()
    assert len(lines) == 22
    assert "100 more" in lines[11]
    assert lines[-1].startswith("  Move 120 ")


def test_a_proof_names_the_commitments_that_it_came_from():
    moves = ["white: statement(r)", "black: statement(s)", "white: question(q)", "black: statement(q)"]
    moves += ["white: question(q -> p)", "black: statement(q -> p)", "white: statement(q & (q -> p) -> p)"]
    text = played("cb", *moves).explain()
    assert re.findall(r"black was committed to “(.*?)”, since move (\d)", text) == [
        ("q", "4"),
        ("if q then p", "6"),
    ]


def test_a_contradiction_is_cut_down_to_the_statements_that_clash():
    game = own_game('wins(clash, bob, [not(consistent(ann, said))], "Ann must not contradict herself.").')
    dialogue = played(game, *(f"ann: say({each})" for each in ("a", "b", "a -> c", "d | a", "~c", "e")))
    assert re.findall(r"since move (\d)", dialogue.explain()) == ["1", "3", "5"]


def test_nobody_wins_for_the_reason_that_each_rule_fails():
    rule = 'wins(both, W, [holds(W, said, p), holds(W, said, q)], "Whoever says p and q wins.").'
    assert played(own_game(rule), "bob: say(p)").explain().splitlines() == [
        "Nobody is winning.",
        "  This rule does not apply: “Whoever says p and q wins.”",
        "    “p” is not in ann's store “said”.",
        "    “p” is in bob's store “said”, since move 1 (bob: “p”).",
        "    “q” is not in bob's store “said”.",
    ]
    assert played("dc").explain() == "Nobody wins, since this game has no rule on winning."


def test_a_team_and_the_values_in_a_rules_sentence():
    rule = 'wins_together(agree, W, [holds(W, said, ~P)], "{W} has denied {P}.").'
    text = played(own_game(rule), "ann: say(~a)", "bob: say(~b)").explain()
    assert text.startswith("ann and bob are winning, by this rule: “ann has denied a.”")
    assert "“not b” is in bob's store" in text


def test_a_combined_game_is_explained_by_the_part_that_decides():
    text = played("liberal+withdraw", "P: claim(p)", "O: why(p) @1", "P: quit").explain()
    assert text.startswith("O wins, by this rule: “The opponent is winning while the first move is out.”")
    assert "In move 3, P said “I withdraw from this dialogue.”" in text


def test_payoffs_come_with_their_rules_and_a_view_has_only_its_own():
    def explained(value, player):
        start = {"rounds": 1, "second_value": value, "options": ["private_values"]}
        dialogue = played("alternating_offers", "first: offer(95)", "second: reject", **start)
        return (dialogue.view(player) if player else dialogue).explain()

    assert "second gets 7, by this rule: “With no deal" in explained(7, None)
    assert "second gets 7" in explained(7, "second")
    assert explained(7, "first") == explained(8, "first")


def test_a_view_does_not_depend_on_hidden_moves_or_stores():
    def vote(*ballots):
        moves = [f"{voter}: vote({each})" for voter, each in zip("abc", ballots, strict=True)]
        return played("vote", *moves, players=list("abc"), options=["secret"])

    one, other = vote("x", "x", "y"), vote("x", "y", "x")
    assert one.explain() != other.explain()
    assert one.view("a").explain() == other.view("a").explain()
    game = own_game(
        'store(key, shared, set, hidden). parameter(word, a, "It."). announce([]). '
        'initially(deal, [parameter(word, W)], [add(shared, key, W)], "It is dealt."). '
        'wins(guess, P, [holds(P, said, W), holds(shared, key, W)], "{P} has guessed {W}.").'
    )
    one, other = (played(game, "ann: say(a)", "ann: say(b)", word=word) for word in "ab")
    assert "ann has guessed b" in other.explain()
    assert one.view("bob").explain() == other.view("bob").explain()
    assert "“(…¹) has guessed (…²).”\n  That rests on something that you may not" in one.view("bob").explain()


def test_a_foul_is_given_with_the_rule_that_it_broke():
    dialogue = played("cbz", "white: question(q)", "black: why(q)")
    opening = "Move 2 (black: “Why q?”) was illegal.\n  It broke this rule: “The question whether"
    assert f"{opening} q must" in dialogue.explain()
    assert f"{opening} (…) must" in dialogue.view("white").explain()


THEORY = {
    "premises": ["q", "r"],
    "defeasible": [("d1", ["q"], "p"), ("d2", ["r"], "~d1"), ("d3", ["q"], "s")],
}


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (
            ["P: argue(p since [q])"],
            "The justified argument “it does not follow from q that p, since r” defeats move 1",
        ),
        (["P: claim(p)", "O: concede(p) @1"], "In move 2, O conceded “p”, which is defeated."),
        (["P: claim(s)", "O: why(s) @1"], "Nobody answered move 2 (O: “Why s?”) with the justified argument"),
        (["P: claim(s)", "O: why(s) @1", "P: retract(s) @2"], "P retracted “s”, which is justified."),
        (["P: claim(t)"], "Nobody has challenged move 1"),
    ],
)
def test_a_winner_against_the_theory_is_accounted_for(moves, reason):
    assert reason in played("liberal", *moves, theory=Theory(**THEORY)).explain()


def test_an_undecided_argument_would_have_served_the_loser_against_the_claim():
    theory = Theory(premises=["q", "~q"], defeasible=[("d1", ["q"], "p")])
    moves = ["P: argue(p since [q])", "O: argue(~q) @1", "P: why(~q) @2", "O: retract(~q) @3"]
    assert "O retracted “not q”, which is undecided." in played("liberal", *moves, theory=theory).explain()


@pytest.mark.parametrize("name", ["grounded", "preferred", "grounded_discussion", "relevant"])
def test_a_difference_from_grounded_semantics_is_noted_exactly_when_there_is_one(name):
    chance, differences = random.Random(1), 0
    for _ in range(12):
        framework = Framework(
            list("abcd"), {(chance.choice("abcd"), chance.choice("abcd")) for _ in range(4)}
        )
        dialogue = disputatio.load_game(name).start(theory=framework)
        while dialogue.length < 6 and (moves := dialogue.legal_moves()):
            dialogue.play(chance.choice(moves))
            if dialogue.winner:
                text, claim = dialogue.explain(), dialogue.move(1).contents[0]
                differs = (dialogue.winner == "P") != (framework.grounded()[claim] == "in")
                differences += differs
                assert ("Yet the claim" in text) == differs
                assert "does not go by that status" not in text, (framework.attacks, str(dialogue), text)
    assert differences


def test_check_and_run_explain_when_asked():
    def output(*words):
        return CliRunner().invoke(build_app(), [*map(str, words), "--explain"]).stdout

    checked = json.loads(output("check", "relevant", EXAMPLES / "paul_and_olga.txt", "--json"))
    assert checked["explanation"].startswith("Olga is winning, by this rule")
    words = "run", "grounded", "--agents", "grounded", "--claim", "guilty", "--theory", EXAMPLES / "trial.apx"
    assert "\n% P wins, by this rule" in output(*words)


def test_the_secret_cause_of_a_public_fact_is_left_out():
    game = own_game(
        'store(key, shared, set, hidden). initially(deal, [add(shared, key, xyzzy)], "It is dealt."). '
        'effect(prize, say(_), [holds(shared, key, K)], [add(bob, said, prize)], "The key {K} wins it."). '
        'wins(lucky, P, [holds(P, said, prize)], "{P} has the prize.").'
    )
    dialogue = played(game, "ann: say(a)")
    assert "xyzzy" in dialogue.explain()
    assert "bob has the prize" in (told := dialogue.view("ann").explain()) and "xyzzy" not in told
