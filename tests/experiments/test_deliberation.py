import json

import pytest

from disputatio import InputError, Theory, load_game, parse_game
from disputatio.agents import Turn, run_dialogue
from disputatio.agents.deliberation import ArguingAgent, NonArguingAgent, Outlook
from disputatio.experiments.deliberation import Sizes, deliberate, deliberation_experiment, generate_scenario
from tests.experiments import kok

CROWDED = Sizes(agents=3, atoms=8, options=6, own_goals=2, role_beliefs=20)
CASES = [(seed, sizes) for seed in range(12) for sizes in (Sizes(), CROWDED)]


def test_a_scenario_has_the_sizes_of_table_6():
    for seed in range(20):
        participants = generate_scenario(seed).participants
        assert len(participants) == 4
        for each in participants:
            assert len(set(each.options)) == 4
            assert "gd" in each.utilities
            assert sorted(each.utilities.values()) == [1, 2, 3, 4, 5, 6]
            assert 25 <= len(each.beliefs) <= 31


def test_with_all_its_roles_beliefs_an_agent_has_both_chains_for_each_option():
    sizes = Sizes(role_beliefs=1000, own_beliefs=0, conflicts=0, chain_length=4, atoms=1000)
    for each in generate_scenario(1, sizes).participants:
        assert len(each.beliefs) == 4 * 2 * 4
        for option in each.options:
            reached = {kok.conclusion(argument) for argument in kok.labelled(each.beliefs, option)}
            assert "gd" in reached
            assert len(reached & set(each.utilities)) >= 2


@pytest.mark.parametrize(("seed", "sizes"), CASES)
def test_utilities_and_every_move_follow_the_papers_definitions(seed, sizes):
    scenario = generate_scenario(seed, sizes)
    people = {each.name: each for each in scenario.participants}
    labels = {n: {o: kok.labelled(each.beliefs, o) for o in scenario.options} for n, each in people.items()}
    for option in scenario.options:
        worth = sum(kok.utility(each, labels[name][option], option) for name, each in people.items())
        assert scenario.utility(option) == worth
    spoken = {kok.text(each): each for own in labels.values() for case in own.values() for each in case}
    dialogue, outcome = deliberate(scenario, "arguing", seed)
    moves = dialogue.moves
    for number, move in enumerate(moves):
        choices = kok.first_choices(people[move.speaker], moves[:number], labels[move.speaker], spoken)
        assert str(move).partition(": ")[2] in choices
    standing = [
        m.contents[0] for n, m in enumerate(moves, 1) if m.name == "propose" and dialogue.status(n) == "in"
    ]
    assert outcome in (standing or [None])


@pytest.mark.parametrize("seed", range(10))
def test_without_arguing_only_an_option_that_everyone_values_survives(seed):
    scenario = generate_scenario(seed, Sizes(options=5))
    dialogue, _ = deliberate(scenario, "non_arguing")
    assert {move.name for move in dialogue.moves} <= {"propose", "why_propose", "skip"}
    unanimous = {o for o in scenario.options if all(each.utility(o) > 0 for each in scenario.outlooks)}
    assert {option for (option,) in dialogue.ask("standing", "_")} == unanimous


@pytest.mark.parametrize("seed", range(10))
def test_the_backing_outcome_follows_from_a_transcript_that_is_legal_under_koks_rules(seed):
    scenario = generate_scenario(seed)
    dialogue, outcome = deliberate(scenario, "backing")
    replays = [
        load_game(name).start(dialogue.players, goal="gd")
        for name in ("deliberation", "deliberation_backing")
    ]
    for replay in replays:
        replay.play_transcript(dialogue.transcript())
        assert replay.ended
    assert replays[1].outcome == outcome
    backers = {o: sum(each.utility(o) > 0 for each in scenario.outlooks) for o in scenario.options}
    assert backers[outcome] == max(backers.values())


def test_backing_beats_the_baseline_by_a_quarter():
    results = deliberation_experiment(["backing", "baseline"]).run(100, seed=11, workers=1)
    assert results.estimate("backing_utility").low > 1.25 * results.estimate("baseline_utility").high


WINE = [("r1", ["pizzeria"], "wine"), ("r2", ["wine"], "goal")]


