"""The progressive drive: who starts where, who moves, and what the cards must add up to."""

from dataclasses import dataclass
from enum import StrEnum
from math import sqrt

from scoring.whist import TRICKS_IN_A_HAND

SEATS = ("North", "South", "East", "West")
# Of one side's tricks in a hand, and how many of them make a score worth asking about.
DEVIATION, DOUBTFUL = 2, 4


class Movement(StrEnum):
    WINNERS = "winners"
    LOSERS = "losers"
    PARTNERS = "partners"

    @property
    def cards_at_a_table(self) -> int:
        return 2 if self is Movement.PARTNERS else 4


@dataclass(frozen=True)
class Room:
    """How the cards that were given out fill the tables."""

    given_out: int
    movement: Movement

    @property
    def has_dummy(self) -> bool:
        return self.given_out % self.movement.cards_at_a_table == 3

    @property
    def cards(self) -> int:
        return self.given_out + self.has_dummy

    @property
    def tables(self) -> int:
        return self.cards // self.movement.cards_at_a_table

    @property
    def waiting(self) -> range:
        return range(self.tables * self.movement.cards_at_a_table + 1, self.cards + 1)

    def start(self, card: int) -> tuple[int, str]:
        """The table and seat on the card. For one that waits, that table is not in use."""
        table, place = divmod(card - 1, self.movement.cards_at_a_table)
        seats = ("North–South", "East–West") if self.movement is Movement.PARTNERS else SEATS
        return table + 1, seats[place]

    def tricks_in_a_hand(self, waiting_score: int) -> int:
        """On all the cards together."""
        at_a_table = TRICKS_IN_A_HAND * self.movement.cards_at_a_table // 2
        return at_a_table * self.tables + waiting_score * len(self.waiting)


def halves_of(hands: int) -> tuple[int, int]:
    return (hands + 1) // 2, hands // 2


def is_unlikely(tricks: int, hands: int) -> bool:
    return abs(tricks - hands * TRICKS_IN_A_HAND / 2) > DOUBTFUL * DEVIATION * sqrt(hands)


@dataclass(frozen=True, slots=True)
class CardScore:
    """What is known of one card. It may have a total and no halves, or only its first half."""

    first: int | None = None
    second: int | None = None
    total: int | None = None
    # If it was added up hand by hand.
    hands: tuple[int | None, ...] = ()

    @property
    def figures(self) -> tuple[int | None, int | None, int | None]:
        return self.first, self.second, self.total

    def completed(self, hands: int) -> "CardScore":
        """Any two of the figures give the third."""
        first, second, total = self.figures
        if hands == 1 and self.figures != (None, None, None):
            second = second or 0
        if first is not None and second is not None:
            total = first + second if total is None else total
        elif total is not None and first is not None:
            second = total - first
        elif total is not None and second is not None:
            first = total - second
        return CardScore(first, second, total, self.hands)

    def faults(self, hands: int) -> dict[str, str]:
        """By the name of the figure that is impossible."""
        found = {}
        for name, length in lengths_of(hands).items():
            tricks, most = getattr(self, name), TRICKS_IN_A_HAND * length
            if tricks is not None and not 0 <= tricks <= most:
                what = "A total" if name == "total" else f"The {name} half"
                found[name] = f"{what} has 0 to {most} tricks, not {tricks}."
        if (
            None not in self.figures
            and (both := (self.first or 0) + (self.second or 0)) != self.total
        ):
            found["total"] = f"The halves make {both}, not {self.total}."
        return found

    def over(self, stored: "CardScore") -> "CardScore":
        """With what it leaves blank taken from the stored one. A new total stands by itself."""
        both = list(zip(self.figures, stored.figures, strict=True))
        if all(now in (None, was) for now, was in both):
            return stored
        first, second, total = (was if now is None else now for now, was in both)
        if self.total is None and None not in (first, second):
            total = None
        return (
            self
            if self.total is not None and stored.total is not None
            else CardScore(first, second, total)
        )

    def contradicts(self, stored: "CardScore") -> bool:
        return any(
            was is not None and now != was
            for now, was in zip(self.figures, stored.figures, strict=True)
        )


def lengths_of(hands: int) -> dict[str, int]:
    """The hands in each of a card's figures."""
    first, second = halves_of(hands)
    return {"first": first, "second": second, "total": hands}
