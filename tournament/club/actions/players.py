"""The club's list of players."""

from collections.abc import Sequence

from django.db import transaction

from tournament.errors import Refusal
from tournament.events.actions import confirm, log
from tournament.events.actor import Actor
from tournament.events.history import Action
from tournament.events.imported import Imported
from tournament.events.members import add_player, match_to_club, new_player, rename_player
from tournament.files.reading.columns import Reading
from tournament.models import Entry, Event, Player
from tournament.storage.backups import take_snapshot
from tournament.storage.snapshots import Reason
from tournament.words import identity


class Merged(Action, code="player.merged"):
    wording = "{other} is the same person as {kept}."
    other: str
    kept: str


class Unmerged(Action, code="player.unmerged"):
    wording = "{name} is a separate player again."
    name: str


@transaction.atomic
def import_players(reading: Reading[str], by: Actor) -> Imported:
    """Add those whom the club lacks. A name given twice is two people, but only the first time."""
    done = match_to_club(reading)
    done.confirm(by)
    taken = {identity(name) for name in Player.objects.values_list("name", flat=True)}
    for name in done.new:
        (add_player if identity(name) in taken else new_player)(name)
        taken.add(identity(name))
    return done


@transaction.atomic
def remove_player(player: Player) -> None:
    if player.entries.exists():
        raise Refusal(f"{player} is in an event, and so stays on the club's list.")
    take_snapshot(Reason.DELETION)
    player.delete()


@transaction.atomic
def merge_players(keep: Player, other: Player, by: Actor) -> list[int]:
    """Two records of one person become one. Returns the entries that were moved."""
    events = list(Event.objects.filter(entries__player=other).order_by("id"))
    if keep == other:
        raise Refusal("Choose the other record of this person.")
    if both := [event for event in events if event.entries.filter(player=keep).exists()]:
        raise Refusal(f"{keep} and {other} are both in {both[0]}, so they count as two people.")
    lines = [f"{other} comes off the club’s list."]
    lines += [f"In {event}, the name becomes {keep}." for event in events]
    confirm(by, f"Merge {other} into {keep}", lines)
    take_snapshot(Reason.DELETION)
    moved = list(other.entries.values_list("id", flat=True))
    other.entries.update(player=keep)
    for event in events:
        log(event, by, Merged(str(other), str(keep)))
    Player.objects.filter(id=other.id).delete()
    return moved


@transaction.atomic
def unmerge_players(name: str, label: str, entries: Sequence[int], by: Actor) -> Player:
    """Take back a merger."""
    player = add_player(name)
    if label:
        rename_player(player, name, label, by)
    Entry.objects.filter(id__in=entries).update(player=player)
    for event in Event.objects.filter(entries__player=player):
        log(event, by, Unmerged(str(player)))
    return player
