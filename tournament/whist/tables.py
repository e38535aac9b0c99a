"""The standings on a page."""

import django_tables2 as tables
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from scoring.ranking import Test
from tournament.web.tables import BaseTable, column, place_with_movement
from tournament.web.tags import people
from tournament.whist.reports.standings import Row, Standings


def _figure(title: str, style: str = "number") -> tables.Column:
    return column(title, style, initial_sort_descending=True)


class StandingsTable(BaseTable):
    """Plain, unless the working is asked for. Only the director's is sortable, and has links."""

    label = "Standings"
    WORKING = (
        *("games", "hands_played", "hands_percentage", "tricks_played", "tricks_percentage"),
        *("percentage_place", "product_place"),
    )

    place = column("Place", "rank")
    name = column("Player", "who", order_by="sort_name")
    hands_won = _figure("Hands won", "number minor")
    tricks_won = _figure("Tricks won", "number minor")
    percentage = _figure("Percentage")
    product = _figure("Product")
    games = _figure("Games", "number working")
    hands_played = _figure("Hands played", "number working")
    hands_percentage = _figure("Hands %", "number working")
    tricks_played = _figure("Tricks played", "number working")
    tricks_percentage = _figure("Tricks %", "number working")
    percentage_place = column("Place by percentage", "number working")
    product_place = column("Place by product", "number working")

    def __init__(
        self,
        standings: Standings,
        working: bool = False,
        is_directors: bool = False,
        sort: str = "place",
    ) -> None:
        exclude = () if working else self.WORKING
        order = sort if is_directors else None
        super().__init__(standings.rows, exclude=exclude, orderable=is_directors, order_by=order)
        self.has_links, self.is_wide = is_directors, working
        for name, test in (("percentage", Test.PERCENTAGE), ("product", Test.MULTIPLICATION)):
            its = self.columns[name].column
            if standings.has_scores:
                its.verbose_name = format_html(
                    "{} <small>par {}</small>", its.verbose_name, standings.par(test)
                )
            if test is standings.test:
                its.attrs = {"cell": {"class": "number deciding"}}
        if sort == "place":
            lines = standings.dividers
            self.divider_below = lambda row: lines.get(row.entrant, "")

    def render_name(self, record: Row) -> str:
        name = people(record.name) + " †" * record.penalised
        if self.has_links:
            name = f'<a href="../players/{record.entrant.id}/">{name}</a>'
        return mark_safe(name)

    def render_place(self, record: Row) -> str:
        return place_with_movement(record.place, record.gained)

    def render_product(self, record: Row) -> str:
        return record.starred_product


class ExampleTable(BaseTable):
    label = "The worked example"
    name = column("Player", "rank")
    hands_won = column("Hands")
    tricks_won = column("Tricks")
    percentage = column("Percentage")
    product = column("Product")
