"""Print the path of a SWI-Prolog that janus-swi can be built against.

Run it with the Python of a virtual environment. Where neither $SWIPL nor the PATH has a suitable swipl, it
installs conda-forge's into that environment, which needs no root and no conda tool.
"""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST = 90112  # 9.1.12, as the `version` flag spells it
PREFIX = Path(sys.prefix) / "swipl"


def suitable(swipl: str) -> bool:
    """janus links against libswipl, so the header and the shared library must be there too."""
    goal = (
        f"current_prolog_flag(version, V), V >= {OLDEST}, current_prolog_flag(libswipl, _),"
        "current_prolog_flag(home, Home), atom_concat(Home, '/include/SWI-Prolog.h', H), exists_file(H)"
    )
    command = [swipl, "-q", "-f", "none", "-g", goal, "-t", "halt"]
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0


async def install() -> None:
    import rattler

    records = await rattler.solve(
        ["conda-forge"], ["swi-prolog>=9.2,<10"], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, target_prefix=PREFIX, show_progress=False)


def main() -> None:
    own = str(PREFIX / "bin" / "swipl")
    for candidate in (own, os.environ.get("SWIPL", "swipl")):
        found = shutil.which(candidate)
        if found and suitable(found):
            print(found)
            return
    if sys.prefix == sys.base_prefix:
        sys.exit("No SWI-Prolog 9.1.12 or later was found. Run this in a virtual environment to install one.")
    print(f"Installing SWI-Prolog into {PREFIX}", file=sys.stderr)
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "py-rattler"], check=True, stdout=sys.stderr
    )
    asyncio.run(install())
    print(own, flush=True)
    # rattler's worker threads can crash an interpreter that is shutting down.
    os._exit(0)


if __name__ == "__main__":
    main()
