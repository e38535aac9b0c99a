"""A night on paper as a kind of event."""

from tournament.events.kind import Kind, Words
from tournament.paper.documents import PaperDocuments
from tournament.paper.play import PaperPlay
from tournament.paper.setup import PaperSetUp
from tournament.paper.views import PaperPages


class PaperKind(Kind):
    """A night that was run by hand, of which only each person's score is kept."""

    code = "paper"
    words = Words(
        title="Scores from paper",
        new="Scores from paper",
        about="The night was run without the laptop. Give who played, and then their scores.",
        results_sheet="Scores",
        workbook="The standings, and a sheet to type the scores into.",
    )
    setup_class = PaperSetUp
    play_class = PaperPlay
    pages_class = PaperPages
    documents_class = PaperDocuments
    can_import_results = True


PAPER = PaperKind()
