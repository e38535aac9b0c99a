"""The files of a night on paper, for shared code."""

from typing import TYPE_CHECKING

from tournament.events.base.documents import Documents
from tournament.events.export_marks import HEADING, mark_for
from tournament.models import Event
from tournament.paper.importing import import_scores
from tournament.paper.reports import register_of

if TYPE_CHECKING:
    from tournament.files.spreadsheet import Book


class PaperDocuments(Documents):
    """The workbook's sheet of scores, and the import that reads it or any list like it."""

    import_results = staticmethod(import_scores)

    def add_own_sheets(self, book: "Book", event: Event) -> None:
        # It loads openpyxl and numpy.
        from tournament.files.spreadsheet import Column, Value, add_sheet

        columns = [
            Column("Name", "text", narrowest=26),
            Column("Score", "plain"),
            Column(HEADING, "text", is_hidden=True),
        ]
        rows: list[list[Value]] = [
            [line.entrant.name, line.score, mark_for(event, line.cells)]
            for line in register_of(event)
        ]
        add_sheet(book, "Scores", columns, rows)
