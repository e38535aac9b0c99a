"""The knockout as a kind of event."""

from tournament.brackets.public import BracketPublic
from tournament.events.audit import Audit
from tournament.events.kind import Kind, Words
from tournament.knockout import phones, rules, urls
from tournament.knockout.documents import KnockoutDocuments
from tournament.knockout.play import KnockoutPlay
from tournament.knockout.setup import KnockoutSetUp
from tournament.knockout.views.pages import KnockoutPages
from tournament.models import Event


class KnockoutKind(Kind):
    """A knockout in Ascot, the racing game for two."""

    code = "knockout"
    words = Words(
        title="Ascot knockout",
        new="A knockout",
        about="Two play at a time, and the winner goes on to the next round.",
        game="Ascot",
        draw="Bracket",
        playing="Matches",
        leading="Bracket",
        my_seat="My match",
        my_seat_question="Whom do I play next?",
        results_sheet="Matches",
        workbook="The standings and every race.",
    )
    play_class = KnockoutPlay
    setup_class = KnockoutSetUp
    documents_class = KnockoutDocuments
    pages_class = KnockoutPages
    public_class = BracketPublic
    phones = phones
    has_draw = True
    can_import_results = True
    event_urls = urls.event
    can_hide_standings = False
    public_tabs = (("Play", "public-ascot"),)

    def audit(self, event: Event) -> Audit:
        return rules.audit(event)


KNOCKOUT = KnockoutKind()
