"""Dialogues in other systems' formats."""

from disputatio.interchange.acl import from_acl, play_acl, to_acl, to_messages
from disputatio.interchange.acl_syntax import Message, parse_messages
from disputatio.interchange.aif import to_aif, to_xaif

__all__ = ["Message", "from_acl", "parse_messages", "play_acl", "to_acl", "to_aif", "to_messages", "to_xaif"]
