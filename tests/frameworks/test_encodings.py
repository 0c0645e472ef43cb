"""The files in asp/ run alone under clingo. An edited grounded.lp behaves alike on small and large inputs."""

import json
import re
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from disputatio import Framework, InputError, Theory
from disputatio.solvers import clingo, neighbourhoods, stencils

ASP = Path(__file__).parents[2] / "asp"
# Floating defeat, an odd cycle with a way out, and a chain: the semantics disagree about it.
FRAMEWORK = Framework(
    "abcdefghijk", ["ab", "ba", "ac", "bc", "cd", "ef", "fe", "ff", "gh", "hi", "aj", "jj", "jk"]
)
THEORY = Theory.from_framework(FRAMEWORK)
ATTACKS = "".join(f"att({a},{b})." for a, b in FRAMEWORK._graph.attacks)
FACTS = {"frameworks": f"arg(1..{len(FRAMEWORK)}).{ATTACKS}", "theories": THEORY._circuit.facts()}
SUBJECTS = {"frameworks": FRAMEWORK, "theories": THEORY}
BASES = {"frameworks/admissible", "frameworks/conflict_free", "theories/support"}
BASES |= {"frameworks/maximal", "frameworks/unbeaten"}
NAMES = {f"{path.parent.name}/{path.stem}" for path in ASP.glob("*/*.lp") if path.parent.name in SUBJECTS}


def alone(name, facts, *options):
    """The answer sets that clingo gives for the file, with the options in that file's own header."""
    path = ASP / f"{name}.lp"
    needed = " ".join(re.findall("(?m)^% (?:Options|Tuning):(.*)", path.read_text())).split()
    command = [sys.executable, "-m", "clingo", "--outf=2", *needed, *options, path, "-"]
    done = subprocess.run(command, input=facts, capture_output=True, text=True, cwd=ASP)
    assert not done.stderr
    witnesses = json.loads(done.stdout)["Call"][0].get("Witnesses", [])
    return [set(each["Value"]) for each in witnesses if "Value" in each]


def extensions(name, *options, more=""):
    folder = name.partition("/")[0]
    names = list(SUBJECTS[folder])
    return [
        frozenset(names[int(atom[3:-1]) - 1] for atom in atoms if atom.startswith("in("))
        for atoms in alone(name, FACTS[folder] + more, *options)
    ]


@pytest.mark.parametrize("name", sorted(NAMES - BASES))
def test_a_semantics_alone_agrees_with_the_product(name):
    folder, semantics = name.split("/")
    expected = set(SUBJECTS[folder].extensions(semantics))
    if name == "frameworks/ideal":
        members = {name for each in extensions("frameworks/complete", "0") for name in each}
        attacked = [list(FRAMEWORK).index(b) + 1 for a, b in FRAMEWORK.attacks if a in members]
        found = extensions(name, more="".join(f"contested({each})." for each in attacked))
    elif semantics == "ideal":
        brave = alone("theories/complete", FACTS[folder], "0", "--enum-mode=brave")[-1]
        credulous = "".join(f"credulous{atom[2:]}." for atom in brave if atom.startswith("in("))
        found = extensions(name, more=credulous)
    elif semantics == "grounded":
        found = extensions(name)
    else:
        maximal = semantics in ("preferred", "semi_stable", "stage")
        found = extensions(name, "0", *["--enum-mode=domRec"] * maximal)
    assert expected
    assert set(found) == expected


def test_no_answer_set_is_lost_where_clingo_could_merge_atoms():
    attackers = [[], [3], [1], [4], [9], [11, 12], [10], [9], [3], [5], [8], [6], [2]]
    program = neighbourhoods.BulkProgram("frameworks/semi_stable", attackers, deadline=clingo.NO_DEADLINE)
    program.any_of([program.atoms["in"][6]])
    assert program.count() == 2


