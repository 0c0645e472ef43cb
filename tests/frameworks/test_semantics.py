import random

import pytest

from disputatio.errors import InputError
from disputatio.reasoning import SEMANTICS, Framework
from tests.frameworks.oracle import all_extensions, grounded_labels, random_framework


def assert_agrees_with_brute_force(framework, semantics):
    expected = all_extensions(framework)[semantics]
    listed = list(framework.extensions(semantics))
    assert set(listed) == expected
    assert len(listed) == framework.count(semantics) == len(expected)
    assert framework.extension(semantics) in (expected or {None})
    for name in framework:
        having = {each for each in expected if name in each}
        credulous, sceptical = framework.credulous(name, semantics), framework.sceptical(name, semantics)
        assert bool(credulous) == bool(having)
        assert credulous.witness in (having or {None})
        assert bool(sceptical) == (having == expected)
        assert sceptical.witness in (expected - having or {None})


@pytest.mark.parametrize("semantics", SEMANTICS)
def test_every_task_agrees_with_brute_force(semantics, capfd):
    # The last two have no shortcuts to go wrong, and far more extensions to list.
    for seed in range(8 if semantics in ("admissible", "conflict-free") else 60):
        assert_agrees_with_brute_force(random_framework(seed), semantics)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("semantics", ["preferred", "semi-stable", "stage", "ideal"])
def test_larger_frameworks_with_no_stable_extension(semantics):
    frameworks = (random_framework(seed, largest=11) for seed in range(1000, 1120))
    hard = [each for each in frameworks if len(each) > 6 and each.extension("stable") is None]
    assert len(hard) > 8
    for framework in hard:
        assert_agrees_with_brute_force(framework, semantics)


@pytest.mark.parametrize("semantics", SEMANTICS)
@pytest.mark.parametrize(
    "attacks",
    [
        "",
        "aa",
        "ab bc ca",
        "ab ba ac bc cd",  # floating acceptance
        "ab ba bb",  # ideal is larger than grounded
        "ab ba bc cd de ec",  # a preferred extension that is not semi-stable
        "aa ab",  # a stage extension that is not admissible
        "ab ba cc",  # two extensions with one range
    ],
)
def test_the_textbook_cases(attacks, semantics):
    pairs = [tuple(pair) for pair in attacks.split()]
    assert_agrees_with_brute_force(Framework(sorted(set(attacks) - {" "}), pairs), semantics)


def test_an_argument_that_attacks_only_itself_is_undecided():
    assert dict(Framework(["a"], [("a", "a")]).grounded()) == {"a": "undecided"}


@pytest.mark.parametrize("size", [1, 30, 100, 101, 500, 3000])
@pytest.mark.parametrize("density", [0, 1, 2.5])
def test_grounded_agrees_with_the_fixpoint_however_it_is_ground(size, density):
    rng = random.Random(size)
    names = list(map(str, range(size)))
    attacks = [(rng.choice(names), rng.choice(names)) for _ in range(int(size * density))]
    framework = Framework(names, attacks)
    assert dict(framework.grounded()) == grounded_labels(framework)


def test_grounded_heeds_the_last_of_many_attackers():
    beaten = [f"b{index}" for index in range(150)]
    attacks = [("top", name) for name in beaten]
    for degree in range(150):
        attacks += [(name, f"{kind}{degree}") for name in beaten[:degree] for kind in ("safe", "lost")]
        attacks.append(("last", f"lost{degree}"))
    targets = [f"{kind}{degree}" for degree in range(150) for kind in ("safe", "lost")]
    framework = Framework(["top", *beaten, *targets, "last"], attacks)
    assert framework.grounded().accepted == {"top", "last", *targets[::2]}
    assert not framework.grounded().undecided


def test_no_extension_is_not_the_empty_extension():
    cycle = Framework("abc", ["ab", "bc", "ca"])
    assert cycle.extension("stable") is None
    assert cycle.extension("preferred") == frozenset()


def test_semantics_go_by_their_usual_spellings():
    framework = Framework("ab", ["ab", "ba"])
    assert {framework.count(name) for name in ("semi_stable", "Semistable", "SST", "pr")} == {2}
    with pytest.raises(InputError, match="Did you mean preferred"):
        framework.extensions("prefered")
