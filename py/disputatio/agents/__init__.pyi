from .delegation import (
    Assignment as Assignment,
    Colleague as Colleague,
    Delegation as Delegation,
    Respondent as Respondent,
    delegate as delegate,
)
from .delegation.planning import Action as Action
from .fatio import FatioAgent as FatioAgent
from .grounded import GroundedPlayer as GroundedPlayer
from .knowledge.agent import KnowledgeAgent as KnowledgeAgent
from .knowledge.beliefs import Beliefs as Beliefs, Credence as Credence, Template as Template
from .llm import LLMAgent as LLMAgent
from .loop import (
    Incident as Incident,
    Run as Run,
    run_dialogue as run_dialogue,
    run_dialogue_async as run_dialogue_async,
)
from .prompts import chat_messages as chat_messages
from .random import RandomAgent as RandomAgent
from .registry import (
    agent_names as agent_names,
    agent_purpose as agent_purpose,
    agents_for as agents_for,
    make_agent as make_agent,
)
from .schema import Menu as Menu
from .text import TextAgent as TextAgent
from .transitions import Transition as Transition, trace_transitions as trace_transitions
from .turns import Agent as Agent, Silence as Silence, Turn as Turn
