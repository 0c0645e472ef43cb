"""What every request must pass before it is routed, and the headers that every response carries."""

from __future__ import annotations

import asyncio
import re
import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from disputatio import limits
from disputatio.http.refusals import RequestError, refusal
from disputatio.http.settings import ServiceSettings, address_of, is_loopback

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
    b"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
]
# Swagger UI has icons in its style sheet, and writes the API's descriptions into the page as markup.
_VIEWER_POLICY = _POLICY.replace(b"blob:", b"blob: data:").partition(b"; require-trusted-types-for")[0]
_VIEWER_HEADERS = [(b"content-security-policy", _VIEWER_POLICY), *_HEADERS[1:]]
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::\d{1,5})?", re.ASCII)
_BODY_SECONDS = 60


class RateLimit:
    """Counts each address's requests in the current second."""

    def __init__(self, rate: int) -> None:
        self.rate = rate
        self._second = 0
        self._counts: dict[str, int] = {}

    def admits(self, address: str) -> bool:
        if (second := int(time.monotonic())) != self._second:
            self._second, self._counts = second, {}
        count = self._counts[address] = self._counts.get(address, 0) + 1
        return count <= self.rate


class Guard:
    def __init__(self, app: ASGIApp, settings: ServiceSettings) -> None:
        self._app = app
        self._names = {name.lower() for name in (settings.host, *settings.names)}
        self._any_address = not is_loopback(settings.host)
        self._limit = RateLimit(settings.requests_a_second)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        answered = False

        async def send_guarded(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                ours = _VIEWER_HEADERS if scope["path"] == "/docs" else _HEADERS
                message["headers"] = [*message["headers"], *ours]
            await send(message)

        try:
            self._check(scope)
            waiting = [await _whole_body(receive)]
        except RequestError as error:
            await refusal(error.status, str(error))(scope, receive, send_guarded)
            return

        async def receive_read() -> Message:
            return waiting.pop() if waiting else await receive()

        try:
            await self._app(scope, receive_read, send_guarded)
        except asyncio.CancelledError:
            # uvicorn cancels what is still running when it stops, and would print a traceback for each.
            if not answered:
                await refusal(503, "The service is stopping.")(scope, receive, send_guarded)

    def _check(self, scope: Scope) -> None:
        headers = dict(scope["headers"])
        host = headers.get(b"host", b"").decode("latin-1").lower()
        if not self._is_ours(host):
            raise RequestError(403, "The service has no such host name. Start it with --allow-host NAME.")
        origin = headers.get(b"origin")
        if origin is not None and origin.decode("latin-1").lower() not in (
            f"http://{host}",
            f"https://{host}",
        ):
            raise RequestError(403, "Pages from other origins may not use this service.")
        if not self._limit.admits((scope.get("client") or ("",))[0]):
            raise RequestError(429, f"That is more than the limit of {self._limit.rate:,} requests a second.")
        if int(headers.get(b"content-length", 0)) > limits.REQUEST_BYTES:
            raise _too_large()

    def _is_ours(self, host: str) -> bool:
        """A stranger can point a host name here, to let their page in. They cannot with a numeric address."""
        if not (found := _HOST.fullmatch(host)):
            return False
        name = found[1] or found[2]
        return name in self._names or is_loopback(name) or (self._any_address and bool(address_of(name)))


async def _whole_body(receive: Receive) -> Message:
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > limits.REQUEST_BYTES:
                    raise _too_large()
                if not message.get("more_body"):
                    return {"type": "http.request", "body": bytes(body)}
    except TimeoutError:
        raise RequestError(408, f"The body did not arrive in {_BODY_SECONDS} s.") from None
    raise RequestError(400, "The body was cut short.")


def _too_large() -> RequestError:
    return RequestError(413, f"The body is larger than the limit of {limits.REQUEST_BYTES:,} bytes.")
