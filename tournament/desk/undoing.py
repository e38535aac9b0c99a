"""Taking back a line of the history, or bringing an old one back."""

from django.db import IntegrityError, connection

from tournament.errors import NotAllowed, OutOfDate
from tournament.events.actions import changing, line_for, log
from tournament.events.actor import Actor
from tournament.events.history import Echo, Undone, action_of
from tournament.events.lines import lines_of
from tournament.kinds import kind_of
from tournament.models import Change, Event
from tournament.storage.keys import Keys, draw_key


def undo(change: Change, by: Actor) -> Change | None:
    event, action = change.event, action_of(change)
    # Whether it may be undone while the event is locked is among its obstacles.
    with changing(event, by, True, True, record=not action.is_result):
        change.refresh_from_db()
        change.event = event
        if change.undone:
            return None
        if by.is_scorer and not (action.is_result and change.author_id == by.user_id):
            raise NotAllowed("A scorer can undo only their own results.")
        [line] = lines_of(event, kind_of(event).play.subjects(event) if event else {}, id=change.id)
        if not line.undo_path:
            raise OutOfDate(f"That cannot be undone. {line.obstacle}".strip())
        flipped = [change.id, *(action.lines if isinstance(action, Undone) else ())]
        for number, each in enumerate(flipped):
            Change.objects.filter(id=each).update(undone=number % 2 == 0)
        try:
            done = action.undo(change, by) or _log_undone(change, flipped, by)
            connection.check_constraints([*(change.rows or ())])
        except IntegrityError:
            raise OutOfDate("That cannot be undone. A later change builds on it.") from None
        return done


def bring_back(change: Change, by: Actor) -> Change | None:
    return action_of(change).bring_back(change, by)


def _log_undone(change: Change, flipped: list[int], by: Actor) -> Change:
    first = Change.objects.defer("rows").get(id=flipped[-1])
    text = f"{'Undone' if len(flipped) % 2 else 'Done again'}: {first}"
    told = first.parts.filter(action=Echo.code).select_related("event")
    parts = Change.objects.bulk_create(
        line_for(each.event, by, Echo(text, each.subject)) for each in told
    )
    return log(change.event, by, Undone(text, flipped), parts, _draws_in(change))


def _draws_in(change: Change) -> list[Event]:
    wrote = Keys.from_json(change.keys).wrote
    return [event for event in Event.objects.only("id") if draw_key(event.id) in wrote]
