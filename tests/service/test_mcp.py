"""The official client, talking to `disputatio mcp` over standard input and output."""

import json
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from anyio.from_thread import start_blocking_portal

from disputatio import limits
from tests.language.test_payoffs import AUCTION
from tests.service.opponents import FAILING, FUSSY, KNOWING, PAIRINGS, STOPPED, OverMcp, locks, reply_saying

SECRETS = """
game(secrets, "Secrets"). players([a, b]).
store(said, each, set, public). store(own, each, set, private). store(dark, each, set, hidden).
parameter(first, plum, "A's."). parameter(second, quince, "B's."). parameter(buried, medlar, "Nobody's.").
initially(deal, [parameter(first, X), parameter(second, Y), parameter(buried, Z)],
          [add(a, own, X), add(b, own, Y), add(a, dark, Z)], "The deal.").
locution(say(P), "{P}.").
effect(commit, say(P), [add(speaker, said, P)], "It is said.").
"""


@contextmanager
def connected(*arguments):
    # At the top of the file, this import would cost every worker a second.
    from mcp import Client, StdioServerParameters

    server = StdioServerParameters(command=sys.executable, args=["-m", "disputatio", "mcp", *arguments])
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:

        def call(tool, fails=False, **given):
            result = portal.call(client.call_tool, tool, given)
            assert result.is_error == fails, result.content[0].text
            return result.content[0].text

        call.tools = portal.call(client.list_tools).tools
        yield call


@pytest.fixture(scope="module")
def call(tmp_path_factory):
    game = tmp_path_factory.mktemp("mcp") / "secrets.pl"
    game.write_text(SECRETS)
    with connected("--game", str(game)) as call:
        yield call


def start(call, **settings):
    return call("start_dialogue", **settings).split()[2].rstrip(".")


def test_games_are_listed_and_described(call):
    assert all(tool.description for tool in call.tools)
    assert "\nSemantics\ngrounded: " in call("list_games")
    assert "why(P)" in call("describe_game", game="dc")
    assert "Did you mean relevant?" in call("describe_game", True, game="relevent")


def test_a_whole_dialogue(call):
    dialogue = start(call, game="relevant")
    call("play_move", dialogue=dialogue, move="P: claim(safe)")
    assert "O: why(safe) @1" in call("legal_moves", dialogue=dialogue)
    assert "illegal" in call("check_move", dialogue=dialogue, move="O: why(fast) @1")
    assert "[r2]" in call("play_move", True, dialogue=dialogue, move="O: why(fast) @1")
    assert call("check_move", dialogue=dialogue, move="O: why(safe) @1") == "The move is legal."
    assert "O is winning" in call("play_move", dialogue=dialogue, move="O: why(safe) @1")
    assert "template" in call("play_move", True, dialogue=dialogue, move="P: argue(safe since _) @2")
    assert "since [airbag]" in call("legal_moves", dialogue=dialogue, vocabulary=["airbag"])
    call("play_move", dialogue=dialogue, move="P: retract(safe) @2")
    assert "retract(safe) @2  " not in call("undo_move", dialogue=dialogue)
    call("play_move", dialogue=dialogue, move='P: argue(safe since ["Très sûr"]) @2')
    last = call("play_move", dialogue=dialogue, move="O: concede(safe) @1")
    assert "The dialogue has ended. P wins." in last
    assert '3. P: argue(safe since ["Très sûr"]) @2' in call("show_position", dialogue=dialogue)
    assert "(O: “I concede safe”) gives in to it" in call("explain_dialogue", dialogue=dialogue)
    call("close_dialogue", dialogue=dialogue)
    assert "start_dialogue" in call("show_position", True, dialogue=dialogue)


def test_against_an_agent_over_a_framework(call):
    theory = "arg(a). arg(b). arg(c). att(b, a). att(c, b)."
    dialogue = start(call, game="grounded", theory=theory, players=["Me", "It"], agents={"it": "grounded"})
    assert "2. It: argue(b) @1" in call("play_move", dialogue=dialogue, move="argue(a)")
    assert "cannot speak for It" in call("play_move", True, dialogue=dialogue, move="It: argue(c) @2")
    assert "Took back 2 moves" in call("undo_move", dialogue=dialogue)
    call("play_move", dialogue=dialogue, move="argue(a)")
    assert "Me wins" in call("play_move", dialogue=dialogue, move="argue(c) @2")


