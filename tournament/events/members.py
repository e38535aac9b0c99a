"""Finding people on the club's list, and adding those whom it lacks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count

from django.db.models import Count, Max

from tournament import limits
from tournament.errors import OutOfDate, Refusal
from tournament.events.categories import checked_category
from tournament.events.near_matches import MemberIndex
from tournament.files.reading.name_list import ListedPerson
from tournament.models import Player
from tournament.models.club import full_name
from tournament.storage.rows import update
from tournament.words import checked_text, fold, identity, listed

# A member, or someone who has yet to be looked up or added to the club.
Person = Player | ListedPerson | str

# A regular has played within so many days of the club's last night.
REGULAR_WITHIN_DAYS = 60


@dataclass(frozen=True, slots=True)
class Member:
    """A line of the club's list, with the number of events that the member has entered."""

    id: int
    name: str
    events: int
    last_played: date | None
    retired: bool
    plays_as: str
    is_guest: bool


class Namesake(ListedPerson):
    """A newcomer who the director has said is not the member of the same name."""


def members() -> list[Member]:
    """Return everyone on the club's list, in alphabetical order."""
    players = Player.objects.annotate(events=Count("entries"), last=Max("entries__event__date"))
    columns = ("id", "name", "label", "events", "last", "retired", "plays_as", "is_guest")
    club = [
        Member(
            id=row.id,
            name=full_name(row.name, row.label),
            events=row.events,
            last_played=row.last,
            retired=row.retired,
            plays_as=row.plays_as,
            is_guest=row.is_guest,
        )
        for row in players.values_list(*columns, named=True)
    ]
    return sorted(club, key=lambda member: fold(member.name))


def regulars_among(club: Sequence[Member]) -> set[int]:
    """Return the ids of those who played in the two months up to the club's last night."""
    last_played = {member.id: member.last_played for member in club if member.last_played}
    if not last_played:
        return set()
    last_night = max(last_played.values())
    return {
        member_id
        for member_id, day in last_played.items()
        if (last_night - day).days < REGULAR_WITHIN_DAYS
    }


def as_listed(person: ListedPerson | str) -> ListedPerson:
    """Return a bare name as a listed person of whom nothing else is known."""
    return ListedPerson(person) if isinstance(person, str) else person


def enrol(people: Sequence[Person]) -> list[Player]:
    """Return a member for each of these people, adding to the club those whom it lacks.

    A name that matches one member is that member. Given again, it is a newcomer of the same name:
    ["Ann Lee", "Ann Lee"] gives Ann Lee (1) and Ann Lee (2).

    A `ListedPerson` says whether a newcomer is a guest, and what they play as. Of someone whom the
    club knows already, it only fills in what they play as, if that is blank.
    """
    club = MemberIndex()
    taken_ids = {person.id for person in people if isinstance(person, Player)}
    new_names: set[str] = set()
    enrolled_ids = []
    for person in people:
        if isinstance(person, Player):
            player = person
        else:
            player = _find_or_add(as_listed(person), club, taken_ids, new_names)
            taken_ids.add(player.id)
        enrolled_ids.append(player.id)
    # Read again, as a namesake gives the earlier player a label.
    players = Player.objects.in_bulk(enrolled_ids)
    if len(players) < len(set(enrolled_ids)):
        raise OutOfDate("Someone has been removed from Members since this page was opened.")
    return [players[player_id] for player_id in enrolled_ids]


def _find_or_add(
    person: ListedPerson, club: MemberIndex, taken_ids: set[int], new_names: set[str]
) -> Player:
    """Return the member of this name, or a new one if there is none or that one is taken.

    `club` does not know of those who were added after it was read, so `new_names` notes them.
    """
    name = person.name
    plays_as = checked_category(person.plays_as)
    if isinstance(person, Namesake):
        namesake = add_player(name)
        update(namesake, plays_as=plays_as, is_guest=bool(person.is_guest))
        return namesake
    member = _only_match(club.called(name))
    if member and member.id not in taken_ids:
        if plays_as and not member.plays_as:
            update(member, plays_as=plays_as)
        return member
    _refuse_if_a_namesake_may_be_meant(name, club, taken_ids)
    if member:
        name = member.name
    has_namesake = member is not None or identity(name) in new_names
    new_names.add(identity(name))
    newcomer = add_player(name) if has_namesake else new_player(name)
    update(newcomer, plays_as=plays_as, is_guest=bool(person.is_guest))
    return newcomer


