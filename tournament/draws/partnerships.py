"""Even partners and even sit-outs for any field and any length, without searching.

Every pair of players is listed once, in an order that keeps a player's turns far apart. The list is
repeated and cut into games.
"""

import random
from collections.abc import Iterator
from itertools import count, islice

from tournament.draws.seating import Pair, Rotation


def even_partners(players: int, games: int, luck: random.Random) -> Rotation:
    listed = _zigzags(players) if players % 4 == 3 else circle(players)
    rotation = []
    for _ in range(games):
        sides = list(islice(listed, players // 4 * 2))
        luck.shuffle(sides)
        rotation.append(
            [(*one, *other) for one, other in zip(sides[::2], sides[1::2], strict=True)]
        )
    return rotation


def circle(players: int) -> Iterator[Pair]:
    """The rounds of a round robin, one after another for ever. An odd one out is left out."""
    size = players - 1 + players % 2
    for turn in count():
        if size < players:
            yield size, turn % size
        yield from (((turn + i) % size, (turn - i) % size) for i in range(1, size // 2 + 1))


def _zigzags(players: int) -> Iterator[Pair]:
    """Every second edge of cycles through all the players, going twice round each."""
    size = players - 1
    for turn in count():
        ring = [size, *((turn + (i + 1) // 2 * (1 if i % 2 else -1)) % size for i in range(size))]
        yield from ((ring[i % players], ring[(i + 1) % players]) for i in range(0, 2 * players, 2))
