"""Whist as a kind of event."""

from collections.abc import Mapping

from tournament.events.audit import Audit
from tournament.events.forms import PlayersForm
from tournament.events.kind import Kind, Words
from tournament.models import Event
from tournament.whist import phones, rules, urls
from tournament.whist.documents import WhistDocuments
from tournament.whist.forms.setup import FixedPairsForm
from tournament.whist.forms.team_setup import TeamsForm
from tournament.whist.play import WhistPlay
from tournament.whist.setup import WhistSetUp
from tournament.whist.views.pages import WhistPages
from tournament.whist.views.public import WhistPublic


class WhistKind(Kind):
    """The pamphlet's tournament and its relatives: games of several hands, drawn in advance."""

    code = "whist"
    words = Words(
        title="Whist",
        new="Changing partners",
        about="Everyone plays for themselves, and the draw gives them their partners.",
        cards="the table cards",
        results_sheet="Games",
        workbook="The standings, every game and the rotation.",
    )
    play_class = WhistPlay
    setup_class = WhistSetUp
    documents_class = WhistDocuments
    pages_class = WhistPages
    public_class = WhistPublic
    phones = phones
    has_draw = True
    can_import_results = True
    setup_route = "new"
    other_setup_forms: Mapping[str, type[PlayersForm]] = {
        "fixed-pairs": FixedPairsForm,
        "teams": TeamsForm,
    }
    event_urls = urls.event
    club_urls = urls.club

    def title_of(self, event: Event) -> str:
        if event.whist.in_teams:
            return TeamsForm.title
        if event.whist.in_pairs:
            return FixedPairsForm.title
        return self.words.new

    def audit(self, event: Event) -> Audit:
        return rules.audit(event)


WHIST = WhistKind()
