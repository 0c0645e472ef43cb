"""The experiment of Kok, Meyer, Prakken and Vreeswijk: does arguing make a deliberation better?"""

from disputatio.experiments.deliberation.scenarios import Participant, Scenario, Sizes, generate_scenario
from disputatio.experiments.deliberation.strategies import STRATEGIES, deliberate, deliberation_experiment

__all__ = [
    "STRATEGIES",
    "Participant",
    "Scenario",
    "Sizes",
    "deliberate",
    "deliberation_experiment",
    "generate_scenario",
]
