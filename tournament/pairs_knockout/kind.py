"""The knockout of whist pairs as a kind of event."""

from tournament.brackets.public import BracketPublic
from tournament.events.audit import Audit
from tournament.events.kind import Kind, Words
from tournament.models import Event
from tournament.pairs_knockout import phones, rules, urls
from tournament.pairs_knockout.documents import PairsDocuments
from tournament.pairs_knockout.play import PairsKnockoutPlay
from tournament.pairs_knockout.setup import PairsKnockoutSetUp
from tournament.pairs_knockout.views.pages import PairsKnockoutPages


class PairsKnockoutKind(Kind):
    """A knockout of whist pairs, in any scoring."""

    code = "pairs_knockout"
    words = Words(
        title="Knockout of pairs",
        new="A knockout",
        about="Pair plays pair, and the winners go on to the next round.",
        game="Whist pairs",
        draw="Bracket",
        playing="Matches",
        leading="Bracket",
        my_seat="My match",
        my_seat_question="Whom do we play next?",
        results_sheet="Matches",
        workbook="The standings and every game.",
    )
    play_class = PairsKnockoutPlay
    setup_class = PairsKnockoutSetUp
    documents_class = PairsDocuments
    pages_class = PairsKnockoutPages
    public_class = BracketPublic
    phones = phones
    has_draw = True
    can_import_results = True
    event_urls = urls.event
    can_hide_standings = False

    def audit(self, event: Event) -> Audit:
        return rules.audit(event)


PAIRS_KNOCKOUT = PairsKnockoutKind()
