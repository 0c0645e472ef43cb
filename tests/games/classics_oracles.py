"""Slow referees for the classic games, written from the papers' rules. They rescan whole stores.

Each has `propose(chance)`, which makes up a move, and `legal(move)`, `play(move)` and `stores()`. A move is a
list of locutions, and a locution is a tuple of its name and contents.
"""

import copy

from tests.games.classics_logic import (
    RECORDS,
    conjuncts,
    entails,
    joined,
    joins_only,
    neg,
    opposites,
    premise_sets,
)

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
        # Under A8, a challenge is owed only to a statement that the speaker's silence would not accept.
        # A challenge to what was just stated will also do.
        waiting = set(self.chain[self.speaker]) - self.offered
        due = [self.to_challenge(option) - waiting for option in ("a8a", "a8b")]
        return all(targets <= self.offered or (name == "why" and said[0] in targets) for targets in due)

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
            "a7": reason and not set(said) <= tacit & theirs,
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
        if "a6" in self.options and move[-1][0] == "why":
            done = copy.deepcopy(self)
            done.play(move)
            if move[-1][1] in done.held[self.speaker]:
                return False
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
    """CB and its variants. `game` says which one."""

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
            [("statement", ("&", p, ("->", p, q)))],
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
        if any(premises <= self.held[you] or p[1] in self.held[you] for premises in premise_sets(p)):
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
        if self.game == "cb_plus" and any(premise_sets(("->", s, p)) for s in own - {p}):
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


class DL3(Oracle):
    """Without wh-questions, and with no inconsistency but that of a statement and its negation."""

    def __init__(self):
        super().__init__()
        self.held = each()

    def propose(self, chance):
        p, q = self.pick(chance), chance.choice(POOL)
        theirs = [s for s in sorted(self.held[self.hearer], key=str) if s[0] not in RECORDS] or POOL
        a, b = chance.choice(theirs), chance.choice(theirs)
        names = ("statement", "withdraw", "ignorance", "question", "why", "why")
        moves = [(name, p) for name in names] + [("because", q)] * 4 + [("why", a), ("withdraw", a)]
        moves += [("resolve", ("&", q, neg(q))), ("resolve", ("->", chance.choice([a, ("&", a, b)]), p))]
        moves += [("statement", ("&", q, ("->", q, p)))]
        return [chance.choice(moves)]

    @staticmethod
    def withdrawn(name, p=None):
        return opposites(p) if name == "statement" else {p} if name in ("withdraw", "ignorance") else set()

    def to_defend(self):
        own = self.held[self.speaker]
        return {self.last[1]} if self.last[0] == "why" else {s for s in own if ("why", s) in own}

    def answers(self, name, p):
        kind, asked = self.last[0], self.last[-1]
        gone = self.withdrawn(name, p)
        if kind == "question":
            return asked in gone or (name, p) == ("statement", asked)
        if kind == "why":
            acceptable = name == "because" and ("why", p) not in self.held[self.hearer]
            return asked in gone or acceptable or (name == "resolve" and p[::2] == ("->", asked))
        if kind == "resolve":
            stated = asked[0] == "->" and (name, p) == ("statement", asked[2])
            return (
                stated or gone & conjuncts(asked[1] if asked[0] == "->" else asked) & self.held[self.speaker]
            )
        return True

    def legal(self, move):
        [(name, p)], own, theirs = move, self.held[self.speaker], self.held[self.hearer]
        stated = {"statement": p, "because": p, "ignorance": ("unknown", p)}.get(name)
        doubted = {p} if name == "why" else self.withdrawn(name, p)
        if stated in own & theirs or any(map(premise_sets, doubted)) or not self.answers(name, p):
            return False
        if name == "resolve" and p[0] == "&":
            pieces = set(p[1][1:]) if p[1][0] == "&" else {p[1]}
            return p in theirs or (p[2] in theirs and (p[1] in theirs or pieces <= theirs))
        if name == "resolve":
            evaded = self.last == ("why", p[2]) or p[2] in self.withdrawn(*self.last)
            return evaded and bool(premise_sets(p)) and joins_only(p[1], theirs)
        return name != "because" or bool(self.to_defend())

    def change_both(self, add=(), remove=()):
        for store in self.held.values():
            store.update(add)
            store.difference_update(remove)

    def play(self, move):
        [(name, p)], own = move, self.held[self.speaker]
        gone = self.withdrawn(name, p) & own
        sequences = {s for s in own if s[0] == "justification"}
        if name in ("statement", "ignorance") and (gone or self.last[0] != "why"):
            self.change_both(add=[p if name == "statement" else ("unknown", p)])
        own -= gone | {s for s in sequences if s[1] in gone}
        self.change_both(remove=[s[3] for s in sequences if s[1] in gone])
        if self.last[0] == "why" and self.last[1] in gone:
            self.change_both(remove=[self.last])
        for q in self.to_defend() if name == "because" else ():
            link = ("->", p, q)
            self.change_both([p, link, ("justification", p, link, q, ("why", q))], [("why", q)])
        if name == "why":
            self.change_both(add=[("why", p)])
            self.held[self.hearer].add(p)
            own -= {s for s in sequences if p in s[1:]}
        if name in ("why", "question"):
            own.discard(p)
        self.record(move)

    def stores(self):
        return {"commitments": self.held}
