"""Groups of options, which several commands can share."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any, get_type_hints


def with_groups_opened(command: Callable[..., None]) -> Callable[..., None]:
    """Wrap a command for Typer, so that a NamedTuple parameter becomes one option for each field."""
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
