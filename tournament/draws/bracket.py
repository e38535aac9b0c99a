"""The shape of a knockout: standard seeding, with byes to the top seeds."""

from dataclasses import dataclass

from tournament import limits
from tournament.errors import Refusal


@dataclass(frozen=True, slots=True)
class Slot:
    """A place in the bracket. A bye has no match number; only the first round has seeds."""

    round: int
    index: int
    number: int | None
    seeds: tuple[int, ...] = ()


def seeding(size: int) -> list[int]:
    """The seeds from the top, for a power of two: 1, 8, 4, 5, 2, 7, 3, 6."""
    return [1] if size == 1 else [s for seed in seeding(size // 2) for s in (seed, size + 1 - seed)]


def slots_for(entrants: int) -> list[list[Slot]]:
    """Round by round from the top, with the matches numbered in that order."""
    if not 2 <= entrants <= limits.ENTRANTS:
        raise Refusal(f"A knockout takes 2 to {limits.ENTRANTS} entrants, not {entrants}.")
    rounds = (entrants - 1).bit_length()
    order = seeding(2**rounds)
    numbers = iter(range(1, entrants))
    first = [
        Slot(1, index, next(numbers) if seeds[1] <= entrants else None, seeds)
        for index, seeds in enumerate(zip(order[::2], order[1::2], strict=True))
    ]
    later = [
        [Slot(number, index, next(numbers)) for index in range(2 ** (rounds - number))]
        for number in range(2, rounds + 1)
    ]
    return [first, *later]


def round_name(number: int, rounds: int) -> str:
    names = {0: "Final", 1: "Semi-finals", 2: "Quarter-finals"}
    return names.get(rounds - number, f"Round of {2 ** (rounds - number + 1)}")
