"""ASPIC+ straight from the definitions, slowly, and random theories to try it on."""

import random
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import product

from disputatio.reasoning.theories import Theory

ORDERINGS = [
    ("none", "elitist"),
    ("top_rule", "elitist"),
    *product(["last_link", "weakest_link"], ["elitist", "democratic"]),
]


class TooManyError(Exception):
    pass


@dataclass(frozen=True)
class Argument:
    conclusion: str
    kind: str
    name: str
    subs: tuple = ()

    @cached_property
    def parts(self):
        return {self}.union(*(sub.parts for sub in self.subs))

    @cached_property
    def rules(self):
        return frozenset(part.name for part in self.parts if part.kind == "defeasible")

    @cached_property
    def premises(self):
        return frozenset(part.name for part in self.parts if part.kind in ("premise", "assumption"))

    @cached_property
    def last_rules(self):
        if self.kind == "defeasible":
            return frozenset([self.name])
        return frozenset().union(*(sub.last_rules for sub in self.subs))

    @cached_property
    def circular(self):
        return any(
            sub.circular or any(part.conclusion == self.conclusion for part in sub.parts) for sub in self.subs
        )

    @cached_property
    def text(self):
        if self.kind not in ("strict", "defeasible"):
            return self.conclusion
        return f"{self.conclusion} since [{', '.join(sub.text for sub in self.subs)}] by {self.name}"

    def __hash__(self):
        return hash(self.text)


@dataclass
class Plain:
    axioms: list = field(default_factory=list)
    premises: list = field(default_factory=list)
    assumptions: list = field(default_factory=list)
    strict: list = field(default_factory=list)
    defeasible: list = field(default_factory=list)
    contraries: list = field(default_factory=list)
    prefer: list = field(default_factory=list)
    ordering: str = "none"
    comparison: str = "elitist"

    def theory(self):
        return Theory(**{name: getattr(self, name) for name in self.__dataclass_fields__})

    def compared(self, argument):
        """All that the ordering can see of an argument."""
        if self.ordering == "none":
            return None
        if self.ordering == "top_rule":
            return argument.name
        if self.ordering == "last_link":
            return argument.last_rules or (None, argument.premises)
        return argument.rules, argument.premises

    def arguments(self, most=60):
        """Every argument, except those with a subargument of the same conclusion and the same strength."""
        leaves = {"axiom": self.axioms, "premise": self.premises, "assumption": self.assumptions}
        found = [Argument(formula, kind, formula) for kind in leaves for formula in leaves[kind]]
        rules = [("strict", *rule) for rule in self.strict]
        rules += [("defeasible", *rule) for rule in self.defeasible]
        while True:
            before = len(found)
            for kind, name, body, head in rules:
                for subs in product(*([each for each in found if each.conclusion == part] for part in body)):
                    new = Argument(head, kind, name, subs)
                    same = [part for part in new.parts if part.conclusion == head]
                    if new not in found and list(map(self.compared, same)).count(self.compared(new)) == 1:
                        found.append(new)
                    if len(found) > most:
                        raise TooManyError
            if len(found) == before:
                return found

    @cached_property
    def stronger(self):
        pairs = set(self.prefer)
        while more := {(a, d) for a, b in pairs for c, d in pairs if b == c} - pairs:
            pairs |= more
        return pairs

    def weaker_set(self, left, right):
        if not left or not right:
            return bool(left)
        if self.comparison == "elitist":
            return any(all((y, x) in self.stronger for y in right) for x in left)
        return all(any((y, x) in self.stronger for y in right) for x in left)

    def weaker(self, a, b):
        """Modgil and Prakken (2013): Definition 20 for the last link, and 21 for the weakest."""
        if self.ordering == "none":
            return False
        if self.ordering == "top_rule":
            return (b.name, a.name) in self.stronger
        if not a.rules and not b.rules:
            return self.weaker_set(a.premises, b.premises)
        if self.ordering == "last_link":
            return self.weaker_set(a.last_rules, b.last_rules)
        if not a.premises and not b.premises:
            return self.weaker_set(a.rules, b.rules)
        return self.weaker_set(a.premises, b.premises) and self.weaker_set(a.rules, b.rules)

    def contrary(self, x, y):
        return x == f"~{y}" or y == f"~{x}" or (x, y) in self.contraries

    def defeats(self, a, target):
        return any(self.defeats_on(a, part) for part in target.parts)

    def defeats_on(self, a, b):
        if b.kind in ("axiom", "strict"):
            return False
        if b.kind == "defeasible" and self.contrary(a.conclusion, b.name):
            return True
        return self.contrary(a.conclusion, b.conclusion) and (
            b.kind == "assumption" or not self.contrary(b.conclusion, a.conclusion) or not self.weaker(a, b)
        )

    def defeaters(self, arguments):
        return {b: {a for a in arguments if self.defeats(a, b)} for b in arguments}


