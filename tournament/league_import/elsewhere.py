"""Finding a sheet's nights among the events that the club has outside the season.

A season's export may be imported into a second season. A copy of each night would then count
twice in every member's record.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import date
from decimal import Decimal
from fractions import Fraction

from tournament.events.rankings import Night
from tournament.kinds import summaries_of
from tournament.models import Event, Player
from tournament.paper.kind import PAPER

# One night's scores, by the member's id. None stands for a newcomer.
Scores = Mapping[int | None, Decimal]


class OtherEvents:
    """The club's events on a sheet's dates, less those that are in the season."""

    def __init__(self, dates: Collection[date], in_season: Collection[Event]) -> None:
        on_those_dates = Event.objects.with_settings().filter(date__in=dates).order_by("id")
        events = [event for event in on_those_dates if event not in in_season]
        summaries = summaries_of(events)
        self._nights: dict[date, list[tuple[Event, Night]]] = defaultdict(list)
        for event in events:
            for night in summaries[event.id].nights:
                self._nights[night.date].append((event, night))
        self._guest_ids = set(Player.objects.filter(is_guest=True).values_list("id", flat=True))

    def same_as(self, day: date, scores: Scores) -> list[Event]:
        """Return that day's nights on paper that have just these people and scores.

        Guests may be missing from the scores, as they are from a season's export.
        """
        events = []
        for event, night in self._nights[day]:
            figures = _figures(night)
            for guest_id in self._guest_ids - scores.keys():
                figures.pop(guest_id, None)
            if event.kind == PAPER.code and figures == scores:
                events.append(event)
        return events

    def much_like(self, day: date, member_ids: Collection[int | None]) -> list[Event]:
        """Return that day's events in which most of these people played.

        Scores are not compared, since an export may have scaled them or turned them into places.
        """
        events = []
        for event, night in self._nights[day]:
            in_both = _figures(night).keys() & member_ids
            if len(in_both) > len(member_ids) / 2:
                events.append(event)
        return events


def _figures(night: Night) -> dict[int, Fraction | None]:
    figures = {}
    for placing in night.placings:
        for entrant in placing.entrants:
            figures[entrant.player_id] = placing.exact
    return figures
