import json

import pytest

from disputatio import load_game, parse_game
from disputatio.analysis import compare, measure, performance, unforced


def played(game, moves):
    dialogue = game.start()
    for move in moves:
        dialogue.play(move)
    return dialogue


def test_dd_leaves_other_stores_than_dc():
    found = compare("dc", "dd")
    assert [(each.kind, each.name, bool(each.first)) for each in found.rules] == [("rule", "crss", False)]
    assert (found.equivalent, found.kind, len(found.dialogue)) == (False, "stores", 3)
    dc, dd = (played(load_game(name), found.dialogue).to_dict()["stores"] for name in ("dc", "dd"))
    assert dc != dd


@pytest.mark.parametrize(
    "games", [("liberal", "relevant"), ("relevant", "liberal"), ("dc", "h"), ("cb", "liberal")]
)
def test_one_game_allows_what_the_other_refuses(games):
    found = compare(*games)
    *start, last = found.dialogue
    players = load_game(games[0]).players
    verdicts = {}
    for name in games:
        dialogue = load_game(name).start(players)
        dialogue.play_transcript("\n".join(map(str, start)))
        verdicts[name] = bool(dialogue.check(last))
    assert verdicts == {name: name == found.allowed_by for name in games}


def test_wording_makes_no_difference():
    other = parse_game(
        'game(mine, "M"). extends(dc).'
        ' forbid(repstat, statement(X), [holds(speaker, X), holds(hearer, X)], "No.").'
    )
    found = compare("dc", other, depth=2, effort=5000)
    assert (found.rules, found.equivalent, found.dialogue) == ((), True, None)


def test_a_rule_about_compounds_is_tried():
    found = compare("dc", parse_game('game(mine, "M"). extends(dc). drop(imcon).'))
    assert list(map(str, found.dialogue)) == ["white: withdraw(p -> p)"] and found.allowed_by == "mine"


def test_an_option_is_a_difference():
    found = compare("h", load_game("h").start(options=["a6"]))
    assert [each.name for each in found.rules] == ["a6"] and len(found.dialogue) == 1


def test_games_that_differ_only_in_who_wins():
    other = parse_game('game(mine, "M"). extends(dc). wins(first, white, [holds(black, _)], "White wins.").')
    assert compare("dc", other, depth=2, effort=5000).kind == "winner"


def test_games_for_other_numbers_of_players():
    assert compare("dc", "tdg").kind == "players"


def test_a_comparison_that_is_cut_short():
    assert compare("dc", "dc", depth=20, statements=3, time_limit=1e-9).equivalent is None


def test_measures_of_dc_are_wells():
    dc = measure("dc")
    assert (dc.open, dc.closed) == (("statement", "withdraw"), ("question", "why", "resolve"))
    assert dc.row()[1:8] == ("partial 2:3", "5", "2", "strict, single", "yes", "challenges", "no")
    assert measure("dd").cumulative == ()


def test_measures_follow_the_rules():
    game = parse_game(
        """game(mine, "M"). extends(dc). turns(liberal, multiple). drop(crw). drop(cry).
        opening(start, [statement(_)], "Start."). ends(stop, [move(9)], "Stop.").
        demand(reply, statement(_), [why(_)], "Ask."). forbid(side, why(_), [speaker(white)], "No.")."""
    )
    row = ("partial 1:4", "5", "2", "liberal, multiple", "no", "statements", "yes", "yes", "no")
    assert measure(game).row()[1:] == row
    assert measure("pp0").progression


def test_requirements_and_effects_are_counted_for_each_locution():
    game = parse_game(
        """game(mine, "M"). players([a, b]). store(said, each, set, public).
        store(index, each, set, internal).
        locution(tell(P), "{P}"). locution(ask(P), "{P}?"). locution(drop(P), "Not {P}").
        forbid(one, tell(P), [holds(speaker, P)], "No.").
        require(two, L, [topic(L, P)], [holds(hearer, P)], "No.").
        forbid(three, L, [L \\= tell(_), move(1)], "No.").
        forbid(four, ask(_), [move(2)], "No."). option(four, "Off by default.").
        effect(five, tell(P), [add(speaker, P), add(hearer, P), add(speaker, index, P)], "Both.").
        after(six, [says(drop(P))], [remove(speaker, P)], "Gone.").
        topic(ask(P), P)."""
    )
    found = measure(game)
    assert found.requirements == {"tell": 1, "ask": 2, "drop": 1}
    assert found.effects == {"tell": 2, "ask": 0, "drop": 1}
    assert measure(game.start(options=["four"])).requirements["ask"] == 3
    assert found.consequences is None


