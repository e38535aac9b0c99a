"""People come late, leave early, send a friend and sit at the wrong table."""

from collections.abc import Sequence
from enum import StrEnum

from django.db.models import Max

from tournament import limits
from tournament.draws import replanning
from tournament.draws.lineup import Lineup
from tournament.errors import OutOfDate, Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.entrants import side_name
from tournament.events.members import enrol
from tournament.models import Change, Entry, Event, Player
from tournament.whist.actions.lineups import store
from tournament.whist.reports.schedule import Schedule, lineup_of, schedule_of
from tournament.words import count, listed, span


class Duration(StrEnum):
    GAME = "game"
    SITTING = "sitting"
    REST = "rest"


def join(
    event: Event, person: Player | str, first: int | None, by: Actor, partner: str = ""
) -> Change:
    """A newcomer, or someone who is back. By default from the first game after any result."""
    with changing(event):
        people = [person, partner] if partner and event.whist.in_pairs else [person]
        entries, added = _entered(event, people)
        if event.whist.in_pairs and not all(entry.pair for entry in entries):
            if len(added) != 2:
                raise Refusal(
                    "Pairs are fixed: two who are both new to this event must join together."
                )
            pair = event.entries.aggregate(last=Max("pair"))["last"] + 1
            event.entries.filter(id__in=added).update(pair=pair)
        schedule, lineup = _as_it_stands(event)
        who, first = entries[0], _unplayed(schedule, first)
        if not any(first <= game <= len(lineup.games) for game in lineup.away[who.id]):
            raise Refusal(
                f"{who} is playing already. To add a namesake, give a name that tells them apart."
            )
        for game in range(first, len(lineup.games) + 1):
            if (part := lineup.parts_of_people(game).get(who.id, who.id)) != who.id:
                absent = schedule.entrant(part)
                raise Refusal(
                    f"{who} stands in for {absent} in game {game}. "
                    f"First record that {absent} is back, or has left."
                )
        replanning.join(lineup, who.id, first)
        text = f"{listed(entries)} {'join' if entries[1:] else 'joins'} from game {first}"
        return store(schedule, lineup, by, text, _seat(lineup, who, first), added)


def leave(event: Event, entry_id: int, first: int | None, duration: Duration, by: Actor) -> Change:
    with changing(event):
        schedule, lineup = _as_it_stands(event)
        who, games = schedule.entrant(entry_id), _games(event, _unplayed(schedule, first), duration)
        filled = (lineup.parts_of_people(game).items() for game in games)
        if not any(entry_id in person_and_part for each in filled for person_and_part in each):
            raise Refusal(f"{who} is away {_when(games, duration)} already.")
        replanning.leave(lineup, entry_id, games)
        leavers = [schedule.entrant(each) for each in lineup.with_partner(entry_id)]
        one, both = ("leaves", "leave") if duration is Duration.REST else ("is away", "are away")
        text = f"{listed(leavers)} {both if leavers[1:] else one} {_when(games, duration)}"
        return store(schedule, lineup, by, text)


def substitute(
    event: Event,
    entry_id: int,
    person: Player | str,
    first: int,
    duration: Duration,
    substitute_scores: bool,
    by: Actor,
) -> Change:
    with changing(event):
        [stand_in], added = _entered(event, [person])
        schedule, lineup = _as_it_stands(event)
        who, games = (
            schedule.entrant(entry_id),
            _games(event, schedule.game(first).number, duration),
        )
        if stand_in.id == entry_id:
            raise Refusal(f"Name someone other than {who}.")
        if substitute_scores and event.whist.in_pairs:
            raise Refusal("With fixed pairs, the score stays with the pair.")
        for game in schedule.games[games.start - 1 : games.stop - 1]:
            standing_in = lineup.parts_of_people(game.number).get(stand_in.id, stand_in.id)
            seated = any(each.id == stand_in.id for t in game.tables for each in t.players)
            if seated or standing_in != stand_in.id:
                raise Refusal(
                    f"{stand_in} is needed in game {game.number}, and so cannot stand in."
                )
        replanning.substitute(lineup, entry_id, stand_in.id, games, substitute_scores)
        text = f"{stand_in} stands in for {who} {_when(games, duration)}"
        covers = (cover for game in games for cover in lineup.parts(game).values())
        credited = next((cover.credited for cover in covers if cover.sat == stand_in.id), who.id)
        notes = [f"The score goes to {schedule.entrant(credited)}."]
        return store(schedule, lineup, by, text, notes, added)


