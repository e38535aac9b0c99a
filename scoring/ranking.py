"""Places under the two tests. Everything is exact; rounding is for display only."""

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from math import lcm
from typing import Generic, TypeVar

from scoring.whist import Score

Who = TypeVar("Who", bound=Hashable)


class Test(StrEnum):
    PERCENTAGE = "percentage"
    MULTIPLICATION = "multiplication"

    @property
    def other(self) -> "Test":
        return Test.MULTIPLICATION if self is Test.PERCENTAGE else Test.PERCENTAGE


@dataclass(frozen=True, slots=True, order=True)
class Place:
    number: int
    shared: bool = False

    def __str__(self) -> str:
        return f"{self.number}=" if self.shared else str(self.number)


@dataclass(frozen=True, slots=True)
class Standing(Generic[Who]):
    """The figures are None with no hands played; `places` is empty with too few."""

    who: Who
    score: Score
    percentage: Fraction | None
    product: Fraction | None
    places: Mapping[Test, Place]


def rank(
    scores: Mapping[Who, Score], test: Test = Test.PERCENTAGE, share: Fraction = Fraction(1, 2)
) -> list[Standing[Who]]:
    """List everyone, best first, with the place under each test.

    The product grows with the square of the hands played, so it is scaled up to the most hands
    that anyone has played. A place needs `share` of those hands. Players who tie are listed by the
    other test, and then in the order given.
    """
    most = max((score.hands_played for score in scores.values()), default=0)
    played = {who: score for who, score in scores.items() if score.hands_played}
    figures = {
        Test.PERCENTAGE: {who: score.percentage for who, score in played.items()},
        Test.MULTIPLICATION: {
            who: Fraction(score.product * most**2, score.hands_played**2)
            for who, score in played.items()
        },
    }
    keys = {each: _over_one_denominator(figures[each]) for each in Test}
    needed = share * most
    placed = {who for who, score in played.items() if score.hands_played >= needed}
    places = {each: places_of({who: keys[each][who] for who in placed}) for each in Test}
    first, second = keys[test], keys[test.other]
    order = sorted(played, key=lambda who: (who not in placed, -first[who], -second[who]))
    return [
        Standing(
            who,
            scores[who],
            figures[Test.PERCENTAGE].get(who),
            figures[Test.MULTIPLICATION].get(who),
            {each: places[each][who] for each in places} if who in placed else {},
        )
        for who in order + [who for who in scores if who not in played]
    ]


def places_of(figures: Mapping[Who, int] | Mapping[Who, Fraction]) -> dict[Who, Place]:
    """Highest first; equal figures share a place: 1, 2=, 2=, 4."""
    place, ahead = {}, 0
    for figure, count in sorted(Counter(figures.values()).items(), reverse=True):
        place[figure] = Place(ahead + 1, shared=count > 1)
        ahead += count
    return {who: place[figure] for who, figure in figures.items()}


def round_half_up(value: Fraction, decimals: int = 0) -> Decimal:
    doubled = 2 * value.numerator * 10**decimals
    return Decimal((doubled + value.denominator) // (2 * value.denominator)).scaleb(-decimals)


def _over_one_denominator(figures: Mapping[Who, Fraction]) -> dict[Who, int]:
    # Whole numbers compare as exactly as fractions, and many times faster.
    common = lcm(*{figure.denominator for figure in figures.values()})
    return {who: each.numerator * (common // each.denominator) for who, each in figures.items()}
