"""The dialectical graph of games without replies, and undercutters in every kind of game."""

import random

import pytest

from disputatio import InputError, Theory, game_names, load_game, parse_game
from disputatio.agents import run_dialogue
from disputatio.interchange import to_aif

FREE = """
game(free, "Free talk"). players([a, b]). turns(liberal, single).
locution(say(A:content), "{A}"). locution(no(P), "{P}"). locution(why(P), "{P}").
locution(drop(A:content), "{A}"). locution(yes(P), "{P}"). locution(so(Q, P), "{Q} {P}").
means(say(A), asserts(A)). means(no(P), denies(P)). means(why(P), challenges(P)).
means(drop(A), retracts(A)). means(yes(P), concedes(P)). means(so(Q, P), supports(Q, P)).
"""


def played(game, moves, **settings):
    dialogue = (parse_game(FREE) if game == "free" else load_game(game)).start(**settings)
    dialogue.play_transcript(moves.replace("; ", "\n"))
    return dialogue


def shown(graph):
    """Each argument's label in the defended part, or None if it is undefended."""
    labels = graph.defended().framework().grounded()
    return [(each.argument, labels.get(each.name)) for each in graph.arguments]


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("a: say(p)", [("p", "in")]),
        ("a: say(p); b: why(p)", [("p", None)]),
        ("a: say(p); a: why(p)", [("p", "in")]),
        ("a: say(p); b: why(p); b: yes(p)", [("p", "in")]),
        ("a: say(p); b: why(p); a: say(p)", [("p", None)]),
        ("a: say(p); b: why(p); a: so(q, p)", [("p since [q]", "in")]),
        ("a: say(p); b: why(p); a: so(q, p); b: why(p)", [("p since [q]", None)]),
        ("a: say(p); a: so(q, p); a: so(r, p); b: why(q)", [("p since [q]", None), ("p since [r]", "in")]),
        ("a: say(p); a: so(q, p); a: drop(q)", [("p since [q]", None)]),
        ("a: say(p); a: so(q, p); a: so(p, q)", [("p since [q since [p]]", None)]),
        ("a: say(p since [q]); a: drop(p since [q])", [("p since [q]", None)]),
        ("a: say(p); b: drop(p)", [("p", "in")]),
        ("a: say(p); a: drop(p); a: so(q, p)", [("p", None), ("p since [q]", "in")]),
        ("a: say(p); a: drop(p); a: say(p)", [("p", None), ("p", "in")]),
        ("a: say(p); b: no(p)", [("p", "undecided"), ("~p", "undecided")]),
        ("a: say(p); b: no(p); a: why(~p)", [("p", "in"), ("~p", None)]),
        ("a: so(q, p); b: no(q)", [("p since [q]", "undecided"), ("~q", "undecided"), ("q", "undecided")]),
        ("a: say(p since [q] by r); b: no(r)", [("p since [q] by r", "out"), ("~r", "in")]),
    ],
)
def test_meanings_give_arguments_and_attacks(moves, expected):
    assert shown(played("free", moves).graph()) == expected


def test_a_defence_in_dc_extends_what_was_challenged():
    moves = "A: statement(p); B: why(p); A: statement(q); B: why(q); A: statement(r); B: statement(~p)"
    graph = played("dc", moves).graph()
    assert [(each.name, each.argument) for each in graph.arguments] == [
        ("1+3+5", "p since [q since [r]]"),
        ("6", "~p"),
    ]
    assert [(a.name, b.name) for a, b in graph.replies] == [("1+3+5", "6"), ("6", "1+3+5")]
    assert graph.theory().grounded().accepted == {"q", "r"}


def test_the_framework_labels_each_argument_as_the_theory_does():
    """With no premise argued for, each argument is one of the theory's, and no step has two sources."""
    for seed in range(60):
        chance, dialogue = random.Random(seed), played("free", "")
        leaves, heads = ["a", "~a", "b", "~b", "~c", "~follows(c, [a])"], ["c", "d", "~d", "~follows(d, [b])"]
        for head in chance.sample(heads, 3):
            dialogue.play(f"a: say({head} since [{chance.choice(leaves)}])")
        dialogue.play(f"b: say({chance.choice(leaves)})")
        graph = dialogue.graph()
        labels = graph.theory().to_framework().grounded()
        by_step = {name.split(" by ")[0]: label for name, label in labels.items()}
        assert all(by_step[argument] == label for argument, label in shown(graph)), str(dialogue)


