"""What the routes work with, and how they learn who is asking."""

from __future__ import annotations

import hmac
import os
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from disputatio.service.access import Caller, digest
from disputatio.service.agents import Agents
from disputatio.service.catalogue import Catalogue
from disputatio.service.database import Database
from disputatio.service.refusals import RequestError
from disputatio.service.rooms import Room, Rooms
from disputatio.service.settings import ServiceSettings
from disputatio.service.workers import Processes

_PROCESSES = min(max(os.cpu_count() or 2, 2), 8)


class Service:
    def __init__(self, settings: ServiceSettings) -> None:
        self.settings = settings
        self.catalogue = Catalogue(settings.games)
        self.rooms = Rooms(Database(settings.database), settings.held_bytes, settings.time_limit)
        # Each kind of work has its own processes, so that a hard framework delays no dialogue.
        self.agents = Agents(Processes(_PROCESSES, settings.time_limit))
        self.drawing = Processes(_PROCESSES, settings.time_limit)
        self.solving = Processes(_PROCESSES, settings.time_limit)
        self.streams = 0

    async def close(self) -> None:
        await self.agents.close()
        self.rooms.close()


@dataclass(frozen=True)
class Visit:
    """A request about a dialogue, from someone who may at least read it."""

    service: Service
    room: Room
    caller: Caller


_Credentials = HTTPAuthorizationCredentials | None
_TOKEN = HTTPBearer(scheme_name="token", description="A player's token, or the owner's.", auto_error=False)
_KEY = HTTPBearer(scheme_name="key", description="The service's key, if it has one.", auto_error=False)


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _with_key(request: Request, given: Annotated[_Credentials, Depends(_KEY)]) -> Service:
    service = await _service(request)
    key = service.settings.key
    if key and not (given and hmac.compare_digest(digest(given.credentials), digest(key))):
        raise RequestError(401, "This needs the service's key: Authorization: Bearer KEY.")
    return service


async def _visit(
    request: Request,
    id: Annotated[str, Path(max_length=100)],
    given: Annotated[_Credentials, Depends(_TOKEN)],
) -> Visit:
    service = await _service(request)
    room = await service.rooms.find(id)
    caller = room.access.caller(given.credentials if given else None)
    service.agents.resume(service.rooms.keep(room))
    return Visit(service, room, caller)


Open = Annotated[Service, Depends(_service)]
Keyed = Annotated[Service, Depends(_with_key)]
Visiting = Annotated[Visit, Depends(_visit)]
