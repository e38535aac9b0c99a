"""The sheets that the workbook of a team match or of military whist has besides the usual ones."""

from tournament.events.export_marks import HEADING, mark_for
from tournament.files.spreadsheet import Book, Column, Value, add_sheet
from tournament.models import Event
from tournament.whist.reports.scoreboard import Scoreboard


def add_teams(book: Book, event_name: str, scoreboard: Scoreboard) -> None:
    teams = scoreboard.teams
    columns = [
        Column("Place", "small", is_bold=True),
        Column(scoreboard.team_title, "text", is_bold=True),
        Column(teams.measure, "plain", is_bold=True),
        Column("Pairs", "text", widest=70),
    ]
    rows: list[list[Value]] = []
    for team in teams.rows:
        pairs = ", ".join(pair.name for pair in team.pairs)
        if team.place:
            rows.append([team.place.number, team.name, team.score, pairs])
        else:
            rows.append([None, team.name, None, pairs])
    about = f"{scoreboard.progress}. {scoreboard.verdict}".strip()
    add_sheet(book, "Teams", columns, rows, [event_name, about], teams.notes, frozen_columns=2)


def add_flags(book: Book, event: Event, scoreboard: Scoreboard) -> None:
    """Add the counts that the director has given, as a file of flags that can be read back.

    A fort with no count is blank. Its tables' sum is not put there, as once imported it would
    stand in place of any later correction to them.
    """
    forts = [row.team for row in scoreboard.teams.in_team_order]
    columns = [Column("Team", "text"), Column("Flags"), Column(HEADING, "text", is_hidden=True)]
    rows: list[list[Value]] = [
        [fort.name, fort.flags, mark_for(event, [fort.name, fort.flags])] for fort in forts
    ]
    add_sheet(book, "Flags", columns, rows)
