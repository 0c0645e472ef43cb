import random

from disputatio import parse_game
from tests.dialogue.oracles import consistent, text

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
