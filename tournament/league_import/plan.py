"""What a league sheet would do to a season. Nothing here writes."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from tournament.errors import Refusal
from tournament.events.members import Namesake, Person, player_ids
from tournament.files.reading.league import LeagueNight, LeagueRow
from tournament.kinds import summaries_of
from tournament.league_import.elsewhere import OtherEvents
from tournament.league_import.recognising import Recognition
from tournament.models import Event
from tournament.models.seasons import Season
from tournament.paper.kind import PAPER
from tournament.paper.reports import Line, registers_of
from tournament.storage.reading import grouped
from tournament.words import count, figure_of, identity, listed, short_date, with_minus


@dataclass(frozen=True)
class SheetPerson:
    """Someone on the sheet. They have several rows if their name was spelled in several ways."""

    person: Person
    rows: Sequence[LeagueRow]

    @property
    def name(self) -> str:
        return self.rows[0].name

    def scores(self) -> dict[LeagueNight, Decimal]:
        """Return the scores of all their rows, or refuse if two rows disagree about a night."""
        scores: dict[LeagueNight, Decimal] = {}
        for row in self.rows:
            for night, score in row.figures.items():
                if scores.setdefault(night, score) != score:
                    numbers = listed(row.number for row in self.rows)
                    raise Refusal(
                        f"Rows {numbers} are both {self.name}, and have different scores for "
                        f"{short_date(night.date)}. If they are two people, tell them apart."
                    )
        return scores


@dataclass(frozen=True)
class ChangedScore:
    """A cell that differs from a night that the season has already."""

    night: Event
    # The person's place in `Plan.people`.
    person_index: int
    name: str
    # This is None for someone who is not on that night's register.
    line: Line | None
    score: Decimal

    def __str__(self) -> str:
        here = self.line.outcome if self.line else "no score"
        return (
            f"{self.name}, {short_date(self.night.date)}: "
            f"{here} in the season, {with_minus(figure_of(self.score))} in the sheet."
        )


@dataclass
class Plan:
    """The difference between a sheet and a season."""

    people: Sequence[SheetPerson]
    # Each new night's scores, by the person's place in `people`. The dates ascend.
    new_nights: dict[LeagueNight, dict[int, Decimal]] = field(default_factory=dict)
    # The club has these nights outside the season, and they join it in place of copies.
    shared_nights: list[Event] = field(default_factory=list)
    # These are outside the season too, and may well be the same nights as some of the new ones.
    lookalikes: list[Event] = field(default_factory=list)
    changed: list[ChangedScore] = field(default_factory=list)
    equal_scores: int = 0
    # A sentence on each date or score that the import does not touch.
    left_alone: list[str] = field(default_factory=list)

    @property
    def nights_gained(self) -> int:
        return len(self.new_nights) + len(self.shared_nights)

    @property
    def has_news(self) -> bool:
        return bool(self.nights_gained or self.changed)

    @property
    def token(self) -> str:
        """A code that differs if the import would do anything else."""
        people = [(sheet_person.person, sheet_person.name) for sheet_person in self.people]
        shared_ids = [night.id for night in self.shared_nights]
        changes = [str(change) for change in self.changed]
        facts = repr([people, self.new_nights, shared_ids, changes])
        return hashlib.sha256(facts.encode()).hexdigest()[:16]

    @property
    def notes(self) -> list[str]:
        notes = []
        if self.shared_nights:
            notes.append(
                f"The club has {len(self.shared_nights)} of these nights already, with the same "
                "people and scores. No copy is made: the season counts what the club has."
            )
        if self.equal_scores:
            notes.append(f"The season has {count(self.equal_scores, 'score')} already.")
        return notes + self.left_alone

    @property
    def doubling(self) -> str:
        """A warning of the nights that members' records may count twice, if there are any."""
        if not self.lookalikes:
            return ""
        events = listed(event.name_and_date for event in self.lookalikes)
        return (
            f"Outside this season, the club has {events}, with much the same people as the sheet "
            "has on the day. Members’ records will count both. To count a night once, add the "
            "club’s event to the season before the sheet is imported."
        )


