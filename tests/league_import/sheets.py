"""Importing a sheet as the command does, and reading the season back."""

from pathlib import Path

from tournament.files.reading.league import read_league
from tournament.league_import.actions import import_league
from tournament.league_import.plan import people_by_name
from tournament.models.event import today
from tournament.seasons.reports import table_of

GRID = Path(__file__).parent.parent / "cases" / "leagues" / "grid.csv"


def people_in(text):
    return people_by_name(read_league(text, today=today()).rows, recognised={})


def import_sheet(season, text, by, **options):
    return import_league(season, people_in(text), by, **options)


def scores_in(season):
    return {row.name: row.exact for row in table_of(season).rows}
