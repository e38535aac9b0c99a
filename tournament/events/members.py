"""Finding people on the club's list, and adding those whom it lacks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

from django.db import transaction
from django.db.models import Count

from tournament import limits
from tournament.errors import Refusal
from tournament.events.actions import checked_text, log
from tournament.events.actor import Actor
from tournament.events.history import Action
from tournament.events.imported import Imported
from tournament.files.reading.columns import Reading
from tournament.models import Event, Player
from tournament.words import fold, identity, listed


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str
    events: int


def members() -> list[Member]:
    players = Player.objects.annotate(events=Count("entries"))
    found = (Member(player.id, str(player), player.events) for player in players)
    return sorted(found, key=lambda member: fold(member.name))


class PlayerRenamed(Action, code="player.renamed"):
    wording = "{before} is now called {after}."
    before: str
    after: str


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
                person = (
                    add_player(name) if matches or identity(name) in added else new_player(name)
                )
                added[identity(name)] = person
            taken.add(person.id)
        enrolled.append(person.id)
    # Read again, as a namesake gives the earlier player a label.
    fresh = Player.objects.in_bulk(enrolled)
    return [fresh[player_id] for player_id in enrolled]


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
        log(event, by, PlayerRenamed(before, str(player)))


def new_player(name: str) -> Player:
    return Player.objects.create(name=checked_text(name, "A name", limits.NAME_LENGTH))


def _others(player: Player) -> Iterable[Player]:
    return Player.objects.exclude(id=player.id)
