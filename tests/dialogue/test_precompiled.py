"""Compiled copies of the Prolog sources never change an answer."""

import os
import shutil
import subprocess
import sys

import pytest

from disputatio.files import package_folder
from disputatio.solvers.cache import cache_folder

ASK = """import sys, pathlib
from disputatio.solvers import prolog
prolog.package_folder = lambda _: pathlib.Path(sys.argv[1])
print(prolog.predicate("outer", "answer")())
"""
OUTER = ":- module(disputatio_outer, [answer/1]). :- use_module(inner, [word/1]). answer(X) :- word(X).\n"
INNER = ":- module(disputatio_inner, [word/1]). word({}).\n"


def test_a_stale_damaged_or_unwritable_copy_is_not_used(tmp_path):
    sources, cache = tmp_path / "prolog", tmp_path / "cache"
    sources.mkdir()
    for name in ("bridge", "limits", "precompiled", "problems"):
        shutil.copy(package_folder("prolog") / f"{name}.pl", sources)
    (sources / "outer.pl").write_text(OUTER)
    (inner := sources / "inner.pl").write_text(INNER.format("old"))

    def answer(home=cache):
        command, variables = [sys.executable, "-c", ASK, sources], os.environ | {"XDG_CACHE_HOME": str(home)}
        result = subprocess.run(command, capture_output=True, text=True, env=variables)
        return result.stdout.strip() + result.stderr

    assert answer() == "old"
    (copy,) = cache.glob("disputatio/*/inner.pl.qlf")
    made = copy.stat().st_ino, copy.stat().st_mtime_ns
    assert (answer(), (copy.stat().st_ino, copy.stat().st_mtime_ns)) == ("old", made)
    before = inner.stat()
    inner.write_text(INNER.format("new"))
    os.utime(inner, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert answer() == "new"
    copy.write_bytes(copy.read_bytes().replace(b"new", b"bad"))
    assert answer() == answer(home=inner) == "new"


@pytest.mark.parametrize("mode", [0o770, 0o707])
def test_a_folder_that_others_can_write_is_not_used(tmp_path, monkeypatch, mode):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    cache_folder(tmp_path, tmp_path).chmod(mode)
    assert cache_folder(tmp_path, tmp_path) is None
