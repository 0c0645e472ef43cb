"""A mistake is reported with its file, line and cause, and a game's file can run nothing."""

import pytest

from disputatio import GameError, InputError, load_game, parse_game
from tests.language.support import HEAD, faults, listed, lowered, start

MISTAKES = {
    'forbid(r, say(P), [holds(speaker, d, P)], "S").': "no store named d",
    'forbid(r, sya(_), "S").': "Did you mean say/1?",
    'forbid(r, say(_, _), "S").': "no locution named say/2",
    'forbid(r, say(P), [hold(speaker, P)], "S").': "Did you mean holds/2?",
    'forbid(r, say(P), [holds(speeker, P)], "S").': "Did you mean speaker?",
    'forbid(r, say(_), [role(a, judge)], "S").': "no role named judge",
    'forbid(r, say(_), [option(fast)], "S").': "no option named fast",
    'forbid(r, say(_), [parameter(n, _)], "S").': "no parameter named n",
    'forbid(r, say(_), [status(1, inn)], "S").': "Did you mean in?",
    'forbid(r, say(_), [N > 1], "S").': "variable N in",
    'forbid(r, say(_), [not(holds(a, Q))], "{Q}").': "variable Q in the sentence",
    'forbid(r, say(P), "{p}").': "Did you mean P?",
    'forbid(r, say(_), [top(a, c, _)], "S").': "is a set",
    'forbid(r, say(_), [holds(shared, c, _)], "S").': "belongs to each player",
    'forbid(r, say(_), [stuck], "S").': "only in the list of an `ends` rule",
    'forbid(r, say(_), [X], "S").': "no condition named X",
    "forbid(r, say(_)).": "should be written forbid(",
    "forbid(r, say(_), [ended]).": "should be written forbid(",
    'forbid(R, say(_), "S").': "should be written forbid(",
    'forbid(r, say(P), "S") :- holds(a, P).': "takes no `:-`",
    'frobid(r, say(_), "S").': "Did you mean forbid?",
    'effect(r, say(_), [add(speaker, Q)], "S").': "variable Q in add(speaker, Q) is unbound",
    'effect(r, say(P), [ad(speaker, P)], "S").': "Did you mean add/2?",
    'effect(r, say(P), add(speaker, P), "S").': "should be written effect(",
    'effect(r, skip, [pop(a, c)], "S").': "is a set",
    'demand(r, ask(P), [tell(P)], "S").': "no locution named tell/1",
    'wins(r, W, [], "S").': "variable W",
    'order(r, [say, tell], "S").': "no locution named tell",
    'basic(r, [turns], "S").': "should be written basic(",
    'relevance(r, strict, "S").': "strong or weak",
    'relevance(r, strong, "S").': "needs a reply structure",
    'shift(r, main, talk, [], "S").': "no part named talk",
    "store(c, each, set, public).": "declared twice",
    "store(d, each, list, public).": "set or stack or queue",
    "turns(free, single).": "strict or liberal",
    "role(judge, z).": "no seat named z",
    "role(a).": "already names a player",
    "role(speaker).": "already names a player",
    'locution(put(P:formule), "S").': "Did you mean formula?",
    'locution(put(p), "S").': "should be written locution(",
    'locution(put(P, Ps:formulas), "S").': "only content",
    'option(o, [r], "S").': "no rule named r",
    'parameter(options, 1, "S").': "cannot be named options",
    "announce([n]).": "no parameter named n",
    'helper(h/1, "S").': "no helper named h/1",
    "holds(_, _) :- ended.": "built-in condition",
    "drop(r).": "no inherited rule named r",
    "extends(nothing).": "no game named nothing",
    'extends("../dc").': "no game named ../dc",
    'forbid(r, say(_) "S").': "Syntax error",
    'forbid(r, say(_), "S")': "no full stop",
    'forbid(r, say(_), "S).': "never closed",
    'forbid(r, skip, "S").forbid(s, skip, "S").': "needs a space",
    'turn(r, speaker, [], "S").': "cannot depend on `speaker`",
    'turn(r, a, [h], "S"). h :- holds(hearer, p), h.': "cannot depend on `hearer`",
    "42.": "neither a fact nor a helper",
}


@pytest.mark.parametrize("fact", MISTAKES)
def test_a_mistake_is_reported_once_with_its_place_and_cause(fact):
    (error,) = faults(f"{HEAD}\n{fact}\n")
    assert (error.source, error.line) == ("test.pl", 4)
    assert MISTAKES[fact] in error.cause


def test_all_mistakes_are_reported_at_once():
    facts = ['forbid(r, sya(_), "S").', "oops(.", 'effect(e, skip, [add(a, X)], "S").', "turns(x, y)."]
    assert [error.line for error in faults(HEAD + "\n".join(facts))] == [3, 4, 5, 6]


def test_a_misshapen_declaration_does_not_make_each_use_a_mistake():
    uses = 'effect(e, put(P), [holds(a, d, P)], [add(b, d, P)], "S").'
    text = f'game(g, "G").\nplayers(a, b).\nstore(d, each, set).\nlocution(put(P)).\n{uses}'
    assert [error.line for error in faults(text)] == [2, 3, 4]


