"""A season's table, derived from its nights and never stored.

A night is a drive, a knockout or one sitting of a whist event. It gives each member who played a
figure. A member's score is the average or total of their figures, or of their best few, and those
who have played the minimum of nights get a place by that score. A guest has no row, but is among
the others whom a member finishes above. See docs/seasons.md.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction

from django.db.models import Count, QuerySet

from scoring.ranking import Place, places_of, round_half_up
from tournament.errors import Refusal
from tournament.events.entrants import Entrant
from tournament.events.rankings import Night, Placing
from tournament.files.listing import Listing
from tournament.kinds import summaries_of
from tournament.models import Event, Player
from tournament.models.seasons import Season
from tournament.seasons.table import (
    Cell,
    SeasonNight,
    SeasonRow,
    SeasonTable,
    Uncounted,
    most_decimals,
)
from tournament.storage.reading import consistent_read
from tournament.words import fold, listed

# A member's figure for each night that they played, by the night's index in the season.
Figures = dict[int, Fraction]
# An event's id, and the name of one of its sittings.
EventPart = tuple[int, str]


def table_of(season: Season) -> SeasonTable:
    """Return the director's table, which counts even the events whose standings are hidden."""
    return _table(season, date.max, may_show=lambda event: True)


def published_table(
    season: Season,
    places: int | None,
    *,
    until: date = date.max,
    announcing: Event | None = None,
    later: Collection[EventPart] = (),
) -> SeasonTable:
    """Return the table for other people to read, as it stood at the end of the day `until`.

    It has only the top `places`, if the club has set a number. Events whose standings are
    hidden are left out, except the one whose results the director is `announcing`. So are the
    `later` sittings, which their dates alone may not tell from earlier ones.
    """
    table = _table(
        season,
        until,
        may_show=lambda event: event == announcing or not event.standings_hidden,
        later=later,
    )
    if not places:
        return table
    return replace(table, rows=table.top_rows(places))


@consistent_read()
def _table(
    season: Season,
    until: date,
    may_show: Callable[[Event], bool],
    later: Collection[EventPart] = (),
) -> SeasonTable:
    events = list(
        Event.objects.with_settings().filter(season_links__season=season).order_by("date", "id")
    )
    summaries = summaries_of(events)
    played: list[tuple[Event, Night]] = []
    waiting = []
    withheld = []
    is_final = season.finished
    for event in events:
        summary = summaries[event.id]
        if not summary.nights:
            waiting.append(Uncounted(event, summary.counts_when))
        so_far = [
            night
            for night in summary.nights
            if night.date <= until and (event.id, night.part) not in later
        ]
        if len(so_far) < len(summary.nights):
            is_final = False
        if may_show(event):
            played += [(event, night) for night in so_far]
        elif so_far:
            withheld.append(event)
            is_final = False

    usual_length = None
    if season.score == Season.Score.NIGHT:
        usual_length = _usual_length(night for _, night in played)
    sittings_on = Counter((event.id, night.date) for event, night in played)
    nights = []
    for event, night in played:
        shares_its_date = sittings_on[event.id, night.date] > 1
        nights.append(SeasonNight(event, night, _scale(night, usual_length), shares_its_date))
    nights.sort(key=lambda season_night: season_night.night.date)
    minimum = _minimum(season, len(nights), is_final=is_final)
    rows = _rows(season, nights, is_final=is_final)
    return SeasonTable(
        season=season,
        nights=nights,
        rows=rows,
        minimum=minimum,
        is_final=is_final,
        waiting=waiting,
        usual_length=usual_length,
        withheld=withheld,
    )


def _usual_length(nights: Iterable[Night]) -> int | None:
    """Return the length that most of the nights have, or the longer if that is level."""
    lengths = Counter(night.length for night in nights if night.length)
    return max(lengths, key=lambda length: (lengths[length], length), default=None)


