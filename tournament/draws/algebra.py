"""Designs that come straight from a finite field, in which no two players share a table twice."""

from dataclasses import dataclass
from itertools import product

from tournament.draws.seating import Game, Rotation, in_fours


@dataclass(frozen=True)
class Field:
    """An element is a number whose digits in base `prime` are a polynomial's coefficients."""

    prime: int
    powers: list[int]  # Of a primitive element: every element but 0, once.

    def add(self, one: int, other: int) -> int:
        total, place = 0, 1
        while place <= len(self.powers):
            total += (one // place + other // place) % self.prime * place
            place *= self.prime
        return total

    def power(self, exponent: int) -> int:
        return self.powers[exponent % len(self.powers)]


def field_of(size: int) -> Field | None:
    """None unless the size is a power of a prime."""
    prime = next((p for p in range(2, size + 1) if size % p == 0), size + 1)
    degree = next((k for k in range(1, size) if prime**k == size), 0)
    # Try each rule for x to the power of the degree, until the powers of x give every element.
    for rule in product(range(prime), repeat=degree) if degree else ():
        element, powers = [1] + [0] * (degree - 1), []
        for _ in range(size - 1):
            powers.append(sum(digit * prime**place for place, digit in enumerate(element)))
            shifted = zip([0, *element], rule, strict=False)
            element = [(digit + element[-1] * carried) % prime for digit, carried in shifted]
        if rule[0] and len(set(powers)) == size - 1:
            return Field(prime, powers)
    return None


def never_twice(players: int) -> Rotation:
    """As many such games as we can write down: often none."""
    return max(_everyone_once(players), _four_groups(players), key=len)


def _everyone_once(players: int) -> Rotation:
    """For 3q + 1 players: three copies of the field, and one player who never moves."""
    size = players // 3
    if players % 12 != 4 or not (field := field_of(size)):
        return []
    quarter = size // 4
    base = [(0, 0), (0, 1), (0, 2)]
    for i, copy in product(range(quarter), range(3)):
        # Half way round the powers is the negative.
        base += [(field.power(i + k * quarter), (copy + k % 2) % 3) for k in (0, 2, 1, 3)]
    return [
        in_fours(
            [players - 1, *(field.add(element, shift) + copy * size for element, copy in base)]
        )
        for shift in range(size)
    ]


def _four_groups(players: int) -> Rotation:
    """For 4q players: a table takes one from each group, and each group turns at its own pace."""
    size = players // 4
    if players % 4 or size < 4 or not (field := field_of(size)):
        return []

    def game(shifts: list[int]) -> Game:
        return in_fours(
            [
                field.add(table, shift) + group * size
                for table in range(size)
                for group, shift in enumerate(shifts)
            ]
        )

    paces = ([0, *(field.power(r + k) for k in range(3))] for r in range(size - 1))
    return [game([0] * 4), *map(game, paces)]
