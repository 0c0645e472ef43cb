"""The four formats, building in Python, and what each says to bad input."""

import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

from disputatio.errors import InputError
from disputatio.formulas import Formula
from disputatio.reasoning import parse
from disputatio.reasoning.theories import Theory, load_theory, parse_theory

EXAMPLES = Path(__file__).parents[2] / "examples"

FACTS = """% One theory, in each format.
axiom(a). premise(b).
defeasible(r1, [a, b], p).
defeasible(r2, [b], ~p).
defeasible(r3, [c], ~r4).
defeasible(r4, [a], q).
strict(s1, [p], c).
prefer(r1, r2). ordering(last_link).
"""
TWEETY = """-> a
=> b
r1: a, b => p
r2: b => ! p
r3: c => !r4
r4: a => q
p -> c
r2 < r1
"""
ASPFORASPIC = """axiom(a). premise(b).
body(r1,a). head(r1,p). body(r1,b).
head(r2,np). body(r2,b).
head(r3,nr4). body(r3,c).
head(r4,q). body(r4,a).
strict_head(s1,c). strict_body(s1,p).contrary(r4,nr4).
contrary(p,np). contrary(np,p).
preferred(r1,r2). ordering(last_link).
"""
TOAST = json.dumps(
    {
        "axioms": ["a"],
        "premises": ["b"],
        "rules": ["[r1] a,b=>p", "[r2] b=>~p", "[r3] c=>~[r4]", "[r4] a=>q", "[s1] p->c"],
        "rulePrefs": ["[r2]<[r1]"],
        "link": "last",
        "query": "p",
    },
    indent=1,
)
SAMPLES = [FACTS, TWEETY, ASPFORASPIC, TOAST]


def accepted(text, source=None):
    return set(parse_theory(text, source).grounded().accepted)


@pytest.mark.parametrize("text", SAMPLES)
def test_each_format_is_told_by_its_content_and_written_back(text):
    theory = parse_theory(text)
    assert {name.replace("n", "~") for name in theory.grounded().accepted} == {"a", "b", "p", "c", "~r4"}
    again = parse_theory(str(theory))
    assert (again.to_text(), list(again.arguments())) == (theory.to_text(), list(theory.arguments()))
    assert again.grounded() == theory.grounded()


@pytest.mark.parametrize("text", SAMPLES)
def test_as_saved_on_windows(text, tmp_path):
    path = tmp_path / "theory.txt"
    path.write_bytes(f"\n{text}\n\n".replace("\n", " \r\n\t").encode("utf-8-sig"))
    assert load_theory(path) == parse_theory(text)


def test_our_facts_may_be_saved_as_aspic():
    assert parse_theory(FACTS, "mine.aspic") == parse_theory(FACTS)


@pytest.mark.parametrize(
    ("name", "inside", "outside"),
    [
        ("airbag.pl", "safe", "~safe"),
        ("birds.pl", "flies(polly)", "flies(pingu)"),
        ("library.aspic", "~Admitted", "Admitted"),
        ("library.json", "admitted(kim)", "barred(kim)"),
    ],
)
def test_examples(name, inside, outside):
    labels = load_theory(EXAMPLES / name).grounded()
    assert (labels[inside], labels[outside]) == ("in", "out")


def test_tweety_compares_top_rules_only():
    # A defeasible step can defeat a premise, and a strict step hides the weak rule under it.
    assert accepted("=> p\n-> q\nd1: q => !p") == {"q"}
    assert accepted("o1: => p\n-> q\nd1: q => !p\no1 < d1") == {"q", "~p"}
    assert accepted("-> a\nd1: a => b\nb -> !c\nd2: a => c\nd1 < d2") == {"a", "b", "~c"}


def test_tweety_has_variables_only_inside_compounds():
    text = "% birds\n=> Bird(tom)\n=> Warm\nd1: Bird(X), Warm => Sings(X) && Happy\nd9 < d1"
    assert accepted(text) == {"Bird(tom)", "Warm", "Sings(tom) & Happy"}


def test_aspforaspic_reads_contraries_backwards_and_preferences_as_at_least():
    assert accepted("premise(a). premise(x). contrary(a,x).") == {"x"}
    both = "premise(a). premise(b). premise(c). contradictory(a,c). ordering(last_link)."
    assert accepted(f"{both} preferred(a,c). preferred(c,a).") == {"b"}
    assert accepted(f"{both} preferred(a,b). preferred(b,a). preferred(b,c).") == {"a", "b"}


def test_half_a_surrogate_pair_in_toast_is_refused():
    with pytest.raises(InputError, match="not valid Unicode"):
        accepted(json.dumps({"premises": ["p\ud800"]}))


