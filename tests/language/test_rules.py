"""Each declaration, kind of rule and action."""

import pytest

from disputatio import InputError, load_game
from tests.language.support import COMMIT, HEAD, broken, listed, start

OPEN = HEAD.replace("players([a, b])", "players(at_least(3))")
MANY = "turns(strict, multiple).\n"


def test_strict_turns_go_round_any_number_of_seats():
    dialogue = start("", "w: skip", "x: skip", "y: skip", head=OPEN, players=list("wxyz"))
    assert dialogue.to_move == ("z",)
    assert broken(dialogue, "w: skip") == ["turn"]
    with pytest.raises(InputError, match="3 or more"):
        start("", head=OPEN, players=["x", "y"])


def test_liberal_turns_and_their_length():
    dialogue = start("turns(liberal, 2).", "a: skip", "a: skip + skip")
    assert dialogue.to_move == ("a", "b")
    assert broken(dialogue, "b: skip + skip + skip") == ["length"]


@pytest.mark.parametrize(
    ("sort", "good", "bad"),
    [
        ("formula", "p -> q", "p since [q]"),
        ("argument", "p since [q]", "[p]"),
        ("player", "b", "nobody"),
        ("formulas", "p, q", "p, [q]"),
        ("content", "[p, q]", "p, q"),
    ],
)
def test_sorts(sort, good, bad):
    dialogue = start(f'locution(put(X:{sort}), "{{X}}").')
    assert dialogue.check(f"a: put({good})")
    assert broken(dialogue, f"a: put({bad})") == ["locution"]


def test_rules_see_several_formulas_as_a_list():
    facts = 'locution(put(X:formulas), "S"). effect(e, put(Ps), [member(P, Ps)], [add(speaker, P)], "S").'
    assert list(start(facts, "a: put(q, p)").stores["a"]["c"]) == ["q", "p"]


def test_one_name_with_two_numbers_of_contents():
    dialogue = start('locution(say(P, Q), "S"). forbid(r, say(_, _), "S").')
    assert (broken(dialogue, "a: say(p)"), broken(dialogue, "a: say(p, q)")) == ([], ["r"])


def test_parameters_keep_their_kinds():
    facts = """parameter(n, 2, "S"). parameter(xs, [], "S"). parameter(mode, one_of([x, y]), "S").
    parameter(goal, "The goal.")."""
    dialogue = start(facts, goal="p&q", xs=["p", "q"])
    assert dialogue.parameters == {"n": "2", "xs": "[p, q]", "mode": "x", "goal": "p & q"}
    for wrong, cause in [({"n": "p"}, "whole number"), ({"mode": "z"}, "one of"), ({"gaol": "p"}, "goal")]:
        with pytest.raises(InputError, match=cause):
            start(facts, goal="p", **wrong)
    with pytest.raises(InputError, match="needs the parameter goal"):
        start(facts)


def test_options_switch_rules_on():
    facts = """option(x, "S"). option(both, [x, y], "S"). forbid(x, skip, "S"). forbid(y, skip, "S")."""
    found = [broken(start(facts, options=options), "a: skip") for options in ([], ["x"], ["both"])]
    assert found == [[], ["x"], ["x", "y"]]


def test_a_refusal_names_every_broken_rule_in_its_own_words():
    facts = """forbid(f, say(P), [P = (_ -> Q)], "{speaker} told {hearer} {Q}.").
    require(r, say(P), [conjunct(X, P)], [holds(speaker, X)], "{X} is new.")."""
    assert str(start(facts).check("a: say(p -> q)")) == "[f] a told b q.\n[r] p -> q is new."


def test_require_with_a_condition_holds_for_each_way():
    facts = COMMIT + 'require(r, ask(P), [conjuncts(P, Xs), member(X, Xs)], [holds(hearer, X)], "{X}").'
    dialogue = start(facts, "a: say(p)")
    assert dialogue.check("b: ask(p & p)")
    assert str(dialogue.check("b: ask(p & q)")) == "[r] q"


def test_a_demand_with_branches():
    facts = COMMIT + 'demand(d, ask(P), [say(~P), say(Q) if holds(hearer, Q -> P)], "Answer {P}.").'
    dialogue = start(facts, "a: say(q -> ~p)", "b: skip", "a: ask(~p)")
    assert listed(dialogue) == ["b: say(p)", "b: say(q)", "b: say(~~p)"]
    assert broken(dialogue, "b: say(r)") == ["d"]
    assert [each.message for each in dialogue.owed("b")] == ["Answer ~p."]


