"""From the parts of an address to the things that they name."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import reverse

from tournament.models import Change, Event

View = Callable[..., HttpResponseBase]


def with_event(view: View) -> View:
    """Give the view the event in place of its slug."""

    @wraps(view)
    def wrapper(request: HttpRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
        return view(request, get_object_or_404(Event, slug=slug), **kwargs)

    return wrapper


def whole_number(text: str | None) -> int | None:
    """An optional number in a query string."""
    if not text:
        return None
    if not text.isdecimal() or len(text) > 12:
        raise Http404
    return int(text)


def announce(request: HttpRequest, change: Change | None, undo: bool = True) -> None:
    """Say on the next page what was done. The message's extra tag is where its Undo posts."""
    if change is None:
        messages.info(request, "That was saved already.")
        return
    where = reverse("undo", args=[change.event.slug, change.id]) if undo else ""
    messages.success(request, change.text, extra_tags=where)
