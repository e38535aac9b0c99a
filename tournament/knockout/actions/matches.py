"""Recording and correcting the matches of a knockout."""

from collections.abc import Mapping
from itertools import zip_longest

from django.urls import reverse

from scoring.ascot.finish import Finish
from scoring.ascot.match import MatchSheet, RaceResult
from tournament.brackets.recording import MatchRecorded, Recorded, Recorder
from tournament.errors import OutOfDate, Refusal
from tournament.events.actions import confirm
from tournament.events.actor import Actor, ExpectedVersion
from tournament.events.entrants import entrants_of
from tournament.events.versions import Versions
from tournament.knockout.match import Match
from tournament.knockout.reports import Bracket, build_bracket, head_starts_in
from tournament.knockout.rules import why_impossible
from tournament.models import Event, MatchResult


class CourseChanged(OutOfDate):
    """A finish was given on a page that showed other head starts."""


class RaceRecorder(Recorder[Match, MatchResult]):
    """Stores the results of an Ascot bracket, and words them for the history."""

    versions = Versions(MatchResult, "event_id", "match")
    blank_sheet = MatchSheet()
    parts_of_a_match = "races"

    def __init__(self, event: Event) -> None:
        self.entrants = entrants_of(event)
        self.head_starts = head_starts_in([event])
        super().__init__(event)

    def bracket_with(self, results: Mapping[int, MatchResult]) -> Bracket:
        return build_bracket(self.event, self.entrants, results, self.head_starts)

    def action_for(self, match: int, what: str, feeds: dict[str, int]) -> MatchRecorded:
        return Raced(match, what, feeds)

    def check(self, old: Match, new: Match, expected: ExpectedVersion | None) -> None:
        is_old_course = expected is not None and expected.terms != old.terms_code
        if is_old_course and _has_new_finish(old.sheet, new.sheet):
            raise CourseChanged("A head start has changed since this page was opened.")
        if why := why_impossible(new):
            raise Refusal(why)

    def sentences_about(self, old: Match, new: Match) -> list[str]:
        sentences = super().sentences_about(old, new)
        if old.sheet.swapped != new.sheet.swapped:
            sentences.insert(0, f"{new.black} is Black and {new.red} is Red")
        return sentences


edit_match = RaceRecorder.edit
end_match = RaceRecorder.end
clear_match = RaceRecorder.clear


class Raced(MatchRecorded, code="knockout.result"):
    """A match's races, ending or colours were recorded, corrected or cleared."""

    recorder = RaceRecorder

    def path(self, event: Event | None) -> str:
        slug = event.slug if event else None
        return reverse("match", args=[slug, self.match])


def record_race(
    event: Event,
    number: int,
    position: int,
    race: RaceResult,
    by: Actor,
    expected: ExpectedVersion | None = None,
) -> Recorded:
    """Add the next race, or correct an earlier one."""

    def edit(match: Match) -> MatchSheet:
        if isinstance(race, Finish) and race.horses == match.course.starts:
            why = "No horse has been moved. If that is really how they stood, it is a dead heat."
            confirm(by, "Save a race in which no horse moved?", [why])
        return match.sheet.with_race(position, race, match.best_of)

    return edit_match(event, number, edit, by, expected, ask_about_play=True)


def swap_colours(
    event: Event, number: int, by: Actor, expected: ExpectedVersion | None = None
) -> Recorded:
    def edit(match: Match) -> MatchSheet:
        if any(match.course.starts) and any(race.finish for race in match.races):
            raise Refusal("The finish includes a head start, so the colours stand. Clear it first.")
        return match.sheet.with_colours_swapped().up_to_the_win(match.best_of)

    return edit_match(event, number, edit, by, expected, awaiting=None, ask_about_play=True)


def _has_new_finish(old: MatchSheet, new: MatchSheet) -> bool:
    pairs = zip_longest(old.races, new.races)
    return any(isinstance(race, Finish) and race != stored for stored, race in pairs)
