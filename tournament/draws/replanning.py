"""Changing a lineup when the night does not go to plan. Each function alters it in place.

Most changes have two steps. The first records who is now away, and who stands in. Then
`_update_games` compares the lineup with a copy from before, and makes the games fit.
"""

from collections.abc import Collection
from random import Random

from tournament import limits
from tournament.draws import sittings
from tournament.draws.fresh_partners import Memory, freshened
from tournament.draws.lineup import NEVER_THERE, Cover, Lineup, Occupant
from tournament.draws.methods import Method, check_field, check_games, check_seated, draw_rotation
from tournament.draws.pamphlet import MOST_GAMES, pamphlet
from tournament.draws.redraw import Attendance, Unit, draw_rest, is_steady
from tournament.draws.seated import meet
from tournament.draws.seating import TABLE_SIZE, Rotation, in_fours, relabelled, seats_of
from tournament.draws.tables import at_their_tables
from tournament.draws.teams import team_rotation
from tournament.errors import Refusal


def leave(lineup: Lineup, who: int, games: range) -> None:
    """Take a player out of these games.

    A fixed pair leaves together. If a substitute leaves, the part that they filled lapses.
    """
    before = lineup.copy()
    lineup.ceases_to_host(who)
    for game in games:
        part_filled = before.parts_of_people(game).get(who, who)
        for part in lineup.with_partner(part_filled):
            lineup.mark_away(part, [game])
    lineup.mark_away(who, games)
    _update_games(lineup, before, games.start)


def join(lineup: Lineup, who: int, first: int) -> None:
    """Bring a player in from game `first` on, with any fixed partner who has no substitute."""
    before = lineup.copy()
    lineup.ceases_to_host(who)
    for part in lineup.with_partner(who):
        absences = {}
        for game, cover in lineup.away[part].items():
            is_partners_substitute = cover is not None and part != who
            if game < first or is_partners_substitute:
                absences[game] = cover
        lineup.away[part] = absences
    _update_games(lineup, before, first)


def attend(lineup: Lineup, here: Collection[int], games: range) -> None:
    """Record that just these people are in the room for these games. A substitute stays one."""
    before = lineup.copy()
    for game in games:
        covered = set()
        standing_in = set()
        for player, absences in before.away.items():
            cover = absences.get(game)
            if player not in here and cover and cover.sat in here:
                covered.add(player)
                standing_in.add(cover.sat)
        for player in lineup.away.keys() - standing_in - {lineup.host}:
            if player in here:
                lineup.mark_here(player, game)
            elif player not in covered:
                lineup.mark_away(player, [game])
    _update_games(lineup, before, games.start)


def substitute(lineup: Lineup, who: int, stand_in: int, games: range, *, scores: bool) -> None:
    """Put a substitute in a player's place for these games.

    With `scores` the substitute is credited, and otherwise the player who was drawn.
    """
    before = lineup.copy()
    lineup.ceases_to_host(who, stand_in)
    for game in games:
        part = before.parts_of_people(game).get(who, who)
        old_cover = before.parts(game).get(part)
        # Someone who has left gets their part back, unless they never had one, or need a partner.
        if old_cover is None and (before.away[part] == NEVER_THERE or lineup.pairs):
            continue
        if scores:
            credited = stand_in
        elif old_cover and part != who:
            # One substitute replaces another, and the score goes where it went before.
            credited = old_cover.credited
        else:
            credited = part
        lineup.mark_away(part, [game], Cover(stand_in, credited))
    _update_games(lineup, before, games.start)


def resize(lineup: Lineup, games: int) -> None:
    """Drop games from the end, or add some without disturbing those already drawn."""
    check_games(games)
    games_drawn = len(lineup.games)
    if games <= games_drawn:
        del lineup.games[games:]
        return
    added = _prolonged(lineup, games)[games_drawn:]
    lineup.games += [[] for _ in range(games - games_drawn)]
    if added and not meet(added, lineup.stays_at):
        _replace_games(lineup, games_drawn + 1, added)
    else:
        redraw(lineup, games_drawn + 1)


