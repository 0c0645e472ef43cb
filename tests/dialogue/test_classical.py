import random
from itertools import combinations

import janus_swi
import pytest

from disputatio import GameError, load_game, parse_game
from disputatio.analysis import review
from tests.dialogue.oracles import consistent, text
from tests.language.support import lowered

GAME = parse_game("""
game(logic, "Logic"). players([a, b]). locution(skip, "Pass.").
helper(proves/2, "Entailment.").
proves(Premises, P) :- follows(Premises, P).
""")


def formula(chance, depth):
    if depth == 0 or chance.random() < 0.2:
        return chance.choice("pqrst")
    connective = chance.choice(["~", "&", "|", "|", "->", "->"])
    return (connective, *(formula(chance, depth - 1) for _ in range(1 + (connective != "~"))))


def test_entailment_agrees_with_truth_tables():
    chance, dialogue, answers = random.Random(0), GAME.start(), set()
    for _ in range(1500):
        premises, claim = [formula(chance, 3) for _ in range(chance.randrange(6))], formula(chance, 3)
        follows = not consistent([*premises, ("~", claim)])
        assert bool(dialogue.ask("proves", f"[{', '.join(map(text, premises))}]", text(claim))) == follows
        answers.add(follows)
    assert answers == {True, False}


def test_unrelated_choices_do_not_multiply():
    premises = [f"a{n} | b{n}" for n in range(100)] + ["p | q", "p | ~q", "~p | q", "~p | ~q"]
    assert GAME.start().ask("proves", f"[{', '.join(premises)}]", "anything")


def pigeonholes(holes):
    pigeons = range(holes + 1)
    housed = [" | ".join(f"p{pigeon}_{hole}" for hole in range(holes)) for pigeon in pigeons]
    apart = [f"~p{a}_{hole} | ~p{b}_{hole}" for hole in range(holes) for a, b in combinations(pigeons, 2)]
    return " & ".join(f"({clause})" for clause in housed + apart)


def reviewed(formula):
    dialogue = load_game("dc").start()
    dialogue.play(f"white: statement({formula})")
    return [each.kind for each in review(dialogue)]


def test_review_refuses_a_formula_that_is_too_hard(call):
    assert reviewed(pigeonholes(5)) == ["self_contradiction"]
    with lowered(LOGIC_INFERENCES=1_000_000):
        result = call("review", "dc", "-", stdin=f"white: statement({pigeonholes(10)})")
    assert (result.returncode, result.stdout) == (2, "")
    assert "limit of 1,000,000 inferences" in result.stderr


def test_in_a_rule_the_rule_is_blamed():
    with pytest.raises(GameError, match="limit of 5,000,000"):
        GAME.start().ask("proves", f"[{pigeonholes(10)}]", "anything")


@pytest.mark.parametrize(("store", "is_consistent"), [("Rules", True), ("[p(1), ~(p(100001))|Rules]", False)])
@pytest.mark.parametrize("number", ["N = I", "N is 100001 - I"])
def test_a_large_ordinary_store_is_within_the_limit(store, is_consistent, number):
    assert reviewed("p") == []
    rules = f"findall((p(N) -> p(M)), (between(1, 100000, I), {number}, M is N + 1), Rules)"
    goal = f"{rules}, disputatio_classical:consistent({store})"
    assert janus_swi.query_once("term_string(_G, Goal), _G", {"Goal": goal})["truth"] == is_consistent
