"""Agents, and the loop in which they take turns."""

from disputatio.agents.delegation import Assignment, Colleague, Delegation, Respondent, delegate
from disputatio.agents.delegation.planning import Action
from disputatio.agents.fatio import FatioAgent
from disputatio.agents.grounded import GroundedPlayer
from disputatio.agents.knowledge.agent import KnowledgeAgent
from disputatio.agents.knowledge.beliefs import Beliefs, Credence, Template
from disputatio.agents.llm import LLMAgent
from disputatio.agents.loop import Incident, Run, run_dialogue, run_dialogue_async
from disputatio.agents.prompts import chat_messages
from disputatio.agents.random import RandomAgent
from disputatio.agents.registry import agent_names, agent_purpose, agents_for, make_agent
from disputatio.agents.schema import Menu
from disputatio.agents.text import TextAgent
from disputatio.agents.transitions import Transition, trace_transitions
from disputatio.agents.turns import Agent, Silence, Turn

__all__ = [
    "Action",
    "Agent",
    "Assignment",
    "Beliefs",
    "Colleague",
    "Credence",
    "Delegation",
    "FatioAgent",
    "GroundedPlayer",
    "Incident",
    "KnowledgeAgent",
    "LLMAgent",
    "Menu",
    "RandomAgent",
    "Respondent",
    "Run",
    "Silence",
    "Template",
    "TextAgent",
    "Transition",
    "Turn",
    "agent_names",
    "agent_purpose",
    "agents_for",
    "chat_messages",
    "delegate",
    "make_agent",
    "run_dialogue",
    "run_dialogue_async",
    "trace_transitions",
]