def _prolonged(lineup: Lineup, games: int) -> Rotation:
    """Return the whole of a longer event by the lineup's own method, or no games if it cannot."""
    if lineup.teams:
        players = list(lineup.pairs)
        return relabelled(team_rotation(len(players), lineup.teams, games), players)
    units = lineup.units(len(lineup.games))
    if any(lineup.units(game) != units for game in range(1, games + 1)):
        return []
    parts = [unit[0] for unit in units]
    if lineup.method is Method.PAMPHLET and games <= MOST_GAMES.get(len(parts), 0):
        return relabelled(pamphlet(len(parts), games), parts)
    if lineup.method is Method.SITTINGS:
        return _prolonged_sittings(lineup, parts, games)
    return []


def _prolonged_sittings(lineup: Lineup, parts: list[int], games: int) -> Rotation:
    number_of = _numbers_of(parts)
    past = []
    for opening_game in lineup.games[:: sittings.GAMES]:
        seats = [number_of.get(seat.drawn, 0) for seat in seats_of(opening_game)]
        past.append(in_fours(seats))
    apart = [number_of[player] for player in lineup.stays_at if player in number_of]
    added = sittings.groups(len(parts), sittings.needed_for(games) - len(past), past, apart)
    return relabelled(sittings.each_with_each(past + added), parts)[:games]


def keep_seated(lineup: Lineup, who: int, table: int | None, first: int) -> None:
    """Keep a player at one table from game `first` on, or let them move again if it is None.

    Only tables and chairs change, unless two seated players would meet.
    """
    lineup.stays_at.pop(who, None)
    if table is None:
        return
    if table in lineup.stays_at.values():
        raise Refusal(f"Someone stays seated at table {table} already. Choose another.")
    lineup.stays_at[who] = table
    rest = [in_fours(lineup.seated_parts(game)) for game in _games_from(lineup, first)]
    if meet(rest, lineup.stays_at):
        redraw(lineup, first)
    else:
        _replace_games(lineup, first, rest)


def redraw(lineup: Lineup, first: int, before: Lineup | None = None) -> None:
    """Draw every game again from `first` on, for whoever is then there.

    If the lineup from `before` is given, its draw is kept as far as that is fairest.
    """
    if lineup.teams:
        raise Refusal("The draw of teams cannot be made again. Name a substitute instead.")
    if lineup.method is not Method.PAIRS:
        lineup.method = Method.BALANCED
    present = [lineup.units(game) for game in _games_from(lineup, first)]
    _check_attendance(lineup, first, present)
    if first == 1 and is_steady(present):
        rest = _drawn_afresh(lineup, seats_of(present[0]))
    else:
        rest = _drawn_onwards(lineup, first, present, before)
    _replace_games(lineup, first, rest)


