"""Whether a game's proponent can force a win exactly for the arguments that a semantics accepts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, permutations, product
from string import ascii_lowercase

from disputatio import limits
from disputatio.analysis.content import Content, contents
from disputatio.analysis.hints import winnable
from disputatio.analysis.searching import Bounds, Progress, counted, indented, stop_words
from disputatio.analysis.solving import ENDLESS, Solver, ending, is_playable, solving
from disputatio.dialogue import Dialogue, Game, Move, load_game
from disputatio.dialogue.names import name_key, player_named
from disputatio.errors import GameError, InputError, LimitError, check_number, unknown_name
from disputatio.files import FilePath
from disputatio.reasoning import Framework
from disputatio.reasoning.frameworks.semantics import semantics_named
from disputatio.solvers.prolog import predicate

_claims = predicate("analysis/forcing", "claims")

# Most disputes over a few arguments are shorter than this, so one pass usually decides them.
_FIRST_DEPTH = 64
# Each case that is left open has cost the whole effort, so the check gives up after so many.
_MOST_OPEN = 3


@dataclass(frozen=True)
class Adequacy:
    """What `adequacy` returns.

    `holds` is True if the game is adequate on every framework of up to `arguments` arguments, False if it
    fails on `framework` with `claim`, and None if that is unknown.
    """

    game: str
    semantics: str
    sceptical: bool
    arguments: int
    proponent: str
    holds: bool | None = None
    reason: str = ""
    # How many cases (a framework and a claim) were decided, and in how many the game refused to start.
    cases: int = 0
    skipped: int = 0
    # The smallest case that fails, or else the smallest that was left open.
    framework: Framework | None = None
    claim: str | None = None
    accepted: bool | None = None
    line: tuple[Move, ...] = ()
    stopped: str | None = None

    def __bool__(self) -> bool:
        return self.holds is True

    def to_dict(self) -> dict[str, object]:
        framework = self.framework
        parts = framework and {"arguments": list(framework), "attacks": list(map(list, framework.attacks))}
        return vars(self) | {"framework": parts, "line": list(map(str, self.line))}

    def __str__(self) -> str:
        word = {True: "adequate", False: "NOT adequate", None: "unknown whether adequate"}[self.holds]
        mode = "sceptical " if self.sceptical else "credulous "
        aim = f"{'' if semantics_named(self.semantics).unique else mode}{self.semantics} semantics"
        facts = [] if self.framework is None else [f"    {' '.join(self.framework.to_text().split())}"]
        return "\n".join([f"{self.game}: {word} for {aim}. {self.reason}", *facts, *indented(self.line)])


def adequacy(
    game: Game | FilePath,
    semantics: str,
    arguments: int = 3,
    *,
    sceptical: bool = False,
    proponent: str | None = None,
    claim_parameter: str | None = None,
    players: Sequence[str] | None = None,
    options: Iterable[str] = (),
    parameters: Mapping[str, object] | None = None,
    effort: int = 25_000,
    time_limit: float | None = None,
    memory_limit: float = limits.SEARCH_MEGABYTES,
    progress: Callable[[Progress], object] | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Adequacy:
    """Check that the proponent can force a win exactly for the claims that the semantics accepts.

    Every framework of up to so many `arguments` is tried, with each argument as the claim. The proponent is
    by default the first player who can open by asserting the claim, or who starts committed to it. If the
    game takes the claim as a parameter, that is `claim_parameter`: by default the only required one without a
    value. Each case may take the work of `effort` moves. The other bounds are as for `verify`.
    """
    rules = game if isinstance(game, Game) else load_game(game)
    meaning = semantics_named(semantics).name
    check_number("The number of arguments", arguments, 1, limits.ADEQUACY_ARGUMENTS)
    check_number("The effort", effort, 1, ENDLESS)
    bounds = Bounds(None, effort, time_limit, memory_limit, None, cancelled)
    if not winnable(rules):
        raise InputError(f"The rules of {rules.name} name no winner. Add a `wins` rule.")
    given = dict(parameters or {})
    chosen = (options,) if isinstance(options, str) else tuple(options)
    setup = _Setup(rules, players, chosen, given, _claim_parameter(rules, given, claim_parameter))
    taken = set(map(name_key, players or rules.players))
    names = [letter for letter in ascii_lowercase if letter not in taken][:arguments]
    seat = setup.proponent(names, proponent)
    answer = Adequacy(rules.name, meaning, sceptical, arguments, seat)
    cases = skipped = moves = 0
    left_open: list[Adequacy] = []
    extensions = lru_cache(1)(lambda framework: list(framework.extensions(meaning)))

    def accepts(framework: Framework, claim: str) -> bool:
        return (all if sceptical else any)(claim in each for each in extensions(framework))

    for framework, claim, solution in setup.solutions(names, seat, accepts, bounds):
        if solution is None:
            skipped += 1
            continue
        accepted = accepts(framework, claim)
        moves += solution.moves
        cases += solution.forced is not None
        if progress:
            progress(Progress(len(framework), cases, moves))
        if solution.forced != accepted:
            case = replace(answer, cases=cases, skipped=skipped, framework=framework, claim=claim)
            case = replace(case, accepted=accepted, line=solution.line)
            standing = f"{claim} is {'accepted' if accepted else 'not accepted'}"
            if solution.forced is not None:
                which = "this framework" if left_open else "this smallest framework"
                reason = f"In {which}, {standing}, but {solution.words}"
                return replace(case, holds=False, reason=reason)
            left_open.append(replace(case, reason=f"In this framework, {standing}, and {solution.words}"))
        if stopped := bounds.reason_to_stop():
            reason = f"The search stopped {stop_words(stopped)}, with no failure in {cases:,} cases."
            return replace(answer, reason=reason, cases=cases, skipped=skipped, stopped=stopped)
        if len(left_open) == _MOST_OPEN:
            break
    if left_open:
        return replace(left_open[0], cases=cases, skipped=skipped)
    size = "one argument" if arguments == 1 else f"up to {arguments} arguments"
    reason = f"{seat} can force a win exactly when the claim is accepted, in all {cases:,} cases of {size}."
    reason += f" In {skipped:,} more, the game does not start." if skipped else ""
    return replace(answer, holds=True, reason=reason, cases=cases, skipped=skipped)


def _claim_parameter(game: Game, given: Mapping[str, object], name: str | None) -> str | None:
    if name is not None and name not in game.parameters:
        raise InputError(unknown_name("parameter", name, game.parameters))
    known = {each.lower() for each in given}
    unset = [key for key, each in game.parameters.items() if each.required and key.lower() not in known]
    return unset[0] if name is None and len(unset) == 1 else name


@dataclass(frozen=True)
class _Dispute:
    """Whether the proponent can force a win in one case, and a clause that says so."""

    forced: bool | None
    words: str
    line: tuple[Move, ...] = ()
    moves: int = 0


@dataclass(frozen=True)
class _Setup:
    game: Game
    players: Sequence[str] | None
    options: tuple[str, ...]
    parameters: Mapping[str, object]
    claim_parameter: str | None

    def start(self, framework: Framework, claim: str) -> Dialogue:
        claimed = {self.claim_parameter: claim} if self.claim_parameter else {}
        return Dialogue(self.game, self.players, framework, self.options, {**self.parameters, **claimed})

    def started(self, framework: Framework, claim: str) -> Dialogue | None:
        """As `start`, but None where a rule keeps the game from starting."""
        try:
            return self.start(framework, claim)
        except (GameError, LimitError):
            raise
        except InputError:
            return None

    def proponent(self, names: Sequence[str], given: str | None) -> str:
        """The proponent's name, going by the smallest case in which the game starts."""
        starts = (
            self.started(each, claim) for each, claims in marked_frameworks(names[:3]) for claim in claims
        )
        dialogue = next((each for each in starts if each is not None), None)
        if dialogue is None:
            dialogue = self.start(Framework(names[:1]), names[0])
        able: set[str] = {name for name, *_ in _claims(dialogue._key, _content(dialogue).fields())}
        if given is not None and (self.claim_parameter or player_named(given, dialogue.players) in able):
            return player_named(given, dialogue.players)
        if given is None and able:
            return min(able, key=dialogue.players.index)
        if self.claim_parameter:
            raise InputError("Nobody starts committed to the claim, or can assert it. Name the proponent.")
        raise InputError(
            f"{given or 'Nobody'} can{'not' * bool(given)} open {self.game.name} by asserting an argument. "
            "Add a fact such as means(argue(A), asserts(A)), or name the parameter that takes the claim."
        )

    def solutions(
        self, names: Sequence[str], proponent: str, accepts: Callable[[Framework, str], bool], bounds: Bounds
    ) -> Iterator[tuple[Framework, str, _Dispute | None]]:
        """Each case, the smallest first, with None where the game does not start.

        What the semantics `accepts` decides only the order in which moves are tried.
        """
        contents: dict[int, Content] = {}
        for framework, claims in marked_frameworks(names):
            # Claims share one search, unless the claim is a parameter and so needs a dialogue of its own.
            for group in [[claim] for claim in claims] if self.claim_parameter else [claims]:
                if (dialogue := self.started(framework, group[0])) is None:
                    yield from ((framework, claim, None) for claim in group)
                    continue
                if len(framework) not in contents:
                    contents[len(framework)] = _content(dialogue)
                content = contents[len(framework)]
                stands = [row[1:] for row in _claims(dialogue._key, content.fields()) if row[0] == proponent]
                beaten = framework.grounded().named("out")
                with solving(dialogue, proponent, content) as solver:
                    for claim in group:
                        openings = [move for stated, move in stands if stated == claim]
                        guided = replace(
                            solver, guide=["own" if accepts(framework, claim) else "theirs", beaten]
                        )
                        yield framework, claim, self._dispute(dialogue, guided, openings, bounds)

    def _dispute(self, dialogue: Dialogue, solver: Solver, openings: list[str], bounds: Bounds) -> _Dispute:
        player = solver.player
        if not openings and not self.claim_parameter:
            return _Dispute(False, f"{player} cannot open by asserting it.")
        # A proponent who starts committed to the claim may open with any move, or need not open at all.
        first = openings if all(openings) else []
        found = solver.solve(bounds, first, _FIRST_DEPTH)
        if found.forced is None and not found.extent.stopped:
            # Where play can be endless, a deep pass may miss a short win, so deepen from the start.
            found = solver.solve(bounds, first)
        forced, line = found.forced, found.line
        if forced is None:
            words = f"the search decided nothing within {counted(found.extent.depth)}."
        elif found.has_gaps:
            forced, words, line = None, "some moves that may matter could not be searched.", ()
        elif forced and not is_playable(dialogue, player, found, bounds, first=first):
            forced, words = None, f"the win that was found may need what {player} cannot see."
        elif forced:
            words = f"{player} can force a win."
        else:
            words = f"{player} cannot force a win.{ending(0, found)}"
        return _Dispute(forced, words, line, found.extent.moves)