def test_each_way_is_a_demand_of_its_own():
    facts = MANY + 'demand(d, ask(P), [conjuncts(P, Xs), member(X, Xs)], [say(X), say(~X)], "{X} is open.").'
    dialogue = start(facts, "a: ask(p & q)")
    assert [each.message for each in dialogue.check("b: say(p)").violations] == ["q is open."]
    assert dialogue.check("b: say(~q) + skip + say(p)")
    assert "b: say(p) + say(~q)" in listed(dialogue)


def test_a_standing_demand_waits_for_whoever_owes_it():
    facts = """turns(liberal, single).
    effect(owe, ask(P), [add(hearer, P)], "S"). effect(pay, say(P), [remove(speaker, P)], "S").
    demand(d, _, [holds(speaker, P)], [say(P)], "S")."""
    dialogue = start(facts, "a: ask(p)", "a: skip")
    assert broken(dialogue, "b: skip") == ["d"]
    dialogue.play("b: say(p)")
    assert dialogue.check("b: skip")


def test_opening():
    dialogue = start('opening(o, [say(p), skip], "S").')
    assert listed(dialogue) == ["a: say(p)", "a: skip"]
    dialogue.play("a: skip")
    assert dialogue.check("b: ask(q)")


def test_ensure_judges_the_result_and_leaves_nothing_behind():
    dialogue = start(MANY + COMMIT + 'ensure(e, [holds(speaker, ~P)], [holds(speaker, P)], "Add {P}.").')
    assert str(dialogue.check("a: say(~p)")) == "[e] Add p."
    assert list(dialogue.stores["a"]["c"]) == []
    assert dialogue.check("a: say(~p) + say(p)")


def test_turn_rules_override_rotation_only_while_one_holds():
    dialogue = start('turn(t, W, [previous(W, say(_))], "{W} goes on.").', "a: say(p)")
    assert str(dialogue.check("b: skip")) == "[t] a goes on."
    dialogue.play("a: skip")
    assert dialogue.to_move == ("b",)


def test_compound():
    dialogue = start('compound(k, [say(P), ask(P)], "S").')
    assert dialogue.check("a: say(p) + ask(p)")
    assert broken(dialogue, "a: say(p) + ask(q)") == broken(dialogue, "a: ask(p) + say(p)") == ["length"]


def test_order():
    dialogue = start(MANY + 'order(o, [[say, skip], ask], "S").')
    assert dialogue.check("a: skip + say(p) + ask(q)")
    assert broken(dialogue, "a: ask(q) + skip") == ["o"]


def test_a_later_locution_meets_what_the_earlier_left():
    dialogue = start(MANY + COMMIT + 'require(r, ask(P), [holds(speaker, P)], "S").')
    assert dialogue.check("a: say(p) + ask(p)")
    assert broken(dialogue, "a: ask(p) + say(p)") == ["r"]


def test_basic_names_the_checks_that_every_game_makes():
    dialogue = start('basic(form, [speaker, turn, locution, length, reply], "S").', players=["a", "b"])
    for move in ["z: skip", "b: skip", "a: shout", "a: skip + skip", "a: skip @1"]:
        assert broken(dialogue, move) == ["form"]


def test_entry():
    facts = 'parameter(n, 1, "S"). entry(e, [parameter(n, N), N > 0], "Too few.").'
    assert start(facts).length == 0
    with pytest.raises(InputError, match="rule e: Too few"):
        start(facts, n=0)


def test_effects_all_see_the_state_before_and_after_rules_see_each_other():
    facts = """effect(e, skip, [add(a, p)], "S"). effect(f, skip, [holds(a, p)], [add(a, never)], "S").
    after(g, [holds(a, p)], [add(a, q)], "S"). after(h, [holds(a, q)], [add(a, r)], "S").
    initially(i, [add(everyone, z)], "S"). initially(j, [holds(W, z)], [add(W, is(W))], "S")."""
    assert list(start(facts, "a: skip").stores["a"]["c"]) == ["z", "is(a)", "p", "q", "r"]


@pytest.mark.parametrize(
    ("structure", "before", "after"),
    [("stack", "ppqr", "ppq"), ("queue", "ppqr", "pqr")],
)
def test_stacks_and_queues_keep_copies_and_undo_restores_them(structure, before, after):
    facts = f"""turns(liberal, single). store(s, shared, {structure}, public).
    effect(e, say(P), [add(shared, s, P)], "S"). effect(e, skip, [pop(shared, s)], "S").
    effect(e, ask(P), [remove(shared, s, P)], "S")."""
    dialogue = start(facts, "a: skip", *(f"a: say({name})" for name in before), "a: skip")
    assert list(dialogue.stores["shared"]["s"]) == list(after)
    dialogue.undo()
    dialogue.play("a: ask(p)")
    assert list(dialogue.stores["shared"]["s"]) == ["q", "r"]
    assert list(dialogue.stores_after(5)["shared"]["s"]) == list(before)


