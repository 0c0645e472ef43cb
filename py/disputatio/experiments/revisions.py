"""What an experiment's numbers depend on, so that rows from different games or code are never mixed.

A row's `revision` cell is the experiment's revision. If the row is the first to depend on some inputs, JSON
follows, as in `r1f2e3d4c {"variable GAME": "5b6a7988", "file cars.pl": "0c1d2e3f"}`.
"""

from __future__ import annotations

import inspect
import json
from collections import defaultdict
from collections.abc import Callable, Mapping

from disputatio import __version__
from disputatio.errors import InputError
from disputatio.experiments.csv_file import Value
from disputatio.experiments.holdings import Holdings, digest
from disputatio.files import package_folder, read_text

_FILE, _VARIABLE = "file ", "variable "

# Runs may change a variable themselves, as by adding to a list. This maps a variable's name and present
# digest to the digests that it had before this process's runs, so that such a change does not stop a
# resumption.
_earlier: dict[tuple[str, str], set[str]] = defaultdict(set)


def default_revision(trial: Callable[..., object]) -> str:
    try:
        source = inspect.getsource(trial)
    except (OSError, TypeError):
        source = ""
    shipped = [read_text(path) for path in sorted(package_folder("games").glob("*.pl"))]
    return "r" + digest([__version__, source, shipped])


def split_cell(cell: Value) -> tuple[Value, dict[str, str]]:
    """The revision in a row's cell, and the inputs that are listed after it."""
    revision, brace, rest = str(cell).partition(' {"')
    try:
        return (revision, json.loads(brace + rest)) if brace else (cell, {})
    except ValueError:
        return cell, {}


class Inputs:
    """The variables and files that the rows of one results file depend on, each with its digest."""

    def __init__(self, trial: object, roots: Mapping[str, object]) -> None:
        self._trial, self._roots = trial, roots
        self.held = Holdings(trial, roots)
        self.recorded: dict[str, str] = {}

    def check(self, file_digests: Callable[[list[str]], Mapping[str, str | None]], source: str) -> None:
        """Refuse the results file `source` if any of the recorded inputs is not as it was."""
        paths = [key.removeprefix(_FILE) for key in self.recorded if key.startswith(_FILE)]
        now = {_FILE + path: {text} for path, text in (file_digests(paths) if paths else {}).items()}
        for name, text in self.held.digests.items():
            now[_VARIABLE + name] = {text, *_earlier.get((name, text), ())}
        if changed := [key for key, text in self.recorded.items() if text not in now.get(key, ())]:
            raise InputError(
                f"The file was made by another revision of the experiment: the {changed[0]} has changed. "
                "Put that back to resume it, or name another file.",
                source,
            )

    def cell(self, revision: str, files: Mapping[str, str], is_first: bool) -> str:
        """The next row's cell, given the files that its run read."""
        new = {_VARIABLE + name: text for name, text in self.held.digests.items()} if is_first else {}
        for path, text in files.items():
            if _FILE + path not in self.recorded:
                new[_FILE + path] = text
            elif self.recorded[_FILE + path] != text:
                raise InputError("The file changed while the experiment was running.", path)
        self.recorded |= new
        return f"{revision} {json.dumps(new)}" if new else revision

    def excuse_own_changes(self) -> None:
        """Note how the runs have changed the variables, so that `check` accepts those changes later."""
        for name, text in Holdings(self._trial, self._roots).digests.items():
            if (before := self.held.digests.get(name, text)) != text:
                _earlier[name, text] |= {before, *_earlier.get((name, before), ())}
