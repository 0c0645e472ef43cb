"""AIF maps, read as theories."""

import json
from itertools import pairwise
from pathlib import Path

import pytest

from disputatio import load_game
from disputatio.errors import InputError, LimitError
from disputatio.interchange import to_aif, to_xaif
from disputatio.reasoning import load, parse, parse_theory

EXAMPLES = Path(__file__).parents[2] / "examples"


def drawn(*paths, **texts):
    """A map from paths such as `a RA1 b`. Capitals give a node's type, and a small letter a statement."""
    paths = [path.split() for path in paths]
    names = dict.fromkeys(name for path in paths for name in path)
    kinds = {name: name.rstrip("0123456789") if name.isupper() else "I" for name in names}
    nodes = [
        {"nodeID": name, "type": kind, "text": texts.get(name, name if kind in "IL" else "")}
        for name, kind in kinds.items()
    ]
    edges = [{"fromID": a, "toID": b} for path in paths for a, b in pairwise(path)]
    return {"nodes": nodes, "edges": edges}


def read(document, **settings):
    return parse(json.dumps(document), "map.json", **settings)


def labels(theory):
    found = theory.grounded()
    return " / ".join(" ".join(sorted(found.named(label))) for label in ("in", "out", "undecided"))


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        (["a RA1 c", "b RA1", "d CA1 b"], "a d / b c / "),
        (["a RA1 c", "b RA2 c", "d CA1 b"], "a c d / b / "),
        (["a RA1 c", "d CA1 c"], "a d / c / "),
        (["a RA1 c", "d CA1 RA1", "a RA2 e"], "a d e / c / "),
        (["a CA1 b CA2 a"], " /  / a b"),
        (["a CA1 b", "c CA2 CA1"], "a b c / against(b) / "),
        (["a CA1 c", "b CA1"], "a against(c) b / c / "),
        (["a CA1 c", "b CA1", "d CA2 b"], "a c d / against(c) b / "),
        (["a CA1 b CA2 a", "a PA1 b"], "a / b / "),
        (["a RA1 c CA1 d CA2 c", "b RA2 d", "RA2 PA1 RA1"], "a b d / c / "),
        (["a RA1 c CA1 d CA2 c", "c PA1 d"], "a c / d / "),
        (["a RA1 c CA1 d CA2 c", "x PA1 y"], "a x y /  / c d"),
        (["a MA1 b", "c CA1 a"], "b c / a / "),
        (["L1 YA1 a", "L1 TA1 L2 RA1 b"], "L2 a b /  / "),
    ],
)
def test_how_each_relation_is_read(paths, expected):
    theory = read(drawn(*paths))
    assert (labels(theory).replace('"', ""), theory.warnings) == (expected, [])


def test_a_statement_that_is_only_asked_about_is_no_premise():
    paths = ["L1 YA1 a", "L1 YA2 b", "L2 YA3 b", "L1 YA4 c RA1 d"]
    asked = dict.fromkeys(["YA1", "YA2", "YA4"], "Pure Questioning")
    assert list(read(drawn(*paths, **asked, YA3="Asserting"))) == ["b", "c", "d"]


def test_statements_keep_their_text_and_never_become_formulas_or_rules():
    texts = {"a": ' Zoe\u0308 said:\n "no", 50% \\ X ', "b": "~c", "d": "RA RA1", "e": "", "f": "c"}
    theory = read(drawn("a RA1 b", "c", "g CA1 d", "e", "f", **texts))
    accepted = {each.functor for each in theory.grounded().accepted}
    assert accepted == {'Zo\u00eb said: "no", 50% \\ X', "~c", "c", "g", "node e"}
    assert parse_theory(theory.to_text()) == theory


def test_a_preference_reaches_every_node_with_the_same_text():
    both_ways = read(drawn("a CA1 b", "x CA2 y", "y PA1 x", "c RA1 z", x="b", y="a", z="b"))
    assert (labels(both_ways), both_ways.warnings) == ("a c / b / ", [])
    assert not read(drawn("b CA1 a", "y CA2 x", "a PA1 b", x="b", y="a")).warnings
    assert "does not shield" in read(drawn("x CA1 y", "a PA1 b", x="b", y="a")).warnings[0]


def test_xaif_and_ova_2_give_the_same_theory():
    bare = drawn("a RA1 b", "c CA1 b")
    nodes = {each["nodeID"]: {**each, "id": each["nodeID"], "x": 0} for each in bare["nodes"]}
    for node in nodes.values():
        del node["nodeID"]
    edges = [{"from": nodes[each["fromID"]], "to": nodes[each["toID"]]} for each in bare["edges"]]
    assert (
        read(bare) == read({"AIF": bare, "text": ""}) == read({"nodes": list(nodes.values()), "edges": edges})
    )


