"""How evenly a rotation mixes its players."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

from tournament.draws.seating import Pair, Rotation, opponents, partners, sitting_out

Counted = TypeVar("Counted", bound=Hashable)


@dataclass(frozen=True)
class Spread(Generic[Counted]):
    """How often something happens to each of `among` pairs or players. Noughts are left out."""

    counts: Counter[Counted]
    among: int

    @property
    def least(self) -> int:
        return min(self.counts.values(), default=0) if len(self.counts) == self.among else 0

    @property
    def most(self) -> int:
        return max(self.counts.values(), default=0)

    @property
    def is_even(self) -> bool:
        return self.most - self.least <= 1

    @property
    def above_even(self) -> Fraction:
        """By what share the squared counts exceed those of an even spread."""
        low, higher = divmod(self.counts.total(), self.among)
        even = higher * (low + 1) ** 2 + (self.among - higher) * low**2
        return Fraction(sum(times**2 for times in self.counts.values()) - even, even or 1)

    def __str__(self) -> str:
        return str(self.most) if self.least == self.most else f"{self.least}–{self.most}"


@dataclass(frozen=True)
class Balance:
    partners: Spread[Pair]
    opponents: Spread[Pair]
    sit_outs: Spread[int]

    @property
    def is_even(self) -> bool:
        return self.partners.is_even and self.opponents.is_even and self.sit_outs.is_even


def balance_of(rotation: Rotation, players: int, fixed_pairs: bool = False) -> Balance:
    """Fixed pairs are meant to be partners always and opponents never, so that is not counted."""
    pairs = players * (players - 1) // 2
    partnered = Counter(pair for game in rotation for pair in partners(game))
    opposed = Counter(pair for game in rotation for pair in opponents(game))
    out = Counter(who for game in rotation for who in sitting_out(game, range(players)))
    return Balance(
        Spread(partnered, len(partnered) if fixed_pairs else pairs),
        Spread(opposed, pairs - players // 2 * fixed_pairs),
        Spread(out, players),
    )
