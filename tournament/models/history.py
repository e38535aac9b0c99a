"""What happened, who did it and from where."""

from django.db import models
from django.utils import timezone

from tournament import limits
from tournament.models.club import Event


class State(models.TextChoices):
    UNFINISHED = "unfinished"
    AWAITING = "awaiting", "Awaiting approval"
    COUNTED = "counted"
    VOID = "void"
    CLEARED = "cleared"


class Signed(models.Model):
    at = models.DateTimeField(default=timezone.now)
    who = models.CharField(max_length=limits.NAME_LENGTH)
    source = models.CharField(max_length=limits.NAME_LENGTH)

    class Meta:
        abstract = True


class Version(Signed):
    """A result is never overwritten: a correction or a clearing is the next version."""

    version = models.PositiveIntegerField()
    current = models.BooleanField(default=True)
    state = models.CharField(max_length=12, choices=State)
    # The entries who played, so that a score is never brought back for other people.
    seating = models.CharField(max_length=80)

    class Meta:
        abstract = True


class Change(Signed):
    """One line of an event's history."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="changes")
    text = models.TextField()
    result = models.OneToOneField("Result", models.SET_NULL, null=True, blank=True)
    match_result = models.OneToOneField("MatchResult", models.SET_NULL, null=True, blank=True)
    # What it takes to undo a change that is not a result.
    way_back = models.JSONField(null=True, blank=True)

    def __str__(self) -> str:
        return self.text

    @property
    def can_be_undone(self) -> bool:
        return bool(self.result_id or self.match_result_id or self.way_back)


class Draft(models.Model):
    """What one phone has tapped so far for one table's game or one match."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="drafts")
    place = models.CharField(max_length=12)
    device = models.CharField(max_length=32)
    count = models.PositiveIntegerField(default=0)
    entries = models.JSONField(default=list, blank=True)
    saved = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["event", "place", "device"], name="phone_has_one_draft")
        ]

    def __str__(self) -> str:
        return f"{self.place}: {self.entries}"