def reseat(
    event: Event, game: int, number: int, people: Sequence[Player | str], seating: str, by: Actor
) -> Change:
    """Record who really sat North, South, East and West."""
    with changing(event):
        entries, added = _entered(event, people)
        if len(set(entries)) != 4:
            raise Refusal("A table needs four different players.")
        schedule, lineup = _as_it_stands(event)
        table = schedule.table(game, number)
        if table.seating != seating:
            raise OutOfDate("The players at this table have changed since this page was opened.")
        replanning.reseat(lineup, game, number, [entry.id for entry in entries])
        notes = ["The score of each table stays with the table, and goes to those who sat there."]
        for other, four in zip(schedule.game(game).tables, lineup.games[game - 1], strict=True):
            now = tuple(schedule.entrant(seat.sat) for seat in four)
            if other is not table and now != other.players:
                notes.append(f"Table {other.number} becomes {_sides(now)}.")
        seated = {seat.sat for four in lineup.games[game - 1] for seat in four}
        if out := [each for each in table.players if each.id not in seated]:
            notes.append(f"No longer at any table in this game: {listed(out)}.")
        text = f"{table} was really {_sides(entries)}"
        return store(schedule, lineup, by, text, notes, added, puts_right=True)


def keep_seated(event: Event, entry_id: int, table: int | None, first: int, by: Actor) -> Change:
    with changing(event):
        schedule, lineup = _as_it_stands(event)
        who = schedule.entrant(entry_id)
        replanning.keep_seated(lineup, entry_id, table, _unplayed(schedule, first))
        text = f"stays at table {table} from game {first}" if table else "may move about again"
        return store(schedule, lineup, by, f"{who} {text}")


def set_length(event: Event, games: int, by: Actor) -> Change:
    """Add games at the end, or drop some."""
    with changing(event):
        schedule, lineup = _as_it_stands(event)
        had = len(lineup.games)
        if games < schedule.next_unplayed - 1:
            raise Refusal(
                f"Game {schedule.next_unplayed - 1} has a result, so it cannot be dropped."
            )
        replanning.resize(lineup, games)
        ends = span("game", min(had, games) + 1, max(had, games))
        notes = [f"This {'adds' if games > had else 'drops'} {ends}."]
        return store(schedule, lineup, by, f"The event now has {count(games, 'game')}", notes)


def _as_it_stands(event: Event) -> tuple[Schedule, Lineup]:
    schedule = schedule_of(event)
    return schedule, lineup_of(schedule)


def _entered(event: Event, people: Sequence[Player | str]) -> tuple[list[Entry], list[int]]:
    """Their entries, and the ids of those that are new. A new one is in no game as yet."""
    entries, added = [], []
    for player in [enrol([person])[0] for person in people]:
        number = event.entries.aggregate(last=Max("number"))["last"] + 1
        entry, new = event.entries.get_or_create(player=player, defaults={"number": number})
        if new:
            entry.absences.create(first_game=1, last_game=limits.GAMES)
            added.append(entry.id)
        entries.append(entry)
    return entries, added


def _unplayed(schedule: Schedule, first: int | None) -> int:
    free = schedule.next_unplayed
    if free > len(schedule.games):
        raise Refusal("The last game has a result, so there is nothing left to draw. Add a game.")
    if first is not None and schedule.game(first).number < free:
        raise Refusal(
            f"Game {free - 1} has a result, so the draw can change only from game {free}."
        )
    return first or free


def _games(event: Event, first: int, duration: Duration) -> range:
    last = first if duration is Duration.GAME else limits.GAMES
    if duration is Duration.SITTING and event.whist.games_per_sitting:
        last = min(last, event.whist.sitting_of(first) * event.whist.games_per_sitting)
    return range(first, last + 1)


def _when(games: range, duration: Duration) -> str:
    if games[-1] == limits.GAMES and duration is not Duration.GAME:
        return f"from game {games[0]}"
    return f"in {span('game', games[0], games[-1])}"


def _seat(lineup: Lineup, who: Entry, game: int) -> list[str]:
    return [
        f"{who} starts at table {number}."
        for number, four in enumerate(lineup.games[game - 1], 1)
        if any(seat.sat == who.id for seat in four)
    ]


def _sides(four: Sequence[object]) -> str:
    return f"{side_name(four[:2])} against {side_name(four[2:])}"