def test_remove_with_a_hole_and_with_a_negation():
    facts = """initially(i, [add(a, f(p)), add(a, f(q)), add(a, p), add(a, ~ ~p), add(a, q)], "S").
    effect(e, say(P), [remove(a, f(_)), remove(a, ~P), add(b, ~P)], "S")."""
    dialogue = start(facts, "a: say(~p)")
    assert (list(dialogue.stores["a"]["c"]), list(dialogue.stores["b"]["c"])) == (["q"], ["p"])


def test_roles_move_and_stand_for_their_holders():
    facts = """role(judge, a). role(fan). turn(t, judge, [], "S").
    effect(e, skip, [unassign(speaker, judge), assign(hearer, judge), assign(everyone, fan)], "S").
    effect(f, say(P), [add(fan, P)], "S")."""
    dialogue = start(facts, "a: say(p)", "a: skip", "b: say(q)")
    assert dialogue.roles == {"judge": ("b",), "fan": ("a", "b")}
    assert list(dialogue.stores["a"]["c"]) == list(dialogue.stores["b"]["c"]) == ["q"]
    assert dialogue.to_move == ("b",)


def test_seats_follow_renamed_players():
    facts = 'effect(e, skip, [add(b, p)], "S"). wins(w, b, [holds(b, p)], "S").'
    assert start(facts, "b: skip", players=["b", "a"]).winner == "a"


@pytest.mark.parametrize(
    "ending",
    [
        'effect(over, say(_), [end], "S").',
        'ends(over, [says(say(_))], "S").',
        'ends(over, [stuck], "S"). forbid(f, _, [said(say(_))], "S").',
    ],
)
def test_endings_winners_and_outcomes(ending):
    results = """ wins(late, speaker, [ended], "S"). wins(early, a, [], "S").
    outcome(o, agreed(P), [ended, says(say(P))], "S")."""
    dialogue = start(ending + results, "a: skip")
    assert (dialogue.ended, dialogue.winner, dialogue.outcome) == (False, "a", None)
    dialogue.play("b: say(p)")
    assert (dialogue.ended, dialogue.winner, dialogue.outcome) == (True, "b", "agreed(p)")
    assert dialogue.deciding_rules == {"ended": "over", "winner": "late", "outcome": "o"}
    assert not dialogue.check("a: skip")
    assert not listed(dialogue)


def test_properties_refuse_nothing():
    assert start('always(p, [said(skip)], "S"). never(q, [said(ask(_))], "S").', "a: ask(p)").length == 1


TREE = """turns(liberal, single). root(t, say(_), [move(1)], "S"). aside(t, skip, "S").
attack(t, ask(_), _, "S"). surrender(t, say(P), ask(P), "S"). partial_surrender(t, say(~P), ask(P), "S").
"""


def test_the_reply_structure():
    dialogue = start(TREE, "a: say(p)", "b: ask(q) @1", "a: skip", "a: say(~q) @2", "a: ask(r) @2")
    assert dialogue.reply_kinds == {1: "root", 2: "attack", 3: "aside", 4: "partial_surrender", 5: "attack"}
    assert dialogue.statuses == {1: "in", 2: "out", 5: "in"}
    dialogue.play("a: say(q) @2")
    assert dialogue.statuses == {1: "out", 2: "in", 5: "in"}
    assert broken(dialogue, "a: say(p)") == broken(dialogue, "a: say(z) @2") == ["reply"]


def test_every_locution_of_a_move_must_fit_the_reply_structure():
    dialogue = start(TREE.replace("single", "multiple"), "a: say(p)")
    assert broken(dialogue, "b: ask(q) + ask(r) @1") == []
    assert broken(dialogue, "b: ask(q) + say(r) @1") == ["reply"]


@pytest.mark.parametrize(("strength", "refused"), [("strong", ["r"]), ("weak", [])])
def test_relevance(strength, refused):
    dialogue = start(TREE + f'relevance(r, {strength}, "S").', "a: say(p)", "b: ask(q) @1")
    assert broken(dialogue, "b: ask(r) @1") == refused


