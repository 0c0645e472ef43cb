"""Agents' settings, as they are typed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from disputatio.agents.registry import agent_settings
from disputatio.dialogue.names import player_named
from disputatio.errors import InputError, unknown_name


def settings_from(pairs: Iterable[str], agent: str) -> dict[str, str]:
    """Parse SETTING=VALUE pairs. No error quotes a value, since it may be an API key."""
    settings = {}
    for setting, equals, value in (each.partition("=") for each in pairs):
        if not equals:
            raise InputError("Write each setting as SETTING=VALUE, in quotes if it has spaces.")
        if (key := setting.strip().lower()) not in (known := agent_settings(agent)):
            raise InputError(f"For the agent {agent.strip()}: {unknown_name('setting', key, known)}")
        settings[key] = value
    return settings


def settings_by_player(
    agents: Mapping[str, str], pairs: Iterable[str], players: Sequence[str]
) -> dict[str, dict[str, str]]:
    """Parse PLAYER.SETTING=VALUE pairs. With no player, a setting is for every agent that has it."""
    own: dict[str, list[str]] = {player: [] for player in agents}
    # A player's own settings come last, and so prevail.
    for text in sorted(pairs, key=lambda each: "." in each.partition("=")[0]):
        key, equals, value = text.partition("=")
        player, _, setting = key.strip().rpartition(".")
        takers = [each for each, name in agents.items() if setting.lower() in agent_settings(name)]
        # If no agent has the setting, all get it, so that the error lists the first agent's settings.
        for each in [player_named(player, players)] if player else takers or agents:
            if each not in agents:
                raise InputError(f"--with sets up an agent, and {each} has none.")
            own[each].append(f"{setting}{equals}{value}")
    return {player: settings_from(texts, agents[player]) for player, texts in own.items()}
