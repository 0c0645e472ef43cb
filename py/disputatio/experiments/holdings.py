"""Digests of what a trial holds before it runs: its games, theories, constants and helper functions.

They are found by following the names in the trial's code, and then in the code of the user's functions and
classes that it reaches. A library's function or object counts only by its name.
"""

from __future__ import annotations

import dis
import gc
import hashlib
import inspect
import json
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property, partial
from pathlib import PurePath
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from disputatio.dialogue import Game
from disputatio.dialogue.positions import Position
from disputatio.dialogue.sources import GameSource
from disputatio.reasoning import Framework, Theory

_PLAIN = {type(None), bool, int, float, complex, str, bytes, range}
_LOOK_UPS = {"LOAD_GLOBAL", "LOAD_NAME", "IMPORT_NAME"}
_DEEPEST = 60


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:8]


def rules_digest(value: object) -> str | None:
    """The digest of a game with its parents and parts, a theory or a framework. None for anything else."""
    if isinstance(value, Game):
        return digest(_texts(value.source))
    if isinstance(value, Theory):
        return digest(sorted(value.to_text().split("\n")))
    if isinstance(value, Framework):
        return digest((sorted(value.arguments), sorted(value.attacks)))
    return None


def _as_json(value: object) -> str | None:
    """Large plain data is digested much faster in this form than item by item."""
    try:
        return json.dumps(value, sort_keys=True)
    except (TypeError, ValueError, RecursionError):
        return None


def _texts(source: GameSource) -> list[object]:
    return [source.text, *(_texts(used) for _, used in source.uses)]


class Holdings:
    """`digests` has a digest for each of `roots`, and for each variable that they lead to, by its name.

    `imported` has the digest of each game or theory that is a variable of a module, by module and name.
    """

    def __init__(self, trial: object, roots: Mapping[str, object]) -> None:
        self.imported: dict[tuple[str, str], str] = {}
        self._package = str(getattr(trial, "__module__", "")).partition(".")[0]
        self._seen: dict[int, tuple[object, str]] = {}
        self._words: set[str] = set()
        self._namespaces: list[dict[str, Any]] = []
        self._waiting = list(roots.items())
        found: dict[str, set[str]] = {}
        while self._waiting:
            while self._waiting:
                name, value = self._waiting.pop()
                found.setdefault(name, set()).add(self._digest(value, 0))
            self._follow_attributes()
        self.digests = {name: digest(sorted(found[name])) for name in sorted(found)}

    def _follow_attributes(self) -> None:
        """Follow only those attributes of modules and parsed arguments that the trial's code names.

        So `args.runs` can be raised without changing the revision, if the trial never reads it.
        """
        for namespace in self._namespaces:
            for name in sorted(self._words & namespace.keys()):
                self._follow(namespace, name)
                del namespace[name]

    def _follow(self, namespace: Mapping[str, Any], name: str) -> None:
        self._waiting.append((name, namespace[name]))
        module = namespace.get("__name__", "__main__")
        if module != "__main__" and (rules := rules_digest(namespace[name])):
            self.imported[module, name] = rules

    def _digest(self, value: object, depth: int) -> str:
        if type(value) in _PLAIN or isinstance(value, PurePath):
            return hex(value) if type(value) is int else repr(value)
        if id(value) not in self._seen:
            if depth > _DEEPEST:
                return ""
            # The value is kept so that its id is not used again, and the empty digest ends a cycle.
            self._seen[id(value)] = value, ""
            parts = [self._digest(part, depth + 1) for part in self._parts(value)]
            ordered = sorted(parts) if isinstance(value, set | frozenset | Mapping) else parts
            self._seen[id(value)] = value, digest(ordered)
        return self._seen[id(value)][1]

    def _parts(self, value: Any) -> Iterator[object]:
        if rules := rules_digest(value):
            yield rules
        elif isinstance(value, Position):
            yield from (value.game, value.theory, value.options, value.parameters, value.transcript())
        elif isinstance(value, str | int | float):
            yield str(value)
        elif isinstance(value, list | tuple | dict) and (text := _as_json(value)):
            yield text
        elif isinstance(value, list | tuple | deque | set | frozenset):
            yield from value
        elif isinstance(value, dict):
            yield from value.items()
        elif isinstance(value, ModuleType | Namespace):
            if isinstance(value, Namespace) or self._is_users(value.__name__):
                self._namespaces.append(dict(vars(value)))
        elif isinstance(value, CodeType):
            self._words.update(value.co_names)
            yield from (value.co_code, value.co_names, value.co_consts)
        else:
            yield from self._object_parts(value)

    def _object_parts(self, value: Any) -> Iterator[object]:
        kind = type(value)
        attributes = dict(getattr(value, "__dict__", ()))
        if isinstance(value, FunctionType) and self._is_users(value.__globals__.get("__name__")):
            self._follow_variables(value)
            yield from (value.__code__, value.__defaults__, value.__kwdefaults__)
        elif isinstance(value, type) and self._is_users(value.__module__):
            yield from value.__bases__
            yield {name: each for name, each in vars(value).items() if name[:2] != "__" or callable(each)}
        elif "__wrapped__" in attributes:
            # A cache may hold a game that was loaded before the run.
            held = gc.get_referents(value)
            caches = [each for each in held if isinstance(each, dict) and "__name__" not in each]
            yield from (attributes["__wrapped__"], {*map(rules_digest, held + gc.get_referents(*caches))})
        elif isinstance(value, FunctionType | type) or inspect.isbuiltin(value):
            yield value.__qualname__
        elif isinstance(value, MethodType | staticmethod | classmethod):
            yield from (value.__func__, getattr(value, "__self__", None))
        elif isinstance(value, partial):
            yield from (value.func, value.args, value.keywords)
        elif isinstance(value, property | cached_property):
            yield value.fget if isinstance(value, property) else value.func
        elif self._is_users(kind.__module__) or kind.__module__.partition(".")[0] in ("disputatio", "types"):
            slots = (name for each in kind.__mro__ for name in vars(each).get("__slots__", ()))
            yield from (kind, attributes, [getattr(value, name, None) for name in slots])
        else:
            yield kind

    def _follow_variables(self, function: FunctionType) -> None:
        for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
            with suppress(ValueError):
                self._waiting.append((name, cell.cell_contents))
        for name in _names(function.__code__):
            if name in function.__globals__:
                self._follow(function.__globals__, name)
            elif name in sys.modules:
                # The function may import it.
                self._digest(sys.modules[name], 0)

    def _is_users(self, module: object) -> bool:
        package = str(module).partition(".")[0]
        if package == "disputatio":
            return False
        file = str(getattr(sys.modules.get(package), "__file__", ""))
        is_library = package in sys.stdlib_module_names or "site-packages" in file or "dist-packages" in file
        return package == self._package or not is_library


def _names(code: CodeType) -> Iterator[str]:
    """The global variables that the code reads, and the modules that it imports."""
    yield from (each.argval for each in dis.get_instructions(code) if each.opname in _LOOK_UPS)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)
