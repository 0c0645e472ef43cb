"""Slow, plain referees written from the papers. They share nothing with the kernel.

A formula is a string, or ("~", p), ("&", p, q), ("|", p, q) or ("->", p, q). An argument is a formula, or
("since", conclusion, premises, rule). The atomic formula ("follows", conclusion, premises) speaks of a step.
"""

from functools import cache
from itertools import permutations, product, takewhile


@cache
def text(term):
    if isinstance(term, str):
        return term
    match term:
        case ("~", p):
            return f"~({text(p)})"
        case ("why", p):
            return f"why({text(p)})"
        case ("since", conclusion, premises, rule):
            by = f" by {rule}" if rule else ""
            return f"({text(conclusion)}) since [{', '.join(map(text, premises))}]{by}"
        case ("follows", conclusion, premises):
            return f"follows({text(conclusion)}, [{', '.join(map(text, premises))}])"
        case (connective, p, q):
            return f"({text(p)}) {connective} ({text(q)})"


def is_a(kind, term):
    return not isinstance(term, str) and term[0] == kind


def opposite(p, q):
    return p == ("~", q) or q == ("~", p)


def true_in(world, formula):
    match formula:
        case ("~", p):
            return not true_in(world, p)
        case ("&", p, q):
            return true_in(world, p) and true_in(world, q)
        case ("|", p, q):
            return true_in(world, p) or true_in(world, q)
        case ("->", p, q):
            return not true_in(world, p) or true_in(world, q)
    return world[formula]


def atoms(formula):
    if isinstance(formula, str) or is_a("follows", formula):
        return {formula}
    return set().union(*map(atoms, formula[1:]))


def consistent(formulas):
    names = sorted(set().union(*map(atoms, formulas)), key=text)
    worlds = (dict(zip(names, values, strict=True)) for values in product([True, False], repeat=len(names)))
    return any(all(true_in(world, formula) for formula in formulas) for world in worlds)


def one_step(premises, c):
    if len(premises) == 1:
        (p,) = premises
        return (
            c == p
            or (is_a("&", p) and c in p[1:])
            or (is_a("|", c) and p in c[1:])
            or p == ("~", ("~", c))
            or c == ("~", ("~", p))
        )
    return len(premises) == 2 and any(
        b == ("->", a, c)
        or (is_a("->", a) and opposite(b, a[2]) and opposite(c, a[1]))
        or (is_a("->", a) and is_a("->", b) and a[2] == b[1] and c == ("->", a[1], b[2]))
        or (is_a("|", a) and ((opposite(b, a[1]) and c == a[2]) or (opposite(b, a[2]) and c == a[1])))
        or c == ("&", a, b)
        for a, b in permutations(premises)
    )


def groupings(formula):
    """Each list of statements of which the formula is the conjunction."""
    yield [formula]
    if is_a("&", formula):
        yield from (left + right for left in groupings(formula[1]) for right in groupings(formula[2]))


@cache
def immediately_inconsistent(*statements):
    return any(
        one_step(rest, c)
        for denial, *rest in permutations(statements)
        for c in [("~", denial), *(denial[1:] if is_a("~", denial) else [])]
    )


