import json

import pytest
from hypothesis import example, given, strategies as st

import disputatio
from disputatio import Formula, IllegalMoveError, InputError, Move
from disputatio.agents import TextAgent, Turn, run_dialogue
from disputatio.agents.replies import read_move


def scripted(*replies):
    prompts, left = [], list(replies)

    def ask(prompt):
        prompts.append(prompt)
        return left.pop(0)

    return TextAgent(ask, "Doubt everything."), prompts


def claimed():
    dialogue = disputatio.load_game("relevant").start()
    dialogue.play("P: claim(safe)")
    return dialogue


@pytest.mark.parametrize(
    "reply",
    [
        "O: why(safe) @1",
        "why(safe) @1",
        "o: WHY(safe)@1.\r\n",
        "Why would it be? I could concede(safe).\n\n```\nO: why(safe) @1\n```\nWhy not ask?",
        "My move is `O: why(safe) @1`, to make them argue.",
        "**Move:** O: why(safe) @1",
        "2. O: why(safe) @1",
        "I will play: why(safe) @1",
        "O: why(safe) @1\n<think>\nconcede(safe) @1\n</think>",
        "O: concede(safe) @1\nOn second thoughts:\n- O: why(safe) @1",
        "O: why(safe) @1\nI chose this rather than `concede(safe) @1`.",
        "O: why(safe) @1\n\nThis makes P defend `P: claim(safe)`, which is not yet supported.",
        "<reasoning>\nconcede(safe) @1\n</reasoning>\nO: why(safe) @1",
        "O: why(safe) @1\n<Reasoning effort='high'>\nO: concede(safe) @1\n</Reasoning>",
        "<scratchpad><think>a</think>\nconcede(safe) @1\n</scratchpad>why(safe) @1",
        '<think>I could write <answer>concede(safe) @1</answer>, or {"move": </think>why(safe) @1',
        "Hmm.\nconcede(safe) @1\n</think>\nwhy(safe) @1",
        "[THINK]\nconcede(safe) @1\n[/THINK]why(safe) @1",
        "<|channel|>analysis<|message|>concede(safe) @1<|end|><|channel|>final<|message|>why(safe) @1",
        "why(safe) @1\n```thinking\nconcede(safe) @1\n```",
        "~~concede(safe) @1~~\nwhy(safe) @1",
        "The best move is `O: why(safe) @1`, not `concede(safe) @1`.",
        "O: why(safe) @1\n\nExplanation: P must now argue or retract. Conceding would lose.",
        "My move is: why(safe) @1",
        "I will not concede, so my move is: **O: why(safe) @1**",
        "I doubt it. O: why(safe) @1",
        "I challenge the claim:\n```prolog\nO: why(safe) @1 % a doubt\n```",
        "**O:** _why(safe) @1_",
        '"O: why(safe) @1"',
        "\ufeffO:\u00a0why(safe)\u00a0@1",
        '{"move": "O: why(safe) @1"}',
        '```json\n{\n "thought": "My move: concede(safe) @1",\n "Move": "why(safe) @1"\n}\n```',
        "<answer>why(safe) @1</answer>",
        "I could concede(safe) @1.\n<answer>\nO: why(safe) @1\n</answer>",
        "$\\boxed{why(safe) @1}$",
        "Options:\n1. concede(safe) @1\n2. why(safe) @1\n\n## Final answer\nwhy(safe) @1",
        "So far:\n1. P: claim(safe)   % in\n2. O: why(safe) @1",
        "O: why(safe) @1\n\n> P: claim(safe)",
    ],
)
def test_a_move_is_found_in_prose(reply):
    assert str(read_move(reply, claimed().view("O"))).lower() == "o: why(safe) @1"


@pytest.mark.parametrize(
    "reply",
    [
        "<think>\nconcede(safe) @1",
        "<think>\nconcede(safe) @1\n</reasoning>",
        "<reasoning>\nconcede(safe) @1\n</reasoning>",
        "concede(safe) @1\n<think>Or should I",
        "I will not play `concede(safe) @1`.",
        "I will not play: concede(safe) @1",
        "I must avoid this:\n```\nO: concede(safe) @1\n```",
        "Here is a move that I won't make.\nO: concede(safe) @1",
        'I must avoid this:\n{"move": "concede(safe) @1"}',
        "Rejected: <move>concede(safe) @1</move>",
        "- O: why(safe) @1 -> forces a defence\n- O: concede(safe) @1",
        "concede(safe) @1\nThat gives P the win. I should ask why.",
        "Bad move: concede(safe) @1",
        "If I were convinced, my move is concede(safe) @1",
        "I shall never write <answer>concede(safe) @1</answer>",
        "concede(safe) @1 would lose.",
        "concede(safe) @1?",
        "O: concede(safe) @1\nis what they hope for.",
        "O: concede(safe) @1\nNo, that loses.",
        "Move: concede(safe) @1\nScratch that.",
        "Move: concede(safe) @1\nHmm.",
        "O: concede(safe) @1\nA stronger reply is `why(safe) @1`.",
        "My move is concede(safe) @1, or why(safe) @1.",
        "My move is concede(safe), @1",
        "- O: why(safe) @1\n- O: concede(safe) @1",
        "First:\nwhy(safe) @1\nSecond:\nconcede(safe) @1",
        "Move: why(safe) @1\nMove: concede(safe) @1",
        "Move: concede(safe) @1\nO: why(safe) @1",
        "O: concede(safe) @1\nO: why(safe",
        "O: why(safe) @1\nP: argue(safe since [airbag]) @2\nO: concede(safe) @1",
        "# Your legal moves, in which _ stands for content of your choice\nO: concede(safe) @1",
        "why(safe) @1\nno move",
        "There is no move that wins.",
        '{"move": "why(safe) @1", "move": "concede(safe) @1"}',
        '[{"move": "why(safe) @1"}, {"move": "concede(safe) @1"}]',
        '{"rejected": {"move": "concede(safe) @1"}}',
        '{"weighed": [\n"concede(safe) @1"',
        "<answer>\nwhy(safe) @1\nconcede(safe) @1\n</answer>",
        "O: concede(safe) @1\n\nOn reflection, I challenge the claim.",
        "O: challenge(safe) @1\n\nFallback:\nO: concede(safe) @1",
        "I challenge it.\n\nFor reference, a surrender is written:\n\nconcede(safe) @1",
        "P wants this:\nO: concede(safe) @1\nP will be disappointed.",
    ],
)
def test_it_asks_again_when_in_doubt(reply):
    agent, _ = scripted(reply, "why(safe) @1")
    run = run_dialogue(claimed(), {"O": agent})
    assert str(run.dialogue.move(2)) == "O: why(safe) @1"
    assert [each.kind for each in run.incidents] == ["malformed"]


