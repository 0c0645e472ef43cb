"""What the readers of JSON share: parsing, and checking the shape of what was parsed."""

from __future__ import annotations

import json
from typing import Any

from disputatio.errors import InputError, LimitError
from disputatio.files import clean

Json = dict[str, Any]


def json_object(text: str, source: str | None) -> Json:
    def unique(pairs: list[tuple[str, Any]]) -> Json:
        found: Json = {}
        for key, value in pairs:
            if key in found:
                raise InputError(f"The key {brief(key)} is given twice.", source)
            found[key] = value
        return found

    try:
        document = json.loads(text, object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        raise InputError(f"The file is not JSON: {error.msg}.", source, error.lineno) from None
    except InputError:
        raise
    except (RecursionError, ValueError):
        raise LimitError("The JSON is nested too deeply, or has too long a number.", source) from None
    if not isinstance(document, dict):
        raise InputError("Expected a JSON object, as in the files of AIF, PyArg and TOAST.", source)
    return document


def list_at(document: Json, key: str) -> list[Any]:
    if not isinstance(value := document.get(key), list):
        raise InputError(f'Expected a list under the key "{key}".')
    return value


def json_name(value: object, what: str) -> str:
    """A string or a whole number, as text."""
    if type(value) not in (str, int):
        raise InputError(f"Expected a string for {what}, but found {brief(value)}.")
    return clean(str(value))


def pairs_at(document: Json, key: str) -> list[tuple[str, str]]:
    pairs = []
    for pair in list_at(document, key):
        if not isinstance(pair, list) or len(pair) != 2:
            raise InputError(f'Expected pairs in "{key}", but found {brief(pair)}.')
        pairs.append((json_name(pair[0], key), json_name(pair[1], key)))
    return pairs


def brief(value: object) -> str:
    """The value, fit to be quoted in a message."""
    if isinstance(value, list):
        return f"a list of {len(value):,}"
    if isinstance(value, dict):
        return "an object"
    return json.dumps(value, ensure_ascii=not str(value).isprintable())[:80]
