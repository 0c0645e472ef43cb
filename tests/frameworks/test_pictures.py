"""How a picture is laid out."""

import re
from random import Random

import pytest

from disputatio.pictures import graph
from disputatio.pictures.graph import Edge, Node, draw
from disputatio.reasoning import parse

CHANCE = Random(1)
DENSE = [(CHANCE.randrange(100), CHANCE.randrange(100)) for _ in range(400)]


@pytest.mark.parametrize(
    ("pairs", "layout"),
    [
        (DENSE, "neato"),
        (DENSE + [(number, number + 1) for number in range(100, 900, 2)], "neato"),
        (DENSE[:120], "dot"),
        ([(number, CHANCE.randrange(number)) for number in range(1, 900)], "dot"),
        ([(number, number ^ 1) for number in range(900)], "dot"),
    ],
    ids=["dense", "dense among pairs", "sparse", "a large tree", "mutual attacks"],
)
def test_only_what_layers_draw_quickly_is_drawn_in_layers(monkeypatch, pairs, layout):
    monkeypatch.setattr(graph, "render", lambda _, chosen: chosen)
    assert draw([Node(number, "a") for number in range(900)], [Edge(*pair) for pair in pairs]) == layout


@pytest.mark.parametrize("conclusion", ["finding_{}", "{1}guilty"])
def test_a_theory_of_thirteen_rules_can_be_read_on_a_laptop(conclusion):
    facts = [
        f"premise(witness_{n}). defeasible(r{n}, [witness_{n}], {conclusion.format(n, '~' * (n % 2))})."
        for n in range(13)
    ]
    svg = parse("".join(facts)).svg()
    width, height = map(int, re.findall(r'"(\d+)pt"', svg)[:2])
    font_pixels = 12 * min(690 / width, 600 / height)
    assert font_pixels > 10


def test_arguments_that_end_alike_share_a_box_unless_their_labels_differ():
    theory = parse(
        "premise(a). premise(b). premise(c). defeasible(r1, [a], p). defeasible(r2, [b], p)."
        "defeasible(r3, [c], p). defeasible(r4, [p], q). axiom(~r3)."
    )
    texts = re.findall(r">([^<>]+)</text>", theory.svg())
    boxes = list(zip(texts[::2], texts[1::2], strict=True))
    assert sorted(caption for caption, step in boxes if step == "q since [p] by r4") == [
        "in, 2 arguments",
        "out",
    ]


def test_a_mutual_attack_is_one_line_with_two_heads():
    svg = draw([Node(each, each) for each in "abc"], [Edge("a", "b"), Edge("b", "a"), Edge("b", "c")])
    edges = re.findall(r'class="edge">(.*?)</g>', svg, re.DOTALL)
    assert sorted(edge.count("<polygon") for edge in edges) == [1, 2]
