"""The paper and files of a knockout of pairs, for shared code."""

from collections.abc import Collection, Iterable

from tournament.brackets.catalogue import Catalogue
from tournament.brackets.documents import BracketDocuments
from tournament.events.actor import Actor
from tournament.events.entrants import entrants_of
from tournament.events.imported import Imported
from tournament.events.printed import PrintJob
from tournament.files.paper.pages import Sheet
from tournament.models import Event
from tournament.pairs_knockout.actions.importing import GameImporter
from tournament.pairs_knockout.match import PairsMatch
from tournament.pairs_knockout.reader import read_games
from tournament.pairs_knockout.reports import (
    PairsBracket,
    bracket_of,
    build_bracket,
    latest_bracket,
)
from tournament.pairs_knockout.score_sheets import score_sheets


class PairsCatalogue(Catalogue[PairsMatch]):
    """The sheets of any knockout, with a score sheet as the slip of each match."""

    def latest_bracket(self, event: Event) -> PairsBracket:
        return latest_bracket(event)

    def blank_bracket(self, event: Event) -> PairsBracket:
        return build_bracket(event, entrants_of(event), {})

    def slips(self, matches: Iterable[PairsMatch], job: PrintJob) -> Iterable[Sheet]:
        return score_sheets(matches, job.paper, job.links)

    def terms_on_slip(self, match: PairsMatch) -> str:
        hands = match.hands if match.scoring.by_hand else 0
        return f"{hands} {' '.join(match.scoring.nouns)}"


class PairsDocuments(BracketDocuments):
    """The sheets, listings and workbook of a knockout of pairs, and its import of results."""

    own_sheets = PairsCatalogue().printables()

    def workbook(self, event: Event) -> bytes:
        # It loads openpyxl and numpy.
        from tournament.pairs_knockout.workbook import pairs_workbook

        return pairs_workbook(bracket_of(event))

    def import_results(
        self,
        event: Event,
        data: bytes | str,
        *,
        replace: bool,
        by: Actor,
        only: Collection[str] | None = None,
    ) -> Imported:
        settings = event.pairs_knockout
        reading = read_games(data, settings.scoring, settings.hands)
        return GameImporter(event, by, may_replace=replace).run(reading, only)
