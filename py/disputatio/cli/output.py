"""What every command's output shares."""

from __future__ import annotations

from typing import Annotated

import typer

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def print_json(value: object) -> None:
    import json

    print(json.dumps(value, ensure_ascii=False))
