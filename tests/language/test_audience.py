"""Hidden and sealed moves: who sees them, and which games are refused for giving them away."""

import pickle

import pytest

import disputatio
from disputatio import GameError, InputError, parse_game
from disputatio.agents import run_dialogue
from disputatio.analysis import verify
from disputatio.dialogue import restore_dialogue
from disputatio.dialogue.secrets import take_back
from disputatio.interchange import play_acl, to_acl, to_messages

TALK = """
game(talk, "Talk"). players([a, b, c]). turns(liberal, 2).
store(notes, each, set, public). store(inbox, each, set, private). store(books, shared, set, internal).
role(teller).
locution(say(P), "{P}."). locution(whisper(To:player, P), "{To}, {P}."). locution(bid(P), "I bid {P}.").
hide(private, whisper(To, _), [To], "Only its addressee hears a whisper.").
seal(blind, bid(_), [], [not(said(_, say(open)))], "Bids are sealed until someone opens them.").
effect(told, whisper(To, P), [add(To, inbox, P)], "It is delivered.").
means(say(P), asserts(P)). means(whisper(_, P), asserts(P)). means(bid(P), proposes(P)).
"""
REPLIES = f"""{TALK}
root(start, say(_), "It starts."). root(start, bid(_), "It starts."). aside(apart, whisper(_, _), "Apart.").
attack(against, bid(_), say(_), "A bid."). attack(against, say(_), bid(_), "An answer.").
"""
HOST = 'game(host, "Host"). players([a, b, c]). part(poll, vote).'
NET = ["manager", "clock", "ann", "bob"]


def played(game, *moves, **settings):
    dialogue = (parse_game(game) if "(" in game else disputatio.load_game(game)).start(**settings)
    dialogue.play_transcript("\n".join(moves))
    return dialogue


def seen(dialogue, player):
    return [move.said for move in dialogue.view(player).moves]


def test_a_whisper_is_for_its_speaker_and_addressee():
    dialogue = played(
        TALK, "a: whisper(b, p)", "a: whisper(b, p) + say(q)", "a: whisper(b, p) + whisper(c, r)"
    )
    assert seen(dialogue, "a") == [move.said for move in dialogue.moves]
    assert seen(dialogue, "b") == ["whisper(b, p)", "whisper(b, p) + say(q)", "whisper(b, p) + ..."]
    assert seen(dialogue, "c") == ["...", "say(q) + ...", "whisper(c, r) + ..."]
    assert seen(dialogue, None) == ["...", "say(q) + ...", "..."]
    assert (dialogue.hidden_moves, dialogue.view("b").hidden_moves) == ((), (3,))


def test_a_view_follows_a_reveal_an_undo_and_a_saved_dialogue():
    dialogue = played(TALK, "a: bid(p)")
    view = dialogue.view("b")
    assert str(view.move(1)) == "a: bid(...)"
    dialogue.play("c: say(open)")
    assert str(view.move(1)) == "a: bid(p)"
    dialogue.undo()
    dialogue.play("c: say(shut)")
    assert seen(restore_dialogue(dialogue.record()), "b") == ["bid(...)", "say(shut)"]
    assert str(view) == "a: bid(...)\nc: say(shut)\n"


def test_an_imagined_dialogue_never_gets_the_secret_back():
    imagined = played(TALK, "a: bid(p)", "a: whisper(c, q)").view("b").imagine()
    imagined.play("b: say(open)")
    assert seen(imagined, "a") == ["bid(...)", "...", "say(open)"]
    assert [imagined.undo().said for _ in range(3)] == ["say(open)", "...", "bid(...)"]
    assert imagined.memory == played(TALK).view("b").imagine().memory


def test_a_deadline_tells_nothing_of_the_sealed_moves_that_start_it():
    game = TALK + 'deadline(closing, c, say(open), 60, [said(_, bid(_))], "Bids are opened after a minute.").'
    [deadline] = played(game, "a: bid(p)").view("b").deadlines
    assert played(game, "a: bid(q)", "a: bid(r)").view("b").deadlines == (deadline,)