UNDERCUT = {
    "relevant": "P: argue(c since [a, b]); O: argue(~follows(c, [b, a]) since [x]) @1",
    "deliberation": "a: propose(o); a: skip; b: why_propose(o) @1; b: skip; a: argue(c since [o]) @3; "
    "a: skip; b: argue(~follows(c, [o])) @5",
    "dc": "A: statement(c); B: why(c); A: statement(a); B: statement(~follows(c, [a]))",
    "amp": "A: assert(c since [a]); B: accept(a); A: question(x); B: assert(x); A: accept(x); "
    "B: assert(~follows(c, [a]))",
    "fatio": "A: assert(c); B: question(A, c); A: justify(c since [a]); B: assert(~follows(c, [a]))",
    "ppd0": "white: assert(~follows(c, [a])); black: assert(c); white: why(c); "
    "black: concede(~follows(c, [a])) + argue(c since [a])",
}


@pytest.mark.parametrize("game", UNDERCUT)
def test_an_undercutter_shows_in_the_graph_the_theory_and_the_map(game):
    dialogue = played(game, UNDERCUT[game], **({"goal": "c"} if game == "deliberation" else {}))
    graph = dialogue.graph()
    ((attacker, target),) = graph.replies
    assert (attacker.argument[:10], target.argument[:7]) == ("~follows(c", "c since")
    assert graph.theory().grounded()["c"] == dict(shown(graph))[target.argument] == "out"
    assert conflicts(dialogue) == ["RA"]


def conflicts(dialogue):
    aif = to_aif(dialogue)
    kinds = {node["nodeID"]: node["type"] for node in aif["nodes"]}
    return [kinds[edge["toID"]] for edge in aif["edges"] if kinds[edge["fromID"]] == "CA"]


@pytest.mark.parametrize(("kind", "label"), [("strict", "in"), ("defeasible", "out"), (None, "out")])
def test_a_theory_says_whether_a_step_that_players_gave_can_be_undercut(kind, label):
    theory = Theory(premises=["a"], **({kind: [("r", ["a"], "c")]} if kind else {}))
    dialogue = played("dc", UNDERCUT["dc"], theory=theory)
    graph = dialogue.graph()
    assert graph.theory().grounded()["c"] == dict(shown(graph))["c since [a]"] == label
    assert conflicts(dialogue) == ["RA"] * (label == "out")


def test_a_theorys_preferences_and_contraries_decide_attacks():
    theory = Theory(
        premises=["p", "~p", "x", "y"], contraries=[("x", "y")], prefer=[("p", "~p")], ordering="last_link"
    )
    graph = played("free", "a: say(p); b: say(~p); a: say(y); b: say(x)", theory=theory).graph()
    assert shown(graph) == [("p", "in"), ("~p", "out"), ("y", "out"), ("x", "in")]


def test_a_game_that_lacks_a_meaning_is_told_what_to_add():
    dialogue = parse_game(FREE.replace("means(why(P), challenges(P)).", "")).start()
    dialogue.play_transcript("a: say(p)\nb: why(p)")
    with pytest.raises(InputError, match=r"Add means\(why\(P\), Meaning\)"):
        dialogue.graph()


def test_a_picture_without_arguments_says_so():
    assert "No argument" in played("dc", "A: question(p)").graph().svg()


@pytest.mark.parametrize("game", game_names())
def test_whatever_is_asserted_is_in_every_games_graph(game):
    dialogue = load_game(game).start()
    run_dialogue(dialogue, ["random"] * len(dialogue.players), seed=1, max_moves=14)
    graph = dialogue.graph()
    meant = [each for number in range(dialogue.length) for each in dialogue.meanings(number + 1)]
    said = [each.content for each in meant if each.kind == "asserts"]
    assert all(any(each.conclusion in one.argument for one in graph.arguments) for each in said[1:])
    assert len(graph.framework().arguments) == len(graph.arguments)
