"""Replacing the whole club with a backup."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import connection
from django.db.models import Case, When

from tournament.errors import Refusal
from tournament.events.actions import changing, confirm, log
from tournament.events.actor import Actor
from tournament.events.history import Action
from tournament.models import Change, Club, Event, KeptLinks, Player
from tournament.models.club import new_token
from tournament.models.relations import club_models, fields_of
from tournament.models.seasons import Season
from tournament.storage.backups import take_snapshot
from tournament.storage.club import renew_every_event
from tournament.storage.copies import COPY, opened
from tournament.storage.database import is_sound, make_folder, open_club, set_aside
from tournament.storage.faults import damaged
from tournament.storage.links import give_back_links, give_back_seasons_links, keep_links
from tournament.storage.snapshots import Reason
from tournament.words import count


class Restored(Action, code="club.restored"):
    wording = "Restored {holds}."
    can_undo = False
    holds: str


@dataclass(frozen=True)
class Restoration:
    holds: str
    lost: list[str]


def restore(data: bytes, by: Actor, is_served: bool) -> Restoration:
    """Works while the club is being served, or when its database is damaged, but not both."""
    make_folder()
    with opened(data) as path:
        if not is_sound():
            # The server would go on writing to the file that had been set aside.
            if is_served:
                raise Refusal(damaged(settings.DATA_FOLDER))
            set_aside()
        open_club()
        events, players = (model.objects.using(COPY).count() for model in (Event, Player))
        holds = f"{count(events, 'event')} and {count(players, 'player')}"
        with _attached(path), changing(None, by, record=False):
            # Writers wait from here on, so every score is in the snapshot or comes after.
            lost = what_would_go()
            kept = "What is here now is kept as a snapshot, so you can change your mind."
            lines = [f"It holds {holds}.", *(lost.values() or ["Nothing will be lost."]), kept]
            confirm(by, "Replace the whole club with this copy", lines, [holds, *lost])
            take_snapshot(Reason.RESTORE)
            _replace_every_table()
            log(None, by, Restored(holds))
    return Restoration(holds, list(lost.values()))


def what_would_go() -> dict[str, str]:
    """By the event's slug. An event is the same one if it was made at the same instant."""
    theirs = set(Change.objects.using(COPY).values_list("event__created", "at"))
    missing: dict[datetime | None, list[str]] = defaultdict(list)
    ours = Change.objects.exclude(action=Restored.code).order_by("id")
    for created, at, text in ours.values_list("event__created", "at", "text"):
        if (created, at) not in theirs:
            missing[created].append(text)
    lost, known = {}, set(Event.objects.using(COPY).values_list("created", flat=True))
    for event in Event.objects.order_by("-date"):
        if event.created not in known:
            lost[event.slug] = f"{event} is not in the copy, and goes altogether."
        elif texts := missing.get(event.created):
            lost[event.slug] = f"{event} loses {count(len(texts), 'change')}. The last: {texts[-1]}"
    if texts := missing.get(None):
        lost[""] = f"The club loses {count(len(texts), 'change')}. The last: {texts[-1]}"
    return lost


@contextmanager
def _attached(path: Path) -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("ATTACH %s AS copy", [str(path)])
        try:
            yield
        finally:
            cursor.execute("DETACH copy")


def _replace_every_table() -> None:
    """Who may come in is today's business: sign-ins, scorers and links stay as they are.

    Rows are copied, not the file, so SQLite never hands out again an id that an open page holds.
    """
    keep_links(Event.objects.all())
    keep_links(Season.objects.all())
    skill_token = Club.objects.values_list("skill_token", flat=True).first() or ""
    with connection.cursor() as cursor:
        for model in club_models():
            table = model._meta.db_table
            # Its own rows stay, and those of the copy take new ids.
            fields = fields_of(model)[model is KeptLinks :]
            columns = ", ".join(f'"{each.column}"' for each in fields)
            if model is not KeptLinks:
                cursor.execute(f"DELETE FROM main.{table}")
            cursor.execute(
                f"INSERT OR IGNORE INTO main.{table} ({columns}) SELECT {columns} FROM copy.{table}"
            )
    if authors := same_users():
        cases = [When(author=theirs, then=ours) for theirs, ours in authors.items()]
        Change.objects.exclude(author=None).update(author=Case(*cases))
    give_back_links(Event.objects.all())
    give_back_seasons_links()
    Club.objects.update_or_create({"epoch": new_token(), "skill_token": skill_token}, id=1)
    renew_every_event()


def same_users() -> dict[int, int]:
    """Our id for each of the copy's users. A scorer whom we lack comes as one withdrawn."""
    ids = {}
    for theirs in User.objects.using(COPY).all():
        facts: dict[str, Any] = {"first_name": theirs.first_name, "password": theirs.password}
        facts |= dict.fromkeys(["is_staff", "is_active"], theirs.is_staff)
        ids[theirs.id] = User.objects.get_or_create(facts, username=theirs.username)[0].id
    return ids
