"""Chat completions from an OpenAI-compatible server, or from a recording of them."""

from __future__ import annotations

import asyncio
import json
import os
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from importlib import import_module
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from disputatio.errors import InputError, OutOfTimeError, ServerError
from disputatio.files import FilePath, path_text, read_text, source_name

_PLAIN_HEADERS = ("accept", "content-type", "user-agent")
_SHOWN_OF_ERROR = 400
# A word with this many consecutive characters of the key is treated as quoting it.
_KEY_FRAGMENT = 8


@dataclass(frozen=True)
class Completion:
    """A model's reply. `finish` is the API's `finish_reason`, or `refusal`."""

    text: str
    finish: str
    prompt_tokens: int
    completion_tokens: int


@dataclass(frozen=True)
class Server:
    """A model's server. It holds the name of the key's variable, not the key, so it is safe to print."""

    url: str
    key_variable: str
    timeout: float
    retries: int

    def __post_init__(self) -> None:
        # A value that is refused may be a key in the wrong place, so no message repeats it.
        if not re.fullmatch(r"([A-Z_][A-Z0-9_]*)?", self.key_variable):
            raise InputError("key_variable is the name of an environment variable, such as OPENAI_API_KEY.")
        if self.url and not _is_plain_address(self.url):
            raise InputError(
                "The url must be like http://localhost:8080/v1, with no password or query. "
                "Put any key in an environment variable, and name that with key_variable."
            )
        if not (0 < self.timeout < float("inf") and self.retries >= 0):
            raise InputError("The timeout must be more than 0 seconds, and the retries 0 or more.")

    def check(self) -> None:
        if not self.url:
            raise InputError("The agent llm needs the url of a server, such as http://localhost:8080/v1.")
        if not find_spec("openai"):
            raise InputError("The agent llm is an optional extra. In a clone, run: pip install '.[llm]'")
        if self.key_variable and not re.fullmatch(r"[!-~]+", self._key()):
            raise InputError(f"The environment variable {self.key_variable} does not hold a key.")

    def _key(self) -> str:
        return os.environ.get(self.key_variable, "").strip() if self.key_variable else ""

    async def complete(self, request: Mapping[str, Any]) -> Completion:
        """Send the request. The openai library retries after a rate limit, a time-out or a server error."""
        import openai

        try:
            return await self._completed(request)
        except openai.APITimeoutError:
            failure: Exception = OutOfTimeError(f"{self.url} did not answer within {self.timeout:g} s.")
        except openai.APIConnectionError as error:
            failure = ServerError(f"Cannot reach {self.url}: {self._without_key(str(error.__cause__))}")
        except openai.APIStatusError as error:
            lacks_key = error.status_code == 401 and not self.key_variable
            hint = " To send a key, name its environment variable with key_variable." * lacks_key
            failure = ServerError(f"{self.url} answered {error.status_code}: {self._said(error.body)}{hint}")
        except (openai.OpenAIError, ValueError, LookupError, TypeError, AttributeError):
            failure = ServerError(f"{self.url} answered with something that is no chat completion.")
        # Raising outside `except` avoids chaining to the library's error, which holds the request's key.
        raise failure

    async def _completed(self, request: Mapping[str, Any]) -> Completion:
        import openai

        # With no key given, the library would take OPENAI_API_KEY, and send it to whatever server this is.
        async with openai.AsyncOpenAI(
            base_url=self.url,
            api_key=self._key() or "none",
            timeout=self.timeout,
            max_retries=self.retries,
            http_client=_timed_client(self.timeout),
        ) as client:
            headers: dict[str, Any] = {}
            if self.key_variable != "OPENAI_API_KEY":
                # Headers from other OPENAI_ variables identify an OpenAI account, so no other server gets
                # them.
                headers = {x: openai.omit for x in client.default_headers if x.lower() not in _PLAIN_HEADERS}
            headers["Authorization"] = f"Bearer {client.api_key}" if self.key_variable else openai.omit
            answer = await client.chat.completions.create(
                model=request["model"], messages=[], extra_body=request, extra_headers=headers
            )
        # A gateway that has sent its status early can only report a failure in the body.
        if not answer.choices and (problem := getattr(answer, "error", None)):
            raise ServerError(f"{self.url} answered with an error: {self._said(problem)}")
        message, usage = answer.choices[0].message, answer.usage
        text = (message.refusal or message.content or "").encode(errors="replace").decode()
        return Completion(
            # A very short key is a placeholder, and may be an ordinary word of the reply, so it is left in.
            re.sub(_spellings(self._key()), "[key]", text) if len(self._key()) >= _KEY_FRAGMENT else text,
            "refusal" if message.refusal else self._without_key(str(answer.choices[0].finish_reason)),
            *(int(getattr(usage, name, 0) or 0) for name in ("prompt_tokens", "completion_tokens")),
        )

    def _said(self, error: object) -> str:
        said = error.get("message", error) if isinstance(error, dict) else error
        return " ".join(self._without_key(str(said)).split())[:_SHOWN_OF_ERROR]

    def _without_key(self, text: str) -> str:
        """The text with [key] for each word that has part of the key. Servers quote keys that they reject."""
        if not (key := self._key()):
            return text
        parts = [key[at : at + _KEY_FRAGMENT] for at in range(max(1, len(key) - _KEY_FRAGMENT + 1))]
        return re.sub(r"\S+", lambda word: "[key]" if any(x in word[0] for x in parts) else word[0], text)


def _timed_client(seconds: float) -> Any:
    """An HTTP client that limits each whole exchange. The library's own time-out restarts with every byte."""
    import openai

    class Client(openai.DefaultAsyncHttpxClient):
        async def send(self, request: Any, **settings: Any) -> Any:
            settings["stream"] = False
            try:
                async with asyncio.timeout(seconds):
                    return await super().send(request, **settings)
            except TimeoutError:
                # The library retries the time-outs of its HTTP package, whose name depends on its version.
                package = import_module(type(request).__module__.partition(".")[0])
                raise package.ReadTimeout("The reply was not complete in time.", request=request) from None

    return Client()


def _spellings(text: str) -> str:
    """A pattern for the text in JSON, where any character may be escaped."""
    return "".join(rf"(?:\\?{re.escape(each)}|\\u(?i:{ord(each):04x}))" for each in text)


def _is_plain_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        is_http = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return False
    return bool(is_http) and not re.search(r"[?#\s]", url) and "@" not in parts.netloc


def read_recording(path: FilePath) -> dict[str, Completion]:
    """Each recorded completion, by the digest of its request. For a repeated request, the first counts."""
    found: dict[str, Completion] = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip():
            continue
        try:
            entry = json.loads(line)
            values = [entry[each.name] for each in fields(Completion)]
            if list(map(type, values)) != [str, str, int, int]:
                raise TypeError
            found.setdefault(entry["request"], Completion(*values))
        except (ValueError, LookupError, TypeError, RecursionError):
            raise InputError("This line is no recorded reply.", source_name(path), number) from None
    return found


def extend_recording(path: FilePath, completions: Mapping[str, Completion]) -> None:
    """Append in one write, so that processes can share the file. It is private: replies may be secret."""
    lines = "".join(json.dumps({"request": key} | asdict(each)) + "\n" for key, each in completions.items())
    try:
        with open(path_text(path), "a+b", 0, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            # An editor may have taken away the last line's end.
            is_open = lines and file.tell() and os.pread(file.fileno(), 1, file.tell() - 1) != b"\n"
            file.write(("\n" + lines if is_open else lines).encode())
    except OSError as error:
        raise InputError(f"Cannot write the file: {error.strerror}.", source_name(path)) from None