def plan_import(season: Season, people: Sequence[SheetPerson]) -> Plan:
    """Compare the sheet's people with the season, which need not have been saved yet."""
    plan = Plan(people)
    events = events_of(season)
    events_by_date = _events_by_date(events)
    on_paper = [event for event in events if event.kind == PAPER.code]
    registers = dict(zip(on_paper, registers_of(on_paper), strict=True))
    member_ids = _member_ids(people)
    scores_by_person = [sheet_person.scores() for sheet_person in people]
    nights = sorted(set().union(*scores_by_person))
    new_dates = {night.date for night in nights} - events_by_date.keys()
    other_events = OtherEvents(new_dates, in_season=events)
    for night in nights:
        scores = {index: row[night] for index, row in enumerate(scores_by_person) if night in row}
        that_day = events_by_date.get(night.date, [])
        drawn = [event for event in that_day if event not in registers]
        if drawn:
            plan.left_alone.append(
                f"{short_date(night.date)} is left alone: the season has {listed(drawn)} that day."
            )
        elif night.turn > len(that_day):
            _add_night(plan, night, scores, member_ids, other_events)
        else:
            event = that_day[night.turn - 1]
            _compare(plan, event, registers[event], scores, member_ids)
    return plan


def people_by_name(
    rows: Sequence[LeagueRow], recognised: Mapping[int, Recognition]
) -> list[SheetPerson]:
    """Return the sheet's people for a command. A name stands as it is, unless it is recognised."""

    def name_of(row: LeagueRow) -> str:
        if row.number in recognised:
            return str(recognised[row.number].member)
        return row.name

    by_name = grouped(rows, lambda row: identity(name_of(row)))
    return [SheetPerson(name_of(own_rows[0]), own_rows) for own_rows in by_name.values()]


def events_of(season: Season) -> list[Event]:
    """Return the season's events in order of date. A season that is not saved yet has none."""
    if season.id is None:
        return []
    events = Event.objects.with_settings().filter(season_links__season=season)
    return list(events.order_by("date", "id"))


def _events_by_date(events: Sequence[Event]) -> dict[date, list[Event]]:
    """Return the events that are played on each date. One with several sittings has several."""
    summaries = summaries_of([event for event in events if event.kind != PAPER.code])
    by_date: dict[date, list[Event]] = {}
    for event in events:
        dates = {event.date}
        if event.id in summaries:
            dates.update(night.date for night in summaries[event.id].nights)
        for day in dates:
            by_date.setdefault(day, []).append(event)
    return by_date


def _member_ids(people: Sequence[SheetPerson]) -> list[int | None]:
    """Return each person's id as a member, or None for a newcomer."""
    member_ids = player_ids([sheet_person.person for sheet_person in people])
    for index, sheet_person in enumerate(people):
        if isinstance(sheet_person.person, Namesake):
            member_ids[index] = None
    return member_ids


def _add_night(
    plan: Plan,
    night: LeagueNight,
    scores: dict[int, Decimal],
    member_ids: Sequence[int | None],
    other_events: OtherEvents,
) -> None:
    """Add a night that the season lacks to the plan: the club's own if it has it, or a new one."""
    by_member = {member_ids[index]: score for index, score in scores.items()}
    for event in other_events.same_as(night.date, by_member):
        if event not in plan.shared_nights:
            plan.shared_nights.append(event)
            return
    plan.new_nights[night] = scores
    for event in other_events.much_like(night.date, [member_ids[index] for index in scores]):
        if event not in plan.lookalikes and event not in plan.shared_nights:
            plan.lookalikes.append(event)


def _compare(
    plan: Plan,
    night: Event,
    register: Sequence[Line],
    scores: dict[int, Decimal],
    member_ids: Sequence[int | None],
) -> None:
    """Add to the plan how one date's scores differ from the night that the season has for it."""
    lines = {line.entrant.player_id: line for line in register}
    day = short_date(night.date)
    changed = []
    for index, sheet_person in enumerate(plan.people):
        line = lines.get(member_ids[index] or 0)
        stored = line.score if line else None
        if index not in scores:
            if stored is not None:
                plan.left_alone.append(
                    f"{sheet_person.name} keeps {with_minus(figure_of(stored))} for {day}, "
                    "though the sheet has no score."
                )
        elif scores[index] == stored:
            plan.equal_scores += 1
        else:
            changed.append(ChangedScore(night, index, sheet_person.name, line, scores[index]))
    if changed and night.is_locked:
        state = "archived" if night.archived else "finished"
        plan.left_alone.append(
            f"{day} is left alone, as that night is {state}. "
            f"The sheet differs from it in {count(len(changed), 'score')}."
        )
    else:
        plan.changed += changed