def _scale(night: Night, usual_length: int | None) -> Fraction:
    if usual_length and night.length:
        return Fraction(usual_length, night.length)
    return Fraction(1)


def _figure(season: Season, season_night: SeasonNight, placing: Placing) -> Fraction:
    """Return what one night is worth to one player."""
    if season.score == Season.Score.NIGHT and placing.exact is not None:
        if season_night.is_scaled:
            return placing.exact * season_night.scale
        return placing.exact
    return season_night.night.per_cent_beaten[placing.place.number]


def _guest_ids(season: Season) -> set[int]:
    """Return the ids of today's guests, or of those who were guests when the season finished."""
    if season.finished:
        return set(season.guests.values_list("player", flat=True))
    return set(Player.objects.filter(is_guest=True).values_list("id", flat=True))


def _rows(season: Season, nights: Sequence[SeasonNight], *, is_final: bool) -> list[SeasonRow]:
    """Return a row for each member who has played, best first, and those with no place last."""
    figures_by_member: dict[int, Figures] = defaultdict(dict)
    entrants: dict[int, Entrant] = {}
    guest_ids = _guest_ids(season)
    for index, season_night in enumerate(nights):
        for placing in season_night.night.placings:
            for entrant in placing.entrants:
                if entrant.player_id and entrant.player_id not in guest_ids:
                    figure = _figure(season, season_night, placing)
                    figures_by_member[entrant.player_id][index] = figure
                    entrants[entrant.player_id] = entrant

    minimum = _minimum(season, len(nights), is_final=is_final)
    ranking = _rank(season, figures_by_member, minimum)
    places_before = _places_before(season, figures_by_member, len(nights) - 1, is_final=is_final)
    are_scaled = [season_night.is_scaled for season_night in nights]
    night_decimals = _night_decimals(figures_by_member.values())
    score_decimals = most_decimals(round_half_up(score, 2) for score in ranking.scores.values())
    rows = []
    for member_id, figures in figures_by_member.items():
        needs = 0
        if not is_final:
            needs = max(0, (season.minimum or minimum) - len(figures))
        place = ranking.places.get(member_id)
        gained = 0
        if place and member_id in places_before:
            gained = places_before[member_id].number - place.number
        counted_nights = ranking.counted_nights[member_id]
        rows.append(
            SeasonRow(
                entrant=entrants[member_id],
                place=place,
                exact=ranking.scores[member_id],
                nights=len(figures),
                needs=needs,
                gained=gained,
                cells=_cells(figures, counted_nights, are_scaled, night_decimals),
                column_decimals=score_decimals,
            )
        )
    return sorted(rows, key=lambda row: (row.place is None, -row.exact, fold(row.name)))


def _night_decimals(members_figures: Iterable[Figures]) -> dict[int, int]:
    """Return the most decimals that a figure of each night has, by the night's index."""
    figures_by_night = defaultdict(set)
    for figures in members_figures:
        for index, figure in figures.items():
            figures_by_night[index].add(figure)
    decimals = {}
    for index, night_figures in figures_by_night.items():
        decimals[index] = most_decimals(round_half_up(figure, 2) for figure in night_figures)
    return decimals


def _cells(
    figures: Figures,
    counted_nights: set[int],
    are_scaled: Sequence[bool],
    night_decimals: Mapping[int, int],
) -> list[Cell | None]:
    """Return one member's cells. `are_scaled` has an item for every night of the season."""
    cells: list[Cell | None] = [None] * len(are_scaled)
    for index, figure in figures.items():
        cells[index] = Cell(
            round_half_up(figure, 2),
            is_dropped=index not in counted_nights,
            is_scaled=are_scaled[index],
            column_decimals=night_decimals[index],
        )
    return cells


