"""Means with 95% confidence intervals."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable
from dataclasses import dataclass

# Student's t at 0.975 for 1 to 9 degrees of freedom. From 10 on, the series below is right to four places.
_FEW = (12.70620, 4.30265, 3.18245, 2.77645, 2.57058, 2.44691, 2.36462, 2.30600, 2.26216)
_SERIES = (1.959964, 2.372271, 2.822499, 2.555850, 1.589534)


def _student(freedom: int) -> float:
    if freedom <= len(_FEW):
        return _FEW[freedom - 1]
    return sum(term / freedom**power for power, term in enumerate(_SERIES))


@dataclass(frozen=True)
class Estimate:
    """The `mean` of `count` values, with a 95% confidence interval by Student's t.

    `margin` is half the interval's width. It is infinite if there are fewer than two values.
    """

    mean: float
    margin: float
    count: int

    @staticmethod
    def of(values: Iterable[float]) -> Estimate:
        """The estimate from these values."""
        tally = Tally()
        for value in values:
            tally.add(value)
        return tally.estimate()

    @property
    def low(self) -> float:
        """The lower end of the interval."""
        return self.mean - self.margin

    @property
    def high(self) -> float:
        """The upper end of the interval."""
        return self.mean + self.margin

    def to_dict(self) -> dict[str, object]:
        """A dict of `mean`, and of `ci95` as `[low, high]`. Each is None if there are too few values."""
        return {
            "mean": self.mean if math.isfinite(self.mean) else None,
            "ci95": [self.low, self.high] if math.isfinite(self.margin) else None,
        }

    def __format__(self, spec: str) -> str:
        spec = spec or ",.2f"
        if not self.count:
            return "-"
        # Printing ± would fail where standard output is ASCII.
        sign = "±" if "±".encode(getattr(sys.stdout, "encoding", None) or "utf-8", "ignore") else "+/-"
        return f"{self.mean:{spec}} {sign} {self.margin:{spec}}" if self.count > 1 else f"{self.mean:{spec}}"

    def __str__(self) -> str:
        return format(self)


@dataclass(slots=True)
class Tally:
    """Welford's running mean and sum of squared deviations."""

    count: int = 0
    mean: float = 0.0
    squares: float = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        step = value - self.mean
        self.mean += step / self.count
        self.squares += step * (value - self.mean)

    def estimate(self) -> Estimate:
        if self.count < 2:
            return Estimate(self.mean if self.count else math.nan, math.inf, self.count)
        error = math.sqrt(self.squares / (self.count - 1) / self.count)
        return Estimate(self.mean, _student(self.count - 1) * error, self.count)
