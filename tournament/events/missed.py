"""Adding people who were missed to an event that has no draw."""

from collections.abc import Sequence

from django.db.models import Max

from tournament import limits
from tournament.errors import Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.entrants import Entrant, entrants_of
from tournament.events.history import Action, first_played
from tournament.events.kind import score_slug
from tournament.events.log import log
from tournament.events.members import Person, enrol
from tournament.events.near_matches import MemberIndex
from tournament.events.subjects import Subject, Subjects
from tournament.models import Change, Event
from tournament.words import listed


class PeopleAdded(Action, code="paper.added"):
    """People who had been missed were put on the register."""

    wording = "{names} added to the night."
    advice = "Clear the score, and they count as absent."
    names: str
    # Of their entries.
    numbers: list[int]

    def played_since(self, subjects: Subjects) -> Subject | None:
        slugs = [score_slug(number) for number in self.numbers]
        return first_played(subjects[slug] for slug in slugs if slug in subjects)


def add_people(event: Event, people: Sequence[Person], by: Actor) -> Change:
    """Enter these people after the others, and put them on the club's list if they are new."""
    with changing(event, by):
        last_number = event.entries.aggregate(last=Max("number", default=0))["last"]
        if last_number + len(people) > limits.PLAYERS:
            raise Refusal(f"A night can have up to {limits.PLAYERS} players.")
        entries = []
        for number, player in enumerate(enrol(people), last_number + 1):
            if event.entries.filter(player=player).exists():
                raise Refusal(f"{player} is on the register already.")
            entry = event.entries.create(player=player, number=number, category=player.plays_as)
            entries.append(entry)
        return log(event, by, PeopleAdded(listed(entries), [entry.number for entry in entries]))


def entrant_named(name: str, entrants: Sequence[Entrant], club: MemberIndex) -> Entrant | None:
    """Return the entrant of this name, if any. Refuse if it could be one of several."""
    member_ids = {member.id for member in club.called(name)}
    matches = [entrant for entrant in entrants if entrant.player_id in member_ids]
    if len(matches) > 1:
        raise Refusal(f"Say which {name} you mean: {listed(matches, 'or')}.")
    return matches[0] if matches else None


def find_or_enter(event: Event, names: Sequence[str], by: Actor) -> tuple[list[int], Change | None]:
    """Return the id of each name's entry, and the change that entered any who had none."""
    club = MemberIndex()
    entrants = entrants_of(event)
    missed = [name for name in names if not entrant_named(name, entrants, club)]
    change = add_people(event, missed, by) if missed else None
    newcomers = iter(entrants_of(event)[len(entrants) :])
    entry_ids = []
    for name in names:
        entrant = entrant_named(name, entrants, club) or next(newcomers)
        if entrant.id in entry_ids:
            raise Refusal(f"{entrant} is named twice, and can have one score.")
        entry_ids.append(entrant.id)
    return entry_ids, change
