"""A game's description as a document: what it says, in which order."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from disputatio.documents import Block, Code, Heading, Table

if TYPE_CHECKING:
    from disputatio.dialogue.description import Description, LocutionRules, Reply, Rule, Sense, Setting
    from disputatio.dialogue.games import StoreKind

_VERBS = {
    "attack": "attacked by",
    "surrender": "surrendered to by",
    "partial_surrender": "partly surrendered to by",
    "answer": "must be answered by",
}
# For these kinds of rule, the author's sentence says what is wrong with a move that breaks the rule.
SAY_WHAT_IS_WRONG = {"forbid", "require", "ensure", "entry", "relevance"}
_SEEN_BY = {"public": "all", "private": "its owner", "hidden": "no player"}

Row = list[list[str]]


def sections(game: Description, level: int = 1, part: str = "") -> Iterator[Block]:
    yield Heading(f"{f'Part {part}: ' if part else ''}{game.title} ({game.name})", level)
    if game.about:
        yield game.about
    yield _players(game)
    tables = {
        "Stores": Table(
            ["store", "kind"], [_store(each, game.store_uses.get(each.name, ())) for each in game.stores]
        ),
        "Locutions": Table(
            ["locution", "reads", "means", "requires", "effects", "demands"],
            list(map(_locution, game.locutions)),
            True,
        ),
        "Terms": Table(
            ["term", "reads"], [[[Code(term)], [f'"{words}"']] for term, words in game.readings.items()]
        ),
        "Replies": Table(["locution", "replies"], _replies(game.replies)),
        "Rules": Table(["id", "rule"], _rules(game)),
        "Helpers": Table(
            ["helper", "meaning"],
            [
                [[Code(each.name)], [*filter(None, [each.description]), *each.clauses]]
                for each in game.helpers
            ],
        ),
        "Options": Table(
            ["option", "meaning"], [[[Code(key)], [text]] for key, text in game.options.items()]
        ),
        "Parameters": Table(["parameter", "meaning"], list(map(_parameter, game.parameters))),
        "Parts": Table(
            ["part", "game"],
            [[[Code(each.name)], [", ".join([each.game.name, *each.settings])]] for each in game.parts],
        ),
    }
    for title, table in tables.items():
        if table.rows:
            yield from (Heading(title, level + 1), table)
    for each in game.parts:
        yield from sections(each.game, level + 1 if level > 1 else 1, f"{part}.{each.name}".lstrip("."))


def plain_sections(game: Description) -> Iterator[Block]:
    """What a player needs, with no notation: the moves as they read, and each rule in its author's words."""
    yield _players(replace(game, extends=()))
    for path, member in game._members:
        moves: dict[str, list[str]] = {}
        for locution in member.locutions:
            moves.setdefault(locution.name, []).append(locution.gapped)
        rules: dict[str, list[str]] = {}
        for rule in (each for each in member.rules if each.gapped):
            sentence = f"It refuses with: “{rule.gapped}”" if rule.kind in SAY_WHAT_IS_WRONG else rule.gapped
            rules.setdefault(rule.id, ["An optional rule."] if rule.options else []).append(sentence)
        for title, lines in (("Moves", moves), ("Rules", rules)):
            rows = [[[name.replace("_", " ")], list(dict.fromkeys(own))] for name, own in lines.items()]
            if rows:
                yield Heading(f"{title} of {member.title}" if path else title, 2)
                yield Table(["name", "words"], rows)


def _players(game: Description) -> str:
    sentences = [f"Players: {game.seating}."]
    if game.roles:
        roles = (f"{role} (at first {seat})" if seat else role for role, seat in game.roles.items())
        sentences.append(f"Roles: {', '.join(roles)}.")
    if game.locutions:
        sentences.append(game.turns)
    if game.extends:
        sentences.append(f"It extends {', '.join(game.extends)}.")
    return " ".join(sentences)


def _store(store: StoreKind, uses: Sequence[str]) -> Row:
    kind = f"One shared {store.structure}" if store.shared else f"A {store.structure} for each player"
    return [[Code(store.name)], [" ".join([f"{kind}, seen by {_SEEN_BY[store.visibility]}.", *uses])]]


def _locution(locution: LocutionRules) -> Row:
    def cell(rules: Sequence[Rule]) -> list[str]:
        return [f"{_tag(rule)} {_meaning(rule, locution.form)}" for rule in rules]

    sorts = f" ({', '.join(locution.sorts)})" if set(locution.sorts) - {"formula"} else ""
    return [
        [Code(locution.form)],
        [f'"{locution.words}"{sorts}'],
        [_meaning(sense, locution.form) for sense in locution.meanings],
        *map(cell, (locution.requirements, locution.effects, locution.demands)),
    ]


def _tag(rule: Rule) -> str:
    return f"[{rule.id}{', optional' if rule.options else ''}]"


def _meaning(rule: Rule | Sense, understood: str = "") -> str:
    return rule.meaning if rule.locution in ("", understood) else f"{rule.locution}: {rule.meaning}"


def _replies(replies: Sequence[Reply]) -> list[Row]:
    by_target: dict[str, list[str]] = {}
    for each in replies:
        # A demand's conditions are already shown in the table of locutions.
        condition = f" if {each.condition}" if each.condition and each.kind != "answer" else ""
        if not each.target:
            target, line = "(nothing)", f"{each.reply} as {'a root' if each.kind == 'root' else 'an aside'}"
        else:
            target, line = each.target, f"{_VERBS[each.kind]} {each.reply}"
        lines = by_target.setdefault(target, [])
        if (
            each.kind == "answer"
            and lines
            and lines[-1].startswith(start := f"[{each.rule}] {_VERBS['answer']}")
        ):
            if each.reply not in lines[-1].removeprefix(start).strip().split(" or "):
                lines[-1] += f" or {each.reply}"
        else:
            lines.append(f"[{each.rule}] {line}{condition}")
    return [[[Code(target)], lines] for target, lines in by_target.items()]


def _rules(game: Description) -> list[Row]:
    tabled = {rule for each in game.locutions for rule in (*each.requirements, *each.effects, *each.demands)}
    linking = {(each.rule, each.kind) for each in game.replies}
    lines: dict[str, list[str]] = {}
    said = set()
    for rule in game.rules:
        own = lines.setdefault(
            rule.id, [f"Only with option {' or '.join(rule.options)}."] if rule.options else []
        )
        sentence = f'It refuses with: "{rule.sentence}"' if rule.kind in SAY_WHAT_IS_WRONG else rule.sentence
        if rule.sentence and (rule.id, sentence) not in said:
            said.add((rule.id, sentence))
            own.append(sentence)
        if rule not in tabled and (rule.id, rule.kind) not in linking and rule.kind != "basic":
            own.append(f"Exactly: {_meaning(rule)}.")
    for rule_id, notes in game.notes.items():
        prefix = "Note: " if rule_id in lines else ""
        lines.setdefault(rule_id, []).extend(prefix + note for note in notes)
    return [[[Code(rule_id)], own] for rule_id, own in lines.items()]


def _parameter(parameter: Setting) -> Row:
    sentences = [parameter.description]
    if parameter.choices:
        sentences.append(f"One of {', '.join(parameter.choices)}.")
    if parameter.required or parameter.default:
        sentences.append("It must be given." if parameter.required else f"By default {parameter.default}.")
    return [[Code(parameter.name)], [" ".join(sentences)]]
