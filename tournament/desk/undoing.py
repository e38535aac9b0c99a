"""Taking back a line of the history, or bringing an old one back."""

from django.db import transaction

from tournament.errors import Refusal
from tournament.events.actions import Actor
from tournament.knockout.actions import matches
from tournament.models import Change
from tournament.whist.actions import lineups, penalties, scores


def undo(change: Change, by: Actor) -> Change | None:
    if change.result:
        return scores.undo_score(change.event, change.result, by)
    if change.match_result:
        return matches.undo_match(change.event, change.match_result, by).change
    with transaction.atomic():
        change.refresh_from_db()
        if not change.way_back:
            raise Refusal("That has been undone already, or cannot be.")
        if "penalty" in change.way_back:
            undone = penalties.remove_penalty(change.event, change.way_back["penalty"], by)
        else:
            undone = lineups.take_back(change, by)
        change.way_back = None
        change.save()
        return undone


def bring_back(change: Change, by: Actor) -> Change | None:
    if change.result:
        return scores.bring_back(change.event, change.result, by)
    if change.match_result:
        return matches.bring_back(change.event, change.match_result, by).change
    raise Refusal("That line holds no result to bring back.")
