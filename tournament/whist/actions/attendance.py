"""Changes of plan: people come late, leave early, send a friend and sit at the wrong table.

Each action edits the lineup of a `Replan` (see `lineups.py`) and then stores it. Its `first`
is the first game that it affects. Where that may be None, it means the game after the last
one that has any result.
"""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from itertools import chain

from tournament import limits
from tournament.draws import replanning, reseating
from tournament.draws.lineup import Four, Lineup
from tournament.errors import OutOfDate, Refusal
from tournament.events.actor import Actor
from tournament.events.did_you_mean import names_meant
from tournament.events.drawing import Person
from tournament.events.entrants import Entrant, alphabetical
from tournament.models import Change, Event, Player
from tournament.whist.actions import team_changes
from tournament.whist.actions.flags import check_length_suits_the_flags
from tournament.whist.actions.lineups import Replan, sides_of
from tournament.whist.actions.team_changes import refuse_for_teams
from tournament.whist.reports.schedule import Schedule, TableGame
from tournament.words import count, listed, span


class Duration(StrEnum):
    """How long someone is away for."""

    GAME = "game"
    SITTING = "sitting"
    REST = "rest"


def join(event: Event, person: Person, first: int | None, by: Actor, partner: str = "") -> Change:
    """Put a newcomer, or someone who is back, into the remaining games."""
    replan = Replan(event)
    first = _first_game_to_redraw(replan.schedule, first)
    if not event.whist.in_pairs or event.whist.in_teams:
        partner = ""
    if isinstance(person, str):
        check = partial(_check_member_could_join, replan, first)
        person, partner = names_meant([person, partner], by, check)
    joiner = replan.enter(person)
    if not joiner.team:
        refuse_for_teams(event, team_changes.NO_ARRIVALS)
    joiners = [joiner]
    if partner:
        joiners.append(replan.enter(partner))
    lineup = replan.lineup
    if event.whist.in_pairs and not all(entrant.pair for entrant in joiners):
        _pair_the_newcomers(replan)
    _check_free_to_join(replan, joiner, first)
    replanning.join(lineup, joiner.id, first)
    verb = "join" if len(joiners) > 1 else "joins"
    text = f"{listed(joiners)} {verb} from game {first}"
    return replan.store(by, text, _starting_table_notes(lineup, joiner, first))


def _check_member_could_join(replan: Replan, first: int, member: Player) -> None:
    entrant = _entrant_of(replan.schedule, member)
    if entrant is None:
        return
    if not _misses_a_game(replan.lineup, entrant.id, first):
        raise Refusal(f"{entrant} is playing already.")
    if replan.event.whist.in_pairs and not entrant.pair:
        raise Refusal(f"{entrant} has been a substitute here, and so cannot join a new pair.")
    _check_free_to_join(replan, entrant, first)


def _entrant_of(schedule: Schedule, member: Player) -> Entrant | None:
    return next((entrant for entrant in schedule.entrants if entrant.player_id == member.id), None)


def _misses_a_game(lineup: Lineup, entry_id: int, first: int) -> bool:
    """Say whether an entry is away for any game from `first` to the last."""
    return any(first <= game <= len(lineup.games) for game in lineup.away[entry_id])


def _pair_the_newcomers(replan: Replan) -> None:
    if len(replan.newcomers) != 2:
        raise Refusal("Pairs are fixed: two who are both new to this event must join together.")
    pair_number = max(replan.lineup.pairs.values()) + 1
    for entry_id in replan.newcomers:
        replan.lineup.pairs[entry_id] = pair_number


def _check_free_to_join(replan: Replan, joiner: Entrant, first: int) -> None:
    lineup = replan.lineup
    remaining_games = range(first, len(lineup.games) + 1)
    if not _misses_a_game(lineup, joiner.id, first):
        raise Refusal(
            f"{joiner} is playing already. To add a namesake, give a name that tells them apart."
        )
    for game in remaining_games:
        absent_id = _standing_in_for(lineup, joiner.id, game)
        if absent_id is not None:
            absent = replan.schedule.entrant(absent_id)
            raise Refusal(
                f"{joiner} stands in for {absent} in game {game}. "
                f"First record that {absent} is back, or has left."
            )


