"""Judging a race. Distances are whole numbers of half lengths."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

SUITS = ("spades", "clubs", "hearts", "diamonds")
SYMBOLS = "♠♣♥♦"
FARTHEST = 12
EXCHANGES = 24


class Colour(StrEnum):
    BLACK = "black"
    RED = "red"

    @property
    def other(self) -> "Colour":
        return Colour.RED if self is Colour.BLACK else Colour.BLACK


class ImpossibleFinish(ValueError):
    """No race can end so. The message says why."""


def lengths(halves: int) -> str:
    return "½" if halves == 1 else f"{halves // 2}{'½' * (halves % 2)}"


def judge(horses: Sequence[int]) -> int:
    """1 if Black is ahead, -1 if Red is, 0 if level: leading horses first, then the others."""
    spades, clubs, hearts, diamonds = horses
    black = (spades, clubs) if spades > clubs else (clubs, spades)
    red = (hearts, diamonds) if hearts > diamonds else (diamonds, hearts)
    return (black > red) - (black < red)


@dataclass(frozen=True, slots=True)
class Finish:
    spades: int
    clubs: int
    hearts: int
    diamonds: int

    def __post_init__(self) -> None:
        for suit, halves in zip(SUITS, self.horses, strict=True):
            if not 0 <= halves <= FARTHEST:
                raise ImpossibleFinish(
                    f"A horse runs 0 to 6 lengths, so {suit} cannot have run {halves / 2:g}."
                )
        if sum(self.horses) > EXCHANGES:
            raise ImpossibleFinish(
                "The four horses run at most 12 lengths between them, "
                f"and these add up to {lengths(sum(self.horses))}."
            )

    def __str__(self) -> str:
        return " ".join(f"{s}{lengths(n)}" for s, n in zip(SYMBOLS, self.horses, strict=True))

    @property
    def horses(self) -> tuple[int, int, int, int]:
        return self.spades, self.clubs, self.hearts, self.diamonds

    @property
    def winner(self) -> Colour | None:
        """None for a dead heat."""
        return {1: Colour.BLACK, -1: Colour.RED}.get(judge(self.horses))

    @property
    def verdict(self) -> str:
        if self.winner is None:
            return "Dead heat"
        lead = abs(max(self.spades, self.clubs) - max(self.hearts, self.diamonds))
        by = {0: "on the third horse", 1: "by half a length", 2: "by a length"}
        return f"{self.winner.title()} wins {by.get(lead, f'by {lengths(lead)} lengths')}"
