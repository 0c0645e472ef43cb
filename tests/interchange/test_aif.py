import json
import re

import pytest
from xaif import AIF

from disputatio import Formula, Framework, Theory, load_game, parse_game
from disputatio.agents import run_dialogue
from disputatio.dialogue import game_names
from disputatio.interchange import to_aif, to_xaif
from tests.interchange.test_pinned_maps import outline

AIRBAG = """
P: claim(safe)
O: why(safe) @1
P: argue(safe since [airbag]) @2
O: argue(~safe since [fast]) @3
O: concede(airbag) @3
"""
# Which kinds of node an edge may join, in AIF with dialogue.
EDGES = {
    *[("L", "TA"), ("TA", "L"), ("L", "YA"), ("TA", "YA"), ("YA", "I"), ("YA", "RA"), ("YA", "CA")],
    *[("I", "RA"), ("RA", "I"), ("I", "CA"), ("CA", "I"), ("CA", "RA")],
}


def played(game, transcript, **settings):
    dialogue = load_game(game).start(**settings)
    dialogue.play_transcript(transcript)
    return dialogue


def links(aif, kind):
    """Each node of the kind, as the texts of its sources, its own text and that of its one target."""
    text = {node["nodeID"]: node["text"] for node in aif["nodes"]}
    anchors = {node["nodeID"] for node in aif["nodes"] if node["type"] == "YA"}
    inward = [edge for edge in aif["edges"] if edge["fromID"] not in anchors]
    outward = [edge for edge in aif["edges"] if edge["toID"] not in anchors]
    found = []
    for node in (each["nodeID"] for each in aif["nodes"] if each["type"] == kind):
        sources = [text[edge["fromID"]] for edge in inward if edge["toID"] == node]
        (target,) = [text[edge["toID"]] for edge in outward if edge["fromID"] == node]
        found.append((" + ".join(sources), text[node], target))
    return found


def test_a_dialogue_with_replies():
    aif = to_aif(played("liberal", AIRBAG))
    assert links(aif, "RA") == [
        ("airbag", "Default Inference", "safe"),
        ("fast", "Default Inference", "not safe"),
    ]
    assert links(aif, "CA") == [("not safe", "Default Conflict", "safe")]
    assert [(start, end) for start, _, end in links(aif, "TA")] == [
        ("P : safe.", "O : Why safe?"),
        ("O : Why safe?", "P : safe, since airbag."),
        ("P : safe, since airbag.", "O : not safe, since fast."),
        ("P : safe, since airbag.", "O : I concede airbag."),
    ]
    assert {
        ("P : safe.", "Asserting", "safe"),
        ("O : Why safe?", "Challenging", "safe"),
        ("P : safe, since airbag.", "Arguing", "Default Inference"),
        ("O : I concede airbag.", "Agreeing", "airbag"),
        ("Default Transition", "Disagreeing", "Default Conflict"),
    } <= set(links(aif, "YA"))


def test_an_answer_is_a_reason_after_a_challenge_but_not_after_a_question():
    moves = "A: statement(p)\nB: why(p)\nA: statement(q)\nB: question(r)\nA: statement(~r)\nB: withdraw(q)"
    aif = to_aif(played("dc", moves))
    assert links(aif, "RA") == [("q", "Default Inference", "p")]
    assert links(aif, "CA") == []
    forces = [force for _, force, _ in links(aif, "YA")]
    assert forces == [
        *["Asserting", "Challenging", "Asserting", "Arguing", "Pure Questioning", "Asserting", "Retracting"]
    ]


def test_each_locution_of_a_move_has_its_node():
    moves = "black: assert(p)\nwhite: why(p)\nblack: argue(p since [q])\nwhite: concede(q -> p) + why(q)"
    aif = to_aif(played("ppd0", moves))
    assert [(each["move"], each["personID"]) for each in aif["locutions"]][-2:] == [(4, "1"), (4, "1")]
    assert links(aif, "RA") == [("q", "Default Inference", "p")]


@pytest.mark.parametrize(("attacker", "attacked"), [("~r1", "r1"), ("broken", "airbag")])
def test_a_conflict_points_at_what_is_attacked(attacker, attacked):
    theory = Theory(
        premises=["airbag", "crash"],
        defeasible=[("r1", ["airbag"], "safe"), ("r2", ["crash"], attacker)],
        contraries=[("broken", "airbag")],
    )
    moves = f"P: argue(safe since [airbag] by r1)\nO: argue({attacker} since [crash] by r2) @1"
    assert links(to_aif(played("liberal", moves, theory=theory)), "CA") == [
        (attacker.replace("~r1", "it does not follow from airbag that safe"), "Default Conflict", attacked)
    ]


def test_force_comes_from_meanings_and_not_from_names_words_or_effects():
    game = parse_game(
        'game(g, "G"). players([a, b]). store(held, each, set, public).\n'
        'locution(retract(P), "Why {P}?"). locution(claim(P), "{P}.").\n'
        'effect(e, claim(P), [add(speaker, P)], "+").\n'
        "means(retract(P), asserts(P)). means(claim(P), retracts(P))."
    )
    dialogue = game.start()
    dialogue.play_transcript("a: retract(p)\nb: claim(q)")
    assert [force for _, force, _ in links(to_aif(dialogue), "YA")] == ["Asserting", "Retracting"]


