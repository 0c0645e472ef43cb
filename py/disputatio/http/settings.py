"""What the operator chooses."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address

from disputatio import limits
from disputatio.errors import InputError
from disputatio.files import FilePath

_SHORTEST_KEY = 16


@dataclass(frozen=True)
class ServiceSettings:
    """`games` are files to offer beside the shipped games. `names` are host names that the service has."""

    database: FilePath = "disputatio.db"
    host: str = "127.0.0.1"
    port: int = 8000
    games: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    key: str | None = field(default=None, repr=False)
    rate: int | None = None
    time_limit: float = limits.REQUEST_SECONDS
    held_bytes: int = limits.HELD_BYTES
    # The settings of the agent `llm`, which is on offer only if there are any, and its time for a move.
    model: Mapping[str, str] = field(default_factory=dict, repr=False)
    model_time_limit: float = limits.MODEL_MOVE_SECONDS

    def __post_init__(self) -> None:
        if self.key is None and not is_local(self.host, self.names):
            raise InputError("A service that other machines can reach needs a key.")
        if self.key is not None and not re.fullmatch(rf"[!-~]{{{_SHORTEST_KEY},}}", self.key):
            raise InputError(f"A key has {_SHORTEST_KEY} or more ASCII characters, and no spaces.")
        if not self.time_limit > 0:
            raise InputError(f"A time limit is a number of seconds above 0, not {self.time_limit}.")

    @property
    def requests_a_second(self) -> int:
        local = is_local(self.host, self.names)
        return self.rate or (limits.LOCAL_REQUEST_RATE if local else limits.REMOTE_REQUEST_RATE)


@lru_cache(maxsize=64)
def address_of(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = address_of(host)
    return address.is_loopback if address else host.lower() == "localhost"


def is_local(host: str, names: tuple[str, ...]) -> bool:
    """Whether only this machine can reach the service. A name on loopback means a proxy in front."""
    return is_loopback(host) and not names