def test_an_unknown_argument_is_refused_by_name(call):
    refusal = call("start_dialogue", True, game="dc", agent={"black": "random"})
    assert "no argument named agent. Did you mean agents?" in refusal


def test_schemas_have_no_limits_on_size_but_calls_do(call):
    schemas = [tool.input_schema for tool in call.tools]
    assert not re.search("maxLength|maxItems", json.dumps(schemas))
    assert all(each["additionalProperties"] is False for each in schemas)
    players = [f"p{number}" for number in range(limits.SERVED_PLAYERS + 1)]
    assert "at most 100" in call("start_dialogue", True, game="fatio", players=players)
    assert "at most" in call("describe_game", True, game="x" * (limits.REQUEST_BYTES + 1))


def test_an_answer_has_only_what_changed(call):
    dialogue = start(call, game="liberal")
    for move in ("P: claim(safe)", "O: why(safe) @1"):
        call("play_move", dialogue=dialogue, move=move)
    assert call("play_move", dialogue=dialogue, move="P: retract(safe) @2").split("\n")[:3] == [
        "Played move 3.",
        "3. P: retract(safe) @2",
        "P, commitments loses: safe",
    ]
    assert "P, commitments gains: safe" in call("undo_move", dialogue=dialogue)
    answer = call("play_move", dialogue=dialogue, move="P: argue(safe since [airbag]) @2")
    assert "Now in: 1.\nNow out: 2." in answer and "claim(safe)" not in answer
    dialogue = start(call, game="debate")
    assert "1. pro: speech(...)" in call("play_move", dialogue=dialogue, move="pro: speech(yes)")
    assert "1. pro: speech(yes)\n2. con: speech(no)" in call(
        "play_move", dialogue=dialogue, move="con: speech(no)"
    )


def test_a_move_may_follow_the_turns_schema(call):
    dialogue = start(call, game="relevant")
    call("play_move", dialogue=dialogue, move="claim(safe)")
    reply = json.dumps(reply_saying(json.loads(call("move_schema", dialogue=dialogue)), "Why"))
    for unquoted in (json.loads(reply), json.loads(reply)["move"]):
        assert "illegal" not in call("check_move", dialogue=dialogue, move=unquoted)
    assert "2. O: why(safe) @1" in call("play_move", dialogue=dialogue, move=reply)
    assert "on offer" in call("play_move", True, dialogue=dialogue, move=reply)
    assert "name one player" in call("move_schema", True, dialogue=start(call, game="debate"))


def test_an_agent_has_its_own_claim_and_knowledge_and_waits_for_nobody(call, tmp_path):
    assert "\nfatio: Asserts" in call("describe_game", game="fatio")
    assert "\nfatio: Asserts" not in call("describe_game", game="dc")
    answer = call(
        "start_dialogue", game="fatio", agents={"agent2": "fatio"}, agent_settings={"agent2": KNOWING}
    )
    assert "1. agent2: assert(safe)" in answer and "The agent fatio plays agent2. Asserts" in answer
    assert "airbag" not in answer
    dialogue = answer.split()[2].rstrip(".")
    assert "makes no move" in call("wait", dialogue=dialogue)
    assert "since [airbag]" in call("play_move", dialogue=dialogue, move="question(agent2, safe)")
    (file := tmp_path / "theory.pl").write_text("premise(kumquat).")
    given = {"dialogue": dialogue, "player": "agent2", "agent": "fatio", "settings": {"theory": str(file)}}
    assert "agent's theory" in call("seat_agent", True, **given)


