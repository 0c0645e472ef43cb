"""Formulas as tuples, with plain truth tables and inference forms, for the oracles of the classic games."""

from functools import cache
from itertools import product

from disputatio import Formula

RECORDS = ("why", "unknown", "justification")


def neg(p):
    return ("~", p)


def opposites(p):
    return {neg(p), p[1]} if p[0] == "~" else {neg(p)}


def joined(connective, parts):
    return parts[0] if len(parts) == 1 else (connective, parts[0], joined(connective, parts[1:]))


def conjuncts(p):
    return {p, *conjuncts(p[1]), *conjuncts(p[2])} if p[0] == "&" else {p}


def joins_only(p, statements):
    """Whether p is one of the statements, or a conjunction of them."""
    return p in statements or (p[0] == "&" and all(joins_only(side, statements) for side in p[1:]))


def written(p):
    if isinstance(p, str):
        return p
    if p[0] in RECORDS:
        return f"{p[0]}({', '.join(map(written, p[1:]))})"
    if p[0] == "since":
        return f"{written(p[1])} since [{', '.join(map(written, p[2]))}]"
    return f"~{written(p[1])}" if p[0] == "~" else f"({written(p[1])} {p[0]} {written(p[2])})"


@cache
def printed(p):
    return Formula(written(p))


def move_text(player, locutions):
    texts = [f"{name}({', '.join(map(written, rest))})" if rest else name for name, *rest in locutions]
    return f"{player}: {' + '.join(texts)}"


def letters(p):
    return {p} if isinstance(p, str) else set().union(*map(letters, p[1:]))


def true(p, world):
    if isinstance(p, str):
        return world[p]
    values = [true(part, world) for part in p[1:]]
    return {"~": not values[0], "&": all(values), "|": any(values), "->": values[0] <= values[-1]}[p[0]]


def entails(premise, conclusion):
    names = sorted(letters(premise) | letters(conclusion))
    worlds = (dict(zip(names, values, strict=True)) for values in product([False, True], repeat=len(names)))
    return all(true(("->", premise, conclusion), world) for world in worlds)


def follows_from_one(a, c):
    return (
        a in (c, neg(neg(c)))
        or c == neg(neg(a))
        or (a[0] == "&" and c in a[1:])
        or (c[0] == "|" and a in c[1:])
    )


def follows_from_two(a, b, c):
    """Whether c follows in one step from the premises a and b, taken in that order."""
    if a[0] == "|" and any(b in opposites(x) and c == y for x, y in (a[1:], a[:0:-1])):
        return True
    if a[0] == "->":
        ponens = (b, c) == a[1:]
        tollens = b in opposites(a[2]) and c in opposites(a[1])
        if ponens or tollens or (b[0] == "->" and a[2] == b[1] and c == ("->", a[1], b[2])):
            return True
    return c == ("&", a, b)


def premise_sets(conditional):
    """The ways in which a conditional's consequent is an immediate consequence of its antecedent."""
    if conditional[0] != "->":
        return []
    _, a, c = conditional
    found = [{a}] if follows_from_one(a, c) else []
    if a[0] == "&" and (follows_from_two(a[1], a[2], c) or follows_from_two(a[2], a[1], c)):
        found.append(set(a[1:]))
    return found
