"""PyArg's JSON, Odekerken's incomplete theories, and files in formats that are not read."""

import json

import pytest

from disputatio.errors import InputError, LimitError
from disputatio.reasoning import Framework, parse, parse_framework, parse_theory

SYSTEM = {
    "language": ["a", "b", "-b", "c", "-c", "d", "r3", "-r3", "e"],
    "contraries": {"b": ["-b"], "-b": ["b"], "c": ["-c"], "-c": ["c"], "r3": ["-r3"], "-r3": []},
    "defeasible_rules": [["r1", "a=>c"], ["r2", "a,b=>-c"], ["r3", "a=>d"], ["r4", "=>-r3"]],
    "strict_rules": [["s1", "-c->e"]],
    "rule_preferences": [["r1", "r1"], ["r1", "r2"]],
}
THEORY = {
    "argumentation_system": SYSTEM,
    "axioms": ["a"],
    "ordinary_premises": ["b", "-b"],
    "ordinary_premise_preferences": [["-b", "b"]],
    "queryables": ["d"],
}
INCOMPLETE = """literal(p). literal(not_p). queryable(q). axiom(q). topic(p). neg(p,not_p). neg(not_p,p).
head(d0,p). body(d0,q). head(d1,not_p). body(d1,q). preferred(d0,d0). preferred(d1,d0)."""


def test_a_pyarg_framework_is_read_and_written():
    text = '{"name": null, "arguments": ["a", "It rains", 3], "defeats": [["It rains", "a"], [3, 3]]}'
    framework = Framework(["a", "It rains", "3"], [("It rains", "a"), ("3", "3")])
    assert parse(text) == parse(text, "f.json") == parse_framework(framework.to_text("pyarg")) == framework


def test_a_pyarg_theory_has_the_weaker_first_and_contraries_under_what_they_attack():
    found = parse(json.dumps(THEORY)).grounded()
    assert {each.functor for each in found.accepted} == {"a", "b", "-c", "e", "-r3"}
    assert {each.functor for each in found.rejected} == {"-b", "c", "d"}
    assert [each.functor for each in parse(json.dumps(SYSTEM))] == ["-r3"]


def test_an_incomplete_theory_is_read_as_it_stands_under_the_last_link():
    assert dict(parse(INCOMPLETE).grounded()) == {"q": "in", "p": "out", "not_p": "in"}
    assert "ordering(weakest_link)" in parse(INCOMPLETE, ordering="weakest_link").to_text()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"arguments": ["a"], "defeats": [["a", "é"]]}', 'names "é", which is not among the arguments'),
        ('{"arguments": ["a"], "attacks": []}', "no key of a PyArg framework named attacks"),
        ('{"arguments": ["a"], "defeats": [["a"]]}', "Expected pairs"),
        ('{"arguments": [null], "defeats": []}', "Expected a string for an argument"),
        (json.dumps(THEORY | {"axioms": ["z"]}), 'the literal "z", but does not declare it'),
        (json.dumps(THEORY | {"axiom": []}), "Did you mean axioms"),
        (json.dumps(SYSTEM | {"strict_rules": [["s", "a=>c"]]}), "written p,q->r"),
        (json.dumps(SYSTEM | {"rule_preferences": [["r1", "r9"]]}), 'rule "r9"'),
        (INCOMPLETE.replace("neg(not_p,p).", ""), r"lacks neg\(not_p, p\)"),
        ("a\nb\na b\n", "no line with `#` alone"),
        ("1 First claim\n2 Second claim\n1 2\n", "no line with `#` alone"),
        ("a Rain (heavy)\nb Sun\na b\n", "no line `#` as in TGF"),
        ("agr(a)\narg(b)\n", r"found `agr\(a\)`"),
        ("agr(a).\narg(b).\natt(a,b).", r"Expected a fact such as `arg\(a\).`.*found `agr\(a\).`"),
        ("arg(a).\narg(b).\natt(a b).", r"found `att\(a b\).`"),
        ("{a, b}\np <- a\nnot a = q\n", "ABA in Tweety's format"),
        ("{Likes(u);Likes(v)}\nNo(A) <- Hates(A); Likes(A)\n", "ABA in Tweety's format"),
        ("It rains (a lot). We stay in.\n", "text with no facts"),
        ("p <- a, b\nq <-\n", "ABA in Tweety's format"),
        ("myAsm(a).\ncontrary(a, x).\nmyRule(x, []).", "ABA in ABAplus's format"),
        ("bird(X) <- hen(X).\nhen(tina).\n", r"\(DeLP\)"),
        ("hen(tina).\n~flies(X) -< hen(X).", r"\(DeLP\)"),
        ("s(a).\ns(b).\nac(a, neg(b)).", r"\(ADF\)"),
        ("s(a). s(b). ac(a, neg(b)).", r"\(ADF\)"),
        ('{"language": ["a"], "rules": [], "assumptions": ["a"], "contraries": {}}', "ABA in JSON"),
        ('{"nodes": {"1": {"atom": {"text": "x"}}}, "edges": {}}', "arguebuf"),
        ('{"nodes": [{"id": "1", "type": "atom", "text": "x"}], "edges": []}', "SADFace"),
        ("arg(a). arg(b). support(a,b).", "bipolar"),
        ("p setaf 2 1\n1 2 0\n", r"\(SETAF\)"),
        ("p edge 2 1\ne 1 2\n", "disputatio colour"),
        ("digraph g {\n a -> b;\n}", "Graphviz"),
        ('<?xml version="1.0"?>\n<graphml></graphml>', "GraphML"),
        ('<?xml version="1.0"?>\n<arggraph/>', "XML"),
        ("[Claim]: We should go.\n  + <Reason>: It is dry.", "Argdown"),
        ('{"format": "disputatio dialogue", "version": 1}', "saved dialogue"),
        ('{"cells": []}', 'JSON with the keys "cells"'),
        ('{"premisses": []}', "Did you mean premises"),
    ],
)
@pytest.mark.parametrize("source", [None, "file.txt"])
def test_the_real_cause_is_named(text, words, source):
    with pytest.raises(InputError, match=words) as caught:
        parse(text, source)
    assert caught.value.source == source


@pytest.mark.parametrize(
    "text", ["premise(support(a,b)).\npremis(c).", "premise(a).\n% p <- q.\nfoo(b).", "premis(arg(a)).\n"]
)
def test_a_slip_in_our_own_facts_is_not_blamed_on_another_format(text):
    with pytest.raises(InputError, match="not a fact of a theory"):
        parse(text)


def test_a_framework_is_told_that_it_is_no_theory():
    with pytest.raises(InputError, match="abstract framework, not a theory"):
        parse_theory("arg(a).")


def test_deep_json_is_past_a_limit():
    with pytest.raises(LimitError, match="nested too deeply"):
        parse('{"nodes": ' + "[" * 100_000)
