"""Agreement with python-argumentation, where it is installed, on theories that it handles rightly.

It takes two rules with the same body and head for one, leaves out every circular argument, and does not
close preferences, which are given to it closed.
"""

import pytest

from tests.theories import oracle

pytest.importorskip("py_arg")

from py_arg.algorithms.semantics.get_grounded_extension import get_grounded_extension
from py_arg.algorithms.semantics.get_preferred_extensions import get_preferred_extensions
from py_arg.aspic_classes.argumentation_system import ArgumentationSystem
from py_arg.aspic_classes.argumentation_theory import ArgumentationTheory
from py_arg.aspic_classes.defeasible_rule import DefeasibleRule
from py_arg.aspic_classes.literal import Literal
from py_arg.aspic_classes.orderings.argument_orderings import last_link_ordering, weakest_link_ordering
from py_arg.aspic_classes.orderings.preference_preorder import PreferencePreorder
from py_arg.aspic_classes.strict_rule import StrictRule

ORDERINGS = {
    ("last_link", "elitist"): last_link_ordering.LastLinkElitistOrdering,
    ("last_link", "democratic"): last_link_ordering.LastLinkDemocraticOrdering,
    ("weakest_link", "elitist"): weakest_link_ordering.WeakestLinkElitistOrdering,
    ("weakest_link", "democratic"): weakest_link_ordering.WeakestLinkDemocraticOrdering,
}


def peer_framework(plain):
    names = [*"abcde", *(f"r{number}" for number in range(9))]
    language = {sign + name: Literal(sign + name) for name in names for sign in ("", "~")}
    contraries = {y: {language[x] for x in language if plain.contrary(x, y)} for y in language}

    def rules(kind, triples):
        return {
            name: kind(name, set(map(language.get, body)), language[head]) for name, body, head in triples
        }

    def order(things):
        return PreferencePreorder(
            [(things[low], things[high]) for high, low in plain.stronger if low in things]
        )

    strict, defeasible = rules(StrictRule, plain.strict), rules(DefeasibleRule, plain.defeasible)
    premises = {name: language[name] for name in plain.premises}
    system = ArgumentationSystem(
        language, contraries, [*strict.values()], [*defeasible.values()], None, False
    )
    theory = ArgumentationTheory(system, [language[name] for name in plain.axioms], [*premises.values()])
    ordering = ORDERINGS[plain.ordering, plain.comparison](order(defeasible), order(premises))
    return theory.create_abstract_argumentation_framework("", ordering)


def is_comparable(plain):
    shapes = [(frozenset(body), head) for _, body, head in plain.strict + plain.defeasible]
    if plain.assumptions or len(set(shapes)) < len(shapes):
        return False
    try:
        return not any(each.circular for each in plain.arguments(most=12))
    except oracle.TooManyError:
        return False


@pytest.mark.parametrize(("ordering", "comparison"), ORDERINGS)
def test_the_same_conclusions(ordering, comparison):
    def conclusions(extension):
        return frozenset(str(argument.conclusion) for argument in extension)

    compared = 0
    for seed in range(400):
        if is_comparable(plain := oracle.random_plain(seed, ordering, comparison)):
            theory, framework = plain.theory(), peer_framework(plain)
            assert theory.grounded().accepted == conclusions(get_grounded_extension(framework)), str(theory)
            preferred = set(map(conclusions, get_preferred_extensions(framework)))
            assert set(theory.extensions("preferred")) == preferred, str(theory)
            compared += 1
    assert compared > 50
