"""Pages for when a request cannot be met."""

import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from tournament.errors import NeedsConfirming, Refusal
from tournament.storage.faults import advice_on
from tournament.web.network import is_the_laptop


def trouble(request: HttpRequest, title: str, text: str, status: int) -> HttpResponse:
    return render(request, "web/trouble.html", {"title": title, "text": text}, status=status)


def ask_first(request: HttpRequest, question: NeedsConfirming, **more: str) -> HttpResponse:
    """The page sends the same form again, with the token of what it showed."""
    again = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name not in ("agreed", "csrfmiddlewaretoken")
    ]
    return render(
        request, "web/confirm.html", {"question": question, "again": [*again, *more.items()]}
    )


class FailureMiddleware(MiddlewareMixin):
    """A refusal that no form has shown beside a field gets a page of its own."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, NeedsConfirming) and not request.user.is_staff:
            text = "That would clear later results, which only the director can do."
            return trouble(request, "Nothing was changed", text, 403)
        if isinstance(error, NeedsConfirming):
            return ask_first(request, error)
        if isinstance(error, Refusal):
            return trouble(request, "Nothing was changed", str(error), 409)
        return None


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = "That page had been open since before you last signed in. Go back, reload it and retry."
    return trouble(request, "Nothing was changed", text, 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return trouble(request, "No such page", "The link may be mistyped, or out of date.", 404)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        text = "Eleven Hands does not answer to this address. The Hall page shows the right one."
    else:
        text = "That was too large, or garbled. A file or a pasted list can have up to 5 MB."
    return trouble(request, "Nothing was changed", text, 400)


def server_error(request: HttpRequest) -> HttpResponse:
    if advice := advice_on(sys.exception(), settings.DATA_FOLDER):
        # It names folders, which are no business of the hall's.
        text = (
            advice
            if is_the_laptop(request)
            else "The club’s data is in trouble. Tell the director."
        )
        return trouble(request, "Nothing was changed", text, 503)
    text = (
        "Scores that were saved are safe. Go back and try again. "
        "The window that runs Eleven Hands has the details."
    )
    return trouble(request, "Something went wrong", text, 500)
