"""Imports run one way, heavy ones wait until they are needed, and the wheel has every package."""

import ast
import subprocess
import sys
import tomllib
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "py"

# A part may import those on earlier lines, and those before it on its own.
LAYERS = [
    *["limits", "verdicts", "errors", "files", "documents", "solvers", "formulas", "pictures"],
    *["reasoning", "dialogue", "__init__"],
    *["authoring", "interchange", "analysis"],
    *["agents", "experiments", "environments", "hosting"],
    *["http", "mcp", "cli", "__main__"],
]


def statements(node):
    yield node
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for inner in getattr(node, field, ()):
            yield from statements(inner)


@cache
def all_nodes():
    """Each statement of each module, with the part of the package that it is in."""
    return [
        (path, path.relative_to(SOURCE).with_suffix("").parts[1], node)
        for path in sorted((SOURCE / "disputatio").rglob("*.py"))
        for node in statements(ast.parse(path.read_text(encoding="utf-8")))
    ]


def all_imports():
    """These include the imports inside functions, and those that only the type checker follows."""
    for path, part, node in all_nodes():
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{path} has a relative import."
            module = node.module.split(".") if isinstance(node, ast.ImportFrom) else []
            yield from ((path, part, [*module, *alias.name.split(".")]) for alias in node.names)


def test_imports_run_one_way():
    def layer(name):
        return LAYERS.index(name[1] if name[1:] and name[1] in LAYERS else "__init__")

    parts = {part for _, part, _ in all_nodes()}
    upward = [
        f"{path} imports {'.'.join(name)}"
        for path, part, name in all_imports()
        if name[0] == "disputatio" and layer(name) > LAYERS.index(part)
    ]
    assert (upward, parts) == ([], set(LAYERS))


def test_the_servers_share_only_what_is_below_them():
    crossing = {("mcp", "disputatio", "http"), ("http", "disputatio", "mcp")}
    assert crossing.isdisjoint((part, *name[:2]) for _, part, name in all_imports())


@pytest.mark.parametrize("name", ["Run", "Graph"])
def test_a_common_name_is_that_of_one_class(name):
    homes = [path for path, _, node in all_nodes() if isinstance(node, ast.ClassDef) and node.name == name]
    assert len(homes) <= 1, homes


def test_only_the_bridges_import_the_solvers():
    assert {part for _, part, name in all_imports() if name[0] in ("janus_swi", "clingo")} == {"solvers"}


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"janus_swi", "clingo", "numpy", "rich", "pydantic"}),
        (["grounded", "examples/trial.apx"], {"janus_swi", "numpy"}),
        (["check", "dc", "examples/circle.txt"], {"clingo", "numpy", "rich"}),
        (["review", "dc", "examples/circle.txt"], {"clingo", "numpy", "rich", "asyncio"}),
    ],
)
def test_a_command_imports_only_what_it_needs(arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "disputatio", *arguments]
    report = subprocess.run(command, capture_output=True, text=True, cwd=ROOT).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "typer" in imported
    assert imported & unwanted == set()


def test_prolog_modules_have_distinct_names():
    names = [path.name for path in (ROOT / "prolog").rglob("*.pl")]
    assert len(names) == len(set(names))


def test_every_package_is_in_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {".".join(path.parent.relative_to(SOURCE).parts) for path in SOURCE.rglob("__init__.py")}
    assert set(listed) == found | {"disputatio.asp", "disputatio.games", "disputatio.prolog"}


def test_the_core_tests_exist():
    names = (ROOT / "tests/core.txt").read_text().split()
    assert names and [name for name in names if not (ROOT / name).is_file()] == []
