"""The front page's events: tonight's, the recent ones, and the rest by year."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db.models import OuterRef, Q, Subquery

from tournament.events.rankings import Summary
from tournament.kinds import KINDS, kind_of, summaries_of
from tournament.models import Change, Event
from tournament.models.event import today
from tournament.words import listed

_LAST_CHANGE = Change.objects.filter(event=OuterRef("id")).order_by("-id").values("id")[:1]
RECENT = 6
# More than this are fetched only when their year is opened.
FOLDED_IN_THE_PAGE = 12
MOST_WINNERS_NAMED = 3


@dataclass(frozen=True, slots=True)
class ListedEvent:
    """An event as the front page lists it."""

    event: Event
    summary: Summary
    is_last_of_its_run: bool
    may_name_winner: bool

    @property
    def way_of_playing(self) -> str:
        return kind_of(self.event).title_of(self.event)

    @property
    def can_be_followed(self) -> bool:
        """Whether to offer Next week."""
        if self.event.is_play_off:
            return False
        is_over = self.event.finished or not self.summary.progress or self.event.date < today()
        return self.is_last_of_its_run and is_over and not self.summary.to_come

    @property
    def state(self) -> str:
        """The event's progress in words, or its winner once every result is in."""
        if self.summary.progress and not self.event.finished:
            return self.summary.progress
        if not self.may_name_winner:
            return "Finished" if self.event.finished else "Every result is in"
        overall = self.summary.rankings.overall
        winners = [placing.name for placing in overall if placing.place.number == 1]
        if len(winners) > MOST_WINNERS_NAMED:
            return f"{len(winners)} share first place"
        return f"Won by {listed(winners)}" if winners else "Finished"


@dataclass(frozen=True)
class Year:
    """One year's folded events. `size` counts them, even if they have not been fetched."""

    number: int
    size: int
    events: Sequence[ListedEvent]


@dataclass(frozen=True)
class FrontPage:
    """Every event of the club, under the heading where it is listed."""

    tonight: Sequence[ListedEvent]
    others: Sequence[ListedEvent]
    years: Sequence[Year]


def front_page(open_year: int | None = None, *, for_director: bool = False) -> FrontPage:
    """Sort the events into tonight's, the recent or coming ones, and those folded away by year."""
    day = today()
    outlines = _outlines(day)
    tonight_ids = {event.id for event in outlines if event.is_on and not event.archived}
    folded_ids = _folded_ids(outlines, day)
    year_sizes = Counter(event.date.year for event in outlines if event.id in folded_ids)
    open_years = set(year_sizes) if len(folded_ids) <= FOLDED_IN_THE_PAGE else {open_year}
    shown_ids = [
        event.id
        for event in outlines
        if event.id not in folded_ids or event.date.year in open_years
    ]
    last_of_run: dict[int, int] = {}
    for outline in outlines:
        last_of_run.setdefault(outline.run, outline.id)

    events = list(Event.objects.with_settings().filter(id__in=shown_ids).order_by("-date", "-id"))
    summaries = summaries_of(events)
    tonight = []
    others = []
    by_year = defaultdict(list)
    for event in events:
        listed_event = ListedEvent(
            event,
            summaries[event.id],
            is_last_of_its_run=last_of_run.get(event.run_id) == event.id,
            may_name_winner=for_director or not event.standings_hidden,
        )
        if event.id in tonight_ids:
            tonight.append(listed_event)
        elif event.id in folded_ids:
            by_year[event.date.year].append(listed_event)
        else:
            others.append(listed_event)
    years = [Year(year, size, by_year[year]) for year, size in year_sizes.items()]
    return FrontPage(tonight, others, years)


def _outlines(day: date) -> list[Any]:
    """Return a few columns of every event, the latest first, as named tuples."""
    is_on = Q(date=day)
    for kind in KINDS.values():
        is_on |= kind.play.going_on(day)
    events = Event.objects.annotate(last_change=Subquery(_LAST_CHANGE), is_on=is_on)
    columns = ("id", "date", "archived", "last_change", "is_on", "run")
    return list(events.order_by("-date", "-id").values_list(*columns, named=True))


def _folded_ids(outlines: Sequence[Any], day: date) -> set[int]:
    """Return the ids of the archived events, and of all but the most recent past ones.

    Recent means worked on lately, so that a winter-long tournament stays in view.
    """
    archived = [event for event in outlines if event.archived]
    live = [event for event in outlines if not event.archived]
    past = [event for event in live if event.date < day and not event.is_on]
    past.sort(key=lambda event: event.last_change or 0, reverse=True)
    return {event.id for event in archived + past[RECENT:]}
