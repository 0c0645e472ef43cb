import json
import subprocess
import sys

import pytest

from disputatio.reasoning import load, parse

FLOATING = "p af 5\n1 2\n2 1\n1 3\n2 3\n3 4\n"
CYCLE = "a\nb\nc\n#\na b\nb c\nc a\n"
THEORY = "axiom(a). premise(b). defeasible(r1, [a], p). defeasible(r2, [b], ~r1)."


def test_grounded(call, tmp_path):
    text = "arg(z). arg(b). arg(a). arg(u). att(z, b). att(b, a). att(u, u)."
    assert call("grounded", "-", "--svg", "f.svg", stdin=text).stdout == "z\na\n"
    assert (tmp_path / "f.svg").read_text().startswith("<svg")
    labels = json.loads(call("grounded", "-", "--json", stdin=text).stdout)
    assert labels == {"in": ["z", "a"], "out": ["b"], "undecided": ["u"]}


def test_a_small_framework_loads_neither_prolog_nor_numpy():
    command = [sys.executable, "-X", "importtime", "-m", "disputatio", "grounded", "-"]
    result = subprocess.run(command, input=FLOATING, capture_output=True, text=True)
    assert result.stdout == "5\n"
    assert "janus" not in result.stderr
    assert "numpy" not in result.stderr


def test_a_mistake_exits_with_2(call, tmp_path):
    (tmp_path / "f.apx").write_text("arg(a).\natt(a, b).\n")
    result = call("grounded", "f.apx")
    assert (result.returncode, result.stdout) == (2, "")
    assert "f.apx:2: The attack names b" in result.stderr


def test_extensions(call):
    listed = json.loads(call("extensions", "-", "--semantics", "preferred", "--json", stdin=FLOATING).stdout)
    assert sorted(listed["extensions"]) == [["1", "4", "5"], ["2", "4", "5"]]


@pytest.mark.parametrize(
    ("text", "options", "status", "output"),
    [
        (CYCLE, "-s stable", 1, ""),
        (CYCLE, "-s preferred --one", 0, "{}\n"),
        (FLOATING, "-s complete --count", 0, "3\n"),
        (FLOATING, "--sceptical 1", 1, "no\n{2, 4, 5}\n"),
        (FLOATING, "--credulous 1 --json", 0, '{"accepted": true, "witness": ["1", "4", "5"]}\n'),
        (FLOATING, "--count --one", 2, ""),
        (THEORY, "-s stable", 0, "{a, b, ~r1}\n"),
    ],
)
def test_questions_about_extensions(call, text, options, status, output):
    result = call("extensions", "-", *options.split(), stdin=text)
    assert (result.returncode, result.stdout) == (status, output)


@pytest.mark.parametrize(
    ("text", "options", "output"),
    [
        (FLOATING, "-p SE-GR", "w 5\n"),
        (FLOATING, "-p DC-CO -a 2", "YES\nw 2 4 5\n"),
        (FLOATING, "-p DC-ST -a 3", "NO\n"),
        (FLOATING, "-p DS-PR -a 4", "YES\n"),
        (FLOATING, "-p DS-SST -a 2", "NO\nw 1 4 5\n"),
        (CYCLE, "-p SE-ST -fo tgf", "NO\n"),
        (CYCLE, "-p SE-ID", "w\n"),
    ],
)
def test_solve_answers_as_iccma_asks(call, text, options, output):
    result = call("solve", "-f", "-", *options.split(), stdin=text)
    assert (result.returncode, result.stdout) == (0, output)


def test_solve_describes_itself(call):
    assert call("solve").stdout.startswith("disputatio ")
    main_track = "DC-CO DC-ST DC-SST DC-STG DS-PR DS-ST DS-SST DS-STG SE-PR SE-ST SE-SST SE-STG SE-ID"
    assert set(call("solve", "--problems").stdout.strip()[1:-1].split(",")) > set(main_track.split())