def leave(event: Event, entry_id: int, first: int | None, duration: Duration, by: Actor) -> Change:
    """Take a player, and any fixed partner, out of some games, with no substitute."""
    refuse_for_teams(event, team_changes.NO_DEPARTURES)
    replan = Replan(event)
    schedule = replan.schedule
    lineup = replan.lineup
    leaver = schedule.entrant(entry_id)
    games = _games_covered(event, _first_game_to_redraw(schedule, first), duration)
    when = _games_in_words(games, duration)
    if not any(_takes_part(lineup, entry_id, game) for game in games):
        raise Refusal(f"{leaver} is away {when} already.")
    replanning.leave(lineup, entry_id, games)
    leavers = [schedule.entrant(leaver_id) for leaver_id in lineup.with_partner(entry_id)]
    if duration is Duration.REST:
        verb = "leave" if len(leavers) > 1 else "leaves"
    else:
        verb = "are away" if len(leavers) > 1 else "is away"
    return replan.store(by, f"{listed(leavers)} {verb} {when}")


def take_register(event: Event, people: Sequence[Person], first: int, by: Actor) -> Change | None:
    """Record that only these people are here, from that game to the end of its sitting.

    Return None if the draw has exactly these people already.
    """
    refuse_for_teams(event, team_changes.NO_DEPARTURES)
    replan = Replan(event)
    present_ids = {replan.enter(person).id for person in people}
    schedule = replan.schedule
    lineup = replan.lineup
    games = _games_covered(event, _first_game_to_redraw(schedule, first), Duration.SITTING)
    if event.whist.in_pairs:
        _check_everyone_has_a_pair(replan, present_ids, first)

    playing_before = set(lineup.parts_of_people(first))
    replanning.attend(lineup, present_ids, games)
    playing_now = set(lineup.parts_of_people(first))
    _check_pairs_are_whole(replan, first)
    if lineup == replan.before:
        return None

    notes = []
    if away_ids := playing_before - playing_now:
        notes.append(f"Away: {_names_in_order(schedule, away_ids)}.")
    if arrived_ids := playing_now - playing_before:
        notes.append(f"Now playing: {_names_in_order(schedule, arrived_ids)}.")
    when = _games_in_words(games, Duration.SITTING)
    return replan.store(by, f"The register has {count(len(playing_now), 'player')} {when}", notes)


def _check_everyone_has_a_pair(replan: Replan, entry_ids: set[int], game: int) -> None:
    for entry_id in entry_ids:
        entrant = replan.schedule.entrant(entry_id)
        is_substitute = _standing_in_for(replan.lineup, entry_id, game) is not None
        if not (is_substitute or entrant.pair):
            raise Refusal(
                f"{entrant} has no partner. A new pair joins under “Someone arrives or leaves”."
            )


def _check_pairs_are_whole(replan: Replan, game: int) -> None:
    parts = replan.lineup.parts(game)
    for entry_id in parts:
        if not all(member_id in parts for member_id in replan.lineup.with_partner(entry_id)):
            raise Refusal(
                f"{replan.schedule.entrant(entry_id)} is here without their partner. "
                "Tick both or neither, or first name a substitute on the partner’s page."
            )


def _names_in_order(schedule: Schedule, entry_ids: set[int]) -> str:
    return listed(alphabetical(schedule.entrant(entry_id) for entry_id in entry_ids))


