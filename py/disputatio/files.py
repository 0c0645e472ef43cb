"""Reading users' text files, and writing files atomically."""

from __future__ import annotations

import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path

from disputatio import limits
from disputatio.errors import InputError, LimitError, wrong_type

FilePath = str | os.PathLike[str]

# Half of a UTF-16 pair, which Python's strings can hold and janus cannot.
_SURROGATE = re.compile("[\ud800-\udfff]")


def package_folder(name: str) -> Path:
    """Where `prolog`, `asp` or `games` is installed."""
    return Path(import_module(f"disputatio.{name}").__path__[0])


def path_text(path: FilePath) -> str:
    text = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(text, str) or not text or "\0" in text:
        raise wrong_type("a file's name", path)
    return text


def source_name(path: FilePath) -> str:
    """The name by which errors refer to the file."""
    return "<stdin>" if path == "-" else _SURROGATE.sub("?", path_text(path))


@contextmanager
def failing_to(action: str, path: FilePath) -> Iterator[None]:
    """Turn an OSError in the block into an InputError that says `Cannot <action>`, and why."""
    try:
        yield
    except UnicodeEncodeError:
        raise InputError("The text is not valid Unicode.", source_name(path)) from None
    except OSError as error:
        raise InputError(f"Cannot {action}: {error.strerror}.", source_name(path)) from None


def read_text(path: FilePath, limit: int = limits.FILE_BYTES) -> str:
    """The text of a UTF-8 file, or of standard input for `-`, in the form that `clean` gives."""
    source = source_name(path)
    # An experiment listens for this audit event, to learn which files its runs depend on.
    sys.audit("disputatio.read", path)
    with (
        failing_to("read the file", path),
        open(0 if path == "-" else path, "rb", closefd=path != "-") as file,
    ):
        data = file.read(limit + 1)
    if len(data) > limit:
        raise LimitError(f"The file is larger than the limit of {limit:,} bytes.", source)
    try:
        return clean(data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError("The file is not UTF-8 text. Save it as UTF-8.", source, line) from None


def clean(text: str) -> str:
    """The text with `\\n` line ends, composed accents and no byte-order mark, so that spellings match."""
    if not isinstance(text, str):
        raise wrong_type("text", text)
    if not text.isascii() and _SURROGATE.search(text):
        raise InputError("The text is not valid Unicode.")
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


def write_text(path: FilePath, text: str, *, private: bool = False) -> None:
    """Replace the file in one step, so that a crash leaves it old or new. `-` is standard output.

    Only its owner can read a `private` file, whoever could read the one that it replaces.
    """
    if path == "-":
        sys.stdout.write(text)
        return
    target = Path(path_text(path))
    with failing_to("write the file", path):
        data = text.encode()
        if target.exists() and not target.is_file():
            # A device or a pipe is written to, never replaced.
            target.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(target)), data, 0o600 if private else 0o777)


def create_text(path: Path, text: str) -> bool:
    """Write a new file. If there is one of that name already, it is left alone and the answer is False."""
    with failing_to("write the file", path), suppress(FileExistsError):
        data = text.encode()
        with path.open("xb") as file:
            file.write(data)
        return True
    return False


def _replace(target: Path, data: bytes, allowed: int) -> None:
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}")
    try:
        kept = target.stat().st_mode & allowed if target.exists() else None
        # The draft is never open to more people than the file will be, even while it is empty.
        mode = 0o666 & (allowed if kept is None else kept)
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if kept is not None:
                draft.chmod(kept)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
