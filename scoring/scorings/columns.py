"""What a scoring's standings are made of: the columns that show a player's tally."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import ClassVar

from scoring.places import Place, round_half_up
from scoring.scorings.tally import Tally

Shown = int | Decimal | Place | None


def without_zeros(value: Fraction, decimals: int = 2) -> int | Decimal:
    """Round a figure, and drop any zeros at its end: 84, 84.5 or 84.33."""
    rounded = round_half_up(value, decimals)
    if rounded == int(rounded):
        return int(rounded)
    return rounded.normalize()


@dataclass(frozen=True, slots=True)
class Ranked:
    """How one player stands."""

    tally: Tally
    # The exact, scaled figures that rank, by name. It is empty for someone who has not played.
    figures: Mapping[str, Fraction]
    # The place in each order, by the order's name. It is empty for someone who played too little.
    places: Mapping[str, Place]


@dataclass(frozen=True, eq=False)
class Column:
    """A column of the standings. Its name heads it in CSV, and its title everywhere else."""

    name: str
    title: str
    is_place: ClassVar[bool] = False

    @property
    def has_decimals(self) -> bool:
        return False

    def shown(self, ranked: Ranked) -> Shown:
        """Return a player's value in this column, rounded for display. None is a blank."""
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Count(Column):
    """A plain total, such as hands won. It is never scaled."""

    value: Callable[[Tally], int]
    # The total that this is a part of, as in "18 of 33".
    out_of: "Count | None" = None

    def shown(self, ranked: Ranked) -> int:
        return self.value(ranked.tally)


@dataclass(frozen=True, eq=False)
class Wins(Column):
    """The games won, such as 2 or 2.5. It is never scaled."""

    def shown(self, ranked: Ranked) -> int | Decimal:
        return without_zeros(Fraction(ranked.tally.half_wins, 2))


@dataclass(frozen=True, eq=False)
class Share(Column):
    """A percentage that only shows the working. It is blank for someone who has not played."""

    value: Callable[[Tally], Fraction]

    @property
    def has_decimals(self) -> bool:
        return True

    def shown(self, ranked: Ranked) -> Decimal | None:
        if not ranked.figures:
            return None
        return round_half_up(self.value(ranked.tally), 2)


@dataclass(frozen=True, eq=False)
class Figure(Column):
    """A figure that players are ranked by. It is blank for someone who has not played."""

    value: Callable[[Tally], int | Fraction]
    # The figure of an average player, given the most that anyone has played. Points have none.
    par: Callable[[int], int | Fraction] | None = None
    decimals: int = 0
    # Whether it shows only the decimals that it needs, as a total that is seldom scaled does.
    drops_zeros: bool = False
    # The power of the amount played that it grows with: 0 for a rate, 1 for a sum, and 2 for a
    # product of two sums.
    growth: int = 0
    # What follows the number when it is spoken, for one and for more. A rate has none.
    nouns: tuple[str, str] | None = None

    @property
    def has_decimals(self) -> bool:
        return self.decimals > 0

    @property
    def is_scaled(self) -> bool:
        """Whether it is scaled up, and starred, for someone who has played less than the most."""
        return self.growth > 0

    def exact(self, tally: Tally, played: int, most: int) -> Fraction:
        """Return the figure as if the player had played the most."""
        value = self.value(tally)
        if not self.is_scaled and isinstance(value, Fraction):
            return value
        return Fraction(
            value.numerator * most**self.growth, value.denominator * played**self.growth
        )

    def shown(self, ranked: Ranked) -> int | Decimal | None:
        if not ranked.figures:
            return None
        return self.rounded(ranked.figures[self.name])

    def rounded(self, value: Fraction) -> int | Decimal:
        if self.drops_zeros:
            return without_zeros(value, self.decimals)
        rounded = round_half_up(value, self.decimals)
        return rounded if self.decimals else int(rounded)

    def in_words(self, shown: Shown) -> str:
        """Return a shown value as a prize list says it: "Percentage 103.96", or "4.5 wins"."""
        if self.nouns is None:
            return f"{self.title} {shown}"
        one, many = self.nouns
        number = str(shown).replace("-", "−")
        noun = one if number in ("1", "−1") else many
        return f"{number} {noun}"


@dataclass(frozen=True, eq=False)
class ToTwoDecimals(Column):
    """A figure under another name, always with two decimals, for programs to read."""

    figure: Figure

    def shown(self, ranked: Ranked) -> Decimal | None:
        if not ranked.figures:
            return None
        return round_half_up(ranked.figures[self.figure.name], 2)


@dataclass(frozen=True, eq=False)
class Order:
    """One way to rank under a scoring, such as the percentage test."""

    name: str
    # As it reads in "The percentage test decides."
    title: str
    # These are compared in turn. Players who are level on all of them share a place.
    figures: tuple[Figure, ...]


@dataclass(frozen=True, eq=False)
class PlaceIn(Column):
    """A player's place in one order, whether or not that order decides."""

    order: Order
    is_place: ClassVar[bool] = True

    def shown(self, ranked: Ranked) -> Place | None:
        return ranked.places.get(self.order.name)
