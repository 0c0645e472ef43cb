"""The semantics by brute force, straight from their definitions, and random frameworks to try them on."""

import random
from functools import cache
from itertools import combinations

from disputatio.reasoning import Framework


def random_framework(seed, largest=7):
    rng = random.Random(seed)
    names = [f"a{index}" for index in range(rng.randint(0, largest))]
    density = rng.uniform(0.5, 2.5) / max(len(names), 1)
    attacks = [(a, b) for a in names for b in names if rng.random() < density * (0.5 if a == b else 1)]
    mutual = rng.choice([0, 0.3, 0.7])
    return Framework(names, attacks + [(b, a) for a, b in attacks if rng.random() < mutual])


def grounded_labels(framework):
    attackers = {name: set() for name in framework.arguments}
    for source, target in framework.attacks:
        attackers[target].add(source)
    accepted = set()
    while True:
        rejected = {name for name in attackers if attackers[name] & accepted}
        defended = {name for name in attackers if attackers[name] <= rejected}
        if defended == accepted:
            return {
                name: "in" if name in accepted else "out" if name in rejected else "undecided"
                for name in attackers
            }
        accepted = defended


@cache
def all_extensions(framework):
    """For each semantics, the set of its extensions."""
    names, attacks = frozenset(framework.arguments), framework.attacks

    def attacked(members):
        return {target for source, target in attacks if source in members}

    def defended(members):
        return names - attacked(names - attacked(members))

    def reach(members):
        return members | attacked(members)

    def maximal(sets, measure=frozenset):
        measures = {each: measure(each) for each in sets}
        return {each for each in sets if not any(measures[each] < other for other in measures.values())}

    subsets = [frozenset(each) for size in range(len(names) + 1) for each in combinations(names, size)]
    conflict_free = [each for each in subsets if not each & attacked(each)]
    admissible = [each for each in conflict_free if each <= defended(each)]
    complete = {each for each in admissible if each == defended(each)}
    preferred = maximal(admissible)
    return {
        "grounded": {each for each in complete if all(each <= other for other in complete)},
        "conflict-free": set(conflict_free),
        "admissible": set(admissible),
        "complete": complete,
        "preferred": preferred,
        "stable": {each for each in conflict_free if reach(each) == names},
        "semi-stable": maximal(complete, reach),
        "stage": maximal(conflict_free, reach),
        "ideal": maximal([each for each in admissible if all(each <= other for other in preferred)]),
    }
