"""The grounded player against plain oracles, and Prakken's (2005) soundness and fairness propositions."""

import random
from collections import Counter

import pytest

import disputatio
from disputatio import Formula, Framework, InputError, Theory
from disputatio.agents import GroundedPlayer, run_dialogue
from tests.theories import oracle

PRAKKEN = ["liberal", "relevant", "weakly_relevant"]
ORDERINGS = ["none", "last_link", "weakest_link", "top_rule"]


def start(game, theory):
    return disputatio.load_game(game).start(theory=theory)


def any_attack(turn):
    """Plays on at random for as long as it is losing, and never surrenders."""
    moves = [move for move in turn.legal_moves if move.name in ("argue", "why")]
    return turn.random.choice(moves) if moves and turn.view.winner != turn.player else None


@pytest.mark.parametrize("ordering", ORDERINGS)
def test_the_best_defeater_has_the_best_label(ordering):
    seen = Counter()
    for plain, defeaters in oracle.random_cases(range(20), ordering, "elitist"):
        theory = plain.theory()
        labels = {Formula(each.text): label for each, label in oracle.labels(defeaters).items()}
        for argument, others in defeaters.items():
            found = theory.best_defeater(argument.text)
            wanted = min(
                (labels[Formula(each.text)] for each in others),
                key=["in", "undecided", "out"].index,
                default=None,
            )
            assert (found and found[1]) == wanted
            assert found is None or theory.defeats(found[0], argument.text)
            seen[wanted] += 1
    assert min(seen[label] for label in ("in", "undecided", "out", None)) > 2


@pytest.mark.parametrize("ordering", ORDERINGS)
def test_it_wins_the_grounded_game_exactly_when_its_claim_is_justified(ordering):
    seen = Counter()
    for plain, defeaters in oracle.random_cases(range(16), ordering, "elitist"):
        theory = plain.theory()
        for claim, label in oracle.conclusion_labels(defeaters).items():
            perfect = GroundedPlayer(claim)
            seats = [perfect, any_attack] if label == "in" else [perfect, perfect]
            for agents in (seats, [perfect, perfect])[: 1 + (label == "in")]:
                run = run_dialogue(start("grounded", theory), agents, max_moves=40)
                if run.reason != "limit":
                    assert (run.winner == "P") == (label == "in"), f"{theory}\n{run.dialogue}"
                    seen[label] += 1
                else:
                    assert label != "in"
    assert min(seen[label] for label in ("in", "undecided", "out")) >= 3


@pytest.mark.parametrize("game", ["grounded", *PRAKKEN])
def test_it_is_perfect_on_either_side_in_frameworks(game):
    seen = Counter()
    for seed in range(40):
        chance = random.Random(seed)
        names = list("abcdefg")
        attacks = [(a, b) for a in names for b in names if chance.random() < 0.16]
        accepted = oracle.grounded({b: {a for a, target in attacks if target == b} for b in names})
        claim = chance.choice(names)
        dialogue = start(game, Framework(names, attacks))
        dialogue.play(f"P: argue({claim})")

        def argues(turn):
            said = turn.view.moves
            moves = [move for move in turn.legal_moves if move.name == "argue"]
            stops = turn.view.winner == turn.player or (len(said) > 15 and turn.player == "P")
            return None if stops or not moves else turn.random.choice(moves)

        seats = ["grounded", argues] if claim in accepted else [argues, "grounded"]
        run = run_dialogue(dialogue, seats, seed=seed)
        assert run.reason != "limit"
        assert (run.winner == "P") == (claim in accepted)
        seen[run.winner] += dialogue.length > 2
    assert min(seen["P"], seen["O"]) >= 3


@pytest.mark.parametrize("game", PRAKKEN)
def test_with_a_justified_claim_it_has_an_answer_to_every_challenge(game):
    for plain, defeaters in oracle.random_cases(range(12), "last_link", "elitist"):
        labels = oracle.conclusion_labels(defeaters)
        for claim in [each for each in labels if labels[each] == "in"][-2:]:
            run = run_dialogue(start(game, plain.theory()), [GroundedPlayer(claim), any_attack], max_moves=15)
            assert run.winner == "P"


def test_it_does_not_defend_an_argument_by_one_that_needs_it():
    # b is attacked by c and by e. Both are in, but c only because e is.
    attacks = [("b", "a"), ("c", "b"), ("b", "c"), ("e", "b")]
    run = run_dialogue(start("grounded", Framework(list("abce"), attacks)), [GroundedPlayer("a"), "grounded"])
    assert [move.contents[0] for move in run.dialogue.moves] == ["a", "b", "e"]


def test_it_never_lists_a_theory_of_a_trillion_arguments():
    rules = [(f"{side}{at}", [f"p{at}"], f"p{at + 1}") for at in range(40) for side in "lr"]
    rules += [("doubt", ["p40"], "~claim"), ("why", ["p0"], "claim"), ("cure", ["p0"], "~doubt")]
    run = run_dialogue(
        start("relevant", Theory(premises=["p0"], defeasible=rules)), [GroundedPlayer("claim"), "grounded"]
    )
    assert (run.reason, run.winner) == ("ended", "P")
    assert run.dialogue.holds("O", "claim")


def test_a_lost_claim_is_retracted():
    theory = Theory(premises=["a", "b"], defeasible=[("r", ["a"], "p"), ("u", ["b"], "~r")])
    run = run_dialogue(start("relevant", theory), [GroundedPlayer("p"), "grounded"])
    assert str(run.dialogue.moves[-1]) == "P: retract(p) @2"


