"""Indexes change how long a search takes and nothing else, and internal stores are shown nowhere."""

import random

import pytest

from disputatio import GameError, load_game, parse_game
from disputatio.analysis import compare
from disputatio.authoring import describe, lint
from tests.language.support import COMMIT, HEAD, broken, faults, listed, lowered, start

DROP = 'locution(drop(P), "Not {P}"). effect(drop, drop(P), [remove(speaker, P)], "S").\nturns(liberal, 2).\n'
SIDE = "side(X, Side) :- X = (Side -> _) ; X = (_ -> Side).\n"
# Each has Q bound, and ends in a search that finds X.
SEARCHES = [
    "X = (P -> Q), holds(a, X)",
    "holds(a, P -> Q), X = P",
    "ever_held(a, P -> Q), X = P",
    "holds(a, X), conjunct(Q, X)",
    "holds(a, P -> R), member(Q, [P, R]), X = (P -> R)",
    "holds(a, X), side(X, Q)",
    "ever_held(a, X), side(X, Q)",
    "holds(a, X), other(X, Q)",
    "holds(a, X), leads(X, Q)",
]
HELPERS = SIDE + "other(X, Q) :- X = Q & _ ; X \\= Q, X = _ & _.\nleads(X, Q) :- holds(a, X -> Q).\n"
ITEMS = ["p", "q", "p -> q", "q -> q", "r -> q", "q -> p", "p & q", "q & (p -> q)", "(p -> q) -> r"]


@pytest.mark.parametrize("search", SEARCHES)
def test_a_search_finds_the_same_in_the_same_order_as_in_a_store_without_indexes(search):
    facts = f"{COMMIT}{DROP}{HELPERS}found(Q, Xs) :- all(X, [{search}], Xs)."
    indexed, plain = start(facts), start(facts, head=HEAD.replace("public", "private"))
    chance, answers = random.Random(0), set()
    for _ in range(60):
        said = [f"{chance.choice(['say', 'say', 'drop'])}({item})" for item in chance.choices(ITEMS, k=2)]
        undo = indexed.length and chance.random() < 0.2
        for dialogue in indexed, plain:
            dialogue.check(f"a: say({ITEMS[2]})")
            dialogue.undo() if undo else dialogue.play(f"a: {' + '.join(said)}")
        for known in ["p", "q", "p -> q"]:
            found = indexed.ask("found", known, "_")
            assert found == plain.ask("found", known, "_")
            answers.update(found)
    assert len(answers) > 3


@pytest.mark.parametrize("search", ["holds(a, P -> Q), P \\= Q", "holds(a, X), side(X, Q)"])
def test_a_search_does_not_go_through_the_other_items(search):
    moves = [f"a: say(p{number} -> q{number})" for number in range(500)]
    dialogue = start(f'{COMMIT}{DROP}{SIDE}require(r, ask(Q), [{search}], "S").', *moves)
    with lowered(RULE_INFERENCES=200):
        assert dialogue.check("b: ask(q499)")
        assert broken(dialogue, "b: ask(q500)") == ["r"]


def test_an_item_that_cannot_be_filed_is_still_found():
    wide = "wide(X, Q) :- between(1, 30000, N), N > 29999, X = Q & _.\n"
    facts = f'{COMMIT}{wide}require(r, ask(Q), [holds(a, X), wide(X, Q)], "S").'
    dialogue = start(facts, "a: say(p & q)")
    assert dialogue.check("b: ask(p)")
    assert not dialogue.check("b: ask(q)")


def test_a_part_finds_what_its_host_has_added_to_a_store_that_they_share(tmp_path):
    (tmp_path / "inner.pl").write_text(
        'game(inner, "I"). players([a, b]). store(c, each, set, public). locution(why(P), "{P}?").\n'
        'require(r, why(Q), [holds(a, _ -> Q)], "S").'
    )
    (tmp_path / "host.pl").write_text(
        f'{HEAD}{COMMIT}part(inner, inner, [stores(shared)]). parallel(both, [main, inner], "S").\n'
        "turns(liberal, single)."
    )
    dialogue = load_game(tmp_path / "host.pl").start()
    dialogue.play("a: say(p -> q)")
    assert dialogue.check("a: why(q)")
    assert not dialogue.check("a: why(p)")


def test_a_listings_allowance_grows_with_the_dialogue():
    dialogue = load_game("dc").start()
    forms = ["p{0}", "p{0} -> q{0}", "~r{0}", "r{0} | s{0}", "t{0} & u{0}", "q{0} -> v{0}"]
    said = [form.format(number) for number in range(100) for form in forms]
    for number, statement in enumerate(said):
        dialogue.play(f"{dialogue.players[number % 2]}: statement({statement})")
    everything = dialogue.legal_moves()
    with lowered(RULE_INFERENCES=5000):
        assert dialogue.legal_moves() == everything


def test_an_endless_rule_still_stops_a_listing():
    dialogue = start('loop(P) :- loop(P).\nrequire(r, ask(_), [loop(p)], "S").')
    with pytest.raises(GameError, match="Rule r was stopped"):
        dialogue.legal_moves()


BOOKS = HEAD.replace("store(c,", "store(books, each, set, internal). store(c,") + (
    f'{COMMIT}effect(commit, say(P), [add(speaker, books, P)], "S").\n'
    'require(booked, ask(P), [holds(hearer, books, P)], "S"). parameter(limit, 3, "S").\n'
)


def test_rules_use_an_internal_store_and_nothing_shows_it():
    dialogue = start("", "a: say(p)", head=BOOKS)
    assert listed(dialogue) == ["b: ask(p)", "b: say(_)", "b: skip"]
    assert list(dialogue.game.stores) == ["c"]
    assert list(dialogue.stores["a"]["c"]) == ["p"]
    shown = [dialogue.to_dict(), dialogue.view("b").stores, dialogue.trace("b: say(q)")]
    assert "books" not in repr([*shown, describe(dialogue.game).stores])


def test_an_internal_store_is_no_secret():
    assert dict(start("", head=BOOKS).view("b").parameters) == dict(start("", head=BOOKS).parameters)


def test_games_that_differ_only_in_their_internal_stores_compare_as_the_same():
    more = BOOKS + 'effect(commit, skip, [add(speaker, books, f(x))], "S").'
    other = more.replace("[add(speaker, books, f(x))]", "[add(speaker, books, f(y))]")
    first, second = (parse_game(each.replace("ask(P), [", "ask(P), [P = p, ")) for each in (more, other))
    assert compare(first, second, depth=2).equivalent


def test_an_internal_store_holds_no_commitments():
    [fault] = faults(BOOKS + "commitments(books).")
    assert "books is internal" in str(fault)
    assert "commitments(books)" not in str(lint(parse_game(BOOKS + "means(skip, nothing).")))
