"""Adding to, or taking from, what a player won in a game."""

from scoring.whist import TRICKS_IN_A_HAND
from tournament import limits
from tournament.errors import Refusal
from tournament.events.actions import changing, checked_text, log
from tournament.events.actor import Actor
from tournament.events.history import Action
from tournament.models import Change, Event, Penalty
from tournament.whist.reports.outcomes import adjustment
from tournament.whist.reports.schedule import schedule_of


class Penalised(Action, code="whist.penalty"):
    wording = "Penalty for {what}"
    can_undo = True
    penalty: int
    what: str = ""

    def undo(self, change: Change, by: Actor) -> Change:
        return remove_penalty(change.event, self.penalty, by)


class PenaltyRemoved(Action, code="whist.penalty-removed"):
    wording = "Penalty removed for {what}"
    what: str


def add_penalty(
    event: Event, entry_id: int, game: int, hands: int, tricks: int, reason: str, by: Actor
) -> Change:
    with changing(event):
        schedule = schedule_of(event)
        who = schedule.ranked_as(schedule.entrant(entry_id))
        if not any(who in table.credited for table in schedule.game(game).tables):
            raise Refusal(f"{who} has no part in game {game}.")
        if not (hands or tricks):
            raise Refusal("Give a number of hands, or of tricks.")
        if abs(hands) > event.whist.hands or abs(tricks) > TRICKS_IN_A_HAND * event.whist.hands:
            raise Refusal("That is more hands or tricks than a game has.")
        reason = checked_text(reason, "The reason", limits.NAME_LENGTH)
        penalty = Penalty.objects.create(
            entry_id=who.id, game=game, hands=hands, tricks=tricks, reason=reason
        )
        return log(event, by, Penalised(penalty.id, _told(penalty)))


def remove_penalty(event: Event, penalty_id: int, by: Actor) -> Change:
    with changing(event):
        penalty = Penalty.objects.filter(entry__event=event, id=penalty_id).first()
        if penalty is None:
            raise Refusal("That penalty has been removed already.")
        penalty.delete()
        return log(event, by, PenaltyRemoved(_told(penalty)))


def _told(penalty: Penalty) -> str:
    amount = adjustment(penalty.hands, penalty.tricks)
    return f"{penalty.entry} in game {penalty.game}: {amount} ({penalty.reason})."