def variant(parent, rules):
    return parse_game(f'game(mine, "M"). extends({parent}). {rules}')


def test_consequences_are_cumulative_where_no_rule_takes_them_away():
    answers = {name: measure(name).consequences for name in ("cb", "cb_plus", "cbv", "cbz", "dc", "h")}
    assert [name for name in answers if answers[name]] == ["cb", "cb_plus", "cbv"]
    shown = ["white: statement(q & r)", "black: statement(q & r -> q)", "white: withdraw(q)"]
    for rules in (
        "drop(commitment_v).",
        'effect(wipe, question(S), [remove(hearer, S)], "Gone.").',
        'forbid(commitment_v, withdraw(S), [holds(speaker, shown, S), move(5)], "No.").',
    ):
        assert measure(variant("cb", rules)).consequences is False
    assert not played(variant("cb", "drop(commitment_v)."), shown).holds("white", "q")
    assert measure(variant("cb", "drop(commitment_v). drop(commitment_ii).")).consequences


def test_h_is_unforced_as_hamblin_says_and_dc_is_not():
    assert unforced("h", depth=2, effort=200).holds
    found = unforced("dc", depth=2)
    legal = played(load_game("dc"), found.counterexample).legal_moves(["p", "q"])
    assert found.holds is False and len(legal) == 1 and legal[0].contents[0] in found.reason


@pytest.mark.parametrize(
    ("replies", "meaning", "holds"),
    [
        ("yes(P)", "means(yes(P), asserts(P)).", False),
        ("yes(P)", "means(yes(P), denies(P)).", False),
        ("yes(P), yes(~P)", "means(yes(P), asserts(P)).", True),
        ("yes(_)", "means(yes(P), asserts(P)).", True),
        ("yes(P)", "means(yes(P), retracts(P)).", True),
        ("yes(P)", "", None),
    ],
)
def test_a_player_is_forced_when_every_move_means_one_statement(replies, meaning, holds):
    game = parse_game(
        f"""game(mine, "M"). players([a, b]). locution(ask(P), "{{P}}?"). locution(yes(P), "{{P}}.").
        demand(answer, ask(P), [{replies}], "Answer {{P}}."). means(ask(P), asks(P)). {meaning}"""
    )
    assert unforced(game, depth=2, effort=500).holds is holds


def test_a_dialogue_is_measured_in_messages_locutions_and_bytes():
    dialogue = played(load_game("cb"), ['white: statement("é")', "black: withdraw(p) + why(p)"])
    found = performance(dialogue)
    size = sum(len(str(move).partition(": ")[2].encode()) for move in dialogue.moves)
    assert (found.messages, found.locutions, found.bytes, dialogue.length) == (2, 3, size, 2)
    longer = performance(dialogue, lambda: dialogue.play("white: withdraw(p)"))
    means = (found + longer).means()
    assert (means["messages_a_dialogue"], means["locutions_a_message"]) == (2.5, 7 / 5)
    assert longer.cpu_seconds > 0 and performance(load_game("cb").start()).means()["bytes_a_message"] == 0


def test_a_run_and_its_transcript_have_the_same_measures(call):
    options = ["cb", "--max-moves", 8, "--measure"]
    ran = json.loads(call("run", *options, "--json").stdout)["measures"]
    read = json.loads(
        call("measure", "cb", "--dialogue", "-", "--json", stdin=call("run", *options).stdout).stdout
    )
    assert [ran[key] for key in ("messages", "bytes")] == [read[key] for key in ("messages", "bytes")]
    assert json.loads(call("run", *options, "--runs", 3, "--json").stdout)["measures"]["dialogues"] == 3


def test_a_locution_that_is_always_forbidden_is_not_counted():
    def moves(rule):
        return measure(parse_game(f'game(mine, "M"). extends(dc). {rule}')).moves

    assert moves('forbid(never, question(_), "No.").') == moves('forbid(some, question(p), "No.").') - 1 == 4