def test_with_its_own_theory_it_doubts_what_it_does_not_know():
    dialogue = disputatio.load_game("relevant").start()
    dialogue.play("P: argue(p since [q])")
    run_dialogue(dialogue, {"O": GroundedPlayer(theory=Theory(premises=["z"]))})
    assert str(dialogue.move(2)) == "O: why(q) @1"


@pytest.mark.parametrize(
    ("game", "theory", "words"),
    [
        ("dc", Theory(premises=["p"]), "not dc"),
        ("grounded", None, "needs a theory"),
        ("grounded", Theory(premises=["q"]), "no argument for p"),
    ],
)
def test_what_it_cannot_play_is_refused(game, theory, words):
    with pytest.raises(InputError, match=words):
        run_dialogue(start(game, theory), [GroundedPlayer("p"), "random"])


def layered_theory(chance, cyclic):
    """Each rule undercuts earlier ones or undermines their premises. Only rebuttals make circles."""
    premises, rules = [], []
    for number in range(chance.randint(4, 8)):
        targets = [f"~{each}" for name, [premise], _ in rules for each in (name, premise)]
        targets += [f"~{head}".replace("~~", "") for _, _, head in rules if cyclic]
        head = "t" if number == 0 or chance.random() < 0.15 else chance.choice(targets)
        premises.append(f"p{number}")
        rules.append((f"r{number}", [premises[-1]], head))
    undermined = [(head.replace("~", "no_"), head[1:]) for _, _, head in rules if head.startswith("~p")]
    rules = [(name, body, head.replace("~p", "no_p")) for name, body, head in rules]
    return Theory(premises=premises, defeasible=rules, contraries=undermined)


def random_dialogue(game, seed, cyclic):
    """A finite dialogue without surrenders, in which the claim has been challenged."""
    chance = random.Random(f"{game} {seed}")
    dialogue = start(game, layered_theory(chance, cyclic))
    dialogue.play_transcript("P: claim(t)\nO: why(t) @1")
    for _ in range(chance.randint(1, 10)):
        name = chance.choice(["argue", "argue", "argue", "why"])
        if moves := [move for move in dialogue.legal_moves() if move.name == name]:
            dialogue.play(chance.choice(moves))
    return dialogue


def is_of(theory, argument):
    return argument in theory.arguments(argument.conclusion)


def challenges_are_even(dialogue):
    """Whether no premise is under challenge in one argument while it stands in another."""
    arguments = dialogue.graph().arguments
    stands = {each.argument for each in arguments if each.defended}
    return not any(each.argument in stands for each in arguments if not each.defended)


@pytest.mark.parametrize("game", PRAKKEN)
def test_propositions_26_and_34_a_logically_completed_dialogue_is_won_by_what_is_justified(game):
    seen = Counter()
    for seed in range(80):
        dialogue = random_dialogue(game, seed, cyclic=False)
        moved = [move.contents[0] for move in dialogue.moves if move.name == "argue"]
        closure = dialogue.theory.restricted([each for one in moved for each in one.premises or [one]])
        number, completed = 0, True
        while completed and (number := number + 1) <= dialogue.length:
            move = dialogue.move(number)
            other = "O" if move.speaker == "P" else "P"
            for defeater in closure.defeaters(move.contents[0]) if move.name == "argue" else ():
                reply = disputatio.Move.parse(f"{other}: argue({defeater}) @{number}")
                if reply not in dialogue.moves and (completed := completed and bool(dialogue.check(reply))):
                    dialogue.play(reply)
        if completed and challenges_are_even(dialogue):
            justified = dialogue.graph().theory().grounded().get("t") == "in"
            assert (dialogue.winner == "P") == justified, f"{dialogue.theory}\n{dialogue}"
            seen[justified] += 1
    assert min(seen[True], seen[False]) >= 8


@pytest.mark.parametrize("game", PRAKKEN)
def test_propositions_29_30_35_and_36_a_completion_is_won_by_what_is_justified(game):
    seen = Counter()
    for seed in range(50):
        dialogue = random_dialogue(game, seed, cyclic=True)
        defended = dialogue.graph().theory()
        justified = defended.grounded().get("t") == "in"

        def adversary(turn, defended=defended):
            moves = [m for m in turn.legal_moves if m.name == "argue" and is_of(defended, m.contents[0])]
            stops = turn.view.winner == turn.player or (turn.view.length > 20 and turn.player == "P")
            return None if stops or not moves else turn.random.choice(moves)

        player = GroundedPlayer(theory=defended)

        def perfect(turn, player=player):
            move = player(turn)
            return move if move and move.name == "argue" else None

        run = run_dialogue(dialogue, [perfect, adversary] if justified else [adversary, perfect], seed=seed)
        assert run.reason != "limit"
        if dialogue.graph().theory() == defended:
            assert (run.winner == "P") == justified, f"{dialogue.theory}\n{dialogue}"
            seen[justified] += 1
    assert min(seen[True], seen[False]) >= 8


def test_proposition_26_needs_challenges_to_be_even():
    """Argument c is challenged in one move and stands in another, so it is still in the closure."""
    dialogue = start("liberal", Framework(list("abc"), [("b", "a"), ("c", "b")]))
    dialogue.play_transcript("""
        P: claim(a)
        O: why(a) @1
        P: argue(a) @2
        O: why(a) @3
        P: argue(a) @4
        O: argue(b) @3
        O: argue(b) @5
        P: argue(c) @6
        P: argue(c) @7
        O: why(c) @8
    """)
    assert not challenges_are_even(dialogue)
    assert dialogue.graph().theory().grounded()["a"] == "in"
    assert dialogue.winner == "O"
