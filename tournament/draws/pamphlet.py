"""The arrangement printed in 1889. docs/scoring.md gives the two places where we interpret it."""

import csv
from functools import cache

from tournament import limits
from tournament.draws.seating import Rotation, three_ways
from tournament.errors import Refusal
from tournament.paths import FIXTURES

GAMES = {12: 30, 4: 3}
# With its prolongation. Four players just begin again.
MOST_GAMES = {12: 2 * GAMES[12], 4: limits.GAMES}


def pamphlet(players: int, games: int) -> Rotation:
    if players == 4:
        return [[three_ways((0, 1, 2, 3))[game % 3]] for game in range(games)]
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
