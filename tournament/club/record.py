"""A member's record, a page of their events at a time."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from operator import attrgetter
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Exists, OuterRef, Subquery

from scoring.skill import HANDS_IN_A_GAME
from scoring.whist import TRICKS_IN_A_HAND
from tournament.events.cache import cached_in_bulk
from tournament.events.prizes import award, usual_rules
from tournament.events.rankings import Night, Placing, Summary
from tournament.kinds import summaries_of
from tournament.models import Entry, Event
from tournament.models.prizes import Cut, PrizeRule
from tournament.storage.reading import grouped
from tournament.words import count, fold, listed

# Fewer games than this with one partner are mostly luck.
GAMES_TOGETHER = 3
LEADING_PARTNERS = 3
MOST_NAMES_ON_A_LINE = 6
EVENTS_ON_A_PAGE = 40
NIGHTS_ON_THE_CHART = 40
# Where the points may lie in the chart, whose picture is 600 by 220.
CHART_LEFT = 90
CHART_WIDTH = 490
CHART_BOTTOM = 190
CHART_HEIGHT_OF_ONE_PER_CENT = 1.7


@dataclass(frozen=True, slots=True)
class NightPlayed:
    """Where the member came on one night of an event."""

    event: Event
    night: Night
    placing: Placing

    @property
    def beaten(self) -> Fraction:
        """The percentage of the room that the member beat."""
        return self.night.per_cent_beaten[self.placing.place.number]

    @property
    def place(self) -> str:
        return f"{self.placing.place} of {len(self.night.placings)}"


@dataclass(frozen=True, slots=True)
class Partner:
    """Someone whom the member has partnered, and how the two of them did."""

    name: str
    games: int
    # Over their games whose tricks are known.
    tricks_a_game: float
    # How many of their games have no tricks, and how they did in those. A drawn one counts half.
    games_without_tricks: int = 0
    per_cent_won: float = 0

    @property
    def games_with_tricks(self) -> int:
        return self.games - self.games_without_tricks


@dataclass
class _Together:
    """The running totals of the member's games with one partner."""

    games_with_tricks: int = 0
    hands: int = 0
    tricks: int = 0
    other_games: int = 0
    wins: float = 0

    def as_partner(self, name: str) -> Partner:
        return Partner(
            name,
            games=self.games_with_tricks + self.other_games,
            tricks_a_game=HANDS_IN_A_GAME * self.tricks / max(self.hands, 1),
            games_without_tricks=self.other_games,
            per_cent_won=100 * self.wins / max(self.other_games, 1),
        )


@dataclass(frozen=True, slots=True)
class LevelPartners:
    """Partners who have the same figure, and so are shown on one line."""

    names: Sequence[str]
    figure: float

    def __str__(self) -> str:
        if len(self.names) > MOST_NAMES_ON_A_LINE:
            return count(len(self.names), "partner")
        return listed(self.names)


@dataclass(frozen=True)
class Record:
    """The nights, prizes and partners of one page of a member's events."""

    # The latest first. Each event has the member's `entry_id`.
    events: "Page[Any]"
    nights: Sequence[NightPlayed]
    prizes: Sequence[tuple[Event, str]]
    partners: Sequence[Partner]
    # How many events the club has held, from the member's first on.
    held: int

    @cached_property
    def best_night(self) -> NightPlayed | None:
        return max(
            self.nights,
            key=lambda played: (float(played.beaten), len(played.night.placings)),
            default=None,
        )

    @property
    def most_frequent(self) -> list[LevelPartners]:
        return _leading(self.partners, attrgetter("games"))

    @property
    def most_successful(self) -> list[LevelPartners]:
        usual = [
            partner for partner in self.partners if partner.games_with_tricks >= GAMES_TOGETHER
        ]
        return _leading(usual, attrgetter("tricks_a_game"))

    @property
    def most_winning(self) -> list[LevelPartners]:
        usual = [
            partner for partner in self.partners if partner.games_without_tricks >= GAMES_TOGETHER
        ]
        return _leading(usual, attrgetter("per_cent_won"))

    @property
    def chart(self) -> list[tuple[float, float, NightPlayed]]:
        """The x and y of each of the latest nights, oldest first."""
        nights = self.nights[:NIGHTS_ON_THE_CHART]
        step = CHART_WIDTH / max(1, len(nights) - 1)
        points: list[tuple[float, float, NightPlayed]] = []
        for index, played in enumerate(reversed(nights)):
            x = CHART_LEFT + index * step
            y = CHART_BOTTOM - CHART_HEIGHT_OF_ONE_PER_CENT * float(played.beaten)
            points.append((round(x), round(y), played))
        return points


