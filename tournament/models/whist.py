"""A whist event's settings, its draw stored as seats, and the results of its tables."""

from collections.abc import Sequence
from typing import Any

from django.db import models
from django.db.models import F, Q

from scoring.ranking import Test
from scoring.scorings import SCORINGS
from scoring.scorings.columns import Order
from scoring.scorings.row import Scoring
from scoring.totals import Totals
from scoring.whist import Score, ScoreSheet
from tournament import limits
from tournament.draws.methods import Method
from tournament.models.event import Entry, Event
from tournament.models.history import State, Version

# The columns of a result that `stored_sheet` takes, in its order.
SHEET_COLUMNS = ("hands", "hands_played", "hands_won", "tricks_won", "unit", "ns_total", "ew_total")


def stored_sheet(
    hands: Sequence[int | None],
    played: int | None,
    won: int | None,
    tricks: int | None,
    unit: str,
    ns_total: int | None,
    ew_total: int | None,
) -> ScoreSheet | None:
    """Return the sheet that a result's columns hold, or None if they hold nothing."""
    if ns_total is not None and ew_total is not None:
        return ScoreSheet(tuple(hands), Totals(unit, ns_total, ew_total, played or 0))
    if played is not None and won is not None and tricks is not None:
        return ScoreSheet(tuple(hands), Score(played, won, tricks))
    return ScoreSheet(tuple(hands), None) if hands else None


def columns_for(sheet: ScoreSheet | None) -> dict[str, Any]:
    """Return the values of a result's columns for this sheet."""
    if sheet is None:
        return {}
    columns: dict[str, Any] = {"hands": list(sheet.hands), "tricks_won": sheet.tricks_won}
    score = sheet.score
    if isinstance(score, Score):
        columns |= {"hands_played": score.hands_played, "hands_won": score.hands_won}
    elif score:
        columns |= {"unit": score.unit, "ns_total": score.own, "ew_total": score.other}
        columns["hands_played"] = score.hands_played or None
    return columns


class WhistSettings(models.Model):
    """How one whist event is drawn, played and ranked."""

    event = models.OneToOneField(Event, models.CASCADE, related_name="whist")
    method = models.CharField(max_length=20)
    # A key of `scoring.scorings.SCORINGS`.
    scoring_name = models.CharField(max_length=20, default="1889")
    # The points for each game that the draw makes someone sit out, if the club gives any.
    sit_out_score = models.SmallIntegerField(null=True, blank=True)
    hands = models.PositiveSmallIntegerField(default=11)
    # Empty for an event of one evening, however many games it has.
    games_per_sitting = models.PositiveSmallIntegerField(null=True, blank=True)
    deciding_test = models.CharField(
        max_length=20,
        choices=[(test.value, f"{test.title()} test") for test in Test],
        default=Test.PERCENTAGE.value,
    )
    # The hands needed for a place, in per cent of the most that anyone has played.
    placing_share = models.PositiveSmallIntegerField(default=50)
    # The suits that take turns as trumps, hand by hand. Blank means that each table cuts.
    trumps = models.CharField(max_length=5, blank=True)
    # If games are shortened whenever some must sit out: the games and hands when none must.
    usual_length = models.JSONField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "whist settings"
        constraints = [
            models.CheckConstraint(
                condition=Q(hands__range=(1, limits.HANDS)), name="hands_in_range"
            ),
            models.CheckConstraint(condition=Q(placing_share__lte=100), name="share_in_range"),
            models.CheckConstraint(
                condition=Q(games_per_sitting__gte=1), name="sitting_has_a_game"
            ),
        ]

    def __str__(self) -> str:
        return f"Settings of {self.event}"

    @property
    def scoring(self) -> Scoring:
        return SCORINGS[self.scoring_name]

    @property
    def order(self) -> Order:
        """The way of ranking that decides. Only the scoring of 1889 has a choice."""
        return self.scoring.order_called(self.deciding_test)

    @property
    def in_pairs(self) -> bool:
        return self.method in (Method.PAIRS, Method.TEAMS)

    @property
    def in_teams(self) -> bool:
        return self.method == Method.TEAMS

    def sitting_of(self, game: int) -> int:
        if not self.games_per_sitting:
            return 1
        return (game - 1) // self.games_per_sitting + 1


class SittingDate(models.Model):
    """The date of a later sitting, if it has one. The first is on the event's own date."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="sitting_dates")
    number = models.PositiveSmallIntegerField()
    date = models.DateField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["event", "number"], name="sitting_has_one_date")
        ]

    def __str__(self) -> str:
        return f"Sitting {self.number}"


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
    """One place at a table: who was `drawn` for it, who `sat` there, and who is `credited`."""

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
    """North-South's score at one table. The totals are empty until the game is complete.

    Under the scoring of 1889 they are the hands and tricks won. Under any other they are the two
    sides' numbers, and `tricks_won` is filled in as well whenever it is known.
    """

    table = models.ForeignKey(Table, models.CASCADE, related_name="results")
    hands = models.JSONField(default=list, blank=True)
    hands_played = models.PositiveSmallIntegerField(null=True, blank=True)
    hands_won = models.PositiveSmallIntegerField(null=True, blank=True)
    tricks_won = models.PositiveSmallIntegerField(null=True, blank=True)
    # What the two numbers count: "trick", "hand" or "point".
    unit = models.CharField(max_length=10, blank=True)
    ns_total = models.SmallIntegerField(null=True, blank=True)
    ew_total = models.SmallIntegerField(null=True, blank=True)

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
                | Q(hands_played__isnull=False, hands_won__isnull=False, tricks_won__isnull=False)
                | Q(ns_total__isnull=False, ew_total__isnull=False),
                name="complete_result_has_totals",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.table}, version {self.version}"

    @property
    def sheet(self) -> ScoreSheet | None:
        return stored_sheet(*(getattr(self, column) for column in SHEET_COLUMNS))

    @property
    def detail(self) -> str:
        if not self.hands or not self.sheet:
            return ""
        return f"North–South’s tricks: {self.sheet.in_a_row}"
