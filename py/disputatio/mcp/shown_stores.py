"""How the stores have changed since a model was last told."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from disputatio.dialogue import View, words


class ShownStores:
    """The stores as a model has been shown them. A set is followed by its changes, and is not read again."""

    def __init__(self, view: View) -> None:
        self.players = view.players
        # Each of these is by a store's owner and name.
        self.sets: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self.sequences: dict[tuple[str, str], tuple[str, ...]] = {}
        self.untold: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for owner, stores in view.stores.items():
            for name, store in stores.items():
                if _is_set(view, name):
                    self.sets[owner, name].update(store)
                else:
                    self.sequences[owner, name] = store

    def forget(self, view: View, first: int) -> None:
        """Call this before the moves from number `first` on are taken back."""
        for owner, name, item, change in view._store_changes(first):
            self.untold[owner, name][item] -= change

    def changes(self, view: View, first: int) -> Iterator[str]:
        """Lines on what has changed, which then counts as shown. `first` is the first new move's number."""
        untold, self.untold = self.untold, defaultdict(Counter)
        for owner, name, item, change in view._store_changes(first):
            untold[owner, name][item] += change
        # A newcomer's seat has stores of its own, which no move has filled.
        is_reseated, self.players = view.players != self.players, view.players
        for owner, stores in view.stores.items():
            for name in stores:
                if not (is_reseated or (owner, name) in untold):
                    continue
                if not _is_set(view, name):
                    yield from self._sequence_lines(owner, name, stores[name])
                    continue
                changes = untold[owner, name]
                if is_reseated:
                    changes = Counter(stores[name])
                    changes.subtract(self.sets[owner, name])
                self.sets[owner, name].update(changes)
                yield from _lines(owner, name, "gains", list(+changes))
                yield from _lines(owner, name, "loses", list(-changes))

    def _sequence_lines(self, owner: str, name: str, store: tuple[str, ...]) -> list[str]:
        earlier, self.sequences[owner, name] = self.sequences.get((owner, name), ()), store
        if store[: len(earlier)] != earlier:
            return [words.store_line(owner, name, store)]
        return _lines(owner, name, "gains", store[len(earlier) :])


def _is_set(view: View, name: str) -> bool:
    return view.game.stores[name].structure == "set"


def _lines(owner: str, name: str, verb: str, items: Sequence[str]) -> list[str]:
    shown = ", ".join(words.listing_lines(items, words.ITEMS_SHOWN))
    return [f"{owner}, {name} {verb}: {shown}"] if items else []
