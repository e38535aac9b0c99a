"""The club's list of players, and putting right who is who."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import field
from functools import partial

from django.db import transaction

from tournament import limits
from tournament.errors import OutOfDate, Refusal
from tournament.events.actions import changing, confirm
from tournament.events.actor import Actor
from tournament.events.audit import audited
from tournament.events.categories import checked_category
from tournament.events.did_you_mean import names_meant
from tournament.events.history import Action
from tournament.events.log import cross_reference, log
from tournament.events.members import (
    Namesake,
    Person,
    add_player,
    as_listed,
    enrol,
    new_player,
    reloaded,
    renumber_namesakes,
)
from tournament.events.near_matches import MemberIndex
from tournament.files.reading.name_list import ListedPerson
from tournament.kinds import kind_of
from tournament.models import Change, Entry, Event, MergedUid, Player, Season
from tournament.models.club import full_name
from tournament.models.prizes import PrizeRule
from tournament.storage.rows import update
from tournament.words import checked_text, count, identity, listed


class ListChanged(Action, code="player.list"):
    """Members were added, retired, put back on the register or removed."""

    route = "players"
    what: str


class PlayerRenamed(Action, code="player.renamed"):
    """A member's name or label was changed."""

    wording = "{before} is now called {after}."
    route = "players"
    before: str
    after: str

    def needs_rehearsal(self, change: Change) -> bool:
        """Say whether the undo might fail: the member may be gone, or their old name in use."""
        players = list(Player.objects.values_list("name", "label"))
        if not any(full_name(name, label) == self.after for name, label in players):
            return True
        old_name = identity(self.before).partition(" (")[0]
        return any(identity(name).startswith(old_name) for name, _ in players)


def _obstacle_to_parting(change: Change, event_ids: Sequence[int]) -> str:
    """Say why entries that the change joined in these events cannot be parted, if they cannot."""
    if not event_ids:
        return ""
    if Change.objects.filter(id__gt=change.id, event__in=event_ids, part_of=None).exists():
        return "The event has gone on since."
    return ""


class Merged(Action, code="player.merged"):
    """Two records of one person became one. `kept` is the name of the record that stayed."""

    wording = "{other} is the same person as {kept}."
    route = "players"
    other: str
    kept: str
    # The events that both were in.
    shared: list[int] = field(default_factory=list)

    def obstacle(self, change: Change) -> str:
        return _obstacle_to_parting(change, self.shared)


class EntryGiven(Action, code="player.entry-given"):
    """A member's place in one event was given to the person who really played."""

    wording = "In {event}, it was {after} who played, not {before}."
    route = "players"
    event: str
    before: str
    after: str
    shared: list[int]

    def obstacle(self, change: Change) -> str:
        return _obstacle_to_parting(change, self.shared)


def import_players(people: Sequence[Person], by: Actor) -> Change | None:
    """Add the people whom the club lacks, and take from the list what it says of the others.

    A name that is listed twice is two people. Importing the same list again adds nobody.
    """
    with changing(None, by):
        club = MemberIndex()
        times_listed: Counter[str] = Counter()
        added = 0
        updated = []
        named = [as_listed(person) for person in people if not isinstance(person, Player)]
        for person in named:
            name = person.name
            times_listed[identity(name)] += 1
            people_listed = times_listed[identity(name)]
            members = club.namesakes(name) or club.called(name)
            if people_listed > len(members) or isinstance(person, Namesake):
                has_namesake = people_listed > 1 or bool(members)
                newcomer = add_player(name) if has_namesake else new_player(name)
                _take_details(newcomer, person)
                added += 1
            elif len(members) == 1 and _take_details(members[0], person):
                updated.append(members[0])

        sentences = []
        if added:
            sentences.append(f"{count(added, 'name')} added to Members.")
        if updated:
            sentences.append(f"The list changes the category or membership of {listed(updated)}.")
        if not sentences:
            return None
        return log(None, by, ListChanged(" ".join(sentences)))


def _take_details(player: Player, person: ListedPerson) -> bool:
    """Store whatever a list says of the player, and return whether any of it was new."""
    plays_as = checked_category(person.plays_as) or player.plays_as
    is_guest = player.is_guest if person.is_guest is None else person.is_guest
    return update(player, plays_as=plays_as, is_guest=is_guest)


def rename_player(player: Player, name: str, label: str, by: Actor) -> Change | None:
    with changing(None, by):
        before = str(reloaded(player))
        name = checked_text(name, "A name", limits.NAME_LENGTH)
        label = checked_text(label, "A label", limits.LABEL_LENGTH, required=False)
        after = full_name(name, label)
        if after == before:
            return None
        others = Player.objects.exclude(id=player.id)
        if any(identity(str(other)) == identity(after) for other in others):
            raise Refusal(
                f"The club already has a player called {after}. "
                "Add a label, such as a village or “senior”, to tell them apart."
            )
        update(player, name=name, label=label)
        renumber_namesakes()
        action = PlayerRenamed(before, str(reloaded(player)))
        return _log_everywhere(by, action, _events_of(player))


def retire_player(player: Player, by: Actor, *, retired: bool) -> Change | None:
    """Take a member off the register, or put them back on it. Their record stays."""
    with changing(None, by):
        if not update(reloaded(player), retired=retired):
            return None
        where = "off" if retired else "back on"
        return log(None, by, ListChanged(f"{player} is {where} the register."))