def substitute(
    event: Event,
    entry_id: int,
    person: Person,
    first: int,
    duration: Duration,
    by: Actor,
    *,
    substitute_scores: bool,
) -> Change:
    """Put a person in an absent player's seats, which moves nobody else.

    The score goes to the absent player, unless `substitute_scores` is true.
    """
    replan = Replan(event)
    absent = replan.schedule.entrant(entry_id)
    games = _games_covered(event, replan.schedule.game(first).number, duration)
    if isinstance(person, str):
        check = partial(_check_member_could_stand_in, replan, absent, games)
        [person] = names_meant([person], by, check)
    stand_in = replan.enter(team_changes.as_substitute_for(absent, person, replan))
    schedule = replan.schedule
    lineup = replan.lineup
    if stand_in.id == entry_id:
        raise Refusal(f"Name someone other than {absent}.")
    if substitute_scores and event.whist.in_pairs:
        raise Refusal("With fixed pairs, the score stays with the pair.")
    team_changes.check_same_side(stand_in, absent)
    _check_free_to_stand_in(replan, stand_in, games)
    replanning.substitute(lineup, entry_id, stand_in.id, games, scores=substitute_scores)
    credited_id = _credited_for(lineup, stand_in.id, games) or absent.id
    text = f"{stand_in} stands in for {absent} {_games_in_words(games, duration)}"
    return replan.store(by, text, [f"The score goes to {schedule.entrant(credited_id)}."])


def _check_member_could_stand_in(
    replan: Replan, absent: Entrant, games: range, member: Player
) -> None:
    entrant = _entrant_of(replan.schedule, member)
    if entrant is absent:
        raise Refusal(f"{absent} is the one who is away.")
    if entrant:
        _check_free_to_stand_in(replan, entrant, games)


def _check_free_to_stand_in(replan: Replan, stand_in: Entrant, games: range) -> None:
    for game in replan.schedule.games:
        if game.number not in games:
            continue
        is_seated = any(stand_in.id in _player_ids(table) for table in game.tables)
        if is_seated or _standing_in_for(replan.lineup, stand_in.id, game.number) is not None:
            raise Refusal(f"{stand_in} is needed in game {game.number}, and so cannot stand in.")


def _player_ids(table: TableGame) -> list[int]:
    return [player.id for player in table.players]


def _credited_for(lineup: Lineup, stand_in_id: int, games: range) -> int | None:
    """Return the entry that gets the score of the first of these games that a substitute plays."""
    for game in games:
        for cover in lineup.parts(game).values():
            if cover.sat == stand_in_id:
                return cover.credited
    return None


def reseat(
    event: Event,
    game: int,
    number: int,
    people: Sequence[Person],
    seating: str,
    by: Actor,
    credited: Sequence[int | None] = (None,) * 4,
) -> Change:
    """Record who really sat North, South, East and West, and which entries get their scores.

    `seating` is the table's seating as the director saw it. A None in `credited` leaves that
    seat's score to whoever would get it anyway.
    """
    replan = Replan(event)
    players = [replan.enter(person) for person in people]
    schedule = replan.schedule
    if len(set(players)) != 4:
        raise Refusal("A table needs four different players.")
    table = schedule.table(game, number)
    if table.seating != seating:
        raise OutOfDate("The players at this table have changed since this page was opened.")
    seats = []
    for player, credited_id in zip(players, credited, strict=True):
        if credited_id:
            schedule.entrant(credited_id)  # This refuses an entry that is not in the event.
        seats.append((player.id, credited_id))
    reseating.reseat(replan.lineup, game, number, seats)
    if event.whist.in_teams:
        team_changes.check_pairs_are_as_drawn(replan, game)
    fours = replan.lineup.games[game - 1]
    text = f"{table} was really {sides_of(schedule, fours[number - 1])}"
    return replan.store(by, text, _reseating_notes(schedule, table, fours), puts_right=table)


