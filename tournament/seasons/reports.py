"""A season's table, derived from its nights and never stored."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction

from django.db.models import QuerySet

from scoring.ranking import Place, places_of, round_half_up
from tournament.errors import Refusal
from tournament.events.entrants import Entrant
from tournament.events.rankings import Night
from tournament.files.listing import Listing
from tournament.kinds import digests_of, kind_of
from tournament.models import Event
from tournament.models.seasons import Season
from tournament.storage.reading import consistent_read
from tournament.words import count, fold, listed


@dataclass(frozen=True, slots=True)
class SeasonNight:
    event: Event
    night: Night

    def __str__(self) -> str:
        return ", ".join(filter(None, [self.event.name, self.night.part]))

    @property
    def heading(self) -> str:
        return f"{self.night.date.day} {self.night.date:%b}"


@dataclass(frozen=True, slots=True)
class Cell:
    figure: Decimal
    is_dropped: bool


@dataclass(frozen=True, slots=True)
class SeasonRow:
    entrant: Entrant
    place: Place | None
    exact: Fraction
    nights: int
    # More nights, for a place in the final table.
    needs: int
    # Places, since the night before.
    gained: int
    # For each night of the season, if they played it.
    cells: Sequence[Cell | None]

    @property
    def name(self) -> str:
        return self.entrant.name

    @property
    def score(self) -> Decimal:
        return round_half_up(self.exact, 2)


@dataclass(frozen=True)
class SeasonTable:
    season: Season
    nights: Sequence[SeasonNight]
    rows: Sequence[SeasonRow]
    minimum: int
    is_final: bool
    # Its events that have no night to count yet.
    waiting: Sequence[Event]

    @property
    def placed(self) -> list[SeasonRow]:
        return [row for row in self.rows if row.place]

    @property
    def leaders(self) -> str:
        top = [row for row in self.rows if row.place and row.place.number <= 3]
        return "; ".join(f"{row.place} {row.name} ({row.score})" for row in top)

    @property
    def shortfalls(self) -> list[str]:
        """Who has a place now, and would lose it if the season ended today."""
        return [
            f"{row.name} has played only {count(row.nights, 'night')} of the "
            f"{self.season.minimum} needed, and gets no place."
            for row in self.placed
            if row.needs
        ]

    @property
    def progress(self) -> str:
        return f"{'Final, after' if self.is_final else 'After'} {count(len(self.nights), 'night')}"

    @property
    def rule(self) -> str:
        season = self.season
        if season.score == Season.Score.PLACES:
            night = "A night scores the per cent of the others that one finished above."
        else:
            night = (
                f"A night scores its {kind_of(self.nights[0].event).words.night_score}."
                if self.nights
                else ""
            )
        which = f"the best {count(season.best, 'night')}" if season.best else "all nights played"
        needs = f"A place needs {count(self.minimum, 'night')}." * (self.minimum > 1)
        if (season.minimum or 0) > self.minimum:
            needs = (
                f"A place needs {count(self.minimum, 'night')} for now, and "
                f"{season.minimum} by the end."
            )
        return (
            f"{night} The score is the {'total' if season.total else 'average'} of {which}. {needs}"
        ).strip()

    @property
    def notes(self) -> list[str]:
        moved = ["▲ and ▼ are places gained and lost since the night before."] * any(
            r.gained for r in self.rows
        )
        has_dropped = any(self.season.best and row.nights > self.season.best for row in self.rows)
        return [
            self.rule,
            *["A score that is struck through does not count."] * has_dropped,
            *moved,
        ]


@consistent_read()
def table_of(season: Season, until: date = date.max) -> SeasonTable:
    events = list(
        Event.objects.with_settings().filter(season_links__season=season).order_by("date", "id")
    )
    digests = digests_of(events)
    nights = [SeasonNight(event, night) for event in events for night in digests[event.id].nights]
    is_final = season.finished and all(each.night.date <= until for each in nights)
    nights = sorted((n for n in nights if n.night.date <= until), key=lambda n: n.night.date)
    scores: dict[int, dict[int, Fraction]] = defaultdict(dict)
    members: dict[int, Entrant] = {}
    for number, each in enumerate(nights):
        for row in each.night.placings:
            is_own = season.score == Season.Score.NIGHT and row.exact is not None
            figure = (
                row.exact or Fraction() if is_own else each.night.per_cent_beaten[row.place.number]
            )
            for entrant in (e for e in row.entrants if e.player_id):
                scores[entrant.player_id][number], members[entrant.player_id] = figure, entrant
    minimum, last = _minimum(season, len(nights), is_final), len(nights) - 1
    counted, exact, places = _ranked(season, scores, minimum)
    earlier = {
        who: its
        for who, all_of in scores.items()
        if (its := {n: s for n, s in all_of.items() if n < last})
    }
    was = _ranked(season, earlier, _minimum(season, last, is_final))[2]
    rows = [
        SeasonRow(
            members[who],
            places.get(who),
            exact[who],
            len(its),
            0 if is_final else max(0, (season.minimum or minimum) - len(its)),
            was[who].number - places[who].number if who in was and who in places else 0,
            [
                Cell(round_half_up(its[n], 2), n not in counted[who]) if n in its else None
                for n in range(len(nights))
            ],
        )
        for who, its in scores.items()
    ]
    rows.sort(key=lambda row: (not row.place, -row.exact, fold(row.name)))
    return SeasonTable(
        season, nights, rows, minimum, is_final, [e for e in events if not digests[e.id].nights]
    )


def _minimum(season: Season, held: int, is_final: bool) -> int:
    """Until the end it is at most half of the nights held, so that the early table is not empty."""
    half = (held + 1) // 2
    if season.minimum is None:
        return 0 if season.total else half
    return season.minimum if is_final else min(season.minimum, half)


def _ranked(
    season: Season, scores: Mapping[int, Mapping[int, Fraction]], minimum: int
) -> tuple[dict[int, set[int]], dict[int, Fraction], dict[int, Place]]:
    """For each member: the nights that count, the score, and the place if they have one."""
    counted, exact = {}, {}
    for who, its in scores.items():
        best = sorted(its, key=its.__getitem__, reverse=True)[: season.best] if season.best else its
        counted[who] = set(best)
        exact[who] = sum((its[n] for n in best), Fraction()) / (1 if season.total else len(best))
    return counted, exact, places_of({w: s for w, s in exact.items() if len(scores[w]) >= minimum})


def seasons_of(event: Event) -> QuerySet[Season]:
    return Season.objects.filter(links__event=event).order_by("created")


def season_called(slug: str) -> Season:
    if season := Season.objects.filter(slug=slug).first():
        return season
    known = listed(Season.objects.order_by("-created").values_list("slug", flat=True)[:10])
    raise Refusal(f"There is no season “{slug}”." + (f" The club has {known}." if known else ""))


def season_listing(table: SeasonTable, for_reading: bool) -> Listing:
    rows = [
        [
            row.place if for_reading else row.place and row.place.number,
            row.name,
            row.nights,
            row.score,
        ]
        for row in table.rows
    ]
    return Listing(("place", "player", "nights", "score"), rows, [f"{table.progress}.", table.rule])
