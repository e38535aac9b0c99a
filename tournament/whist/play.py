"""How a whist event stands, for shared code."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from random import Random

from django.db.models import Q

from scoring import skill
from tournament.draws.advice import MINUTES_A_HAND
from tournament.events.actor import Actor
from tournament.events.base.play import Play
from tournament.events.entrants import Entrant
from tournament.events.rankings import Night, Placing, Rankings, SittingState, Summary
from tournament.events.subjects import Subjects
from tournament.models import Entry, Event, State, WhistSettings
from tournament.models.whist import SittingDate
from tournament.scores.sample import random_sheet
from tournament.storage.reading import grouped
from tournament.whist.actions import merging
from tournament.whist.actions.scores import record_score
from tournament.whist.reports import team_rankings as teams
from tournament.whist.reports.flags import (
    forts_without_a_count,
    has_flags,
    no_flags_for,
    rests_on_flags,
)
from tournament.whist.reports.games import (
    count_games_without_tricks,
    games_in,
    games_in_the_club,
    games_without_tricks_in,
)
from tournament.whist.reports.latest import latest_schedule
from tournament.whist.reports.schedule import Game, Schedule, Sitting, TableGame, schedules_of
from tournament.whist.reports.scoreboard import announced
from tournament.whist.reports.standings import Row, Standings, credits_in, standings_of
from tournament.words import count, listed, runs


class WhistPlay(Play):
    """Tells shared code a whist event's entrants, progress and rankings."""

    def entrants(self, event: Event) -> Sequence[Entrant]:
        return latest_schedule(event).entrants

    def season_figure(self, event: Event) -> str:
        return event.whist.scoring.season_figure.title.lower()

    def minutes_on_the_clock(self, event: Event) -> int:
        return round(event.whist.hands * MINUTES_A_HAND)

    def missing(self, event: Event) -> list[str]:
        """Return a line for each table that is still out, and one for the games not begun."""
        schedule = latest_schedule(event)
        if has_flags(schedule):
            uncounted = forts_without_a_count(schedule)
            return [no_flags_for(uncounted)] if uncounted else []
        lines = []
        unplayed_games = []
        for game in schedule.games:
            if not game.has_result:
                unplayed_games.append(game.number)
                continue
            for table in game.tables_out:
                lines.append(f"{table}: {_why_out(table)}.")
        if unplayed_games:
            lines.append(f"No scores at all for {runs('game', unplayed_games)}.")
        return lines

    def summaries(self, events: Sequence[Event]) -> list[Summary]:
        # Several events are read in bulk. A single one's schedule is likely to be in the cache.
        if len(events) > 1:
            return [_summary(schedule) for schedule in schedules_of(events)]
        return [_summary(latest_schedule(event)) for event in events]

    def all_games(self) -> Iterable[skill.Game]:
        return games_in_the_club()

    def games_without_tricks(self) -> Mapping[Event, int]:
        return count_games_without_tricks()

    def going_on(self, day: date) -> Q:
        return Q(id__in=SittingDate.objects.filter(date=day).values("event"))

    def subjects(self, event: Event) -> Subjects:
        return latest_schedule(event).by_slug

    def merge_entries(self, event: Event, survivor: Entry, other: Entry) -> None:
        merging.merge_entries(event, survivor, other)

    def rankings(self, event: Event) -> Rankings:
        return _rankings(latest_schedule(event))

    def contenders(self, event: Event) -> Sequence[Placing]:
        """A team cannot play in a knockout, so its pairs contend for themselves."""
        if not event.whist.in_teams:
            return super().contenders(event)
        # Where only flags were given, the pairs have places only in the night of a season.
        schedule = latest_schedule(event)
        if not rests_on_flags(schedule):
            return self.rankings(event).parts[teams.PAIRS]
        placings: list[Placing] = []
        for night in teams.nights_by_flags(schedule):
            placings += night.placings
        return sorted(placings, key=lambda placing: placing.place.number)

    def sittings(self, event: Event) -> Sequence[SittingState]:
        schedule = latest_schedule(event)
        if len(schedule.sittings) == 1:
            return ()
        return [_state_of(sitting, event) for sitting in schedule.sittings]

    def rankings_after(self, event: Event, sitting: int) -> Rankings:
        schedule = latest_schedule(event)
        games = [game for game in schedule.games if game.sitting <= sitting]
        return _rankings_over(schedule, games)

    def play_sample(self, event: Event, results: int, luck: Random, by: Actor) -> None:
        """Give the first few tables random scores, for the demonstration club."""
        for table in event.tables.order_by("game", "number")[:results]:
            sheet = random_sheet(event.whist.scoring, event.whist.hands, luck)
            record_score(event, table.game, table.number, sheet, by)


def _why_out(table: TableGame) -> str:
    if table.state == State.AWAITING:
        return "a phone’s score awaits your approval"
    if table.state == State.UNFINISHED:
        return "unfinished"
    return "postponed" if table.postponed else "no score"


def _part_of(sitting: Sitting) -> str:
    return f"sitting {sitting.number}"


def _state_of(sitting: Sitting, event: Event) -> SittingState:
    day = sitting.date
    if day is None and sitting.number == 1:
        day = event.date
    tables_out: list[str] = []
    for game in sitting.games:
        tables_out.extend(str(table) for table in game.tables_out)
    return SittingState(sitting.number, day, _part_of(sitting), sitting.has_result, tables_out)


