"""The draw of a whist event, stored as seats, and the results of its tables."""

from collections.abc import Iterable, Sequence

from django.db import models
from django.db.models import F, Q

from scoring.whist import Score, ScoreSheet
from tournament import limits
from tournament.models.club import Entry, Event
from tournament.models.history import State, Version


def seating_of(entry_ids: Iterable[int]) -> str:
    return "-".join(map(str, entry_ids))


def stored_sheet(
    hands: Sequence[int | None], played: int | None, won: int | None, tricks: int | None
) -> ScoreSheet | None:
    if played is not None and won is not None and tricks is not None:
        return ScoreSheet(tuple(hands), Score(played, won, tricks))
    return ScoreSheet(tuple(hands), None) if hands else None


class Table(models.Model):
    """One table in one game."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="tables")
    game = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    postponed = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["event", "game", "number"], name="table_is_laid_once")
        ]

    def __str__(self) -> str:
        return f"Game {self.game}, table {self.number}"


class Seat(models.Model):
    class Position(models.IntegerChoices):
        NORTH = 0
        SOUTH = 1
        EAST = 2
        WEST = 3

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    position = models.PositiveSmallIntegerField(choices=Position)
    # The table's game again, so that the database can keep anyone from sitting twice in it.
    game = models.PositiveSmallIntegerField()
    drawn = models.ForeignKey(Entry, models.RESTRICT, related_name="+")
    sat = models.ForeignKey(Entry, models.RESTRICT, related_name="+", db_index=False)
    credited = models.ForeignKey(Entry, models.RESTRICT, related_name="+", db_index=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "position"], name="seat_holds_one"),
            models.UniqueConstraint(fields=["sat", "game"], name="player_sits_once_a_game"),
            models.UniqueConstraint(fields=["credited", "game"], name="player_scores_once_a_game"),
            models.CheckConstraint(condition=Q(position__lte=3), name="table_has_four_seats"),
        ]

    def __str__(self) -> str:
        return f"{self.table}, {self.get_position_display()}"


class Result(Version):
    """North-South's score at one table. The totals are empty until the game is complete."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="results")
    hands = models.JSONField(default=list, blank=True)
    hands_played = models.PositiveSmallIntegerField(null=True, blank=True)
    hands_won = models.PositiveSmallIntegerField(null=True, blank=True)
    tricks_won = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "version"], name="result_versions_differ"),
            models.UniqueConstraint(
                fields=["table"], condition=Q(current=True), name="one_current_result"
            ),
            models.CheckConstraint(
                condition=Q(
                    hands_played__range=(1, limits.HANDS),
                    hands_won__lte=F("hands_played"),
                    tricks_won__gte=7 * F("hands_won"),
                    tricks_won__lte=7 * F("hands_won") + 6 * F("hands_played"),
                ),
                name="totals_are_possible",
            ),
            models.CheckConstraint(
                condition=~Q(state__in=[State.COUNTED, State.AWAITING])
                | Q(hands_played__isnull=False, hands_won__isnull=False, tricks_won__isnull=False),
                name="complete_result_has_totals",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.table}, version {self.version}"

    @property
    def sheet(self) -> ScoreSheet | None:
        return stored_sheet(self.hands, self.hands_played, self.hands_won, self.tricks_won)
