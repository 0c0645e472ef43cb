"""Worked cases of each part of ASPIC+."""

import pytest

from disputatio import load_game
from disputatio.dialogue import restore_dialogue
from disputatio.errors import InputError
from disputatio.reasoning import SEMANTICS, Framework
from disputatio.reasoning.frameworks.answers import UNDECIDED
from disputatio.reasoning.theories import Clash, Theory, parse_theory
from disputatio.reasoning.theories.circuit import Circuit
from disputatio.reasoning.theories.grounded import grounded_codes
from disputatio.solvers.clingo import NO_DEADLINE
from tests.theories import oracle


def accepted(text):
    return set(parse_theory(text).grounded().accepted)


def test_a_standoff_accepts_neither_side_nor_what_follows():
    theory = parse_theory(
        "axiom(a). axiom(b). defeasible(r1, [a], p). defeasible(r2, [b], ~p). defeasible(r3, [p], q)."
    )
    assert theory.grounded().accepted == {"a", "b"}
    assert theory.grounded().undecided == {"p", "~p", "q"}


@pytest.mark.parametrize("ordering", ["none", "last_link", "weakest_link"])
def test_an_axiom_beats_a_premise(ordering):
    assert accepted(f"axiom(~p). premise(p). ordering({ordering}).") == {"~p"}


def test_an_undercut_rule_gives_nothing():
    theory = parse_theory("axiom(a). premise(b). defeasible(r1, [a], p). defeasible(r2, [b], ~r1).")
    assert dict(theory.grounded()) == {"a": "in", "b": "in", "p": "out", "~r1": "in"}


TWINS = """axiom(a). defeasible(weak, [a], p). defeasible(strong, [a], p). defeasible(middle, [a], ~p).
    prefer(strong, middle). prefer(middle, weak). ordering(last_link)."""


def test_rules_that_differ_only_in_name_keep_their_ranks():
    theory = parse_theory(TWINS)
    assert theory.grounded().accepted == {"a", "p"}
    assert theory.defeats("p since [a] by strong", "~p since [a]")
    assert not theory.defeats("p since [a] by weak", "~p since [a]")


@pytest.mark.parametrize(
    "rules",
    [
        "defeasible(r, [p(X), p(b)], q). defeasible(r, [p(a), p(b)], q).",
        "defeasible(r, [p(a), p(b)], q). defeasible(r, [p(b), p(a), p(b)], q).",
        "defeasible(r, [p(X), p(Y)], q).",
        "defeasible(r, [p(a), p(b)], q). strict(r, [p(a), p(b)], q).",
    ],
)
def test_one_instance_of_rules_with_one_name_is_one_argument(rules):
    theory = parse_theory(f"premise(p(a)). premise(p(b)). premise(~r). {rules}")
    assert sum(len(each.premises) == 2 for each in theory.arguments("q")) == 1
    assert theory.explain("q").label == ("in" if "strict" in rules else "out")


def test_leaving_out_by_escapes_nothing():
    theory = parse_theory(TWINS)
    assert not theory.defeats("p since [a]", "~p since [a]")
    assert theory.defeats("~p since [a]", "p since [a]")
    theory = parse_theory("axiom(a). axiom(~r1). defeasible(r1, [a], p). defeasible(r2, [a], p).")
    assert list(theory.defeaters("p since [a]")) == ["~r1"]
    assert list(theory.defeaters("p since [a] by r2")) == []


@pytest.mark.parametrize("text", ["premise(p). contrary_of(p, p).", "defeasible(r, [], ~r)."])
def test_an_argument_that_attacks_only_itself_is_undecided(text):
    assert list(parse_theory(text).grounded().values()) == ["undecided"]


@pytest.mark.parametrize(
    ("ordering", "rest", "label"),
    [
        ("none", "axiom(q).", "undecided"),
        ("last_link", "axiom(q).", "in"),
        ("last_link", "premise(q). prefer(q, p).", "in"),
        ("weakest_link", "axiom(q).", "undecided"),
        ("weakest_link", "premise(q).", "undecided"),
        ("weakest_link", "premise(q). prefer(q, p).", "undecided"),
        ("weakest_link", "premise(q). prefer(p, q).", "in"),
    ],
)
def test_a_premise_against_a_defeasible_step(ordering, rest, label):
    labels = parse_theory(f"premise(p). defeasible(r, [q], ~p). ordering({ordering}). {rest}").grounded()
    assert (labels["p"], labels["~p"]) == (label, "out" if label == "in" else label)


