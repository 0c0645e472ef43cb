"""What a language model can ask for. The docstrings and descriptions here are what it reads."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from disputatio import limits
from disputatio.agents.sessions import Session
from disputatio.dialogue import Game, Move
from disputatio.dialogue.secrets import keeping_secrets, tellable
from disputatio.errors import DisputatioError, InputError, LimitError, unknown_name
from disputatio.hosting import jobs
from disputatio.hosting.agents import Roster, Thinkers, as_text
from disputatio.hosting.catalogue import Catalogue
from disputatio.hosting.workers import Processes, Threads
from disputatio.mcp import reports
from disputatio.mcp.open_dialogues import OpenDialogue

# Optional text defaults to "", not None: the SDK parses a value as JSON unless its type is plain str.
Text = Annotated[str, Field(max_length=limits.REQUEST_BYTES)]
GameName = Annotated[Text, Field(description="A name from list_games.")]
GameText = Annotated[Text, Field(description="In place of a name, the facts of a game of your own.")]
Id = Annotated[Text, Field(description="The id that start_dialogue gave, such as d1.")]
MoveText = Annotated[
    Text,
    Field(description="One move, such as: O: why(safe) @1. Or JSON by move_schema."),
    # A model may send that JSON as an object, either whole or as the value of its one key.
    BeforeValidator(lambda it: json.dumps({"move": it.get("move", it)}) if isinstance(it, dict) else it),
]
Player = Annotated[Text, Field(description="One of your seats, if you have several.")]
Subject = Annotated[
    Text,
    Field(
        description="The text itself, never a path. A framework: arg(a). arg(b). att(a, b). An ASPIC+ "
        "theory: premise(bird). axiom(penguin). defeasible(r1, [bird], flies). strict(r2, [penguin], ~flies)."
        " AIF maps, flat ABA and the files of ICCMA, PyArg, TOAST and Tweety are read too."
    ),
]
Ordering = Annotated[Text, Field(description="Such as weakest_link, for a theory that names none.")]
Vocabulary = Annotated[list[Text] | None, Field(max_length=limits.SEARCH_WORDS)]
Settings = dict[str, Text | bool | int | list[Text]]
First = Annotated[int, Field(ge=1, description="The number of the first one to show.")]

_THREADS = 4
_PROCESSES = 2
_EXTENSIONS_SHOWN = 50
_LABELS = ("in", "out", "undecided")


class Tools:
    def __init__(self, games: Iterable[str], seconds: float, roster: Roster, model_seconds: float) -> None:
        self._catalogue, self._roster = Catalogue(games), roster
        self._dialogues: dict[str, OpenDialogue] = {}
        self._numbers = count(1)
        self.threads = Threads(_THREADS, seconds)
        self._processes = Processes(_PROCESSES, seconds)
        self._thinkers = Thinkers(_PROCESSES, seconds, model_seconds)

    async def list_games(self) -> str:
        """List the dialogue games by purpose, and the built-in agents that can take a seat."""
        groups = await self.threads.run(lambda: self._catalogue.groups)
        games = "\n\n".join(
            "\n".join([heading, *(f"{each.name}: {each.title}. {each.about}" for each in group)])
            for heading, group in groups.items()
        )
        return f"{games}\n\nAgents\n{await self.threads.run(self._agent_lines)}"

    async def describe_game(self, game: GameName = "", game_text: GameText = "") -> str:
        """Give a game's players, locutions, rules, options and parameters, and the agents that can play it.
        Read them before you play."""

        def describe() -> str:
            found = self._catalogue.game(game or None, game_text or None)
            return f"{found.description}\n\nAgents that can play it\n{self._agent_lines(found)}"

        return await self.threads.run(describe)

    async def start_dialogue(
        self,
        game: GameName = "",
        players: Annotated[
            list[Text] | None,
            Field(max_length=limits.SERVED_PLAYERS, description="Names, in place of the game's own."),
        ] = None,
        agents: Annotated[
            dict[str, str] | None,
            Field(description='Built-in agents by player, such as {"O": "random"}. You play the rest.'),
        ] = None,
        theory: Subject = "",
        options: list[Text] | None = None,
        parameters: dict[str, Text | int | bool | list[Text | int]] | None = None,
        vocabulary: Annotated[Vocabulary, Field(description="Formulas for the agents to talk about.")] = None,
        seed: int = 0,
        game_text: GameText = "",
        agent_settings: Annotated[
            dict[str, Settings] | None,
            Field(description='By player, such as {"O": {"claim": "~safe", "theory": "premise(rust)."}}.'),
        ] = None,
    ) -> str:
        """Start a dialogue, and give its id and position. A theory or framework fixes what may be argued."""

        def start() -> Session:
            settings = players or None, theory or None, options or [], parameters or {}
            dialogue = self._catalogue.start(game or None, game_text or None, *settings)
            given = {player: as_text(each) for player, each in (agent_settings or {}).items()}
            return Session.start(dialogue, agents or {}, seed, vocabulary, given, self._roster)

        session = await self.threads.run(start)
        if len(self._dialogues) >= limits.MCP_DIALOGUES:
            raise LimitError(
                f"{limits.MCP_DIALOGUES} dialogues are open, the limit. Call close_dialogue first."
            )
        self._dialogues[name := f"d{next(self._numbers)}"] = OpenDialogue(session)
        async with self._using(name) as opened:
            return await self._carry_on(opened, f"Started dialogue {name}. {_own_seats(session)}")

    async def show_position(self, dialogue: Id, player: Player = "", first: First | None = None) -> str:
        """Show who is to move or winning, the latest moves, the agents' seats and the stores you may see."""
        async with self._using(dialogue) as opened:
            whole = await self.threads.run(partial(reports.position, opened.session, player, first))
            return "\n\n".join([*await self.threads.run(opened.silence_lines), whole])

    async def explain_dialogue(self, dialogue: Id, player: Player = "") -> str:
        """Say why the winner is winning, or nobody is: the rule, and the moves and commitments behind it."""
        async with self._using(dialogue) as opened:
            return await self.threads.run(lambda: opened.session.view(player).explain())

    async def legal_moves(
        self,
        dialogue: Id,
        player: Player = "",
        vocabulary: Annotated[Vocabulary, Field(description="Formulas to fill the templates with.")] = None,
        first: First = 1,
    ) -> str:
        """List your legal moves, and what you must answer. In a template, _ is content for you to choose."""
        async with self._using(dialogue) as opened:
            return await self.threads.run(partial(reports.choices, opened.session, player, vocabulary, first))

    async def move_schema(self, dialogue: Id, player: Player = "") -> str:
        """Give a JSON Schema of your legal moves. play_move takes JSON that follows it, with no notation."""
        async with self._using(dialogue) as opened:
            schema = await self.threads.run(lambda: opened.session.menu(player).schema)
        return json.dumps(schema, ensure_ascii=False, separators=(",", ":"))

    async def check_move(self, dialogue: Id, move: MoveText, player: Player = "") -> str:
        """Say whether a move would be legal and, if not, which rules it breaks. Nothing is played."""
        async with self._using(dialogue) as opened:
            verdict = await self.threads.run(
                lambda: opened.session.check(_move(opened.session, move, player))
            )
        return str(verdict) if verdict else f"The move is illegal.\n{verdict}"

    async def play_move(self, dialogue: Id, move: MoveText, player: Player = "") -> str:
        """Play a move, let any agents reply, and show what changed. An illegal move changes nothing,
        unless the game has a sanction for it: check_move never risks that."""
        async with self._using(dialogue) as opened:
            session = opened.session
            number, _ = await self.threads.run(
                lambda: session.play(_move(session, move, player), limits.MCP_MOVES)
            )
            foul = await self.threads.run(partial(session.dialogue._foul, number))
            return await self._carry_on(opened, str(foul or f"Played move {number}."))

    async def wait(self, dialogue: Id) -> str:
        """Say nothing: agents who may speak are asked again, and any deadline passes, in no real time."""
        async with self._using(dialogue) as opened:
            session = opened.session
            running = partial(self.threads.run, lambda: session.view().deadlines[:1])
            if not (deadlines := await running()):
                if not await self.threads.run(partial(session.agents_due, again=True)):
                    raise InputError("No deadline is running, and no agent may speak.")
                return await self._carry_on(opened, "You wait.", again=True)
            # `held=()` makes the deadline urgent, so that all the agents speak as against a real clock.
            await self._agents_move(replace(opened, session=replace(session, held=())))
            if await running() != deadlines:
                return await self._carry_on(opened, "The agents spoke before the deadline.")
            move = await self.threads.run(partial(session.wait, limits.MCP_MOVES))
            return await self._carry_on(opened, f"The deadline passed. {move}")

    async def seat_agent(
        self,
        dialogue: Id,
        player: Annotated[Text, Field(description="The seat.")],
        agent: Annotated[Text, Field(description="An agent's name. Without one, you take the seat.")] = "",
        settings: Annotated[Settings | None, Field(description="Such as its claim and theory.")] = None,
    ) -> str:
        """Give a seat to an agent, or take it over yourself, as when an agent has stopped the dialogue.
        In a game with secrets, you can take back only a seat that you have had."""
        async with self._using(dialogue) as opened:
            given = None if settings is None else as_text(settings)
            await self.threads.run(partial(opened.reseat, player, agent or None, given))
            return await self._carry_on(opened, _own_seats(opened.session))

    async def undo_move(self, dialogue: Id) -> str:
        """Take back your last move, with any agents' replies to it, unless that revealed a secret."""
        async with self._using(dialogue) as opened:
            undone = await self.threads.run(opened.undo)
            return await self._reported(opened, f"Took back {undone} move{'s' * (undone > 1)}.")

    async def close_dialogue(self, dialogue: Id) -> str:
        """Forget a dialogue, to make room for others."""
        async with self._using(dialogue):
            self._dialogues.pop(dialogue, None)
        return f"Closed dialogue {dialogue}."

    async def evaluate(
        self,
        text: Subject,
        semantics: Annotated[Text, Field(description="Such as grounded, preferred or stable.")] = "grounded",
        ordering: Ordering = "",
    ) -> str:
        """Give a framework's or theory's grounded labelling, or its extensions under another semantics."""
        if semantics.strip().lower() == "grounded":
            labels = await self._processes.run(jobs.grounded, text, ordering)
            lines = [f"{key} ({len(labels[key]):,}): {', '.join(labels[key])}" for key in _LABELS]
            return _with_warnings(labels, *lines)
        answer = await self._processes.run(jobs.extensions, text, semantics, _EXTENSIONS_SHOWN, ordering)
        found = [f"{{{', '.join(each)}}}" for each in answer["extensions"]]
        total = len(found) if answer["complete"] else f"more than the {len(found)} shown"
        return _with_warnings(answer, f"Extensions: {total}.", *found)

    async def explain(
        self,
        text: Subject,
        name: Annotated[Text, Field(description="What to explain.")],
        ordering: Ordering = "",
        acceptance: Annotated[
            Literal["", "credulous", "sceptical"], Field(description="Is it in some extension, or in all?")
        ] = "",
        semantics: Annotated[Text, Field(description="For acceptance. preferred by default.")] = "",
    ) -> str:
        """Say why an argument or conclusion has its grounded label, or is accepted or not."""
        answer = await self._processes.run(jobs.explanation, text, ordering, name, acceptance, semantics)
        return _with_warnings(answer, answer["text"])

    def _agent_lines(self, game: Game | None = None) -> str:
        return "\n".join(
            f"{each['name']}: {each['purpose']} Settings: {', '.join(each['settings']) or 'none'}."
            for each in self._roster.offered(game)
        )

    @asynccontextmanager
    async def _using(self, name: str) -> AsyncIterator[OpenDialogue]:
        if name not in self._dialogues:
            raise InputError(f"{unknown_name('dialogue', name, self._dialogues)} start_dialogue starts one.")
        opened = self._dialogues[name]
        async with opened.lock:
            with keeping_secrets(opened.session.dialogue.has_secrets):
                yield opened

    async def _carry_on(self, opened: OpenDialogue, done: str, again: bool = False) -> str:
        """Let the agents reply, and report. `done` has already happened, so a failure here is only noted."""
        try:
            if not await self._agents_move(opened, again):
                done += " The agents have used this call's time. Call wait to let them go on."
        except DisputatioError as error:
            reason = tellable(error, opened.session.dialogue.has_secrets)
            done += f" The agents could not be asked. {reason}".rstrip()
        return await self._reported(opened, done)

    async def _reported(self, opened: OpenDialogue, done: str) -> str:
        try:
            return f"{done}\n{await self.threads.run(opened.news)}"
        except DisputatioError as error:
            reason = tellable(error, opened.session.dialogue.has_secrets)
            return f"{done} The position cannot be shown. {reason}"

    async def _agents_move(self, opened: OpenDialogue, again: bool = False) -> bool:
        """Let the agents move. Returns False if this call's time ran out before they had finished."""
        enough = time.monotonic() + self._processes.seconds
        opened.silences.clear()
        while opened.session.agents:
            if not (questions := await self.threads.run(partial(opened.next_questions, again))):
                break
            if time.monotonic() > enough:
                return False
            answers = await asyncio.gather(*map(self._thinkers.answer, questions.values()))
            if await self.threads.run(partial(opened.take, dict(zip(questions, answers, strict=True)))):
                again = False
        return True


def _move(session: Session, text: str, player: str) -> Move | str:
    if text.lstrip().startswith("{"):
        return session.chosen(text, player)
    return replace(session, held=(session.view(player).player or "",)).own_move(text) if player else text


def _own_seats(session: Session) -> str:
    return f"You play {', '.join(session.seats) or 'nobody'}."


def _with_warnings(answer: jobs.Json, *lines: str) -> str:
    return "\n".join([*(f"Warning: {each}" for each in answer["warnings"]), *lines])
