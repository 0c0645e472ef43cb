"""A game that embeds itself, and parts that start or stop in mid-dialogue."""

import pytest

import disputatio
from disputatio import LimitError, limits, parse_game
from disputatio.analysis import hint, verify
from disputatio.dialogue import restore_dialogue
from disputatio.interchange import to_aif
from tests.language.support import broken, faults, listed

NESTED = """game(nested, "Nested"). players([a, b]). turns(liberal, single). store(c, each, set, public).
parameter(topic, top, "What it is about.").
locution(say(P), "{P}."). locution(doubt(P), "Really, {P}?"). locution(done, "Done.").
effect(commit, say(P), [add(speaker, P)], "S").
ends(done, [says(done)], "S").
outcome(topic, T, [ended, parameter(topic, T)], "S").
embed(down, main, self(set(topic, P)), [previous(doubt(P))], "Only a doubt opens another level.").
after(up, [in(self, [outcome(T)])], [add(everyone, settled(T))], "S").
commitments(c). means(say(P), asserts(P)). means(doubt(P), challenges(P)). means(done, nothing).
"""
DOWN = ["a: doubt(p)", "b: self.doubt(q)", "a: self.say(r)"]


def played(text, *moves):
    dialogue = parse_game(text, "test.pl").start()
    dialogue.play_transcript("\n".join(moves))
    return dialogue


def test_each_level_waits_for_the_next_and_reads_its_outcome():
    dialogue = played(NESTED, *DOWN)
    assert dialogue.active_parts == ("self.self",)
    dialogue.play("b: done")
    assert (dialogue.active_parts, dialogue.stores["b"]["c"]) == (("self",), ("settled(q)",))
    dialogue.play_transcript("a: done\nb: done")
    assert (dialogue.outcome, dialogue.stores["a"]["c"]) == ("top", ("r", "settled(q)", "settled(p)"))


def test_a_move_stays_at_its_level_unless_it_names_self():
    dialogue = played(NESTED, "a: doubt(p)")
    assert {"a: say(_)", "a: self.say(_)"} <= set(listed(dialogue))
    dialogue.play("b: say(q)")
    assert dialogue.active_parts == ("main",)
    assert broken(dialogue, "a: self.say(q)") == ["down"]


def test_levels_survive_undo_and_saving():
    dialogue = played(NESTED, *DOWN, "b: done")
    restored = restore_dialogue(dialogue.record())
    for length in (3, 2, 1, 0):
        restored.undo()
        fresh = played(NESTED, *DOWN[:length])
        assert (restored.to_dict(), listed(restored)) == (fresh.to_dict(), listed(fresh))


def test_the_move_that_would_go_too_deep_changes_nothing():
    dialogue = played(NESTED, "a: doubt(p)", *["a: self.doubt(p)"] * limits.EMBEDDED_LEVELS)
    with pytest.raises(LimitError, match="200 levels"):
        dialogue.play("a: self.doubt(p)")
    dialogue.play_transcript("a: done\n" * (limits.EMBEDDED_LEVELS + 1))
    assert dialogue.ended


def test_meanings_and_exports_see_every_level():
    dialogue = played(NESTED, *DOWN)
    assert [each.kind for n in (1, 2, 3) for each in dialogue.meanings(n)] == [*["challenges"] * 2, "asserts"]
    assert "b : Really, q?" in str(to_aif(dialogue))


def test_searches_go_through_levels():
    text = (
        NESTED + 'never(deep, [in(self, [in(self, [ended])])], "S"). wins(w, a, [holds(a, settled(_))], "S").'
    )
    found = verify(parse_game(text), "deep", vocabulary=["p"], depth=4)["deep"]
    assert [move.name for move in found.counterexample] == ["doubt", "self.doubt", "self.done"]
    solo = text.replace("[a, b]", "[a]").replace("[holds(a,", "[ended, holds(a,")
    advice = hint(played(solo, "a: doubt(p)"), "a", within=2, vocabulary=["p"])
    assert [move.name for move in advice.line] == ["self.done", "done"]


def test_it_can_be_a_part_and_lie_under_an_overlay(tmp_path):
    (tmp_path / "nested.pl").write_text(NESTED)
    (tmp_path / "host.pl").write_text('game(host, "Host"). part(inner, nested).')
    dialogue = disputatio.load_game(f"{tmp_path / 'host.pl'}+withdraw").start()
    dialogue.play_transcript("a: doubt(p)\nb: inner.self.doubt(q)")
    assert dialogue.active_parts == ("inner.self", "withdraw")
    assert "a: inner.self.say(_)" in listed(dialogue)
    dialogue = disputatio.load_game(f"{tmp_path / 'nested.pl'}+withdraw").start()
    dialogue.play_transcript("\n".join([*DOWN, "b: quit"]))
    assert dialogue.ended


def test_only_an_embedding_from_main_leads_to_self():
    (fault,) = faults(NESTED.replace("embed(down", "shift(down"))
    assert "shift(Id" in fault.cause


BESIDE = """game(beside, "Beside"). players([a, b]). part(side, dc).
locution(table(P), "Let us discuss {P}."). locution(second, "Seconded."). locution(order, "Order!").
demand(seconded, table(_), [second], "It must be seconded.").
alongside(aside, main, side, [previous(table(_))], "Only a motion starts a discussion.").
dismiss(order, side, [says(order)], "A call to order ends it.").
"""


def test_a_second_game_starts_beside_the_first_which_goes_on():
    dialogue = played(BESIDE)
    assert broken(dialogue, "a: statement(p)") == ["aside"]
    dialogue.play("a: table(p)")
    assert [each.replies for each in dialogue.owed("b")] == [("second",)]
    dialogue.play("a: question(p)")
    assert dialogue.active_parts == ("main", "side")
    assert [each.rule for each in dialogue.owed("b")] == ["seconded", "quest"]
    dialogue.play_transcript("b: second\nb: statement(p)\na: order")
    assert dialogue.active_parts == ("main",) and broken(dialogue, "a: why(p)") == ["aside"]
    dialogue.undo()
    assert dialogue.check("a: why(q)")


def test_a_level_cannot_restart_a_part_that_is_being_played_above_it():
    text = NESTED + 'part(side, dc). alongside(aside, main, side, [], "S").'
    assert played(text, *DOWN, "a: statement(p)").active_parts == ("self.self", "self.self.side")
    dialogue = played(text, "a: statement(p)", *DOWN)
    assert not dialogue.check("a: statement(q)") and dialogue.check("b: statement(q)")


def test_a_level_does_not_start_against_its_entry_rule():
    rules = NESTED + 'entry(fit, [not(parameter(topic, q))], "Nobody discusses q.").'
    assert played(rules, "a: doubt(p)").check("b: self.say(r)")
    assert not played(rules, "a: doubt(q)").check("b: self.say(r)")
