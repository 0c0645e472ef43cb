"""Finding janus-swi, and starting SWI-Prolog through it or saying why that cannot be done.

A damaged SWI-Prolog aborts the process that starts it. So it is first tried in another process, and tried
again only when one of its files or settings has changed.
"""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from disputatio.errors import InstallError
from disputatio.solvers.cache import files_state

# 10,000 * major + 100 * minor + patch, as both projects spell their versions.
OLDEST_PROLOG = 90119
OLDEST_JANUS = 10500

_BUNDLE = "disputatio_bundle"
_SETTINGS = ("SWI_HOME_DIR", "SWIPL", "LD_LIBRARY_PATH", "LC_ALL", "LC_CTYPE", "LANG")
_REINSTALL = "install disputatio again, with pip's options --force-reinstall --no-cache-dir"

# The trial loads each of SWI-Prolog's libraries that the engine uses.
LIBRARIES = "aggregate,apply,assoc,error,lists,occurs,ordsets,pairs,record,solution_sequences,terms,thread"

# This prints `trying`, and then the names of the files that a start depends on.
_TRIAL = r"""
import os, sys
print("trying", flush=True)
libraries, *sys.path[:] = sys.argv[1:]
try:
    import janus_swi
    for name in libraries.split(","):
        janus_swi.query_once(f"use_module(library({name}), [])")
    found = janus_swi.query_once("current_prolog_flag(home, Home), findall(_F, source_file(_F), Files)")
except Exception as error:
    sys.exit(str(error))
files = {janus_swi.__file__, found["Home"] + "/boot.prc", *found["Files"]}
if os.path.exists("/proc/self/maps"):
    with open("/proc/self/maps", errors="surrogateescape") as maps:
        files.update(line[line.index("/") : -1] for line in maps if "/" in line and ".so" in line)
sys.stdout.buffer.write(b"\0".join(map(os.fsencode, ["", *files])))
sys.stdout.flush()
"""


def janus_folder() -> Path:
    """Make `janus_swi` importable, and say where it is. The bundle goes last on the path, so others win."""
    if bundle := find_spec(_BUNDLE):
        sys.path += [each for each in bundle.submodule_search_locations or () if each not in sys.path]
    janus = find_spec("janus_swi")
    if janus and janus.origin:
        return Path(janus.origin).parent
    remedy = _REINSTALL if sys.platform == "linux" else "install SWI-Prolog, then run: pip install janus-swi"
    raise InstallError(f"janus-swi, the bridge to SWI-Prolog, is missing. To mend it, {remedy}.")


def import_janus(folder: Path, cache: Path | None) -> Any:
    """The module `janus_swi`, which is in that folder, with SWI-Prolog running."""
    if "janus_swi" not in sys.modules and not (cache and _has_started(cache / "started")):
        files = _try_starting(folder)
        if cache and files:
            with suppress(OSError):
                (cache / "started").write_bytes(os.fsencode("\0".join([_state(files), *files])))
    try:
        import janus_swi
    except Exception as error:
        raise cannot_start(folder, str(error)) from None
    return janus_swi


def check_versions(janus_swi: Any, folder: Path) -> None:
    prolog = janus_swi.query_once("current_prolog_flag(version, Version)")["Version"]
    janus = getattr(janus_swi, "version_num", 0)
    for name, version, oldest in [("SWI-Prolog", prolog, OLDEST_PROLOG), ("janus-swi", janus, OLDEST_JANUS)]:
        if version < oldest:
            raise cannot_start(folder, f"{name} {_dotted(version)} is older than {_dotted(oldest)}")


def cannot_start(folder: Path, cause: str) -> InstallError:
    if "locale cannot represent" in cause:
        remedy = "use a UTF-8 locale, as with LC_ALL=C.UTF-8"
    elif folder.parent.name == _BUNDLE:
        remedy = _REINSTALL
    elif find_spec(_BUNDLE):
        remedy = "run `pip uninstall janus-swi`, and disputatio will use the one that it came with"
    else:
        remedy = (
            f"put SWI-Prolog {_dotted(OLDEST_PROLOG)} or later on the PATH, and run "
            "`pip install --force-reinstall --no-cache-dir janus-swi`"
        )
    if os.environ.get("SWI_HOME_DIR") and not (folder / "home").is_dir():
        remedy = f"unset SWI_HOME_DIR. If that does not help, {remedy}"
    return InstallError(f"Cannot start SWI-Prolog from {folder}: {cause.rstrip('.')}. To mend it, {remedy}.")


def _try_starting(folder: Path) -> list[str]:
    """Start SWI-Prolog in another process, and list the files that it used."""
    import subprocess

    command = [sys.executable, "-P", "-c", _TRIAL, LIBRARIES, *map(str, sys.path)]
    try:
        # In a session of its own, the trial is not taken for a failure when the user presses Ctrl-C.
        trial = subprocess.run(command, input=b"", capture_output=True, start_new_session=True)
    except OSError:
        return []
    # Where another program embeds Python, sys.executable may be no Python, and the trial then shows nothing.
    if not trial.stdout.startswith(b"trying"):
        return []
    files = os.fsdecode(trial.stdout).split("\0")[1:]
    # The user's own SWI-Prolog may print errors from their init file, which do no harm.
    if trial.returncode or not files or (folder.parent.name == _BUNDLE and b"ERROR" in trial.stderr):
        said = " ".join(trial.stderr.decode(errors="replace").split())
        raise cannot_start(folder, said[:300] or "it crashes")
    return files


def _has_started(record: Path) -> bool:
    try:
        state, *files = os.fsdecode(record.read_bytes()).split("\0")
        return bool(files) and state == _state(files)
    except OSError:
        return False


def _state(files: list[str]) -> str:
    return ascii([os.environ.get(name) for name in _SETTINGS]) + files_state(files)


def _dotted(version: int) -> str:
    return f"{version // 10_000}.{version // 100 % 100}.{version % 100}"
