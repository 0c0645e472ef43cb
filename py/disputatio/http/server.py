"""The HTTP service as an ASGI application, run on uvicorn."""

from __future__ import annotations

import asyncio
import os
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import uvicorn
from fastapi import FastAPI

from disputatio import __version__
from disputatio.errors import InputError
from disputatio.http.guard import Guard
from disputatio.http.openapi import describe
from disputatio.http.refusals import word_errors
from disputatio.http.routes import (
    advice,
    authoring,
    dialogues,
    events,
    games,
    moves,
    page,
    reasoning,
    seats,
    society,
    undo,
)
from disputatio.http.routes.bodies import PROBLEMS
from disputatio.http.service import Service
from disputatio.http.settings import ServiceSettings, address_of
from disputatio.http.timers import Timers

_SHUTDOWN_SECONDS = 2
_KEEP_ALIVE_SECONDS = 75
_OPEN_FILES = 10_240


def serve(settings: ServiceSettings, on_ready: Callable[[str], object] = print) -> None:
    """Serve until interrupted. `on_ready` gets the page's address once connections are being taken."""
    _allow_many_connections()
    with _listener(settings.host, settings.port) as listener:
        config = uvicorn.Config(
            _application(settings),
            # A path has a dialogue's id, which is enough to read a public one.
            access_log=False,
            log_level="warning",
            server_header=False,
            ws="none",
            # Only behind a proxy does a request's header say truly where it came from.
            proxy_headers=bool(settings.names),
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        on_ready(_page_address(settings.host, listener.getsockname()[1]))
        uvicorn.Server(config).run([listener])


def _application(settings: ServiceSettings) -> FastAPI:
    """Loads the games and opens the database, which is closed when the application's lifespan ends."""
    service = Service(settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        timers = asyncio.create_task(Timers(service.dialogues).run())
        yield
        timers.cancel()
        await asyncio.gather(timers, return_exceptions=True)
        await service.close()

    app = FastAPI(
        title="disputatio",
        summary="A referee for argumentation dialogues.",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.service = service
    word_errors(app)
    describe(app)
    app.add_middleware(Guard, settings=settings)
    for module in (moves, undo, dialogues, advice, seats, events, games, authoring, reasoning, society, page):
        app.include_router(module.router, responses=PROBLEMS)
    return app


def _listener(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "There is no such address"
        raise InputError(f"Cannot listen on {host}, port {port}. {cause}.") from None
    # Connections inherit this. asyncio would set it only on a socket of its own making.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _page_address(host: str, port: int) -> str:
    if (address := address_of(host)) and address.is_unspecified:
        host = "::1" if address.version == 6 else "127.0.0.1"
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def _allow_many_connections() -> None:
    """Systems often allow a process 256 or 1,024 open files until it asks for more."""
    with suppress(ImportError, ValueError):
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if ceiling == resource.RLIM_INFINITY else min(_OPEN_FILES, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), ceiling))
