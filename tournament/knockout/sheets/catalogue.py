"""The sheets of an Ascot knockout."""

from collections.abc import Iterable, Mapping

from tournament.brackets.catalogue import Catalogue
from tournament.events.entrants import entrants_of
from tournament.events.printed import Printable, PrintJob
from tournament.files.paper.pages import Sheet
from tournament.knockout.match import Match
from tournament.knockout.reports import Bracket, build_bracket, head_starts_in, latest_bracket
from tournament.knockout.sheets.slips import course, match_slips
from tournament.models import Event


class KnockoutCatalogue(Catalogue[Match]):
    """The sheets of any knockout, with slips for races, and the course."""

    def latest_bracket(self, event: Event) -> Bracket:
        return latest_bracket(event)

    def blank_bracket(self, event: Event) -> Bracket:
        return build_bracket(event, entrants_of(event), {}, head_starts_in([event]))

    def slips(self, matches: Iterable[Match], job: PrintJob) -> Iterable[Sheet]:
        return match_slips(matches, job.paper, job.links)

    def terms_on_slip(self, match: Match) -> str:
        return str(match.course) if match.has_both else ""

    def own_printables(self) -> Mapping[str, Printable]:
        return {
            "course": Printable(
                "The course and the rules",
                "One for each table.",
                lambda job: course(latest_bracket(job.event), job.paper),
            )
        }


SHEETS = KnockoutCatalogue().printables()
