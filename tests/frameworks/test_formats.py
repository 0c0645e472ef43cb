import contextlib
import random
import unicodedata
from itertools import pairwise

import pytest
from hypothesis import given, settings, strategies as st

from disputatio.errors import InputError, LimitError
from disputatio.reasoning import Framework, load, load_framework, parse, parse_framework
from tests.frameworks.oracle import random_framework

CHAIN = Framework("123", ["12", "23"])
SPELLINGS = [
    "arg(1).\narg(2).\narg(3).\natt(1,2).\natt(2,3).\n",
    "arg(1). arg(2). arg(3). att(1, 2). att( 2 ,\n 3 ) .",
    "att(1,2).\natt(2,3).\narg(3).\narg(2).\narg(1).\narg(1).\natt(1,2).",
    "% att(3,1).\narg(1). % att(2,1).\n%* att(3,1).\natt(3,3). *%\narg(2).arg(3).att(1,2).att(2,3).%",
    '\ufeffARG(1).\r\nArg("2").\r\n\r\n\targ(3)\r\natt(1,2).\r\natt(2,3)\r\n',
    "# a chain\narg(1).\narg(2).\narg(3).\natt(1,2).\natt(2,3).\n",
    "p af 3\n1 2\n2 3",
    "# 3 1\n#\np af 3\n# 1\n# 2\n\n1 2\n  2\t3  # 3 1\n1 2\n\n",
    "P  AF 3\r1 2\r2 3\r",
    "1\n2\n3\n#\n1 2\n2 3\n",
    "1\n2\n\n3\n#\n\n1 2\n\n2 3",
    "1 First one\n2 3\n3 Third # 1\n # \n1 2 rebuts 3\n2\t3 1\n",
    "# a chain\n1\n2\n3\n#\n# 3 1\n1 2\n2 3\n",
]


@pytest.mark.parametrize("text", SPELLINGS)
def test_files_as_people_write_them_are_told_by_their_content(text):
    assert parse_framework(text) == parse(text, "download.txt") == CHAIN


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("f.apx", "arg(a).\natt(a,b).\n", 2, r"Declare it with `arg\(b\)"),
        ("f.apx", "arg(a).\n\natt(a).\n", 3, r"found `att\(a\)"),
        ("f.apx", "arg(a).\narg(b).\natt(a,b) :- arg(a).\n", 3, "Expected a fact"),
        ("f.apx", "arg(a).\n?arg(b).\n", 2, "incomplete argumentation framework"),
        ("f.apx", "arg(a).\narg(1..3).\n", 2, "Expected a fact"),
        ("f.apx", "arg(a).\n%* arg(b).\narg(c).\n", 2, "no closing"),
        ("f.apx", 'arg(a).\n#include "more.apx".\n', 2, "Expected a fact"),
        ("f.apx", " \n", None, "empty"),
        ("f.af", "1 2\n", 1, "Expected `p af N`"),
        ("f.af", "p af 2\n1 2\n2 3\n", 3, "no argument 3"),
        ("f.af", "p af 2\n# 0\n0 1\n", 3, "no argument 0"),
        ("f.af", "p af 2\n1\n2\n", 2, "two numbers"),
        ("f.af", "p af 2\n1 2 1\n", 2, "two numbers"),
        ("f.tgf", "a\nb\na b\n", 3, "no line with `#`"),
        ("f.tgf", "a\n#\n\na b\n", 4, "names b"),
        ("f.tgf", "a\n#\na\n", 3, "two names"),
        ("f.tgf", "a\nb\na b\n#\n", 3, "Put the `#` before the attacks"),
        ("f.tgf", "a b\nb c\n#\n", 1, "Put the `#` before the attacks"),
        ("f.tgf", "a\nb\na b\n#\nb a\n", 3, "declares a a second time"),
        ("f.tgf", "he is guilty\nhe has an alibi\n#\n", 2, "declares he a second time"),
        ("f.tgf", "=> a\n#\n", 1, "has an arrow"),
        ("f.tgf", "a -> b\n#\n", 1, "has an arrow"),
    ],
)
def test_a_mistake_gets_its_file_line_and_cause(name, text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        parse(text, name)
    assert (caught.value.source, caught.value.line) == (name, line)


def test_a_size_past_the_limit_is_refused():
    with pytest.raises(LimitError):
        parse_framework("p af 999999999999")


@pytest.mark.parametrize("suffix", ["apx", "tgf", "af"])
def test_saved_frameworks_load(tmp_path, suffix):
    for seed in range(20):
        named = random_framework(seed)
        number = {name: str(index) for index, name in enumerate(named, 1)}
        numbered = Framework(number.values(), [(number[a], number[b]) for a, b in named.attacks])
        named.save(tmp_path / f"f.{suffix}")
        assert load(tmp_path / f"f.{suffix}") == (numbered if suffix == "af" else named)


def test_numbered_arguments_keep_their_numbers_in_iccma_format():
    assert Framework("21", ["21"]).to_text("iccma") == "p af 2\n2 1\n"


def test_a_long_file_in_any_order():
    names = [f"a{index}" for index in range(12_000)]
    framework = Framework(names, pairwise(names))
    lines = str(framework).splitlines(keepends=True)
    assert parse_framework("".join(lines)) == parse_framework("".join(reversed(lines))) == framework
    assert parse_framework(framework.to_text("tgf")) == framework
    assert len(parse_framework(framework.to_text("iccma")).attacks) == len(framework.attacks)


@given(st.lists(st.text(st.sampled_from('ab1N_ "\\%*#().,\né'))))
def test_aspartix_holds_any_name(names):
    framework = Framework(names, pairwise(names))
    assert parse_framework(str(framework)) == framework


@pytest.mark.parametrize("name", ["two words", "", "#", "%a", "a\n#\n", "=>", "-> a", "1 or 2", "p -> q"])
def test_tgf_numbers_the_arguments_if_a_name_is_not_one_word(name):
    assert parse(Framework([name]).to_text("tgf")) == Framework("1")
    assert parse(Framework([name, "1"]).to_text("tgf")) == Framework("12")
    assert parse(Framework([name, "1"], [("1", name)]).to_text("tgf")) == Framework("12", ["21"])


def test_tgf_without_attacks_may_have_labels_and_repeats():
    assert parse("1 1\n2 p => q\n2 p => q\n#\n") == Framework("12")


def test_accents_are_the_same_however_composed(tmp_path):
    decomposed = unicodedata.normalize("NFD", "café")
    (tmp_path / "f.apx").write_text(f"arg(café). att({decomposed}, café).", "utf-8")
    assert load_framework(tmp_path / "f.apx").attackers(decomposed) == ("café",)


@settings(max_examples=40)
@given(st.integers())
def test_damaged_files_give_a_framework_or_our_error(seed):
    rng = random.Random(seed)
    for text in SPELLINGS:
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text))
            damage = rng.choice(["", *'\n #%*"\\(),.?0٣\0\x1c\x85é', "%*", "99999999999"])
            text = text[:at] + damage + text[at + rng.randint(0, 1) :]
        for name in (None, "f.apx", "f.af", "f.tgf"):
            with contextlib.suppress(InputError):
                framework = parse_framework(text, name)
                assert {end for attack in framework.attacks for end in attack} <= set(framework)
