"""Dialogues in other systems' formats."""

from disputatio.interchange.acl import from_acl, play_acl, to_acl, to_messages
from disputatio.interchange.acl_syntax import Message, parse_messages

__all__ = ["Message", "from_acl", "parse_messages", "play_acl", "to_acl", "to_messages"]