def test_an_empty_file_is_told_what_it_lacks():
    causes = " ".join(error.cause for error in faults(""))
    assert all(f"needs a fact {name}(" in causes for name in ("game", "players", "locution"))


def test_a_parents_mistake_is_placed_in_the_parent(tmp_path):
    (tmp_path / "parent.pl").write_text(HEAD + 'forbid(r, sya(_), "S").')
    (tmp_path / "child.pl").write_text('game(child, "C"). extends(parent).')
    with pytest.raises(GameError, match=r"parent\.pl:3: "):
        load_game(tmp_path / "child.pl")


def test_a_circle_of_parents_is_refused(tmp_path):
    (tmp_path / "one.pl").write_text("extends(two).")
    (tmp_path / "two.pl").write_text("extends(one).")
    with pytest.raises(GameError, match="includes itself"):
        load_game(tmp_path / "one.pl")


@pytest.mark.parametrize(
    "code",
    [
        ":- GOAL.",
        "?- GOAL.",
        ":- initialization(GOAL).",
        'forbid(r, _, [GOAL], "S").',
        'forbid(r, _, [call(GOAL)], "S").',
        'forbid(r, _, [system:GOAL], "S").',
        'forbid(r, _, [G = GOAL, G], "S").',
        'forbid(r, _, [not(GOAL)], "S").',
        'forbid(r, _, [all(x, GOAL, _)], "S").',
        'effect(r, _, [GOAL], "S").',
        "h :- GOAL.",
        "h :- (true -> GOAL ; true).",
        "user:term_expansion(_, _) :- GOAL.",
        "h --> {GOAL}.",
    ],
)
@pytest.mark.parametrize(
    "goal", ['shell("touch FILE")', 'py_call(open("FILE", "w"))', 'open("FILE", write, _)']
)
def test_code_is_refused_and_never_run(tmp_path, code, goal):
    file = tmp_path / "marker"
    assert faults(HEAD + code.replace("GOAL", goal.replace("FILE", str(file))))[0].line == 3
    assert not file.exists()


def test_a_helper_with_a_builtins_name_is_only_a_helper():
    assert start('halt :- move(1). shell(p). forbid(r, say(P), [halt, shell(P)], "S").').check("a: say(q)")


@pytest.mark.parametrize(
    "facts",
    [
        "loop(P) :- loop(P).",
        "loop(P) :- loop(P), ended.",
        "loop(_) :- count(N, up(0, N), _). up(N, N). up(N, K) :- M is N + 1, up(M, K).",
        "loop(_) :- winner(_). wins(w, a, [winner(a)], s).",
    ],
)
def test_endless_recursion_is_stopped_and_names_a_rule(facts):
    dialogue = start(f'forbid(w, say(P), [loop(P)], "S"). {facts}')
    with lowered(RULE_INFERENCES=200_000), pytest.raises(GameError, match=r"test\.pl:3: Rule w "):
        dialogue.play("a: say(p)")
    assert dialogue.play("a: skip") == 1


def test_endless_recursion_is_stopped_in_a_listing():
    with pytest.raises(GameError, match="Rule r "):
        listed(start('loop :- loop. forbid(r, skip, [loop], "S").'))


def test_a_rule_that_cannot_run_is_named_and_changes_nothing():
    rules = 'effect(e, _, [add(a, q)], "S"). effect(r, say(_), [grow(9, X)], [add(a, X)], "S").'
    dialogue = start(f"{rules} grow(N, X) :- M is N * N, grow(M, X).")
    with pytest.raises(GameError, match=r"test.pl:3: Rule r cannot be run.*2,000 digits"):
        dialogue.play("a: say(p)")
    assert (dialogue.length, list(dialogue.stores["a"]["c"])) == (0, [])


@pytest.mark.parametrize(
    "nested", ["(" * 50_000 + "p" + ")" * 50_000, "~" * 50_000 + "p", "p -> " * 50_000 + "p"], ids=len
)
def test_deep_nesting_is_refused(nested):
    with pytest.raises(InputError, match="limit"):
        parse_game(f'{HEAD}forbid(r, say({nested}), "S").')


@pytest.mark.parametrize(("item", "count"), [("ended", 160_000), ("holds(_, p)", 1_000)])
def test_a_very_long_fact_is_refused(item, count):
    (error,) = faults(f'{HEAD}forbid(r, skip, [any([{",".join([item] * count)}])], "S").')
    assert "limit" in error.cause


def test_reporting_stops_at_two_hundred_mistakes():
    assert len(faults(HEAD + "oops(.\n" * 5_000)) == 200


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("~", "¬").replace("->", "→").replace("&", "∧"),
        lambda text: text.replace('"S"', "“S”"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace(" -> ", "->").replace(" & ", "&"),
        lambda text: f"% it's a comment\n/* and \"another */\n{text}\n\n% the end",
    ],
)
def test_a_game_as_people_type_it(respell):
    dialogue = start("", head=respell(HEAD + 'forbid(r, say(p & ~q -> ~~r), "S").'))
    assert str(dialogue.check("a: say(p & ~q -> ~~r)")) == "[r] S"


def test_a_turn_has_room_for_a_locution():
    assert [fault.line for fault in faults(HEAD + "turns(strict, 0).")] == [3]
