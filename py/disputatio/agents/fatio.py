"""The decision mechanisms D1 to D5 of McBurney and Parsons's Fatio, section 4.2."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from disputatio.agents.knowledge.base import Mind
from disputatio.agents.knowledge.beliefs import Beliefs, Credence, conjuncts
from disputatio.agents.phrases import Phrase, all_phrases, check_meanings, commitments, phrases
from disputatio.agents.record import Record
from disputatio.agents.turns import Turn
from disputatio.dialogue import Game, Move, View, load_game
from disputatio.errors import InputError
from disputatio.formulas import Formula

# For tracing: if `turn.memory` has a list under this key, D5 appends each (mechanism, stand) that it tries.
CONSULTED = "consulted mechanisms"


class _Locutions(NamedTuple):
    """Fatio's five locutions, under whatever names a game gives them."""

    assertion: Phrase
    question: Phrase
    challenge: Phrase
    justification: Phrase
    retraction: Phrase


@lru_cache(maxsize=64)
def locutions_of(game: Game) -> _Locutions:
    questions = [each for each in phrases(game, "asks") if "hearer" in each.roles]
    doubts = [each for each in phrases(game, "challenges") if "hearer" in each.roles]
    challenges = [each for each in doubts if all(each.name != other.name for other in questions)]
    plain, arguing = ([p for p in phrases(game, "asserts") if p.takes_argument == so] for so in (False, True))
    choices = [plain, questions, challenges, arguing, phrases(game, "retracts")]
    if not all(choices) or not game.commitment_stores:
        check_meanings(game, "The fatio agent")
        raise InputError(f"The fatio agent plays fatio and its variants, not {game.name}.")
    # A variant may have other locutions with these meanings. Fatio's are those declared nearest its
    # challenge.
    place = all_phrases(game).index
    return _Locutions(
        *(min(each, key=lambda one: abs(place(one) - place(challenges[0]))) for each in choices)
    )


check_game = locutions_of


