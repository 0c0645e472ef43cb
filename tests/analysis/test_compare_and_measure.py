import pytest

from disputatio import load_game, parse_game
from disputatio.analysis import compare, measure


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
    found = compare("dc", other, depth=3)
    assert (found.rules, found.equivalent, found.dialogue) == ((), True, None)


def test_a_rule_about_compounds_is_tried():
    found = compare("dc", parse_game('game(mine, "M"). extends(dc). drop(imcon).'))
    assert list(map(str, found.dialogue)) == ["white: withdraw(p -> p)"] and found.allowed_by == "mine"


def test_an_option_is_a_difference():
    found = compare("h", load_game("h").start(options=["a6"]))
    assert [each.name for each in found.rules] == ["a6"] and len(found.dialogue) == 1


def test_games_that_differ_only_in_who_wins():
    other = parse_game('game(mine, "M"). extends(dc). wins(first, white, [holds(black, _)], "White wins.").')
    assert compare("dc", other, depth=2).kind == "winner"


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
