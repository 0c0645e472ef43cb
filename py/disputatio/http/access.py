"""Who may do what in a dialogue."""

from __future__ import annotations

import hashlib
import hmac
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

from disputatio.http.refusals import RequestError
from disputatio.http.undoing import UndoRequest, Undos


def new_token() -> str:
    return secrets.token_hex(20)


def digest(token: str) -> str:
    """A token is random and long, so a plain hash is as good as a slow one."""
    return hashlib.sha256(token.encode()).hexdigest()


def hosts_token(owner_token: str, player: str) -> str:
    """The token for a seat that the owner takes over. It is the same each time, so a retry adds none."""
    return hmac.new(owner_token.encode(), player.encode(), "sha256").hexdigest()[:40]


@dataclass(frozen=True)
class Caller:
    """A player, the dialogue's owner, or, if neither, a member of the public."""

    player: str | None = None
    is_owner: bool = False

    def seat(self) -> str:
        if self.player is None:
            status = 403 if self.is_owner else 401
            raise RequestError(status, "This needs a player's token: Authorization: Bearer TOKEN.")
        return self.player

    def must_own(self, why: str) -> None:
        if not self.is_owner:
            raise RequestError(403 if self.player else 401, f"{why} This needs the dialogue's owner_token.")


@dataclass(frozen=True)
class Access:
    """What the service keeps about a dialogue, beside its record."""

    # Each player, by the digest of their token.
    seats: dict[str, str]
    owner: str
    public: bool
    # The built-in agent in each seat that has one, with what they may say and their seed.
    agents: dict[str, str]
    vocabulary: Sequence[str] | None
    seed: int
    # The game keeps stores or parameters from its players, and its record would give them away.
    secret: bool
    # The operator supplied the game, so not even the owner has seen its text.
    operators_game: bool
    # A client supplied the game or a theory, so any move may be slow.
    clients_text: bool
    # By player, the settings of each agent that has any. No route gives them out.
    agent_settings: dict[str, dict[str, str]] = field(default_factory=dict)
    # How many moves had been played when a seat last changed hands.
    seated_at: int = 0
    undos: Undos = ()
    undo_request: UndoRequest | None = None

    @property
    def revision(self) -> int:
        return len(self.undos)

    def caller(self, token: str | None) -> Caller:
        if token is None:
            if self.public:
                return Caller()
            raise RequestError(401, "This dialogue is not public. Send Authorization: Bearer TOKEN.")
        hashed = digest(token)
        if hashed != self.owner and hashed not in self.seats:
            raise RequestError(401, "That token is not one of this dialogue's.")
        return Caller(self.seats.get(hashed), hashed == self.owner)

    def check_may_see_record(self, caller: Caller) -> None:
        if self.secret and self.operators_game:
            raise RequestError(403, "The record would give away the game's secrets. Export the transcript.")
        if self.secret:
            caller.must_own("The record would give away the game's secrets.")
