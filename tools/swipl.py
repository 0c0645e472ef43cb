"""Find a SWI-Prolog that janus-swi can be built against, or fetch conda-forge's with no root or conda tool.

`make setup` runs this to print the path of one, which is installed in the virtual environment if need be.
"""

import asyncio
import os
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

OLDEST = 90119  # 9.1.19, as the `version` flag spells it
FETCHED = "swi-prolog=9.2"


def suitable(swipl: str) -> bool:
    """janus links against libswipl, so the header and the shared library must be there too."""
    goal = (
        f"current_prolog_flag(version, V), V >= {OLDEST}, current_prolog_flag(threads, true),"
        "current_prolog_flag(libswipl, _), current_prolog_flag(home, Home),"
        "atom_concat(Home, '/include/SWI-Prolog.h', Header), exists_file(Header)"
    )
    command = [swipl, "-q", "-f", "none", "-g", goal, "-t", "halt"]
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0
    except OSError:
        return False


def system_swipl() -> str | None:
    """The one that $SWIPL names, or else the one on the PATH, if it suits."""
    found = shutil.which(os.environ.get("SWIPL") or "swipl")
    return os.path.abspath(found) if found and suitable(found) else None  # noqa: PTH100 (links must stay)


def fetch(spec: str, prefix: Path, only: tuple[str, ...] = ()) -> None:
    """Install a package of conda-forge with all that it needs, or `only` the named ones among them."""
    # rattler's threads can crash an interpreter that is shutting down, so it gets a process of its own.
    with ProcessPoolExecutor(1, get_context("fork")) as pool:
        failure = pool.submit(_fetch, spec, prefix, only).result()
    if failure:
        advice = "\nWith SWI-Prolog 9.1.19 or later on the PATH, it is not needed." * (spec == FETCHED)
        sys.exit(f"Cannot fetch {spec} from conda-forge: {failure}{advice}")


def _fetch(spec: str, prefix: Path, only: tuple[str, ...]) -> str | None:
    import rattler

    async def install() -> None:
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], [spec], virtual_packages=machine)
        wanted = [each for each in records if not only or each.name.normalized in only]
        await rattler.install(wanted, target_prefix=prefix, show_progress=False)

    try:
        asyncio.run(install())
    except Exception as error:  # rattler's errors share no base, and cannot be pickled.
        return str(error) or repr(error)
    return None


def main() -> None:
    prefix = Path(sys.prefix) / "swipl"
    own = str(prefix / "bin" / "swipl")
    found = own if suitable(own) else system_swipl()
    if not found:
        if sys.prefix == sys.base_prefix:
            sys.exit("No SWI-Prolog 9.1.19 or later was found. Run this in a virtual environment to get one.")
        print(f"Installing SWI-Prolog into {prefix}", file=sys.stderr)
        pip = [sys.executable, "-m", "pip", "install", "-q", "py-rattler"]
        subprocess.run(pip, check=True, stdout=sys.stderr)
        fetch(FETCHED, prefix)
    print(found or own)


if __name__ == "__main__":
    main()
