"""Explained credulous and sceptical answers, against the oracle and the referee."""

import random
from functools import cache

import pytest

import disputatio
from disputatio.errors import InputError
from disputatio.reasoning import SEMANTICS, Framework, Theory, load
from tests.theories import oracle
from tests.theories.test_against_oracle import SCALE
from tests.theories.test_explanations import read


@cache
def preferred_game():
    return disputatio.load_game("preferred")


def justified(subject, name, semantics):
    yield subject.explain_credulous(name, semantics), True
    yield subject.explain_sceptical(name, semantics), False


def replay(why, subject, replayed):
    if why.transcript() not in replayed:
        replayed.add(why.transcript())
        dialogue = preferred_game().start(theory=subject)
        for move in why.transcript().splitlines():
            dialogue.play(move)
        assert dialogue.winner == why.winner
        assert dialogue.ended or why.winner == "P"


def check(why, some, extensions, defeaters, argument, conclusion):
    """`argument` reads a text as the oracle's, and `conclusion` names what that argues for."""
    having = [why.name in map(conclusion, each) for each in extensions]
    assert bool(why) == (any(having) if some else all(having))
    assert ("is no stable extension" in why.reason) == (not extensions)
    defence = set(map(argument, why.defence))
    opening = argument(why.moves[0][0])
    if not defence <= set(defeaters):
        return
    assert not defence & oracle.defeated(defeaters, defence)
    assert defence <= oracle.defended(defeaters, defence)
    assert (opening in defence) == (why.winner == "P")
    if why.winner == "O":
        assert all(why.name not in map(conclusion, each) for each in oracle.extensions(defeaters, "complete"))
    if "} defeats" in str(why):
        assert opening in defeaters.get(argument(why.strategy.name), [opening])
    else:
        assert conclusion(opening) == why.name
    if "In that extension" in str(why):
        labels = {argument(name): step.label for name, step in why.strategy.steps.items()}
        assert any(
            all(
                label == ("in" if each in members else "out" if defeaters[each] & members else "undecided")
                for each, label in labels.items()
                if each in defeaters
            )
            for members in extensions
            if set(map(conclusion, members)) == why.extension
        )


def test_frameworks():
    for seed in range(8 * SCALE):
        chance, names, replayed = random.Random(seed), "abcdef", set()
        attacks = [(a, b) for a in names for b in names if chance.random() < (0.08 if a == b else 0.3)]
        framework = Framework(names, attacks)
        defeaters = {name: {a for a, b in attacks if b == name} for name in names}
        for semantics in SEMANTICS:
            extensions = oracle.extensions(defeaters, semantics)
            for why, some in justified(framework, "a", semantics):
                print(framework, why, why.transcript(), sep="\n")
                check(why, some, extensions, defeaters, str, str)
                replay(why, framework, replayed)


@pytest.mark.parametrize(("ordering", "comparison"), oracle.ORDERINGS)
def test_theories(ordering, comparison):
    for plain, defeaters in oracle.random_cases(range(5 * SCALE), ordering, comparison):
        theory, replayed = plain.theory(), set()
        names = theory.grounded().named("undecided")[-2:] or theory.conclusions[-1:]
        for semantics in ("complete", "preferred", "stable", "ideal"):
            try:
                extensions = oracle.extensions(defeaters, semantics)
            except oracle.TooManyError:
                break
            for why, some in (each for name in names for each in justified(theory, name, semantics)):
                print(theory, why, why.transcript(), sep="\n")
                check(why, some, extensions, defeaters, lambda t, p=plain: read(p, t), lambda a: a.conclusion)
                replay(why, theory, replayed)


@pytest.mark.parametrize("semantics", SEMANTICS)
def test_aba_is_explained_under_every_semantics(semantics):
    theory = load("examples/picnic.aba")
    for why, some in justified(theory, "7", semantics):
        assert bool(why) == bool((theory.credulous if some else theory.sceptical)("7", semantics))
        replay(why, theory, set())


def test_a_conclusion_without_an_argument():
    why = Theory(defeasible=[("r", ["a"], "b")]).explain_credulous("b", "preferred")
    assert (bool(why), why.reason, why.transcript()) == (False, "the theory has no argument for it", "")
    with pytest.raises(InputError, match="nothing to draw"):
        why.svg()
