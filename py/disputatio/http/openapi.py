"""The OpenAPI description: what FastAPI makes of the routes, with a guide, examples and shared meanings."""

from __future__ import annotations

from typing import Any

from fastapi import FastAPI

Json = dict[str, Any]

_GUIDE = """
Everything that the page does, a program can do. Each route has an example: open it, and press **Execute**.

Begin with `POST /dialogues`. This viewer then fills in the dialogue's `id`, its first player's `token` and
its `owner_token` for the other routes. To be another player, or to give the service's `key` if it has one,
press **Authorize**. A program sends each of them as `Authorization: Bearer SECRET`.
"""
_SECTIONS = ("Dialogues", "Moves", "Seats", "Games", "Writing games", "Frameworks and theories", "Society")
_OWNERS_ROUTES = ("delete_dialogue", "change_seat")

# For a field that does not describe itself: by its model and name, or by a name that means one thing.
_MEANINGS = {
    "about": "What the game is, and where it comes from.",
    "agents": "The agent in each seat that has one.",
    "all_listed": "False if there are more `choices` than these.",
    "clocks": "The players whose moves time makes.",
    "ended": "Whether the dialogue has ended.",
    "error": "What went wrong, in a sentence.",
    "format": "What to export it as.",
    "id": "The dialogue's id.",
    "legal": "Whether the rules allow it.",
    "long_turn": "Whether a move may have several of the `choices` in it.",
    "message": "What it comes to, in a sentence.",
    "move": "The move, in notation.",
    "number": "The move's number, from 1.",
    "options": "The optional rules that are on.",
    "outcome": "What has been decided, in a game that says.",
    "owed": "What the speaker must say.",
    "payoffs": "Each player's payoff.",
    "player": "A player's name.",
    "players": "The players' names, in order.",
    "position": "How many moves have been played.",
    "purpose": "Such as persuasion, if the game says.",
    "revision": "How many undos there have been.",
    "rule": "The rule's id.",
    "speaker": "Who says it.",
    "target": "The move that it replies to.",
    "template": "A move in notation, with a _ for each hole.",
    "theory": "The text of a theory or a framework to argue over.",
    "title": "The game's title.",
    "to_move": "The players who may speak.",
    "violations": "Each rule that it breaks.",
    "winner": "The first of `winners`.",
    "winners": "Who has won or, before the end, is winning.",
    "words": "The same without notation, as the page shows it.",
    "Entry.name": "What `game` takes.",
    "Entry.group": "Its heading in the catalogue.",
    "Foul.broken": "The ids of the rules that it broke.",
    "Foul.sanction": "The id of the sanction that punished it.",
    "Obligation.replies": "Locutions or templates, one of which must be in the move.",
    "Obligation.when": "next, within(N), at(N), by(Move) or ever.",
    "UndoRequest.player": "Who is asking.",
    "UndoRequest.back_to": "How many moves would be left.",
    "UndoRequest.waiting_for": "The seats that have yet to agree.",
}


def describe(app: FastAPI) -> None:
    """Finish the description when it is first asked for, so that starting takes no longer."""
    generate = app.openapi
    app.openapi = lambda: app.openapi_schema or _finished(generate())  # type: ignore[method-assign]


def _finished(document: Json) -> Json:
    document["info"]["description"] = _GUIDE
    document["tags"] = [{"name": name} for name in _SECTIONS]
    schemes, models = document["components"]["securitySchemes"], document["components"]["schemas"]
    owners = schemes["token"] | {"description": "The token of the dialogue's owner."}
    document["components"]["securitySchemes"] = {"key": schemes["key"], **schemes, "owner_token": owners}
    for model, schema in models.items():
        for name, field in schema.get("properties", {}).items():
            _explain(field, _MEANINGS.get(f"{model}.{name}") or _MEANINGS.get(name))
    for operation in (each for methods in document["paths"].values() for each in methods.values()):
        if operation["operationId"] in _OWNERS_ROUTES:
            operation["security"] = [{"owner_token": []}]
        if "security" in operation:
            responses = operation["responses"]
            responses["401"] = responses["4XX"] | {"description": "The key or token is missing or wrong"}
        for parameter in operation.get("parameters", ()):
            _explain(parameter, _MEANINGS.get(parameter["name"]))
            if parameter["required"] and "examples" in parameter["schema"]:
                parameter["example"] = parameter["schema"]["examples"][0]
        for body in operation.get("requestBody", {}).get("content", {}).values():
            body["example"] = _example(models[body["schema"]["$ref"].rpartition("/")[2]])
    return document


def _explain(field: Json, meaning: str | None) -> None:
    if meaning:
        field.setdefault("description", meaning)


def _example(model: Json) -> Json:
    """A request is shown with just the fields that have examples. A viewer would make up the others."""
    return {name: field["examples"][0] for name, field in model["properties"].items() if "examples" in field}