def test_toast_conventions():
    def toast(**keys):
        return accepted(json.dumps(keys))

    assert toast(premises=["p", "q"], contrariness=["q^p"]) == {"q"}
    assert toast(premises=["p", "q"], contrariness=["p-q"]) == set()
    assert toast(premises="p; q;", contrariness="p - q", kbPrefs="p < q") == {"q"}
    assert toast(premises=["p"], assumptions=["~p"], kbPrefs=["p<~p"]) == set()
    assert toast(premises=["p", "~p"], kbPrefs=["p<~p"]) == {"~p"}
    assert toast(premises=["p", "q"], rules=["q=>~p"], link="weakest") == {"q"}
    assert toast(premises=["p", "q"], rules=["q=>~p"]) == {"p", "q"}
    strict = {"axioms": ["~q"], "premises": ["p"], "rules": ["[s] p->q"]}
    assert toast(**strict, transposition=True) == toast(**strict, transposition="yes") == {"~q", "~p"}
    assert toast(**strict, transposition="no") == {"~q", "p", "q"}


def test_tweetys_last_order_replaces_the_others():
    rules = "-> a\nd1: a => p\nd2: a => !p\nd3: a => q\n"
    assert accepted(f"{rules}d1 < d2\nd2 < d1") == {"a", "p", "q"}
    assert accepted(f"{rules}d1 < d3\nd3 < d2") == {"a", "q"}


def test_tweetys_first_order_undercut():
    text = "-> bird(tom)\n-> ill(tom)\nd1: bird(X) => flies(X)\nd2: ill(X) => !__rule(d1)"
    assert accepted(text) == {"bird(tom)", "ill(tom)", "~d1"}


def test_an_unnamed_rule_never_takes_another_rules_name():
    assert accepted("a => p\n-> a\nrule_1: a => q\n-> !rule_1") == {"a", "p", "~rule_1"}
    toast = {"rules": ["a=>p", "[rule_2] a=>q"], "axioms": ["a", "~[rule_2]"]}
    assert accepted(json.dumps(toast)) == {"a", "p", "~rule_2"}


LINKS_DIFFER = {
    "aspforaspic": """axiom(a). head(r1,b). body(r1,a). head(r2,p). body(r2,b). head(r3,q). body(r3,a).
        contradictory(p,q). preferred(r2,r3). preferred(r3,r1).""",
    "facts": """axiom(a). defeasible(r1, [a], b). defeasible(r2, [b], p). defeasible(r3, [a], q).
        contrary_of(p, q). contrary_of(q, p). prefer(r2, r3). prefer(r3, r1).""",
    "tweety": "-> a\nr1: a => b\nr2: b => p\nr3: a => !p\nr1 < r3 < r2",
    "toast": '{"axioms": "a", "rules": "[r1] a=>b; [r2] b=>p; [r3] a=>~p", "rulePrefs": "[r1]<[r3]<[r2]"}',
}


@pytest.mark.parametrize("text", LINKS_DIFFER.values(), ids=LINKS_DIFFER)
def test_an_ordering_is_given_for_a_file_that_names_none(text):
    assert parse_theory(text, ordering="last_link").grounded()["p"] == "in"
    assert parse_theory(text, ordering="weakest-link").grounded()["p"] == "out"


def test_aspforaspics_preferences_need_an_ordering(call):
    refused = call("grounded", "-", stdin=LINKS_DIFFER["aspforaspic"])
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "<stdin>:2" in refused.stderr
    assert "--ordering weakest_link" in refused.stderr
    answered = call("grounded", "-", "--ordering", "weakest_link", stdin=LINKS_DIFFER["aspforaspic"])
    assert answered.stdout.split() == ["a", "b", "q"]


@pytest.mark.parametrize(
    ("text", "words"),
    [(FACTS, "both last_link and"), (TOAST, "both weakest_link and"), ("arg(a).", "framework")],
)
def test_an_ordering_that_cannot_apply_is_refused(text, words):
    with pytest.raises(InputError, match=words):
        parse(text, ordering="weakest_link")


