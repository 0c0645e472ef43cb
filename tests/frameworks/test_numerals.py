"""Large numbered files take a quicker path, which must agree with the general reader."""

from random import Random

import pytest

from disputatio.errors import InputError
from disputatio.reasoning import Framework, parse_framework
from disputatio.reasoning.frameworks.formats.numerals import aspartix_framework


def generated(names):
    random = Random(1)
    return Framework(names, [tuple(random.choices(names, k=2)) for _ in range(15_000)])


SHUFFLED = generated([f"a{number}" for number in Random(2).sample(range(3_000), 2_000)])


def test_numbered_names_keep_their_order_and_their_attacks():
    assert aspartix_framework(SHUFFLED.to_text())
    read = parse_framework(SHUFFLED.to_text())
    assert (read.arguments, read.attacks) == (SHUFFLED.arguments, SHUFFLED.attacks)


@pytest.mark.parametrize("extra", [SHUFFLED.arguments[5], "a007", "b7", "a999999999"])
def test_an_irregular_name_is_still_itself(extra):
    read = parse_framework(f"arg({extra}).\n{SHUFFLED.to_text()}")
    assert read == Framework([extra, *SHUFFLED.arguments], SHUFFLED.attacks)
    assert len(read) == len(set(read.arguments))


@pytest.mark.parametrize("stranger", ["a3001", "a999999999", f"a0{SHUFFLED.arguments[0][1:]}"])
def test_an_undeclared_numeral_is_an_error(stranger):
    with pytest.raises(InputError, match=f"names {stranger},"):
        parse_framework(f"{SHUFFLED.to_text()}att({stranger},{stranger}).\n")


def test_iccma():
    framework = generated(list(map(str, range(1, 2_001))))
    text = framework.to_text("iccma")
    assert parse_framework(text) == parse_framework(text.replace(" ", "\u00a0")) == framework
    assert parse_framework("p af 1" + "\n" * 200_000) == Framework(["1"])
    for number in (0, 2001):
        with pytest.raises(InputError, match=f"no argument {number}:"):
            parse_framework(f"{text}1 {number}\n")
