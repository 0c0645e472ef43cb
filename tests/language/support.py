"""Small games for trying one thing at a time, and the language's own lists of what it has."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from disputatio import GameError, limits, parse_game

HEAD = """game(test, "Test"). players([a, b]). store(c, each, set, public).
locution(say(P), "{P}"). locution(ask(P), "{P}?"). locution(skip, "Skip").
"""
COMMIT = 'effect(commit, say(P), [add(speaker, P)], "S").\n'


def start(facts, *moves, head=HEAD, **settings):
    dialogue = parse_game(head + facts, "test.pl").start(**settings)
    for move in moves:
        dialogue.play(move)
    return dialogue


@contextmanager
def lowered(**values):
    """Other limits for a while, in Python and in Prolog, so that a small case does the work of a huge one."""
    import janus_swi

    def tell_prolog():
        pairs = [[name.lower(), getattr(limits, name)] for name in values]
        janus_swi.cmd("disputatio_limits", "set_limits", pairs)

    parse_game(HEAD)
    try:
        with patch.multiple(limits, **values):
            tell_prolog()
            yield
    finally:
        tell_prolog()


def broken(dialogue, move):
    return [each.rule for each in dialogue.check(move).violations]


def listed(dialogue, *vocabulary):
    return sorted(map(str, dialogue.legal_moves(vocabulary or None)))


def faults(text):
    with pytest.raises(GameError) as caught:
        parse_game(text, "test.pl")
    return [caught.value, *caught.value.others]


def _solutions(goal):
    import janus_swi

    parse_game(HEAD)
    return sorted({(each["Name"], each["Arity"]) for each in janus_swi.query(goal)})


def conditions():
    return _solutions("disputatio_vocabulary:condition(_Spec, _, _, _, _, _), functor(_Spec, Name, Arity)")


def actions():
    return _solutions("disputatio_vocabulary:action(_Spec, _, _), functor(_Spec, Name, Arity)")


def kinds_of_fact():
    return _solutions("clause(disputatio_forms:form(_Fact, _), _), functor(_Fact, Name, Arity)")
