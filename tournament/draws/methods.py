"""The ways to draw an event, behind one function."""

from enum import StrEnum

from tournament import limits
from tournament.draws import pamphlet
from tournament.draws.seating import Rotation
from tournament.errors import Refusal


class Method(StrEnum):
    PAMPHLET = "pamphlet"
    KNOCKOUT = "knockout"


def default_method(players: int) -> Method:
    return Method.PAMPHLET


def default_games(players: int, method: Method) -> int:
    return pamphlet.GAMES.get(players, 1)


def draw_rotation(
    players: int, games: int | None = None, method: Method | None = None, seed: int = 0
) -> Rotation:
    """Who sits where in every game. The same arguments always give the same rotation."""
    method = Method(method or default_method(players))
    if method is Method.KNOCKOUT:
        raise Refusal("A knockout has a bracket, not a rotation.")
    games = default_games(players, method) if games is None else games
    if not 4 <= players <= limits.PLAYERS:
        raise Refusal(f"A whist event takes 4 to {limits.PLAYERS} players, not {players}.")
    if not 1 <= games <= limits.GAMES:
        raise Refusal(f"An event has 1 to {limits.GAMES} games, not {games}.")
    return pamphlet.pamphlet(players, games)