def test_a_dialogue_that_an_agent_stops_goes_on_once_its_seat_changes(call):
    dialogue = start(call, game_text=FUSSY, agents={"b": "strategist"}, agent_settings={"b": FAILING})
    assert STOPPED in call("play_move", dialogue=dialogue, move="say(p)")
    assert STOPPED in call("show_position", dialogue=dialogue)
    assert "You play a, b." in call("seat_agent", dialogue=dialogue, player="b")
    assert STOPPED not in call("play_move", dialogue=dialogue, move="b: say(q)")
    assert "3. a: say" in call("seat_agent", dialogue=dialogue, player="a", agent="random")


@pytest.mark.parametrize(("game", "agent"), PAIRINGS)
def test_a_general_agent_leaves_no_dialogue_locked(call, game, agent):
    assert not locks(OverMcp(call, game, agent), rounds=3)


def test_secrets_stay_with_their_owners(call):
    dialogue = start(call, game="secrets", agents={"b": "random"})
    seen = [
        call("describe_game", game="secrets"),
        call("play_move", dialogue=dialogue, move="say(p)"),
        call("show_position", dialogue=dialogue),
        call("legal_moves", dialogue=dialogue),
        call("show_position", True, dialogue=dialogue, player="b"),
        call("legal_moves", True, dialogue=dialogue, player="B"),
        call("check_move", True, dialogue=dialogue, move="b: say(p)"),
        call("undo_move", True, dialogue=dialogue),
    ]
    assert "a, own: plum" in seen[2]
    assert not any(secret in text for text in seen for secret in ("quince", "medlar"))
    both = start(call, game="secrets")
    assert "plum" not in call("show_position", dialogue=both)
    as_b = call("show_position", dialogue=both, player="b")
    assert ["plum" in as_b, "quince" in as_b, "medlar" in as_b] == [False, True, False]


def test_no_change_of_seat_shows_an_agents_secrets(call):
    dialogue = start(call, game="secrets", agents={"b": "random"})
    for agent in ("", "strategist"):
        assert "cannot take the seat of b" in call(
            "seat_agent", True, dialogue=dialogue, player="B", agent=agent
        )
    winnable = SECRETS + 'wins(last, b, [move(9)], "The ninth move wins.").'
    stopped = start(call, game_text=winnable, agents={"b": "strategist"}, agent_settings={"b": FAILING})
    assert "has stopped" in call("play_move", dialogue=stopped, move="say(p)")
    call("seat_agent", True, dialogue=stopped, player="b")
    assert "2. b: say" in call("seat_agent", dialogue=stopped, player="b", agent="random")
    call("seat_agent", dialogue=stopped, player="a", agent="strategist", settings=FAILING)
    call("seat_agent", True, dialogue=stopped, player="b", agent="strategist")
    back = call("seat_agent", dialogue=stopped, player="a")
    assert ["plum" in back, "quince" in back] == [True, False]


def test_reasoning(call):
    cycle = "arg(a). arg(b). arg(c). att(a, b). att(b, a)."
    assert call("evaluate", text=cycle) == "in (1): c\nout (0): \nundecided (2): a, b"
    assert set(call("evaluate", text=cycle, semantics="stable").split("\n")[1:]) == {"{a, c}", "{b, c}"}
    assert "b is out" in call("explain", text="arg(a). arg(b). att(a, b).", name="b")
    toast = json.dumps({"premises": ["p"], "rules": ["[r1] p=>q"]})
    assert "in (2): p, q" in call("evaluate", text=toast)
    assert "argue(q since [p]" in call("start_dialogue", game="grounded", theory=toast)


def test_text_is_never_taken_for_a_path(call, tmp_path):
    (framework := tmp_path / "f.apx").write_text("arg(kumquat).")
    (game := tmp_path / "g.pl").write_text(SECRETS)
    assert "kumquat" not in call("evaluate", True, text=str(framework))
    assert "kumquat" not in call("start_dialogue", True, game="grounded", theory=str(framework))
    assert "no game named" in call("start_dialogue", True, game=str(game))
    call("describe_game", True, game_text=f'game(g, "G"). extends("{game.with_suffix("")}").')


