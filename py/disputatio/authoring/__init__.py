"""Tools for writing games: start one, check it, read it in words, and watch its rules at work."""

from disputatio.authoring.description import Description, describe
from disputatio.authoring.linting import Problem, Report, lint
from disputatio.authoring.starting import new_game
from disputatio.authoring.tracing import Trace, explain_move, trace_move, trace_transcript

__all__ = [
    "Description",
    "Problem",
    "Report",
    "Trace",
    "describe",
    "explain_move",
    "lint",
    "new_game",
    "trace_move",
    "trace_transcript",
]
