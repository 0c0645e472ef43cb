"""Where compiled copies of the Prolog sources are kept, and what tells when those sources have changed."""

from __future__ import annotations

import os
import zlib
from collections.abc import Iterable
from pathlib import Path

# Several times the size of the largest copy.
_ROOM = 500_000


def cache_folder(sources: Path, janus: Path) -> Path | None:
    """The folder in the user's cache for these sources and this janus, if only the user can change it."""
    try:
        base = Path(os.environ.get("XDG_CACHE_HOME", ""))
        ours = (base if base.is_absolute() else Path.home() / ".cache") / "disputatio"
        folder = ours / f"prolog-{zlib.crc32(bytes(sources) + bytes(janus)):08x}"
        for each in (ours, folder):
            each.mkdir(0o700, parents=True, exist_ok=True)
            status = each.stat()
            if status.st_uid != os.geteuid() or status.st_mode & 0o022:
                return None
        str(folder).encode()  # Prolog cannot take a name that is not text.
    except (OSError, RuntimeError, AttributeError, UnicodeError):
        return None
    return folder


def sources_state(sources: Path) -> str:
    """A text that changes with any source."""
    walk = os.walk(sources)
    return files_state(
        f"{folder}/{name}" for folder, _, names in walk for name in names if name.endswith(".pl")
    )


def files_state(paths: Iterable[str]) -> str:
    """A text that changes with any of the files. Unlike `mtime`, `ctime` cannot be set back."""
    found = []
    for path in paths:
        status = os.stat(path)  # noqa: PTH116 (a Path for each would double the time)
        found.append((path, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return ascii(sorted(found))


def is_sealed(copy: str, key: str) -> bool:
    """Whether the copy is whole, and was made for this key."""
    try:
        return Path(f"{copy}.seal").read_bytes() == _seal(Path(copy).read_bytes(), key)
    except OSError:
        return False


def has_room(draft: str) -> bool:
    """Whether a copy can be written there. Prolog would stop loading if it ran out of room halfway."""
    try:
        Path(draft).write_bytes(bytes(_ROOM))
    except OSError:
        return False
    finally:
        Path(draft).unlink(missing_ok=True)
    return True


def seal(draft: str, copy: str, key: str) -> bool:
    content = Path(draft).read_bytes()
    Path(draft).replace(copy)
    Path(f"{copy}.seal").write_bytes(_seal(content, key))
    return True


def _seal(content: bytes, key: str) -> bytes:
    return f"{key} {len(content)} {zlib.crc32(content)}".encode()
