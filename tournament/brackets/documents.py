"""The listings of any knockout."""

from typing import Any, ClassVar

from tournament.brackets.play import BracketPlay
from tournament.draws.bracket import Part
from tournament.events.base.documents import Documents
from tournament.files.listing import Listing
from tournament.models import Event


class BracketDocuments(Documents):
    """A kind adds its `own_sheets`, its workbook and its import of results."""

    play: BracketPlay[Any]
    # The draw's columns for a match's `named_sides`.
    side_headings: ClassVar[tuple[str, str]] = ("upper", "lower")

    def draw_listing(self, event: Event) -> Listing:
        rows = []
        for match in self.play.bracket(event).needed:
            fixture = match.fixture
            first, second = match.named_sides
            entrants = (first.entrant, second.entrant, match.winner)
            names = [str(entrant or "") for entrant in entrants]
            part = Part.MAIN if fixture.part is Part.THIRD else fixture.part
            rows.append([match.number, fixture.round, *names, part.value])
        return Listing(("match", "round", *self.side_headings, "winner", "bracket"), rows)

    def standings_listing(
        self, event: Event, test: str | None = None, *, for_reading: bool = False
    ) -> Listing:
        rows = []
        for placing in self.play.latest_bracket(event).placings:
            place_number = placing.place.number if placing.place else None
            place = placing.place if for_reading else place_number
            rows.append([place, placing.entrant.name])
        return Listing(("place", "player"), rows)
