"""The sheets that every knockout has, by the names that pages and commands use."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Generic

from tournament.brackets.match import AnyMatch, match_slug
from tournament.brackets.report import BaseBracket
from tournament.brackets.sheets import bracket_sheets, places_sheets
from tournament.errors import Refusal
from tournament.events.printed import Printable, PrintJob
from tournament.events.qr_cards import DRAW_POSTER
from tournament.files.paper.pages import Sheet
from tournament.models import Event


class Catalogue(ABC, Generic[AnyMatch]):
    """A kind says how to read its bracket and draw its slips, and calls `printables`."""

    # What the paper for a match is called, in full and in short.

    @abstractmethod
    def latest_bracket(self, event: Event) -> BaseBracket[AnyMatch]:
        """Return the bracket as it stands."""

    @abstractmethod
    def blank_bracket(self, event: Event) -> BaseBracket[AnyMatch]:
        """Return the bracket as it was before any result."""

    @abstractmethod
    def slips(self, matches: Iterable[AnyMatch], job: PrintJob) -> Iterable[Sheet]:
        """Return the paper on which these matches are scored."""

    @abstractmethod
    def terms_on_slip(self, match: AnyMatch) -> str:
        """Return whatever a slip says, besides its names and its length, that may change."""

    def own_printables(self) -> Mapping[str, Printable]:
        """Return the sheets that only this kind has."""
        return {}

    def printables(self) -> dict[str, Printable]:
        return {
            "slips": Printable(
                "Score sheets",
                "For the matches that can be played now.",
                self._slips,
                partial(self._to_come, later_too=False),
                self._on_the_slip,
                unit="match",
                has_codes=True,
            ),
            "all-slips": Printable(
                "Score sheets for every match to come",
                "With spaces for the names that are not known yet.",
                self._slips,
                self._to_come,
                includes=["slips"],
            ),
            "bracket": Printable(
                "The bracket",
                "With the results so far.",
                lambda job: bracket_sheets(self.latest_bracket(job.event), job.paper),
            ),
            "blank-bracket": Printable(
                "The bracket before play",
                "To fill in by hand.",
                lambda job: bracket_sheets(self.blank_bracket(job.event), job.paper),
            ),
            **self.own_printables(),
            "standings": Printable(
                "Standings",
                "How far everyone went.",
                lambda job: places_sheets(self.latest_bracket(job.event), job.paper),
            ),
            "cards": DRAW_POSTER,
        }

    def _to_come(self, event: Event, _: str, *, later_too: bool = True) -> list[int]:
        """Return the numbers of the undecided matches, or only of those that can be played now."""
        matches = [match for match in self.latest_bracket(event).matches if not match.is_decided]
        if not matches:
            raise Refusal("Every match has been played, so there are no score sheets to print.")
        return [match.number for match in matches if later_too or match.is_ready]

    def _slips(self, job: PrintJob) -> Iterable[Sheet]:
        bracket = self.latest_bracket(job.event)
        # A job's `games` are the numbers of whatever the sheet is printed for: here, matches.
        return self.slips((bracket.match(number) for number in job.games), job)

    def _on_the_slip(self, event: Event, number: int) -> list[str] | None:
        """Return the facts printed on a match's slip, or None if reprinting it would be no use.

        A printing is out of date once a fact changes. A blank one, to be written in, never is.
        """
        match = self.latest_bracket(event).by_slug.get(match_slug(number))
        if match is None or match.is_decided:
            return None
        names = (str(side.entrant or "") for side in match.named_sides)
        return [str(match.best_of), *names, self.terms_on_slip(match)]
