"""A run of nights, each made like the one before."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from django.db import transaction

from tournament.errors import OutOfDate, Refusal
from tournament.events.actions import confirm
from tournament.events.actor import Actor
from tournament.events.audit import audited
from tournament.events.meeting_dates import usual_next_date
from tournament.models import Entry, Event, Run
from tournament.models.event import today
from tournament.models.prizes import PrizeRule
from tournament.models.seasons import Season
from tournament.storage.rows import update
from tournament.words import spelled

COUNTED_NAME = re.compile(r"\b((?:week|night|round|drive|no\.?|#) ?)(\d{1,3})\b", re.IGNORECASE)
# The nights of an imported league end so, after a season's name that may have a count of its own.
LAST_COUNT = re.compile(r"(, night )(\d{1,3})$")
# Whoever has played on one of this many latest nights is a regular.
NIGHTS_FOR_A_REGULAR = 8


@dataclass(frozen=True)
class RunAround:
    """One night, and all the nights of its run in order, which one query reads."""

    event: Event
    nights: Sequence[Event]

    @property
    def night_after(self) -> Event | None:
        """The night that follows this one, unless it is the latest."""
        for night in self.nights:
            if (night.date, night.id) > (self.event.date, self.event.id):
                return night
        return None

    @property
    def later_nights(self) -> list[Event]:
        """The nights that are on a later day than this one."""
        return [night for night in self.nights if night.date > self.event.date]

    @property
    def next_meeting(self) -> date | None:
        """The date of the run's next night, or the one that was given, or the usual one."""
        if self.later_nights:
            return self.later_nights[0].date
        return self.event.next_meeting or self._usual_next_date

    @property
    def next_date(self) -> date:
        """The date for a new night's register, which is taken on the night or ahead of it."""
        last = self.nights[-1]
        usual = self._usual_next_date or last.date + timedelta(weeks=1)
        return max(today(), last.next_meeting or usual)

    @property
    def _usual_next_date(self) -> date | None:
        return usual_next_date({night.date for night in self.nights})


def run_around(event: Event) -> RunAround:
    return RunAround(event, list(Event.objects.in_run_with(event).order_by("date", "id")))


def next_name(name: str) -> str:
    """Return the next night's name: Week 4 after Week 3. A year or a date is left alone."""
    counted = LAST_COUNT if LAST_COUNT.search(name) else COUNTED_NAME
    return counted.sub(lambda match: f"{match[1]}{int(match[2]) + 1}", name, count=1)


def run_after(earlier: Event | None) -> Run:
    """Return the run for a new event: that of the night that it follows, or else a new one."""
    if earlier is None:
        return Run.objects.create()
    return _as_it_is_now(earlier).run


def follow(event: Event, earlier: Event, by: Actor) -> None:
    """Make a new event of the run its next night, with the same prizes."""
    earlier = _as_it_is_now(earlier)
    _ask_if_on_the_same_day(event, by)
    update(
        event,
        is_first_night=False,
        has_own_prizes=earlier.has_own_prizes,
        one_prize_each=earlier.one_prize_each,
        needs_approval=earlier.needs_approval,
    )
    prizes = earlier.prize_rules.values("position", "title", "rank", "part", "category")
    PrizeRule.objects.bulk_create(PrizeRule(event=event, **terms) for terms in prizes)


def join_seasons(event: Event, earlier: Event) -> None:
    """Put a new night, once it has its settings, in the earlier one's open seasons that it fits."""
    for season in Season.objects.filter(links__event=earlier, finished=False):
        with suppress(Refusal), transaction.atomic(), audited(None):
            season.links.create(event=event)


def remove_empty_runs() -> None:
    """Remove any run whose last night has gone."""
    Run.objects.filter(nights=None).delete()


def regulars_of_run(event: Event) -> set[int]:
    """Return the ids of the members who have played on the run's latest nights."""
    nights = Event.objects.in_run_with(event).order_by("-date").values("id")[:NIGHTS_FOR_A_REGULAR]
    return set(Entry.objects.filter(event__in=nights).values_list("player", flat=True))


def _as_it_is_now(event: Event) -> Event:
    """Read the event again, as it may have been deleted or restored since the page was opened."""
    current = Event.objects.filter(created=event.created).first()
    if current is None:
        raise OutOfDate(f"{event} is no longer in the club.")
    return current


def _ask_if_on_the_same_day(event: Event, by: Actor) -> None:
    later_nights = Event.objects.in_run_with(event).filter(is_first_night=False)
    twin = later_nights.filter(date=event.date).first()
    if twin:
        lines = [
            f"{twin} is on that day already.",
            "To add someone to it, open it from the front page instead.",
        ]
        confirm(by, f"Make a second night on {spelled(event.date)}", lines)