def remove_player(player: Player, by: Actor) -> Change:
    with changing(None, by):
        if reloaded(player).entries.exists():
            raise Refusal(f"{player} is in an event, and so stays in Members.")
        player.delete()
        renumber_namesakes()
        return log(None, by, ListChanged(f"{player} is removed from Members."))


def merge_players(member: Player, duplicate: Player, by: Actor) -> Change:
    """Give the member everything in a duplicate record of them, and delete the duplicate."""
    with changing(None, by):
        if reloaded(member) == reloaded(duplicate):
            raise Refusal("Choose the other record of this person.")
        events = _events_of(duplicate)
        duplicate_name = str(duplicate)
        _merge_details(member, duplicate)
        shared_events = []
        for entry in duplicate.entries.all():
            was_in_event = _hand_over(entry, member)
            if was_in_event:
                shared_events.append(entry.event)

        # Asking rolls the transaction back. It comes after the trial, which may refuse the merge.
        lines = [f"{duplicate} is removed from Members."]
        lines += [f"In {event.name_and_date}, the name becomes {member}." for event in events]
        lines += [
            f"In {event.name_and_date}, their games are added together." for event in shared_events
        ]
        confirm(by, f"Merge {duplicate} into {member}", lines)

        PrizeRule.objects.filter(winner=duplicate).update(winner=member, winner_name=str(member))
        duplicate.merged_uids.update(player=member)
        MergedUid.objects.update_or_create(uid=duplicate.uid, defaults={"player": member})
        duplicate.delete()
        renumber_namesakes()
        action = Merged(
            other=duplicate_name,
            kept=str(reloaded(member)),
            shared=[event.id for event in shared_events],
        )
        return _log_everywhere(by, action, events, redrawn=shared_events)


def _merge_details(member: Player, duplicate: Player) -> None:
    """Fill in what the member plays as. They are a guest only where neither record was a member."""
    plays_as = member.plays_as or duplicate.plays_as
    update(member, plays_as=plays_as, is_guest=member.is_guest and duplicate.is_guest)

    seasons_as_member: list[Season] = []
    for record in (member, duplicate):
        played_in = Season.objects.filter(links__event__entries__player=record)
        seasons_as_member += played_in.exclude(guests__player=record)
    for guest in duplicate.seasons_as_guest.all():
        member.seasons_as_guest.get_or_create(season_id=guest.season_id)
    member.seasons_as_guest.filter(season__in=seasons_as_member).delete()


def give_entry(player: Player, entry_id: int, name: str, by: Actor) -> Change:
    """Give one of the player's entries to whoever really played.

    If the name is the player's own, a new member of that name is made.
    """
    with changing(None, by):
        entry = reloaded(player).entries.filter(id=entry_id).first()
        if entry is None:
            raise OutOfDate(f"{player} is no longer in that event.")
        [name] = names_meant([name], by, partial(_check_could_take, entry))
        if _means_a_namesake(name, player):
            real_player = add_player(player.name)
        else:
            real_player = enrol([name])[0]
        prizes = entry.event.prize_rules.filter(winner=player)
        prizes.update(winner=real_player, winner_name=str(real_player))
        # A category that was chosen for that night stays. The wrong person's own does not.
        if entry.category == player.plays_as and real_player.plays_as:
            update(entry, category=real_player.plays_as)
        was_in_event = _hand_over(entry, real_player)
        shared_events = [entry.event] if was_in_event else []
        action = EntryGiven(
            event=entry.event.name_and_date,
            before=str(reloaded(player)),
            after=str(real_player),
            shared=[event.id for event in shared_events],
        )
        return _log_everywhere(by, action, [entry.event], redrawn=shared_events)


def _check_could_take(entry: Entry, member: Player) -> None:
    """Refuse a member who could not be given the entry, which is tried and then rolled back."""
    if member.id == entry.player_id:
        raise Refusal(f"This is {member}’s own record. To mend its spelling, rename it.")
    with transaction.atomic():
        _hand_over(Entry.objects.get(id=entry.id), member)
        transaction.set_rollback(True)


def _means_a_namesake(name: str, player: Player) -> bool:
    """Whether the name is the player's own, with or without the label, and nobody else's."""
    return player in MemberIndex().called(name)


def _hand_over(entry: Entry, player: Player) -> bool:
    """Make the entry the player's. Return True if they had one already, so that two became one."""
    own_entry = entry.event.entries.filter(player=player).first()
    if own_entry is None:
        update(entry, player=player)
        return False
    with audited(entry.event):
        kind_of(entry.event).play.merge_entries(entry.event, own_entry, entry)
    update(own_entry, category=own_entry.category or entry.category)
    return True


def _log_everywhere(
    by: Actor, action: Action, events: list[Event], redrawn: Sequence[Event] = ()
) -> Change:
    """Log the action in the club's history, with a cross-reference in each event's."""
    references = cross_reference(str(action), events, by)
    return log(None, by, action, references, redrawn)


def _events_of(player: Player) -> list[Event]:
    return list(Event.objects.filter(entries__player=player).order_by("id"))
