"""PyArg's JSON for an argumentation system, alone or with a knowledge base. A literal is a name."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from disputatio.errors import InputError, known_name
from disputatio.reasoning.frameworks.formats.json_text import Json, brief, json_name, list_at, pairs_at
from disputatio.reasoning.theories.handles import Handle
from disputatio.reasoning.theories.items import Item, built, check_parts

# A queryable literal is one that may be learnt later, which does not bear on what holds now.
_BASE_KEYS = ("axioms", "ordinary_premises", "ordinary_premise_preferences", "queryables")
_SYSTEM_KEYS = ("language", "contraries", "defeasible_rules", "strict_rules", "rule_preferences")
_ARROWS = {"defeasible": "=>", "strict": "->"}


def read(document: Json, ordering: str | None) -> Handle:
    base = dict(document) if "argumentation_system" in document else {"argumentation_system": document}
    system = base.pop("argumentation_system")
    if not isinstance(system, dict):
        raise InputError(f'Expected an object under "argumentation_system", but found {brief(system)}.')
    items = list(_items(_filled(base, _BASE_KEYS), _filled({"contraries": {}} | system, _SYSTEM_KEYS)))
    check_parts(len(items))
    # PyArg's default is the elitist last link.
    return built([*items, ["ordering", ordering or "last_link"]], "literal")


def _filled(given: Json, keys: tuple[str, ...]) -> Json:
    for key in given:
        known_name("key of a PyArg theory", json_name(key, "a key"), keys)
    return {key: given.get(key, []) for key in keys}


def _items(base: Json, system: Json) -> Iterator[Item]:
    language = {json_name(each, "a literal") for each in list_at(system, "language")}
    literal = partial(_declared, "literal", language)
    for kind, key in (("axiom", "axioms"), ("premise", "ordinary_premises")):
        yield from ([kind, literal(each)] for each in list_at(base, key))
    for kind, arrow in _ARROWS.items():
        for name, rule in pairs_at(system, f"{kind}_rules"):
            body, found, head = rule.partition(arrow)
            if not found:
                raise InputError(f"A {kind} rule is written p,q{arrow}r, but one is {brief(rule)}.")
            yield [kind, name, list(map(literal, body.split(","))) if body.strip() else [], literal(head)]
    if not isinstance(contraries := system["contraries"], dict):
        raise InputError('Expected an object under "contraries", with a list for each literal.')
    for attacked in contraries:
        name = literal(attacked)
        yield from (["contrary_of", literal(each), name] for each in list_at(contraries, attacked))
    rule_name = partial(_declared, "defeasible rule", set(dict(pairs_at(system, "defeasible_rules"))))
    for weaker, stronger in pairs_at(system, "rule_preferences"):
        yield ["at_least", rule_name(stronger), rule_name(weaker)]
    for weaker, stronger in pairs_at(base, "ordinary_premise_preferences"):
        yield ["at_least", literal(stronger), literal(weaker)]


def _declared(kind: str, names: set[str], value: object) -> str:
    name = json_name(value, f"a {kind}")
    for spelling in (name, name.strip()):
        if spelling in names:
            return spelling
    raise InputError(f"The theory uses the {kind} {brief(name)}, but does not declare it.")
