"""Which janus-swi is used, and what is said when SWI-Prolog cannot start. The janus here is a stand-in."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from disputatio import InstallError
from disputatio.files import package_folder
from disputatio.solvers import startup
from disputatio.solvers.cache import cache_folder

EXAMPLES = Path(__file__).parents[1] / "examples"
JANUS = """
version_num = {janus}
attach_engine = detach_engine = lambda: None
query_once = lambda _: dict(Version={prolog}, Home=__path__[0], Files=[])
"""
CRASH = "import os, signal; os.kill(os.getpid(), signal.SIGKILL)"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Put a package on the path of new processes, ahead of the real one."""
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def write(source, name="janus_swi"):
        (tmp_path / name).mkdir(parents=True, exist_ok=True)
        (tmp_path / name / "__init__.py").write_text(source)
        (tmp_path / name / "boot.prc").touch()
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("raise ImportError('libswipl.so.9: cannot open')", "libswipl.so.9: cannot open"),
        (CRASH, "it crashes"),
        (JANUS.format(prolog=90112, janus=10503), "SWI-Prolog 9.1.12 is older than 9.1.19"),
        (JANUS.format(prolog=90209, janus=10200), "janus-swi 1.2.0 is older than 1.5.0"),
    ],
    ids=["moved", "crashing", "old Prolog", "old janus"],
)
def test_a_prolog_that_cannot_start_gets_one_message(cli, install, source, cause):
    folder = install(source)
    result = cli("check", "dc", EXAMPLES / "circle.txt")
    (message,) = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (2, "")
    assert message.startswith(f"error: Cannot start SWI-Prolog from {folder}: {cause}. To mend it, ")


def test_a_framework_needs_no_prolog_and_a_broken_clingo_is_named(cli, install):
    install(CRASH)
    assert cli("grounded", EXAMPLES / "trial.apx").stdout.split() == ["guilty", "witness", "street_lamp"]
    install("raise ImportError('libclingo.so: file too short')", "clingo")
    result = cli("grounded", EXAMPLES / "trial.apx")
    assert (result.returncode, "libclingo.so: file too short" in result.stderr) == (2, True)


def test_prolog_is_tried_again_only_when_it_has_changed(install, tmp_path):
    folder = install(JANUS.format(prolog=90209, janus=10503) + "open('starts', 'a').write('.')")
    program = "from disputatio.solvers.startup import *; import_janus(janus_folder(), Path())"

    def starts(**variables):
        (tmp_path / "starts").write_text("")
        subprocess.run([sys.executable, "-c", program], cwd=tmp_path, env=os.environ | variables, check=True)
        return len((tmp_path / "starts").read_text())

    assert [starts(), starts()] == [2, 1]
    (folder / "boot.prc").write_text("damaged")
    assert [starts(), starts(SWI_HOME_DIR="elsewhere")] == [2, 2]


def test_the_users_janus_is_preferred_to_the_bundled_one(install, tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "janus_swi", raising=False)
    monkeypatch.setattr(sys, "path", [str(tmp_path / name) for name in ("none", "ours", "theirs")])
    bundled, own = install("", "ours/disputatio_bundle/janus_swi"), install("", "theirs/janus_swi")
    assert startup.janus_folder() == own
    sys.path[:] = sys.path[:2]
    assert startup.janus_folder() == bundled
    sys.path[:] = sys.path[:1]
    with pytest.raises(InstallError, match="is missing"):
        startup.janus_folder()


def test_two_prologs_share_no_compiled_code(install, tmp_path):
    assert cache_folder(tmp_path, Path("one")) != cache_folder(tmp_path, Path("another"))


def test_a_missing_prolog_library_is_an_error(tmp_path):
    shutil.copytree(package_folder("prolog"), tmp_path / "prolog")
    (tmp_path / "prolog/needy.pl").write_text(
        ":- module(disputatio_needy, []). :- use_module(library(gone))."
    )
    program = """import pathlib
from disputatio.solvers import prolog
prolog.package_folder = lambda _: pathlib.Path("prolog").absolute()
prolog.predicate("needy", "answer")()
"""
    variables = os.environ | {"XDG_CACHE_HOME": str(tmp_path)}
    result = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, env=variables, capture_output=True)
    assert b"InstallError" in result.stderr and b"needy.pl does not load" in result.stderr


def test_the_trial_loads_every_library_that_the_engine_uses():
    sources = "".join(path.read_text(encoding="utf-8") for path in package_folder("prolog").rglob("*.pl"))
    used = re.findall(r":- (?:use_module|autoload)\(library\((\w+)", sources)
    assert "lists" in used and set(used) <= set(startup.LIBRARIES.split(","))


def test_an_error_in_a_bundled_library_stops_the_start(install, monkeypatch):
    noisy = JANUS.format(prolog=90209, janus=10503) + "import sys; sys.stderr.write('ERROR: lists.pl')"
    folder = install(noisy, "disputatio_bundle/janus_swi")
    monkeypatch.syspath_prepend(folder.parent)
    with pytest.raises(InstallError, match=r"ERROR: lists\.pl\. To mend it, install disputatio again"):
        startup._try_starting(folder)


def test_an_unforeseen_fault_is_not_reported_as_a_no(install):
    install("raise RuntimeError('unforeseen')", "clingo")
    command = [sys.executable, "-m", "disputatio", "grounded", EXAMPLES / "trial.apx"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, "RuntimeError: unforeseen" in result.stderr) == (2, True)
