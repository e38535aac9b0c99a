"""The kinds of event. No other shared module names one."""

from collections.abc import Sequence

from tournament.drive.kind import DRIVE
from tournament.errors import Refusal
from tournament.events.cache import cached_in_bulk
from tournament.events.kind import Kind, Phones
from tournament.events.rankings import Summary
from tournament.knockout.kind import KNOCKOUT
from tournament.models import Event
from tournament.pairs_knockout.kind import PAIRS_KNOCKOUT
from tournament.paper.kind import PAPER
from tournament.whist.kind import WHIST

KINDS = {kind.code: kind for kind in (WHIST, DRIVE, PAIRS_KNOCKOUT, KNOCKOUT, PAPER)}
USUAL = WHIST
# The routes of the set-up pages, as New event offers them. Any other comes after these.
ORDER_OF_WAYS = (
    "new",
    "new-fixed-pairs",
    "new-drive",
    "new-pairs_knockout",
    "new-knockout",
    "new-teams",
)


def kind_of(event: Event) -> Kind:
    return KINDS[event.kind]


def kind_for_method(method: str | None, *, pairs: bool = False) -> Kind:
    """Return the kind that `create --method` makes, which by default is whist.

    The two knockouts have one method, and `--pairs` tells them apart.
    """
    if method in KNOCKOUT.setup.METHODS:
        return PAIRS_KNOCKOUT if pairs else KNOCKOUT
    for kind in KINDS.values():
        if method in kind.setup.METHODS:
            return kind
    return USUAL


@cached_in_bulk
def summaries_of(events: Sequence[Event]) -> dict[int, Summary]:
    """Return each event's summary, by id. The events of one kind are read together."""
    summaries = {}
    for kind in KINDS.values():
        of_this_kind = [event for event in events if event.kind == kind.code]
        if not of_this_kind:
            continue
        for event, summary in zip(of_this_kind, kind.play.summaries(of_this_kind), strict=True):
            summaries[event.id] = summary
    return summaries


def phones_of(event: Event) -> Phones:
    phones = kind_of(event).phones
    if not phones:
        raise Refusal("This event takes no scores from phones.")
    return phones
