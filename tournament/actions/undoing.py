"""Taking back a line of the history, or bringing an old one back."""

from tournament.actions import matches, scores
from tournament.actions.base import Actor
from tournament.errors import Refusal
from tournament.models import Change


def undo(change: Change, by: Actor) -> Change | None:
    if change.result:
        return scores.undo_score(change.event, change.result, by)
    if change.match_result:
        return matches.undo_match(change.event, change.match_result, by).change
    raise Refusal("That cannot be undone.")


def bring_back(change: Change, by: Actor) -> Change | None:
    if change.result:
        return scores.bring_back(change.event, change.result, by)
    if change.match_result:
        return matches.bring_back(change.event, change.match_result, by).change
    raise Refusal("That line holds no result to bring back.")
