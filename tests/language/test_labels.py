"""The conditions on a theory's arguments, their attackers and their grounded labels."""

import random

import pytest

from disputatio import Framework, GameError, InputError, Theory, load_game, parse_game
from disputatio.reasoning.theories import theory as theories
from tests.language.support import faults, listed, start

HEAD = """game(test, "Test"). players([a, b]). store(found, shared, set, public).
locution(argue(A:argument), "{A}").
"""
THEORY = Theory(
    premises=["p", "q", "s", "~s"],
    defeasible=[("r1", ["p"], "x"), ("r2", ["q"], "~x"), ("r3", ["s"], "x")],
    prefer=[("r1", "r2")],
    ordering="last_link",
)
FOR, AGAINST, DOUBTFUL = "x since [p] by r1", "~x since [q] by r2", "x since [s] by r3"
CASES = {
    "has_theory , X = p": ["p"],
    "theory_argument(X)": ["p", "q", "s", "~s", FOR, AGAINST, DOUBTFUL],
    "argument_for(x, X)": [FOR, DOUBTFUL],
    f"argument_for(X, ({AGAINST}))": ["~x"],
    f"attacks(X, ({FOR}))": [AGAINST],
    f"defeats(X, ({FOR}))": [],
    f"attacks(X, ({DOUBTFUL}))": ["~s", AGAINST],
    "argument_label(X, in)": ["p", "q", FOR],
    "argument_label(X, out)": [AGAINST],
    "argument_label(X, undecided)": ["s", "~s", DOUBTFUL],
    "conclusion_label(X, in)": ["p", "q", "x"],
    "conclusion_label(X, out)": ["~x"],
    "member(X, [p, x, z]), not(argument_label(X, _))": ["x", "z"],
    "member(X, [s, z]), not(conclusion_label(X, _))": ["z"],
}


@pytest.mark.parametrize("condition", CASES)
def test_checking_and_listing(condition):
    facts = f'locution(say(X:content), "{{X}}"). require(r, say(X), [{condition}], "S").'
    dialogue = start(facts, head=HEAD, theory=THEORY)
    everything = [*THEORY.arguments(), "x", "~x", "z"]
    assert {each for each in everything if dialogue.check(f"a: say({each})")} == set(CASES[condition])
    said = [move for move in listed(dialogue) if "say" in move]
    assert said == sorted(f"a: say({each})" for each in CASES[condition])


LABELS = "of_argument(A, L) :- argument_label(A, L). of_conclusion(P, L) :- conclusion_label(P, L)."


@pytest.mark.parametrize("ordering", ["none", "last_link", "weakest_link"])
@pytest.mark.parametrize("comparison", ["elitist", "democratic"])
def test_labels_are_those_of_the_listed_framework(ordering, comparison):
    game, rng = parse_game(HEAD + LABELS), random.Random(1)
    words = ["p", "q", "s", "~p", "~q", "~s"]
    for _ in range(12):
        rules = [
            (f"r{n}", rng.sample(words, rng.choice([0, 1, 1])), rng.choice([*words, "~r0"])) for n in range(6)
        ]
        prefer = [] if ordering == "none" else [("r0", "r1"), ("r1", "r2"), ("r3", "r4")]
        theory = Theory(
            premises=rng.sample(words, 2),
            defeasible=rules[:5],
            strict=rules[5:],
            prefer=prefer,
            ordering=ordering,
            comparison=comparison,
        )
        dialogue = game.start(theory=theory)
        for argument, label in theory.to_framework().grounded().items():
            assert [each[1] for each in dialogue.ask("of_argument", argument, "_")] == [label]
        assert dict(dialogue.ask("of_conclusion", "_", "_")) == dict(theory.grounded())


def test_a_framework_is_labelled_once_and_only_if_asked(monkeypatch):
    calls, solve = [], theories.grounded_codes
    monkeypatch.setattr(theories, "grounded_codes", lambda *given: calls.append(1) or solve(*given))
    framework = Framework("wxyz", ["wx", "xy", "zz"])
    theory = Theory.from_framework(framework)
    start("", head=HEAD, theory=theory)
    assert not calls
    for _ in range(2):
        dialogue = start(LABELS, head=HEAD, theory=theory)
        assert dict(dialogue.ask("of_argument", "_", "_")) == dict(framework.grounded())
    assert len(calls) == 1


def test_a_rule_may_list_a_hundred_thousand_arguments_that_are_in():
    names = [f"a{number}" for number in range(2_000)]
    rule = 'require(r, argue(A), [between(1, 50, _), argument_label(A, in)], "S").'
    dialogue = start(rule, head=HEAD, theory=Theory(premises=names))
    assert listed(dialogue) == [f"a: argue({name})" for name in sorted(names)]


def test_a_part_may_ask_for_labels(tmp_path):
    (tmp_path / "inner.pl").write_text(HEAD + 'require(r, argue(A), [argument_label(A, out)], "S").')
    (tmp_path / "host.pl").write_text('game(host, "Host"). part(talk, inner).')
    assert listed(load_game(tmp_path / "host.pl").start(theory=THEORY)) == [f"a: argue({AGAINST})"]


@pytest.mark.parametrize(
    "condition", ["theory_argument(A)", "argument_label(A, in)", "conclusion_label(A, in)"]
)
def test_without_a_theory_there_is_no_answer(condition):
    dialogue = start(f'forbid(r, argue(A), [{condition}], "S").', head=HEAD)
    for ask in (lambda: dialogue.check("a: argue(p)"), dialogue.legal_moves):
        with pytest.raises(GameError, match=r"Rule r cannot be run.*has no theory"):
            ask()
    with pytest.raises(InputError, match="Bring one"):
        start('entry(e, [has_theory], "Bring one.").', head=HEAD)


def test_a_helper_may_keep_its_name():
    dialogue = start('attacks(p, q). require(r, argue(A), [attacks(A, _)], "S").', head=HEAD, theory=THEORY)
    assert listed(dialogue) == ["a: argue(p)"]


def test_faults():
    assert "unbound" in str(faults(HEAD + 'forbid(r, argue(A), [attacks(A, B)], "S").')[0])
    assert "undecided" in str(faults(HEAD + 'forbid(r, argue(A), [argument_label(A, undec)], "S").')[0])
