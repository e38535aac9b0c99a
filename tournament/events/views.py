"""From the parts of an address to the things that they name."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, TypeVar

from django.contrib import messages
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import reverse

from tournament.draws.methods import Method
from tournament.errors import Refusal
from tournament.events.actions import Seen
from tournament.events.entrants import Entrant, namesake_warning
from tournament.files.fonts import missing_letters_warning
from tournament.models import Change, Event

View = Callable[..., HttpResponseBase]
Found = TypeVar("Found")


def _looking_in(events: QuerySet[Event]) -> Callable[[View], View]:
    """A decorator that gives a view one of these events in place of its slug."""

    def decorator(view: View) -> View:
        @wraps(view)
        def wrapper(request: HttpRequest, slug: str | Event, **kwargs: Any) -> HttpResponseBase:
            event = slug if isinstance(slug, Event) else get_object_or_404(events, slug=slug)
            return view(request, event, **kwargs)

        return wrapper

    return decorator


with_event = _looking_in(Event.objects.all())
with_whist = _looking_in(Event.objects.exclude(method=Method.KNOCKOUT))
with_knockout = _looking_in(Event.objects.filter(method=Method.KNOCKOUT))


def by_kind(whist: View, knockout: View) -> View:
    """One address for a page that both kinds of event have."""

    @with_event
    def view(request: HttpRequest, event: Event, **kwargs: Any) -> HttpResponseBase:
        return (knockout if event.is_knockout else whist)(request, event, **kwargs)

    return view


def seen_by(request: HttpRequest) -> Seen:
    return Seen(whole_number(request.POST.get("version")) or 0, request.POST.get("seating", ""))


def name_warnings(event: Event, entrants: Sequence[Entrant]) -> list[str]:
    warnings = [namesake_warning(entrants), missing_letters_warning([event, *entrants])]
    return [warning for warning in warnings if warning]


def whole_number(text: str | None) -> int | None:
    """An optional number in a query string."""
    if not text:
        return None
    if not text.isdecimal() or len(text) > 12:
        raise Http404
    return int(text)


def or_404(find: Callable[..., Found], *args: object) -> Found:
    try:
        return find(*args)
    except Refusal:
        raise Http404 from None


def announce(request: HttpRequest, change: Change | None, undo: bool = True) -> None:
    """Say on the next page what was done. The message's extra tag is where its Undo posts."""
    if change is None:
        messages.info(request, "That was saved already.")
        return
    where = (
        reverse("undo", args=[change.event.slug, change.id])
        if undo and change.can_be_undone
        else ""
    )
    messages.success(request, change.text, extra_tags=where)
