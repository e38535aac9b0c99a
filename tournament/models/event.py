"""What an event of any kind has."""

import uuid
from datetime import date

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from tournament import limits
from tournament.models.club import Player, new_token
from tournament.words import short_date


def today() -> date:
    return timezone.localdate()


class Run(models.Model):
    """Nights that follow each other, as a weekly drive's do. A lone event is a run of one."""

    # It names the run in every copy of the club, which a row id does not.
    uid = models.UUIDField(default=uuid.uuid4, editable=False, unique=True)

    def __str__(self) -> str:
        return f"Run {self.id}"


class EventManager(models.Manager["Event"]):
    """The queries about events that several features share."""

    def with_settings(self) -> "models.QuerySet[Event]":
        """Return the events, each with the one-to-one row that holds its kind's settings."""
        relations = self.model._meta.related_objects
        names = [relation.name for relation in relations if relation.one_to_one]
        return self.select_related(*names)

    def in_run_with(self, event: "Event") -> "models.QuerySet[Event]":
        """Return every night of the event's run, including itself."""
        return self.filter(run=event.run_id)


class Event(models.Model):
    """A tournament, a drive or a knockout. What only its kind needs is in that kind's tables."""

    slug = models.SlugField(max_length=limits.SLUG_LENGTH, unique=True)
    name = models.CharField(max_length=limits.NAME_LENGTH)
    # A key of `tournament.kinds.KINDS`. It never changes.
    kind = models.CharField(max_length=20)
    # Of play, or of its first sitting.
    date = models.DateField(default=today)
    created = models.DateTimeField(auto_now_add=True)
    # Blank when the public pages are turned off.
    public_token = models.CharField(max_length=32, blank=True, default=new_token)
    standings_hidden = models.BooleanField(default=False)
    clock_ends = models.DateTimeField(null=True, blank=True)
    # The tables' links are made from this, so renewing it ends them all.
    table_secret = models.CharField(max_length=32, default=new_token)
    needs_approval = models.BooleanField(default=True)
    run = models.ForeignKey(Run, models.PROTECT, related_name="nights")
    # False if it was made as the next night of another, even one that has since been deleted.
    is_first_night = models.BooleanField(default=True)
    next_meeting = models.DateField(null=True, blank=True)
    # Until the list is edited, the prizes are the usual ones and have no rows.
    has_own_prizes = models.BooleanField(default=False)
    one_prize_each = models.BooleanField(default=False)
    finished = models.BooleanField(default=False)
    archived = models.BooleanField(default=False)
    # Renewed by every action that touches the event: the key for caches.
    revision = models.CharField(max_length=32, default=new_token)
    # Replaced with it, except by a result. A redraw is stored only if this is still the same.
    draw_revision = models.CharField(max_length=32, default=new_token)

    objects = EventManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["public_token"], condition=~Q(public_token=""), name="link_opens_one_event"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.slug])

    @property
    def name_and_date(self) -> str:
        """Its name away from its own pages. The nights of a run often have the same one."""
        return f"{self.name} ({short_date(self.date)})"

    @property
    def is_locked(self) -> bool:
        return self.finished or self.archived

    @property
    def is_play_off(self) -> bool:
        """Whether it is a knockout that settles another event, or a season."""
        if not hasattr(self, "knockout"):
            return False
        # One that is brought back from an older release's history has only `plays_off`.
        return self.knockout.is_play_off or self.knockout.plays_off_id is not None


class Team(models.Model):
    """Fixed pairs whose figures are added up: a side in a match, or a fort in military whist."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="teams")
    # Number 1 is the home side, or the fort at table 1.
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=limits.NAME_LENGTH)
    # A fort's count at the end of the night, if the director has given it.
    flags = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["event", "number"], name="team_is_numbered_once")
        ]

    def __str__(self) -> str:
        return self.name


class Entry(models.Model):
    """A player's part in an event. Number 1 is the letter A, or the top seed."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="entries")
    # Empty for a numbered card that has no name on it.
    player = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="entries"
    )
    number = models.PositiveSmallIntegerField()
    # In an event of fixed pairs, partners have the same.
    pair = models.PositiveSmallIntegerField(null=True, blank=True)
    team = models.ForeignKey(Team, models.RESTRICT, null=True, blank=True, related_name="entries")
    # The table of a player who cannot move about.
    stays_at = models.PositiveSmallIntegerField(null=True, blank=True)
    # What they play as, for prizes.
    category = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    # They play only when that fills a table.
    is_host = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["event", "player"], name="player_enters_once"),
            models.UniqueConstraint(fields=["event", "number"], name="letter_is_given_once"),
            models.UniqueConstraint(fields=["event", "stays_at"], name="table_keeps_one_player"),
        ]

    def __str__(self) -> str:
        return str(self.player or f"Card {self.pair or self.number}")


class Printing(models.Model):
    """One game's sheets of one sort have been made, so the event's page knows what is left."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="printings")
    sheet = models.CharField(max_length=20)
    # Or the match; 0 for sheets that belong to neither.
    game = models.PositiveSmallIntegerField()
    # Where its QR codes point, if it has any.
    origin = models.CharField(max_length=300, blank=True)
    # The facts on it, to be compared with those of today. A blank one was left to be filled in.
    shows = models.JSONField(default=list, blank=True)

    def __str__(self) -> str:
        return f"{self.sheet}, game {self.game}"


class KeptLinks(models.Model):
    """The last links of an event or a season that has been deleted.

    They are kept so that restoring an old copy cannot revive a link that was withdrawn.
    """

    event_created = models.DateTimeField(unique=True)
    public_token = models.CharField(max_length=32, blank=True)
    table_secret = models.CharField(max_length=32)

    class Meta:
        verbose_name_plural = "kept links"

    def __str__(self) -> str:
        return f"Links of the event made at {self.event_created}"
