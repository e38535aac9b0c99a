"""What must be true of teams: they keep their shape, and no pair meets its own side."""

from collections.abc import Iterator, Sequence

from tournament.draws.teams import check_teams
from tournament.errors import Refusal
from tournament.events.audit import Fault
from tournament.events.entrants import Entrant, by_team
from tournament.whist.reports.flags import has_flags, plays_for_flags
from tournament.whist.reports.schedule import Schedule, TableGame
from tournament.words import identity


def team_faults(schedule: Schedule) -> Iterator[Fault]:
    yield from _faults_of_shape(schedule.entrants)
    for table in schedule.tables:
        yield from _faults_at(table)
    if has_flags(schedule) and not plays_for_flags(schedule):
        yield Fault("flags", "There are flags, which would not count. Clear them first.")


def _faults_of_shape(entrants: Sequence[Entrant]) -> Iterator[Fault]:
    teams = by_team(entrants)
    names = set()
    for team in teams:
        if identity(team.name) in names:
            yield Fault("team names", f"Two teams would be called {team}. Give each its own name.")
            return
        names.add(identity(team.name))
    try:
        check_teams({team.name: len(players) for team, players in teams.items()})
    except Refusal as refusal:
        yield Fault("team sizes", str(refusal))


def _faults_at(table: TableGame) -> Iterator[Fault]:
    north, _, east, _ = table.credited
    if north.team == east.team:
        yield Fault(f"own side {table.slug}", f"{table} would have a team playing against itself.")
    for sat, credited in zip(table.players, table.credited, strict=True):
        if sat.team and sat.team != credited.team:
            message = f"{sat} plays for {sat.team}, and so cannot sit for {credited}."
            yield Fault(f"other side {table.slug}", message)
