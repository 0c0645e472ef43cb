"""Each game against a referee written from its paper: every rule broken, every store and every status."""

import random
from collections import Counter
from functools import cache
from itertools import permutations, product

import pytest

import disputatio
from disputatio import Formula
from tests.dialogue.oracles import Mackenzie, Prakken, conclusion, groupings, is_a, subarguments, text

canonical = cache(lambda term: Formula(text(term)))


def formula(chance, depth=2):
    if depth == 0 or chance.random() < 0.55:
        return chance.choice("pqr")
    connective = chance.choice(["~", "~", "&", "|", "->"])
    return (connective, *(formula(chance, depth - 1) for _ in range(1 + (connective != "~"))))


def mackenzie_move(oracle, chance):
    held = sorted(
        (item for store in oracle.stores.values() for item in store if not is_a("why", item)), key=text
    )
    last = oracle.moves[-1][1] if oracle.moves else "p"
    inside = [part for group in groupings(last[1] if is_a("->", last) else last) for part in group]

    def pick():
        return chance.choice(
            [formula(chance), last, ("~", last), chance.choice(inside), *chance.choices(held or "p", k=3)]
        )

    name = chance.choice(["statement", "statement", "withdraw", "question", "why", "resolve", "resolve"])
    shapes = [("&", pick(), pick()), ("->", ("&", pick(), pick()), last), ("->", pick(), last)]
    content = chance.choice(shapes) if name == "resolve" or chance.random() < 0.1 else pick()
    turn = len(oracle.moves) + (chance.random() < 0.05)
    return oracle.players[turn % 2], name, content if len(text(content)) < 90 else "q", None


def argument(chance, claim, depth=2):
    if depth == 0 or chance.random() < 0.2:
        return claim
    premises = tuple(
        argument(chance, formula(chance, 1), chance.randrange(depth)) for _ in range(chance.randint(1, 2))
    )
    return ("since", claim, premises, chance.choice([None, "r1", "r2"]))


def inference(chance, content):
    """A `follows` formula for one of its steps. The premises are shuffled, and may be cut or repeated."""
    step = chance.choice([part for part in subarguments(content) if is_a("since", part)])
    reasons = list(map(conclusion, step[2]))
    chance.shuffle(reasons)
    return ("follows", step[1], tuple(chance.choice([reasons] * 4 + [reasons[1:], reasons * 2])))


def prakken_move(oracle, chance):
    count = len(oracle.moves) - 1
    target = count and chance.choice([count, count, chance.randint(1, count), chance.randint(0, count)])
    author, _, content, _, _ = oracle.moves[target] if target else ("O", None, formula(chance), None, None)
    point = chance.choice([*map(conclusion, subarguments(content))] * 4 + ["r1", formula(chance, 1)])
    if is_a("since", content) and chance.random() < 0.2:
        point = inference(chance, content)
    name = chance.choice(["argue"] * 6 + ["why"] * 4 + ["concede", "retract", "claim"])
    if name == "argue":
        denial = point[1] if is_a("~", point) and chance.random() < 0.7 else ("~", point)
        point = argument(chance, chance.choice([point, denial]))
    speaker = author if chance.random() < 0.07 else "PO"[author == "P"]
    return speaker, name, point, target


def compare(dialogue, oracle, propose, chance, refusals, tries):
    for _ in range(tries):
        if isinstance(oracle, Prakken) and oracle.gave_in():
            return
        speaker, name, content, target = move = propose(oracle, chance)
        written = f"{speaker}: {name}({text(content)})" + (f" @{target}" if target else "")
        broken = oracle.broken(*move)
        assert {each.rule for each in dialogue.check(written).violations} == broken, f"{dialogue}{written}"
        refusals.update(broken or [name])
        if not broken:
            dialogue.play(written)
            oracle.play(*move)
            assert dialogue.statuses == oracle.statuses()
            for player, store in oracle.stores.items():
                assert set(dialogue.stores[player]["commitments"]) == set(map(canonical, store))


