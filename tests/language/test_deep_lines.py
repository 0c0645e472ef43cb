"""Long lines of replies, whose statuses the kernel does not store, against the plain definitions."""

import random

import pytest

from disputatio import load_game, parse_game

TREE = """game(tree, "T"). players([a, b]). turns(liberal, single).
locution(hit(_N), "S"). locution(yield, "S"). locution(grant, "S").
root(r, hit(_), [move(1)], "S"). attack(r, hit(_), _, "S"). surrender(r, yield, _, "S").
partial_surrender(r, grant, _, "S").
strong(N) :- current(Now), between(1, Now, N), relevant(N).
weak(N) :- current(Now), between(1, Now, N), weakly_relevant(N).
"""


def statuses(moves):
    """Whether each move is in. A move is its name and its target, and move 0 is a dummy."""
    beaten, yielded, found = set(), set(), {}
    for number in range(len(moves) - 1, 0, -1):
        name, target = moves[number]
        if name == "hit":
            found[number] = number in yielded or number not in beaten
        if name == "yield" or found.get(number):
            (yielded if name == "yield" else beaten).add(target)
    return found


def relevance(moves, target):
    """Whether an attack on the target would change the root, and whether it would change a winning part."""
    line = [target]
    while line[-1] != 1:
        line.append(moves[line[-1]][1])
    if any(moves[number][0] != "hit" or ("yield", number) in moves for number in line):
        return False, False
    before, after = statuses(moves), statuses([*moves, ("hit", target)])
    return before[1] != after[1], all(map(before.get, line[::2])) or all(map(after.get, line[1::2]))


def next_move(moves, chance, straying):
    """Mostly the answer to the last move, and otherwise a branch near it or anywhere."""
    last = len(moves) - 1
    if moves[last][0] == "hit" and chance.random() > straying:
        return "hit", last
    target = chance.choice([chance.randint(1, last), max(1, last - chance.randrange(15))])
    return chance.choice(["hit"] * 12 + ["yield", "grant"]), target


@pytest.mark.parametrize(("seed", "straying"), [*enumerate([0.02, 0.04, 0.08, 0.15] * 2), (156, 0.03)])
def test_statuses_and_relevance_are_as_defined_through_play_and_undo(seed, straying):
    chance, moves = random.Random(seed), [None, ("hit", 0)]
    dialogue = parse_game(TREE).start()
    dialogue.play("a: hit(0)")
    for step in range(1, 181):
        if chance.random() < 0.04:
            for _ in range(min(chance.randrange(12), len(moves) - 2)):
                dialogue.undo(), moves.pop()
        else:
            name, target = next_move(moves, chance, straying)
            dialogue.play(f"a: {name}{f'({step})' * (name == 'hit')} @{target}")
            moves.append((name, target))
        assert dialogue.statuses == {n: "in" if is_in else "out" for n, is_in in statuses(moves).items()}
        if step % 30 == 0:
            expected = {target: relevance(moves, target) for target in range(1, len(moves))}
            for place, helper in enumerate(["strong", "weak"]):
                found = {int(number) for (number,) in dialogue.ask(helper, "_")}
                assert found == {target for target, both in expected.items() if both[place]}


def test_undo_restores_every_status_along_a_deep_line():
    dialogue = load_game("relevant").start()
    dialogue.play("P: claim(p0)")
    history = []
    for depth in range(30):
        for move in (f"O: why(p{depth})", f"P: argue(p{depth} since [p{depth + 1}])"):
            history.append(dialogue.statuses)
            dialogue.play(f"{move} @{dialogue.length}")
    assert dialogue.statuses == {number: "in" if number % 2 else "out" for number in range(1, 62)}
    assert {move.target for move in dialogue.legal_moves()} == set(range(1, 62, 2))
    copy = dialogue.fork()
    for before in reversed(history):
        copy.undo()
        assert copy.statuses == before
    assert dialogue.winner == "P"


def test_two_lines_that_take_turns_take_memory_in_proportion():
    def memory(length):
        dialogue = parse_game(TREE).start()
        dialogue.play_transcript("a: hit(0)\n" + "".join(f"a: hit({n}) @{n}\n" for n in range(1, length)))
        dialogue.play_transcript(
            "".join(f"a: hit({n}) @{max(length, n - 1)}\n" for n in range(length, 3 * length))
        )
        return dialogue.memory

    assert memory(400) < 11 * memory(40)
