from xml.etree import ElementTree

import pytest

from disputatio import limits
from disputatio.errors import LimitError
from disputatio.pictures.graph import Edge, Node, draw
from disputatio.reasoning import Framework
from tests.frameworks.oracle import grounded_labels, random_framework

SVG = "{http://www.w3.org/2000/svg}"


def ladder(rungs):
    """Each rung's two attackers are beaten by the next rung, so the tree of play doubles at every step."""
    attacks = []
    for rung in range(rungs):
        for side in "lr":
            attacks += [(f"{side}{rung}", f"a{rung}"), (f"a{rung + 1}", f"{side}{rung}")]
    return Framework({name: 0 for attack in attacks for name in attack}, attacks)


def test_every_step_is_true_and_the_decided_ones_stand_alone():
    for seed in range(300):
        framework = random_framework(seed, largest=12)
        labels = grounded_labels(framework)
        for name in framework:
            steps = framework.explain(name).steps
            for argument, step in steps.items():
                attackers = set(framework.attackers(argument))
                assert step.label == labels[argument]
                assert set(step.attackers) <= attackers
                assert set(step.attackers) == attackers if step.exhaustive else len(step.attackers) == 1
                assert step.exhaustive or step.label != "in"
            assert steps[name].exhaustive == (labels[name] != "out")
            # A circular defence would come out undecided here.
            used = Framework(steps, [(each, target) for target in steps for each in steps[target].attackers])
            assert grounded_labels(used) == {argument: labels[argument] for argument in steps}


def test_the_shortest_defence_is_chosen():
    framework = Framework("abcdef", ["ba", "cb", "dc", "ed", "fb"])
    assert str(framework.explain("a")).splitlines() == [
        "a is in: its only attacker, b, is out.",
        "  b is out: it is attacked by f, which is in.",
        "    f is in: nothing attacks it.",
    ]


def test_undecided_is_shown_to_be_neither_in_nor_out():
    framework = Framework("abcd", ["ca", "ba", "bb", "dc"])
    assert str(framework.explain("a")).splitlines() == [
        "a is undecided: it is attacked by b, which is undecided, and no attacker is in.",
        "  b is undecided: it attacks itself, and no attacker is in.",
        "  c is out: it is attacked by d, which is in.",
        "    d is in: nothing attacks it.",
    ]


def test_a_long_chain_and_a_doubling_tree_stay_as_small_as_the_framework():
    framework = ladder(3000)
    explanation = framework.explain("a0")
    assert explanation.label == "in"
    assert len(str(explanation)) < 150 * len(framework)
    assert explanation.transcript().count("\n") == len(framework.attacks) + 1


def texts(svg):
    return ["".join(text.itertext()) for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def test_pictures_show_each_argument_with_its_label():
    framework = Framework("abc", ["ab", "cc"])
    groups = ElementTree.fromstring(framework._repr_svg_()).iter(f"{SVG}g")
    nodes = {
        g.findall(f"{SVG}text")[-1].text: g.get("class") for g in groups if g.get("class").startswith("node")
    }
    assert nodes == {"a": "node in", "b": "node out", "c": "node undecided"}
    assert sorted(texts(framework.explain("b")._repr_svg_())) == ["a", "b", "in", "out"]
    assert texts(Framework().svg()) == []


@pytest.mark.parametrize("text", ["<script>x</script>", '"];a->b[', "\\N\\G\\", "&amp;&", "]]>-->", "é→"])
def test_any_text_is_only_shown(text):
    shown = texts(draw([Node(1, text, caption=text)], [Edge(1, 1, text=text)]))
    assert [each.strip() for each in shown] == [text] * 3


def test_long_and_unprintable_text_is_made_to_fit():
    lines = texts(draw([Node(1, "\0\ud800" + "word " * 5000)], []))
    assert len(lines) <= 8
    assert max(map(len, lines)) <= 30


def test_a_picture_past_the_limit_is_refused_and_a_notebook_falls_back_to_text():
    framework = Framework(map(str, range(limits.PICTURE_NODES + 1)))
    with pytest.raises(LimitError):
        framework.svg()
    assert framework._repr_svg_() is None


def test_attackers_are_tried_in_the_order_in_undecided_out():
    framework = Framework("xoui", ["ox", "ux", "ix", "io", "uu"])
    assert list(framework._promising_defeaters("x")) == ["i", "u", "o"]
