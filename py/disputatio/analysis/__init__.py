"""Searching and measuring games, and reviewing dialogues."""

from disputatio.analysis.acceptance import Adequacy, adequacy
from disputatio.analysis.comparison import Comparison, Difference, compare
from disputatio.analysis.content import Content
from disputatio.analysis.hints import Hint, hint
from disputatio.analysis.measures import Measures, measure, unforced
from disputatio.analysis.messages import Performance, performance
from disputatio.analysis.outcomes import Outcome, Verification
from disputatio.analysis.reviewing import Finding, review
from disputatio.analysis.searching import Extent, Progress
from disputatio.analysis.verification import PROPERTIES, verify

__all__ = [
    "PROPERTIES",
    "Adequacy",
    "Comparison",
    "Content",
    "Difference",
    "Extent",
    "Finding",
    "Hint",
    "Measures",
    "Outcome",
    "Performance",
    "Progress",
    "Verification",
    "adequacy",
    "compare",
    "hint",
    "measure",
    "performance",
    "review",
    "unforced",
    "verify",
]
