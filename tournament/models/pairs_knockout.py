"""What a knockout of whist pairs stores, besides the `KnockoutSettings` of its bracket."""

from typing import Any

from django.db import models
from django.db.models import Q

from scoring.knockout import Ending
from scoring.scorings import SCORINGS
from scoring.scorings.row import Scoring
from scoring.whist_match import GameResult, Line, WhistMatchSheet
from tournament import limits
from tournament.models.event import Event
from tournament.models.knockout import MatchVersion
from tournament.models.whist import SHEET_COLUMNS, columns_for, stored_sheet


class PairsKnockoutSettings(models.Model):
    """How each game of a knockout of pairs is played and scored."""

    event = models.OneToOneField(Event, models.CASCADE, related_name="pairs_knockout")
    # A key of `scoring.scorings.SCORINGS`.
    scoring_name = models.CharField(max_length=20, default="1889")
    hands = models.PositiveSmallIntegerField(default=11)

    class Meta:
        verbose_name_plural = "pairs knockout settings"
        constraints = [
            models.CheckConstraint(
                condition=Q(hands__range=(1, limits.HANDS)), name="pairs_hands_in_range"
            )
        ]

    def __str__(self) -> str:
        return f"Scoring of {self.event}"

    @property
    def scoring(self) -> Scoring:
        return SCORINGS[self.scoring_name]


class PairsMatchResult(MatchVersion):
    """One version of the result of a match between two pairs."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="pairs_match_results")
    # Each game has the columns of a table's `Result`, or is just "upper" or "lower" for its winner.
    games = models.JSONField(default=list, blank=True)
    ending = models.CharField(max_length=12, blank=True)
    awarded_to = models.CharField(max_length=5, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["event", "match", "version"], name="pairs_match_versions_differ"
            ),
            models.UniqueConstraint(
                fields=["event", "match"],
                condition=Q(current=True),
                name="one_current_pairs_match_result",
            ),
            models.CheckConstraint(
                condition=Q(ending__in=["", "neither"], awarded_to="")
                | Q(ending__in=["walkover", "withdrawal"], awarded_to__in=["upper", "lower"]),
                name="pairs_award_fits_ending",
            ),
        ]

    def __str__(self) -> str:
        return f"Match {self.match}, version {self.version}"

    @property
    def sheet(self) -> WhistMatchSheet:
        ending = Ending(self.ending) if self.ending else None
        awarded_to = Line(self.awarded_to) if self.awarded_to else None
        return WhistMatchSheet(tuple(map(_stored_game, self.games)), ending, awarded_to)

    @staticmethod
    def fields_for(sheet: WhistMatchSheet) -> dict[str, Any]:
        """Return the values of the columns that store this sheet."""
        games = [
            game.value if isinstance(game, Line) else columns_for(game) for game in sheet.games
        ]
        return {"games": games, "ending": sheet.ending or "", "awarded_to": sheet.awarded_to or ""}


def _stored_game(stored: Any) -> GameResult:
    if isinstance(stored, str):
        return Line(stored)
    sheet = stored_sheet(*(stored.get(column) for column in SHEET_COLUMNS))
    if sheet is None:
        raise ValueError(f"A stored game has no score: {stored}")
    return sheet
