"""A compiled game, from which dialogues start."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, partial
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from disputatio.dialogue import kernel
from disputatio.dialogue.dialogue import Dialogue
from disputatio.dialogue.sources import GameSource, find_source, game_names, text_source
from disputatio.dialogue.stores import SHARED
from disputatio.errors import GameError, InputError, unknown_name
from disputatio.files import FilePath
from disputatio.formulas import Formula, printed

if TYPE_CHECKING:
    from disputatio.dialogue.description import Description
    from disputatio.reasoning import Framework, Theory

__all__ = ["Game", "Parameter", "StoreKind", "compile_game", "game_names", "load_game", "parse_game"]

_SMALL_GAME_CHARACTERS = 60_000


@dataclass(frozen=True)
class StoreKind:
    name: str
    shared: bool
    structure: str
    visibility: str


@dataclass(frozen=True)
class Parameter:
    name: str
    default: Formula | None
    required: bool
    description: str
    announced: bool


class Game:
    """The rules of a game, which never change. Get one from `load_game` or `parse_game`.

    `players` are the default names of its seats. `locutions` are names, and `stores`, `options` and
    `parameters` are read-only mappings by name. `description` has the rules in words.
    """

    def __init__(self, source: GameSource, compiled: Sequence[Any] | None = None) -> None:
        module, *faults = compiled or kernel.load(source.fields())
        if faults:
            first, *others = map(_fault, faults)
            first.others = tuple(others)
            raise first
        self._handle = kernel.Handle(module)
        self._key: str = module
        self._source: GameSource | None = source
        name, title, about, seats, most, stores, options, parameters, locutions, traits, *meant = (
            kernel.game_summary(module)
        )
        self.name: str = name
        self.title: str = title
        self.about: str = about
        self.players: tuple[str, ...] = tuple(seats)
        self.takes_more_players: bool = most != len(seats)
        self.most_players: int | None = most or None
        kinds = {key: StoreKind(key, owner == "shared", *rest) for key, owner, *rest in stores}
        self.stores = MappingProxyType(kinds)
        self.options = MappingProxyType({option: str(words) for option, words in options})
        declared = {
            key: Parameter(
                key, printed(value) if value else None, kind == "required", str(words), bool(shown)
            )
            for key, kind, value, words, shown in parameters
        }
        self.parameters = MappingProxyType(declared)
        self.locutions: tuple[str, ...] = tuple(locutions)
        commitments, challenges, lacking, clocks, hiding = meant
        self.commitment_stores: tuple[str, ...] = tuple(commitments)
        # The stores that keep challenges, each with the form of such an item.
        self.kept_challenges: tuple[tuple[str, Formula], ...] = tuple((k, printed(v)) for k, v in challenges)
        # For each `means` or `commitments` fact that the game lacks, a sentence that says what to add.
        self.undeclared: tuple[str, ...] = tuple(dict.fromkeys(lacking))
        # The seats whose moves time makes.
        self.clocks: tuple[str, ...] = tuple(clocks)
        self.has_payoff_rules: bool = "payoffs" in traits
        self.has_replies: bool = "replies" in traits
        self.has_sanctions: bool = "sanction" in traits
        # Whether some store, parameter or move is kept from some player, whatever options are on.
        self.has_secrets: bool = "secrets" in traits
        self._traits: frozenset[str] = frozenset(traits)
        # The options that switch on rules which hide moves. "" stands for such a rule that is always on.
        self._hiding_options: frozenset[str] = frozenset(hiding)
        # Agents ask this at every look at a store. The cache is per game, since Prolog reuses a game's key.
        self._seen_stores = lru_cache(maxsize=4096)(partial(_seen_stores, module))
        # `for_players` shares this cache. It must be set last, since `__setattr__` then refuses any change.
        self._describe = cache(partial(_description, module, self.parameters))

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(self, "_describe"):
            self.__delattr__(name)
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"A game never changes, and nor does its {name}. Write a game that extends it.")

    @property
    def description(self) -> Description:
        """Its locutions, with their sorts, readings and meanings, and its rules in words, without secrets."""
        return self._describe()

    @property
    def _wording(self) -> tuple[Game, None]:
        """The game and the theory (here none) that put formulas into words, as `Position._wording`."""
        return self, None

    @property
    def source(self) -> GameSource:
        """The text of the game, and of its parents and parts."""
        if self._source is None:
            raise InputError("This is a player's copy of a game with secrets: it cannot be saved or started.")
        return self._source

    @cached_property
    def for_players(self) -> Game:
        """The game as players get it. If it has secrets, this copy lacks its text and secret defaults."""
        if not self.has_secrets or self._source is None:
            return self
        shown = {
            name: each if each.announced else replace(each, default=None)
            for name, each in self.parameters.items()
        }
        game = Game.__new__(Game)
        vars(game).update(vars(self), _source=None, parameters=MappingProxyType(shown))
        return game

    def start(
        self,
        players: Sequence[str] | None = None,
        theory: Theory | Framework | FilePath | None = None,
        options: Iterable[str] = (),
        **parameters: object,
    ) -> Dialogue:
        """Start a dialogue.

        `players` are names, in the order of the seats. Without them the seats have the game's own names, and
        a speaker of any other name takes a free seat. `theory` fixes what may be argued, `options` names the
        optional rules to switch on, and other keywords set the game's parameters.
        """
        return Dialogue(self, players, theory, options, parameters)

    def __repr__(self) -> str:
        return f"<Game {self.name}: {self.title}>"

    def __deepcopy__(self, memo: object = None) -> Game:
        return self

    __copy__ = __deepcopy__

    def __reduce__(self) -> tuple[object, tuple[GameSource]]:
        return compile_game, (self.source,)


def _description(key: str, parameters: Mapping[str, Parameter]) -> Description:
    from disputatio.dialogue.description import described

    return described(key, [name for name, parameter in parameters.items() if parameter.announced])


def _seen_stores(key: str, viewer: str, owner: str, stores: tuple[str, ...]) -> tuple[str, ...]:
    holder = "" if owner == SHARED else owner
    return tuple(name for name in stores if kernel.may_see(key, viewer, holder, name))


def _fault(fields: Sequence[Any]) -> GameError:
    file, line, *details = fields
    return GameError(details[0] if len(details) == 1 else unknown_name(*details), file, line)


_small_game = lru_cache(maxsize=64)(Game)
_large_game = lru_cache(maxsize=2)(Game)


def compile_game(source: GameSource) -> Game:
    """The game, compiled or from a cache. Few large ones are cached, as a game takes 60 times its text."""
    size = sum(len(each.text) for each in (source, *source.relatives()))
    return (_small_game if size <= _SMALL_GAME_CHARACTERS else _large_game)(source)


def load_game(game: FilePath) -> Game:
    """A shipped game by its name, or the game in a file."""
    return compile_game(find_source(game))


def parse_game(text: str, source: str = "<game>") -> Game:
    """The game whose facts are `text`. Errors give `source` as the name of its file."""
    return compile_game(text_source(text, source))
