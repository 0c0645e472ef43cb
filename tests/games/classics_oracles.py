"""Slow referees for the classic games, written from the papers' rules. They rescan whole stores.

Each has `propose(chance)`, which makes up a move, and `legal(move)`, `play(move)` and `stores()`. A move is a
list of locutions, and a locution is a tuple of its name and contents.
"""

import copy

from tests.games.classics_logic import entails, follows_from_one, joined, neg, opposites, premise_sets

OTHER = {"white": "black", "black": "white"}
POOL = ["p", "q", "r", neg("p"), neg("q"), ("->", "q", "p"), ("&", "q", "r"), ("|", "p", "q"), neg(neg("p"))]


def each(items=()):
    return {player: set(items) for player in OTHER}


class Oracle:
    def __init__(self):
        self.speaker, self.history = "white", []
        self.ended, self.winner = False, None

    @property
    def hearer(self):
        return OTHER[self.speaker]

    @property
    def last(self):
        """The last locution of the last move: in a compound, the challenge."""
        return self.history[-1][1][-1] if self.history else ("nothing",)

    def record(self, move):
        self.history.append((self.speaker, move))
        self.speaker = self.hearer

    def has_said(self, player, locution):
        return any(who == player and locution in move for who, move in self.history)

    def pick(self, chance):
        recent = [p for _, move in self.history[-2:] for _, *contents in move for p in contents]
        p = chance.choice(recent if recent and chance.random() < 0.65 else POOL)
        return chance.choice(sorted(opposites(p), key=str)) if chance.random() < 0.15 else p


def defined(p):
    if p[0] == "->":
        return {("|", denial, p[2]) for denial in opposites(p[1])}
    if p[0] == "&":
        return {neg(("|", a, b)) for a in opposites(p[1]) for b in opposites(p[2])}
    return set()


class H(Oracle):
    def __init__(self, options=(), axioms=()):
        super().__init__()
        self.options, self.axioms = options, axioms
        self.held, self.marked, self.ever = each(axioms), each(), each(axioms)
        self.offered = set()
        # Each link is a suspended statement, and the one after it is a reason for it.
        self.chain = {player: [] for player in OTHER}

    def propose(self, chance):
        p, q, asked = self.pick(chance), self.pick(chance), self.last[-1]
        reasons = [("statements", q, ("->", q, asked if self.last[0] == "why" else p))]
        plain = [
            [(name, p)] for name in ("statement", "withdraw", "question", "why", "why", "why", "resolve")
        ]
        others = [[("withdraw", p, q)], [("question", p, q)], [("withdraw", p), ("why", q)]]
        restated = [[("statement", each)] for each in sorted(defined(p), key=str)]
        return chance.choice([*plain, *others, *restated, *[reasons] * 5, [("why", p), ("withdraw", p)]])

    def answers(self, name, *said):
        kind, *asked = self.last
        if kind == "question":
            whole = joined("|", asked)
            if name == "statement":
                return said[0] in asked or said[0] in opposites(whole)
            return name == "withdraw" and (
                said == (whole,) or sorted(said, key=str) == sorted(asked, key=str)
            )
        if kind == "why":
            if name == "statement":
                return said[0] in opposites(asked[0]) | defined(asked[0]) or asked[0] in defined(said[0])
            return name == "statements" or (name, *said) == ("withdraw", *asked)
        if kind == "resolve":
            return name == "withdraw" and len(said) == 1 and said[0] in {asked[0], *opposites(asked[0])}
        due = self.to_challenge("a8a"), self.to_challenge("a8b")
        return all(not targets or (name == "why" and said[0] in targets) for targets in due)

    def to_challenge(self, option):
        alone = self.held[self.hearer] - self.held[self.speaker] if option in self.options else set()
        if option == "a8a":
            return alone
        moves = [move for who, move in self.history if who == self.hearer]
        stated = {p for move in moves for name, *said in move if name.startswith("statement") for p in said}
        return (alone & stated) - self.ever[self.speaker]

    def allowed(self, name, *said):
        own, theirs = self.held[self.speaker], self.held[self.hearer]
        tacit = own | self.offered | set(self.chain[self.speaker])
        challenged = self.last[1] if self.last[0] == "why" else None
        reason = name == "statements" or (
            name == "statement" and challenged and said[0] not in opposites(challenged)
        )
        broken = {
            "a1": name == "question" and joined("|", said) not in tacit & theirs,
            "a2": name == "statement" and said[0] in theirs,
            "a3": name == "question" and tacit & set(said),
            "a4": name == "statement" and said[0] in tacit & theirs,
            "a5": name == "question" and tacit & set(said) and theirs & set(said),
            "a6": name == "why" and said[0] not in theirs - own,
            "a7": reason and not set(said) <= own & theirs,
        }
        if name == "statements" and said[1] != ("->", said[0], challenged):
            return False
        return not (name == "why" and said[0] in self.axioms) and not any(map(broken.get, self.options))

    def legal(self, move):
        if len(move) > 1 and [name for name, *_ in move] != ["withdraw", "why"]:
            return False
        after = copy.deepcopy(self) if len(move) > 1 else self
        if len(move) > 1:
            after.held[self.speaker] -= set(move[0][1:]) - set(self.axioms)
        return any(self.answers(*each) for each in move) and all(after.allowed(*each) for each in move)

    def play(self, move):
        me, you = self.speaker, self.hearer
        before, own = set(self.held[me]), self.held[me]
        withdrawn = {p for name, *said in move if name == "withdraw" for p in said}
        rejected = withdrawn | (opposites(move[0][1]) if move[0][0] == "statement" else set())
        own -= withdrawn - set(self.axioms)

        chain = [] if self.offered & rejected else self.chain[me]
        while withdrawn & set(chain):
            chain = chain[1:]
        accepted = self.offered - rejected
        name, *said = move[-1]
        if name == "why" and said[0] in accepted and self.last[0] != "question":
            self.chain[me] = [*chain, said[0]]
            own |= accepted - {said[0]}
        else:
            self.chain[me] = []
            own |= accepted | set(chain)
        if self.last[0] == "why" and self.last[1] in rejected:
            self.chain[you] = []

        self.offered = {"withdraw": set(), "resolve": set(), "question": {joined("|", said)}}.get(
            name, set(said)
        )
        if name != "why":
            own |= self.offered
        if "a9" in self.options:
            self.marked[me] = (self.marked[me] & own) | ((own - before) & self.held[you])
        self.ever[me] |= own
        self.record(move)

    def stores(self):
        potential = {self.speaker: self.offered, self.hearer: ()}
        return {
            "commitments": self.held,
            "potential": potential,
            "suspended": self.chain,
            "concessions": self.marked,
        }


