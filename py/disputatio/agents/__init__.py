"""Agents, and the loop in which they take turns."""

from disputatio.agents.chance import RandomAgent
from disputatio.agents.loop import Incident, Run, run_dialogue
from disputatio.agents.registry import agent_names, make_agent
from disputatio.agents.turns import Agent, Turn

__all__ = ["Agent", "Incident", "RandomAgent", "Run", "Turn", "agent_names", "make_agent", "run_dialogue"]