def add_player(name: str, label: str = "") -> Player:
    """Add a player even if the name is taken. Namesakes are numbered until they are labelled."""
    name = checked_text(name, "A name", limits.NAME_LENGTH)
    namesakes = [
        member for member in Player.objects.all() if identity(member.name) == identity(name)
    ]
    labels = {member.label for member in namesakes}
    free_numbers = _numbers_not_in(labels)
    for namesake in namesakes:
        if not namesake.label:
            update(namesake, label=next(free_numbers))
    if not label or label.isdecimal() or label in labels:
        label = next(free_numbers) if namesakes else ""
    return Player.objects.create(name=name, label=label)


def new_player(name: str) -> Player:
    """Add a player whose name is known to be new to the club."""
    return Player.objects.create(name=checked_text(name, "A name", limits.NAME_LENGTH))


def player_ids(people: Sequence[Person]) -> list[int | None]:
    """Return each person's id, or None for a name that matches no member, or more than one."""
    club = MemberIndex()
    ids = []
    for person in people:
        matches = [person] if isinstance(person, Player) else club.called(as_listed(person).name)
        ids.append(matches[0].id if len(matches) == 1 else None)
    return ids


def category_for_the_night(person: Person) -> str:
    """Return what a list says that this person plays as, or nothing if it does not say."""
    return checked_category(person.plays_as) if isinstance(person, ListedPerson) else ""


def member_called(name: str) -> Player | None:
    """Return the member of this name, if there is one. Refuse if there are several."""
    return _only_match(MemberIndex().called(name))


def reloaded(player: Player) -> Player:
    """Read the player again under the lock, and refuse if they have been removed meanwhile."""
    try:
        player.refresh_from_db()
    except Player.DoesNotExist:
        raise OutOfDate(f"{player} is no longer in Members.") from None
    return player


def renumber_namesakes() -> None:
    """Keep up the numbers that tell members of one name apart, as in "Ann Lee (2)"."""
    for namesakes in _numbered_namesakes():
        if len(namesakes) == 1:
            update(namesakes[0], label="")
            continue
        labels = {member.label for member in namesakes}
        free_numbers = _numbers_not_in(labels)
        for member in namesakes:
            if not member.label:
                update(member, label=next(free_numbers))


def _numbers_not_in(labels: set[str]) -> Iterator[str]:
    return (str(number) for number in count(1) if str(number) not in labels)


def _numbered_namesakes() -> list[list[Player]]:
    """Return the members of each name that somebody has with a number for a label."""
    labelled = Player.objects.exclude(label="").values_list("name", "label")
    numbered = {identity(name) for name, label in labelled if label.isdecimal()}
    if not numbered:
        return []
    # Bare rows, since History comes here for every undo of a rename that it rehearses.
    everyone = Player.objects.values_list("id", "name")
    ids = [player_id for player_id, name in everyone if identity(name) in numbered]
    by_name = defaultdict(list)
    for member in Player.objects.filter(id__in=ids).order_by("id"):
        by_name[identity(member.name)].append(member)
    return list(by_name.values())


def _refuse_if_a_namesake_may_be_meant(name: str, club: MemberIndex, taken_ids: set[int]) -> None:
    """Refuse a second "Mary Smith", if she may be Mary Smith (Oak) without her label."""
    others = [member for member in club.namesakes(name) if member.id not in taken_ids]
    if others:
        raise Refusal(
            f"{name} is given twice. If one of them is {listed(others, 'or')}, write that. "
            "If one is new to the club, add something to tell them apart."
        )


def _only_match(matches: list[Player]) -> Player | None:
    if len(matches) > 1:
        raise Refusal(
            f"The club has {len(matches)} players called {matches[0].name}. "
            f"Say which you mean: {listed(matches, 'or')}."
        )
    return matches[0] if matches else None
