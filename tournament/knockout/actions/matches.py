"""Recording and correcting the matches of a knockout."""

from collections.abc import Callable
from dataclasses import dataclass

from django.urls import reverse

from scoring.ascot.finish import Colour
from scoring.ascot.match import Ending, MatchSheet, RaceResult
from tournament.errors import OutOfDate, Refusal
from tournament.events.actions import changing, confirm, log
from tournament.events.actor import Actor, Seen
from tournament.events.entrants import entrants_of
from tournament.events.history import Action, result_of
from tournament.knockout.reports import Match, build_bracket, current_results, match_slug
from tournament.models import Change, Event, MatchResult, State
from tournament.storage.backups import snapshot_soon
from tournament.storage.snapshots import Reason


@dataclass(frozen=True)
class Recorded:
    """No `change` means that the result was stored already."""

    change: Change | None
    cleared: tuple[Match, ...] = ()


class Raced(Action, code="knockout.result"):
    wording = "Match {match}: {what}."
    can_undo = is_result = True
    match: int
    what: str = ""

    @property
    def subject(self) -> str:
        return match_slug(self.match)

    def path(self, event: Event) -> str:
        return reverse("match", args=[event.slug, self.match])

    def undo(self, change: Change, by: Actor) -> Change | None:
        return undo_match(change.event, result_of(MatchResult, change), by).change

    def bring_back(self, change: Change, by: Actor) -> Change | None:
        return bring_back(change.event, result_of(MatchResult, change), by).change


def record_race(
    event: Event, number: int, position: int, race: RaceResult, by: Actor, seen: Seen | None = None
) -> Recorded:
    """Add the next race, or correct an earlier one."""

    def edit(match: Match) -> MatchSheet:
        return match.sheet.with_race(position, race, match.best_of)

    return edit_match(event, number, edit, by, seen)


def end_match(
    event: Event,
    number: int,
    ending: Ending,
    awarded_to: Colour | None,
    by: Actor,
    seen: Seen | None = None,
) -> Recorded:
    def edit(match: Match) -> MatchSheet:
        # Only a withdrawal can follow races, and only races that left the match open.
        raced = MatchSheet(match.sheet.races)
        keep = ending is Ending.WITHDRAWAL and not raced.is_decided(match.best_of)
        return MatchSheet(raced.races if keep else (), ending, awarded_to, match.sheet.swapped)

    return edit_match(event, number, edit, by, seen)


def swap_colours(event: Event, number: int, by: Actor, seen: Seen | None = None) -> Recorded:
    return edit_match(event, number, lambda match: match.sheet.with_colours_swapped(), by, seen)


def clear_match(event: Event, number: int, by: Actor, seen: Seen | None = None) -> Recorded:
    return edit_match(event, number, lambda m: MatchSheet(swapped=m.sheet.swapped), by, seen)


def bring_back(event: Event, result: MatchResult, by: Actor) -> Recorded:
    def edit(match: Match) -> MatchSheet:
        if match.seating != result.seating:
            raise Refusal(f"{match} has other players now, so that result cannot be brought back.")
        return result.sheet

    return edit_match(event, result.match, edit, by)


def undo_match(event: Event, result: MatchResult, by: Actor) -> Recorded:
    earlier = event.match_results.filter(
        match=result.match, version=result.version - 1, seating=result.seating
    ).first()
    sheet = earlier.sheet if earlier else MatchSheet()
    awaiting = bool(earlier and earlier.state == State.AWAITING)
    seen = Seen(result.version, result.seating)
    return edit_match(event, result.match, lambda _: sheet, by, seen, awaiting)


def edit_match(
    event: Event,
    number: int,
    edit: Callable[[Match], MatchSheet],
    by: Actor,
    seen: Seen | None = None,
    awaiting: bool = False,
) -> Recorded:
    """Store a new version. Later results that it undoes are cleared, once that is confirmed."""
    with changing(event):
        entrants, results = entrants_of(event), current_results(event)
        before = build_bracket(event, entrants, results)
        match = before.match(number)
        if seen and seen.seating != match.seating:
            raise OutOfDate(
                f"The players in match {number} have changed since this page was opened."
            )
        if not match.has_both:
            raise Refusal(f"{match} cannot be played: it is {match.black} against {match.red}.")
        sheet = edit(match)
        if sheet == match.sheet and awaiting == (match.state == State.AWAITING):
            return Recorded(None)
        if seen and seen.version != match.version:
            raise OutOfDate(f"{match} has been changed since this page was opened.")
        result = _version(event, match, sheet)
        if awaiting:
            result.state = State.AWAITING
        after = build_bracket(event, entrants, results | {number: result})
        undone = tuple(
            old
            for old, new in zip(before.matches[number:], after.matches[number:], strict=True)
            if old.has_result and not new.has_result
        )
        if undone:
            lines = [f"{each} ({each.round_name}): {each.outcome}" for each in undone]
            confirm(by, "These later results depend on it, and will be cleared", lines)
        for each in undone:
            why = f"Result cleared, as match {number} was corrected"
            _store(_version(event, each, MatchSheet()), by, why)
        if all(each.is_decided for each in after.matches if each.round == match.round):
            snapshot_soon(Reason.GAME, f"{event.slug} round {match.round}")
        return Recorded(_store(result, by, _told(match, after.match(number))), undone)


def _version(event: Event, match: Match, sheet: MatchSheet) -> MatchResult:
    decided = sheet.is_decided(match.best_of)
    return MatchResult(
        event=event,
        match=match.number,
        version=match.version + 1,
        state=State.CLEARED if sheet.is_blank else State.COUNTED if decided else State.UNFINISHED,
        seating=match.seating,
        **MatchResult.fields_for(sheet),
    )


def _store(result: MatchResult, by: Actor, what: str) -> Change:
    result.event.match_results.filter(match=result.match, current=True).update(current=False)
    result.change = log(result.event, by, Raced(result.match, what))
    result.save()
    if result.state != State.AWAITING:
        result.event.drafts.filter(subject=match_slug(result.match)).delete()
    return result.change


def _told(old: Match, new: Match) -> str:
    colours = f"{new.black} is Black and {new.red} is Red"
    parts = [colours] if old.sheet.swapped != new.sheet.swapped else []
    if new.has_result or old.has_result:
        parts.append(new.outcome if new.has_result else "Result cleared")
    return ". ".join(parts) + ", awaiting approval" * (new.state == State.AWAITING)