def test_the_other_files_run_alone():
    pair = "arg(1..2). att(1, 2)."
    assert sorted(map(sorted, alone("frameworks/conflict_free", pair, "0"))) == [[], ["in(1)"], ["in(2)"]]
    assert sorted(map(sorted, alone("frameworks/admissible", pair, "0"))) == [[], ["in(1)"]]
    assert alone("frameworks/maximal", "arg(1). {gain(1)}.") == [{"arg(1)", "gain(1)"}]
    assert alone("theories/support", "head(1, 1).", "0") == [{"in(1)", "possible(1)"}]
    assert len(alone("colouring/fewest", "edge(1, 2). edge(2, 3). edge(1, 3). colour(1..2).")[-1]) == 1
    task = "holds(1). needs(0, 2). action(1..2). must_ask(2). needs(1, 1). gives(1..2, 2). removes(1, 1)."
    assert alone("agents/plan", task)[-1] == {"step(0)", "step(1)", "before(1,0)"}


@pytest.fixture
def rewrite(tmp_path, monkeypatch):
    def forget():
        neighbourhoods._statements.cache_clear()
        for cached in (clingo.encoding, clingo.solver_options, stencils._checked_text, stencils.stencil):
            cached.cache_clear()

    def write(name, text):
        (tmp_path / "asp" / f"{name}.lp").write_text(text)
        forget()

    shutil.copytree(ASP, tmp_path / "asp")
    monkeypatch.setattr(clingo, "package_folder", lambda name: tmp_path / name)
    yield write
    forget()


def chain(size):
    names = [f"a{number}" for number in range(size)]
    return Framework(names, [*pairwise(names), (names[0], names[-1])])


OUT = "out(A) :- att(B, A), in(B)."


@pytest.mark.parametrize("size", [4, 100, 101])
def test_a_rewrite_of_the_same_shape_works(rewrite, size):
    expected = dict(chain(size).grounded())
    text = "%* Two.\nrules. *% out(Y):-in(X);att(X,Y).\nin(X) :- out(Y) : att(Y, X); arg(X). % The end"
    rewrite("frameworks/grounded", text)
    assert dict(chain(size).grounded()) == expected


@pytest.mark.parametrize("size", [4, 100, 101])
@pytest.mark.parametrize(
    "text",
    [
        f"defended(A) :- arg(A), out(B) : att(B, A). in(A) :- defended(A). {OUT}",
        f"in(A) :- arg(A), #count {{ B : att(B, A), not out(B) }} = 0. {OUT}",
        "in(A) :- arg(A), out(B) : att(B, A). out(A) :- arg(B), att(B, A), in(B).",
        f"in(A) :- arg(A), out(B) : att(A, B). {OUT}",
    ],
)
def test_any_other_rewrite_is_refused(rewrite, size, text):
    rewrite("frameworks/grounded", text)
    with pytest.raises(InputError, match=r"asp/frameworks/grounded.lp.*ground in bulk"):
        chain(size).grounded()


def test_a_search_follows_its_encoding_or_refuses_it(rewrite):
    rewrite("frameworks/stable", "{ in(A) } :- arg(A).")
    assert Framework("ab", ["ab", "ba"]).count("stable") == 4
    rewrite("frameworks/stable", "{ in(A) } :- arg(A). :- in(A), att(A, B), in(B).")
    with pytest.raises(InputError, match=r"asp/frameworks/stable.lp.*ground in bulk"):
        Framework("ab", ["ab", "ba"]).count("stable")


def test_a_theorys_encoding_is_checked_too(rewrite):
    rewrite("theories/support", (ASP / "theories/support.lp").read_text() + "possible(N) :- in(N).")
    with pytest.raises(InputError, match=r"cannot have the statement possible\(N\) :- in\(N\)"):
        Theory(premises=["p"]).grounded()


def test_files_in_the_working_directory_are_not_included(rewrite, tmp_path, monkeypatch):
    rewrite("frameworks/unused", "")
    (tmp_path / "conflict_free.lp").write_text(":- arg(_).")
    monkeypatch.chdir(tmp_path)
    assert Framework("ab", ["ab", "ba"]).count("stable") == 2