def test_the_weakest_links_longer_name_opens_in_a_file_and_in_a_saved_dialogue():
    text = "premise(p). premise(q). defeasible(r, [q], ~p). prefer(q, p). ordering(weakest_link)."
    theory = parse_theory(text)
    assert parse_theory(text.replace("weakest", "joint_weakest")) == theory
    dialogue = load_game("grounded").start(theory=theory)
    dialogue.play_transcript("P: argue(p)\nO: argue(~p since [q]) @1")
    saved = dialogue.record()
    older = saved | {"theory": saved["theory"].replace("weakest", "joint_weakest")}
    assert restore_dialogue(older).record() == saved


@pytest.mark.parametrize(("ordering", "winner"), [("last_link", "denied"), ("weakest_link", "~denied")])
def test_the_links_disagree_about_the_snoring_professor(ordering, winner):
    theory = Theory(
        axioms=["snores", "professor"],
        defeasible=[
            ("r1", ["snores"], "misbehaves"),
            ("r2", ["misbehaves"], "denied"),
            ("r3", ["professor"], "~denied"),
        ],
        prefer=[("r2", "r3"), ("r3", "r1")],
        ordering=ordering,
    )
    assert theory.grounded().accepted == {"snores", "professor", "misbehaves", winner}


@pytest.mark.parametrize(("comparison", "label"), [("elitist", "undecided"), ("democratic", "out")])
def test_one_strong_link_is_enough_only_for_the_democratic(comparison, label):
    theory = parse_theory(f"""defeasible(high, [], a). defeasible(low, [], b). defeasible(middle, [], c).
        strict(s, [a, b], ~c). prefer(high, middle). prefer(middle, low). defeasible(lone, [], ~c).
        ordering(last_link). comparison({comparison}).""")
    assert theory.grounded()["c"] == label


def test_one_way_contraries_and_undercuts_ignore_preferences():
    ranks = "defeasible(strong, [], p). prefer(strong, weak). ordering(last_link)."
    assert accepted(f"{ranks} defeasible(weak, [], q). contrary_of(q, p).") == {"q"}
    assert accepted(f"{ranks} defeasible(weak, [], ~strong).") == {"~strong"}
    assert accepted(f"{ranks} defeasible(weak, [], q). contrary_of(q, p). contrary_of(p, q).") == {"p"}


def test_preferences_are_transitive_through_rules_that_never_apply():
    rules = "axiom(b(x)). defeasible(r1(X), [b(X)], p(X)). defeasible(r2(X), [c(X)], q(X))."
    rules += "defeasible(r3(X), [b(X)], ~p(X)). ordering(last_link)."
    assert "p(x)" in accepted(f"{rules} prefer(r1(X), r2(X)). prefer(r2(X), r3(X)).")
    assert "p(x)" in accepted(f"{rules} prefer(r1(_), r2(_)). prefer(r2(_), r3(_)).")
    assert "~p(x)" in accepted(f"{rules} prefer(r3(x), r2(y)). prefer(r2(_), r1(x)).")


MARRIED = """premise(ring). premise(parties).
    defeasible(d1, [ring], married). defeasible(d2, [parties], single).
    strict(s1, [married], spouse). strict(s2, [single], ~spouse)."""


def test_a_clash_is_accepted_and_named():
    theory = parse_theory(MARRIED)
    assert {"spouse", "~spouse"} <= theory.grounded().accepted
    assert theory.clashes() == [Clash("spouse", "~spouse", ("s1", "s2"))]
    assert "s1, s2" in theory.warnings[0]


def test_transposition_removes_the_clash():
    theory = parse_theory(f"{MARRIED} closure(transposition).")
    assert theory.grounded().accepted == {"ring", "parties"}
    assert [theory.clashes(each) for each in theory.extensions("preferred")] == [[], []]


def test_transposition_uses_declared_contradictories_but_not_contraries():
    theory = "axiom(a). axiom(dry). premise(b). strict(s, [a, b], wet). closure(transposition)."
    assert accepted(f"{theory} contrary_of(dry, wet). contrary_of(wet, dry).") == {"a", "dry", "~b"}
    assert "~b" not in accepted(f"{theory} contrary_of(dry, wet).")


def test_variables_join_and_one_instance_is_undercut():
    theory = Theory(
        axioms=["edge(a, b)", "edge(b, c)", "edge(c, a)", "~step(b, c)"],
        strict=[("chain", ["path(X, Y)", "path(Y, Z)"], "path(X, Z)")],
        defeasible=[("step(X, Y)", ["edge(X, Y)"], "path(X, Y)")],
        variables=["X", "Y", "Z"],
    )
    paths = {name for name in theory.grounded().accepted if name.startswith("path")}
    assert paths == {"path(a, b)", "path(c, a)", "path(c, b)"}
    assert len(theory.grounded().rejected) == 6


