import random
import runpy
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

from disputatio import InputError
from disputatio.agents import Action, Colleague, Respondent, delegate


def unwilling():
    return Respondent(lambda step: False)


def test_the_example_plans_again_after_a_refusal():
    result = runpy.run_path(str(Path(__file__).parents[2] / "examples/delegation.py"))["result"]
    assert str(result) == "driver: buy(flour)\nbaker: bake(cake)\nbaker: pack(cake)\ncyclist: cycle(cake)"
    assert [str(each.outcome) for each in result.dialogues] == [
        "accepted(buy(flour))",
        "rejected(drive(cake))",
        "accepted(cycle(cake))",
    ]
    assert result.plans == 2


def test_colleagues_are_asked_by_reliability_and_only_if_capable():
    colleagues = [
        Colleague("a", ["x"], reliability=0.1),
        Colleague("b", ["x"], unwilling()),
        Colleague("c", [], reliability=2),
    ]
    result = delegate("done", [Action("x", gives="done")], colleagues)
    assert [each.players[1] for each in result.dialogues] == ["b", "a"]
    assert (str(result), result.plans) == ("a: x", 1)


def test_with_no_plan_left_what_was_agreed_is_released():
    helper = Respondent(lambda step: step == "x")
    actions = [Action("x", gives=["half"]), Action("y", ["half"], ["done"])]
    result = delegate("done", actions, [Colleague("a", ["x", "y"], helper)])
    assert not result
    assert (list(map(str, result.refused)), list(map(str, result.released)), helper.taken) == (
        ["a: y"],
        ["a: x"],
        [],
    )


def test_any_agent_can_answer():
    from disputatio.agents import KnowledgeAgent

    colleagues = [Colleague("a", ["x"], KnowledgeAgent(facts=["~x"])), Colleague("b", ["x"], "credulous")]
    result = delegate("done", [Action("x", gives=["done"])], colleagues)
    assert [each.moves[-1].name for each in result.dialogues] == ["deny", "affirm"]


def test_a_goal_that_holds_needs_no_step():
    result = delegate("done", [], [], state=["done"])
    assert result
    assert result.plan == ()


@pytest.mark.parametrize(
    ("actions", "colleague"),
    [(["x", "x"], Colleague("a", [])), (["x"], Colleague("a", ["z"])), (["x"], Colleague("planner", []))],
)
def test_names_are_checked(actions, colleague):
    with pytest.raises(InputError):
        delegate("done", map(Action, actions), [colleague])


def reaches(state, steps, goal):
    state = set(state)
    for step in steps:
        if not state.issuperset(step.needs):
            return False
        state = state - set(step.removes) | set(step.gives)
    return state.issuperset(goal)


def test_a_plan_is_found_exactly_when_the_willing_can_carry_one_out():
    seen = Counter()
    for seed in range(150):
        chance = random.Random(seed)
        actions = {}
        for name in "vwxyz":
            facts = chance.sample("abcde", 3)
            actions[name] = Action(name, chance.sample("abcde", chance.randint(0, 1)), facts[:2], facts[2:])
        own, willing = chance.sample("vwxyz", 1), chance.sample("vwxyz", 3)
        state, goal = chance.sample("abcde", 2), chance.sample("abcde", 3)
        colleague = Colleague("other", list(actions), Respondent(willing.__contains__))
        result = delegate(goal, actions.values(), [colleague], state=state, can=own)
        usable = [actions[name] for name in sorted({*own, *willing})]
        plans = [
            steps for size in range(5) for steps in permutations(usable, size) if reaches(state, steps, goal)
        ]
        assert bool(result) == bool(plans)
        if result:
            assert reaches(state, [actions[each.step] for each in result.plan], goal)
            if not result.refused:
                assert len(result.dialogues) == min(
                    sum(step.name not in own for step in steps) for steps in plans
                )
        seen[bool(result), bool(result.refused)] += 1
    assert len(seen) == 4