class CB(Oracle):
    """The whole family. `game` says which member."""

    def __init__(self, game, dark, theses, limit):
        super().__init__()
        self.game, self.theses, self.limit = game, theses, limit
        self.dark = {player: set(items) for player, items in dark.items()}
        self.held, self.shown, self.points, self.owed = each(), each(), each(), each()
        self.disowned = None

    def propose(self, chance):
        p, q = self.pick(chance), self.pick(chance)
        theirs = sorted(self.held[self.hearer], key=str) or POOL
        a, b = chance.choice(theirs), chance.choice(theirs)
        consequents = [p, a, neg(neg(a)), ("|", a, p), *(x for x in (*a[1:], *b[1:]))]
        showing = ("->", chance.choice([a, ("&", a, b)]), chance.choice(consequents))
        moves = [
            [(name, p)] for name in ("statement", "statement", "withdraw", "withdraw", "question", "why")
        ]
        moves += [[("statement", showing)]] * 2 + [
            [("withdraw", p), ("why", q)],
            [("statement", ("&", p, q))],
        ]
        moves += [[("statement", ("->", a, self.theses[self.speaker]))]] * 2
        moves.append([("withdraw", chance.choice(sorted(self.held[self.speaker], key=str) or POOL))])
        if self.game == "cbz":
            owed = [[("resolve", issue)] for issue in sorted(self.owed[self.speaker], key=str)]
            moves += [[("resolve", p)], [("resolve", q)], [("release", a)], [("consent",)], *owed]
            moves += [[("forfeit",)]] * (chance.random() < 0.03)
        return chance.choice(moves)

    def answers(self, name, p=None):
        kind, asked = self.last[0], self.last[-1]
        if kind in ("question", "why") and (name, p) == ("withdraw", asked):
            return True
        if kind in ("question", "resolve"):
            return name == "statement" and p in {asked, *opposites(asked)}
        if kind == "why":
            linked = self.game == "cbz" or ("->", p, asked) in self.held[self.speaker]
            return name == "statement" and (linked or entails(p, asked))
        if self.disowned:
            return name == "resolve" and p in {self.disowned, *opposites(self.disowned)}
        owed = self.owed[self.speaker]
        return not owed or (name == "resolve" and any(p in (issue, neg(issue)) for issue in owed))

    def allowed(self, name, p=None):
        if name == "resolve":
            return bool({p, *opposites(p)} & (self.held[self.hearer] | {self.disowned}))
        if name == "release":
            return p in self.shown[self.hearer]
        return name != "withdraw" or p not in self.shown[self.speaker]

    def legal(self, move):
        if move == [("forfeit",)]:
            return True
        if len(move) > 1 and self.game == "cbz":
            return False
        return any(self.answers(*each) for each in move) and all(self.allowed(*each) for each in move)

    def state(self, p):
        me, you = self.speaker, self.hearer
        if any(premises <= self.held[you] for premises in premise_sets(p)):
            if (
                self.game == "cb_plus"
                and self.has_said(you, ("withdraw", p[2]))
                and p[2] not in self.shown[you]
            ):
                self.points[you].clear()
            self.held[you].add(p[2])
            self.shown[you].add(p[2])
        self.held[me] |= {p, self.last[1]} if self.last[0] == "why" else {p}

    def withdraw(self, p):
        me, own = self.speaker, self.held[self.speaker]
        if self.game == "cb_plus" and any(follows_from_one(s, p) for s in own - {p}):
            self.points[me].clear()
        if self.game == "cbz" and p in own | self.dark[me]:
            self.disowned = p
        own.discard(p)
        own |= {p} & self.dark[me]
        self.dark[me].discard(p)
        self.owed[self.hearer] -= {p, *opposites(p)} - {neg(p)}

    def settle(self, player, before):
        own, dark = self.held[player], self.dark[player]
        while self.game == "cbz" and (drawn := {s for s in dark if opposites(s) & (own - before)}):
            own |= drawn
            dark -= drawn
        self.points[player] |= own - before
        if self.game == "cbz":
            self.owed[OTHER[player]] |= {s for s in own if neg(s) in own and not {s, neg(s)} <= before}

    def play(self, move):
        me, you, before = self.speaker, self.hearer, copy.deepcopy(self.held)
        name, p = move[0][0], move[0][-1]
        self.disowned = None
        if name == "statement":
            self.state(p)
        elif name == "withdraw":
            self.withdraw(p)
        elif name == "release":
            self.shown[you].discard(p)
        elif name == "resolve":
            self.owed[me] -= {p, *opposites(p)} - {neg(p)}
        for player in OTHER:
            self.settle(player, before[player])
        agreed = name == "consent" == self.last[0]
        self.record(move)
        if self.theses[me] in self.shown[you] or name == "forfeit":
            self.ended, self.winner = True, you if name == "forfeit" else me
        elif len(self.history) == self.limit or agreed:
            self.ended = True
            if self.game in ("cb", "cb_plus") and len(self.points[me]) != len(self.points[you]):
                self.winner = max(OTHER, key=lambda player: len(self.points[player]))

    def stores(self):
        extra = {"points": self.points} if self.game in ("cb", "cb_plus") else {"dark": self.dark}
        return {"commitments": self.held, "shown": self.shown, **extra}


