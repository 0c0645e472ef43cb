"""An agent around any function from a prompt to a reply, such as a language model."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from disputatio.agents.attempts import RetryingAgent
from disputatio.agents.replies import SILENCE, read_move
from disputatio.agents.turns import Turn
from disputatio.dialogue import Move, words
from disputatio.errors import IllegalMoveError, InputError

_MOVES_LISTED = 40


class TextAgent(RetryingAgent):
    """An agent that passes a prompt to the function `ask`, and reads the text that it returns as a move.

    The prompt has the rules, the position and any `instructions`. After a reply that cannot be played, it
    asks again with the reason, up to `attempts` times in all. Each such reply is an incident of the run. If
    all fail, the last error is raised, and the run's `on_illegal` applies.
    """

    def __init__(self, ask: Callable[[str], str], instructions: str = "", attempts: int = 3) -> None:
        super().__init__(attempts)
        self.ask, self.instructions = ask, instructions

    def __call__(self, turn: Turn) -> Move | None:
        if not turn.view.legal_moves(templates=True):
            return None
        prompt = self.prompt(turn)
        for _ in range(self.attempts):
            reply = self.ask(prompt)
            if not isinstance(reply, str):
                raise InputError(f"A text agent's function must return text, not {type(reply).__name__}.")
            with self._attempt(turn):
                return self._read(reply, turn)
            error = turn.failures[-1]
            is_illegal = isinstance(error, IllegalMoveError)
            fault = (
                f"That move is illegal.\n{error}" if is_illegal else f"That cannot be read as a move. {error}"
            )
            prompt += f"\n\nYou replied:\n{reply.strip()}\n\n{fault}\nTry again, with one move on one line."
        raise turn.failures[-1]

    def _read(self, reply: str, turn: Turn) -> Move | None:
        move = read_move(reply, turn.view)
        return move and self._legal(move, turn)

    def prompt(self, turn: Turn) -> str:
        """The prompt, with all that the player may know. The rules come first, so a server can cache them."""
        view, player = turn.view, turn.player
        listed = words.listing_lines(view.legal_moves(templates=True), _MOVES_LISTED)
        # A status is a comment, so that a reply which copies the form of these lines is still a move.
        history = words.move_lines(view, range(1, view.length + 1), mark="   % {}")
        sections: dict[str, Sequence[object]] = {
            "Rules": [view.game.description],
            "Notation": [words.NOTATION, *[words.REPLY_NOTATION] * view.game.has_replies],
            "Theory, from which every argument must be built": [view.theory.to_text()] if view.theory else [],
            "Settings": [
                f"The players are {', '.join(view.players)}. You are {player}.",
                *words.setting_lines(view),
                *([f"Talk about: {', '.join(turn.vocabulary)}."] if turn.vocabulary else []),
            ],
            "Your instructions": [self.instructions] if self.instructions else [],
            "The dialogue so far": history or ["No move has been made."],
            "Stores": list(words.store_lines(view, most=None)),
            "What you owe": (*view.owed(), *view.owed_later()),
            "Your legal moves, in which _ stands for content of your choice": listed,
            "Why your earlier replies at this turn failed": turn.refusals,
            "Your turn": [f'End your reply with one move by {player} on a line of its own, or "{SILENCE}".'],
        }
        return "\n\n".join(
            "\n".join([f"# {title}", *(str(line).rstrip() for line in lines)])
            for title, lines in sections.items()
            if lines
        )
