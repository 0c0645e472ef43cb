import json
import re
from itertools import pairwise
from pathlib import Path

import pytest

from disputatio import InputError, load_game
from disputatio.agents import FatioAgent, run_dialogue, trace_transitions
from tests.games.renaming import renamed

RESTAURANT = Path(__file__).parents[2] / "examples" / "restaurant.txt"
# The paper's rules: a mechanism and its output, the locution, whose state follows, and that state.
RULES = {
    1: ("D1 listen", "", "own", "D5 ."),
    2: ("D1 utter-assert", "F1", "own", "D5 listen"),
    3: ("D1 utter-assert", "F1", "other", "D5 do-mech D2"),
    4: ("D2 listen", "", "own", "D5 ."),
    5: ("D2 utter-question", "F2", "own", "D5 listen"),
    6: ("D2 utter-question", "F2", "addressee", "D5 do-mech D3"),
    7: ("D2 utter-question", "F2", "other", "D5 listen"),
    8: ("D2 utter-challenge", "F3", "own", "D5 listen"),
    9: ("D2 utter-challenge", "F3", "addressee", "D5 do-mech D3"),
    10: ("D2 utter-challenge", "F3", "other", "D5 listen"),
    11: ("D3 listen", "", "own", "D5 ."),
    12: ("D3 utter-justify", "F4", "own", "D5 listen"),
    13: ("D3 utter-justify", "F4", "other", "D5 ."),
    14: ("D4 listen", "", "own", "D5 ."),
    15: ("D4 utter-retract", "F5", "own", "D5 listen"),
    16: ("D4 utter-retract", "F5", "other", "D5 ."),
    17: ("D5 listen", "", "own", "D5 ."),
    **{17 + n: (f"D5 do-mech D{n}", "", "own", f"D{n} .") for n in (1, 2, 3, 4)},
}


def shape(step):
    def state(each):
        return " ".join(
            re.findall(r"D\d|utter-\w+|do-mech|listen|^\.$|(?<= )\.$", f"{each.mechanism} {each.output}")
        )

    whose = "addressee" if f"({step.target.player}, " in step.source.output else "other"
    whose = "own" if step.source.player == step.target.player else whose
    return state(step.source), step.locution, whose, state(step.target)


def diners(first=FatioAgent):
    return [
        first("r", facts=["p", "p -> r"]),
        FatioAgent(facts=["q & s", "q & s -> ~r"]),
        FatioAgent(character="sceptical"),
    ]


def start(game="fatio"):
    return load_game(game).start(list("ABC"))


def test_the_restaurant_dialogue_as_transitions(call):
    options = ["fatio", "--agents", "fatio", "--from", RESTAURANT, "--max-moves", 0, "--transitions"]
    trace = json.loads(call("run", *options, "--json").stdout)["transitions"]
    steps = [
        [f"{each['rule']}{each['target']['player']}" for each in trace if each["move"] == n]
        for n in range(1, 8)
    ]
    assert list(map(" ".join, steps)) == [
        "18A 2A 3B 3C",
        "19B 8B 9A 10C",
        "20A 12A 13B 13C",
        "19C 5C 6B 7A",
        "20B 12B 13A 13C",
        "21A 15A 16B 16C",
        "19C 5C 6B 7A",
    ]
    text = call("run", *options).stdout
    assert text.count("% TR") == 28 and call("check", "fatio", "-", stdin=text).returncode == 0


def test_agents_use_each_rule_as_the_paper_has_it_and_play_as_they_do_untraced():
    class Mute(FatioAgent):
        def defend_or_not(self, beliefs, stand):
            return None

    heard = []
    run, trace = trace_transitions(start(), diners(), on_move=heard.append)
    assert tuple(heard) == run.dialogue.moves == run_dialogue(start(), diners()).dialogue.moves
    assert sum(bool(each.locution) for each in trace) == 3 * run.dialogue.length
    trace += trace_transitions(start(), diners(Mute))[1]
    assert {(each.rule, shape(each)) for each in trace} == set(RULES.items())
    for entry, following in pairwise(trace):
        if entry.rule > 17:
            assert (entry.target.player, entry.target.mechanism) == (
                following.source.player,
                following.source.mechanism,
            )


def test_the_trace_goes_by_meanings_and_takes_any_agent():
    plain, odd = (
        trace_transitions(game.start(list("ABC")), diners())[1]
        for game in (load_game("fatio"), renamed("fatio").game)
    )
    assert plain == odd
    dialogue = load_game("fatio").start(["Ann Lee", "Bob"], options=["membership"])
    _, trace = trace_transitions(dialogue, ["random", FatioAgent("p", facts=["p"])], max_moves=20)
    assert trace and {each.target.player for each in trace} == {"Ann Lee", "Bob"}
    with pytest.raises(InputError, match="not dc"):
        trace_transitions(load_game("dc").start(), ["random"] * 2)
