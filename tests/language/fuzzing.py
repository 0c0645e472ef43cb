"""Seeded random games: damaged copies of the shipped ones, and new ones built from the vocabulary."""

import re
from contextlib import suppress
from functools import cache

from disputatio import InputError, game_names, load_game, parse_game
from disputatio.authoring import describe, lint, trace_move
from tests.games.generic import VOCABULARY, random_move
from tests.language.support import HEAD

TOKEN = re.compile(r'"[^"\n]*"|\w+|->|:-|\S|\s+')
ODD = [
    "_",
    "X",
    "[]",
    "[_|_]",
    "0",
    "-1",
    "1.5",
    "1e400",
    "9" * 30,
    '""',
    "''",
    "`x`",
    "{}",
    "{x}",
    "f()",
    "a:b",
]
ODD += [
    "_{a: 1}",
    "0'c",
    "1r3",
    "'[]'",
    "true",
    "none",
    "@(x)",
    "eval(x)",
    "$VAR",
    "é",
    "\0",
    "%",
    "/*",
    "since",
]


def damaged(chance):
    source = load_game(chance.choice(game_names())).source
    tokens = TOKEN.findall(re.sub(r"(?ms)^example\(.*?\)\.$", "", source.text))
    words = [index for index, token in enumerate(tokens) if re.match(r'[\w"]', token)]
    for _ in range(chance.choice([1, 1, 2, 4])):
        if chance.random() < 0.15:
            tokens[chance.randrange(len(tokens))] = chance.choice(["", *tokens])
        else:
            tokens[chance.choice(words)] = chance.choice(
                [*ODD[::3], *(tokens[each] for each in words[::9]), *ODD]
            )
    return "".join(tokens)


@cache
def _specs():
    import janus_swi

    parse_game(HEAD)
    goal = """disputatio_vocabulary:condition(_Spec, _, _, _, _, _), _Spec =.. [Name|_Arguments],
              findall(_Kind, (member(_Each, _Arguments), functor(_Each, _Kind, _)), Kinds)"""
    return [(each["Name"], each["Kinds"]) for each in janus_swi.query(goal)]


class Inventor:
    """A writer of random games. Most of them load, however little sense they make."""

    def __init__(self, chance):
        self.chance = chance
        self.bound = []

    def pick(self, *choices):
        return self.chance.choice(choices)

    def term(self, binds, depth=2):
        if depth and self.chance.random() < 0.35:
            shape = self.pick(
                "~({})", "({} & {})", "({} -> {})", "f({})", "[{}, {}]", "({} + {})", "({} since [{}] by r)"
            )
            return shape.format(*(self.term(binds, depth - 1) for _ in range(shape.count("{}"))))
        if binds and self.chance.random() < 0.5:
            self.bound.append(self.pick("X", "Y", "Z"))
            return self.pick(self.bound[-1], self.bound[-1], self.bound[-1])
        return self.pick(*self.bound * 3, "p", "q", "1", "2", "[]", "a", *"_" * binds)

    def locution(self):
        return self.pick(
            lambda: f"say({self.term(True, 1)})",
            lambda: f"ask({self.term(True, 0)})",
            lambda: "skip",
            lambda: "_",
        )()

    def player(self):
        return self.pick("speaker", "hearer", "a", "b", "chair", *self.bound[:1])

    def argument(self, condition, kind):
        if kind in ("owner", "who", "known"):
            return self.player()
        if kind == "locution":
            return self.locution()
        if kind == "name":
            return {"role": "chair", "parameter": "n", "option": "o", "active": "main", "owes": "r0"}[
                condition
            ]
        words = {"store": self.pick("c", "s"), "ordered": "s", "one_of": self.pick("in", "out")}
        return words.get(kind) or self.term(kind in ("out", "exact"))

    def condition(self, depth=2):
        roll = self.chance.random()
        if depth and roll < 0.25:
            shape = self.pick("not({})", "any([{}, {}])", "forall({}, {})", "count(p, {}, _)")
            outside = self.bound.copy()
            text = shape.format(*(self.condition(depth - 1) for _ in range(shape.count("{}"))))
            self.bound = self.bound if shape.startswith("any") else outside
            return text
        if roll > 0.93:
            return f"help({self.term(True)})"
        name, kinds = self.chance.choice(_specs())
        arguments = [self.argument(name, kind) for kind in kinds]
        return f"'{name.replace(chr(92), chr(92) * 2)}'({', '.join(arguments)})" if kinds else name

    def conditions(self):
        return f"[{', '.join(self.condition() for _ in range(self.pick(0, 1, 1, 2)))}]"

    def actions(self):
        who, store, item = self.player(), self.pick("c", "s"), self.term(False)
        changes = [f"add({who}, {store}, {item})"] * 4 + [f"remove({who}, {store}, {item})", f"pop({who}, s)"]
        return f"[{self.pick(*changes, f'assign({who}, chair)', f'unassign({who}, chair)')}]"

    def rule(self, number):
        self.bound = []
        parts = {
            "L": self.locution,
            "C": self.conditions,
            "A": self.actions,
            "W": self.player,
            "T": lambda: self.term(False),
            "R": lambda: f"[({self.locution()} if {self.conditions()}), skip]",
        }
        name, shape = self.pick(*SHAPES).split()
        arguments = ", ".join(parts[letter]() for letter in shape)
        return f'{name}(r{number}, {arguments}, "S").'

    def game(self):
        turns = f"turns({self.pick('strict', 'liberal')}, {self.pick('single', 'single', 2, 'multiple')})."
        helper = f"help(H) :- {self.condition(0).replace('help(', 'atomic(')} ; H = p."
        tree = self.pick("", "", 'root(t, say(_), "S"). attack(t, ask(_), _, "S"). aside(t, skip, "S").')
        rules = [self.rule(number) for number in range(self.pick(1, 2, 3))]
        return "\n".join([HEAD, DECLARED, turns, helper, *rules, tree])


DECLARED = """store(s, each, stack, public). role(chair, a). parameter(n, 2, "S"). option(o, "S").
effect(commit, say(P), [add(speaker, P), add(speaker, s, P)], "S")."""
SHAPES = [
    "forbid LC",
    "require LCC",
    "demand LCR",
    "ensure CC",
    "turn WC",
    "effect LCA",
    "after CA",
    "initially CA",
]
SHAPES += ["ends C", "wins WC", "outcome TC", "never C", "entry C", "attack LLC", "surrender LLC"]


def exercise(text, chance, moves=6):
    """Load and play the game, and say whether it loaded. Only our own errors are let pass."""
    try:
        game = parse_game(text)
    except InputError:
        return False
    description = describe(game)
    assert description.text() and description.markdown() and str(lint(game))
    with suppress(InputError):
        dialogue, seen = game.start(players=game.players), []
        for _ in range(moves):
            with suppress(InputError):
                _step(dialogue, chance, seen)
    return True


def _step(dialogue, chance, seen):
    dialogue.check(random_move(dialogue, chance, seen))
    dialogue.to_dict()
    dialogue.legal_moves()
    if moves := dialogue.legal_moves(VOCABULARY[:3]):
        move = chance.choice(moves)
        seen.append(move)
        assert trace_move(dialogue, move).verdict, f"{move} is listed but illegal after\n{dialogue}"
        dialogue.play(move)