@pytest.mark.parametrize("source", [None, "theory.txt"])
def test_a_line_with_a_hash_does_not_make_a_theory_a_framework(source):
    for text in (f"{TWEETY}#\n", f"#\n{TWEETY}", "d1: a => b\n#\n"):
        assert parse(text, source) == parse_theory(text)
    for text in (f"{FACTS}#\n", f"{ASPFORASPIC}#\n", f"{TOAST}\n#\n", "=> a\nd1 a b\n#\n"):
        with pytest.raises(InputError):
            parse(text, source)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("axiom(a).\npremis(b).", 2, "premis with 1 argument"),
        ("axiom(a).\npremise(Safe).", 2, "Safe is a variable"),
        ("\ndefeasible(r, [Bird], flies).", 2, "Bird is a variable"),
        ("defeasible(r, [a], p(X)).", 1, "X is not in the rule's body"),
        ("defeasible(r, a, p).", 1, "body is a list"),
        ("defeasible(r, [a | b], p).", 1, "round brackets"),
        ("premise([a]).", 1, "Expected a formula"),
        ("premise(a). premise(b).\nprefer(a, b).", 2, "Add ordering(last_link)"),
        ("premise(a). ordering(last_link).\nprefer(a, c).", 2, "names c"),
        ("premise(a). defeasible(r, [], b). ordering(last_link).\nprefer(r, a).", 2, "one of each"),
        ("premise(a). premise(b). ordering(last_link). prefer(a, b). prefer(b, a).", 1, "in a circle"),
        ("ordering(last_link).\nordering(none).", 2, "both last_link and none"),
        ("ordering(last).", 1, "Choose from: none, last_link"),
        ("version(2).", 1, "no version 2"),
        ("closure(transposition).\nstrict(s, [p(X, Y)], q(X)).", 2, "cannot be transposed"),
        (":- halt.", 1, "not a fact of a theory"),
        ("premise(a).\nbody(r,a).", 2, "no head fact"),
        ("contrary(a, b).\ndefeasible(r, [], a).", 2, "contrary_of(Attacker, Attacked)"),
        ("=> a\nd1 a b", 2, "Expected one of"),
        ("=> a\n\nd1: a b => c", 3, "Expected a comma"),
        ("=> a\nd1 < < d2", 2, "weakest first"),
        ('{\n"premises": ["p",]}', 2, "not JSON"),
        ('{"premises": ["p"],\n"rules": ["p = q"]}', 2, "A rule is written"),
        ('{"premises": ["p"],\n"kbPrefs": ["p < z"]}', 2, "names z"),
        ('{"premises": ["p < q"]}', 1, "cannot stand here"),
        ('{"premisses": ["p"]}', None, "Did you mean premises"),
        ('{"premises": ["p"], "premises": []}', None, "twice"),
    ],
)
def test_errors_give_the_line_and_the_cause(text, line, words):
    with pytest.raises(InputError) as error:
        parse_theory(text, "file")
    assert (error.value.source, error.value.line) == ("file", line)
    assert words in error.value.cause


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"premises": "abc"}, "Expected a list for premises"),
        ({"premises": [1]}, "is a string"),
        ({"premises": ["a b"]}, r"In premise\('a b'\)"),
        ({"defeasible": [(["a"], "b")]}, r"\(name, body, head\)"),
        ({"defeasible": [("r", "ab", "c")]}, "a rule's body"),
        ({"ordering": "best"}, "no ordering best"),
    ],
)
def test_errors_in_python(parts, words):
    with pytest.raises(InputError, match=words):
        Theory(**parts)


NAMES = st.sampled_from(
    [
        "a",
        "Big",
        "is",
        "dynamic",
        "by",
        "if",
        "end_of_file",
        "[]",
        "{}",
        "-1",
        "0",
        "-0.0",
        "1.5",
        "_",
        ",",
        "|",
        "~",
    ]
) | st.text(st.sampled_from("a'\"\\ %\n~¬→“”é(.)/*0\0"), max_size=4)
FORMULAS = st.recursive(
    NAMES.map(Formula.named),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["~({})", "({}) & ({})", "({}) | ({})", "({}) -> ({})", "f({}, [{}])", '"F x"({})']),
        inner,
        inner,
    ),
    max_leaves=4,
)


@settings(max_examples=100)
@given(FORMULAS, FORMULAS)
def test_any_formula_survives_being_written(first, second):
    theory = Theory(premises=[first], defeasible=[(second, [first], second)])
    again = parse_theory(theory.to_text())
    assert again == theory
    assert list(again.arguments()) == list(theory.arguments())


PIECES = [*"()[]{},.:;<>=-^~!&|\"'%\\_X1 \n\0é", "=>", "->", "since", " by ", "[]", "null", "f(X)", "prefer"]


@pytest.mark.parametrize("sample", [*SAMPLES, (EXAMPLES / "birds.pl").read_text()])
def test_damaged_files_give_a_result_or_our_error(sample):
    chance, read = random.Random(sample), 0
    for _ in range(400):
        text = sample
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(["", *PIECES]) + text[at + chance.choice([0, 1, 1, 3]) :]
        try:
            theory = parse_theory(text)
        except InputError:
            continue
        read += 1
        assert parse_theory(theory.to_text()).grounded() == theory.grounded(), text
    assert read