class Mackenzie:
    players = ("white", "black")

    def __init__(self, game):
        self.game = game
        self.stores = {player: set() for player in self.players}
        self.moves = []

    def broken(self, speaker, name, p, target=None):
        mine, theirs = self.stores[speaker], self.stores[self.other(speaker)]
        last, about = self.moves[-1] if self.moves else (None, None)
        immediate = is_a("->", p) and any(one_step(group, p[2]) for group in groupings(p[1]))
        in_turn = speaker == self.players[len(self.moves) % 2]
        rules = {
            "form": not in_turn,
            "repstat": name == "statement" and p in mine and p in theirs,
            "imcon": name == "withdraw" and immediate,
            "logchall": name == "why" and immediate,
            "resolve": name == "resolve" and not self.may_resolve(p, theirs),
            "quest": in_turn
            and last == "question"
            and not (
                (name in ("statement", "withdraw") and p == about)
                or (name == "statement" and opposite(p, about))
            ),
            "chall": in_turn
            and last == "why"
            and not (
                (name, p) == ("withdraw", about)
                or (name == "resolve" and is_a("->", p) and p[2] == about)
                or (name == "statement" and ("why", p) not in theirs)
            ),
            "resolution": in_turn and last == "resolve" and not self.resolves(about, name, p, mine),
        }
        return {rule for rule, is_broken in rules.items() if is_broken}

    def may_resolve(self, p, theirs):
        held = is_a("&", p) and [g for g in groupings(p) if set(g) <= theirs]
        for statements in held or []:
            # A statement that is a conjunction may stand for the statements in it.
            for pieces in product(*map(groupings, statements)):
                flat = [each for piece in pieces for each in piece]
                if len(flat) <= 3 and immediately_inconsistent(*sorted(flat, key=text)):
                    return True
        return (
            is_a("->", p)
            and self.moves[-1:] in ([("withdraw", p[2])], [("why", p[2])])
            and any(set(group) <= theirs for group in groupings(p[1]))
            and any(one_step(group, p[2]) for group in groupings(p[1]))
        )

    def resolves(self, demand, name, p, mine):
        conjunction = demand[1] if is_a("->", demand) else demand
        if name == "withdraw":
            return p in mine and any(p in group for group in groupings(conjunction))
        return name == "statement" and is_a("->", demand) and p == demand[2]

    def other(self, player):
        return self.players[player == self.players[0]]

    def play(self, speaker, name, p, target=None):
        mine, theirs = self.stores[speaker], self.stores[self.other(speaker)]
        if name == "statement":
            defence = self.moves and self.moves[-1][0] == "why"
            for store in (mine, theirs):
                store |= {p, ("->", p, self.moves[-1][1])} if defence else {p}
            if self.game == "dd" and not defence:
                mine.discard(("why", p))
        elif name == "withdraw":
            mine.discard(p)
        elif name == "why":
            theirs.add(p)
            mine.discard(p)
            mine.add(("why", p))
        self.moves.append((name, p))

    def statuses(self):
        return {}


def conclusion(argument):
    return argument[1] if is_a("since", argument) else argument


def subarguments(argument):
    below = argument[2] if is_a("since", argument) else ()
    return [argument, *(part for premise in below for part in subarguments(premise))]


def premises(argument):
    return [part for part in subarguments(argument) if not is_a("since", part)]


def defeats(attacker, target):
    parts = subarguments(target)
    points = [*map(conclusion, parts), *(part[3] for part in parts if is_a("since", part) and part[3])]
    return undercuts(attacker, target) or any(opposite(conclusion(attacker), point) for point in points)


def undercuts(attacker, target):
    match conclusion(attacker):
        case ("~", ("follows", claim, reasons)):
            steps = [part for part in subarguments(target) if is_a("since", part)]
            return any(step[1] == claim and set(map(conclusion, step[2])) == set(reasons) for step in steps)
    return False


def reply_kind(name, content, target_name, target_content):
    """Table 1."""
    match name, target_name:
        case "why", "claim":
            return content == target_content and "attack"
        case ("concede", "claim") | ("retract", "why"):
            return content == target_content and "surrender"
        case "argue", "why":
            return conclusion(content) == target_content and "attack"
        case "why", "argue":
            return content in premises(target_content) and "attack"
        case "argue", "argue":
            return defeats(content, target_content) and "attack"
        case "concede", "argue":
            return content in [conclusion(target_content), *premises(target_content)] and "surrender"
    return False