def test_a_refusal_quotes_no_hidden_move():
    view = played(REPLIES, "a: bid(Plum)", "a: whisper(c, Plum)").view("b")
    assert "move 1, bid(...). The replies to it are say(_)." in str(view.check("b: bid(plum) @1"))
    assert "move 2, ..., which takes none." in str(view.check("b: bid(plum) @2"))
    assert "Plum" not in f"{view.check('b: bid(plum) @1')}{view.check('b: bid(plum) @2')}"


def test_a_player_cannot_take_back_the_move_that_closed_a_round():
    dialogue = played("debate", "pro: speech(yes)")
    take_back(dialogue)
    dialogue.play_transcript("pro: speech(yes)\ncon: speech(no)")
    with pytest.raises(InputError, match="may have revealed a secret"):
        take_back(dialogue)


def test_a_vote_has_secrets_only_with_its_option():
    assert not played("vote", "a: vote(p)").has_secrets
    dialogue = played(HOST, "a: vote(p)", "b: abstain", options=["secret"])
    assert seen(dialogue, "c") == ["...", "..."]
    assert not any(store for own in dialogue.stores.values() for store in own.values())
    with pytest.raises(InputError, match="cannot be pickled"):
        pickle.dumps(dialogue.view("c"))
    dialogue.play("c: vote(p)")
    assert (seen(dialogue, "c"), dialogue.view("c").outcome) == (["...", "...", "vote(p)"], "p")
    assert played("vote", "a: vote(p)", "b: vote(q)", options=["secret"]).outcome is None


@pytest.mark.parametrize(
    "rule",
    [
        'forbid(r, say(P), [said(_, whisper(_, P))], "No.").',
        'forbid(r, say(_), [previous(whisper(_, _))], "No.").',
        'forbid(r, say(_), [previous(bid(P))], "{P}.").',
        'forbid(r, say(_), [previous(L), L = bid(p)], "No.").',
        'require(r, say(P), [heard(P)], "No."). heard(P) :- ago(2, _, bid(P)).',
        'demand(r, bid(P), [say(P)], "Say it.").',
        'demand(r, say(_), [say(P) if [said(bid(P))]], "Say it.").',
        'turn(r, P, [previous(whisper(P, _))], "Go.").',
        'part(poll, vote). embed(r, main, poll, [said(_, bid(p))], "Vote.").',
        "means(say(P), denies(P), [previous(speaker, bid(P))]).",
        'effect(r, bid(P), [add(speaker, P)], "Noted.").',
        'effect(r, bid(P), [add(shared, books, P)], "Noted.").',
        'effect(r, whisper(_, _), [assign(speaker, teller)], "Noted.").',
        'effect(r, _, [says(bid(P))], [add(speaker, P)], "Noted.").',
        'effect(r, bid(_), [said(speaker, bid(P))], [add(speaker, P)], "Noted.").',
        'effect(r, bid(_), [holds(speaker, inbox, P)], [add(speaker, P)], "Noted.").',
        'attack(r, say(_), say(_), [said(speaker, bid(p))], "Against.").',
        'demand_later(r, bid(P), speaker, ever, [say(P)], "Say it.").',
        'demand_later(r, say(P), speaker, ever, [bid(P)], "Bid it.").',
        'root(r, whisper(_, _), "It starts.").',
        'root(r, _, "It starts.").',
        'root(r, bid(p), "It starts.").',
        'attack(r, say(P), bid(P), "Against.").',
    ],
)
def test_a_rule_that_would_give_a_hidden_move_away_is_refused(rule):
    with pytest.raises(GameError, match=r"that rule (private|blind) hides") as refusal:
        parse_game(TALK + rule)
    assert refusal.value.line == TALK.count("\n") + 1


def test_an_audience_has_every_value_of_its_variable():
    rule = 'hide(team, say(_), [P], [player(P), not(same(P, c))], "For the team.").'
    dialogue = played(TALK + rule, "a: say(p)")
    assert [seen(dialogue, player) for player in "bc"] == [["say(p)"], ["..."]]