def _leading(
    partners: Iterable[Partner], figure_of: Callable[[Partner], float]
) -> list[LevelPartners]:
    """Return the first few partners by some figure, and everyone who is level with one of them."""
    by_figure = grouped(partners, figure_of)
    lines = []
    shown = 0
    for figure in sorted(by_figure, reverse=True):
        names = sorted((partner.name for partner in by_figure[figure]), key=fold)
        lines.append(LevelPartners(names, figure))
        shown += len(names)
        if shown >= LEADING_PARTNERS:
            break
    return lines


def record_of(member: int, names: Mapping[int, str], page_number: str | None = None) -> Record:
    """Return one page of the member's record. The first has their latest events."""
    entry_ids = Entry.objects.filter(event=OuterRef("id"), player=member).values("id")
    every_event = Event.objects.annotate(entry_id=Subquery(entry_ids)).order_by("-date", "-id")
    calendar: list[Any] = list(every_event.values_list("id", "date", "entry_id", named=True))
    entered = [event for event in calendar if event.entry_id]
    page: Page[Any] = Paginator(entered, EVENTS_ON_A_PAGE).get_page(page_number)
    events = list(
        Event.objects.with_settings()
        .filter(id__in=[event.id for event in page])
        .annotate(
            entry_id=Subquery(entry_ids),
            has_cuts=Exists(Cut.objects.filter(event=OuterRef("id"))),
        )
        .order_by("-date", "-id")
    )
    page.object_list = events
    summaries = summaries_of(events)
    prizes_by_event = _prizes_won(events)
    nights = []
    prizes = []
    for event in events:
        for night in reversed(summaries[event.id].nights):
            if placing := night.by_member.get(member):
                nights.append(NightPlayed(event, night, placing))
        for title, winner_ids in prizes_by_event[event.id]:
            if member in winner_ids:
                prizes.append((event, title))
    nights.sort(key=lambda played: played.night.date, reverse=True)

    held = 0
    if entered:
        first_day = entered[-1].date
        held = len([event for event in calendar if event.date >= first_day])
    return Record(page, nights, prizes, _partners(member, summaries.values(), names), held)


@cached_in_bulk
def _prizes_won(events: Sequence[Any]) -> dict[int, list[tuple[str, set[int | None]]]]:
    """Return each prize's title and its winners' ids, by event id. An event in play has none."""
    summaries = summaries_of(events)
    by_event = attrgetter("event_id")
    # Django makes no query for an empty list, and most events have no prizes or cuts of their own.
    with_own_prizes = [event for event in events if event.has_own_prizes]
    with_cuts = [event for event in events if event.has_cuts]
    stored_rules = PrizeRule.objects.filter(event__in=with_own_prizes).select_related("winner")
    own_rules = grouped(stored_rules, by_event)
    cuts = grouped(Cut.objects.filter(event__in=with_cuts), by_event)

    prizes_by_event: dict[int, list[tuple[str, set[int | None]]]] = {}
    for event in events:
        summary = summaries[event.id]
        if summary.progress and not event.finished:
            prizes_by_event[event.id] = []
            continue
        rules = own_rules[event.id]
        if not event.has_own_prizes:
            rules = usual_rules(is_match=summary.rankings.is_match)
        prizes = award(rules, summary.rankings, cuts[event.id], one_each=event.one_prize_each)
        prizes_by_event[event.id] = [(prize.title, prize.player_ids) for prize in prizes]
    return prizes_by_event


def _partners(member: int, summaries: Iterable[Summary], names: Mapping[int, str]) -> list[Partner]:
    """Return everyone who partnered the member in these events."""
    by_partner: dict[Any, _Together] = defaultdict(_Together)
    for summary in summaries:
        for _, first_side, second_side, hands, first_sides_tricks in summary.games:
            if member in first_side:
                together = by_partner[_partner_of(member, first_side)]
                together.tricks += first_sides_tricks
            elif member in second_side:
                together = by_partner[_partner_of(member, second_side)]
                together.tricks += TRICKS_IN_A_HAND * hands - first_sides_tricks
            else:
                continue
            together.games_with_tricks += 1
            together.hands += hands
        for game in summary.games_without_tricks:
            if member in game.first_side:
                together = by_partner[_partner_of(member, game.first_side)]
                together.wins += _wins(game.margin)
            elif member in game.second_side:
                together = by_partner[_partner_of(member, game.second_side)]
                together.wins += _wins(-game.margin)
            else:
                continue
            together.other_games += 1
    return [together.as_partner(names.get(partner, "")) for partner, together in by_partner.items()]


def _partner_of(member: int, side: Sequence[Hashable]) -> Hashable:
    return side[1] if side[0] == member else side[0]


def _wins(margin: int) -> float:
    """Return what a game with this margin is worth. A drawn game is half a win."""
    if margin == 0:
        return 0.5
    return 1 if margin > 0 else 0
