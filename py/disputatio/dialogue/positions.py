"""Reading a dialogue: what the referee and each player's view have in common."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex

from disputatio import limits
from disputatio.dialogue import kernel
from disputatio.dialogue.moves import (
    Deadline,
    Meaning,
    Move,
    listed_moves,
    meaning_from_fields,
    move_from_fields,
)
from disputatio.dialogue.names import player_named
from disputatio.dialogue.stores import SHARED, Lookup, Store, Stores, plain_stores
from disputatio.dialogue.table import Table
from disputatio.dialogue.transcripts import headed_transcript, unnumbered
from disputatio.dialogue.words import plain, played_words, tree_parts
from disputatio.errors import InputError, check_number, several, unknown_name, wrong_type
from disputatio.files import clean
from disputatio.formulas import Formula, printed
from disputatio.pictures import Drawable
from disputatio.verdicts import LEGAL, Foul, Verdict, message_from_fields, verdict_from_fields

if TYPE_CHECKING:
    from disputatio.dialogue.games import Game
    from disputatio.dialogue.graph import DialecticalGraph
    from disputatio.reasoning import Theory

Status = Literal["in", "out"]


class Position(Drawable):
    """How a dialogue stands now."""

    def __init__(self, table: Table) -> None:
        self._table = table

    @property
    def game(self) -> Game:
        return self._table.game

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, in the order of the seats."""
        return self._table.settings.players

    @property
    def options(self) -> tuple[str, ...]:
        """The names of the options that are on."""
        return self._table.settings.options

    @property
    def theory(self) -> Theory | None:
        return self._table.settings.theory

    @property
    def hides_moves(self) -> bool:
        """Whether a rule that hides or seals moves is in force."""
        return self._table.hides_moves

    @property
    def has_secrets(self) -> bool:
        """Whether some store, parameter or move is kept from some player, under the options that are on."""
        return self._table.game.has_secrets or self.hides_moves

    @property
    def parameters(self) -> dict[str, Formula]:
        """Each parameter that has a value, given or by default."""
        given = self._table.settings.parameters
        values = {name: each.default for name, each in self._table.game.parameters.items() if each.default}
        for name, text in given.items():
            is_list = values.get(name, "").startswith("[") and not text.startswith("[")
            values[name] = Formula(f"[{text}]" if is_list else text)
        return values

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves played. Move N is `moves[N - 1]`, or `move(N)`."""
        with self._table.lock:
            return tuple(self._table.moves())

    def move(self, number: int) -> Move:
        """The move with this number, counting from 1."""
        table = self._table
        with table.lock:
            known = table.known
            if not (type(number) is int and 1 <= number <= len(known)):
                self._played(number)
                table.moves()
            return known[number - 1]

    @property
    def length(self) -> int:
        """How many moves have been played."""
        with self._table.lock:
            return int(kernel.count(self._table.state.key))

    @property
    def hidden_moves(self) -> tuple[int, ...]:
        """The numbers of the moves that this reader may not see in full, and that show with `...`."""
        moves = enumerate(self.moves, 1) if self.hides_moves else ()
        return tuple(number for number, move in moves if move.is_veiled)

    def transcript(self) -> str:
        """The moves, one on each line, under a heading with any settings that are needed to replay them."""
        with self._table.lock:
            return headed_transcript(self, always=False)

    def check(self, move: Move | str) -> Verdict:
        """Whether the move is legal now, and if not, why. Raises InputError if it cannot be read."""
        table, text = self._table, self._move_text(move)
        with table.lock:
            refusal = kernel.check(table.state.key, text)
            if not refusal:
                return LEGAL
            again = table.as_newcomer(refusal[0], lambda key: kernel.check(key, text))
        return verdict_from_fields(refusal if again is None else again, self._wording)

    def understood(self, move: Move | str) -> Move:
        """The move as it would be played now, with any sentence spelt as the dialogue already spells it."""
        return move_from_fields(self._ruling(kernel.understood, self._own_move(move)))

    @property
    def fouls(self) -> dict[int, Foul]:
        """By number, the illegal moves that were played, and that the game punished instead of refusing."""
        return self._fouls("all")

    def _foul(self, number: int) -> Foul | None:
        return self._fouls([number]).get(number)

    def _fouls(self, numbers: list[int] | Literal["all"]) -> dict[int, Foul]:
        return {
            number: Foul(number, player, tuple(broken), sanction, message_from_fields(said, self._wording))
            for number, player, sanction, said, *broken in self._ruling(kernel.played_fouls, numbers)
        }

    def meanings(self, move: int | Move | str) -> tuple[Meaning, ...]:
        """What move number N means, or what a move would mean now. An illegal move means nothing."""
        return self.meanings_of([move])[0]

    def meanings_of(self, moves: Iterable[int | Move | str]) -> list[tuple[Meaning, ...]]:
        """The `meanings` of each of these moves, faster than asking one at a time."""
        with self._table.lock:
            given = [
                self._own_move(each) if isinstance(each, Move | str) else self._played(each) for each in moves
            ]
            seen, key = self._seen().state.key, self._table.state.key
            if seen == key:
                found = kernel.meanings(key, given)
            else:
                found = [kernel.meanings(seen if type(each) is int else key, [each])[0] for each in given]
        return [tuple(map(meaning_from_fields, each)) for each in found]

    def idle_retractions(self, first: int = 1) -> dict[int, tuple[Formula, ...]]:
        """By move number, from `first` on, whatever a speaker retracted without being committed to it."""
        rows = self._query(kernel.idle_retractions, first)
        return {number: tuple(map(printed, contents)) for number, *contents in rows}

    @property
    def to_move(self) -> tuple[str, ...]:
        """The players whom the rules of turn-taking let speak next, though one may have no legal move."""
        return tuple(self._ruling(kernel.speakers))

    @property
    def roles(self) -> dict[str, tuple[str, ...]]:
        """For each role that somebody has, the players who have it."""
        holders: dict[str, tuple[str, ...]] = {}
        for role, player in self._ruling(kernel.roles):
            holders[role] = (*holders.get(role, ()), player)
        return holders

    @property
    def stores(self) -> Stores:
        """The stores, as `stores[owner][name]`. The owner of the shared ones is "shared"."""
        return self._stores("now")

    def stores_after(self, number: int) -> Stores:
        """The stores as they were after that move, or at the start for 0."""
        return self._stores(0 if number == 0 else self._played(number))

    def holds(self, owner: str, item: str, store: str | None = None) -> bool:
        """Whether the item is in the store, by default the owner's first, without reading the whole store."""
        owner = owner if owner == SHARED else player_named(owner, self.players)
        visible = self._visible_stores(owner)
        name = store or next(iter(visible), "")
        if name not in visible:
            raise InputError(unknown_name("store", name, visible))
        return bool(self._ruling(kernel.store_has, _owner(owner), name, clean(item)))

    def status(self, number: int) -> Status | None:
        """A move's status, "in" or "out". It is None for a surrender, and in a game without replies."""
        with self._table.lock:
            number = number if type(number) is int else self._played(number)
            if nodes := kernel.statuses(self._table.state.key, [number]):
                return nodes[0][2] or None
            self._played(number)
        return None

    @property
    def statuses(self) -> dict[int, Status]:
        """The status of each move that has one."""
        return self._statuses("all")

    def _statuses(self, numbers: list[int] | Literal["all"]) -> dict[int, Status]:
        return {n: status for n, _, status in self._ruling(kernel.statuses, numbers) if status}

    @property
    def reply_kinds(self) -> dict[int, str]:
        """For each move in a reply structure: root, attack, surrender, partial_surrender or aside."""
        return {number: kind for number, kind, _ in self._ruling(kernel.statuses, "all")}

    def winning_parts(self, root: int = 1, limit: int = 100) -> list[tuple[int, ...]]:
        """Up to `limit` sets of moves, each of which is enough to give `root` its status."""
        if type(limit) is not int:
            raise wrong_type("a whole number for the limit", limit)
        with self._table.lock:
            return list(map(tuple, self._ruling(kernel.winning_parts, self._played(root), limit)))

    @property
    def winner(self) -> str | None:
        """Who has won or, if the game names a leader before the end, who is winning. Otherwise None."""
        return self._standing("winner")[1]

    @property
    def winners(self) -> tuple[str, ...]:
        """The winner, and then any who win together with them."""
        return tuple(self._ruling(kernel.winners))

    @property
    def payoffs(self) -> dict[str, float]:
        """What each player, other than a clock, would get if the dialogue stopped here."""
        return {player: amount for player, amount, _ in self._ruling(kernel.payoffs, self._viewers())}

    @property
    def clocks(self) -> tuple[str, ...]:
        """The seats that are clocks. A clock moves when one of its deadlines passes."""
        game = self._table.game
        return tuple(self.players[game.players.index(seat)] for seat in game.clocks)

    @property
    def deadlines(self) -> tuple[Deadline, ...]:
        """The deadlines that are running, shortest first."""
        rows = self._ruling(kernel.deadlines) if self._table.game.clocks else ()
        return tuple(Deadline(rule, move_from_fields(move), *rest) for rule, move, *rest in rows)

    @property
    def outcome(self) -> Formula | None:
        """What the dialogue has settled, such as the winning bid, if the game has a rule for that."""
        value = self._standing("outcome")[1]
        return None if value is None else printed(value)

    @property
    def ended(self) -> bool:
        return self._standing("ended")[0] is not None

    @property
    def deciding_rules(self) -> dict[str, str]:
        """The id of the rule behind each of "ended", "winner" and "outcome", for those that are decided."""
        return {key: rule for key in ("ended", "winner", "outcome") if (rule := self._standing(key)[0])}

    @property
    def active_parts(self) -> tuple[str, ...]:
        """In a combined game, the parts being played. `main` is the game's own rules."""
        return tuple(self._ruling(kernel.standing, "parts"))

    def explain(self) -> str:
        """Why the winner is winning, or nobody is, and the reasons for any end, outcome and payoffs."""
        from disputatio.dialogue.explaining import explanation

        with self._table.lock:
            return explanation(self)

    def graph(self) -> DialecticalGraph:
        """The dialectical graph: the arguments that the players have built, and which attacks which."""
        from disputatio.dialogue.graph import graph_from_fields

        with self._table.lock:
            theory = "none" if self.theory is None else self.theory._key
            return graph_from_fields(self._query(kernel.dialectical_graph, theory), *self._wording)

    def tree(self) -> str:
        """The reply tree as text, with each move's status."""
        return "".join(text for text, _ in tree_parts(self)).removesuffix("\n")

    def svg(self) -> str:
        """The reply tree as a picture. In a game without replies, each move is under the one before."""
        from disputatio.pictures.graph import Edge, Node, draw

        statuses, kinds = self.statuses, self.reply_kinds
        nodes, edges = [], []
        for number, move in enumerate(self.moves, 1):
            status = statuses.get(number)
            caption = f"{number}. {move.speaker}" + (f" · {status}" if status else "")
            nodes.append(Node(number, plain(played_words(self, move)), status, caption))
            if target := move.target or (number not in kinds and number - 1):
                edges.append(Edge(number, target, "attack" if kinds.get(number) == "attack" else "surrender"))
        return draw(nodes, edges)

    def _repr_svg_(self) -> str | None:
        return super()._repr_svg_() if self.length else None

    def to_dict(self) -> dict[str, object]:
        """The position as `disputatio check --json` gives it."""
        with self._table.lock:
            fouls = list(map(asdict, self.fouls.values()))
            return {
                "legal": not fouls,
                "moves": list(map(str, self.moves)),
                "violations": [],
                "owed": [],
                "players": list(self.players),
                "to_move": list(self.to_move),
                "stores": plain_stores(self.stores),
                "status": {str(number): status for number, status in self.statuses.items()},
                "winner": self.winner,
                "winners": list(self.winners),
                "payoffs": self.payoffs,
                "outcome": self.outcome,
                "ended": self.ended,
            } | ({"fouls": fouls} if fouls else {})

    def __str__(self) -> str:
        return "".join(f"{move}\n" for move in self.moves)

    @property
    def _wording(self) -> tuple[Game, Theory | None]:
        """What puts formulas into words. A message keeps this pair, so as not to keep the dialogue alive."""
        return self.game, self._table.settings.theory

    @property
    def _named_steps(self) -> list[tuple[Formula, Formula]]:
        with self._table.lock:
            return self._seen().named_steps()

    def _seen(self) -> Table:
        """The dialogue as whoever reads this position may see it. Hold the lock while using it."""
        return self._table

    def _query(self, predicate: Callable[..., Any], *arguments: object) -> Any:
        """Call the predicate on the state as this reader may see it, as anything that reads moves must."""
        with self._table.lock:
            return predicate(self._seen().state.key, *arguments)

    def _ruling(self, predicate: Callable[..., Any], *arguments: object) -> Any:
        """Call the predicate on the whole state, secrets included. Its answer must be fit for this reader."""
        with self._table.lock:
            return predicate(self._table.state.key, *arguments)

    def _move_text(self, move: Move | str) -> str:
        text = move if type(move) is str else str(move)
        text = text if text.isascii() else clean(text)
        return text if text[:1].isalpha() else unnumbered(text, self.players)

    def _has_variants(self) -> bool:
        """Whether two sentences differ only in spelling, as they can in some saved dialogues."""
        return bool(self._ruling(kernel.has_variants, self._viewers()))

    def _withheld_parameters(self) -> list[str]:
        return []

    def _own_move(self, move: Move | str) -> str:
        """The text of a move that whoever reads this position may ask about."""
        return self._move_text(move)

    def _visible_stores(self, owner: str) -> tuple[str, ...]:
        is_shared = owner == SHARED
        return tuple([name for name, kind in self._table.game.stores.items() if kind.shared == is_shared])

    def _stores(self, when: int | str) -> Stores:
        def read(owner: str, name: str) -> Store:
            return Store(map(printed, self._ruling(kernel.store_items, _owner(owner), name, when)))

        def own(owner: str) -> Lookup[Store]:
            return Lookup("store", self._visible_stores(owner), lambda name: read(owner, name))

        return Lookup(
            "player", (*self.players, SHARED) if self._visible_stores(SHARED) else self.players, own
        )

    def _store_changes(self, first: int) -> list[tuple[str, str, str, int]]:
        """Owner, store, item and 1 or -1, for each item that the moves from `first` on added or removed."""
        return [
            (owner or SHARED, name, item, change)
            for owner, name, item, change in self._ruling(kernel.store_changes, first)
            if name in self._visible_stores(owner or SHARED)
        ]

    def _viewers(self) -> list[str]:
        """For the kernel: a list of the one reader from whom secrets are kept, or [] if none are."""
        return []

    def _standing(self, question: str) -> Sequence[str | None]:
        """For "ended", "winner" or "outcome": the id of the deciding rule and the answer, or two Nones."""
        return self._ruling(kernel.standing, question) or (None, None)

    def _played(self, number: int) -> int:
        if type(number) is not int and not isinstance(number, SupportsIndex):
            raise wrong_type("a move's number", number)
        if not 1 <= number <= self.length:
            raise InputError(
                f"There is no move {number}: moves count from 1, and {self.length} have been played."
            )
        return int(number)

    def _legal_moves(
        self,
        player: str | None,
        vocabulary: Iterable[str] | None,
        templates: bool,
        width: int | None = None,
        since: int = 1,
    ) -> list[Move]:
        """Replies to the moves before number `since` are left out."""
        filling = self._filling(player, vocabulary, templates, width)
        return listed_moves(self._ruling(kernel.legal_moves, [player] if player else "all", since, *filling))

    def _filling(
        self, player: str | None, vocabulary: Iterable[str] | None, templates: bool, width: int | None
    ) -> tuple[object, object]:
        """What to fill holes from, as prolog/listings.pl takes it."""
        if width is not None:
            check_number("The width", width, 1, limits.SEARCH_WIDTH)
        words: list[str] | str = "templates" if templates else "default"
        if vocabulary is not None:
            words = list(map(str, several(vocabulary, "the vocabulary")))
            joined = "".join(words)
            words = words if joined.isascii() else list(map(clean, words))
            if '"' in joined or "'" in joined or not joined.isascii():
                # Sentences are spelt as the dialogue spells them, so that a listed move is played unchanged.
                words = self._ruling(kernel.understood_contents, player or "", words)
        return words, width or "default"


def _owner(name: str) -> str:
    return "" if name == SHARED else name
