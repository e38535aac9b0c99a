"""The shapes that every draw is made of."""

from collections.abc import Iterator

Table = tuple[int, int, int, int]
Game = list[Table]
Rotation = list[Game]
Pair = tuple[int, int]


def pair(one: int, other: int) -> Pair:
    return (one, other) if one < other else (other, one)


def partners(game: Game) -> Iterator[Pair]:
    for north, south, east, west in game:
        yield from (pair(north, south), pair(east, west))


def opponents(game: Game) -> Iterator[Pair]:
    for north, south, east, west in game:
        yield from (pair(north, east), pair(north, west), pair(south, east), pair(south, west))
