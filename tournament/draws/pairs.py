"""The same partner throughout: players 0 and 1 are a pair, then 2 and 3, and so on."""

from itertools import islice

from tournament.draws.partnerships import circle
from tournament.draws.seating import Rotation


def round_robin(players: int, games: int) -> Rotation:
    meetings = circle(players // 2)
    return [
        [(2 * a, 2 * a + 1, 2 * b, 2 * b + 1) for a, b in islice(meetings, players // 4)]
        for _ in range(games)
    ]


def games_to_meet_all(players: int) -> int:
    pairs = players // 2
    return pairs - 1 + pairs % 2
