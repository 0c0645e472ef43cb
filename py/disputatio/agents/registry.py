"""The built-in agents, by name."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from importlib import import_module
from inspect import Parameter, signature
from typing import TYPE_CHECKING

from disputatio.errors import InputError, unknown_name
from disputatio.formulas import Formula

if TYPE_CHECKING:
    from disputatio.agents.turns import Agent
    from disputatio.dialogue import Game

# Each name's module in this package, the class or function there that makes one, and what it is for.
# A module whose agents cannot play every game has `check_game(game)`, which raises InputError for the others.
_AGENTS = {
    "random": ("random", "RandomAgent", "Plays any legal move, for trying a game out."),
    "knowledge": ("knowledge.agent", "KnowledgeAgent", "Argues from what it knows, and doubts the rest."),
    "credulous": (
        "knowledge.agent",
        "credulous_agent",
        "Argues from what it knows, and believes what it is told unless it can argue against it.",
    ),
    "grounded": ("grounded", "GroundedPlayer", "Attacks and defends as a theory's grounded labelling does."),
    "fatio": ("fatio", "FatioAgent", "Asserts, questions, justifies and retracts by Fatio's mechanisms."),
    "arguing": ("deliberation", "ArguingAgent", "Argues for the options that it values, and against others."),
    "non_arguing": ("deliberation", "NonArguingAgent", "Proposes and questions options, giving no reasons."),
    "backing": ("deliberation", "BackingAgent", "Shows where it stands on every proposal, and then argues."),
    "llm": ("llm", "LLMAgent", "Lets a language model choose each move, from those that are legal."),
    "strategist": ("strategist", "Strategist", "Looks ahead for a forced win or the best payoff."),
}
_SWITCHES = {"true": True, "yes": True, "false": False, "no": False}


def agent_names() -> list[str]:
    """The names of the built-in agents."""
    return list(_AGENTS)


def agent_purpose(name: str) -> str:
    """A sentence on what the agent is for."""
    return _AGENTS[_key(name)][2]


def agents_for(game: Game) -> list[str]:
    """The names of the built-in agents that can play the game, going by its declarations and meanings."""
    return [name for name, (module, *_) in _AGENTS.items() if _can_play(module, game)]


def _can_play(module: str, game: Game) -> bool:
    try:
        getattr(import_module(f"{__package__}.{module}"), "check_game", bool)(game)
    except InputError:
        return False
    return True


def _key(name: str) -> str:
    if (key := name.strip().lower()) not in _AGENTS:
        raise InputError(unknown_name("agent", name, _AGENTS))
    return key


def make_agent(name: str, **settings: object) -> Agent:
    """A new built-in agent. A number, a switch or a list of formulas may be given as text."""
    key, known = _key(name), agent_settings(name)
    for setting, value in settings.items():
        if setting not in known:
            raise InputError(f"For the agent {key}: {unknown_name('setting', setting, known)}")
        if isinstance(value, str):
            settings[setting] = _from_text(value, known[setting])
    return _maker(name)(**settings)


def agent_settings(name: str) -> Mapping[str, Parameter]:
    return signature(_maker(name)).parameters


def _maker(name: str) -> Callable[..., Agent]:
    module, attribute, _ = _AGENTS[_key(name)]
    maker: Callable[..., Agent] = getattr(import_module(f"{__package__}.{module}"), attribute)
    return maker


def _from_text(text: str, setting: Parameter) -> object:
    wanted = str(setting.annotation).removesuffix(" | None")
    if wanted in ("Sequence[str]", "Iterable[str]"):
        return Formula(text if text.lstrip().startswith("[") else f"[{text}]").parts
    readers: dict[str, Callable[[str], object]] = {"int": int, "float": float, "bool": _SWITCHES.__getitem__}
    if wanted not in readers and "str" not in wanted and "FilePath" not in wanted:
        raise InputError(f"The setting {setting.name} cannot be given as text.")
    try:
        return readers[wanted](text.strip().lower()) if wanted in readers else text
    except (KeyError, ValueError):
        kind = "true or false" if wanted == "bool" else "a number"
        raise InputError(f"The setting {setting.name} must be {kind}, not {text}.") from None
