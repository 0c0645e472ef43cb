"""Tools for writing games: start one, check it, read it in words, and watch its rules at work."""

from disputatio.authoring.linting import Problem, Report, lint

__all__ = ["Problem", "Report", "lint"]
