import pytest

import disputatio
from disputatio import InputError
from disputatio.agents import TextAgent, Turn, run_dialogue
from disputatio.agents.text import read_move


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
    ],
)
def test_a_move_is_found_in_prose(reply):
    assert str(read_move(reply, claimed().view("O"))).lower() == "o: why(safe) @1"


def test_it_asks_again_with_the_reason_and_counts_faults_apart():
    agent, prompts = scripted("I doubt it.", "O: why(fast) @1", "O: why(safe) @1")
    dialogue = claimed()
    run_dialogue(dialogue, {"O": agent})
    assert str(dialogue.move(2)) == "O: why(safe) @1"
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
    assert run_dialogue(claimed(), {"O": agent}).reason == "silence"
    assert (agent.malformed, agent.illegal) == counts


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
