import gc
import os
import signal
import subprocess
import sys
from contextlib import chdir
from tempfile import TemporaryFile
from unittest.mock import patch

import pytest
from hypothesis import settings

from disputatio.cli import main
from disputatio.cli.dialogues import read_transcript
from disputatio.solvers.startup import janus_folder

# Some tests import janus_swi themselves, and it may be the bundled one.
janus_folder()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell ignores Ctrl-C in a background job, where the tests that press it would wait for ever.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection():
    gc.disable()


def pytest_collection_finish():
    """The modules and tests live to the end, so the garbage collector need not go through them again."""
    gc.freeze()
    gc.enable()


@pytest.fixture
def cli(tmp_path):
    """Run the command line as a user would, in an empty folder."""

    def run(*arguments, stdin=""):
        command = [sys.executable, "-m", "disputatio", *map(str, arguments)]
        result = subprocess.run(command, input=stdin, capture_output=True, text=True, cwd=tmp_path)
        assert "Traceback" not in result.stderr
        return result

    return run


@pytest.fixture
def call(tmp_path, monkeypatch, capsys):
    """As `cli`, but in this process, which saves starting Python and Prolog."""
    # A command that fails would end the process outright if another test had left clingo grounding.
    monkeypatch.setattr("disputatio.cli._leave", sys.exit)

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["disputatio", *map(str, arguments)])
        read_transcript.cache_clear()
        capsys.readouterr()
        own_input = os.dup(0)
        with TemporaryFile() as given, chdir(tmp_path), pytest.raises(SystemExit) as stop:
            os.pwrite(given.fileno(), stdin.encode(), 0)
            os.dup2(given.fileno(), 0)
            try:
                with open(0, closefd=False) as typed, patch("sys.stdin", typed):
                    main()
            finally:
                os.dup2(own_input, 0)
                os.close(own_input)
        printed = capsys.readouterr()
        assert "This is a fault in disputatio" not in printed.err, printed.err
        return subprocess.CompletedProcess(arguments, stop.value.code or 0, *printed)

    return run
