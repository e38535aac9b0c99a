"""The ways to draw an event, behind one function."""

import random
from collections.abc import Mapping
from enum import StrEnum

from tournament import limits
from tournament.draws import pairs, pamphlet, sittings
from tournament.draws.balanced import balanced
from tournament.draws.redraw import Unit, draw_rest
from tournament.draws.seated import meet, strangers
from tournament.draws.seating import TABLE_SIZE, Rotation, full_length, relabelled
from tournament.draws.tables import at_their_tables, moving_alike
from tournament.errors import Refusal
from tournament.words import count


class Method(StrEnum):
    """A way to decide who plays with whom."""

    PAMPHLET = "pamphlet"
    BALANCED = "balanced"
    SITTINGS = "sittings"
    PAIRS = "pairs"
    TEAMS = "teams"
    KNOCKOUT = "knockout"


def default_method(players: int) -> Method:
    """Return the pamphlet's method if it fits this many players, or else the balanced one."""
    return Method.PAMPHLET if players in pamphlet.GAMES else Method.BALANCED


def default_games(players: int, method: Method) -> int:
    """Return the number of games in one full rotation, or as many of them as the limit allows."""
    if method == Method.PAMPHLET:
        return pamphlet.GAMES.get(players, 1)
    if method == Method.PAIRS:
        return pairs.games_to_meet_all(players)
    if method == Method.SITTINGS:
        sittings_to_meet_all = sittings.needed_for(players - 1)
        most_sittings = limits.GAMES // sittings.GAMES
        return sittings.GAMES * min(sittings_to_meet_all, most_sittings)
    return min(full_length(players), limits.GAMES)


def check_field(players: int, method: Method) -> None:
    """Raise `Refusal` unless the method can draw this many players."""
    if method == Method.KNOCKOUT:
        raise Refusal("A knockout has a bracket, not a rotation.")
    if not TABLE_SIZE <= players <= limits.PLAYERS:
        raise Refusal(f"A whist event takes 4 to {limits.PLAYERS} players, not {players}.")
    if method == Method.PAMPHLET and players not in pamphlet.GAMES:
        raise Refusal(f"The pamphlet's rotation is for 12 players, or for 4, not for {players}.")
    if method == Method.SITTINGS and players % TABLE_SIZE != 0:
        raise Refusal(
            f"Staying at one table for a sitting needs full tables, not {players} players."
        )
    if method == Method.PAIRS and players % 2 != 0:
        raise Refusal(f"Fixed pairs need an even number of players, not {players}.")


def method_for_next_night(method: str, players: int) -> Method:
    """Return the same method if the next night's players fit it, or else the balanced one.

    The pamphlet's is never used again, as it would bring the same partners round.
    """
    method = Method(method)
    if method is Method.SITTINGS and players % TABLE_SIZE == 0:
        return method
    if method is Method.PAIRS and players % 2 == 0:
        return method
    return Method.BALANCED


def check_games(games: int) -> None:
    """Raise `Refusal` unless an event can have this many games."""
    if not 1 <= games <= limits.GAMES:
        raise Refusal(f"An event has 1 to {limits.GAMES} games, not {games}.")


def check_seated(seated: Mapping[int, int], tables: int) -> None:
    """Raise `Refusal` unless every seated player has a table in use, and has it to themselves."""
    if len(set(seated.values())) < len(seated):
        raise Refusal(
            "Players who stay seated need a table each, or they would meet in every game."
        )
    if seated and max(seated.values()) >= tables:
        raise Refusal(
            f"Someone is to stay seated at table {max(seated.values()) + 1}, "
            f"but the players make only {count(tables, 'table')}."
        )


def draw_rotation(
    players: int,
    games: int | None = None,
    method: Method | None = None,
    seed: int = 0,
    seated: Mapping[int, int] | None = None,
) -> Rotation:
    """Return who sits where in every game. The same arguments always give the same rotation.

    `seated` maps each player who cannot move about to a table. Both are numbered from 0.
    """
    method = Method(method or default_method(players))
    if method is Method.TEAMS:
        raise Refusal("The draw for teams depends on how many teams there are.")
    seated = seated or {}
    check_field(players, method)
    if games is None:
        games = default_games(players, method)
    check_games(games)
    check_seated(seated, players // TABLE_SIZE)
    if not all(0 <= player < players for player in seated):
        raise Refusal(f"A player who stays seated must be one of the {players} in the draw.")
    if method is Method.PAMPHLET:
        rotation = pamphlet.pamphlet(players, games)
        if meet(rotation, seated):
            raise Refusal(
                "The pamphlet's rotation brings the seated players to one table. "
                "Choose the balanced rotation, which can keep them apart."
            )
    else:
        rotation = _drawn_by_lot(players, games, method, random.Random(seed), seated)
    if method is Method.SITTINGS:
        rotation = sittings.each_with_each(rotation)[:games]
    return [at_their_tables(game, seated) for game in rotation]


def _drawn_by_lot(
    players: int, games: int, method: Method, luck: random.Random, seated: Mapping[int, int]
) -> Rotation:
    """Return the method's design with its parts given out by lot, and the seated kept apart.

    For sittings, this has one game for each sitting.
    """
    unit_size = 2 if method is Method.PAIRS else 1
    units = [tuple(range(first, first + unit_size)) for first in range(0, players, unit_size)]
    seated_units = [units[player // unit_size] for player in seated]
    if len(set(seated_units)) < len(seated):
        raise Refusal("A pair sits together, so it is enough to keep one of the two seated.")

    design = _design(players, games, method)
    # It costs nothing in fairness if the seated players can take parts that never meet.
    seated_parts = strangers(design, players, len(seated), luck) if seated else []
    if len(seated_parts) == len(seated):
        places = [part // unit_size for part in seated_parts]
        reserved = dict(zip(places, seated_units, strict=True))
        labels = _players_by_part(units, reserved, luck)
        return moving_alike(relabelled(design, labels), players)

    if method is Method.SITTINGS:
        return sittings.groups(players, sittings.needed_for(games), apart=seated)
    return draw_rest(past=[], present=[units] * games, seated=seated)


def _design(players: int, games: int, method: Method) -> Rotation:
    if method is Method.SITTINGS:
        return sittings.groups(players, sittings.needed_for(games))
    if method is Method.PAIRS:
        return pairs.round_robin(players, games)
    return balanced(players, games)


def _players_by_part(
    units: list[Unit], reserved: Mapping[int, Unit], luck: random.Random
) -> list[int]:
    """Return the players with their units in a random order, but for those with reserved places."""
    shuffled = luck.sample(units, len(units))
    unplaced = [unit for unit in shuffled if unit not in reserved.values()]
    players: list[int] = []
    for place in range(len(units)):
        if place in reserved:
            players.extend(reserved[place])
        else:
            players.extend(unplaced.pop())
    return players
