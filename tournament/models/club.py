"""The club's players and events."""

import secrets

from django.db import models
from django.db.models import Q
from django.urls import reverse

from scoring.ranking import Test
from tournament import limits
from tournament.draws.methods import Method


def new_token() -> str:
    return secrets.token_urlsafe(16)


def full_name(name: str, label: str) -> str:
    return f"{name} ({label})" if label else name


class Player(models.Model):
    """A member of the club, known by id. The label tells namesakes apart."""

    name = models.CharField(max_length=limits.NAME_LENGTH)
    label = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["name", "label"], name="players_can_be_told_apart"),
            models.CheckConstraint(condition=~Q(name=""), name="player_has_a_name"),
        ]

    def __str__(self) -> str:
        return full_name(self.name, self.label)


class Event(models.Model):
    slug = models.SlugField(max_length=limits.SLUG_LENGTH, unique=True)
    name = models.CharField(max_length=limits.NAME_LENGTH)
    method = models.CharField(max_length=20, choices=[(each.value, each.value) for each in Method])
    hands = models.PositiveSmallIntegerField(default=11)
    # Empty for an event of one evening, however many games it has.
    games_per_sitting = models.PositiveSmallIntegerField(null=True, blank=True)
    deciding_test = models.CharField(
        max_length=20,
        choices=[(each.value, f"{each.title()} test") for each in Test],
        default=Test.PERCENTAGE.value,
    )
    # The hands needed for a place, in per cent of the most that anyone has played.
    placing_share = models.PositiveSmallIntegerField(default=50)
    best_of = models.PositiveSmallIntegerField(default=1)
    final_best_of = models.PositiveSmallIntegerField(default=1)
    third_place = models.BooleanField(default=False)
    # The suits that take turns as trumps, hand by hand. Blank means that each table cuts.
    trumps = models.CharField(max_length=5, blank=True)
    created = models.DateTimeField(auto_now_add=True)
    # Blank when the public pages are turned off.
    public_token = models.CharField(max_length=32, blank=True, default=new_token)
    standings_hidden = models.BooleanField(default=False)
    clock_ends = models.DateTimeField(null=True, blank=True)
    # The tables' links are made from this, so renewing it ends them all.
    table_secret = models.CharField(max_length=32, default=new_token)
    needs_approval = models.BooleanField(default=True)
    finished = models.BooleanField(default=False)
    archived = models.BooleanField(default=False)
    # Renewed by every action that touches the event: the key for caches.
    revision = models.CharField(max_length=32, default=new_token)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(hands__range=(1, limits.HANDS)), name="hands_in_range"
            ),
            models.UniqueConstraint(
                fields=["public_token"], condition=~Q(public_token=""), name="link_opens_one_event"
            ),
            models.CheckConstraint(condition=Q(placing_share__lte=100), name="share_in_range"),
            models.CheckConstraint(
                condition=Q(games_per_sitting__gte=1), name="sitting_has_a_game"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.slug])

    @property
    def is_knockout(self) -> bool:
        return self.method == Method.KNOCKOUT

    @property
    def is_locked(self) -> bool:
        return self.finished or self.archived

    @property
    def in_pairs(self) -> bool:
        return self.method == Method.PAIRS

    def sitting_of(self, game: int) -> int:
        return (game - 1) // self.games_per_sitting + 1 if self.games_per_sitting else 1


class Entry(models.Model):
    """A player's part in an event. Number 1 is the letter A, or the top seed."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="entries")
    player = models.ForeignKey(Player, models.PROTECT, related_name="entries")
    number = models.PositiveSmallIntegerField()
    # In an event of fixed pairs, partners have the same.
    pair = models.PositiveSmallIntegerField(null=True, blank=True)
    # The table of a player who cannot move about.
    stays_at = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["event", "player"], name="player_enters_once"),
            models.UniqueConstraint(fields=["event", "number"], name="letter_is_given_once"),
            models.UniqueConstraint(fields=["event", "stays_at"], name="table_keeps_one_player"),
        ]

    def __str__(self) -> str:
        return str(self.player)


class Sitting(models.Model):
    """The date of one evening. A sitting with no date has no row."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="sittings")
    number = models.PositiveSmallIntegerField()
    date = models.DateField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["event", "number"], name="sitting_has_one_date")
        ]

    def __str__(self) -> str:
        return f"Sitting {self.number}"


class Printing(models.Model):
    """One game's sheets of one kind have been made, so the event's page knows what is left."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="printings")
    kind = models.CharField(max_length=20)
    # 0 for sheets that belong to no one game.
    game = models.PositiveSmallIntegerField()
    # Where its QR codes point, if it has any.
    origin = models.CharField(max_length=300, blank=True)
    out_of_date = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.kind}, game {self.game}"
