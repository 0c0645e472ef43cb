"""What a knowledge-based agent would like to say at one turn, the most pressing first."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import chain, islice

from disputatio.agents.grounded import Replies, disputes_one_claim
from disputatio.agents.knowledge.beliefs import Beliefs, Credence, as_statements, conjuncts
from disputatio.agents.phrases import Phrase, all_phrases, contents, dealt, turn_order
from disputatio.agents.record import Record, affirmed
from disputatio.agents.turns import Turn
from disputatio.analysis.hints import winnable
from disputatio.dialogue import Dialogue, Game, Meaning, Move
from disputatio.errors import InputError, LimitError
from disputatio.formulas import Formula, steps

# In a game without replies, the agent reacts to this many of the others' latest moves, and of its own
# challenges.
_SPAN, _DOUBTS = 8, 20
# The most reasons that it tries for one statement, and the most topics that it fills templates from.
_REASONS, _WORDS = 3, 5
_HOLE = re.compile(r"_|\.\.\.")
_FILLER = "I have nothing to add."


@lru_cache(maxsize=64)
def _voice(game: Game) -> dict[str, list[Phrase]]:
    """The game's phrases for each meaning. Asserting a formula is `states`, and an argument `argues`."""
    asserting = {each.name for each in all_phrases(game) if each.kind == "asserts"}
    voice: dict[str, list[Phrase]] = {}
    for each in all_phrases(game):
        kinds = [each.kind] * (each.name not in asserting or each.kind == "supports")
        if each.kind == "asserts":
            kinds = ["states"] * ("argument" not in each.sorts)
            kinds += ["argues"] * (each.takes_argument or "text" in each.sorts)
        for kind in kinds if "other" not in each.roles and set(each.roles) - {"hearer"} else ():
            voice.setdefault(kind, []).append(each)
    # Games tend to declare the more sweeping retraction first, and the milder one is preferred.
    voice.get("retracts", []).reverse()
    return voice