def defeated(defeaters, members):
    return {each for each in defeaters if defeaters[each] & members}


def defended(defeaters, members):
    out = defeated(defeaters, members)
    return {each for each in defeaters if defeaters[each] <= out}


def grounded(defeaters):
    members = set()
    while (more := defended(defeaters, members)) != members:
        members = more
    return members


def labels(defeaters):
    """Each argument's grounded label."""
    members = grounded(defeaters)
    out = defeated(defeaters, members)
    return {each: "in" if each in members else "out" if each in out else "undecided" for each in defeaters}


def conclusion_labels(defeaters):
    found = {}
    for argument, label in labels(defeaters).items():
        found.setdefault(argument.conclusion, set()).add(label)
    return {name: min(each, key=["in", "undecided", "out"].index) for name, each in found.items()}


def conflict_free(defeaters, start, candidates):
    sets = [frozenset(start)]
    for new in candidates:
        sets += [
            each | {new}
            for each in sets
            if not defeaters[new] & (each | {new}) and not any(new in defeaters[old] for old in each)
        ]
        if len(sets) > 3000:
            raise TooManyError
    return sets


def extensions(defeaters, semantics):
    def largest(sets, measure):
        sizes = [measure(each) for each in sets]
        tops = {size for size in set(sizes) if not any(size < other for other in sizes)}
        return [each for each, size in zip(sets, sizes, strict=True) if size in tops]

    def reach(members):
        return members | defeated(defeaters, members)

    least = frozenset(grounded(defeaters))
    if semantics == "grounded":
        return [least]
    if semantics in ("conflict-free", "admissible"):
        if len(defeaters) > 7:
            raise TooManyError
        sets = conflict_free(defeaters, (), defeaters)
        return [each for each in sets if semantics == "conflict-free" or each <= defended(defeaters, each)]
    if semantics == "stage":
        safe = {each for each in defeaters if not defeaters[each] and not defeated(defeaters, {each})}
        return largest(conflict_free(defeaters, safe, set(defeaters) - safe), reach)
    candidates = conflict_free(defeaters, least, set(defeaters) - reach(least))
    complete = [each for each in candidates if defended(defeaters, each) == each]
    preferred = largest(complete, frozenset)
    return {
        "complete": complete,
        "preferred": preferred,
        "stable": [each for each in complete if reach(each) == set(defeaters)],
        "semi-stable": largest(complete, reach),
        "ideal": largest([each for each in complete if all(each <= top for top in preferred)], frozenset),
    }[semantics]


def random_plain(seed, ordering="none", comparison="elitist"):
    """Few letters, so that rules chain, loop and conflict."""
    chance = random.Random(f"{seed} {ordering} {comparison}")
    letters = "abcde"[: chance.randint(3, 5)]
    literals = [*letters, *(f"~{letter}" for letter in letters)]
    plain = Plain(ordering=ordering, comparison=comparison)
    known = chance.sample(literals, chance.randint(2, 4))
    for formula in known:
        chance.choices([plain.axioms, plain.premises, plain.assumptions], [3, 6, 1])[0].append(formula)
    names = [f"r{number}" for number in range(chance.randint(2, 9))]
    for name in names:
        pool = known if chance.random() < 0.85 else literals
        body = list(dict.fromkeys(chance.choices(pool, k=chance.choice([0, 1, 1, 1, 2, 2, 3]))))
        head = f"~{chance.choice(names)}" if chance.random() < 0.15 else chance.choice(literals)
        (plain.strict if chance.random() < 0.35 else plain.defeasible).append((name, body, head))
        known = [*known, head]
    plain.contraries = [
        (chance.choice(known), chance.choice(known + names[:2])) for _ in range(chance.randint(0, 3))
    ]
    if ordering != "none":
        groups = [[rule[0] for rule in plain.defeasible], list(plain.premises)]
        for group in [names + plain.premises] if ordering == "top_rule" else groups:
            chance.shuffle(group)
            density = chance.choice([0.2, 0.5, 0.9])
            plain.prefer += [
                (a, b) for at, a in enumerate(group) for b in group[at + 1 :] if chance.random() < density
            ]
    return plain


@cache
def random_case(seed, ordering, comparison):
    plain = random_plain(seed, ordering, comparison)
    try:
        return plain, plain.defeaters(plain.arguments())
    except TooManyError:
        return None


def random_cases(seeds, ordering, comparison):
    """Each theory that is small enough for the oracle, with the defeaters of each of its arguments."""
    return filter(None, (random_case(seed, ordering, comparison) for seed in seeds))
