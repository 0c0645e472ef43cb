"""A predicate whose header says `det` succeeds just once, and one that says `semidet` at most once.

Neither may leave a choice point. Run as a module, this wraps them all, runs workload.py, and reports.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from disputatio.solvers.prolog import predicate

ROOT = Path(__file__).parents[1]
HEADER = re.compile(r"^%!  (\w+)(?:\((.*)\))?(//)? is (det|semidet)\.$", re.MULTILINE)


def test_predicates_are_as_deterministic_as_their_headers_say():
    # The compiled copies have calls inlined. With no folder for them, they are neither read nor replaced.
    variables = os.environ | {"XDG_CACHE_HOME": __file__}
    command = [sys.executable, "-m", "tests.test_determinism"]
    result = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, env=variables)
    assert result.returncode == 0, result.stderr
    report = json.loads(result.stdout)
    assert report["faults"] == []
    assert len(report["unreached"]) <= report["watched"] / 10, "Let workload.py reach more of these."


def helper(name):
    return predicate("../tests/determinism", name)


def modes(arguments):
    """Which of a header's arguments are outputs."""
    while arguments != (flat := re.sub(r"\([^()]*\)|\[[^][]*\]", "", arguments)):
        arguments = flat
    return ["out" if each.strip()[0] in "-?" else "in" for each in arguments.split(",") if each]


def watch_all():
    files = sorted((ROOT / "prolog").resolve().rglob("*.pl"))
    helper("load_watched")(list(map(str, files)))
    watch = helper("watch")
    for file in files:
        for name, arguments, is_grammar, kind in HEADER.findall(file.read_text(encoding="utf-8")):
            yield watch(str(file), name, modes(arguments) + ["out", "out"] * bool(is_grammar), kind)


if __name__ == "__main__":
    watched = set(watch_all())
    from tests import workload

    workload.play()
    workload.search()
    workload.reason()
    reached, faults = helper("findings")()
    print(
        json.dumps({"watched": len(watched), "unreached": sorted(watched - set(reached)), "faults": faults})
    )
