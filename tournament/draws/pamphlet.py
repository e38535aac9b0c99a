"""The arrangement printed in 1889. docs/scoring.md gives the two places where we interpret it."""

import csv
from functools import cache

from tournament.draws.seating import Rotation
from tournament.errors import Refusal
from tournament.paths import FIXTURES

GAMES = {12: 30, 4: 3}
_EACH_WITH_EACH: Rotation = [[(0, 1, 2, 3)], [(0, 2, 1, 3)], [(0, 3, 1, 2)]]


def pamphlet(players: int, games: int) -> Rotation:
    if players == 4:
        return [list(_EACH_WITH_EACH[game % 3]) for game in range(games)]
    printed = _printed()
    prolonged = printed + printed[27:] + printed[26::-1]
    if games > len(prolonged):
        raise Refusal(f"The pamphlet's rotation runs to {len(prolonged)} games, not {games}.")
    return [list(game) for game in prolonged[:games]]


@cache
def _printed() -> Rotation:
    games: Rotation = [[] for _ in range(GAMES[12])]
    _, *rows = csv.reader((FIXTURES / "pamphlet-rotation.csv").read_text("ascii").splitlines())
    for game, _, *letters in rows:
        north, south, east, west = (ord(letter) - ord("A") for letter in letters)
        games[int(game) - 1].append((north, south, east, west))
    return games
