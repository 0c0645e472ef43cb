"""The examples in the README and the docs run, and their links lead somewhere."""

import doctest
import importlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from disputatio import limits

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(set((ROOT / "docs").rglob("*.md")) - {ROOT / "docs/index.md"})]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


def pages_with(language, mark):
    found = [page for page in PAGES if any(block.startswith(mark) for block in blocks(page, language))]
    return pytest.mark.parametrize("page", found, ids=lambda page: page.name)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name in ("examples", "games"):
        shutil.copytree(ROOT / name, tmp_path / name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")


@pages_with("python", ">>>")
def test_python_examples(page, folder):
    text = "\n".join(block for block in blocks(page, "python") if block.startswith(">>>"))
    test = doctest.DocTestParser().get_doctest(text, {"__name__": "__main__"}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=FLAGS).run(test).failed == 0


@pages_with("console", "$ ")
def test_command_examples(page, folder, call, monkeypatch):
    """A shell runs the README's commands, and any that need one. The others run in this process."""

    def output(command):
        program, *arguments = shlex.split(command)
        if page == PAGES[0] or program != "disputatio" or re.search(r"[|<>;&$*\\]", command):
            return subprocess.run(
                command, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
            ).stdout
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stderr", sys.stdout)
            return call(*arguments).stdout

    for block in blocks(page, "console"):
        for command, expected in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            found = output(command)
            assert doctest.OutputChecker().check_output(expected, found, FLAGS), f"$ {command}\n{found}"


def test_links_lead_to_files():
    broken = [
        f"{page.name}: {target}"
        for page in PAGES
        for target in re.findall(
            r"\]\((?!https?:|#)([\w./-]+)(?:#[\w-]+)?\)", page.read_text(encoding="utf-8")
        )
        if not (page.parent / target).exists()
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if page.relative_to(ROOT).as_posix() not in readme] == []


def test_the_python_reference_can_find_every_exported_name():
    """Sphinx and `help` go by `dir`, which lacks a name that is imported on first use."""
    page = (ROOT / "docs/python-reference.md").read_text(encoding="utf-8")
    for name in re.findall(r"automodule:: (disputatio\.(?!environments)\w+)", page):
        module = importlib.import_module(name)
        assert set(getattr(module, "__all__", ())) <= set(dir(module)), name


def test_every_limit_is_stated():
    stated = dict(
        re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", (ROOT / "docs/limits.md").read_text(), re.MULTILINE)
    )
    assert stated == {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}


def test_the_demo_shows_the_three_uses():
    output = subprocess.run(
        [sys.executable, ROOT / "examples/demo.py"], capture_output=True, text=True
    ).stdout
    for expected in [
        "1. Paul: claim(safe)  [out]",
        "Current winner: Olga",
        "[r8]",
        "Grounded extension: a, c",
    ]:
        assert expected in output


def test_the_notebook_runs(folder):
    names = {}
    for cell in json.loads((ROOT / "examples/tour.ipynb").read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    assert names["dialogue"].winner == "Olga"
