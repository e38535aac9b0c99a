"""The sortable standings."""

from collections.abc import Callable
from typing import Any

import django_tables2 as tables
from django.utils.html import format_html

from scoring.ranking import Test
from tournament.reports.standings import Row, Standings
from tournament.words import fold

_TESTS = {
    Test.PERCENTAGE: ("Percentage test", ["percentage", "percentage_place"]),
    Test.MULTIPLICATION: ("Multiplication test", ["product", "product_place"]),
}


def _column(title: str, best_is_high: bool = True) -> tables.Column:
    return tables.Column(title, default="", localize=False, initial_sort_descending=best_is_high)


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
        template_name = "parts/standings_table.html"

    def __init__(self, standings: Standings, sort: str, link: Callable[[Row], str]) -> None:
        (first, deciding), (second, other) = _TESTS[standings.test], _TESTS[standings.test.other]
        super().__init__(standings.rows, sequence=["place", "name", *deciding, *other, "..."])
        self.groups = [(first, 2), (second, 2), ("Hands", 3), ("Tricks", 3)]
        self.link = link
        self.order_by = sort if sort.lstrip("-") in self.columns.names() else "place"
        self.data.data = _sorted(standings.rows, str(self.order_by))

    def render_name(self, record: Row) -> str:
        return format_html(
            '<a href="{}">{}</a>{}', self.link(record), record.name, " †" * record.penalised
        )

    def render_product(self, record: Row) -> str:
        return f"{'*' * record.scaled}{record.product}"


def _sorted(rows: tuple[Row, ...], sort: str) -> list[Row]:
    """Blanks go last either way, and Émile comes between bob and Zed."""
    column = sort.lstrip("-")

    def key(row: Row) -> Any:
        return fold(row.name) if column == "name" else getattr(row, column)

    filled = sorted((row for row in rows if key(row) is not None), key=key, reverse=sort != column)
    return filled + [row for row in rows if key(row) is None]
