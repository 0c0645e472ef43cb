"""Merging positions changes no answer, in the shipped games or in games built to expose a bad merge."""

from random import Random

import pytest

from disputatio import Game, game_names, load_game, parse_game
from disputatio.analysis import PROPERTIES, compare, searching, verify
from disputatio.dialogue.sources import text_source

SEARCHED = [name for name in PROPERTIES if name != "all_rules_used"]


def answers(outcome):
    parts = outcome.parts.values() or [outcome]
    return [(part.holds, len(part.counterexample or ())) for part in parts]


def replayed(game, moves):
    dialogue = game.start()
    for move in moves:
        dialogue.play(move)
    return dialogue


@pytest.mark.parametrize("game", game_names())
def test_shipped_games(game):
    words = {"vocabulary": ["p", "q"], "width": 1}
    most = 1 if game.startswith("fipa") else 2 if game == "ppd0" else 4
    depth = min(most, verify(game, "no_dead_end", merge=False, effort=500, **words)["no_dead_end"].depth)
    merged, plain = (verify(game, SEARCHED, depth=depth, merge=merge, **words) for merge in (True, False))
    for name in SEARCHED:
        assert answers(merged[name]) == answers(plain[name]), name
        replayed(load_game(game), merged[name].counterexample or ())


BASE = """game(g, "G"). players([a, b]).
store(bag, shared, set, public). store(pile, shared, stack, public). role(chair).
locution(x(P), "{P}."). locution(y(P), "{P}.").
"""
# Each fault lies behind a position that differs from an earlier one only in what the named condition reads.
TRAPS = {
    "previous": "never(trap, [previous(y(P)), says(x(P))], S)",
    "ago": "never(trap, [ago(3, _, y(_))], S)",
    "said": "never(trap, [said(b, y(P)), said(a, y(Q)), P \\= Q, says(x(_))], S)",
    "numbered": "never(trap, [said(_, y(_), N), said(_, x(_), M), N + 2 < M], S)",
    "move": "never(trap, [move(4)], S)",
    "count": "never(trap, [move(N), N > 3], S)",
    "current": "never(trap, [current(4)], S)",
    "label": "effect(e, x(_), [current(N)], [add(shared, bag, N)], S)."
    " never(trap, [says(y(_)), holds(shared, bag, N), holds(shared, bag, M), N \\= M], S)",
    "helper": "late :- ago(2, a, y(_)). never(trap, [late], S)",
    "named": "effect(e, x(P), [add(shared, bag, P)], S). never(trap, [holds(shared, bag, q), says(y(p))], S)",
    "parameter": "parameter(k, q, S). effect(e, x(P), [add(shared, bag, P)], S)."
    " never(trap, [parameter(k, K), holds(shared, bag, K), says(y(_))], S)",
    "stack": "effect(e, x(P), [add(shared, pile, P)], S)."
    " never(trap, [says(y(p)), top(shared, pile, p), bottom(shared, pile, q)], S)",
    "copies": "effect(e, x(P), [add(shared, pile, P)], S). never(trap, [size(shared, pile, 4)], S)",
    "all": "effect(e, x(P), [add(shared, bag, P)], S)."
    " never(trap, [says(y(_)), all(P, holds(shared, bag, P), [q, p])], S)",
    "older": "effect(e, x(P), [add(shared, bag, P)], S)."
    " never(trap, [says(y(_)), older(shared, bag, q, p)], S)",
    "ever": "effect(e, x(P), [add(shared, bag, P)], S). effect(f, y(P), [remove(shared, bag, P)], S)."
    " never(trap, [says(x(Q)), ever_held(shared, bag, P), P \\= Q, not(holds(shared, bag, P))], S)",
    "role": "effect(e, y(_), [assign(hearer, chair)], S)."
    " never(trap, [role(a, chair), says(x(_)), speaker(b)], S)",
    "winner": "wins(w, a, [says(y(_))], S). effect(e, x(P), [winner(a)], [add(shared, bag, P)], S)."
    " never(trap, [holds(shared, bag, _)], S)",
    "fed in order": "store(copy, shared, set, public). effect(e, x(P), [add(shared, bag, P)], S)."
    " effect(f, y(_), [holds(shared, bag, P)], [add(shared, copy, P)], S)."
    " never(trap, [older(shared, copy, q, p)], S)",
    "once held": "effect(e, x(P), [add(shared, bag, P)], S). effect(f, y(_), [remove(shared, bag, _)], S)."
    " never(trap, [previous(y(_)), all(P, ever_held(shared, bag, P), [q, p])], S)",
    "bare word": 'locution(z, "Z."). never(trap, [previous(Act), Act = z, says(x(_))], S)',
    "compared": "never(trap, [said(_, y(P), N), said(_, x(P), M), N < M, previous(x(Q)), says(x(Q))], S)",
    "stored number": "effect(e, _, [current(N)], [add(shared, bag, at(N))], S)."
    " never(trap, [holds(shared, bag, at(2)), played(2, _, y(_)), says(x(_))], S)",
    "stored moves": "effect(e, _, [current(N)], [add(shared, bag, at(N))], S). never(trap,"
    " [holds(shared, bag, at(N)), holds(shared, bag, at(M)), played(N, W, y(_)), played(M, W, x(_)), N < M,"
    " move(4)], S)",
    "seat": "turns(liberal, single). never(trap, [said(b, x(_)), says(y(_))], S)",
    "first player": "turns(liberal, single). store(own, each, set, public)."
    " effect(e, x(P), [add(speaker, P)], S)."
    " never(trap, [says(y(_)), all(W, player(W), [_, Last]), holds(Last, _)], S)",
}
# Any move attacks any other, so that each tree of replies can grow in several orders.
TREE = "root(l, x(_), [move(1)], S). attack(l, y(_), _, S). "
TRAPS |= {
    "target": TREE + "never(trap, [played(3, _, y(p)), played(2, _, y(q)), replies_to(3, 1), move(4)], S)",
    "first reply": TREE + "never(trap, [move(5), target(N), all(L, reply(N, b, L, _), [y(q), y(p)])], S)",
    "later reply": TREE
    + "never(trap, [move(5), target(T), reply(T, b, y(q), N), reply(T, b, y(p), M), N < M], S)",
    "aside": 'locution(z, "Z."). aside(l, z, S). root(l, x(_), S). attack(l, y(_), z, S).'
    " never(trap, [says(y(_)), target(speaker, z), previous(x(_)), move(5)], S)",
    "first root": "turns(liberal, single). root(l, x(_), S). attack(l, y(_), x(_), S)."
    " never(trap, [target(a, x(p)), said(a, x(q)), status(first, in), move(3)], S)",
    "kind of reply": "root(l, x(_), [move(1)], S). attack(l, y(p), _, S)."
    " attack(l, y(q), x(_), [not(answered(y(p)))], S). partial_surrender(l, y(q), x(_), S)."
    " turns(liberal, single). never(trap, [move(4), said(_, y(p), N), status(N, out), target(N),"
    " replies_to(N, T), reply(T, _, y(q), M), status(M, in)], S)",
    "distance": TREE + "never(trap, [target(N), replies_to(N, T), N - T > 2], S)",
}


