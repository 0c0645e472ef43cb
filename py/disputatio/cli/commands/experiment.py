"""`experiment`: a group, with a command for each module in `cli/experiments/`."""

import typer

from disputatio.cli.experiments.colouring import colouring
from disputatio.cli.experiments.deliberation import deliberation
from disputatio.cli.options import add_group


def register(app: typer.Typer) -> None:
    add_group(app, "experiment", "Run the papers' experiments.", colouring, deliberation)
