"""How evenly a rotation mixes its players."""

from collections import Counter
from dataclasses import dataclass

from tournament.draws.seating import Pair, Rotation, opponents, partners


@dataclass(frozen=True)
class Spread:
    """How often each pair of players meets in one role. Pairs that never do are left out."""

    counts: Counter[Pair]
    pairs: int

    @property
    def least(self) -> int:
        return min(self.counts.values()) if len(self.counts) == self.pairs else 0

    @property
    def most(self) -> int:
        return max(self.counts.values(), default=0)

    def __str__(self) -> str:
        return str(self.most) if self.least == self.most else f"{self.least}–{self.most}"


@dataclass(frozen=True)
class Balance:
    partners: Spread
    opponents: Spread


def balance_of(rotation: Rotation, players: int) -> Balance:
    pairs = players * (players - 1) // 2
    return Balance(
        Spread(Counter(pair for game in rotation for pair in partners(game)), pairs),
        Spread(Counter(pair for game in rotation for pair in opponents(game)), pairs),
    )
