"""Wrong types, odd files and odd streams give our own errors, and never a wrong answer."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from disputatio import Formula, Framework, InputError, Move, Theory, load_dialogue, load_game, parse_game
from disputatio.errors import OutOfTimeError
from disputatio.files import write_text
from disputatio.reasoning import load, parse_framework, parse_theory

NAMES = ["pa", "pb", "qa", "qb"]
TRIAL = str(Path(__file__).parents[2] / "examples" / "trial.apx")


def started(**settings):
    return load_game("liberal").start(**settings)


def claimed():
    dialogue = started()
    dialogue.play("P: claim(p)")
    return dialogue


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: Formula(3),
        lambda: Formula("p").since("ab"),
        lambda: Move.parse(None),
        lambda: parse_game(None),
        lambda: load_game(None),
        lambda: load_dialogue("a\0"),
        lambda: load(b"file"),
        lambda: parse_framework(b"arg(a)."),
        lambda: started(players=3),
        lambda: started(players={"Ann", "Bob"}),
        lambda: started(theory=3),
        lambda: started(options=[["r9"]]),
        lambda: claimed().play_transcript(Path("moves.txt")),
        lambda: claimed().holds("P", 1),
        lambda: claimed().status("1"),
        lambda: claimed().stores_after(None),
        lambda: claimed().winning_parts(1, None),
        lambda: claimed().legal_moves(3),
        lambda: claimed().save(None),
        lambda: claimed().save("/"),
        lambda: claimed().save("x" * 300),
        lambda: claimed().check("O: why(p) @1 % and then\nP: retract(p) @2"),
        lambda: Framework("trial.apx"),
        lambda: Framework(["a", "b"], [{"a", "b"}]),
        lambda: Framework(["a"]).grounded(time_limit="3"),
        lambda: Framework(["a"]).to_text(None),
        lambda: Framework.from_networkx(3),
        lambda: Theory.from_framework(Theory()),
        lambda: Theory(premises=["a", "b"]).restricted("ab"),
        lambda: Theory(premises=["a", "b"]).clashes("ab"),
    ],
)
def test_misuse_is_an_input_error(misuse):
    with pytest.raises(InputError):
        misuse()


def test_a_view_follows_its_seat():
    dialogue = started()
    view = dialogue.view("O")
    dialogue.play_transcript("Ann: claim(p) \n\u200b\n Bob: why(p) @1")
    assert view.player == "Bob"
    assert list(map(str, view.legal_moves())) == ["Bob: concede(p) @1"]


def test_answers_can_be_sent_to_another_process():
    answer = pickle.loads(pickle.dumps(Framework(["a"]).credulous("a", "preferred")))
    assert (bool(answer), answer.witness) == (True, {"a"})
    assert pickle.loads(pickle.dumps(claimed().stores))["P"] == {"commitments": ("p",)}


def test_a_label_is_found_by_any_spelling():
    labels = parse_theory('premise(p&~q). premise("My car").').grounded()
    assert (labels["p&~q"], labels["My car"], labels.get("p")) == ("in", "in", None)


def test_facts_as_people_type_them():
    theory = parse_theory('Premise(Bird(a)). DEFEASIBLE(r, [Bird(X)], Flies(X)). axiom(\u2018a "b"\u2019).')
    assert theory.grounded().accepted == {"Bird(a)", "Flies(a)", Formula.named('a "b"')}


@pytest.mark.parametrize("negation", ["-p", "\\+ p"])
def test_another_sign_of_negation_is_not_taken_for_a_name(negation):
    with pytest.raises(InputError, match=r"line 2: .* Write ~p"):
        parse_theory(f"premise(p).\ndefeasible(r, [], {negation}).")
    declared = parse_theory(f"premise(p). premise({negation}). contrary_of({negation}, p).")
    assert declared.grounded()["p"] == "out"


def test_any_name_survives_a_file(tmp_path):
    framework, path = Framework(["a\rb", "a\\rb"]), tmp_path / f"{'x' * 250}.apx"
    framework.save(path)
    assert load(path) == framework
    with pytest.raises(InputError):
        write_text(path, "\ud800")
    assert list(tmp_path.iterdir()) == [path]


def test_players_are_named_in_any_letter_case():
    dialogue = claimed()
    assert dialogue.holds("p", "p")
    assert dialogue.view("o").legal_moves() == dialogue.legal_moves(player="o") != []


def test_the_content_tells_a_theory_whatever_the_suffix(tmp_path):
    (tmp_path / "mine.dl").write_text("% Mine.\npremise(p).")
    assert load(tmp_path / "mine.dl") == Theory(premises=["p"])


def test_the_time_limit_stops_the_listing_of_arguments():
    # The odd loop leaves no stable extension, and each level squares the number of arguments.
    rules = [(f"{name}{n}", [f"p{n}", f"q{n}"], f"{name[0]}{n + 1}") for n in range(5) for name in NAMES]
    theory = Theory(premises=["p0", "q0", "odd"], defeasible=rules, contraries=[("odd", "odd")])
    with pytest.raises(OutOfTimeError):
        theory.extension("stage", time_limit=0.05)


def test_slips_on_the_command_line(cli):
    assert "disputatio check dc moves.txt" in cli("check", "moves.txt", "dc").stderr
    assert "white: why(q)" in cli("moves", "dc", "--vocabulary", "[p, q]").stdout
    typed = "claim(p)\nwhy(p)\nargue(p since [q])\nconcede(q)\nargue(~p since [r])\nO: why(q)\n"
    assert "[r5]" in cli("play", "liberal", stdin=typed).stdout


def run(*arguments, **streams):
    return subprocess.run([sys.executable, "-m", "disputatio", *arguments], stderr=subprocess.PIPE, **streams)


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_that_cannot_be_written_is_not_a_no(unbuffered):
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe, Path("/dev/full").open("wb") as full:
        closed, failed = (run("grounded", TRIAL, stdout=each, env=environment) for each in (pipe, full))
    assert (closed.returncode, closed.stderr) == (141, b"")
    assert (failed.returncode, failed.stderr.count(b"\n")) == (2, 1)


def test_output_is_utf8_in_any_locale():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    result = run("grounded", "-", input="arg(日本).".encode(), stdout=subprocess.PIPE, env=environment)
    assert result.stdout.decode() == "日本\n"


def test_standard_streams(cli):
    assert cli("convert", "-", "/dev/stdout", "--to", "tgf", stdin="arg(a).").stdout == "a\n#\n"
    assert cli("check", "grounded", "-", "--theory", "-", stdin="arg(a).").returncode == 2
    assert "[r6]" in cli("check", "liberal", "-", "--save", "-", stdin="P: why(p)").stderr
