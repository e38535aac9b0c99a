"""The end of a whist event: locking it, and settling tied prizes."""

from tournament.errors import OutOfDate
from tournament.events.actions import Actor, changing, confirm, log
from tournament.models import Change, Event
from tournament.whist.reports.agenda import still_missing
from tournament.whist.reports.prizes import prizes_of
from tournament.whist.reports.schedule import schedule_of


def finish(event: Event, by: Actor) -> Change:
    with changing(event):
        if missing := still_missing(schedule_of(event)):
            confirm(by, "Finish the event, though these are missing", missing)
        event.finished = True
        event.save()
        return log(event, by, "The event is finished.")


def reopen(event: Event, by: Actor) -> Change:
    with changing(event, even_if_finished=True):
        event.finished = False
        event.save()
        return log(event, by, "The event is open again.")


def record_cut(event: Event, title: str, winner_id: int | None, by: Actor) -> Change:
    """With no winner, the prize is shared again."""
    with changing(event, even_if_finished=True):
        prize = next((each for each in prizes_of(schedule_of(event)) if each.title == title), None)
        tied = {row.entrant.id: row.name for row in prize.tied} if prize else {}
        if not prize or len(tied) < 2 or winner_id not in (None, *tied):
            raise OutOfDate("The standings have changed, and that is no longer the tie.")
        event.cuts.filter(prize=title).delete()
        if winner_id is None:
            return log(event, by, f"{title}: the cut is taken back.")
        event.cuts.create(prize=title, among=prize.among, winner_id=winner_id)
        return log(event, by, f"{title}: {tied[winner_id]} won the cut of the cards.")
