"""Conflicting conclusions that are accepted together."""

from __future__ import annotations

from dataclasses import dataclass

_RULES_NAMED = 10


@dataclass(frozen=True)
class Clash:
    """Two accepted conclusions that conflict, and the strict rules that lead to them."""

    attacker: str
    attacked: str
    rules: tuple[str, ...]

    def __str__(self) -> str:
        if self.attacker == self.attacked:
            start = f"{self.attacked} is accepted, though it is its own contrary"
        else:
            start = f"Both {self.attacked} and {self.attacker} are accepted, though they conflict"
        if not self.rules:
            return f"{start}: no attack between their arguments succeeds, as none can on an axiom."
        names = ", ".join(self.rules[:_RULES_NAMED]) + (", ..." if len(self.rules) > _RULES_NAMED else "")
        return (
            f"{start}: the strict rule{'s' * (len(self.rules) > 1)} {names} cannot be rebutted. "
            "If what leads to the clash is open to doubt, closure(transposition) lets it be attacked."
        )
