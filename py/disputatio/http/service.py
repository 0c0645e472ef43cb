"""What the routes work with, and how they learn who is asking."""

import hmac
import logging
import os
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from fastapi import Depends, Path, Request
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase
from fastapi.security.utils import get_authorization_scheme_param

from disputatio.agents.sessions import Session
from disputatio.errors import DisputatioError
from disputatio.hosting.agents import Roster, Thinkers
from disputatio.hosting.catalogue import Catalogue
from disputatio.hosting.workers import Processes
from disputatio.http.access import Caller, digest
from disputatio.http.background_agents import BackgroundAgents
from disputatio.http.database import Database
from disputatio.http.open_dialogues import OpenDialogue, OpenDialogues
from disputatio.http.refusals import RequestError
from disputatio.http.settings import ServiceSettings
from disputatio.pictures import check_drawable

T = TypeVar("T")

_PROCESSES = min(max(os.cpu_count() or 2, 2), 8)


class Service:
    def __init__(self, settings: ServiceSettings) -> None:
        self.settings = settings
        self.catalogue = Catalogue(settings.games)
        self.roster = Roster(settings.model)
        # Each kind of work has its own processes, so that a hard framework delays no dialogue.
        self.agents = BackgroundAgents(Thinkers(_PROCESSES, settings.time_limit, settings.model_time_limit))
        self.drawing = Processes(_PROCESSES, settings.time_limit)
        self.solving = Processes(_PROCESSES, settings.time_limit)
        self.drafting = Processes(_PROCESSES, settings.time_limit)
        self.advising = Processes(_PROCESSES, settings.time_limit)
        self.dialogues = OpenDialogues(
            Database(settings.database),
            settings.held_bytes,
            settings.time_limit,
            self.roster,
            self.agents.wake,
        )
        self.threads = self.dialogues.threads_for(clients_text=False)
        self.streams = 0

    async def illustration(self, nodes: int, draw: Callable[..., str], *arguments: object) -> dict[str, str]:
        """What a picture adds to an answer. It has its own time limit, and its failure costs only itself."""
        try:
            check_drawable(nodes)
            return {"svg": await self.drawing.run(draw, *arguments)}
        except DisputatioError as error:
            return {"picture_problem": str(error)}
        except Exception:
            logging.getLogger(__name__).exception("A picture could not be drawn.")
            return {"picture_problem": "Drawing it failed. The service's log has the cause."}

    async def close(self) -> None:
        await self.agents.close()
        await self.dialogues.close()


@dataclass(frozen=True)
class Visit:
    """A request about a dialogue, from someone who may at least read it."""

    service: Service
    opened: OpenDialogue
    caller: Caller
    token: str | None = field(repr=False)

    async def read(self, look: Callable[[Session], T]) -> T:
        return await self.opened.read(self.caller.player, look)

    def place(self, session: Session) -> dict[str, int]:
        """What a client sends back with its move, to say where it was chosen. Call this within `read`."""
        return {"position": session.dialogue.length, "revision": self.opened.access.revision}


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


class _Bearer(SecurityBase):
    """A scheme for OpenAPI's description. Nesting FastAPI's own HTTPBearer would slow every move."""

    def __init__(self, name: str, description: str) -> None:
        self.scheme_name = name
        self.model = HTTPBearer(description=description)

    @staticmethod
    def given(request: Request) -> str | None:
        scheme, secret = get_authorization_scheme_param(request.headers.get("Authorization"))
        return secret if scheme.lower() == "bearer" else None


class _Key(_Bearer):
    async def __call__(self, request: Request) -> Service:
        service = await _service(request)
        key = service.settings.key
        if key and not hmac.compare_digest(digest(self.given(request) or ""), digest(key)):
            raise RequestError(401, "This needs the service's key: Authorization: Bearer KEY.")
        return service


class _Token(_Bearer):
    async def __call__(self, request: Request, id: Annotated[str, Path(max_length=100)]) -> Visit:
        service = await _service(request)
        opened = await service.dialogues.find(id)
        caller = opened.access.caller(token := self.given(request))
        service.agents.resume(service.dialogues.keep(opened))
        return Visit(service, opened, caller, token)


Open = Annotated[Service, Depends(_service)]
Keyed = Annotated[Service, Depends(_Key("key", "The service's key, if it has one."))]
Visiting = Annotated[Visit, Depends(_Token("token", "A player's token, or the owner's."))]
