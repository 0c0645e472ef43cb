import subprocess
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def cli(tmp_path):
    """Run the command line as a user would, in an empty folder."""

    def run(*arguments, stdin=""):
        command = [sys.executable, "-m", "disputatio", *map(str, arguments)]
        result = subprocess.run(command, input=stdin, capture_output=True, text=True, cwd=tmp_path)
        assert "Traceback" not in result.stderr
        return result

    return run