class FatioAgent(Mind):
    """An agent for the game `fatio`, with the decision mechanisms D1 to D5 of McBurney and Parsons.

    Each mechanism is a method that returns an utterance, or None to listen, and can be overridden. A `stand`
    is what a player is committed to: a statement F, or `against(F)`. The arguments are as for
    `KnowledgeAgent`.
    """

    _game: Game | None = None

    @property
    def _say(self) -> _Locutions:
        return locutions_of(self._game or load_game("fatio"))

    def check_seat(self, view: View) -> None:
        locutions_of(view.game)
        self._game = view.game

    def __call__(self, turn: Turn) -> str | None:
        self.check_seat(view := turn.view)
        # In a variant where players must first enter the dialogue, enter.
        formal = (each.name for each in phrases(view.game, "nothing") if not each.roles)
        if all(move.speaker != turn.player for move in view.moves):
            entry = next((name for name in formal if view.check(f"{turn.player}: {name}")), None)
            if entry and not any(move.contents for move in view.legal_moves(["p"], width=1)):
                return entry
        return self.listen_or_do(turn, self.beliefs(view, turn.memory))

    def listen_or_do(self, turn: Turn, beliefs: Beliefs) -> str | None:
        """D5 tries in turn: a justification that is owed (D3), then D4, D2 and last D1."""
        view = turn.view
        if owed := view.owed():
            due = Move.parse(f"hearer: {owed[0].replies[0]}").locutions[0]
            stand = self._say.justification.content(due).conclusion
            return self.defend_or_not(beliefs, _noted(turn, "D3", stand))
        said = {move.locutions[0] for move in view.moves if move.speaker == turn.player}
        spoken = set(map(str, said))
        wanted = filter(None, self._utterances(turn, beliefs))
        return next(
            (each for each in wanted if each not in spoken and view.check(f"{turn.player}: {each}")), None
        )

    def _utterances(self, turn: Turn, beliefs: Beliefs) -> Iterator[str | None]:
        view = turn.view
        for stand in commitments(view, turn.player):
            yield self.fold_or_not(beliefs, _noted(turn, "D4", stand))
        # Once anyone has asked about a statement, everyone has heard its justification.
        doubts = {each.name: each for each in (self._say.question, self._say.challenge)}
        asked = [(move, doubts[move.name]) for move in view.moves if move.name in doubts]
        answered = {(m.contents[how.roles.index("hearer")], how.content(m.locutions[0])) for m, how in asked}
        for other in view.players:
            for stand in commitments(view, other) if other != turn.player else ():
                if (Formula.named(other), statement_of(stand)) not in answered:
                    yield self.react_or_not(beliefs, other, _noted(turn, "D2", stand))
        doubted = [how.content(move.locutions[0]) for move, how in asked if move.speaker == turn.player]
        for statement in (*self.claims(turn, beliefs), *doubted):
            yield self.assert_or_not(beliefs, _noted(turn, "D1", statement))

    def assert_or_not(self, beliefs: Beliefs, statement: Formula) -> str | None:
        """D1 asserts the statement if the agent accepts it: its own claim, or one that it had doubted."""
        accepts = beliefs.credence(statement) == Credence.ACCEPTED
        return str(self._say.assertion.say(statement)) if accepts else None

    def react_or_not(self, beliefs: Beliefs, other: str, stand: Formula) -> str | None:
        """D2 challenges what the agent can argue against, and questions what else it does not accept."""
        statement = statement_of(stand)
        if beliefs.credence(_upheld(stand)) == Credence.ACCEPTED:
            return None
        opposed = statement == stand and self._opposes(beliefs, statement)
        return str(
            (self._say.challenge if opposed else self._say.question).say(statement, Formula.named(other))
        )

    def defend_or_not(self, beliefs: Beliefs, stand: Formula) -> str | None:
        """D3 gives the agent's best reason. With none, it gives the statement as its own reason."""
        meaning = _upheld(stand)
        premises = next((each.premises for each in beliefs.reasons(meaning)), conjuncts(meaning))
        return str(self._say.justification.say(stand.since(premises)))

    def fold_or_not(self, beliefs: Beliefs, stand: Formula) -> str | None:
        """D4 retracts what the agent no longer accepts, or a challenge that it can no longer argue for."""
        statement = statement_of(stand)
        holds = (
            beliefs.credence(stand) == Credence.ACCEPTED
            if statement == stand
            else self._opposes(beliefs, statement)
        )
        return None if holds else str(self._say.retraction.say(stand))

    def _opposes(self, beliefs: Beliefs, statement: Formula) -> bool:
        return (
            beliefs.credence(~statement) >= Credence.ARGUABLE
            or beliefs.credence(statement) == Credence.DENIED
        )

    def told(self, record: Record) -> list[Formula]:
        """What the others stand by, and the steps of their justifications."""
        view = record.view
        held = {other: commitments(view, other) for other in view.players if other != view.player}
        heard = [stand for stands in held.values() for stand in stands if statement_of(stand) == stand]
        justification = locutions_of(view.game).justification
        for move in view.moves:
            if move.name == justification.name and move.speaker in held:
                argument = justification.content(move.locutions[0])
                if all(each.conclusion in held[move.speaker] for each in argument.premises):
                    heard.append(_upheld(argument.conclusion).since(argument.premises, argument.rule))
        return heard


def _noted(turn: Turn, mechanism: str, stand: Formula) -> Formula:
    if CONSULTED in turn.memory:
        turn.memory[CONSULTED].append((mechanism, stand))
    return stand


def _upheld(stand: Formula) -> Formula:
    return stand if statement_of(stand) == stand else ~statement_of(stand)


def statement_of(stand: Formula) -> Formula:
    return stand.parts[0] if stand.functor == "against" and len(stand.parts) == 1 else stand