def _check_attendance(lineup: Lineup, first: int, present: Attendance) -> None:
    for game, units in enumerate(present, first):
        players = len(seats_of(units))
        if players < TABLE_SIZE:
            raise Refusal(
                f"That would leave {players} players for game {game}, and a table needs 4."
            )
        check_field(players, lineup.method)
        check_seated(_seated_in(lineup, game), players // TABLE_SIZE)


def _drawn_afresh(lineup: Lineup, parts: list[int]) -> Rotation:
    """Return a draw of the whole event for these parts, made as a new event's is."""
    seated = _seated_by_number(lineup, _numbers_of(parts))
    memory = _other_nights(lineup, parts)
    rotation = draw_rotation(len(parts), len(lineup.games), lineup.method, seed=0, seated=seated)
    if memory.partners.total():
        together = 2 if lineup.pairs else 1
        rotation = freshened(rotation, range(len(parts)), memory, Random(0), together, seated)
    return relabelled(rotation, parts)


def _drawn_onwards(
    lineup: Lineup, first: int, present: Attendance, before: Lineup | None
) -> Rotation:
    """Return a draw of the games from `first` on, which counts the games before it."""
    parts = list(lineup.away)
    number_of = _numbers_of(parts)

    def numbered(unit: Unit) -> Unit:
        return tuple(number_of[part] for part in unit)

    memory = _other_nights(lineup, parts)
    drawn: Rotation = []
    if before:
        drawn = _as_rotation(before, _games_from(before, first), number_of)
    rest = draw_rest(
        past=_as_rotation(lineup, range(1, first), number_of),
        present=[list(map(numbered, units)) for units in present],
        seated=_seated_by_number(lineup, number_of),
        drawn=drawn,
        # A counter's unary plus drops the pairs whose count is 0.
        earlier_partners=+memory.partners,
    )
    return relabelled(rest, parts)


def _games_from(lineup: Lineup, first: int) -> range:
    return range(first, len(lineup.games) + 1)


def _numbers_of(parts: list[int]) -> dict[int, int]:
    """Number the parts from 0, as a rotation numbers its players."""
    return {part: number for number, part in enumerate(parts)}


def _other_nights(lineup: Lineup, parts: list[int]) -> Memory:
    return lineup.recall(parts) if lineup.recall else Memory()


def _as_rotation(lineup: Lineup, games: range, number_of: dict[int, int]) -> Rotation:
    rotation = []
    for game in games:
        seats = [number_of[part] for part in lineup.seated_parts(game)]
        rotation.append(in_fours(seats))
    return rotation


def _update_games(lineup: Lineup, before: Lineup, first: int) -> None:
    """Put substitutes in their seats, and draw again from the first game that no longer fits."""
    _place_the_host(lineup, first)
    for game in _games_from(lineup, first):
        covers = lineup.parts(game)
        old_covers = before.parts(game)
        if covers == old_covers:
            continue
        new_parts = covers.keys() - old_covers.keys()
        # Someone who has only been standing in is no arrival, and goes back to sitting out.
        if any(game in before.away[part] for part in new_parts):
            redraw(lineup, game)
            return
        lapsed_parts = old_covers.keys() - covers.keys()
        seated_parts = before.seated_parts(game)
        if lapsed_parts.intersection(seated_parts):
            redraw(lineup, game, before)
            return
        seats = lineup.occupants(game)
        for place, part in enumerate(seated_parts):
            if covers.get(part) != old_covers.get(part):
                seats[place] = Occupant(seats[place].drawn, *covers[part])
        lineup.set_occupants(game, seats)


def _place_the_host(lineup: Lineup, first: int) -> None:
    """Bring the host into just those games in which the others are one short of a table."""
    if lineup.host is None:
        return
    for game in range(first, limits.GAMES + 1):
        others = lineup.parts(game).keys() - {lineup.host}
        if (len(others) + 1) % TABLE_SIZE == 0:
            lineup.mark_here(lineup.host, game)
        else:
            lineup.mark_away(lineup.host, [game])


def _replace_games(lineup: Lineup, first: int, rest: Rotation) -> None:
    """Write a rotation of parts into the lineup, with the seated at their own tables."""
    chairs = _chairs_before(lineup, first)
    for game, tables in enumerate(rest, first):
        seated = _seated_in(lineup, game)
        check_seated(seated, len(tables))
        covers = lineup.parts(game)
        occupants = []
        for part in seats_of(at_their_tables(tables, seated, chairs)):
            sat, credited = covers.get(part, (part, part))
            occupants.append(Occupant(part, sat, credited))
        lineup.set_occupants(game, occupants)


def _chairs_before(lineup: Lineup, first: int) -> dict[int, int]:
    """Return the chairs of the seated players who are at their own tables already."""
    last_seats: dict[int, int] = {}
    for game in range(1, first):
        for seat, part in enumerate(lineup.seated_parts(game)):
            last_seats[part] = seat
    chairs = {}
    for player, table in lineup.stays_at.items():
        if player in last_seats and last_seats[player] // TABLE_SIZE == table - 1:
            chairs[player] = last_seats[player] % TABLE_SIZE
    return chairs


def _seated_in(lineup: Lineup, game: int) -> dict[int, int]:
    """Return the table, counted from 0, of each seated player who has a part in this game."""
    if not lineup.stays_at:
        return {}
    parts = lineup.parts(game)
    return {player: table - 1 for player, table in lineup.stays_at.items() if player in parts}


def _seated_by_number(lineup: Lineup, number_of: dict[int, int]) -> dict[int, int]:
    """Return the seated players' tables as a rotation has them, with both counted from 0."""
    return {
        number_of[player]: table - 1
        for player, table in lineup.stays_at.items()
        if player in number_of
    }
