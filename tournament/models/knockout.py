"""A knockout's settings and results. Who meets whom follows from the seeds and from these."""

from typing import Any

from django.db import models
from django.db.models import Q

from scoring.ascot.finish import Colour, Finish, finish_of
from scoring.ascot.match import MatchSheet
from scoring.knockout import Ending, MatchRecord
from tournament.models.event import Entry, Event
from tournament.models.history import Version


class KnockoutSettings(models.Model):
    """The format of one knockout, of Ascot or of whist pairs."""

    event = models.OneToOneField(Event, models.CASCADE, related_name="knockout")
    best_of = models.PositiveSmallIntegerField(default=1)
    final_best_of = models.PositiveSmallIntegerField(default=1)
    third_place = models.BooleanField(default=False)
    # Blank, "plate" or "double".
    second_chance = models.CharField(max_length=10, blank=True)
    # The deals in a race. Only Ascot reads it.
    deals = models.PositiveSmallIntegerField(default=1)
    # Whether it was seeded from the top of an event or of a season.
    is_play_off = models.BooleanField(default=False)
    # The event whose top players these are.
    plays_off = models.ForeignKey(
        Event, models.SET_NULL, null=True, blank=True, related_name="play_offs"
    )

    class Meta:
        verbose_name_plural = "knockout settings"

    def __str__(self) -> str:
        return f"Settings of {self.event}"


class MatchVersion(Version):
    """A result in a bracket, of any game. The subclass adds its `event`, and what was played."""

    match = models.PositiveSmallIntegerField()

    class Meta:
        abstract = True

    @property
    def sheet(self) -> MatchRecord:
        raise NotImplementedError


class HeadStart(models.Model):
    """How far ahead a player starts every race. Each entry of a knockout has one, usually of 0."""

    entry = models.OneToOneField(Entry, models.CASCADE, related_name="+")
    # In half lengths.
    halves = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"Head start of {self.entry}"


class MatchResult(MatchVersion):
    """One version of the result of a match of Ascot."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="match_results")
    # Each race is four distances in half lengths, or just the winning colour.
    races = models.JSONField(default=list, blank=True)
    ending = models.CharField(max_length=12, blank=True)
    awarded_to = models.CharField(max_length=5, blank=True)
    swapped = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["event", "match", "version"], name="match_versions_differ"
            ),
            models.UniqueConstraint(
                fields=["event", "match"],
                condition=Q(current=True),
                name="one_current_match_result",
            ),
            models.CheckConstraint(
                condition=Q(ending__in=["", "neither"], awarded_to="")
                | Q(ending__in=["walkover", "withdrawal"], awarded_to__in=["black", "red"]),
                name="award_fits_ending",
            ),
        ]

    def __str__(self) -> str:
        return f"Match {self.match}, version {self.version}"

    @property
    def sheet(self) -> MatchSheet:
        races = [Colour(race) if isinstance(race, str) else finish_of(race) for race in self.races]
        ending = Ending(self.ending) if self.ending else None
        awarded_to = Colour(self.awarded_to) if self.awarded_to else None
        return MatchSheet(tuple(races), ending, awarded_to, self.swapped)

    @staticmethod
    def fields_for(sheet: MatchSheet) -> dict[str, Any]:
        """Return the values of the columns that store this sheet."""
        races = [
            list(race.horses) if isinstance(race, Finish) else race.value for race in sheet.races
        ]
        return {
            "races": races,
            "ending": sheet.ending or "",
            "awarded_to": sheet.awarded_to or "",
            "swapped": sheet.swapped,
        }
