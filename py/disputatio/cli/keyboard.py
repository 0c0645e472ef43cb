"""A person at the keyboard, playing a dialogue."""

from __future__ import annotations

import shlex
import sys
from collections.abc import Callable, Iterator, Mapping

from disputatio.agents.registry import agent_purpose, agents_for
from disputatio.agents.sessions import Session
from disputatio.cli.dialogues import show_position
from disputatio.cli.output import print_lines, say
from disputatio.cli.seats import settings_from
from disputatio.dialogue import Move, View
from disputatio.dialogue.bookmarks import Bookmark
from disputatio.dialogue.secrets import keeping_secrets
from disputatio.dialogue.words import listing_lines, standing_line
from disputatio.errors import DisputatioError, IllegalMoveError, InputError, unknown_name

_MOVES_SHOWN = 60


class Keyboard:
    """The person makes the moves of every player who has no agent."""

    def __init__(self, session: Session, tracing: bool) -> None:
        self.session, self.dialogue, self.tracing = session, session.dialogue, tracing
        # Against agents, errors must not show secrets. Alone, the person may be debugging their own game.
        self.keeps_secrets = bool(session.agents) and self.dialogue.has_secrets
        self.shown = Bookmark.at_end_of(session.view())
        # The reason of each agent that made no move when the agents were last asked.
        self.silences: Mapping[str, str] = {}
        self.commands: dict[str, Callable[[str], None]] = {
            "moves": self.list_moves,
            "say": self.pick,
            "show": self.show,
            "undo": self.undo,
            "pass": self.give_way,
            "wait": self.wait,
            "seat": self.seat,
            "hint": self.hint,
            "explain": self.explain,
            "rules": self.rules,
            "save": self.save,
            "help": self.help,
        }

    def run(self) -> None:
        say(f"{self.dialogue.game.title}. Type a move, or /say to pick one, or /help.")
        print_lines(self.session.seat_lines())
        with keeping_secrets(self.keeps_secrets):
            self.let_agents_move()
        for line in self.lines():
            word, _, rest = line.strip().partition(" ")
            name = word.removeprefix("/").lower()
            is_command = word.startswith("/") or name not in self.dialogue.game.locutions
            if is_command and name in ("quit", "exit"):
                return
            try:
                with keeping_secrets(self.keeps_secrets):
                    if is_command and name in self.commands:
                        self.commands[name](rest.strip())
                    elif word.startswith("/"):
                        raise InputError(unknown_name("command", name, [*self.commands, "quit"]))
                    elif word and not word.startswith("%"):
                        self.play(line)
            except IllegalMoveError as error:
                say(("Refused.", "out"), f"\n{error}".replace("\n", "\n  "))
            except DisputatioError as error:
                say((str(error), "out"))
            except KeyboardInterrupt:
                say("Stopped.")

    def lines(self) -> Iterator[str]:
        if not sys.stdin.isatty():
            yield from sys.stdin
            return
        from prompt_toolkit import PromptSession
        from prompt_toolkit.completion import WordCompleter

        prompt: PromptSession[str] = PromptSession(
            completer=WordCompleter(self.completions, sentence=True, ignore_case=True)
        )
        while True:
            try:
                yield prompt.prompt(f"{'/'.join(self.session.speakers[:4])}> ")
            except KeyboardInterrupt:
                continue
            except EOFError:
                return

    def completions(self) -> list[str]:
        try:
            moves = list(map(str, self.session.legal_moves()))
        except DisputatioError:
            moves = []
        bare = dict.fromkeys(text.partition(": ")[2] for text in moves)
        named = moves if len(self.session.speakers) > 1 else []
        return [*bare, *named, *(f"/{name}" for name in [*self.commands, "quit"])]

    def view(self) -> View:
        """The person's view. Where they play several seats, it is that of the seat whose turn it is."""
        speakers = self.session.speakers
        return self.session.view(speakers[0] if len(speakers) == 1 else "")

    def play(self, text: str) -> None:
        move = self.session.meant(text)
        if self.tracing and self.session.check(move):
            from disputatio.authoring.tracing import explain_move

            traced = self.view().imagine() if self.keeps_secrets else self.dialogue
            if traced.check(move):
                say(explain_move(traced, move))
        self.announce(self.session.play(move)[1])
        self.let_agents_move()

    def announce(self, _: Move) -> None:
        """Show the last move as the person may see it, after any earlier ones that it has revealed."""
        moves, self.shown = self.shown.news(self.session.view())
        for number, move in moves.items():
            say((f"{number}.", "dim"), f" {move}")

    def let_agents_move(self) -> None:
        self.explain_silence(self.session.let_agents_move(self.announce) if self.session.agents else {})

    def explain_silence(self, silences: Mapping[str, str]) -> None:
        self.silences = silences
        reasons, stoppage = self.session.account(silences)
        say(standing_line(self.session.view()))
        if stoppage:
            say((stoppage, "out"))
            taking = "" if self.dialogue.has_secrets else "/seat PLAYER me, or "
            say(f"To go on, type {taking}/seat PLAYER AGENT. /seat lists the agents.")
        else:
            print_lines(self.session.silence_lines(reasons))

    def agent_speaks(self, silences: dict[str, str]) -> bool:
        """Ask the agents who may speak, until one does. The reasons of the others are put in `silences`."""
        silences.clear()
        while due := self.session.agents_due(silences, again=True):
            answer = self.session.ask(due[0])
            if isinstance(answer, Move):
                self.announce(answer)
                return True
            silences[due[0]] = answer.reason
        return False

    def list_moves(self, _: str) -> None:
        """List the legal moves. A _ is a hole to fill."""
        say("\n".join(listing_lines(self.session.legal_moves(), _MOVES_SHOWN)) or "You have no legal move.")

    def pick(self, words: str) -> None:
        """List the moves in words. `/say 2 It rained; #1` fills move 2 with a sentence and with content 1."""
        from disputatio.cli.picker import Picker

        picker = Picker(self.session.speaking_views())
        if words:
            self.play(str(picker.move(words)))
        else:
            print_lines(picker.lines())

    def show(self, _: str) -> None:
        """Show the dialogue and the stores."""
        show_position(self.view())

    def undo(self, _: str) -> None:
        """Take back your last move, and any that agents made after it, unless that revealed a secret."""
        for move in self.session.undo():
            say(f"Took back {move}")
        self.silences = {}
        self.shown = Bookmark.at_end_of(self.session.view())
        say(standing_line(self.session.view()))

    def give_way(self, _: str) -> None:
        """Let an agent speak, in a game where several may."""
        silences: dict[str, str] = {}
        if self.agent_speaks(silences):
            self.let_agents_move()
        else:
            say("No agent may speak now, or none has anything to say.")
            self.explain_silence(silences)

    def seat(self, words: str) -> None:
        """`/seat PLAYER me` takes a seat over, and `/seat PLAYER AGENT claim=p` gives it to an agent."""
        try:
            given = shlex.split(words)
        except ValueError as error:
            raise InputError(f"{error}.") from None
        if len(given) < 2:
            print_lines([*self.session.seat_lines(), f"{self.seat.__doc__} These can play the game:"])
            print_lines(f"  {name:<12} {agent_purpose(name)}" for name in agents_for(self.dialogue.game))
            return
        player, name, *pairs = given
        agent = None if name.lower() == "me" else name
        settings = settings_from(pairs, name) if pairs else None
        self.session = self.session.handed_over(player, agent, settings, self.silences)
        self.keeps_secrets |= bool(self.session.agents) and self.dialogue.has_secrets
        self.shown = Bookmark.at_end_of(self.session.view())
        print_lines([f"You play {', '.join(self.session.seats) or 'nobody'}.", *self.session.seat_lines()])
        self.let_agents_move()

    def wait(self, _: str) -> None:
        """Say nothing until a deadline passes. Agents who may speak do so first."""
        deadlines = self.dialogue.deadlines[:1]
        while deadlines and self.dialogue.deadlines[:1] == deadlines and self.agent_speaks({}):
            pass
        if self.dialogue.deadlines[:1] == deadlines:
            self.announce(self.session.wait())
        self.let_agents_move()

    def hint(self, within: str) -> None:
        """Look for a forced win, or the best payoff. `/hint N` looks N moves ahead."""
        from disputatio.analysis import hint

        if within and not within.isdecimal():
            raise InputError(f"Give the number of moves to look ahead, not {within}.")
        for view in self.session.speaking_views():
            say(str(hint(view, view.player, within=int(within or 6))))

    def explain(self, _: str) -> None:
        """Say why the winner is winning, or nobody is."""
        say(self.view().explain())

    def rules(self, _: str) -> None:
        """Give the game's rules in words."""
        say(str(self.dialogue.game.description))

    def save(self, path: str) -> None:
        """`/save FILE` saves the dialogue, for `play --resume FILE`."""
        if not path:
            raise InputError("Name a file: /save FILE.")
        self.dialogue.save(path)
        say(f"Saved to {path}.")

    def help(self, _: str) -> None:
        """Show this."""
        say("Type a move, such as why(p). The speaker and @N can be left out where they are plain.")
        for name, command in self.commands.items():
            say(f"  /{name:<7} {command.__doc__}")
        say("  /quit    Leave.")
