"""An engine for formal argumentation dialogues."""

__version__ = "0.1.0"