def shortest_by_hand(game):
    """Depth first through the public API, with the property as a rule that ends the game."""
    dialogue = game.start()

    def ends_within(moves):
        for move in dialogue.legal_moves(["p", "q"]):
            dialogue.play(move)
            found = dialogue.ended or (moves > 1 and ends_within(moves - 1))
            dialogue.undo()
            if found:
                return True
        return False

    return next((length for length in range(1, 6) if ends_within(length)), None)


def with_trap(rules):
    """The game with the property, and the game that ends where the property fails."""
    text = BASE + rules.replace("S)", '"Said.")') + "."
    return parse_game(text), parse_game(text.replace("never(", "ends("))


@pytest.mark.parametrize("trap", TRAPS)
def test_a_position_keeps_what_the_rules_read(trap):
    game, ending = with_trap(TRAPS[trap])
    moves = verify(game, "trap", depth=5, vocabulary=["p", "q"])["trap"].counterexample
    assert len(moves) == shortest_by_hand(ending) and replayed(ending, moves).ended


def seeded_trap(chance):
    """Two earlier moves are found by number, and then something is asked about them."""
    replies = chance.random() < 0.6
    finding = ["said(V, y(P), N)", "said(V, x(P), N)", "holds(shared, bag, at(P, N))"]
    finding += ["target(T), reply(T, V, y(P), N)", "target(T), replies_to(T, N)"] * replies
    asking = ["N < M", "N > M", "N \\= M", "played(N, _, y(Q))", "not(played(M, speaker, _))", "M - N =:= 2"]
    asking += ["previous(y(p))", "said(hearer, y(q))", "all(X, holds(shared, bag, at(X, _)), [q, p])"]
    asking += ["status(N, out)", "replies_to(N, M)", "not(relevant(M))", "target(M)"] * replies
    first, second = chance.choice(finding), chance.choice(finding).translate(str.maketrans("NPVT", "MQWU"))
    last = "move(5)" if replies else "move(4)"
    return (
        TREE * replies
        + "effect(e, y(P), [current(N)], [add(shared, bag, at(P, N))], S). "
        + f"never(trap, [{last}, {first}, {second}, {', '.join(chance.sample(asking, 2))}], S)"
    )


