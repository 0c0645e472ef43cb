"""`experiment`: a group, with a command for each module in `cli/experiments/`."""

from __future__ import annotations

from importlib import import_module
from pkgutil import iter_modules

import typer

from disputatio.cli import experiments


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
    for module in iter_modules(experiments.__path__):
        import_module(f"{experiments.__name__}.{module.name}").register(group)
    app.add_typer(group, name="experiment", help="Run the papers' experiments.")
