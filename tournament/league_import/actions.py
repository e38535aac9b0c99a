"""Storing a league sheet as nights on paper, in one line of the club's history."""

import dataclasses
import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal

from django.db import transaction

from tournament import limits
from tournament.errors import OutOfDate, Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.drawing import free_slug
from tournament.events.log import log
from tournament.events.members import enrol
from tournament.events.runs import follow, run_after
from tournament.events.undoing import REHEARSER
from tournament.league_import.entering import enter
from tournament.league_import.history import LeagueImported, fingerprints_of
from tournament.league_import.plan import ChangedScore, Plan, SheetPerson, events_of, plan_import
from tournament.models import Change, Event, Player
from tournament.models.seasons import Season
from tournament.paper.actions import store
from tournament.paper.kind import PAPER
from tournament.paper.reports import Line
from tournament.seasons.reports import table_of
from tournament.seasons.rules import finished_message
from tournament.seasons.table import SeasonTable
from tournament.storage import journal
from tournament.words import checked_text, count, listed

MOST_CHANGES_SHOWN = 100


def import_league(
    season: Season,
    people: Sequence[SheetPerson],
    by: Actor,
    *,
    replace: bool | None = None,
    previewed: str | None = None,
) -> Change | None:
    """Add a night on paper to the season for each new date. Return None if nothing is new.

    A season that is not saved yet is made. `replace` says whether a changed cell replaces the
    stored score, and with None such a cell is refused. `previewed` is the token of the plan that
    the actor has seen, if they have seen one.
    """
    with changing(None, by):
        _refuse_if_closed(season)
        plan = plan_import(season, people)
        if previewed is not None and previewed != plan.token:
            raise OutOfDate(
                "Nothing is imported yet, as the ticks or the season have changed since the "
                "preview. Please check it again."
            )
        if plan.changed and replace is None:
            raise Refusal(_question_about(plan.changed))
        if not replace:
            plan.changed.clear()
        if not plan.has_news:
            return None
        if previewed is not None:
            # They have seen this very plan, whatever has changed since their page was opened.
            by = dataclasses.replace(by, agreed=True)
        return _carry_out(season, plan, by)


def table_after(season: Season, people: Sequence[SheetPerson], *, replace: bool) -> SeasonTable:
    """Return the table that the import would give, by doing it and rolling that back."""
    with transaction.atomic():
        import_league(season, people, REHEARSER, replace=replace)
        if season.id is None:
            season.save()
        table = table_of(season)
        transaction.set_rollback(True)
    return table


def _refuse_if_closed(season: Season) -> None:
    if season.id is None:
        return
    try:
        season.refresh_from_db()
    except Season.DoesNotExist:
        raise OutOfDate(f"{season} is no longer in the club.") from None
    if season.finished:
        raise Refusal(finished_message(season))


def _question_about(changed: Sequence[ChangedScore]) -> str:
    lines = [f"The sheet differs from the season in {count(len(changed), 'score')}:"]
    lines += [str(change) for change in changed[:MOST_CHANGES_SHOWN]]
    lines.append("Nothing is imported. To take the sheet’s scores, use --replace.")
    return "\n".join(lines)


def _carry_out(season: Season, plan: Plan, by: Actor) -> Change:
    old_scores = _correct_scores(plan.changed, by)
    # A correction is undone by a further version, so the journal must not put its rows back.
    journal.drain()

    is_new_season = season.id is None
    if is_new_season:
        season.name = checked_text(season.name, "A season’s name", limits.NAME_LENGTH)
        season.slug = free_slug(season.name, Season)
        season.save()
    players = _enrol_those_with_new_scores(plan)
    latecomers: dict[Event, dict[Player, Decimal]] = defaultdict(dict)
    for changed in plan.changed:
        if changed.line is None:
            latecomers[changed.night][players[changed.person_index]] = changed.score
    for night, scores in latecomers.items():
        enter(night, scores, by)
    for night in plan.shared_nights:
        season.links.create(event=night)
    new_nights = _make_nights(season, plan, players, by)

    changed_nights = {changed.night for changed in plan.changed}
    action = LeagueImported(
        what=_in_words(season, plan, is_new_season=is_new_season),
        season_id=season.id,
        fingerprints=fingerprints_of([night.id for night in (*new_nights, *changed_nights)]),
        old_scores=old_scores,
    )
    change = log(None, by, action)
    Change.objects.filter(event__in=new_nights).update(part_of=change)
    return change


def _correct_scores(changes: Sequence[ChangedScore], by: Actor) -> dict[str, str | None]:
    """Correct the scores of those who are on a register, and return the old ones by entry's id."""
    by_night: dict[Event, dict[Line, Decimal]] = defaultdict(dict)
    old_scores = {}
    for changed in changes:
        if changed.line:
            by_night[changed.night][changed.line] = changed.score
            old_scores[str(changed.line.entrant.id)] = changed.line.figure or None
    for night, scores in by_night.items():
        store(night, scores, by, f"{count(len(scores), 'score')} taken from a league sheet.")
    return old_scores


def _enrol_those_with_new_scores(plan: Plan) -> dict[int, Player]:
    """Return their members by their place in the plan. Nobody else is added to the club."""
    indexes = {changed.person_index for changed in plan.changed}
    for scores in plan.new_nights.values():
        indexes.update(scores)
    in_order = sorted(indexes)
    players = enrol([plan.people[index].person for index in in_order])
    return dict(zip(in_order, players, strict=True))


def _make_nights(
    season: Season, plan: Plan, players: Mapping[int, Player], by: Actor
) -> list[Event]:
    """Make the new nights, in the run of the season's last night on paper if it has one."""
    if not plan.new_nights:
        return []
    events = events_of(season)
    on_paper = [event for event in events if event.kind == PAPER.code]
    earlier = on_paper[-1] if on_paper else None
    names = _names_for_nights(season, events)
    run = run_after(earlier)
    nights = []
    for (day, _), scores in plan.new_nights.items():
        night = Event.objects.create(
            name=next(names),
            slug=_slug_for(season, day),
            kind=PAPER.code,
            date=day,
            run=run,
        )
        if earlier:
            # A sheet may have two nights on one date, which calls for no question.
            follow(night, earlier, dataclasses.replace(by, agreed=True))
        season.links.create(event=night)
        enter(night, {players[index]: score for index, score in scores.items()}, by)
        nights.append(night)
        earlier = night
    return nights


def _names_for_nights(season: Season, events: Sequence[Event]) -> Iterator[str]:
    """Yield names such as "League, night 3", from which Next week counts on."""
    names_in_use = {event.name for event in events}
    for number in itertools.count(len(events) + 1):
        ending = f", night {number}"
        name = season.name[: limits.NAME_LENGTH - len(ending)] + ending
        if name not in names_in_use:
            yield name


def _slug_for(season: Season, day: date) -> str:
    """Return a slug such as "league-2027-01-15", or with a number after it if that is in use."""
    ending = f"-{day.isoformat()}"
    slug = season.slug[: limits.SLUG_LENGTH - len(ending)] + ending
    if Event.objects.filter(slug=slug).exists():
        return free_slug(slug)
    return slug


def _in_words(season: Season, plan: Plan, *, is_new_season: bool) -> str:
    gains = []
    if plan.nights_gained:
        gains.append(count(plan.nights_gained, "night"))
    if plan.changed:
        gains.append(count(len(plan.changed), "changed score"))
    if is_new_season:
        return f"The season {season} is made, with {listed(gains)} from a league sheet."
    return f"{season} gains {listed(gains)} from a league sheet."
