import pickle
from concurrent.futures import ThreadPoolExecutor

import networkx
import pytest

from disputatio.errors import InputError
from disputatio.reasoning import Framework, parse_framework
from tests.frameworks.oracle import grounded_labels, random_framework


def test_a_framework_is_a_value():
    framework = Framework(["b", "a", "b"], [("a", "b"), ("a", "b")])
    assert framework.arguments == ("b", "a")
    assert framework.attacks == (("a", "b"),)
    assert framework.attackers("b") == ("a",)
    assert {framework, Framework(["a", "b"], [("a", "b")]), parse_framework(str(framework))} == {framework}
    assert pickle.loads(pickle.dumps(framework)) == framework
    assert framework != Framework(["a", "b"], [("b", "a")])


def test_a_labelling_is_a_mapping_and_three_sets():
    labelling = Framework("abc", ["ab", "cc"]).grounded()
    assert labelling == {"a": "in", "b": "out", "c": "undecided"}
    assert (labelling.accepted, labelling.rejected, labelling.undecided) == ({"a"}, {"b"}, {"c"})
    assert repr(labelling) == "<Labelling in: {a} out: {b} undecided: {c}>"


@pytest.mark.parametrize(
    ("arguments", "attacks", "cause"),
    [
        (["a"], [("a", "b")], "'b', which is not among the arguments"),
        (["a"], [("a",)], "a pair of names"),
        (["a"], [None], "a pair of names"),
        ([1], [], "is a string"),
    ],
)
def test_bad_parts_are_refused(arguments, attacks, cause):
    with pytest.raises(InputError, match=cause):
        Framework(arguments, attacks)


def test_an_unknown_argument_is_an_error_and_not_a_no():
    with pytest.raises(InputError, match="Did you mean alibi"):
        Framework(["alibi"]).credulous("Alibi", "preferred")


def test_networkx_both_ways():
    framework = random_framework(5)
    assert set(framework.to_networkx().edges) == set(framework.attacks)
    assert Framework.from_networkx(framework.to_networkx()) == framework
    assert Framework.from_networkx(networkx.path_graph(2)) == Framework("01", ["01", "10"])
    with pytest.raises(InputError, match="same name"):
        Framework.from_networkx(networkx.DiGraph([(1, "1")]))


def test_threads_solve_side_by_side():
    frameworks = [random_framework(seed, largest=150) for seed in range(40)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(Framework.grounded, frameworks)) == list(map(grounded_labels, frameworks))