def _summary(schedule: Schedule) -> Summary:
    rankings = _rankings(schedule)
    games = [game for game in schedule.games if game.has_result] or schedule.games
    most_tables = max(len(game.tables) for game in games)
    dates_to_come = []
    if not schedule.event.finished:
        begun = [sitting.number for sitting in schedule.sittings if sitting.has_result]
        last_begun = max(begun, default=1)
        dates_to_come = [sitting.date for sitting in schedule.sittings[last_begun:]]
    return Summary(
        _progress(schedule),
        rankings,
        count(most_tables, "table"),
        _nights(schedule, rankings),
        dates_to_come,
        games=games_in(schedule),
        games_without_tricks=games_without_tricks_in(schedule),
    )


def _nights(schedule: Schedule, rankings: Rankings) -> list[Night]:
    """Return the sittings that are over, each of which is a night in a season."""
    if rests_on_flags(schedule):
        return teams.nights_by_flags(schedule)
    parts = rankings.parts or {"": rankings.overall}
    if schedule.event.whist.in_teams:
        parts = {"": rankings.parts[teams.PAIRS]}
    scoring = schedule.event.whist.scoring
    nights = []
    for sitting, (part, placings) in zip(schedule.sittings, parts.items(), strict=True):
        is_over = schedule.event.finished or not any(game.tables_out for game in sitting.games)
        if placings and is_over:
            length = None
            if scoring.season_figure.is_scaled:
                length = _most_played(sitting.games, schedule.event.whist)
            nights.append(Night(schedule.day_of(sitting), part, placings, length, scoring.unit))
    return nights


def _most_played(games: Iterable[Game], settings: WhistSettings) -> int:
    """Return the most that anyone has played in these games, in the scoring's unit."""
    played: Counter[Entrant] = Counter()
    for game in games:
        for player, credit in credits_in(game, settings).items():
            played[player] += settings.scoring.played(credit)
    return max(played.values(), default=0)


def _progress(schedule: Schedule) -> str:
    """Say how far play has got, or nothing once every game is in."""
    if rests_on_flags(schedule):
        return teams.progress_by_flags(schedule)
    if not schedule.has_result:
        return "Ready to play"
    games_played = len([game for game in schedule.games if not game.tables_out])
    if games_played == len(schedule.games):
        return ""
    return f"{games_played} of {count(len(schedule.games), 'game')} played"


def _rankings(schedule: Schedule) -> Rankings:
    """Rank the whole event and, if it has several sittings, each of them."""
    if schedule.event.whist.in_teams:
        pairs = _rankings_over(schedule, schedule.games)
        return announced(schedule, teams.team_rankings(schedule, pairs), pairs)
    parts = {}
    if len(schedule.sittings) > 1:
        for sitting in schedule.sittings:
            placings = []
            if sitting.has_result:
                placings = _placings(schedule, standings_of(schedule, sitting.games), sitting.games)
            parts[_part_of(sitting)] = placings
    return replace(_rankings_over(schedule, schedule.games), parts=parts)


def _rankings_over(schedule: Schedule, games: Sequence[Game]) -> Rankings:
    """Rank the players on these games alone."""
    standings = standings_of(schedule, games)
    notes = [standings.star_note] if standings.star_note else []
    if _ties_settled(standings):
        notes.append(f"{standings.order.figures[1].title} settle a tie.")
    overall = _placings(schedule, standings, games)
    return Rankings(overall, standings.deciding.title, notes=notes)


def _placings(schedule: Schedule, standings: Standings, games: Sequence[Game]) -> list[Placing]:
    """Return a placing for everyone who has a place in the standings of these games."""
    # A fixed pair is ranked under its first player, and this leaves the second of each.
    partners = {entrant.pair: [entrant] for entrant in schedule.entrants if entrant.pair}
    games_played = [game.number for game in games if game.number < schedule.next_unplayed]
    ties_settled = _ties_settled(standings)
    return [
        Placing(
            row.entrant,
            row.name,
            row.place,
            str(row.values[standings.deciding.name]),
            played_throughout=row.entrant.away.keys().isdisjoint(games_played),
            partners=partners.get(row.entrant.pair or 0, ()),
            wording=_wording(row, standings, was_level=row.entrant in ties_settled),
            exact=row.exact[standings.scoring.season_figure.name],
            mark="*" if row.is_starred(standings.deciding) else "",
        )
        for row in standings.rows
        if row.place
    ]


def _ties_settled(standings: Standings) -> set[Entrant]:
    """Return those who are level on the deciding figure with someone of another place."""
    if len(standings.order.figures) == 1:
        return set()
    deciding = standings.deciding.name
    entrants: set[Entrant] = set()
    for level_rows in grouped(standings.placed, lambda row: row.exact[deciding]).values():
        if level_rows[0].place != level_rows[-1].place:
            entrants.update(row.entrant for row in level_rows)
    return entrants


def _wording(row: Row, standings: Standings, *, was_level: bool) -> str:
    """Return the row's score for a prize list, with whatever settled a tie: "57 points"."""
    figures = standings.order.figures if was_level else [standings.deciding]
    wording = listed(figure.in_words(row.values[figure.name]) for figure in figures)
    if row.is_starred(standings.deciding):
        wording += f", scaled up from fewer {standings.scoring.unit}s"
    return wording
