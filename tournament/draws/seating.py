"""The shapes that every draw is made of."""

from collections.abc import Iterable, Iterator, Sequence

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


def sitting_out(game: Game, players: Iterable[int]) -> list[int]:
    seated = {player for table in game for player in table}
    return [player for player in players if player not in seated]


def in_fours(seats: Sequence[int]) -> Game:
    return [(seats[n], seats[n + 1], seats[n + 2], seats[n + 3]) for n in range(0, len(seats), 4)]


def three_ways(table: Table) -> list[Table]:
    """Each of the four partners each of the others, beginning as they sit."""
    a, b, c, d = table
    return [(a, b, c, d), (a, c, b, d), (a, d, b, c)]


def relabelled(rotation: Rotation, labels: Sequence[int]) -> Rotation:
    return [
        [(labels[n], labels[s], labels[e], labels[w]) for n, s, e, w in game] for game in rotation
    ]


def full_length(players: int) -> int:
    """The games of a full rotation, in which everyone can partner everyone."""
    return players - 1 if players % 4 == 0 else players
