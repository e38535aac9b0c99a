"""The kinds of event. No other shared module names one."""

from tournament.events.kind import Kind
from tournament.knockout.kind import KNOCKOUT
from tournament.knockout.views.play_off import play_off_page
from tournament.models import Event
from tournament.whist.kind import WHIST

__all__ = ["KINDS", "USUAL", "kind_for_method", "kind_of", "play_off_page"]

KINDS = {kind.code: kind for kind in (WHIST, KNOCKOUT)}
USUAL = WHIST


def kind_of(event: Event) -> Kind:
    return KINDS[event.kind]


def kind_for_method(method: str | None) -> Kind:
    return next((kind for kind in KINDS.values() if method in kind.setup.METHODS), USUAL)