@pytest.mark.parametrize("name", ["dc", "liberal", "amp"])
def test_renaming_and_rewording_change_only_the_text_of_locutions(name):
    def rename(text):
        return re.sub(r"\b(why|challenge|statement|claim|argue|assert|withdraw|retract)\(", r"x_\1(", text)

    game = load_game(name)
    text = re.sub(r'(?m)^(locution\(.*, )".*"', r'\1"Also?"', rename(game.source.text))
    for seed in range(5):
        dialogue, other = game.start(), parse_game(text).start()
        run_dialogue(dialogue, ["random"] * 2, seed=seed, max_moves=15)
        other.play_transcript(rename(str(dialogue)))
        maps = [to_aif(dialogue), to_aif(other)]
        assert maps[0] != maps[1]
        for node in (node for each in maps for node in each["nodes"] if node["type"] == "L"):
            del node["text"]
        assert maps[0] == maps[1]
        assert dialogue.graph() == other.graph()


@pytest.mark.parametrize("order", [1, -1])
def test_the_order_of_a_locutions_meanings_does_not_choose_its_force(order):
    meanings = ["means(x(P), retracts(P)).", "means(x(P), challenges(P))."][::order]
    dialogue = parse_game(
        f'game(g, "G"). players([a, b]). locution(x(P), "{{P}}"). {" ".join(meanings)}'
    ).start()
    dialogue.play("a: x(p)")
    assert links(to_aif(dialogue), "YA") == [("a : p", "Challenging", "p")]


def test_a_locution_without_a_meaning_has_the_default_force_and_a_warning(call, tmp_path):
    (path := tmp_path / "g.pl").write_text('game(g, "G"). players([a, b]). locution(why(P), "Why {P}?").')
    dialogue = played(path, "a: why(p)")
    assert links(to_aif(dialogue), "YA") == [("a : Why p?", "Default Illocuting", "p")]
    assert to_aif(dialogue)["warnings"] == to_xaif(dialogue)["warnings"] == list(dialogue.game.undeclared)
    result = call("export", str(path), "-", stdin="a: why(p)")
    assert "warnings" not in json.loads(result.stdout)
    assert (result.returncode, "Add means(why(P), Meaning)" in result.stderr) == (0, True)


def test_sentences_stay_text():
    sentence = 'It\'s "<b>sûr</b>" {0} \\1'
    aif = to_aif(played("dc", f"A: statement({Formula.named(sentence)})"))
    assert links(aif, "YA") == [(f"A : {sentence}.", "Asserting", sentence)]


def test_no_export_shows_a_secret():
    dialogue = played("alibi", "detective: ask(home)\nsuspect: state(home)", clues=["bloodstain"])
    exports = [to_xaif(each) for each in (dialogue, dialogue.view("suspect"), dialogue.view(None))]
    assert exports[0] == exports[1] == exports[2]
    assert "bloodstain" not in json.dumps(exports)


@pytest.mark.parametrize("game", [*game_names(), "dc+withdraw"])
def test_every_game_gives_a_well_formed_map(game):
    dialogue = load_game(game).start()
    assert to_aif(dialogue)["nodes"] == []
    run_dialogue(dialogue, ["random"] * len(dialogue.players), seed=1, max_moves=12)
    aif = json.loads(json.dumps(to_aif(dialogue)))
    kinds = {node["nodeID"]: node["type"] for node in aif["nodes"]}
    assert len(kinds) == len(aif["nodes"])
    assert {(kinds[edge["fromID"]], kinds[edge["toID"]]) for edge in aif["edges"]} <= EDGES
    assert len(aif["locutions"]) == sum(len(move.locutions) for move in dialogue.moves) > 0
    anchored = {edge["toID"] for edge in aif["edges"] if kinds[edge["fromID"]] == "YA"}
    assert {node for node, kind in kinds.items() if kind in ("RA", "CA")} <= anchored


def test_the_xaif_package_reads_the_command_s_export(call):
    result = call("export", "liberal", "-", "--to", "xaif", stdin=AIRBAG)
    read = AIF(json.loads(result.stdout))
    assert read.is_json_aif_dialog()
    assert [read.get_speaker(each["nodeID"])[0].strip() for each in read.locutions] == list("POPOO")
    table = read.get_csv("argument-relation")
    assert {
        (row.proposition1_text, row.relation, row.proposition2_text)
        for row in table.itertuples()
        if row.relation != "None"
    } == {
        ("airbag", "Default Inference", "safe"),
        ("fast", "Default Inference", "not safe"),
        ("not safe", "Default Conflict", "safe"),
    }


def test_an_illegal_transcript_exports_nothing(call):
    result = call("export", "liberal", "-", stdin="P: claim(p)\nO: why(q) @1")
    assert (result.returncode, result.stdout) == (1, "")
    assert "<stdin>:2: illegal move" in result.stderr


def test_xaif_s_text_is_html_that_shows_what_was_said():
    dialogue = load_game("dc").start(["<i>Ann", "Bob"])
    dialogue.play('<i>Ann: statement("<img src=x onerror=f()> &amp; co")')
    exported = to_xaif(dialogue)
    assert exported["text"] == "&lt;i&gt;Ann : &lt;img src=x onerror=f()&gt; &amp;amp; co."
    assert exported["AIF"]["nodes"][1]["text"] == "<i>Ann : <img src=x onerror=f()> &amp; co."


def test_a_frameworks_attacks_are_conflicts_in_a_game_without_replies():
    moves = "P: htb(a) \n O: cb(b) \n P: htb(c)"
    aif = to_aif(played("grounded_discussion", moves, theory=Framework("abcd", ["ba", "cb", "dc"])))
    assert outline(aif).endswith("3 Asserting c; 1>2 Disagreeing CA(b: a); 2>3 Disagreeing CA(c: b)")
