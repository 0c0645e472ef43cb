import contextlib
import pickle

import pytest
from hypothesis import given, settings, strategies as st

from disputatio import Formula, InputError, LimitError, Move, Theory, limits, load_game, parse_game
from disputatio.reasoning import parse_theory


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("~~p", "~~p"),
        ("p&~q", "p & ~q"),
        ("p->~q", "p -> ~q"),
        ("¬p ∧ q ∨ r → s", "~p & q | r -> s"),
        ("(((~p) & q) | r) -> s", "~p & q | r -> s"),
        ("p -> (q -> r)", "p -> q -> r"),
        ("(p -> q) -> r", "(p -> q) -> r"),
        ("(p & q) & r", "(p & q) & r"),
        ("~(p|q)", "~(p | q)"),
        ("Safe", "Safe"),
        ('"safe"', "safe"),
        ("“My car is safe”", '"My car is safe"'),
        ("colour( v1,2 )", "colour(v1, 2)"),
        ('"2"', "2"),
        ("cafe\u0301", "café"),
        ("a SINCE [b since [c] By r1,d]", "a since [b since [c] by r1, d]"),
        ("a since [b] by (r & s)", "a since [b] by (r & s)"),
        ('"50% off"', '"50% off"'),
    ],
)
def test_a_formula_has_one_spelling(written, printed):
    assert Formula(written) == printed


names = st.text(max_size=8).map(Formula.named)
formulas = st.recursive(
    names,
    lambda inner: st.one_of(
        inner.map(lambda p: f"~({p})"),
        st.tuples(inner, st.sampled_from(["&", "|", "->"]), inner).map(lambda t: "({}) {} ({})".format(*t)),
        st.lists(inner, min_size=1, max_size=3).map(lambda items: f"f({', '.join(items)})"),
    ),
)


@given(formulas)
def test_what_is_printed_reads_back_on_one_line(text):
    formula = Formula(text)
    assert Formula(str(formula)) == formula == pickle.loads(pickle.dumps(formula))
    assert len(formula.splitlines()) == 1
    assert Move.parse(f"A: say({formula})").contents == (formula,)


def test_a_formula_shows_its_parts():
    argument = Formula("safe").since(["airbag", "~old since [new]"], by="r1")
    assert argument == "safe since [airbag, ~old since [new]] by r1"
    assert (argument.conclusion, argument.rule, argument.premises[1].conclusion) == ("safe", "r1", "~old")
    assert (~Formula("~p"), ~Formula("p & q")) == ("p", "~(p & q)")
    assert (Formula("f(a, b)").functor, Formula("f(a, b)").parts) == ("f", ("a", "b"))


@pytest.mark.parametrize(
    "written", ["P:why_propose(o)+skip@3", " 12. P :  Why-Propose ( o ) + SKIP() @ 3 . % a comment"]
)
def test_a_move_is_read_however_it_is_spaced(written):
    assert str(Move.parse(written)) == "P: why_propose(o) + skip @3"


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("claim(p)", "speaker"),
        ("P: claim(my car)", "double quotes"),
        ('P: claim("p)', "never closed"),
        ("P: claim(p", "comma or )"),
        ("P: claim(p) @0", "from 1"),
        ("P: argue(p since q)", "square brackets"),
        ("P:", "a locution"),
    ],
)
def test_a_malformed_move_says_why(written, cause):
    with pytest.raises(InputError, match=cause.replace(")", r"\)")):
        Move.parse(written)


def test_a_template_is_filled_and_matched():
    template = Move.parse("P: argue(_ since _) @2")
    filled = template.fill('"My car is safe"', "[a, b]")
    assert str(filled) == 'P: argue("My car is safe" since [a, b]) @2'
    assert (template.holes, template.is_template, filled.is_template) == (2, True, False)
    assert template.matches("P: argue(p since [q] by r) @2")
    assert not template.matches("P: argue(p) @2")
    assert not Move.parse("P: say(a_b)").is_template
    with pytest.raises(InputError, match="2 hole"):
        template.fill("p")


@pytest.mark.parametrize(
    "text", ["~" * (limits.NESTING + 1) + "p", "f(" * 30_000 + "p" + ")" * 30_000, "p" * 200_000]
)
def test_content_past_a_limit_is_refused(text):
    with pytest.raises(LimitError):
        Formula(text)


pieces = st.sampled_from(
    [*"()[],:~&|+@._\"'%\\ -\n\0", "->", "...", "since", "by", "p", "1", "P: ", "argue(", "\ud800"]
)


@settings(max_examples=500)
@given(st.lists(pieces | st.text(max_size=2), max_size=14).map("".join), st.sampled_from(["", "P: argue("]))
def test_any_text_is_a_move_or_our_own_error(text, start):
    dialogue = load_game("liberal").start()
    with contextlib.suppress(InputError):
        if dialogue.check(start + text):
            dialogue.play(start + text)
            assert Move.parse(dialogue.transcript()) == dialogue.move(1)


def test_a_fact_past_the_limit_on_length_is_refused():
    with pytest.raises(LimitError, match="2: The text is longer"):
        parse_theory(f"premise(p).\npremise({'7' * (limits.FACT_CHARACTERS + 1)}).")


@pytest.mark.parametrize("mark", "\u202a\u202e\u2066\u2069")
def test_a_mark_that_reorders_text_is_never_printed(mark):
    name = Formula.named(f"a{mark}b")
    theory = Theory(premises=[name])
    game = parse_game(f'game(g, "{mark}G"). players([a, b]). locution(say(P), "{mark}{{P}}").')
    dialogue = game.start()
    dialogue.play(f'a: say("a{mark}b")')
    assert mark not in f"{name} {theory} {dialogue} {game.description}"
    assert Formula(str(name)).functor == f"a{mark}b"
    assert parse_theory(str(theory)).conclusions == (name,)


def test_leading_zeros_are_part_of_a_name():
    assert str(Formula("agent(007)")) != str(Formula("agent(7)"))