class Wishes:
    """Generates the moves that the agent would like, of one locution each. Some may be illegal."""

    def __init__(self, turn: Turn, beliefs: Beliefs, claims: list[Formula], verbose: bool) -> None:
        self.turn, self.view, self.claims = turn, turn.view, claims
        self.record = record = Record.of(turn.view, turn.memory)
        self.owed = self.view.owed()
        self.beliefs, self._verbose, self._game = beliefs, verbose, self.view.game
        self._voice = _voice(self._game)
        self._latest = record.heard[-1] if record.heard[-1:] == [len(record.moves)] else None

    def credence(self, content: Formula) -> Credence:
        """How far the agent accepts the content. Its own claim is arguable unless it knows otherwise."""
        found = self.beliefs.credence(content)
        return Credence.ARGUABLE if found == Credence.UNKNOWN and content in self.claims else found

    def _stands_by(self, statement: Formula) -> bool:
        """Whether it will defend the statement: it is accepted, or is arguable and part of its own case."""
        record, credence = self.record, self.credence(statement)
        is_own = (
            statement in self.claims or statement in record.given_for or statement in record.done["asserts"]
        )
        return credence == Credence.ACCEPTED or (credence == Credence.ARGUABLE and is_own)

    def first_legal(self, wished: Iterable[Move] | None = None) -> Move | None:
        moves = self._all() if wished is None else wished
        if self.owed and (order := turn_order(self._game)):
            moves = self._joined(list(moves), order)
        elif self.owed and (names := {each.partition("(")[0] for each in self.owed[0].replies}) - {"_"}:
            # Skip moves that cannot meet the obligation, since checking an illegal move is slow.
            moves = (move for move in moves if move.name in names)
        return next(filter(self.view.check, moves), None)

    def _joined(self, wished: list[Move], order: dict[str, int]) -> Iterator[Move]:
        """Where a move has many locutions: one for each obligation, with any concessions that follow."""
        starts = [tuple(_HOLE.split(reply)[0] for reply in each.replies) for each in self.owed]
        picks = [next((move for move in wished if move.said.startswith(each)), None) for each in starts]
        conceding = {each.name for each in self._voice.get("concedes", ())}
        for extra in ([move for move in wished if move.name in conceding], []) if all(picks) else ():
            said = dict.fromkeys(move.locutions[0] for move in (*picks, *extra) if move)
            yield Move(self.turn.player, tuple(sorted(said, key=lambda each: order[each.name])))

    def _all(self) -> Iterator[Move]:
        record, view = self.record, self.view
        if record.moves and disputes_one_claim(self._game):
            if view.winner == record.player:
                return
            if view.theory:
                yield from Replies(self.turn, self.beliefs.own).best_first()
                return
        if self._game.has_replies:
            yield from self._in_reply()
        else:
            yield from () if self.owed else self._proofs()
            latest = record.meanings[-1] if self._latest else ()
            for meaning in latest if not self._game.has_payoff_rules else ():
                yield from self._answers(meaning, self._latest or 0)
            # A challenge is waiting, so any other statement would be taken as the reason for it.
            if self.owed and not turn_order(self._game) and any(m.kind == "challenges" for m in latest):
                return
            yield from self._reactions()
        for claim in self.claims:
            if not any(claim in record.done[kind] for kind in ("asserts", "proposes", "accepts", "retracts")):
                yield from self._assertions(claim)
                yield from self._say(claim, "proposes", "requests", "accepts", "asks")
        if not self._game.has_replies:
            yield from self._pressure()
            yield from self.small_talk(again=False) if self._verbose else ()

    def _say(self, content: Formula, *kinds: str, to: int = 0, again: bool = False) -> Iterator[Move]:
        """Moves that mean one of `kinds` of the content, answering move `to`. Only `again` allows repeats."""
        record = self.record
        target = to if to and self._game.has_replies else None
        for kind in kinds:
            meant = "asserts" if kind in ("states", "argues", "denies") else kind
            times = record.done[meant][~content if kind == "denies" else content]
            for phrase in self._voice.get(kind, ()) if again or target or not times else ():
                hearer = (
                    Formula.named(record.moves[to - 1].speaker) if to and "hearer" in phrase.roles else ""
                )
                is_text = "text" in phrase.sorts and not content.is_atomic
                if hearer or "hearer" not in phrase.roles:
                    said = phrase.say(Formula.named(content) if is_text else content, hearer)
                    # In one line of replies nothing is repeated, except a challenge, which may be made twice.
                    if not target or (
                        target not in record.said.get(said, ())
                        and record.times_in_line(said, target) <= (kind == "challenges")
                    ):
                        yield Move(record.player, (said,), target)

    def _assertions(self, statement: Formula, to: int = 0) -> Iterator[Move]:
        yield from self._say(statement, "states", to=to)
        for each in self._arguments(statement) if "argues" in self._voice else ():
            yield from self._say(each, "argues", to=to)

    def _arguments(self, statement: Formula) -> Iterator[Formula]:
        """Arguments for it: the best whole one if the dialogue has a theory, and then single steps."""
        if self.view.theory and (best := self.beliefs.own.best_argument(statement)):
            yield best[0]
        yield from self.beliefs.reasons(statement)[:_REASONS] or [statement]

    def _reasons(self, statement: Formula) -> list[Formula]:
        """Steps for the statement whose premises are arguable, not retracted and not circular."""
        found = self.beliefs.reasons(statement)
        parts = conjuncts(statement)
        for part in parts if len(parts) > 1 else ():
            for reason in self.beliefs.reasons(part)[:1]:
                found.append(statement.since(chain(*(reason.premises if p == part else [p] for p in parts))))
        sound = (each for each in found if min(map(self.credence, each.premises)) >= Credence.ARGUABLE)
        dropped = self.record.done["retracts"].keys()
        return [each for each in sound if dropped.isdisjoint(each.premises) and not self._begs(each)][
            :_REASONS
        ]

    def _begs(self, reason: Formula) -> bool:
        given_for, above = self.record.given_for, {reason.conclusion}
        is_old = any(each in given_for or each in self.claims for each in reason.premises)
        statement = reason.conclusion
        while is_old and (statement := given_for.get(statement, statement)) not in above:
            above.add(statement)
        return not above.isdisjoint(reason.premises)

    def _defences(self, statement: Formula, number: int) -> Iterator[Move]:
        """Moves that give reasons for a challenged statement. A plain fact is given as its own reason."""
        record, has_replies = self.record, self._game.has_replies
        reasons = self._reasons(statement) if self._stands_by(statement) else []
        if statement in record.done["proposes"]:
            goals = (each for goal in self.view.parameters.values() for each in self._arguments(goal))
            reasons = [each for each in goals if each != statement and statement in steps(each)]
        is_fact = not reasons and self.beliefs.is_fact(statement)
        for reason in reasons or [statement if has_replies else statement.since([statement])] * is_fact:
            yield from self._say(reason, "argues", to=number, again=True)
        if reasons and self.view.theory:
            yield from self._say(next(self._arguments(statement)), "argues", to=number, again=True)
        forms = [as_statements(each) for each in reasons]
        forms += [(Formula(f"({grounds}) & ({link})"), link) for grounds, link in forms]
        before = record.meanings[number - 2] if number > 1 else ()
        has_stood = any(each.grounds == (statement,) == (each.content,) for each in before)
        forms += [(statement, statement)] * (is_fact and not has_stood)
        hearer = Formula.named(record.moves[number - 1].speaker)
        for grounds, link in forms:
            for phrase in self._voice.get("supports", ()):
                if not is_fact or "link" not in phrase.roles:
                    said = phrase.say(statement, hearer, grounds=grounds, link=link)
                    yield Move(record.player, (said,), number if has_replies else None)

    def _answers(self, meaning: Meaning, number: int) -> Iterator[Move]:
        content, again = meaning.content, bool(self.owed)
        believed = self.credence(content)
        if meaning.kind == "challenges":
            yield from self._defences(content, number)
            # In some games, why(P) is how a denial of P is challenged.
            if believed < Credence.ARGUABLE and self.record.done["denies"][content]:
                yield from self._defences(~content, number)
            yield from self._say(content, "retracts", to=number, again=again)
        elif meaning.kind == "asks" and content not in self._standing(number):
            if self._stands_by(content):
                yield from self._say(content, "concedes", "states", to=number, again=True)
            elif self.credence(~content) == Credence.ACCEPTED:
                yield from self._say(~content, "states", to=number, again=True)
            yield from self._say(content, "retracts", again=True) if again else ()
        elif meaning.kind in ("proposes", "requests"):
            kinds = ("accepts", "concedes") if believed == Credence.ACCEPTED else ("rejects",)
            yield from self._say(content, *kinds, to=number, again=again)

    def _standing(self, number: int) -> list[Formula]:
        """The statements and arguments of another's move that its speaker still stands by."""
        record = self.record
        found = map(affirmed, record.meanings[number - 1])
        return [each for each in found if each and (record.moves[number - 1].speaker, each) in record.told]

    def _denials(self, content: Formula) -> Iterator[Formula]:
        parts = (~part for step in steps(content) for part in (step.conclusion, step.rule) if part)
        return (each for each in parts if self.credence(each) >= Credence.ARGUABLE)

    def _objections(self, content: Formula, number: int) -> Iterator[Move]:
        """Attacks on another's content: counterarguments, and then challenges to its premises."""
        if self.view.theory and "argues" in self._voice and (defeater := self._defeater(content)):
            yield from self._say(defeater, "argues", to=number, again=not self._voice.get("states"))
        for each in self._denials(content) if self._game.has_replies or "states" not in self._voice else ():
            yield from self._assertions(each, number)
        for step in steps(content):
            if not step.is_argument and self.credence(step) < Credence.ACCEPTED:
                yield from self._say(step, "challenges", to=number)

    def _defeater(self, content: Formula) -> Formula | None:
        try:
            best = self.beliefs.own.best_defeater(content)
        except LimitError:
            raise
        except InputError:
            return None
        return best[0] if best and (best[1] != "out" or "challenges" not in self._voice) else None

    def _in_reply(self) -> Iterator[Move]:
        """With replies: concede an opening that it now accepts, attack what it can, and last retract."""
        record = self.record
        for topic in self._standing(1) if record.heard[:1] == [1] else ():
            if self.credence(topic.conclusion) == Credence.ACCEPTED:
                yield from self._say(topic.conclusion, "concedes", to=1)
        challenges = []
        for number in record.open_targets():
            for meaning in record.meanings[number - 1]:
                if meaning.kind == "challenges":
                    challenges.append((meaning.content, number))
                    yield from self._defences(meaning.content, number)
                elif content := affirmed(meaning):
                    yield from self._objections(content, number)
        for content, number in [*challenges[:1] * bool(self._latest), *challenges[-1:]]:
            yield from self._say(content, "retracts", to=number)

    def _reactions(self) -> Iterator[Move]:
        """Without replies: retract what it now denies, concede what it now accepts, and doubt the rest."""
        record, me = self.record, self.record.player
        for claim in self.claims:
            if self.credence(claim) == Credence.DENIED and self.holds(me, claim):
                yield from self._say(claim, "retracts", again=True)
        heard = [(n, each) for n in record.heard[: -_SPAN - 1 : -1] for each in self._standing(n)]
        doubts = list(islice(reversed(record.done["challenges"]), _DOUBTS))[::-1]
        topics = [each.conclusion for each in self._standing(1)] if record.heard[:1] == [1] else []
        for each in (*topics, *doubts):
            if self.credence(each) == Credence.ACCEPTED and not self.holds(me, each):
                yield from self._say(each, "concedes", again=bool(self.owed))
                yield from (
                    self._say(each, "states") if each in topics or "concedes" not in self._voice else ()
                )
        for number, content in heard:
            yield from self._objections(content, number)
        # Some games commit a hearer to what it is told.
        for each in (*(step.conclusion for _, one in heard for step in steps(one)), *doubts):
            if not self._stands_by(each) and self.holds(me, each):
                yield from self._say(each, "retracts", again=True)
        for number, content in heard:
            for each in self._denials(content):
                yield from self._say(~each, "denies", to=number)
                yield from self._say(each, "states", to=number) if self._stands_by(each) else ()
            parts = [step.conclusion for step in steps(content)]
            parts += as_statements(content)[1:] if content.premises else ()
            is_due = bool(self.owed) and number == self._latest
            for each in parts:
                if self.credence(each) < Credence.ACCEPTED:
                    if self.owed and record.done["challenges"][each] < 2:
                        yield from self._say(each, "challenges", to=number, again=True)
                elif (is_due or self._verbose) and not self.holds(me, each):
                    yield from self._say(each, "concedes", *["states"] * self._verbose, again=is_due)

    def _pressure(self) -> Iterator[Move]:
        """For a claim that the others have not granted: ask them to grant its premises, or state those."""
        for claim in self.claims:
            if not self.is_granted(claim) and claim not in self.record.done["retracts"]:
                for reason in self._reasons(claim):
                    wanted = [each for each in as_statements(reason) if not self.is_granted(each)]
                    if self._game.commitment_stores:
                        yield from chain(*(self._say(each, "asks") for each in wanted))
                    elif "argues" in self._voice:
                        yield from self._say(reason, "argues")
                    else:
                        yield from chain(*(self._say(each, "states") for each in wanted))
                yield from self._say(claim, "asks") if self._game.commitment_stores else ()

    def _proofs(self) -> Iterator[Move]:
        """Some games are won by stating that the claim follows from what the others have granted."""
        for claim in self.claims if winnable(self._game) and "states" in self._voice else ():
            cases = [(claim,), *map(as_statements, self.beliefs.reasons(claim)[:_REASONS])]
            for case in cases:
                whole = Formula(" & ".join(f"({each})" for each in case))
                if self.is_granted(whole) or all(map(self.is_granted, case)):
                    moves = self._say(Formula(f"({whole}) -> ({claim})"), "states", again=True)
                    yield from (each for each in moves if self.turn.player in self.winners_after(each))

    def small_talk(self, again: bool = True) -> Iterator[Move]:
        """Statements that it believes and has not made. `again` adds retracted ones, and a filler text."""
        said, lost = self.record.done["asserts"], self.record.done["retracts"] if again else {}
        for each in chain(self.claims, self.beliefs.accepted()) if "states" in self._voice else ():
            is_unsaid = not said[each] or (each in lost and self._game.commitment_stores)
            if (
                is_unsaid
                and self.credence(each) == Credence.ACCEPTED
                and not self.holds(self.turn.player, each)
            ):
                yield from islice(self._say(each, "states", again=True), 1)
        if again and any("text" in each.sorts for each in self._voice.get("states", ())):
            yield from self._say(Formula.named(_FILLER), "states", again=True)

    @cached_property
    def topics(self) -> list[Formula]:
        """A few things to fill a move from, where the rules leave its content open."""
        recent = (each for move in self.record.moves[:-3:-1] for each in contents(move, self.view.players))
        parts = (step.conclusion for each in recent for step in steps(each))
        given = map(Formula, self.turn.vocabulary or ())
        found = chain(self.claims, islice(parts, 2), islice(self.beliefs.accepted(), 2), given)
        # For a conditional, talk about its antecedent.
        plain = (each.parts[0] if each.functor == "->" and each.parts else each for each in found)
        return list(dict.fromkeys(plain))[:_WORDS]

    def winners_after(self, move: Move) -> tuple[str, ...]:
        """Who wins if the move ends the dialogue. Meanings do not say, so it is tried in a copy."""
        if self._game.has_replies or not winnable(self._game) or not self._imagined.check(move):
            return ()
        self._imagined.play(move)
        winners = self._imagined.winners if self._imagined.ended else ()
        self._imagined.undo()
        return winners

    @cached_property
    def secrets(self) -> list[Formula]:
        return dealt(self.view, "private")

    @cached_property
    def _imagined(self) -> Dialogue:
        return self.view.imagine()

    def holds(self, player: str, statement: Formula) -> bool:
        if (key := (Wishes, player)) not in (memory := self.turn.memory):
            memory[key] = [name for name in self.view.stores[player] if name in self._game.commitment_stores]
        return any(self.view.holds(player, statement, name) for name in memory[key])

    def is_granted(self, statement: Formula) -> bool:
        return all(self.holds(each, statement) for each in self.view.players if each != self.record.player)
