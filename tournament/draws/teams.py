"""Teams: fixed pairs that never meet their own side.

Players are numbered team by team, and within a team pair by pair. Two teams play a *match*, in
which the first is at home. Three or more are the *forts* of military whist, of two pairs each.
"""

from collections.abc import Mapping
from math import ceil

from tournament.draws.seating import TABLE_SIZE, Rotation
from tournament.errors import Refusal
from tournament.words import count, listed

SIDES_IN_A_MATCH = 2
DEALS_IN_A_MATCH = 24
FORT_SIZE = 4
MOST_FORTS = 50
HANDS_AT_A_FORT = 2


def check_teams(sizes: Mapping[str, int]) -> None:
    """Raise `Refusal`, saying what to change, unless teams of these names and sizes can play."""
    if len(sizes) < SIDES_IN_A_MATCH:
        raise Refusal("Put the players in two teams for a match, or in three or more forts.")
    if len(sizes) == SIDES_IN_A_MATCH:
        _check_sides(sizes)
    else:
        _check_forts(sizes)


def _check_sides(sizes: Mapping[str, int]) -> None:
    for name, size in sizes.items():
        if size < TABLE_SIZE:
            raise Refusal(
                f"{name} has {count(size, 'player')}, and a side needs at least two pairs. "
                f"Add {TABLE_SIZE - size}."
            )
        if size % 2:
            raise Refusal(
                f"{name} has {size} players, and a side is made of pairs. Add one, or take one out."
            )
    smaller, larger = sorted(sizes, key=sizes.__getitem__)
    difference = sizes[larger] - sizes[smaller]
    if difference:
        raise Refusal(
            f"The sides must be equal, but {larger} has {sizes[larger]} players and {smaller} has "
            f"{sizes[smaller]}. Add {difference} to {smaller}, or take {difference} from {larger}."
        )


def _check_forts(sizes: Mapping[str, int]) -> None:
    if len(sizes) > MOST_FORTS:
        raise Refusal(f"Military whist has up to {MOST_FORTS} forts, not {len(sizes)}.")
    changes = []
    for name, size in sizes.items():
        if size < FORT_SIZE:
            changes.append(f"add {FORT_SIZE - size} to {name} (it has {size})")
        elif size > FORT_SIZE:
            changes.append(f"take {size - FORT_SIZE} from {name} (it has {size})")
    if changes:
        raise Refusal(
            f"Three or more teams play military whist, in forts of four: {listed(changes)}."
        )


def usual_games(players: int, teams: int) -> int:
    """Return the games that it takes to go once round the other side, or the other forts."""
    if teams == SIDES_IN_A_MATCH:
        return players // TABLE_SIZE
    return teams - 1


def usual_hands(players: int, teams: int) -> int:
    """Return the hands in a game. A match lasts for 24 deals, or just over."""
    if teams == SIDES_IN_A_MATCH:
        return ceil(DEALS_IN_A_MATCH / usual_games(players, teams))
    return HANDS_AT_A_FORT


def team_rotation(players: int, teams: int, games: int) -> Rotation:
    """Return who sits where in every game. Those who stay put are North and South."""
    tables = players // TABLE_SIZE
    meeting = _in_a_match if teams == SIDES_IN_A_MATCH else _at_a_fort
    rotation = []
    for game in range(games):
        fours = []
        for table in range(tables):
            staying_pair, visiting_pair = meeting(tables, table, game)
            north = 2 * staying_pair
            east = 2 * visiting_pair
            fours.append((north, north + 1, east, east + 1))
        rotation.append(fours)
    return rotation


def _in_a_match(tables: int, table: int, game: int) -> tuple[int, int]:
    """Return the home pair and the visiting pair. Visitors move up one table after each game."""
    return table, tables + (table - game) % tables


def _at_a_fort(forts: int, fort: int, game: int) -> tuple[int, int]:
    """Return the pair that defends this fort and the pair that visits it.

    In the first game every fort's visitors go one table up, in the second game two, and so on.
    Once they have been all round, a fort's two pairs change places.
    """
    laps, games_into_the_lap = divmod(game, forts - 1)
    visitors_fort = (fort - games_into_the_lap - 1) % forts
    if laps % 2:
        return 2 * fort + 1, 2 * visitors_fort
    return 2 * fort, 2 * visitors_fort + 1