SLOTS = {
    "withdraw": 0,
    "unassert": 0,
    "concede": 1,
    "resolve": 2,
    "question": 3,
    "serious": 3,
    "argue": 4,
    "why": 5,
}


def elements(argument):
    _, conclusion, premises = argument
    return {*premises, ("->", joined("&", premises), conclusion)}


class PPD0(Oracle):
    """From the end of the preparatory moves. Rule 11 is checked on whole stores."""

    def __init__(self, theses, dark):
        super().__init__()
        self.initial, self.dark = theses, dark
        self.theses, self.asserted, self.conceded = ({p: set(theses[p]) for p in OTHER} for _ in range(3))
        self.arguments, self.challenged, self.extracted = each(), each(), each()

    def propose(self, chance):
        me, you = self.speaker, self.hearer
        move = [chance.choice(replies) for replies in self.demands() if chance.random() < 0.95]
        own, theirs = (sorted(self.conceded[player], key=str) or POOL for player in (me, you))
        for _ in range(chance.choice([0, 0, 1, 1, 2, 3])):
            p, mine, other = chance.choice(POOL), chance.choice(own), chance.choice(theirs)
            earlier = chance.choice(self.history[-1][1])[-1] if self.history else p
            extras = [
                ("withdraw", mine),
                ("unassert", mine),
                ("concede", other),
                ("why", other),
                ("question", p),
            ]
            extras += [("resolve", other, neg(other)), ("argue", ("since", mine, (p,)))]
            move.append(chance.choice([*extras, ("serious", p if earlier[0] == "since" else earlier)]))
        move = [("argue", self.argument(chance, x[1])) if x[0] == "defend" else x for x in move]
        for argument in sorted(self.arguments[me], key=str):
            if any(
                name in ("withdraw", "unassert") and p[0] in {argument[1], *elements(argument)}
                for name, *p in move
            ):
                move += [
                    ("unassert", p)
                    for p in sorted(elements(argument), key=str)
                    if ("withdraw", p) not in move
                ]
        return sorted(dict.fromkeys(move), key=lambda locution: SLOTS[locution[0]]) or [("question", "p")]

    def argument(self, chance, conclusion):
        return ("since", conclusion, tuple(chance.sample(POOL, chance.choice([1, 1, 2]))))

    def demands(self):
        me, you = self.speaker, self.hearer
        to_face = set(self.theses[you]) if len(self.history) < 2 else set()
        found = []
        for name, p, *more in self.history[-1][1] if self.history else []:
            if name == "resolve":
                found.append([("withdraw", p), ("withdraw", *more)])
            elif name == "question" or (name == "serious" and p not in self.conceded[me]):
                found.append([("concede", p), ("withdraw", p)])
            elif name == "why":
                found.append([*[("defend", p)] * 6, ("withdraw", p), ("unassert", p)])
            elif name == "argue":
                to_face |= elements(p) - self.conceded[me] - self.challenged[me]
        return found + [[("concede", p), ("why", p), ("why", p)] for p in sorted(to_face, key=str)]

    def allowed(self, name, p, q=None):
        me, you = self.speaker, self.hearer
        last = self.history[-1][1] if self.history else []
        asked = ("question", p) in last or ("serious", p) in last
        claimed = self.asserted[you] | {argument[1] for argument in self.arguments[you]}
        return {
            "withdraw": p not in self.extracted[me] and (asked or p in self.conceded[me]),
            "unassert": p in self.asserted[me],
            "concede": p not in self.conceded[me] and (asked or p in claimed),
            "resolve": q in opposites(p) and {p, q} <= self.conceded[you],
            "question": self.asserted[me] - self.conceded[you] and p not in self.conceded[you],
            "serious": ("withdraw", p) in last or ("why", p) in last,
            "argue": name == "argue"
            and p[1] in (self.challenged[me] | self.challenged[you]) - self.conceded[you],
            "why": p in self.asserted[you] - self.challenged[me] - self.conceded[me],
        }[name]

    def utter(self, name, p, q=None):
        me, you = self.speaker, self.hearer
        if name in ("withdraw", "unassert"):
            self.asserted[me].discard(p)
            self.theses[me].discard(p)
            self.conceded[me] -= {p} if name == "withdraw" else set()
            self.arguments[me] = {a for a in self.arguments[me] if p != a[1] and p not in elements(a)}
        elif name == "concede":
            self.conceded[me].add(p)
        elif name == "argue":
            self.arguments[me].add(p)
            self.asserted[me] |= elements(p)
            self.conceded[me] |= elements(p)
        elif name == "why":
            self.challenged[me].add(p)
        elif name == "serious" and any(entails(p, d) and entails(d, p) for d in self.dark[you]):
            self.extracted[you].add(p)

    def legal(self, move):
        me, you = self.speaker, self.hearer
        said = {("defend", x[1][1]) if x[0] == "argue" else x for x in move}
        if not all(said & set(replies) for replies in self.demands()):
            return False
        after = copy.deepcopy(self)
        for locution in move:
            if not after.allowed(*locution):
                return False
            after.utter(*locution)
        conceded = after.conceded[me]
        loose = set().union(*map(elements, self.arguments[me] - after.arguments[me]))
        return (
            all(a[1] in conceded for a in after.arguments[you] if elements(a) <= conceded)
            and after.asserted[you] - after.challenged[me] <= conceded
            and loose & after.asserted[me] <= set().union(*map(elements, after.arguments[me]))
        )

    def play(self, move):
        for locution in move:
            self.utter(*locution)
        self.record(move)

    def stores(self):
        return {
            "assertions": self.asserted,
            "concessions": self.conceded,
            "theses": self.theses,
            "arguments": self.arguments,
        }
