"""Logical completion, and the arguments that a dialogue implies (Prakken 2005, Definitions 21 and 28)."""

import json
import random
from collections import Counter
from functools import partial

import pytest

from disputatio import Framework, Theory, game_names, load_game
from disputatio.agents import run_dialogue
from tests.dialogue.oracles import Prakken, closure, reply_kind, text, unmoved_defeaters
from tests.dialogue.test_graph import played

# As in Figure 6, the proponent's own defence supplies a counterargument to its first argument.
OWN_GOAL = "P: argue(p since [a] by r1); O: argue(~r1 since [b] by r2) @1; P: argue(~r2 since [~r1]) @2"


def implied(dialogue):
    return [(each.argument, each.target.name) for each in dialogue.graph().implied()]


def test_an_implied_argument_is_named_until_it_is_moved():
    dialogue = played("relevant", OWN_GOAL)
    assert (dialogue.winner, implied(dialogue)) == ("P", [("~r1", "1")])
    assert list(map(str, dialogue.completing_moves())) == ["O: argue(~r1) @1"]
    dialogue.play("O: argue(~r1) @1")
    assert dialogue.graph().logically_completed
    assert (dialogue.winner, dialogue.completing_moves()) == ("O", [])


def test_a_unique_reply_protocol_can_be_unfair():
    dialogue = played("liberal", OWN_GOAL, options=["unique_reply"])
    assert (implied(dialogue), dialogue.completing_moves()) == ([("~r1", "1")], [])


def test_a_challenged_premise_implies_arguments_but_completes_nothing():
    dialogue = played("liberal", f"{OWN_GOAL}; O: why(~r1) @3; P: why(b) @2")
    assert (implied(dialogue), dialogue.completing_moves()) == ([("~r1", "1")], [])


def test_a_theorys_rules_and_preferences_count():
    rules = [("r1", ["a"], "p"), ("r2", ["a"], "~p")]
    for prefer, expected in [([], [("~p since [a] by r2", "1")]), ([("r1", "r2")], [])]:
        theory = Theory(premises=["a", "~a"], defeasible=rules, prefer=prefer, ordering="last_link")
        dialogue = played("liberal", "P: argue(p since [a])", theory=theory)
        assert implied(dialogue) == expected
        assert [move.contents[0] for move in dialogue.completing_moves()] == [each for each, _ in expected]


def test_only_the_arguments_of_a_framework_that_were_moved_are_implied():
    framework = Framework(list("abcd"), [tuple(pair) for pair in ["ba", "cb", "ca", "da"]])
    dialogue = played("grounded", "P: argue(a); O: argue(b) @1; P: argue(c) @2", theory=framework)
    assert implied(dialogue) == [("c", "1")]
    assert list(map(str, dialogue.completing_moves())) == ["O: argue(c) @1"]


def test_a_game_without_replies_implies_what_its_theory_makes_of_the_statements():
    theory = Theory(premises=["a", "b"], defeasible=[("r", ["a", "b"], "~c")])
    dialogue = played("dc", "A: statement(c); B: statement(a)", theory=theory)
    assert implied(dialogue) == []
    dialogue.play("A: statement(b)")
    assert implied(dialogue) == [("~c since [a, b] by r", "1")]


def test_a_defence_in_dc_is_a_completing_move():
    moves = "A: statement(p); B: why(p); A: statement(q); B: withdraw(q); A: why(p)"
    assert list(map(str, played("dc", moves).completing_moves())) == ["B: statement(q)"]


def term(formula):
    if formula.is_argument:
        return ("since", term(formula.conclusion), tuple(map(term, formula.premises)), formula.rule)
    return ("~", term(formula.parts[0])) if formula.parts else str(formula)


def allows(oracle, speaker, name, content, target):
    """Most moves fail the table of replies, which is much quicker to ask than all the rules."""
    fits = not target or reply_kind(name, content, *oracle.moves[target][1:3])
    return fits and not oracle.broken(speaker, name, content, target)


def random_dialogue(game, seed):
    """Arguments undercut each other, since a rebuttal implies an endless exchange."""
    chance, dialogue, oracle = random.Random(seed), load_game(game).start(), Prakken(game)
    statements = ["a", "b", "c", *(("~", f"r{n}") for n in range(1, 5)), *[("~", "a")] * (seed % 3 == 0)]
    rules = [("since", chance.choice(statements), (chance.choice(statements),), f"r{n}") for n in range(1, 7)]
    for _ in range(150):
        count = len(oracle.moves) - 1
        name = chance.choice(["argue", "argue", "argue", "why"]) if count else "argue"
        content = chance.choice(rules + statements[3:] * (count > 0) if name == "argue" else statements)
        move = chance.choice("PO"), name, content, count and chance.randint(1, count)
        if count < 6 and allows(oracle, *move):
            oracle.play(*move)
            dialogue.play(f"{move[0]}: {name}({text(content)})" + (f" @{move[3]}" if count else ""))
    return dialogue, oracle


@pytest.mark.parametrize("game", ["liberal", "relevant", "weakly_relevant"])
def test_completion_agrees_with_the_definitions(game):
    seen = Counter()
    for seed in range(100):
        dialogue, oracle = random_dialogue(game, seed)
        graph = dialogue.graph()
        terms = {each: term(each.argument) for each in graph.arguments}
        assert {(term(each.argument), each.target) for each in graph.implied()} == {
            (defeater, target)
            for target in terms
            for defeater in unmoved_defeaters(
                terms.values(), terms[target], [terms[a] for a, b in graph.replies if b == target]
            )
        }, str(dialogue)
        assert {
            (move.speaker, term(move.contents[0]), move.target) for move in dialogue.completing_moves()
        } == {
            (speaker, argument, target)
            for argument in closure([terms[each] for each in terms if each.defended])
            for speaker in "PO"
            for target in range(1, len(oracle.moves))
            if allows(oracle, speaker, "argue", argument, target)
        }, str(dialogue)
        seen[graph.logically_completed] += 1
    assert min(seen[True], seen[False]) > 15


@pytest.mark.parametrize("game", game_names())
def test_any_game_can_be_asked(game):
    dialogue = load_game(game).start()
    run_dialogue(dialogue, ["random"] * len(dialogue.players), seed=2, max_moves=8)
    assert all(each.target in dialogue.graph().arguments for each in dialogue.graph().implied())
    assert all(map(dialogue.check, dialogue.completing_moves()))


def test_the_command_names_what_was_never_moved(cli, tmp_path):
    (tmp_path / "talk.txt").write_text(OWN_GOAL.replace("; ", "\n"))
    run = partial(cli, "implied", "relevant", "talk.txt")
    assert "  ~r1, against p since [a] by r1 (1)\n" in run().stdout
    assert json.loads(run("--json").stdout) == {
        "logically_completed": False,
        "implied": [{"argument": "~r1", "target": "p since [a] by r1", "target_moves": [1]}],
        "completing_moves": ["O: argue(~r1) @1"],
    }
