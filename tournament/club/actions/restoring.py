"""Replacing the whole club with a backup."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.db import connection
from django.db.models import Case, Model, When

from tournament.club.actions.access_after_restoring import (
    ABOUT_ACCESS,
    Staying,
    match_invitations_to_scorers,
    what_would_stay,
)
from tournament.events.actions import changing, confirm
from tournament.events.actor import Actor
from tournament.events.history import Action
from tournament.events.log import line_for, log
from tournament.models import Change, Club, Event, KeptLinks, Player
from tournament.models.club import new_token
from tournament.models.relations import club_models, fields_of
from tournament.models.seasons import Season
from tournament.storage.backups import take_snapshot
from tournament.storage.club import bump_every_revision
from tournament.storage.copies import COPY, opened
from tournament.storage.database import open_club_to_replace
from tournament.storage.links import give_back_links, give_back_seasons_links, keep_links
from tournament.storage.snapshots import Reason
from tournament.words import count


class Restored(Action, code="club.restored"):
    """The whole club was replaced by a backup. `holds` counts its events and players."""

    can_undo = False
    holds: str
    # Sentences about the scorers and links that stayed as they were, unlike the copy's.
    stays: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return " ".join([f"Restored {self.holds}.", *self.stays])


@dataclass(frozen=True)
class Restoration:
    """What a restore brought, and what the director should be told about it."""

    holds: str
    # What the director should be told: what went, what stayed, and where an old file now is.
    lost: list[str]


def restore(data: bytes, by: Actor, *, is_served: bool) -> Restoration:
    """Replace the club with the backup in `data`, after asking.

    The club here may be too damaged to open, but not while it `is_served`.
    """
    with opened(data) as path:
        old_file = open_club_to_replace(is_served=is_served)
        events = count(Event.objects.using(COPY).count(), "event")
        players = count(Player.objects.using(COPY).count(), "player")
        holds = f"{events} and {players}"
        with _attached(path), changing(None, by, record=False):
            # Writers wait from here on, so every score is in the snapshot or comes after.
            lost = what_would_go()
            staying = what_would_stay()
            _ask(by, holds, lost, staying.sentences())
            # The newest snapshot is offered after damage, so none is taken of an empty club.
            if Change.objects.exists() or Event.objects.exists() or Player.objects.exists():
                take_snapshot(Reason.RESTORE)
            _replace_every_table()
            _write_history(by, holds, staying)
    notes = [*lost.values(), *staying.sentences()]
    if old_file:
        notes.append(f"The club that was here could not be opened. It is kept as {old_file}")
    return Restoration(holds, notes)


def _ask(by: Actor, holds: str, lost: dict[str, str], stays: list[str]) -> None:
    lines = [f"It holds {holds}."]
    lines += lost.values() or ["Nothing will be lost."]
    lines += stays
    lines.append("What is here now is kept as a snapshot, so you can change your mind.")
    confirm(by, "Replace the whole club with this copy", lines, gist=[holds, *lost, *stays])


def _write_history(by: Actor, holds: str, staying: Staying) -> None:
    match_invitations_to_scorers()
    for created, sentences in staying.of_events.items():
        for event in Event.objects.filter(created=created):
            line_for(event, by, Restored(holds, sentences)).save()
    log(None, by, Restored(holds, staying.sentences()))


def what_would_go() -> dict[str, str]:
    """Return a sentence for each event that would lose something, by slug. The club's is under "".

    Ids differ between copies, so an event is the same one if it was made at the same instant.
    """
    missing_changes = _changes_not_in_copy()
    events_in_copy = set(Event.objects.using(COPY).values_list("created", flat=True))
    lost = {}
    for event in Event.objects.order_by("-date"):
        name = event.name_and_date
        if event.created not in events_in_copy:
            lost[event.slug] = f"{name} is not in the copy, and goes altogether."
        elif texts := missing_changes.get(event.created):
            lost[event.slug] = f"{name} loses {count(len(texts), 'change')}. The last: {texts[-1]}"
    if texts := missing_changes.get(None):
        lost[""] = f"The club loses {count(len(texts), 'change')}. The last: {texts[-1]}"
    return lost


def _changes_not_in_copy() -> dict[datetime | None, list[str]]:
    """Return the lines of history that the copy lacks, by when their event was made."""
    changes_in_copy = set(Change.objects.using(COPY).values_list("event__created", "at"))
    changes = Change.objects.exclude(action=Restored.code).exclude(ABOUT_ACCESS).order_by("id")
    missing_changes: dict[datetime | None, list[str]] = defaultdict(list)
    for event_created, at, text in changes.values_list("event__created", "at", "text"):
        if (event_created, at) not in changes_in_copy:
            missing_changes[event_created].append(text)
    return missing_changes


@contextmanager
def _attached(path: Path) -> Iterator[None]:
    """Let SQL on the club's own connection read the backup's tables, as `copy.TABLE`."""
    with connection.cursor() as cursor:
        cursor.execute("ATTACH %s AS copy", [str(path)])
        try:
            yield
        finally:
            cursor.execute("DETACH copy")


def _replace_every_table() -> None:
    """Replace the club's rows with the copy's, but leave sign-ins, scorers and links as they are.

    Rows are copied, not the file, so SQLite never hands out again an id that an open page holds.
    """
    keep_links(Event.objects.all())
    keep_links(Season.objects.all())
    skill_token = Club.objects.values_list("skill_token", flat=True).first() or ""
    for model in club_models():
        if model is not KeptLinks:
            _replace_rows(model)
    if authors := same_users():
        cases = [When(author=id_in_copy, then=our_id) for id_in_copy, our_id in authors.items()]
        Change.objects.exclude(author=None).update(author=Case(*cases))
    give_back_links(Event.objects.all())
    give_back_seasons_links()
    # Only now, as the links that the copy had put by may be older than those of its events.
    _add_kept_links()
    Club.objects.update_or_create(id=1, defaults={"epoch": new_token(), "skill_token": skill_token})
    bump_every_revision()


def _replace_rows(model: type[Model]) -> None:
    table = model._meta.db_table
    columns = ", ".join(f'"{column.column}"' for column in fields_of(model))
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM main.{table}")
        cursor.execute(f"INSERT INTO main.{table} ({columns}) SELECT {columns} FROM copy.{table}")


def _add_kept_links() -> None:
    """Add the copy's links of deleted events, under new ids. Ours stay where both have them."""
    rows = KeptLinks.objects.using(COPY).values("event_created", "public_token", "table_secret")
    KeptLinks.objects.bulk_create([KeptLinks(**row) for row in rows], ignore_conflicts=True)


def same_users() -> dict[int, int]:
    """Return our id for each of the copy's users. A scorer whom we lack is added as withdrawn."""
    our_ids = {}
    for user_in_copy in User.objects.using(COPY).all():
        defaults: dict[str, Any] = {
            "first_name": user_in_copy.first_name,
            "password": user_in_copy.password,
            "is_staff": user_in_copy.is_staff,
            "is_active": user_in_copy.is_staff,
        }
        user, _ = User.objects.get_or_create(username=user_in_copy.username, defaults=defaults)
        our_ids[user_in_copy.id] = user.id
    return our_ids
