"""What can be changed in a knockout after its draw: a plate, and head starts."""

from collections.abc import Iterator
from contextlib import contextmanager

from scoring.ascot.finish import lengths
from tournament.brackets.settings import BracketChanged
from tournament.errors import OutOfDate, Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.history import event_of
from tournament.events.log import log
from tournament.knockout.actions.matches import RaceRecorder
from tournament.knockout.reports import Bracket, bracket_of
from tournament.models import Change, Event, HeadStart


class KnockoutChanged(BracketChanged, code="knockout.settings"):
    """A plate was added or taken away, or a head start was changed."""

    recorder = RaceRecorder

    @contextmanager
    def around_reversal(self, change: Change) -> Iterator[None]:
        before = bracket_of(event_of(change))
        yield
        _drop_drafts_of_old_courses(before)


set_plate = KnockoutChanged.set_plate


def give_head_start(event: Event, entry_id: int, halves: int, by: Actor) -> Change | None:
    """Set a player's head start in half lengths, unless they have raced already."""
    with changing(event, by):
        bracket = bracket_of(event)
        player = next((entrant for entrant in bracket.entrants if entrant.id == entry_id), None)
        if player is None:
            raise OutOfDate("That player is no longer in this event.")
        if bracket.head_start_of(player) == halves:
            return None
        for match in bracket.matches:
            if player in match.players and any(race.finish for race in match.races):
                raise Refusal(
                    f"A head start is for the whole event, and {player} has raced in match "
                    f"{match.number}."
                )
        HeadStart.objects.filter(entry=entry_id).update(halves=halves)
        _drop_drafts_of_old_courses(bracket)
        if halves:
            text = f"{player} starts {lengths(halves)} ahead."
        else:
            text = f"{player} has no head start."
        versions = {match.slug: match.version for match in bracket.matches}
        return log(event, by, KnockoutChanged(text, versions))


def _drop_drafts_of_old_courses(before: Bracket) -> None:
    """Forget what phones had tapped for any match whose course is no longer as it was."""
    event = before.event
    for old, new in zip(before.matches, bracket_of(event).matches, strict=False):
        if old.course != new.course:
            event.drafts.filter(subject=old.slug).delete()
