"""A drive's standings on a page."""

from dataclasses import dataclass

from scoring.ranking import Place
from tournament.drive.reports import Drive
from tournament.web.tables import BaseTable, column
from tournament.web.tags import people


@dataclass(frozen=True, slots=True)
class Line:
    place: Place | None
    name: str
    card: int
    first: int | None
    second: int | None
    total: int | None


class DriveTable(BaseTable):
    label = "Standings"

    place = column("Place", "rank")
    name = column("Player", "who")
    card = column("Card", "number minor")
    first = column("First half")
    second = column("Second half")
    total = column("Total")

    def __init__(self, drive: Drive, figure: str) -> None:
        rows = (each for each in drive.standings(figure) if each.place)
        super().__init__(
            Line(r.place, r.card.name, r.card.number, *r.card.score.figures) for r in rows
        )
        self.columns[figure].column.attrs = {"cell": {"class": "number deciding"}}

    def render_name(self, record: Line) -> str:
        return people(record.name)