def _reseating_notes(schedule: Schedule, table: TableGame, fours: Sequence[Four]) -> list[str]:
    """Tell the director what follows from correcting a table. `fours` is its game, corrected."""
    notes = ["The score of each table stays with the table."]
    credited_before = {seat.sat: seat.credited for seat in table.occupants}
    for seat in fours[table.number - 1]:
        if credited_before.get(seat.sat, seat.credited) != seat.credited:
            notes.append(
                f"The score of {schedule.entrant(seat.sat)}’s seat will go to "
                f"{schedule.entrant(seat.credited)}, "
                f"not to {schedule.entrant(credited_before[seat.sat])}."
            )
    for other_table, four in zip(schedule.game(table.game).tables, fours, strict=True):
        if other_table is not table and four != other_table.occupants:
            notes.append(f"Table {other_table.number} becomes {sides_of(schedule, four)}.")
    credited_ids = {seat.credited for seat in chain.from_iterable(fours)}
    uncredited = [entrant for entrant in table.credited if entrant.id not in credited_ids]
    if uncredited:
        notes.append(f"No longer with a score in this game: {listed(uncredited)}.")
    return notes


def keep_seated(event: Event, entry_id: int, table: int | None, first: int, by: Actor) -> Change:
    """Keep a player at one table. With no table, let them move about again."""
    refuse_for_teams(event, team_changes.NO_STAYING_SEATED)
    replan = Replan(event)
    entrant = replan.schedule.entrant(entry_id)
    first_game = _first_game_to_redraw(replan.schedule, first)
    replanning.keep_seated(replan.lineup, entry_id, table, first_game)
    if table:
        return replan.store(by, f"{entrant} stays at table {table} from game {first}")
    return replan.store(by, f"{entrant} may move about again")


def set_length(event: Event, games: int, by: Actor) -> Change:
    """Add games at the end of the event, or drop some, so that it has this many."""
    replan = Replan(event)
    games_before = len(replan.lineup.games)
    last_played = replan.schedule.next_unplayed - 1
    if games < last_played:
        raise Refusal(f"Game {last_played} has a result, so it cannot be dropped.")
    if games != games_before:
        check_length_suits_the_flags(event, games, event.whist.hands)
    replanning.resize(replan.lineup, games)
    if games > games_before:
        note = f"This adds {span('game', games_before + 1, games)}."
    else:
        note = f"This drops {span('game', games + 1, games_before)}."
    return replan.store(by, f"The event now has {count(games, 'game')}", [note])


def _first_game_to_redraw(schedule: Schedule, first: int | None) -> int:
    """Return `first`, or by default the earliest game that may change. Refuse an earlier one."""
    earliest = schedule.next_unplayed
    if earliest > len(schedule.games):
        raise Refusal("The last game has a result, so there is nothing left to draw. Add a game.")
    if first is not None and schedule.game(first).number < earliest:
        raise Refusal(
            f"Game {earliest - 1} has a result, so the draw can change only from game {earliest}."
        )
    return first or earliest


def _games_covered(event: Event, first: int, duration: Duration) -> range:
    """Return the games of an absence. One with no end also covers any that are added later."""
    settings = event.whist
    if duration is Duration.GAME:
        last = first
    elif duration is Duration.SITTING and settings.games_per_sitting:
        last = min(limits.GAMES, settings.sitting_of(first) * settings.games_per_sitting)
    else:
        last = limits.GAMES
    return range(first, last + 1)


def _standing_in_for(lineup: Lineup, entry_id: int, game: int) -> int | None:
    """Return the entry whose part this one plays in a game, or None if it is no substitute."""
    part = lineup.parts_of_people(game).get(entry_id, entry_id)
    return None if part == entry_id else part


def _takes_part(lineup: Lineup, entry_id: int, game: int) -> bool:
    """Return whether an entry is in a game, either in person or through a substitute."""
    parts_by_person = lineup.parts_of_people(game)
    return entry_id in parts_by_person or entry_id in parts_by_person.values()


def _games_in_words(games: range, duration: Duration) -> str:
    if games[-1] == limits.GAMES and duration is not Duration.GAME:
        return f"from game {games[0]}"
    return f"in {span('game', games[0], games[-1])}"


def _starting_table_notes(lineup: Lineup, joiner: Entrant, game: int) -> list[str]:
    return [
        f"{joiner} starts at table {number}."
        for number, four in enumerate(lineup.games[game - 1], 1)
        if any(seat.sat == joiner.id for seat in four)
    ]
