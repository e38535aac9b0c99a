"""The club's list of players."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import count

from django.db import transaction

from tournament import limits
from tournament.errors import Refusal
from tournament.events.actions import Actor, checked_text, confirm, log
from tournament.events.imported import Imported
from tournament.files.reading.columns import Reading
from tournament.models import Entry, Event, Player
from tournament.storage.backups import take_snapshot
from tournament.storage.snapshots import Reason
from tournament.words import identity, listed


@transaction.atomic
def enrol(people: Sequence[Player | str]) -> list[Player]:
    """Find or add each person.

    A name that matches one club player is that player. Given again, it is a namesake.
    """
    known: dict[str, list[Player]] = defaultdict(list)
    for player in Player.objects.order_by("id"):
        for spelling in {identity(player.name), identity(str(player))}:
            known[spelling].append(player)
    taken = {person.id for person in people if isinstance(person, Player)}
    added: dict[str, Player] = {}
    enrolled = []
    for person in people:
        if isinstance(person, str):
            matches = known[identity(person)]
            if len(matches) > 1:
                raise Refusal(
                    f"The club has {len(matches)} players called {matches[0].name}. "
                    f"Say which you mean: {listed(matches, 'or')}."
                )
            if matches and matches[0].id not in taken:
                person = matches[0]
            else:
                name = matches[0].name if matches else person
                person = add_player(name) if matches or identity(name) in added else _new(name)
                added[identity(name)] = person
            taken.add(person.id)
        enrolled.append(person.id)
    # Read again, as a namesake gives the earlier player a label.
    fresh = Player.objects.in_bulk(enrolled)
    return [fresh[player_id] for player_id in enrolled]


@transaction.atomic
def import_players(reading: Reading[str], by: Actor) -> Imported:
    """Add those whom the club lacks. A name given twice is two people, but only the first time."""
    done = match_to_club(reading)
    done.confirm(by)
    taken = {identity(name) for name in Player.objects.values_list("name", flat=True)}
    for name in done.new:
        (add_player if identity(name) in taken else _new)(name)
        taken.add(identity(name))
    return done


def match_to_club(reading: Reading[str]) -> Imported:
    """Which of the names are new to the club, and which are known."""
    done = Imported(reading.notes)
    unclaimed = Counter(
        spelling
        for player in Player.objects.all()
        for spelling in {identity(player.name), identity(str(player))}
    )
    for name in reading.rows:
        (done.known if unclaimed[identity(name)] > 0 else done.new).append(name)
        unclaimed[identity(name)] -= 1
    done.unchanged = len(done.known)
    return done


@transaction.atomic
def add_player(name: str) -> Player:
    """Add a player even if the name is taken. Namesakes are numbered until they are labelled."""
    name = checked_text(name, "A name", limits.NAME_LENGTH)
    namesakes = [each for each in Player.objects.all() if identity(each.name) == identity(name)]
    labels = {each.label for each in namesakes}
    numbers = (str(number) for number in count(1) if str(number) not in labels)
    for namesake in namesakes:
        if not namesake.label:
            rename_player(namesake, namesake.name, next(numbers), Actor("Director", "a new entry"))
    return Player.objects.create(name=name, label=next(numbers) if namesakes else "")


@transaction.atomic
def rename_player(player: Player, name: str, label: str, by: Actor) -> None:
    player.refresh_from_db()
    before = str(player)
    player.name = checked_text(name, "A name", limits.NAME_LENGTH)
    player.label = checked_text(label, "A label", limits.LABEL_LENGTH, required=False)
    if str(player) == before:
        return
    if any(identity(str(other)) == identity(str(player)) for other in _others(player)):
        raise Refusal(
            f"The club already has a player called {player}. "
            "Add a label, such as a village or “senior”, to tell them apart."
        )
    player.save()
    for event in Event.objects.filter(entries__player=player):
        log(event, by, f"{before} is now called {player}.")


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
        log(event, by, f"{other} is the same person as {keep}.")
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
        log(event, by, f"{player} is a separate player again.")
    return player


def _new(name: str) -> Player:
    return Player.objects.create(name=checked_text(name, "A name", limits.NAME_LENGTH))


def _others(player: Player) -> Iterable[Player]:
    return Player.objects.exclude(id=player.id)
