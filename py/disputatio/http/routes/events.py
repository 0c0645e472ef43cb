"""Live updates, as server-sent events."""

from __future__ import annotations

import asyncio
import json
from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Header, Response
from sse_starlette import EventSourceResponse

from disputatio import limits
from disputatio.agents.sessions import Session
from disputatio.dialogue import Move
from disputatio.dialogue.bookmarks import Bookmark
from disputatio.errors import DisputatioError
from disputatio.http import page_model
from disputatio.http.open_dialogues import OpenDialogue
from disputatio.http.refusals import RequestError
from disputatio.http.service import Visit, Visiting
from disputatio.http.undoing import moves_kept

router = APIRouter(tags=["Dialogues"])

_SEND_SECONDS = 30

EventId = Annotated[
    str,
    Header(
        pattern=r"^[0-9]{1,18}(\.[0-9]{1,18})?$",
        description="The last id received: a number of moves and, after any undo, a dot and the revision.",
        examples=["4", "3.1"],
    ),
]


@router.get(
    "/dialogues/{id}/events", response_class=Response, responses={200: {"content": {"text/event-stream": {}}}}
)
async def follow_dialogue(visit: Visiting, last_event_id: EventId = "0") -> Response:
    """A `move` event for each move after `Last-Event-ID`, and a `position` event after each change.

    A `reveal` event has an earlier move, of which more can now be seen. An `undo` event has the
    `position` to which the dialogue has gone back. Try it with curl, since a viewer waits for its end.
    """
    crowded = len(visit.opened.watchers) >= limits.EVENT_STREAMS_A_DIALOGUE
    if crowded or visit.service.streams >= limits.EVENT_STREAMS:
        raise RequestError(429, "The limit on open streams of events has been reached.")
    seen, _, revision = last_event_id.partition(".")
    return EventSourceResponse(_events(visit, int(seen), int(revision or 0)), send_timeout=_SEND_SECONDS)


async def _events(visit: Visit, seen: int, revision: int) -> AsyncIterator[dict[str, str]]:
    # A watcher is told only that something has changed, so a slow one has no queue to grow.
    opened, changed = visit.opened, asyncio.Event()
    opened.watchers.add(changed)
    visit.service.streams += 1
    told = None
    try:
        shown = await visit.read(partial(_bookmark_at, seen))
        while True:
            changed.clear()
            seating = opened.seating()
            kept, moves, shown, standing = await visit.read(partial(_news, opened, shown, revision))
            revision = standing["revision"]
            mark = f".{revision}" if revision else ""
            if kept < seen:
                yield _event("undo", {"position": kept, "revision": revision}) | {"id": f"{kept}{mark}"}
            for number, move in moves.items():
                news = {"number": number, "move": str(move)}
                if number > kept:
                    yield _event("move", news) | {"id": f"{number}{mark}"}
                else:
                    yield _event("reveal", news)
            seen = shown.length
            if told != (told := standing | seating):
                yield _event("position", told)
            await changed.wait()
    except DisputatioError as error:
        yield _event("deleted", {}) if opened.deleted else _event("problem", {"error": str(error)})
    finally:
        opened.watchers.remove(changed)
        visit.service.streams -= 1


def _bookmark_at(seen: int, session: Session) -> Bookmark:
    """The bookmark of a client who has been sent this many moves."""
    if not (seen and session.dialogue.hides_moves):
        return Bookmark(seen)
    view = page_model.session_at(session, min(seen, session.dialogue.length)).view()
    return Bookmark.at_end_of(view).at(seen)


def _news(
    opened: OpenDialogue, shown: Bookmark, revision: int, session: Session
) -> tuple[int, dict[int, Move], Bookmark, dict[str, Any]]:
    """How many moves shown still stand, any that are new or revealed, the next bookmark and the standing."""
    view, kept = session.view(), moves_kept(opened.access.undos, revision, shown.length)
    return kept, *shown.at(kept).news(view), page_model.standing(view) | opened.undoing()


def _event(name: str, data: dict[str, Any]) -> dict[str, str]:
    return {"event": name, "data": json.dumps(data)}
