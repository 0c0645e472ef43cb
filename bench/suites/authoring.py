"""Loading, linting, describing and tracing games."""

from __future__ import annotations

from collections.abc import Iterator

from bench.measure import DISPUTATIO, Row, Settings, process, seconds
from disputatio import Game, load_game
from disputatio.authoring import lint
from disputatio.authoring.mutation import changes
from disputatio.dialogue.sources import text_source

_START = 'game(large, "Large"). extends(dc).\n'
_RULE = 'forbid(rule{0}, statement(p{0}), [holds(hearer, q{0})], "Rule {0} forbids it.").\n'


def many_rules(count: int, seed: int) -> str:
    return _START + "".join(_RULE.format(seed + number) for number in range(count))


def rows(settings: Settings) -> Iterator[Row]:
    game, transcript = settings.folder / "large.pl", settings.folder / "traced.txt"
    for size in settings.sizes(10, 300):
        text = many_rules(size, settings.seed)
        game.write_text(text)
        yield Row("load a game, by rules", "Python", size, _loading(text), "s")
        for command in ("lint", "describe"):
            yield process(f"{command} a game, by rules", "CLI", size, [DISPUTATIO, command, game])
        speakers = ("white", "black")
        transcript.write_text("".join(f"{speakers[n % 2]}: statement(p{n})\n" for n in range(size)))
        yield process("trace a transcript", "CLI", size, [DISPUTATIO, "trace", "dc", transcript])
    for name in ("np0",) if settings.quick else ("np0", "dc", "ppd0"):
        yield from _mutating(name)


def _mutating(name: str) -> Iterator[Row]:
    work, size = f"lint --mutate {name}, by changes", sum(1 for _ in changes(load_game(name)))
    yield Row(work, "Python", size, seconds(lambda: lint(name, mutate=True), repeats=1), "s")
    yield process(work, "CLI", size, [DISPUTATIO, "lint", "--mutate", name])


def _loading(text: str) -> float:
    # parse_game is avoided, since it would remember the result.
    return seconds(lambda: Game(text_source(text, "large.pl")))