def _content(dialogue: Dialogue) -> Content:
    return contents([dialogue], 1, None, False, False, 1)[0]


def marked_frameworks(names: Sequence[str]) -> Iterator[tuple[Framework, list[str]]]:
    """Every framework over the first few names, up to isomorphism, the smallest first.

    Each comes with the arguments to try as the claim. Of those that are symmetrical, only the first is given.
    """
    for size in range(1, len(names) + 1):
        pairs = list(product(range(size), repeat=2))
        # For each renaming, the bit of the attack that each attack becomes.
        renamings = [
            (order, [1 << (order[source] * size + order[target]) for source, target in pairs])
            for order in permutations(range(size))
        ]
        for count in range(len(pairs) + 1):
            seen: set[int] = set()
            for attacks in combinations(range(len(pairs)), count):
                if (own := sum([1 << attack for attack in attacks])) in seen:
                    continue
                images = [(order, sum([bits[attack] for attack in attacks])) for order, bits in renamings]
                seen.update(image for _, image in images)
                symmetries = [order for order, image in images if image == own]
                claims = [names[n] for n in range(size) if all(order[n] >= n for order in symmetries)]
                named = [(names[pairs[attack][0]], names[pairs[attack][1]]) for attack in attacks]
                yield Framework(names[:size], named), claims