def test_a_game_can_bring_its_own_inference_forms():
    facts = """inference(i, [Q, (P -> Q)], P, "S").
    require(r, say(A & B -> C), [immediate_consequence([A, B], C)], "S")."""
    dialogue = start(facts)
    assert dialogue.check("a: say((p -> q) & q -> p)")
    assert not dialogue.check("a: say((p -> q) & p -> q)")


def test_helpers_recurse_branch_and_hold_tables():
    facts = """link(p, q). link(q, r). link(s, t).
    reach(X, Y) :- link(X, Y) ; link(X, Z), reach(Z, Y), \\+ Y = X.
    require(r, say(Y), [reach(p, Y)], "S"). opening(o, [say(_)], "S")."""
    dialogue = start(facts)
    assert listed(dialogue) == ["a: say(q)", "a: say(r)"]
    assert dialogue.ask("reach", "_", "r") == [("q", "r"), ("p", "r")]


PARENT = (
    HEAD
    + """about("Parent."). store(extra, shared, set, public). bad(p).
forbid(x, say(P), [bad(P)], "S"). forbid(y, skip, "S"). forbid(y, ask(_), "S").
wins(first, a, [], "S"). wins(second, b, [], "S").
"""
)


@pytest.fixture
def variant(tmp_path):
    def load(facts, **others):
        for name, text in {"parent": PARENT, "child": f'game(child, "C").\n{facts}', **others}.items():
            (tmp_path / f"{name}.pl").write_text(text)
        return load_game(tmp_path / "child.pl").start()

    return load


def test_a_variant_adds_and_replaces(variant):
    dialogue = variant('extends(parent). forbid(y, skip, "S"). forbid(z, say(r), "S"). bad(q).')
    moves = ["say(p)", "say(q)", "say(r)", "ask(p)", "skip"]
    assert [broken(dialogue, f"a: {move}") for move in moves] == [[], ["x"], ["z"], [], ["y"]]
    assert (dialogue.game.name, dialogue.game.about) == ("child", "")


def test_a_replacement_keeps_its_place(variant):
    assert variant('extends(parent). wins(first, a, [move(_)], "S").').winner == "a"
    assert variant("extends(parent). drop(first).").winner == "b"


def test_a_variant_drops_rules_and_declarations(variant):
    dialogue = variant("extends(parent). drop(y). drop(locution(ask/1)). drop(store(extra)).")
    assert (broken(dialogue, "a: skip"), broken(dialogue, "a: ask(p)")) == ([], ["locution"])
    assert list(dialogue.game.stores) == ["c"]


def test_two_parents_with_one_ancestor(variant):
    left = 'game(left, "L"). extends(parent). forbid(l, skip, "S").'
    right = 'game(right, "R"). extends(parent). forbid(r, skip, "S").'
    dialogue = variant("extends(left). extends(right).", left=left, right=right)
    assert sorted(broken(dialogue, "a: skip")) == ["l", "r", "y"]


@pytest.mark.parametrize("parents", ["extends(left). extends(right).", "extends(right). extends(left)."])
def test_what_one_parent_changes_in_their_ancestor_stays_changed(variant, parents):
    left = 'game(left, "L"). extends(parent). forbid(x, say(q), "S"). drop(y). turns(liberal, single).'
    right = 'game(right, "R"). extends(parent).'
    dialogue = variant(parents, left=left, right=right, parent=PARENT + "turns(strict, single).")
    assert [broken(dialogue, move) for move in ("b: say(p)", "a: say(q)", "a: skip")] == [[], ["x"], []]


def test_each_parents_rules_keep_their_default_store(variant):
    other = HEAD.replace("store(c,", "store(d,") + COMMIT
    dialogue = variant("extends(parent). extends(other).", other=other)
    dialogue.play("a: say(q)")
    assert dict(dialogue.stores["a"]) == {"c": (), "d": ("q",)}


def test_a_parts_parameter_keeps_its_kind_unless_it_is_fixed(variant):
    part = HEAD + 'parameter(xs, [], "S"). parameter(mode, one_of([x, y]), "S"). parameter(n, 1, "S").'
    game = variant("part(talk, talk, [set(n, 2)]).", talk=part).game
    assert game.start(xs="p, q").parameters == {"xs": "[p, q]", "mode": "x"}
    assert "n" not in game.parameters
    with pytest.raises(InputError, match="one of"):
        game.start(mode="z")


@pytest.mark.parametrize("numeral", ["7", "007", "0.5", "00.5"])
def test_a_numeral_keeps_its_sign_however_it_is_written(numeral):
    dialogue = start('require(debt, say(N), [N < 0], "S").')
    assert dialogue.check(f"a: say(-{numeral})") and not dialogue.check(f"a: say({numeral})")
