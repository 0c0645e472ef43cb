"""Searching and measuring games, and reviewing dialogues."""

from disputatio.agents.lookahead import Hint, hint
from disputatio.analysis.comparison import Comparison, Difference, compare
from disputatio.analysis.measures import Measures, measure
from disputatio.analysis.reviewing import Finding, review
from disputatio.analysis.searching import Progress
from disputatio.analysis.verification import PROPERTIES, Outcome, Verification, verify

__all__ = [
    "PROPERTIES",
    "Comparison",
    "Difference",
    "Finding",
    "Hint",
    "Measures",
    "Outcome",
    "Progress",
    "Verification",
    "compare",
    "hint",
    "measure",
    "review",
    "verify",
]
