"""The drive as a kind of event."""

from tournament.drive import rules, urls
from tournament.drive.documents import DriveDocuments
from tournament.drive.play import DrivePlay
from tournament.drive.setup import DriveSetUp
from tournament.drive.views.pages import DrivePages
from tournament.drive.views.public import DrivePublic
from tournament.events.audit import Audit
from tournament.events.kind import Kind, Words
from tournament.models import Event


class DriveKind(Kind):
    """A whist drive: players move by who won each hand, and each hands in a card of tricks."""

    code = "drive"
    words = Words(
        title="Whist drive",
        new="A drive",
        about="Players move on after every hand, and keep their own score on a card.",
        draw="Cards",
        playing="The hand",
        my_seat="My card",
        my_seat_question="Where do I start?",
        results_sheet="Cards",
        workbook="The standings and every card.",
    )
    play_class = DrivePlay
    setup_class = DriveSetUp
    documents_class = DriveDocuments
    pages_class = DrivePages
    public_class = DrivePublic
    has_draw = True
    can_import_results = True
    event_urls = urls.event

    def audit(self, event: Event) -> Audit:
        return rules.audit(event)


DRIVE = DriveKind()
