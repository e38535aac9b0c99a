"""Recording and correcting the matches of a knockout."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import zip_longest

from django.urls import reverse

from scoring.ascot.finish import Colour, Finish
from scoring.ascot.match import MatchSheet, RaceResult
from scoring.knockout import Ending
from tournament.brackets.recording import MatchRecorded, Recorded, Recorder
from tournament.errors import OutOfDate, Refusal
from tournament.events.actions import changing, confirm
from tournament.events.actor import Actor, ExpectedVersion
from tournament.events.entrants import entrants_of
from tournament.events.history import event_of, result_of
from tournament.events.versions import Versions
from tournament.knockout.match import Match
from tournament.knockout.reports import Bracket, build_bracket, head_starts_in
from tournament.knockout.rules import why_impossible
from tournament.models import Change, Event, MatchResult, State


class CourseChanged(OutOfDate):
    """A finish was given on a page that showed other head starts."""


class RaceRecorder(Recorder[Match, MatchResult]):
    """Stores the results of an Ascot bracket, and words them for the history."""

    versions = Versions(MatchResult, "event_id", "match")
    parts_of_a_match = "races"

    def __init__(self, event: Event) -> None:
        self.entrants = entrants_of(event)
        self.head_starts = head_starts_in([event])
        super().__init__(event)

    def bracket_with(self, results: Mapping[int, MatchResult]) -> Bracket:
        return build_bracket(self.event, self.entrants, results, self.head_starts)

    def blank_result(self, match: Match) -> MatchResult:
        return _next_version(self.event, match, MatchSheet())

    def action_for(self, match: int, what: str, feeds: dict[str, int]) -> MatchRecorded:
        return Raced(match, what, feeds)

    def change_in_words(self, old: Match, new: Match) -> str:
        sentences = []
        if old.sheet.swapped != new.sheet.swapped:
            sentences.append(f"{new.black} is Black and {new.red} is Red")
        if new.has_result:
            sentences.append(new.outcome)
        elif old.has_result:
            sentences.append("Result cleared")
        text = ". ".join(sentences)
        return f"{text}, awaiting approval" if new.state == State.AWAITING else text

    def put_back(self, match: Match, earlier: MatchResult | None, by: Actor) -> Recorded:
        sheet = earlier.sheet if earlier else MatchSheet()
        awaiting = earlier is not None and earlier.state == State.AWAITING
        return edit_match(self.event, match.number, lambda _: sheet, by, awaiting=awaiting)


class Raced(MatchRecorded, code="knockout.result"):
    """A match's races, ending or colours were recorded, corrected or cleared."""

    recorder = RaceRecorder

    def path(self, event: Event | None) -> str:
        slug = event.slug if event else None
        return reverse("match", args=[slug, self.match])

    def bring_back(self, change: Change, by: Actor) -> Change | None:
        return bring_back(event_of(change), result_of(MatchResult, change), by).change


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

    return edit_match(event, number, edit, by, expected, ask_about_races=True)


def end_match(
    event: Event,
    number: int,
    ending: Ending,
    awarded_to: Colour | None,
    by: Actor,
    expected: ExpectedVersion | None = None,
) -> Recorded:
    """Settle a match by a walkover or a withdrawal, or because neither player came."""

    def edit(match: Match) -> MatchSheet:
        # Only a withdrawal can follow races, and only races that left the match open.
        raced = MatchSheet(match.sheet.races)
        keeps_races = ending is Ending.WITHDRAWAL and not raced.is_decided(match.best_of)
        races = raced.races if keeps_races else ()
        return MatchSheet(races, ending, awarded_to, swapped=match.sheet.swapped)

    return edit_match(event, number, edit, by, expected, ask_about_races=True)


def swap_colours(
    event: Event, number: int, by: Actor, expected: ExpectedVersion | None = None
) -> Recorded:
    def edit(match: Match) -> MatchSheet:
        if any(match.course.starts) and any(race.finish for race in match.races):
            raise Refusal("The finish includes a head start, so the colours stand. Clear it first.")
        return match.sheet.with_colours_swapped().up_to_the_win(match.best_of)

    return edit_match(event, number, edit, by, expected, awaiting=None, ask_about_races=True)


def clear_match(
    event: Event, number: int, by: Actor, expected: ExpectedVersion | None = None
) -> Recorded:
    def edit(match: Match) -> MatchSheet:
        return MatchSheet(swapped=match.sheet.swapped)

    return edit_match(event, number, edit, by, expected)


def bring_back(event: Event, result: MatchResult, by: Actor) -> Recorded:
    """Store an earlier version of a match's result again, as its newest."""

    def edit(match: Match) -> MatchSheet:
        if match.seating != result.seating:
            raise Refusal(f"{match} has other players now, so that result cannot be brought back.")
        return result.sheet

    return edit_match(event, result.match, edit, by)


def edit_match(
    event: Event,
    number: int,
    edit: Callable[[Match], MatchSheet],
    by: Actor,
    expected: ExpectedVersion | None = None,
    *,
    awaiting: bool | None = False,
    ask_about_races: bool = False,
) -> Recorded:
    """Store the sheet that `edit` makes of a match, as the match's next version.

    Later results that it upsets are cleared, once that is confirmed. `expected` is what the form
    showed, and the edit is refused if the match has changed since.

    `awaiting` says whether the result is to wait for the director's approval, and None leaves that
    as it is. With `ask_about_races`, any recorded race that the edit drops is confirmed too.
    """
    with changing(event, by, record=False):
        recorder = RaceRecorder(event)
        match = recorder.match_to_record(number, expected)
        sheet = edit(match)
        if expected and expected.terms != match.terms_code and _has_new_finish(match.sheet, sheet):
            raise CourseChanged("A head start has changed since this page was opened.")
        if why := why_impossible(replace(match, sheet=sheet)):
            raise Refusal(why)
        was_awaiting = match.state == State.AWAITING
        if awaiting is None:
            awaiting = was_awaiting
        if sheet == match.sheet and awaiting == was_awaiting:
            return Recorded(None)
        if expected and expected.version != match.version:
            raise OutOfDate(f"{match} has been changed since this page was opened.")
        result = _next_version(event, match, sheet)
        if awaiting:
            result.state = State.AWAITING
        dropped = match.races_dropped_by(sheet) if ask_about_races else []
        return recorder.store(match, result, by, lost_play=dropped)


def _has_new_finish(old: MatchSheet, new: MatchSheet) -> bool:
    pairs = zip_longest(old.races, new.races)
    return any(isinstance(race, Finish) and race != stored for stored, race in pairs)


def _next_version(event: Event, match: Match, sheet: MatchSheet) -> MatchResult:
    return MatchResult(
        event=event,
        match=match.number,
        version=match.version + 1,
        state=_state_of(sheet, match.best_of),
        seating=match.seating,
        **MatchResult.fields_for(sheet),
    )


def _state_of(sheet: MatchSheet, best_of: int) -> State:
    if sheet.is_blank:
        return State.CLEARED
    return State.COUNTED if sheet.is_decided(best_of) else State.UNFINISHED