@pytest.mark.parametrize("name", ["dc", "dd"])
def test_mackenzies_games_agree_with_the_oracle(name):
    game, seen = disputatio.load_game(name), Counter()
    for seed in range(300):
        compare(game.start(), Mackenzie(name), mackenzie_move, random.Random(seed), seen, 24)
    rules = {"form", "repstat", "imcon", "logchall", "resolve", "quest", "chall", "resolution"}
    assert all(seen[key] > 5 for key in rules | {"statement", "withdraw", "question", "why"})


@pytest.mark.parametrize("seed", range(40))
def test_dc_lists_just_the_inconsistencies_that_the_oracle_allows(seed):
    chance = random.Random(seed)
    links = [("->", p, q) for p, q in permutations("pqr", 2)]
    plain = [*"pq", *links, ("|", "p", "q")]
    pool = plain + [("~", each) for each in plain]
    held = chance.sample(pool, 8) + [("&", *chance.sample(pool, 2)) for _ in range(2)]
    held = list(dict.fromkeys(held))
    dialogue, oracle = disputatio.load_game("dc").start(), Mackenzie("dc")
    for statement in held:
        dialogue.play(f"{dialogue.to_move[0]}: statement({text(statement)})")
    pairs = [("&", *pair) for pair in product(held, repeat=2)]
    triples = [("&", *sides) for pair in pairs for each in held for sides in ((pair, each), (each, pair))]
    expected = {canonical(p) for p in held + pairs + triples if oracle.may_resolve(p, set(held))}
    assert {move.contents[0] for move in dialogue.legal_moves() if move.name == "resolve"} == expected


@pytest.mark.parametrize("name", ["liberal", "relevant", "weakly_relevant"])
def test_prakkens_games_agree_with_the_oracle(name):
    game, seen = disputatio.load_game(name), Counter()
    for seed in range(120):
        options = ["r9", "r10"] if seed % 4 == 0 else []
        dialogue, oracle = game.start(options=options), Prakken(name, options)
        compare(dialogue, oracle, prakken_move, random.Random(seed), seen, 30)
        if dialogue.length:
            winner = oracle.winner(oracle.moves)
            parts = set(map(frozenset, dialogue.winning_parts(limit=10_000)))
            assert (dialogue.winner, parts) == (winner, oracle.winning_parts(winner, oracle.moves))
            assert set(dialogue.to_move) == (set() if dialogue.ended else oracle.to_move())
            # Proposition 33.
            assert name != "relevant" or len(parts) == 1
    assert all(seen[f"r{n}"] > 2 for n in [1, 2, 3, 4, 5, 6, 7, 9, 10])
    assert (seen["r8"] > 2) == (name != "liberal")


CONVENTIONS = ["still_committed", "final_retraction", "defend_first", "no_circles", "no_repetition"]


def stubborn_move(oracle, chance):
    """Often a retraction or an argument already made, which the conventions are about."""
    speaker, name, content, target = prakken_move(oracle, chance)
    speaker = "PO"[oracle.moves[target][0] == "P"] if target else speaker
    made = [move[2] for move in oracle.moves[1:] if move[:2] == (speaker, "argue")]
    if target and oracle.moves[target][1] == "why" and chance.random() < 0.3:
        return speaker, "retract", oracle.moves[target][2], target
    if name == "argue" and made and chance.random() < 0.3:
        content = chance.choice(made)
    return speaker, name, content, target


@pytest.mark.parametrize("name", ["liberal", "relevant", "weakly_relevant"])
def test_prakkens_options_agree_with_the_oracle(name):
    game, seen = disputatio.load_game(name), Counter()
    offered = ["unique_move", "unique_reply", "surrender_ends", *CONVENTIONS]
    for seed in range(120):
        chance = random.Random(seed)
        options = [each for each in offered if chance.random() < 0.35]
        dialogue, oracle = game.start(options=options), Prakken(name, options)
        compare(dialogue, oracle, stubborn_move, chance, seen, 40)
        assert (dialogue.deciding_rules.get("ended") == "surrender_ends") == bool(oracle.gave_in())
        if oracle.gave_in():
            seen["surrender_ends"] += 1
            assert {dialogue.winner, oracle.gave_in()} == {"P", "O"}
        elif not dialogue.ended:
            assert set(dialogue.to_move) == oracle.to_move()
    assert all(seen[option] > 0 for option in offered), seen
