"""PyArg's JSON: `{"name": "", "arguments": ["a", "b"], "defeats": [["a", "b"]]}`."""

from __future__ import annotations

import json
from collections.abc import Sequence

from disputatio.errors import InputError, known_name
from disputatio.reasoning.frameworks.formats.json_text import brief, json_name, json_object, list_at, pairs_at
from disputatio.reasoning.frameworks.formats.reading import check_size
from disputatio.reasoning.frameworks.graph import AttackGraph


def read(text: str, source: str | None) -> tuple[Sequence[str], AttackGraph]:
    document = json_object(text, source)
    try:
        for key in document:
            known_name("key of a PyArg framework", json_name(key, "a key"), ("name", "arguments", "defeats"))
        listed = [json_name(each, "an argument") for each in list_at(document, "arguments")]
        defeats = pairs_at(document, "defeats")
    except InputError as error:
        raise InputError(error.cause, source) from None
    names = tuple(dict.fromkeys(listed))
    check_size(len(names), source)
    number = {name: index for index, name in enumerate(names, 1)}
    try:
        ends = [number[end] for defeat in defeats for end in defeat]
    except KeyError as error:
        cause = f"A defeat names {brief(error.args[0])}, which is not among the arguments."
        raise InputError(cause, source) from None
    return names, AttackGraph.of(len(names), ends[::2], ends[1::2])


def write(names: Sequence[str], graph: AttackGraph) -> str:
    written = ["", *names]
    defeats = [(written[source], written[target]) for source, target in dict.fromkeys(graph.attacks)]
    return json.dumps({"name": "", "arguments": written[1:], "defeats": defeats}) + "\n"
