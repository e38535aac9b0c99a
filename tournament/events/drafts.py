"""What a table's link opens: one table's game, or one match."""

import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from tournament.errors import Refusal
from tournament.events.latest import latest_bracket, latest_schedule
from tournament.events.links import match_slug, table_slug
from tournament.knockout.reports import Match
from tournament.models import Event, MatchResult
from tournament.whist.reports.schedule import Schedule, TableGame

Subject = TableGame | Match


@dataclass(frozen=True, slots=True)
class Progress:
    """How far the phones at one table have got."""

    entries: int
    phones: int
    saved: datetime
    latest: list[Any]


def subject_of(event: Event, slug: str) -> Subject:
    if (match := re.fullmatch(r"m(\d+)", slug)) and event.is_knockout:
        return latest_bracket(event).match(int(match[1]))
    if table := re.fullmatch(r"g(\d+)t(\d+)", slug):
        return latest_schedule(event).table(int(table[1]), int(table[2]))
    raise Refusal("This code is for nothing in the present draw.")


def place_of(subject: Subject) -> str:
    if isinstance(subject, Match):
        return match_slug(subject.number or 0)
    return table_slug(subject.game, subject.number)


def games_for_card(event: Event, number: int) -> list[TableGame]:
    """The current game, and then the one that this table is at, if it has got ahead."""
    schedule = latest_schedule(event)
    games = schedule.games[schedule.game_in_play.number - 1 :]
    tables = [game.tables[number - 1] for game in games if number <= len(game.tables)]
    if not tables:
        raise Refusal(f"Table {number} has no more games.")
    ahead = [table for table in tables if table.is_in_play]
    return [tables[0], *ahead[:1]]


def entries_of(subject: Subject) -> list[Any]:
    """The stored result as a phone holds it: tricks hand by hand, or finishes race by race."""
    if isinstance(subject, Match):
        return list(MatchResult.fields_for(subject.sheet)["races"])
    hands = subject.sheet.hands if subject.sheet else ()
    return list(hands[: hands.index(None)] if None in hands else hands)


def first_not_begun(schedule: Schedule) -> int:
    """The game after the last that has a result, or taps on a phone."""
    tapped = progress_in(schedule.event)
    rest = schedule.games[schedule.next_unplayed - 1 :] if tapped else ()
    begun = [game.number for game in rest if any(place_of(t) in tapped for t in game.tables)]
    return max(begun) + 1 if begun else schedule.next_unplayed


def progress_in(event: Event) -> dict[str, Progress]:
    drafts = defaultdict(list)
    for draft in event.drafts.all():
        drafts[draft.place].append(draft)
    return {
        slug: Progress(
            max(len(draft.entries) for draft in its),
            sum(bool(draft.entries) for draft in its),
            max(draft.saved for draft in its),
            max(its, key=lambda draft: draft.saved).entries,
        )
        for slug, its in drafts.items()
    }
