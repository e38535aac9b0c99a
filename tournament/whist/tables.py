"""The sortable standings."""

from typing import Any

import django_tables2 as tables
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from scoring.ranking import Test
from tournament.whist.reports.standings import Row, Standings
from tournament.words import fold

_TESTS = {
    Test.PERCENTAGE: ("Percentage test", ["percentage", "percentage_place"]),
    Test.MULTIPLICATION: ("Multiplication test", ["product", "product_place"]),
}


def _column(title: str, best_is_high: bool = True) -> tables.Column:
    return tables.Column(title, initial_sort_descending=best_is_high)


class StandingsTable(tables.Table):  # type: ignore[misc]
    place = _column("Place", best_is_high=False)
    name = _column("Player", best_is_high=False)
    percentage = _column("Score")
    percentage_place = _column("Place", best_is_high=False)
    product = _column("Product")
    product_place = _column("Place", best_is_high=False)
    hands_won = _column("Won")
    hands_played = _column("Played")
    hands_percentage = _column("%")
    tricks_won = _column("Won")
    tricks_played = _column("Played")
    tricks_percentage = _column("%")
    games = _column("Games")

    class Meta:
        template_name = "web/table.html"

    def __init__(self, standings: Standings, sort: str, players_path: str) -> None:
        (first, deciding), (second, other) = _TESTS[standings.test], _TESTS[standings.test.other]
        super().__init__(standings.rows, sequence=["place", "name", *deciding, *other, "..."])
        self.groups = [(first, 2), (second, 2), ("Hands", 3), ("Tricks", 3)]
        self.players_path = players_path
        self.order_by = sort if sort.lstrip("-") in self.columns.names() else "place"
        self.data.data = _sorted(standings.rows, str(self.order_by))

    def body(self) -> str:
        """The stock row loop inspects a signature for every cell, and is many times slower."""
        names = [column.name for column in self.columns]
        lines = (
            "<tr><td>" + "</td><td>".join([self._cell(row, name) for name in names]) + "</td></tr>"
            for row in self.data
        )
        return mark_safe("\n".join(lines))

    def _cell(self, row: Row, column: str) -> str:
        if column == "name":
            link = f"{self.players_path}{row.entrant.id}/"
            return format_html('<a href="{}">{}</a>{}', link, row.name, " †" * row.penalised)
        # Every other value is a number or a place, and so needs no escaping.
        value = row.starred_product if column == "product" else getattr(row, column)
        return "" if value is None else str(value)


def _sorted(rows: tuple[Row, ...], sort: str) -> list[Row]:
    """Blanks go last either way, and Émile comes between bob and Zed."""
    column = sort.lstrip("-")

    def key(row: Row) -> Any:
        return fold(row.name) if column == "name" else getattr(row, column)

    filled = sorted((row for row in rows if key(row) is not None), key=key, reverse=sort != column)
    return filled + [row for row in rows if key(row) is None]
