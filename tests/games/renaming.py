"""A shipped game under other names and in other words, to show that a tool depends on neither.

Locutions, rule ids and stores are renamed, in the game's parents and parts too, and sort the other way round.
Seats, roles, parameters, options, helpers and parts keep their names.
"""

import re
import zlib
from dataclasses import dataclass
from functools import cache

from disputatio.dialogue.games import Game, compile_game
from disputatio.dialogue.sources import GameSource, find_source

TOKEN = re.compile(r'%[^\n]*|"(?:[^"\\]|\\.)*"|\'[^\'\n]*\'|\w+\(?|[][(),]|\.(?=\s|$)')
PREFIXES = {"locutions": "sano", "rules": "ehto", "stores": "kori"}
FINNISH = ["siis", "puhuja", "vuoro", "peruste", "koska", "asia", "on", "kuulija", "se", "mutta", "kanta"]
RULES = re.compile(
    "forbid|require|demand|opening|ensure|turn|compound|order|basic|entry|effect|initially|after|ends|wins"
    "|outcome|always|never|root|aside|attack|surrender|partial_surrender|relevance|inference|note|drop"
    "|hide|seal|shift|embed|sequence|iterate|parallel|overlay|wins_together|payoff|deadline"
    "|alongside|dismiss|demand_later|forbid_later|sanction"
)
# The conditions, actions and checks whose second argument may name a store.
STORE_USERS = re.compile(
    r"holds\w*|lacks|top|bottom|size|held|ever_held|just_added|just_removed|older|consistent|entails"
    "|add|remove|pop"
)
RULE_PLACES = (("refused", 0), ("refused", 1), ("sanctioned", 0), ("owes", 1), ("deadline", 0))
KEPT = ("game", "extends", "part", "players", "role", "parameter", "announce", "helper", "option", "set")


@dataclass(frozen=True)
class Renamed:
    """The game, and for each kind of name a dict from the old to the new."""

    game: Game
    locutions: dict
    rules: dict
    stores: dict

    def moves(self, text):
        """A move or a transcript of the shipped game, as this one has it."""
        return _moves(str(text), self.locutions)

    def restore(self, text):
        """Any output about this game, with the shipped game's names put back."""
        old = {new: name for each in (self.locutions, self.rules, self.stores) for name, new in each.items()}
        return re.sub(r"(sano|ehto|kori)\d{3}", lambda found: old[found[0]], str(text))


@cache
def renamed(name):
    """The shipped game of this name, which may be an overlay such as `dc+withdraw`."""
    source = find_source(name)
    found = {kind: set() for kind in PREFIXES}
    for text in _texts(source):
        for token, path in _tokens(text):
            word = token[0].rstrip("(")
            if path == [("locution", 0)] or path == [("store", 0)]:
                found[f"{path[0][0]}s"].add(word)
            elif _is_rule_id(token[0], path):
                found["rules"].add(word)
    names = {
        kind: {old: f"{PREFIXES[kind]}{at:03}" for at, old in enumerate(sorted(olds, reverse=True))}
        for kind, olds in found.items()
    }
    return Renamed(compile_game(_rewritten(source, names)), **names)


def _texts(source):
    yield source.text
    for _, used in source.uses:
        yield from _texts(used)


def _tokens(text):
    """Each name and string, with the functor and argument number of every bracket around it."""
    path = []
    for token in TOKEN.finditer(text):
        word = token[0]
        if word[0].islower() or word[0] == '"':
            yield token, list(path)
        if word[0] in "%\"'":
            continue
        if word[-1] in "([":
            path.append((word.rstrip("("), 0))
        elif word in ")]":
            path.pop()
        elif word == "," and path:
            path[-1] = (path[-1][0], path[-1][1] + 1)


def _is_rule_id(word, path):
    if not word.isidentifier() or not path:
        return False
    starts_rule = len(path) == 1 and path[0][1] == 0 and RULES.fullmatch(path[0][0])
    is_listed = path[0] in (("option", 1), ("sanction", 1)) and len(path) == 2
    return bool(starts_rule) or is_listed or path[-1] in RULE_PLACES


def _is_store(path):
    functor, place = path[-1]
    declares = path[0] in (("commitments", 0), ("challenges_kept", 0)) or (functor, place) == ("store", 0)
    return declares or (place == 1 and STORE_USERS.fullmatch(functor))


def _rewritten(source, names):
    # An option keeps its name, so it must list the rule that it was named after.
    text = re.sub(r'^option\((\w+),\s*"', r'option(\1, [\1], "', source.text, flags=re.MULTILINE)
    pieces, done = [], 0
    for token, path in _tokens(text):
        pieces += [text[done : token.start()], _replacement(token, path, names) if path else token[0]]
        done = token.end()
    uses = tuple((name, _rewritten(used, names)) for name, used in source.uses)
    return GameSource(source.file, "".join(pieces) + text[done:], uses)


def _replacement(token, path, names):
    word, fact = token[0], path[0][0]
    if word[0] == '"':
        if path[0] == ("example", 1) or path[-1] in (("allowed", 0), ("refused", 0)):
            return f'"{_moves(word[1:-1], names["locutions"])}"'
        is_last = len(path) == 1 and re.match(r"\s*\)\.", token.string[token.end() :])
        return _reworded(word) if is_last and fact not in ("game", "role", "reads") else word
    if _is_rule_id(word, path):
        return names["rules"].get(word, word)
    if word in names["stores"] and _is_store(path):
        return names["stores"][word]
    name = word.rstrip("(")
    if fact in (*KEPT, "overlay") or path[-1][0] in KEPT or name not in names["locutions"]:
        return word
    return word.replace(name, names["locutions"][name])


def _moves(text, locutions):
    return re.sub(r'\\?"[^"]*"|\w+', lambda found: locutions.get(found[0], found[0]), text)


def _reworded(sentence):
    words = (
        each if each[0] == "{" else FINNISH[zlib.crc32(each.encode()) % len(FINNISH)]
        for each in re.findall(r"\{\w+\}|\w+", sentence)
    )
    return f'"Niin {" ".join(words)}."'
