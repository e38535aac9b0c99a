"""Making a night on paper."""

from collections.abc import Sequence
from decimal import Decimal

from tournament.events.actor import Actor
from tournament.events.base.setup import NoDrawPlan, SetUp
from tournament.events.entrants import entrants_of
from tournament.models import Change, Event
from tournament.paper.actions import record_scores


class PaperPlan(NoDrawPlan):
    """There is nothing to choose but who played."""

    kind = "paper"


class PaperSetUp(SetUp):
    """The set-up page, and `create --method paper`."""

    plan_class = PaperPlan
    takes_scores = True
    METHODS = ("paper",)

    def store_scores(self, event: Event, figures: Sequence[str], by: Actor) -> Change | None:
        listed = zip(entrants_of(event), figures, strict=True)
        scores = {entrant.id: Decimal(figure) for entrant, figure in listed if figure}
        return record_scores(event, scores, by)