@pytest.mark.parametrize("seed", range(20))
def test_seeded_games_that_know_moves_by_number(seed):
    game, ending = with_trap(seeded_trap(Random(seed)))
    merged, plain = (
        verify(game, "trap", depth=5, vocabulary=["p", "q"], merge=merge)["trap"] for merge in (True, False)
    )
    assert answers(merged) == answers(plain)
    assert merged.holds or replayed(ending, merged.counterexample).ended


@pytest.mark.parametrize(("game", "depth", "saving"), [("dc", 4, 8), ("fatio", 3, 5), ("deliberation", 5, 2)])
def test_merging_saves_work(game, depth, saving):
    merged, plain = (
        verify(game, "no_dead_end", depth=depth, vocabulary=["p", "q"], width=1, merge=merge)["no_dead_end"]
        for merge in (True, False)
    )
    assert merged.positions * saving < plain.positions


def test_a_dialogue_of_asides_is_not_said_to_end():
    game, _ = with_trap('locution(z, "Z."). aside(l, z, S). attack(l, y(_), x(_), S)')
    assert verify(game, "no_dead_end")["no_dead_end"].exhaustive
    assert verify(game, "terminates", depth=5).holds is not True


def test_replies_in_another_order_merge():
    game, _ = with_trap(TREE + "turns(liberal, single). never(trap, [status(first, out), move(1)], S)")
    # The speaker of the first move makes no difference, and nor does the order of two replies to it.
    assert verify(game, "trap", depth=3, vocabulary=["p"], width=1)["trap"].positions == 1 + 1 + 2 + (3 + 4)


@pytest.mark.parametrize(("players", "positions"), [("liberal", 1 + 3), ("strict", 1 + 2 + 1)])
def test_players_who_are_alike_merge(players, positions):
    rules = f'game(g, "G"). players([a, b, c]). turns({players}, single). store(own, each, set, public).'
    rules += ' locution(go, "Go."). effect(e, go, [add(speaker, gone)], "Gone.").'
    assert verify(parse_game(rules), "no_dead_end")["no_dead_end"].positions == positions


def test_compare_keeps_apart_players_who_start_in_different_roles():
    rules = (
        "turns(liberal, single). role(host, a). effect(e, x(_), [current(N)], [add(shared, bag, at(N))], S)"
    )
    refusing = ". forbid(f, y(_), [previous(Who, x(_)), not(role(Who, host))], S)"
    found = compare(with_trap(rules)[0], with_trap(rules + refusing)[0], depth=2, vocabulary=["p"])
    assert [move.speaker for move in found.dialogue] == ["b", "a"]


def test_the_number_of_cores_changes_nothing(monkeypatch):
    """The fault is near the end of a level that is long enough to be shared out."""
    game, _ = with_trap("never(trap, [move(4), ago(3, _, y(~t)), previous(y(_))], S)")

    def search(cores):
        monkeypatch.setattr(searching, "_cores", lambda: cores)
        return verify(game, "trap", depth=4, vocabulary=[f"~{name}" for name in "pqrst"]).to_dict()

    alone = search(1)
    assert alone["counterexample"] == ["a: y(~t)", "b: x(~p)", "a: y(~p)", "b: x(~p)"]
    assert search(2) == alone


def test_a_game_inherits_nothing_from_one_that_was_dropped():
    """A dropped game's Prolog module goes to the next game, whose rules may have the same ids."""

    def verified(conditions):
        game = Game(text_source(BASE + f'never(trap, {conditions}, "Said.").', "g.pl"))
        return game._key, verify(game, "trap", depth=3, vocabulary=["p", "q"]).holds

    used = []
    while len(used) == len(set(used)) < 5000:
        used.append(verified("[1 > 2]")[0])
    answers = dict(verified("[move(3), ago(2, _, y(q))]") for _ in range(3))
    assert set(answers) & set(used) and not any(answers.values())