def _places_before(
    season: Season, figures_by_member: Mapping[int, Figures], night_index: int, *, is_final: bool
) -> dict[int, Place]:
    """Return the members' places as they were before the night with this index."""
    earlier_by_member = {}
    for member_id, figures in figures_by_member.items():
        earlier = {index: figure for index, figure in figures.items() if index < night_index}
        if earlier:
            earlier_by_member[member_id] = earlier
    minimum = _minimum(season, nights_held=night_index, is_final=is_final)
    return _rank(season, earlier_by_member, minimum).places


def _minimum(season: Season, nights_held: int, *, is_final: bool) -> int:
    """Return how many nights a member must have played to have a place.

    Until the end it is at most half of the nights held, so that the early table is not empty.
    """
    half = (nights_held + 1) // 2
    if season.minimum is None:
        return 0 if season.total else half
    if is_final:
        return season.minimum
    return min(season.minimum, half)


@dataclass(frozen=True)
class _Ranking:
    """What the members' figures come to. Each dictionary is by member's id."""

    # The indexes of the nights that went into the score.
    counted_nights: dict[int, set[int]]
    scores: dict[int, Fraction]
    # A member who has played too few nights is left out.
    places: dict[int, Place]


def _rank(season: Season, figures_by_member: Mapping[int, Figures], minimum: int) -> _Ranking:
    counted_nights = {}
    scores = {}
    qualifying_scores = {}
    for member_id, figures in figures_by_member.items():
        counted = _nights_that_count(season, figures)
        score = sum((figures[index] for index in counted), Fraction())
        if not season.total:
            score /= len(counted)
        counted_nights[member_id] = counted
        scores[member_id] = score
        if len(figures) >= minimum:
            qualifying_scores[member_id] = score
    return _Ranking(counted_nights, scores, places_of(qualifying_scores))


def _nights_that_count(season: Season, figures: Figures) -> set[int]:
    """Return the indexes of a member's nights that count. Of equal figures, the earlier counts."""
    if not season.best:
        return set(figures)
    best_first = sorted(figures, key=lambda index: figures[index], reverse=True)
    return set(best_first[: season.best])


def seasons_of(event: Event) -> QuerySet[Season]:
    return Season.objects.filter(links__event=event).order_by("created")


def nights_awaiting_a_season() -> list[Event]:
    """Return the nights that a new season is plainly for, or none if that is in doubt.

    They are those of one run that came after its last night in any season. A lone event, such as
    a Christmas drive, gives way to a run of several nights.
    """
    events = (
        Event.objects.with_settings()
        .annotate(season_count=Count("season_links"))
        .order_by("date", "id")
    )
    nights_by_run: dict[int, list[Event]] = defaultdict(list)
    for event in events:
        if event.season_count:
            nights_by_run.pop(event.run_id, None)
        elif not (event.archived or event.is_play_off):
            nights_by_run[event.run_id].append(event)
    runs = list(nights_by_run.values())
    if len(runs) > 1:
        runs = [nights for nights in runs if len(nights) > 1]
    return runs[0] if len(runs) == 1 else []


def season_called(slug: str) -> Season:
    """Return the season with this slug, or refuse and name the latest ones."""
    if season := Season.objects.filter(slug=slug).first():
        return season
    message = f"There is no season “{slug}”."
    latest_slugs = Season.objects.order_by("-created").values_list("slug", flat=True)[:10]
    if latest_slugs:
        message += f" The club has {listed(latest_slugs)}."
    raise Refusal(message)


def season_listing(table: SeasonTable, *, for_reading: bool) -> Listing:
    """Return the table for a command to print. Only the one `for_reading` has "2=" and stars."""
    rows: list[list[object]] = []
    for row in table.rows:
        if for_reading:
            name = f"{row.name} *" if row.is_scaled else row.name
            rows.append([row.place, name, row.nights, row.score])
        else:
            place_number = row.place.number if row.place else None
            rows.append([place_number, row.name, row.nights, row.score])
    notes = [f"{table.progress}.", table.rule, *table.scaling, *table.omissions, *table.cautions]
    return Listing(("place", "player", "nights", "score"), rows, notes)
