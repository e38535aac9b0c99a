"""What must be true of every season."""

from collections.abc import Collection, Iterable
from operator import attrgetter

from django.db.models import F, QuerySet

from tournament.events.audit import Audit, Lock
from tournament.events.base.play import ANY_FIGURE
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.models.seasons import Season
from tournament.storage.reading import grouped
from tournament.words import listed

SCORE_BY_PLACES = "score the season by places, which can mix any nights"


def audit_seasons() -> Audit:
    """Find the seasons whose nights cannot be added up, and lock those that are finished."""
    audit = Audit()
    linked_events = (
        Event.objects.with_settings()
        .annotate(season_id=F("season_links__season"))
        .filter(season_id__isnull=False)
        .order_by("id")
    )
    events_by_season = grouped(linked_events, attrgetter("season_id"))
    for season in Season.objects.all():
        events = events_by_season[season.id]
        if why := _why_they_cannot_be_added(season, events):
            audit.add_fault(f"season {season.id}", why)
        if season.finished:
            settings = (season.name, season.score, season.best, season.minimum, season.total)
            event_ids = [event.id for event in events]
            lock = Lock((settings, event_ids), finished_message(season))
            audit.locks[f"season {season.id}"] = lock
    return audit


def finished_message(season: Season) -> str:
    """Return the words with which a change to a finished season is refused."""
    return f"{season} is finished. Reopen it before you change it."


def figures_of(events: Iterable[Event]) -> dict[str | None, Event]:
    """Return the sorts of figure that these events give, each with the first event to give it.

    None is for an event that has only places. An event that fits any sort is left out.
    """
    event_by_figure: dict[str | None, Event] = {}
    for event in events:
        figure = kind_of(event).play.season_figure(event)
        if figure != ANY_FIGURE:
            event_by_figure.setdefault(figure, event)
    return event_by_figure


def can_add_up(season: Season, figures: Collection[str | None]) -> bool:
    """Say whether the season can hold nights that give these sorts of figure."""
    if season.score == Season.Score.PLACES:
        return True
    return None not in figures and len(figures) <= 1


def seasons_left_behind(event: Event, earlier: Event) -> list[str]:
    """Say which of the earlier night's open seasons the next night does not fit, and why."""
    warnings = []
    stored = Event.objects.with_settings().filter(id=event.id)
    figures = figures_of(stored)
    own_figure = "has only places" if None in figures else f"is scored by {listed(figures)}"
    for season in _open_seasons_of(earlier).exclude(links__event=event):
        warnings.append(
            f"{event} does not count towards {season}: it {own_figure}, and the season’s nights "
            f"are scored by {listed(_figures_in(season))}. To count it, {SCORE_BY_PLACES}, "
            "and then add it."
        )
    return warnings


def season_forecasts(earlier: Event, figure: str | None) -> list[str]:
    """Say whether the next night will count towards each of the earlier night's open seasons.

    `figure` is the sort of figure that it is to give, or None if the director has no say in that.
    """
    forecasts = []
    for season in _open_seasons_of(earlier):
        figures = _figures_in(season)
        if figure is None or can_add_up(season, {*figures, figure}):
            forecasts.append(f"It will count towards {season}.")
        else:
            forecasts.append(
                f"Scored this way, it will not count towards {season}, "
                f"whose nights are scored by {listed(figures)}."
            )
    return forecasts


def _open_seasons_of(event: Event) -> QuerySet[Season]:
    return Season.objects.filter(links__event=event, finished=False).order_by("created")


def _figures_in(season: Season) -> dict[str | None, Event]:
    return figures_of(Event.objects.with_settings().filter(season_links__season=season))


def _why_they_cannot_be_added(season: Season, events: Iterable[Event]) -> str:
    """Say why the season cannot add up these events' figures, if it cannot."""
    event_by_figure = figures_of(events)
    if can_add_up(season, event_by_figure):
        return ""
    if None in event_by_figure:
        return (
            f"{event_by_figure[None]} has only places, and no score for {season} to add up. "
            f"Leave it out of the season, or {SCORE_BY_PLACES}."
        )
    return (
        f"{season} adds up one sort of score, and {listed(event_by_figure.values())} would be "
        f"scored differently, by {listed(event_by_figure)}. "
        f"Keep to one sort in the season, or {SCORE_BY_PLACES}."
    )