@pytest.mark.parametrize(
    ("beliefs", "worth", "justified"),
    [
        ({}, 3, True),
        ({"premises": ["~wine"]}, 3, False),
        ({"premises": ["~r2"]}, 0, False),
        ({"axioms": ["~wine"]}, 0, False),
        ({"premises": ["~wine"], "ordering": "last_link"}, 0, False),
        ({"strict": [("s", ["bistro"], "~r1")]}, 3, True),
    ],
)
@pytest.mark.parametrize("options", [["pizzeria", "bistro"], ["bistro"]])
def test_an_option_is_valued_credulously_and_argued_for_sceptically(beliefs, worth, justified, options):
    outlook = Outlook(Theory(defeasible=WINE, **beliefs), {"goal": 3}, options)
    assert (outlook.utility("pizzeria"), outlook.utility("bistro"), outlook.utility("pub")) == (worth, 0, 0)
    assert bool(outlook.prospect("pizzeria").justified("goal")) == justified


def test_an_agent_defends_a_challenged_premise_and_does_so_again_after_an_undo():
    beliefs = Theory(premises=["sunny"], defeasible=[("r1", ["park", "sunny"], "goal")])
    agent, memory = ArguingAgent(Outlook(beliefs, {"goal": 1}, ["park"])), {}
    dialogue = load_game("deliberation").start(["a", "b"])
    for reply in "b: why_propose(park) @1", "b: why(sunny) @5":
        run_dialogue(dialogue, {"a": agent})
        dialogue.play_transcript(f"{reply}\nb: skip")
    for _ in range(2):
        dialogue.play(agent(Turn(dialogue.view("a"), memory=memory)))
        assert agent(Turn(dialogue.view("a"), memory=memory)) == "a: skip"
        assert str(dialogue.undo()) == "a: argue(sunny) @7"


def test_after_a_refusal_an_agent_offers_its_next_legal_move():
    game = parse_game('game(dry, "Dry"). extends(deliberation). forbid(dry, propose(pizzeria), "No.").')
    agent = NonArguingAgent(Outlook(Theory(defeasible=WINE), {"goal": 1}, ["pizzeria", "wine"]))
    run = run_dialogue(game.start(["a", "b"]), [agent, agent], on_illegal="retry")
    assert (run.reason, run.dialogue.outcome) == ("ended", "wine")


def test_built_in_agents_take_their_options_from_the_dialogues_theory():
    dialogue = load_game("deliberation").start(["a", "b"], Theory(assumptions=["pizzeria"], defeasible=WINE))
    dialogue.play_transcript("a: propose(pizzeria)\na: skip\nb: why_propose(pizzeria) @1\nb: skip")
    assert run_dialogue(dialogue, ["arguing", "backing"]).dialogue.outcome == "pizzeria"
    with pytest.raises(InputError, match="plays deliberation"):
        run_dialogue(load_game("dc").start(), ["arguing", "non_arguing"])


def test_the_command_gives_json_transcripts_and_plots(call, tmp_path):
    pytest.importorskip("matplotlib")
    words = ["experiment", "deliberation", "--runs", 5, "--workers", 1]
    answer = json.loads(call(*words, "--json", "--transcripts", "kept", "--plots", "plots").stdout)
    for strategy in "arguing", "non_arguing", "baseline", "backing":
        low, high = answer[strategy]["utility"]["ci95"]
        assert low <= answer[strategy]["utility"]["mean"] <= high
        assert ("moves" in answer[strategy]) == (strategy != "baseline")
    assert sorted(path.name for path in (tmp_path / "plots").iterdir()) == ["moves.svg", "utility.svg"]
    assert call("check", "deliberation", "kept/run-5-arguing.txt", "--set", "goal=gd").returncode == 0
    lines = call(*words, "--options", "6,8", "--strategies", "Non-arguing").stdout.splitlines()
    assert [line.split()[:2] for line in lines[1::2]] == [["6", "non_arguing"], ["8", "non_arguing"]]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--options", "10,3"], "options is 3, and must be at least role_options: 4"),
        (["--agents", "four"], "--agents takes whole numbers"),
        (["--roles", "99999999"], "past the limit"),
        (["--strategies", "arguin"], "Did you mean arguing"),
    ],
)
def test_bad_settings_are_refused(call, words, cause):
    result = call("experiment", "deliberation", *words)
    assert result.returncode == 2
    assert cause in result.stderr