@pytest.mark.parametrize(
    ("paths", "expected", "words"),
    [
        (["RA1 a"], "a /  / ", "inference RA1 is left out: no statement leads to it"),
        (["a CA1"], "a /  / ", "conflict CA1 is left out: it leads to no statement"),
        (["a PA1"], "a /  / ", "preference PA1 is left out"),
        (["a b"], "a b /  / ", "edge from a to b is left out"),
        (["a RA1 a", "b"], "b /  / ", "Statement a has no argument"),
        (["a CA1 b PA1 a"], "a / b / ", "PA1 does not shield b from a"),
    ],
)
def test_what_has_no_effect_is_warned_of(paths, expected, words):
    theory = read(drawn(*paths))
    assert labels(theory) == expected
    assert [words in each for each in theory.grounded().warnings] == [True]


@pytest.mark.parametrize(
    ("document", "words"),
    [
        ({"nodes": [], "edges": []}, "has no nodes"),
        ({"nodes": drawn("a")["nodes"]}, 'list under the key "edges"'),
        ({"AIF": []}, 'object under "AIF"'),
        ({"nodes": ["a"], "edges": []}, "Expected objects"),
        ({"nodes": [{"type": "I"}], "edges": []}, "nodeID"),
        (drawn("a XY1"), 'Node XY1 has the type "XY"'),
        (drawn("a") | {"edges": drawn("a b")["edges"]}, "a node that the map lacks: b"),
        ({"nodes": drawn("a")["nodes"] + drawn("a", a="b")["nodes"], "edges": []}, "two different nodes"),
        (drawn("a PA1 b PA2 a"), "In node PA"),
        (drawn("a", a="\ud800"), "not valid Unicode"),
    ],
)
def test_a_faulty_map_is_told_its_fault(document, words):
    with pytest.raises(InputError, match=words) as caught:
        read(document)
    assert caught.value.source == "map.json"


def test_a_small_map_cannot_stand_for_too_many_facts(monkeypatch):
    monkeypatch.setattr("disputatio.limits.THEORY_PARTS", 20)
    with pytest.raises(LimitError, match="limit of 20"):
        read(drawn(*(f"{a} RA1 {b}" for a, b in zip("abcde", "vwxyz", strict=True))))


def test_a_map_is_explained_and_argued_over():
    theory = load(EXAMPLES / "tram.json")
    why = theory.explain("The town should build a tram")
    dialogue = load_game("grounded").start(theory=theory)
    dialogue.play_transcript(why.transcript())
    assert (why.label, dialogue.length, dialogue.winner) == ("in", 3, "P")


@pytest.mark.parametrize("export", [to_aif, to_xaif])
def test_our_own_export_reads_back_with_its_formulas(export):
    dialogue = load_game("liberal").start()
    dialogue.play_transcript(
        """P: argue("It is safe" since [has(car, airbag)] by r1)
        O: argue(~"It is safe" since [reports]) @1
        P: argue(~follows(~"It is safe", [reports]) since [unreliable]) @2"""
    )
    found = read(export(dialogue)).grounded()
    assert (found.rejected, found.undecided) == ({'~"It is safe"'}, set())
    assert found.accepted > {'"It is safe"', "has(car, airbag)"}


def test_xaif_has_a_place_for_every_node_and_edge_as_ova3_needs():
    dialogue = load_game("relevant").start()
    dialogue.play_transcript((EXAMPLES / "paul_and_olga.txt").read_text())
    exported = to_xaif(dialogue)
    aif, layout = exported["AIF"], exported["OVA"]
    assert {each["nodeID"] for each in layout["nodes"] if each["visible"]} == {
        n["nodeID"] for n in aif["nodes"]
    }
    assert len({(each["x"], each["y"]) for each in layout["nodes"]}) == len(aif["nodes"])
    assert [(e["fromID"], e["toID"]) for e in layout["edges"]] == [
        (e["fromID"], e["toID"]) for e in aif["edges"]
    ]
    assert aif["nodes"][0]["type"] == "I"
    tops = {each["nodeID"]: each["y"] for each in layout["nodes"]}
    made = sorted(aif["nodes"], key=lambda node: int(node["nodeID"]))
    for place, node in enumerate(made):
        assert node["type"] != "L" or all(
            tops[each["nodeID"]] < tops[node["nodeID"]] for each in made[:place]
        )
