"""Scores from the tables' phones. Taps go to a draft; only sending the game makes a result."""

from dataclasses import dataclass
from typing import Any

from django.db import transaction

from scoring.ascot.finish import Colour, Finish
from scoring.ascot.match import MatchSheet
from scoring.whist import ScoreSheet
from tournament.errors import OutOfDate, Refusal
from tournament.events.actions import Actor, Seen, changing
from tournament.events.drafts import Subject, place_of
from tournament.knockout.actions.matches import edit_match
from tournament.knockout.reports import Match, bracket_of
from tournament.models import Change, Event, State
from tournament.whist.actions.scores import record_score

MOST_PHONES = 6
SETTLED = (State.COUNTED, State.VOID)


@dataclass(frozen=True)
class Taps:
    """All that one phone holds. `count` rises with every tap, so that a late copy is ignored."""

    device: str
    count: int
    entries: list[Any]
    seen: Seen


def save_draft(event: Event, subject: Subject, taps: Taps) -> None:
    if event.is_locked:
        raise Refusal(f"{event} is over, and takes no more scores.")
    if subject.state in SETTLED or taps.seen.seating != subject.seating:
        return
    drafts = event.drafts.filter(place=place_of(subject))
    with transaction.atomic():
        draft = drafts.filter(device=taps.device).first()
        if draft is None:
            drafts.filter(id__in=drafts.order_by("-saved").values("id")[MOST_PHONES - 1 :]).delete()
            draft = drafts.model(event=event, place=place_of(subject), device=taps.device)
        if taps.count > draft.count:
            draft.count, draft.entries = taps.count, taps.entries
            draft.save()


def send(event: Event, subject: Subject, taps: Taps) -> None:
    """Sending the stored result again does nothing, and an approved one is never replaced."""
    with changing(event):
        if isinstance(subject, Match):
            _send_match(event, subject.number or 0, taps)
        else:
            _send_game(event, subject.game, subject.number, taps)
        # Only another phone's disagreeing taps stay, to warn the director.
        for draft in event.drafts.filter(place=place_of(subject)):
            if draft.device == taps.device or draft.entries == taps.entries[: len(draft.entries)]:
                draft.delete()


def approve(event: Event, subject: Subject, by: Actor, seen: Seen) -> Change | None:
    if subject.state == State.COUNTED and subject.version == seen.version + 1:
        return None
    if subject.state != State.AWAITING or subject.version != seen.version:
        raise OutOfDate(f"{subject} has been changed since this page was opened. Look at it again.")
    if isinstance(subject, Match):
        sheet = subject.sheet
        return edit_match(event, subject.number or 0, lambda _: sheet, by, seen).change
    assert subject.sheet is not None
    return record_score(event, subject.game, subject.number, subject.sheet, by, seen)


def _send_game(event: Event, game: int, number: int, taps: Taps) -> None:
    sheet = ScoreSheet.by_hand(taps.entries)
    stored = event.tables.filter(game=game, number=number, results__current=True).values_list(
        "results__state", "results__hands"
    )
    state, hands = stored.first() or (State.CLEARED, [])
    if _is_new(state, hands == taps.entries):
        # A game cut short is the director's to allow.
        awaiting = event.needs_approval or sheet.length != event.hands
        by = Actor(f"Table {number}", "a phone")
        record_score(event, game, number, sheet, by, taps.seen, awaiting)


def _send_match(event: Event, number: int, taps: Taps) -> None:
    match = bracket_of(event).match(number)
    sheet = MatchSheet(swapped=match.sheet.swapped)
    for position, race in enumerate(taps.entries, 1):
        finish = Colour(race) if isinstance(race, str) else Finish(*race)
        sheet = sheet.with_race(position, finish, match.best_of)
    if not sheet.is_decided(match.best_of) or len(sheet.races) < len(taps.entries):
        raise Refusal("Those races do not end with the match being won.")
    if _is_new(match.state, sheet == match.sheet):
        by = Actor(f"The players of match {number}", "a phone")
        edit_match(event, number, lambda _: sheet, by, taps.seen, event.needs_approval)


def _is_new(state: str, same: bool) -> bool:
    if state in SETTLED and not same:
        raise OutOfDate(
            "The director has this result already, and only the director can change it."
        )
    return not (same and state in (State.COUNTED, State.AWAITING))
