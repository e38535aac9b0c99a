"""Bringing one event back from a backup, and leaving the rest of the club as it is."""

from collections.abc import Mapping
from copy import copy
from functools import partial
from typing import Any

from django.contrib.auth.models import User
from django.db.models import CASCADE, Model
from django.db.models.base import ModelState

from tournament import limits
from tournament.club.actions.restoring import same_users
from tournament.errors import Refusal
from tournament.events.actions import changing, log
from tournament.events.actor import Actor
from tournament.events.drawing import free_slug
from tournament.events.history import ACTIONS, Action, Noted
from tournament.events.members import add_player
from tournament.models import Change, Draft, Entry, Event, KeptLinks, Player, Printing
from tournament.models.club import new_token
from tournament.models.history import seating_of
from tournament.models.relations import club_models, foreign_keys
from tournament.models.seasons import Season, SeasonEvent
from tournament.storage.copies import COPY, opened
from tournament.storage.links import give_back_links
from tournament.storage.rows import update
from tournament.words import identity

# The columns that hold the ids of entries, joined by hyphens.
LISTS_OF_ENTRIES = ("seating", "among")
NewIds = dict[type[Model], dict[int, int]]


class BroughtBack(Action, code="event.brought-back"):
    wording = "{name} is brought back from a copy."
    can_undo = False
    name: str


def events_in(data: bytes) -> list[tuple[Event, bool]]:
    """Each with whether the club has it now. Those that it lacks come first."""
    ours = set(Event.objects.values_list("created", flat=True))
    with opened(data):
        theirs = list(Event.objects.using(COPY).order_by("-date", "-id"))
    return sorted(((each, each.created in ours) for each in theirs), key=lambda each: each[1])


def bring_back_event(data: bytes, slug: str, by: Actor) -> Change:
    """If the club still has it, it comes as a second event beside that one."""
    with opened(data), changing(None, by, record=False):
        if not (old := Event.objects.using(COPY).filter(slug=slug).first()):
            raise Refusal(f"That copy has no event “{slug}”.")
        ids: NewIds = {User: same_users(), Player: _same_players(old)}
        event = _new_event(old)
        ids[Event] = {old.id: event.id}
        for model, path in _paths_to_the_event().items():
            rows = model._default_manager.using(COPY).filter(**{path: old}).order_by("id")
            _copy(model, list(rows), ids)
        # What it would take to undo these is about rows that have other ids now.
        lines = event.changes.exclude(
            action__in=[c for c, each in ACTIONS.items() if each.is_result]
        )
        lines.update(action=Noted.code, data={}, rows=None, keys=None)
        return log(event, by, BroughtBack(event.name))


def _new_event(old: Event) -> Event:
    event = copy(old)
    event.pk, event._state = None, ModelState()
    event.revision = event.draw_revision = new_token()
    is_second = Event.objects.filter(created=old.created).exists()
    if is_second:
        event.name = f"{old.name[: limits.NAME_LENGTH - 14]} (from a copy)"
        event.public_token, event.table_secret = old.public_token and new_token(), new_token()
    if Event.objects.filter(slug=old.slug).exists():
        event.slug = free_slug(old.slug)
    event.save()
    if not is_second:
        update(event, created=old.created)
        give_back_links(Event.objects.filter(id=event.id))
        were = Season.objects.using(COPY).filter(links__event=old).values_list("created", flat=True)
        for season in Season.objects.filter(created__in=list(were)):
            season.links.create(event=event)
    return event


def _same_players(old: Event) -> dict[int, int]:
    """By name, or by id for a player of this very club who has been renamed since."""
    by_name = {identity(str(each)): each.id for each in Player.objects.all()}
    is_ours = KeptLinks.objects.filter(event_created=old.created).exists()
    is_ours |= Event.objects.filter(created=old.created).exists()
    renamed = {each.id for each in Player.objects.all() if is_ours} - _named_in_the_copy(by_name)
    ids: dict[int, int] = {}
    for theirs in Player.objects.using(COPY).filter(entries__event=old):
        ours = by_name.get(identity(str(theirs))) or (theirs.id if theirs.id in renamed else None)
        if ours is None or ours in ids.values():
            ours = add_player(theirs.name, theirs.label).id
        ids[theirs.id] = ours
    return ids


def _named_in_the_copy(by_name: Mapping[str, int]) -> set[int | None]:
    return {by_name.get(identity(str(each))) for each in Player.objects.using(COPY).all()}


def _paths_to_the_event() -> dict[type[Model], str]:
    """Every table whose rows go when an event is deleted, with the look-up that finds them."""
    paths: dict[type[Model], str] = {}
    for model in club_models():
        owners = [key for key in foreign_keys(model) if key.remote_field.on_delete is CASCADE]
        for key in owners:
            if key.related_model is Event or key.related_model in paths:
                through = f"__{paths[key.related_model]}" if key.related_model in paths else ""
                paths.setdefault(model, key.name + through)
    return {
        model: path for model, path in paths.items() if model not in (Draft, Printing, SeasonEvent)
    }


def _copy(model: type[Model], rows: list[Any], ids: NewIds) -> None:
    old_ids, parents = [row.id for row in rows], {}
    for row in rows:
        for key in foreign_keys(model):
            if key.related_model is model:
                parents[row.id] = key.attname, getattr(row, key.attname)
            setattr(row, key.attname, ids.get(key.related_model, {}).get(getattr(row, key.attname)))
        for name in filter(partial(hasattr, row), LISTS_OF_ENTRIES):
            entries = (
                ids[Entry].get(int(each), 0) for each in getattr(row, name).split("-") if each
            )
            setattr(row, name, seating_of(entries))
        row.pk, row._state = None, ModelState()
    model._default_manager.bulk_create(rows)
    ids[model] = new = {old: row.id for old, row in zip(old_ids, rows, strict=True)}
    for old, (column, parent) in parents.items():
        if parent in new:
            model._default_manager.filter(id=new[old]).update(**{column: new[parent]})
