"""The standings on a page."""

from collections.abc import Iterable
from types import SimpleNamespace

import django_tables2 as tables
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from scoring.scorings.columns import Column, Figure
from tournament.web.tables import BaseTable, column, place_with_movement
from tournament.web.tags import people
from tournament.whist.reports.standings import Row, Standings
from tournament.whist.reports.teams import TeamRow, TeamStandings
from tournament.words import with_minus


class StandingsTable(BaseTable):
    """The standings, in their scoring's columns. Only the director's is sortable, or has links."""

    label = "Standings"
    place = column("Place", "rank")
    name = column("Player", "who", order_by="row__sort_name")

    def __init__(
        self,
        standings: Standings,
        *,
        working: bool = False,
        is_directors: bool = False,
        sort: str = "place",
    ) -> None:
        scoring = standings.scoring
        columns = {}
        if standings.has_pairs:
            columns["name"] = column("Pair", "who", order_by="row__sort_name")
        for count in scoring.counts:
            columns[count.name] = _plain_column(count, "number minor")
        for figure in scoring.figures:
            columns[figure.name] = _figure_column(figure, standings)
        if working:
            for step in scoring.working:
                columns[step.name] = _plain_column(step, "number working")
        super().__init__(
            [_record(row, working=working) for row in standings.rows],
            extra_columns=list(columns.items()),
            orderable=is_directors,
            order_by=sort if is_directors else None,
        )
        self.has_links = is_directors
        self.is_wide = working
        if sort == "place":
            dividers = standings.dividers
            self.divider_below = lambda record: dividers.get(record.row.entrant, "")

    def render_name(self, record: SimpleNamespace) -> str:
        row: Row = record.row
        name: str = people(row.name)
        if row.penalised:
            name += " †"
        if self.has_links:
            name = f'<a href="../players/{row.entrant.id}/">{name}</a>'
        if row.entrant.team:
            name += format_html('<small class="team">{}</small>', row.entrant.team)
        return mark_safe(name)

    def render_place(self, record: SimpleNamespace) -> str:
        return place_with_movement(record.place, record.row.gained)

    def render_total(self, value: int) -> str:
        return with_minus(value)


class FortsTable(BaseTable):
    """The forts of military whist, with their players."""

    label = "The forts"
    place = column("Place", "rank")
    name = column("Fort", "who fort-name")
    pairs = column("Players", "minor")

    def __init__(self, teams: TeamStandings) -> None:
        score = column(teams.measure, "number deciding")
        super().__init__(teams.rows, extra_columns=[("score", score)])

    def render_pairs(self, value: Iterable[Row]) -> str:
        return mark_safe(", ".join(people(pair.name) for pair in value))

    def render_score(self, record: TeamRow) -> str:
        return with_minus(record.score) if record.place else ""


class ExampleTable(BaseTable):
    """The pamphlet's worked example, which is always under the scoring of 1889."""

    label = "The worked example"
    name = column("Player", "rank")
    hands_won = column("Hands")
    tricks_won = column("Tricks")
    percentage = column("Percentage")
    product = column("Product")

    def __init__(self, rows: Iterable[Row]) -> None:
        super().__init__(map(_record, rows))


def _record(row: Row, *, working: bool = False) -> SimpleNamespace:
    """Return a row as django-tables2 wants it, with an attribute for each column."""
    values = row.values if working else row.plain_values
    record = SimpleNamespace(row=row, place=row.place, name=row.name, **values)
    for figure in row.scoring.figures:
        setattr(record, f"starred_{figure.name}", row.starred(figure) or None)
    return record


def _plain_column(source: Column, style: str) -> tables.Column:
    return column(source.title, style, initial_sort_descending=not source.is_place)


def _figure_column(figure: Figure, standings: Standings) -> tables.Column:
    """Return a column that shows the figure with its star, and sorts by the bare number."""
    title = figure.title
    par = standings.par(figure)
    if standings.has_scores and par is not None:
        title = format_html("{} <small>par {}</small>", title, par)
    return column(
        title,
        "number deciding" if figure is standings.deciding else "number",
        accessor=f"starred_{figure.name}",
        order_by=figure.name,
        initial_sort_descending=True,
    )