def test_long_answers_are_cut_and_say_so(call):
    answer = call("evaluate", text="".join(f"arg(argument{number}).\n" for number in range(5000)))
    assert len(answer) < limits.MCP_ANSWER_CHARACTERS + 100
    assert "[Incomplete" in answer


def test_limits_on_time_and_open_dialogues():
    with connected("--time-limit", "2") as call:
        # Thirteen pigeons in twelve holes, which no solver refutes quickly.
        seats = [(pigeon, hole) for pigeon in range(13) for hole in range(12)]
        facts = [f"arg(s{p}_{h}). att(s{p}_{h}, p{p})." for p, h in seats]
        facts += [f"arg(p{p}). att(p{p}, p{p})." for p in range(13)]
        facts += [f"att(s{p}_{h}, s{q}_{h})." for p, h in seats for q in range(13) if p != q]
        assert "does not mean no" in call("evaluate", True, text="\n".join(facts), semantics="stable")
        for _ in range(limits.MCP_DIALOGUES):
            dialogue = start(call, game="dc")
        assert "close_dialogue" in call("start_dialogue", True, game="dc")
        call("close_dialogue", dialogue=dialogue)
        start(call, game="dc")


def without(package):
    code = f"import sys; sys.modules[{package!r}] = None; from disputatio.cli import main; main()"
    return subprocess.run([sys.executable, "-c", code, "mcp"], input="", capture_output=True, text=True)


def test_it_needs_no_fastapi_and_prints_nothing_of_its_own():
    result = without("fastapi")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_a_missing_extra_is_named():
    result = without("mcp")
    assert (result.returncode, result.stdout) == (2, "")
    assert "pip install '.[mcp]'" in result.stderr


def test_ctrl_c_stops_it_while_it_waits_for_input():
    command = [sys.executable, "-m", "disputatio", "mcp"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ping"}), file=server.stdin, flush=True)
        assert json.loads(server.stdout.readline())["id"] == 1
        server.send_signal(signal.SIGINT)
        assert server.wait(30) == -signal.SIGINT


def test_an_agent_that_cannot_play_the_game_is_refused_its_seat(call):
    assert "not dc" in call("start_dialogue", fails=True, game="dc", agents={"black": "grounded"})


def test_the_speaker_may_be_left_out_when_only_one_seat_may_speak(call):
    dialogue = start(call, game="dc")
    call("play_move", dialogue=dialogue, move="statement(p)")
    assert "2. black: why(p)" in call("play_move", dialogue=dialogue, move="why(p)")
    assert "speaker" in call("play_move", fails=True, dialogue=start(call, game="fatio"), move="assert(p)")


def test_a_move_that_lit_a_dark_side_stands(call):
    dialogue = start(call, game="cbv", parameters={"black_dark": ["q"]})
    call("play_move", dialogue=dialogue, move="white: question(q)")
    call("play_move", dialogue=dialogue, move="black: withdraw(q)")
    assert "revealed a secret" in call("undo_move", True, dialogue=dialogue)


def test_waiting_lets_agents_speak_and_then_the_deadline_pass(call):
    players = ["seller", "clock", "Ann", "Bob"]
    dialogue = start(call, game_text=AUCTION, players=players, agents={"Bob": "strategist"})
    assert "No deadline" in call("wait", True, dialogue=start(call, game="dc"))
    assert "clock: timeout after 60.5 s" in call("play_move", dialogue=dialogue, move="seller: call")
    assert "Payoffs: seller 0, Ann 0, Bob 2." in call("wait", dialogue=dialogue)


@pytest.mark.parametrize("count", [200, 201])
def test_pages_of_legal_moves_leave_none_out(call, count):
    dialogue, words = start(call, game="secrets"), [f"w{n}" for n in range(count)]
    page = call("legal_moves", dialogue=dialogue, vocabulary=words)
    if rest := re.search(r"first=(\d+)", page):
        page += call("legal_moves", dialogue=dialogue, vocabulary=words, first=int(rest[1]))
    assert sorted(re.findall(r"say\((\w+)\)", page)) == sorted(words)
    assert bool(rest) == (count > 200)
