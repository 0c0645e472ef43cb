import pytest

from disputatio.reasoning import SEMANTICS
from tests.frameworks.oracle import all_extensions, random_framework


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
def test_every_task_agrees_with_brute_force(semantics):
    for seed in range(120):
        assert_agrees_with_brute_force(random_framework(seed), semantics)