def test_a_sanctions_sentence_shows_no_secret():
    rules = """forbid(rude, say(q), "No.").
    sanction(out, [rude], [holds(speaker, inbox, P)], [end], "{speaker} knew {P}.")."""
    dialogue = played(TALK + rules, "b: whisper(a, code)", "a: say(q)")
    assert dialogue.view("c").fouls[2].message == "a knew _."


def test_an_illegal_whisper_is_no_foul():
    rules = 'forbid(rude, _, [move(1)], "No."). sanction(out, [rude], [end], "Out.").'
    dialogue = played(TALK + rules)
    with pytest.raises(disputatio.IllegalMoveError):
        dialogue.play("a: whisper(b, p)")
    dialogue.play("a: say(p)")
    assert list(dialogue.fouls) == [1]


@pytest.mark.parametrize(("condition", "shown"), [("holds", "note(...)"), ("lacks", "note(p)")])
def test_a_part_that_begins_again_leaves_its_old_moves_as_they_were_seen(tmp_path, condition, shown):
    locked = "holds(shared, box, locked)"
    (tmp_path / "note.pl").write_text(f"""
        game(note, "Note"). players([a, b]). turns(liberal, single). store(box, shared, set, public).
        locution(note(P), "{{P}}"). locution(done, "Done."). ends(over, [says(done)], "Done.").
        effect(lock, note(_), [add(shared, box, locked)], "It locks.").
        seal(s, note(_), [], [{locked if condition == "holds" else f"not({locked})"}], "Sealed.").""")
    host = tmp_path / "host.pl"
    host.write_text('game(host, "Host"). players([a, b]). part(n, note). iterate(i, n, [], "Again.").')
    dialogue = disputatio.load_game(host).start()
    for move in "note(p)", "done", "done", "note(q)", "done":
        dialogue.play(f"a: {move}")
        assert seen(dialogue, "b")[0] == shown
    assert ("note(p)" in str(dialogue.view("b").imagine())) == (shown == "note(p)")


ROUND = """players([a, b]). turns(liberal, single). store(flags, shared, set, public).
locution(bid(P), "{P}."). locution(open, "Open."). locution(stop, "Stop."). locution(pause, "Pause.").
effect(opens, open, [add(shared, flags, open)], "It opens."). effect(stops, stop, [end], "It ends").
"""
BLIND = 'seal(blind, bid(_), [], [not(holds(shared, flags, open))], "Sealed until opened.").'
AGAIN = 'players([a, b]). part(r, round, [stores(shared)]). iterate(again, r, [], "Again.").'
NESTING = 'embed(down, main, self, [previous(_, pause)], "A level.").'
HOLDING = """players([a, b]). turns(liberal, single). store(flags, shared, set, public).
locution(reveal, "Open."). locution(quit, "Quit."). part(inner, sealing, [stores(shared)]).
effect(opens, reveal, [add(shared, flags, open)], "It opens."). effect(quits, quit, [end], "It ends").
embed(down, main, inner, [], "Bidding.")."""


@pytest.mark.parametrize(
    ("host", "round", "moves"),
    [
        (AGAIN, ROUND + BLIND, ["bid(p)", "stop", "bid(q)", "open"]),
        (f"{ROUND}{BLIND} {NESTING}", ROUND, ["pause", "self.bid(p)", "stop", "self.bid(q)", "open"]),
        (AGAIN, HOLDING, ["bid(p)", "stop", "quit", "reveal", "bid(q)"]),
    ],
    ids=["a part", "a level", "a part of a part"],
)
def test_a_later_playing_reveals_nothing_of_an_earlier_one(tmp_path, host, round, moves):
    for name, text in {"host": host, "round": round, "sealing": ROUND + BLIND}.items():
        (tmp_path / f"{name}.pl").write_text(f'game({name}, "Game"). {text}')
    dialogue = disputatio.load_game(tmp_path / "host.pl").start()
    dialogue.play_transcript("\n".join(f"a: {move}" for move in moves))
    for position in dialogue.view("b"), dialogue.view("b").imagine():
        assert [move.contents for move in position.moves if move.contents] == [("...",), ("q",)]


