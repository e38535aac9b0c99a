"""Where to draw a player's place, game by game, in a 600 by 240 picture."""

from collections.abc import Mapping
from dataclasses import dataclass

from scoring.ranking import Place

LEFT, RIGHT, TOP, BOTTOM = 56, 580, 20, 196


@dataclass(frozen=True)
class Chart:
    points: list[tuple[int, int, int, Place]]
    place_marks: list[tuple[int, int]]
    game_marks: list[tuple[int, int]]


def place_chart(places: Mapping[int, Place], players: int) -> Chart:
    games = max(places)

    def x(game: int) -> int:
        return LEFT + (RIGHT - LEFT) * (game - 1) // max(games - 1, 1)

    def y(place: int) -> int:
        return TOP + (BOTTOM - TOP) * (place - 1) // max(players - 1, 1)

    marks = {1 + round(step * (players - 1) / 4) for step in range(5)}
    return Chart(
        [(x(game), y(place.number), game, place) for game, place in places.items()],
        [(y(place), place) for place in sorted(marks)],
        [(x(game), game) for game in range(1, games + 1, 1 + games // 13)],
    )