def test_a_variable_may_stand_for_a_formula():
    assert "c" in accepted("axiom(a). axiom(a -> b). axiom(b -> c). strict(mp, [P, P -> Q], Q).")


def test_contraries_with_variables():
    theory = "premise(red(x)). premise(red(y)). axiom(blue(x, 1)). contrary_of(blue(T, _), red(T))."
    assert accepted(theory) == {"blue(x, 1)", "red(y)"}


def test_a_circle_supports_nothing():
    rules = "defeasible(r1, [p], q). defeasible(r2, [q], p). premise(z). contrary_of(q, z)."
    assert accepted(rules) == {"z"}
    theory = parse_theory(f"{rules} premise(p). axiom(~p).")
    assert theory.grounded().accepted == {"~p", "z"}
    assert list(theory.arguments("q")) == ["q since [p] by r1"]
    assert theory.explain("z").label == "in"


def test_a_conclusion_can_be_sceptically_accepted_by_different_arguments():
    theory = parse_theory("premise(p). premise(~p). strict(s1, [p], q). strict(s2, [~p], q).")
    assert theory.sceptical("q", "preferred")
    assert not theory.sceptical("q", "ideal")


def test_a_sceptical_answer_misses_no_extension_where_clingo_could_merge_atoms():
    theory = parse_theory(
        """assumption(~b). assumption(d). premise(a). premise(~d).
        defeasible(r0, [], d). defeasible(r1, [], ~d). defeasible(r2, [~b], ~d).
        defeasible(r3, [~d], ~c). defeasible(r4, [~d], ~e).
        prefer(r0, r2). prefer(r2, r4). prefer(r2, r1). prefer(r4, r3). ordering(last_link)."""
    )
    answer = theory.sceptical("~e", "preferred")
    assert (bool(answer), answer.witness) == (False, {"a", "d", "~b"})


def test_grounded_labels_stay_undecided_where_clingo_could_merge_atoms():
    ways = [
        [2, 2],
        [2, 6],
        [2, 7, 3],
        [3, 0],
        [4, 5],
        [5, 0, 2],
        [6, 0, 2],
        [7, 4],
        [8, 4],
        [9, 2],
        [10, 0, 3],
    ]
    hits = [[2, 7], [6, 4], [7, 8], [4, 2], [5, 9]]
    circuit = Circuit(10, [[node, point, 0, 0, *children] for node, point, *children in ways], hits)
    codes = grounded_codes(circuit, NO_DEADLINE)
    assert [node for node in range(1, 11) if codes[node] == UNDECIDED] == [2, 4, 5, 6, 7, 8, 9]


@pytest.mark.parametrize("semantics", SEMANTICS)
def test_the_empty_theory_has_the_empty_extension(semantics):
    assert list(Theory().extensions(semantics)) == [frozenset()]


def test_no_stable_extension_is_none():
    assert parse_theory("defeasible(r, [], ~r).").extension("stable") is None


def test_a_formula_without_an_argument_is_not_accepted_and_a_slip_is_refused():
    theory = parse_theory("premise(safe). defeasible(r, [fast], fun).")
    assert not theory.credulous("fun", "preferred")
    assert not theory.sceptical("~safe", "stable")
    with pytest.raises(InputError, match="Did you mean safe"):
        theory.credulous("saef", "preferred")
    with pytest.raises(InputError, match="no argument for fun"):
        theory.explain("fun")


@pytest.mark.parametrize("semantics", SEMANTICS)
def test_a_framework_keeps_its_extensions_as_a_theory(semantics):
    attacks = ["ab", "ba", "bc", "cd", "de", "ec", "ff", "fa"]
    framework = Framework("abcdefg", map(tuple, attacks))
    assert set(Theory.from_framework(framework).extensions(semantics)) == set(framework.extensions(semantics))


def test_a_frameworks_names_stay_names():
    theory = Theory.from_framework(Framework(["a", "~a", "It rains", "7"], [("7", "It rains")]))
    assert theory.grounded().accepted == {"a", '"~a"', "7"}
    assert theory.explain("It rains").label == "out"


@pytest.mark.parametrize("seed", [128, 266])
def test_extensions_that_differ_only_in_their_arguments_count_once(seed):
    plain = oracle.random_plain(seed, "weakest_link")
    found = list(plain.theory().extensions("complete"))
    assert len(found) == len(set(found)) == plain.theory().count("complete")