class Prakken:
    """A move is (speaker, name, content, target, kind), and moves[0] is unused."""

    players = ("P", "O")

    def __init__(self, game, options=()):
        self.game, self.options = game, options
        self.stores = {"P": set(), "O": set()}
        self.moves = [None]

    def replies(self, number, kind, moves):
        return [n for n, move in enumerate(moves) if move and move[3] == number and move[4] == kind]

    def surrendered(self, number, moves):
        surrenders = self.replies(number, "surrender", moves)
        if moves[number][1] == "argue":
            return any(moves[n][2] == conclusion(moves[number][2]) for n in surrenders)
        return bool(surrenders)

    def is_in(self, number, moves):
        attackers = self.replies(number, "attack", moves)
        return self.surrendered(number, moves) or not any(self.is_in(n, moves) for n in attackers)

    def winner(self, moves):
        return "P" if self.is_in(1, moves) else "O"

    def winning_parts(self, player, moves):
        """Definition 22."""

        def parts(number):
            attackers = self.replies(number, "attack", moves)
            if moves[number][0] != player:
                return [{number} | part for n in attackers if self.is_in(n, moves) for part in parts(n)]
            if self.surrendered(number, moves):
                return [{number, *self.replies(number, "surrender", moves)}]
            return [{number}.union(*choice) for choice in product(*map(parts, attackers))]

        return set(map(frozenset, parts(1))) if self.winner(moves) == player else set()

    def relevant(self, target):
        hearer = self.moves[target][0]
        speaker = "O" if hearer == "P" else "P"
        before, after = self.moves, [*self.moves, (speaker, "why", None, target, "attack")]
        if self.game == "relevant":
            return self.winner(before) != self.winner(after)
        return bool(
            self.winning_parts(speaker, after) - self.winning_parts(speaker, before)
            or self.winning_parts(hearer, before) - self.winning_parts(hearer, after)
        )

    def to_move(self):
        if len(self.moves) == 1:
            return {"P"}
        loser = "O" if self.winner(self.moves) == "P" else "P"
        if "unique_move" in self.options:
            return {"P", "O"} - {self.moves[-1][0]}
        if self.game == "liberal":
            return {"O"} if len(self.moves) == 2 else {"P", "O"}
        return {loser} if self.game == "relevant" or self.moves[-1][0] == loser else {"P", "O"}

    def committed(self, speaker, name, content):
        store = self.stores[speaker]
        if name == "argue":
            return store | {conclusion(content), *premises(content)}
        return {"why": store, "retract": store - {content}}.get(name, store | {content})

    def gave_in(self):
        """Who has conceded or retracted the topic, where that ends the dialogue (section 4.1)."""
        if "surrender_ends" in self.options and len(self.moves) > 1:
            topic = conclusion(self.moves[1][2])
            if self.moves[-1][:3] in [("O", "concede", topic), ("P", "retract", topic)]:
                return self.moves[-1][0]
        return None

    def line(self, number):
        """The moves from this one up to the first."""
        return [self.moves[number], *self.line(self.moves[number][3])] if number else []

    def in_dispute(self, target):
        line = self.line(target)
        for (_, name, content, _, _), (_, _, attacked, _, _) in zip(line[::2], line[1::2], strict=False):
            for part in subarguments(attacked):
                if content in premises(part) if name == "why" else name == "argue" and defeats(content, part):
                    yield conclusion(part)

    def broken_conventions(self, speaker, name, content, target):
        line, arguing = self.line(target), name == "argue"
        incurred = {"argue": [conclusion(content), *premises(content)], "concede": [content]}.get(name, [])
        answers = self.replies(target, "attack", self.moves) if target else []
        # The opponent may repeat what it said before the proponent's latest argument.
        recent = line if speaker == "P" else takewhile(lambda move: move[0] == "O" or move[1] == "why", line)
        rules = {
            "unique_reply": any(move[3] == target for move in self.moves[2:]),
            "still_committed": arguing
            and any(move[1] == "why" and move[2] not in self.stores[speaker] for move in line[:1]),
            "final_retraction": any(
                move[:3] == (speaker, "retract", p) for move in self.moves[1:] for p in incurred
            ),
            "defend_first": name == "retract"
            and any(move[1:3] == ("why", content) for move in line[:1])
            and not any(self.replies(n, "attack", self.moves) for n in answers),
            "no_circles": arguing
            and (
                any(is_a("since", part) and part[1] in premises(part) for part in subarguments(content))
                or any(p in premises(content) for p in self.in_dispute(target))
            ),
            "no_repetition": arguing and any(move[:3] == (speaker, "argue", content) for move in recent),
        }
        return {rule for rule in self.options if rules.get(rule)}

    def broken(self, speaker, name, content, target):
        passes = "unique_move" in self.options and len(self.moves) > 1
        rules = {
            "unique_move" if passes else "r1": speaker not in self.to_move(),
            "r10": "r10" in self.options
            and name == "why"
            and not consistent([*self.stores[speaker], ("~", content)]),
        }
        if len(self.moves) == 1:
            rules["r6"] = speaker == "P" and name not in ("claim", "argue")
        elif not target:
            rules["r2"] = True
        else:
            rules |= self.broken_by_reply(speaker, name, content, target)
        if "r9" in self.options and not rules.get("r2"):
            rules["r9"] = not consistent(self.committed(speaker, name, content))
        rules |= dict.fromkeys(self.broken_conventions(speaker, name, content, target), True)
        return {rule for rule, is_broken in rules.items() if is_broken}

    def broken_by_reply(self, speaker, name, content, target):
        author, target_name, target_content, above, _ = self.moves[target]
        siblings = [move[1:3] for move in self.moves[1:] if move[3] == target]
        return {
            "r2": not reply_kind(name, content, target_name, target_content),
            "r3": author == speaker,
            "r4": (name, content) in siblings,
            "r5": any(
                (name, given) == ("argue", "retract")
                or ((name, given) == ("why", "concede") and content == p)
                or ((name, given) == ("argue", "concede") and opposite(conclusion(content), p))
                for given, p in siblings
            ),
            "r7": (name, target_name) == ("concede", "argue")
            and content == conclusion(target_content)
            and bool(above)
            and self.moves[above][1] == "why",
            "r8": self.game != "liberal" and not self.relevant(target),
        }

    def play(self, speaker, name, content, target):
        kind = reply_kind(name, content, *self.moves[target][1:3]) if target else "attack"
        self.stores[speaker] = self.committed(speaker, name, content)
        self.moves.append((speaker, name, content, target, kind))

    def statuses(self):
        numbers = [n for n, move in enumerate(self.moves) if move and move[4] == "attack"]
        return {n: "in" if self.is_in(n, self.moves) else "out" for n in numbers}


def closure(arguments):
    """Each argument without a circle that can be built from the premises and steps of these."""
    parts = [part for argument in arguments for part in subarguments(argument)]
    leaves = {part for part in parts if not is_a("since", part)}
    steps = {(part[1], tuple(map(conclusion, part[2])), part[3]) for part in parts if is_a("since", part)}

    def arguments_for(p, above):
        if p in above:
            return []
        return [p] * (p in leaves) + [
            ("since", p, below, rule)
            for head, body, rule in steps
            if head == p
            for below in product(*(arguments_for(q, {*above, p}) for q in body))
        ]

    return {each for p in set(map(conclusion, parts)) for each in arguments_for(p, set())}


def prunings(argument):
    """The argument, with any of its subarguments cut back to their conclusions."""
    if not is_a("since", argument):
        return {argument}
    below = product(*map(prunings, argument[2]))
    return {argument[1], *(("since", argument[1], each, argument[3]) for each in below)}


def unmoved_defeaters(arguments, target, children):
    """Definition 21, for one argument of the graph."""
    defeaters = {each for each in closure(arguments) if defeats(each, target)}
    minimal = {a for a in defeaters if all(defeaters & prunings(part) <= {a} for part in subarguments(a))}
    return minimal - set(children)
