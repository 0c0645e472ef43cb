"""Options that several commands take, and groups of them."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, get_type_hints

import typer

GamesOption = Annotated[
    list[str] | None, typer.Option("--game", metavar="FILE", help="Offer a game of your own too.")
]


def add_commands(app: typer.Typer, *commands: Callable[..., None]) -> None:
    """A parameter whose type is a named tuple stands for a group: each field of that is an option."""
    for command in commands:
        app.command(command.__name__, help=command.__doc__)(_with_groups_opened(command))


def add_group(app: typer.Typer, name: str, help: str, *commands: Callable[..., None]) -> None:
    group = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
    add_commands(group, *commands)
    app.add_typer(group, name=name, help=help)


def _with_groups_opened(command: Callable[..., None]) -> Callable[..., None]:
    own = inspect.signature(command, eval_str=True).parameters.values()
    groups = {each.name: each.annotation for each in own if hasattr(each.annotation, "_fields")}
    opened = [one for each in own for one in (_options(each.annotation) if each.name in groups else [each])]

    def call(**given: object) -> None:
        filled = {name: group(*map(given.pop, group._fields)) for name, group in groups.items()}
        command(**given, **filled)

    vars(call)["__signature__"] = inspect.Signature(opened)
    call.__annotations__ = {each.name: each.annotation for each in opened}
    return call


@cache
def _options(group: Any) -> list[inspect.Parameter]:
    kind, hints = inspect.Parameter.KEYWORD_ONLY, get_type_hints(group, include_extras=True)
    return [
        inspect.Parameter(name, kind, default=default, annotation=hints[name])
        for name, default in group._field_defaults.items()
    ]