MARKUP = [
    *"*_`$%\\\"'(){}“”\u2028 ",
    "**",
    "<think>",
    "</think>",
    "<answer>",
    '{"move": "x"}',
    "~~",
    "why(p)",
]


@given(
    st.lists(st.sampled_from([*MARKUP, "2", "a", "no move"])).map("".join).filter(str.strip),
    st.sampled_from([str, "**{}**".format, "My move is `{}`.".format, "<answer>{}</answer>".format, None]),
)
@example("2**10 is 1024", str)
def test_quoted_content_is_never_altered(sentence, dress):
    move = Move.parse(f"P: claim({Formula.named(sentence)})")
    reply = dress(move) if dress else json.dumps({"move": str(move)})
    assert read_move(reply, disputatio.load_game("relevant").start().view("P")) == move


def test_it_asks_again_with_the_reason_and_counts_faults_apart():
    agent, prompts = scripted("I doubt it.", "O: why(fast) @1", "O: why(safe) @1")
    dialogue = claimed()
    incidents = run_dialogue(dialogue, {"O": agent}).incidents
    assert str(dialogue.move(2)) == "O: why(safe) @1"
    assert [(each.number, each.kind) for each in incidents] == [(2, "malformed"), (2, "illegal")]
    assert (agent.replies, agent.malformed, agent.illegal) == (3, 1, 1)
    assert "cannot be read" in prompts[1]
    assert "[r2]" in prompts[2].removeprefix(prompts[1])
    for words in (
        "cannot reply to a move of their own",
        "1. P: claim(safe)",
        "Doubt everything.",
        "O: concede(safe) @1",
    ):
        assert words in prompts[0]


@pytest.mark.parametrize(
    ("reply", "counts"),
    [
        ("P: claim(x)", (0, 3)),
        ("O: why(_) @1", (3, 0)),
        ("why(safe", (3, 0)),
        ("", (3, 0)),
        ("No move.", (0, 0)),
    ],
)
def test_it_falls_silent(reply, counts):
    agent = TextAgent(lambda prompt: reply)
    run = run_dialogue(claimed(), {"O": agent}, on_illegal="pass")
    assert run.reason == "silence"
    assert (agent.malformed, agent.illegal) == counts
    assert [each.kind for each in run.incidents] == ["malformed"] * counts[0] + ["illegal"] * counts[1]


@pytest.mark.parametrize(("reply", "error"), [("Hmm.", InputError), ("why(fast) @1", IllegalMoveError)])
def test_its_last_failure_goes_to_on_illegal(reply, error):
    agents = {"O": TextAgent(lambda prompt: reply)}
    with pytest.raises(error):
        run_dialogue(claimed(), agents, on_error="pass")
    run = run_dialogue(claimed(), agents, on_illegal="forfeit")
    assert (run.reason, run.winner, len(run.incidents)) == ("forfeit", "P", 3)


def test_a_retry_by_the_loop_tells_the_model_why():
    agent, prompts = scripted(*["why(fast) @1"] * 3, "why(safe) @1")
    run = run_dialogue(claimed(), {"O": agent}, on_illegal="retry")
    assert (run.dialogue.length, len(run.incidents)) == (2, 3)
    assert run.incidents[2].message in prompts[3]


def test_failures_before_an_exception_are_kept():
    agent, _ = scripted("Hmm.")
    run = run_dialogue(claimed(), {"O": agent}, on_error="pass")
    assert [each.kind for each in run.incidents] == ["malformed", "error"]


def test_a_function_that_returns_no_text_is_an_error():
    with pytest.raises(InputError, match="must return text"):
        run_dialogue(claimed(), {"O": TextAgent(lambda prompt: {"text": "why(safe) @1"})})


def test_the_prompt_has_no_secret():
    dialogue = disputatio.load_game("ppd0").start(white_dark=["guilt"], black_dark=["shame"])
    prompt = TextAgent(str).prompt(Turn(dialogue.view("white")))
    assert "guilt" not in prompt
    assert "shame" not in prompt


@pytest.mark.parametrize("game", disputatio.game_names())
def test_it_reads_back_the_moves_of_every_game(game):
    dialogue = disputatio.load_game(game).start()
    moves = run_dialogue(dialogue.fork(), ["random"] * len(dialogue.players), max_moves=4).dialogue.moves
    for move in moves:
        agent = TextAgent(lambda prompt, move=move: f"Let me think.\n{move}")
        dialogue.play(agent(Turn(dialogue.view(move.speaker))))
    assert dialogue.moves == moves