def test_a_host_cannot_give_away_its_parts_moves():
    rule = 'locution(say(P), "{P}."). forbid(r, say(P), [in(poll, [said(_, vote(P))])], "No.").'
    with pytest.raises(GameError, match="that rule secret hides"):
        parse_game(f"{HOST} {rule}")


@pytest.mark.parametrize(
    "rule",
    [
        'forbid(r, say(P), [said(speaker, bid(P))], "No.").',
        'forbid(r, say(P), [said(_, whisper(speaker, P))], "No.").',
        'forbid(r, say(P), [holds(speaker, inbox, P)], "No.").',
        'forbid(r, say(_), [said(a, bid(_))], "No.").',
        'forbid(r, say(_), [previous(a, _)], "No.").',
    ],
)
def test_a_rule_may_read_what_its_speaker_sees(rule):
    dialogue = played(TALK + rule, "b: bid(p)", "a: bid(q)", "a: whisper(b, p)")
    assert [each.rule for each in dialogue.view("b").check("b: say(p)").violations] == ["r"]


def test_an_after_rule_discloses():
    dialogue = played(TALK + 'after(r, [says(bid(P))], [add(speaker, P)], "Told.").', "a: bid(p)")
    assert list(dialogue.view("b").stores["a"]["notes"]) == ["p"]


@pytest.mark.parametrize("agent", ["random", "knowledge"])
def test_agents_play_on_after_hidden_moves(agent):
    dialogue = played("debate", "pro: speech(p)")
    run = run_dialogue(dialogue, {"pro": "random", "con": agent, "judge": "random"}, vocabulary=["p", "q"])
    assert run.incidents == ()
    assert run.reason == "ended" or (agent, run.reason) == ("knowledge", "silence")


def test_verify_finds_a_contract_net_that_can_award_twice():
    rules = disputatio.load_game("contract_net").source.text.partition("example(")[0]
    faulty = "\n".join(line for line in rules.splitlines() if not line.startswith("forbid(one_award"))
    found = verify(parse_game(faulty), "awarded_twice")["awarded_twice"]
    assert found.holds is False
    assert [move.name for move in found.counterexample] == ["cfp", *["propose"] * 2, *["accept_proposal"] * 2]


def message(act, sender, receivers, content=""):
    named = " ".join(f"(agent-identifier :name {each})" for each in receivers.split())
    return f'({act} :sender (agent-identifier :name {sender}) :receiver (set {named}) :content "{content}")\n'


BIDS = message("cfp", "manager", "ann bob", "paint") + "".join(
    message("propose", bidder, "manager", 7) for bidder in ("ann", "bob")
)


def test_messages_go_to_their_audience_and_come_back():
    dialogue, copy = played("contract_net", players=NET), played("contract_net", players=NET)
    play_acl(dialogue, BIDS + message("reject-proposal", "manager", "ann bob"))
    assert [move.said for move in dialogue.moves[3:]] == ["reject_proposal(ann)", "reject_proposal(bob)"]
    receivers = [" ".join(each.receivers) for each in to_messages(dialogue)]
    assert receivers == ["ann bob", "manager", "manager", "ann", "bob"]
    assert [each.parameters["reply-with"] for each in to_messages(dialogue.view("bob"))] == ["m1", "m3", "m5"]
    play_acl(copy, to_acl(dialogue))
    assert copy.moves == dialogue.moves


def test_a_message_is_not_played_for_others_than_its_receivers():
    dialogue = played("contract_net", players=NET)
    with pytest.raises(InputError, match="is for bob, but the game would show it to ann") as refusal:
        play_acl(dialogue, BIDS + message("accept-proposal", "manager", "bob", "ann"))
    assert (refusal.value.line, dialogue.length) == (4, 3)


def test_a_sealed_reply_is_sealed_among_its_targets_answers_too():
    rules = REPLIES + 'after(rivals, [answered(bid(P))], [add(b, inbox, P)], "b hears of each bid.").'
    imagined = played(rules, "a: say(p)", "b: bid(xyzzy) @1").view("c").imagine()
    imagined.play("c: bid(own) @1")
    assert "own" in imagined.stores["b"]["inbox"] and "xyzzy" not in str(imagined.to_dict())