def test_solve_lists_every_extension(call):
    def listed(task, text):
        return sorted(call("solve", "-p", task, "-f", "-", stdin=text).stdout.splitlines())

    assert listed("EE-AD", "p af 3\n1 2\n2 3\n") == ["w", "w 1", "w 1 3"]
    assert listed("EE-CF", "p af 2\n1 2\n") == ["w", "w 1", "w 2"]
    assert listed("EE-ST", "p af 1\n1 1\n") == ["NO"]


def test_explain(call):
    assert call("explain", "-", "5", stdin=FLOATING).stdout == "5 is in: nothing attacks it.\n"
    assert call("explain", "-", "5", "--svg", "-", stdin=FLOATING).stdout.endswith("</svg>\n")
    answer = json.loads(call("explain", "-", "p", "--json", stdin=THEORY).stdout)
    assert (answer["argument"], answer["label"]) == ("p since [a] by r1", "out")


def test_explain_an_acceptance(call):
    answer = json.loads(
        call("explain", "-", "5", "--sceptical", "-s", "ideal", "--json", stdin=FLOATING).stdout
    )
    assert (answer["accepted"], answer["defence"], answer["winner"]) == (True, ["5"], "P")
    assert call("explain", "-", "p", "--credulous", stdin=THEORY).stdout.startswith("p is not credulously")
    assert "credulous or sceptical" in call("explain", "-", "5", "-s", "stable", stdin=FLOATING).stderr


def test_convert(call, tmp_path):
    assert (
        call("convert", "-", "--to", "iccma", stdin=CYCLE).stdout == "p af 3\n# a\n# b\n# c\n1 2\n2 3\n3 1\n"
    )
    call("convert", "-", "theory.pl", stdin=THEORY)
    call("convert", "theory.pl", "arguments.apx")
    assert load(tmp_path / "arguments.apx").grounded().rejected == {"p since [a] by r1"}
    assert call("convert", "arguments.apx", "f.txt").returncode == 2


def test_a_theory_in_tgf_has_its_arguments_as_labels(call):
    written = call("convert", "-", "--to", "tgf", stdin=THEORY).stdout
    assert written == "1 a\n2 b\n3 p since [a] by r1\n4 ~r1 since [b] by r2\n#\n4 3\n"


STEERING = "\x1b[2J\x07\x9b\u202e"
HOSTILE = f'arg("a{STEERING}"). arg(b). att("a{STEERING}", b).'


@pytest.mark.parametrize(
    "command",
    [
        *["grounded -", "grounded - --json", "grounded - --svg -", "extensions -", "extensions - --json"],
        *["extensions - --sceptical b", "explain - b", "explain - b --transcript", "solve -p SE-PR -f -"],
        *["convert - --to apx", "convert - --to tgf", "convert - --to iccma"],
    ],
)
def test_a_name_cannot_steer_the_terminal(call, command):
    printed = call(*command.split(), stdin=HOSTILE).stdout
    assert "[2J" in printed
    assert printed.replace("\n", "").isprintable()


def test_nor_can_a_name_in_an_error(call):
    printed = call("explain", "-", "c", stdin=HOSTILE).stderr
    assert "[2J" in printed
    assert printed.rstrip().isprintable()


def test_an_escaped_name_is_read_back_as_itself(call):
    assert parse(call("convert", "-", "--to", "apx", stdin=HOSTILE).stdout) == parse(HOSTILE)
    assert json.loads(call("grounded", "-", "--json", stdin=HOSTILE).stdout)["in"] == [f"a{STEERING}"]
    assert call("grounded", "-", stdin=r'arg("a\nb").').stdout == "a\\nb\n"


def test_acceptance_without_any_extension_says_so(call):
    result = call("extensions", "-", "-s", "stable", "--sceptical", "a", stdin=CYCLE)
    assert result.stdout == "yes\n"
    assert "warning: There is no stable extension" in result.stderr
    assert parse(FLOATING).sceptical("4", "stable").warnings == ()
