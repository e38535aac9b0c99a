"""Reading the parts of a request. What names nothing is a 404."""

from collections.abc import Callable
from typing import TypeVar

from django.http import Http404

from tournament.errors import Refusal

Found = TypeVar("Found")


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
