"""The end of an event: locking it, and settling tied prizes."""

from tournament.desk.reports import prize_list
from tournament.errors import OutOfDate
from tournament.events.actions import changing, confirm, log
from tournament.events.actor import Actor
from tournament.events.history import Action
from tournament.kinds import kind_of
from tournament.models import Change, Event
from tournament.storage.rows import update


class Finished(Action, code="event.finished"):
    wording = "The event is finished."
    route = "settings"
    even_if_finished = True


class Reopened(Finished, code="event.reopened"):
    wording = "The event is open again."


class CardsCut(Action, code="prize.cut"):
    wording = "{prize}: {outcome}."
    route = "prizes"
    even_if_finished = True
    prize: str
    outcome: str


def finish(event: Event, by: Actor) -> Change | None:
    with changing(event, by, even_if_finished=True):
        if event.finished:
            return None
        if missing := kind_of(event).play.missing(event):
            confirm(by, "Finish the event, though these are missing", missing)
        update(event, finished=True)
        return log(event, by, Finished())


def reopen(event: Event, by: Actor) -> Change | None:
    with changing(event, by, even_if_finished=True):
        return log(event, by, Reopened()) if update(event, finished=False) else None


def record_cut(event: Event, title: str, winner_id: int | None, by: Actor) -> Change:
    """With no winner, the prize is shared again."""
    with changing(event, by, even_if_finished=True):
        prize = next((each for each in prize_list(event) if each.title == title), None)
        tied = {row.entrant.id: row.name for row in prize.tied} if prize else {}
        if not prize or len(tied) < 2 or winner_id not in (None, *tied):
            raise OutOfDate("The standings have changed, and that is no longer the tie.")
        event.cuts.filter(prize=title).delete()
        if winner_id is None:
            return log(event, by, CardsCut(title, "the cut is taken back"))
        event.cuts.create(prize=title, among=prize.among, winner_id=winner_id)
        return log(event, by, CardsCut(title, f"{tied[winner_id]} won the cut of the cards"))
