"""The standings on a page."""

from typing import Any

import django_tables2 as tables

from scoring.ranking import Test
from tournament.web.tables import BaseTable, column
from tournament.whist.reports.standings import Row, Standings


def _figure(title: str, style: str = "number") -> tables.Column:
    return column(title, style, initial_sort_descending=True)


class PublicStandingsTable(BaseTable):
    label = "Standings"
    counts = ["hands_won"]
    place = column("Place", "rank")
    name = column("Player", "who", order_by="sort_name")
    percentage = _figure("Per cent")
    product = _figure("Product")
    hands_won = _figure("Hands")
    tricks_won = _figure("Tricks")

    def __init__(self, standings: Standings, **options: Any) -> None:
        tests = [*self.columns_of(standings.test), *self.columns_of(standings.test.other)]
        sequence = ["place", "name", *tests, *self.counts, "..."]
        super().__init__(standings.rows, sequence=sequence, **options)
        self.columns[tests[0]].column.attrs = {"cell": {"class": "number deciding"}}

    def columns_of(self, test: Test) -> list[str]:
        return ["percentage" if test is Test.PERCENTAGE else "product"]

    def render_name(self, record: Row) -> str:
        return record.name + " †" * record.penalised

    def render_product(self, record: Row) -> str:
        return record.starred_product

    def render_hands_won(self, record: Row) -> str:
        return f"{record.hands_won}/{record.hands_played}"

    def render_tricks_won(self, record: Row) -> str:
        return f"{record.tricks_won}/{record.tricks_played}"


class StandingsTable(PublicStandingsTable):
    """The director's, which can be sorted."""

    is_sortable = True
    counts = ["hands_won", "hands_played", "hands_percentage"]
    name = column(
        "Player",
        "who",
        order_by="sort_name",
        linkify=lambda record: f"../players/{record.entrant.id}/",
    )
    percentage = _figure("Score")
    percentage_place = column("Place")
    product_place = column("Place")
    hands_won = _figure("Won")
    hands_played = _figure("Played")
    hands_percentage = _figure("%")
    tricks_won = _figure("Won")
    tricks_played = _figure("Played")
    tricks_percentage = _figure("%")
    games = _figure("Games")

    def __init__(self, standings: Standings, **options: Any) -> None:
        super().__init__(standings, **options)
        tests = [(f"{test.title()} test", 2) for test in (standings.test, standings.test.other)]
        self.groups = [("", 2), *tests, ("Hands", 3), ("Tricks", 3), ("", 1)]

    def columns_of(self, test: Test) -> list[str]:
        [figure] = super().columns_of(test)
        return [figure, f"{figure}_place"]

    def render_hands_won(self, record: Row) -> str:
        return str(record.hands_won)

    def render_tricks_won(self, record: Row) -> str:
        return str(record.tricks_won)


class ExampleTable(BaseTable):
    label = "The worked example"
    name = column("Player", "rank")
    hands_won = column("Hands")
    tricks_won = column("Tricks")
    percentage = column("Percentage")
    product = column("Product")
