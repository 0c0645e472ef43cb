"""The built-in agents, by name."""

from __future__ import annotations

from importlib import import_module
from inspect import signature
from typing import TYPE_CHECKING

from disputatio.errors import InputError, unknown_name

if TYPE_CHECKING:
    from disputatio.agents.turns import Agent

# Each name's module in this package, and the class there.
_AGENTS = {
    "random": ("chance", "RandomAgent"),
    "strategist": ("strategist", "Strategist"),
}


def agent_names() -> list[str]:
    return list(_AGENTS)


def make_agent(name: str, **settings: object) -> Agent:
    """A new built-in agent. The settings go to its class."""
    if (key := name.strip().lower()) not in _AGENTS:
        raise InputError(unknown_name("agent", name, _AGENTS))
    module, attribute = _AGENTS[key]
    kind = getattr(import_module(f"{__package__}.{module}"), attribute)
    for setting in settings:
        if setting not in (known := signature(kind).parameters):
            raise InputError(unknown_name(f"setting of agent {key}", setting, known))
    agent: Agent = kind(**settings)
    return agent
