"""What MCP says has changed, against a comparison of two whole copies of what the model may see."""

import random
import re
from contextlib import suppress
from dataclasses import replace

import pytest

import disputatio
from disputatio import InputError
from disputatio.agents.sessions import Session
from disputatio.mcp.open_dialogues import OpenDialogue
from tests.language.test_audience import HOST, REPLIES, TALK

WORDS = ["p", "q", "~p", "open", "1"]
ROLES = f"""{TALK}
locution(tell(P), "Between us, {{P}}."). hide(confided, tell(_), [teller], "Only the teller hears it.").
effect(heir, say(_), [assign(speaker, teller)], "Whoever speaks is a teller.").
store(pile, each, stack, public).
effect(heap, say(P), [add(speaker, pile, P), add(hearer, pile, P)], "It piles up.").
effect(dig, bid(_), [remove(speaker, pile, p), pop(hearer, pile)], "One goes.").
"""
GUESTS = TALK.replace("players([a, b, c])", "players([a, b, c, at_least(0)])")
GUESTS += 'initially(gift, [add(everyone, notes, welcome)], "Each has a note to start with.").'
TEXTS = {"guests": GUESTS, "talk": TALK, "replies": REPLIES, "host": HOST, "roles": ROLES}


def whole(view):
    copy = view.imagine()
    stores = {
        f"{owner}, {name}": copy.stores[owner][name] for owner in view.stores for name in view.stores[owner]
    }
    assert view.moves == copy.moves == tuple(map(view.move, range(1, view.length + 1)))
    assert (view.statuses, view.roles, view.fouls) == (copy.statuses, copy.roles, copy.fouls)
    return copy.moves, copy.statuses, stores


def check_news(news, before, after, seen_whole, ordered):
    (old_moves, old_statuses, old_stores), (moves, statuses, stores) = before, after
    lines = news.splitlines()
    new = {
        n: move for n, move in enumerate(moves, 1) if old_moves[n - 1 : n] != (move,) and n not in seen_whole
    }
    assert [line.split("  [")[0] for line in lines if re.match(r"\d+\. ", line)] == [
        f"{number}. {move}" for number, move in new.items()
    ]
    turned = {n: each for n, each in statuses.items() if n not in new and old_statuses[n] != each}
    told = re.findall(r"(?m)^Now (in|out): (.*)\.$", news)
    assert {int(n): status for status, numbers in told for n in numbers.split(", ")} == turned
    told = dict(re.findall(r"(?m)^(\w+, [\w.]+(?: gains| loses)?): (.*)$", news))
    for name, store in stores.items():
        earlier = old_stores.get(name, ())
        if name.partition(", ")[2] in ordered:
            grown = ", ".join(filter(None, [*earlier, told.pop(f"{name} gains", "")]))
            assert told.pop(name, grown or "(empty)") == (", ".join(store) or "(empty)")
            continue
        for verb, items in ("gains", {*store} - {*earlier}), ("loses", {*earlier} - {*store}):
            # An item may have commas of its own, so the two are compared as bags of pieces.
            assert sorted(told.pop(f"{name} {verb}", "").split(", ")) == sorted(", ".join(items).split(", "))
    assert not told


def check_choices(news, session):
    legal = list(map(str, session.legal_moves()))
    found = re.search(r"(?m)^(?:Legal moves|legal_moves has (at least )?([\d,]+)).*$", news)
    if not found:
        assert not legal
        return
    shown = news[found.end() :].splitlines()[1:]
    if not found[2]:
        assert shown == legal
    else:
        count = int(found[2].replace(",", ""))
        assert {*shown} <= {*legal} and (3 < count <= len(legal) if found[1] else count == len(legal))


@pytest.mark.parametrize("name", [*disputatio.game_names(), *TEXTS])
def test_the_changes_told_are_the_difference_between_two_whole_positions(name):
    game = disputatio.parse_game(TEXTS[name]) if name in TEXTS else disputatio.load_game(name)
    ordered = {name for name, kind in game.stores.items() if kind.structure != "set"}
    for seed in range(4 if name in TEXTS else 2):
        chance = random.Random(seed)
        dialogue = game.start(options=list(filter(None, game._hiding_options)))
        opened = OpenDialogue(Session(dialogue, held=dialogue.players[1:2] if seed % 2 else None))
        opened.news()
        before, seen_whole = whole(opened.session.view()), set()
        for step in range(20):
            if chance.random() < 0.2:
                with suppress(InputError):
                    opened.undo()
            else:
                for _ in range(chance.randint(1, 2)):
                    speakers = [dialogue.view(each) for each in dialogue.to_move]
                    if move := speakers and chance.choice(speakers).random_move(chance, WORDS, width=1):
                        joining = replace(move, speaker=f"guest{step}")
                        dialogue.play(
                            joining if seed == 0 and step % 5 == 4 and dialogue.check(joining) else move
                        )
            news, after = opened.news(), whole(opened.session.view())
            check_news(news, before, after, {n for n in seen_whole if n <= len(after[0])}, ordered)
            check_choices(news, opened.session)
            seen_whole = {n for n, move in enumerate(after[0], 1) if n in seen_whole or not move.is_veiled}
            before = after
