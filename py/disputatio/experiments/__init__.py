"""Seeded experiments over a grid of parameters, and those of the papers."""

from disputatio.experiments.estimates import Estimate
from disputatio.experiments.experiment import Experiment
from disputatio.experiments.results import Results, load_results
from disputatio.experiments.standings import Rate, Record, Standings
from disputatio.experiments.tournaments import Tournament
from disputatio.experiments.trials import TrialRun

__all__ = [
    "Estimate",
    "Experiment",
    "Rate",
    "Record",
    "Results",
    "Standings",
    "Tournament",
    "TrialRun",
    "load_results",
]
