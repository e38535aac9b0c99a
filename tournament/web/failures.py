"""Pages for when a request cannot be met."""

import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from tournament import paths
from tournament.errors import NeedsConfirming, NotAllowed, Refusal
from tournament.storage.faults import advice_on
from tournament.web.network import is_the_laptop

UNCHANGED = "Nothing was changed"


def trouble(request: HttpRequest, title: str, text: str, status: int) -> HttpResponse:
    return render(request, "web/trouble.html", {"title": title, "text": text}, status=status)


def ask_first(request: HttpRequest, question: NeedsConfirming, **more: str) -> HttpResponse:
    """The page sends the same form again, with the tokens of what has been agreed."""
    again = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name not in ("agreed", "csrfmiddlewaretoken", "stamp")
    ]
    again += [*more.items(), *(("agreed", each) for each in request.POST.getlist("agreed")[-5:])]
    return render(request, "web/confirm.html", {"question": question, "again": again})


def page_for(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    """A refusal that no form has shown beside a field gets a page of its own."""
    if isinstance(error, NeedsConfirming):
        return ask_first(request, error)
    if advice := advice_on(error, settings.DATA_FOLDER):
        # It names folders, which are no business of the hall's.
        in_the_hall = "The laptop could not save just now. Try again, or tell the director."
        return trouble(request, UNCHANGED, advice if is_the_laptop(request) else in_the_hall, 503)
    if isinstance(error, Refusal):
        return trouble(
            request, UNCHANGED, str(error), 403 if isinstance(error, NotAllowed) else 409
        )
    return None


class FailureMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return page_for(request, error)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = "That page had been open since before you last signed in. Go back, reload it and retry."
    return trouble(request, UNCHANGED, text, 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return trouble(request, "No such page", "The link may be mistyped, or out of date.", 404)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        text = "Eleven Hands does not answer to this address. The Hall page shows the right one."
    else:
        text = "That was too large, or garbled. A file or a pasted list can have up to 5 MB."
    return trouble(request, UNCHANGED, text, 400)


def server_error(request: HttpRequest) -> HttpResponse:
    if page := page_for(request, sys.exception()):
        return page
    where = (
        f"The file {paths.LOG}, in the club’s folder,"
        if paths.has_an_icon()
        else "The window that runs Eleven Hands"
    )
    text = f"Scores that were saved are safe. Go back and try again. {where} has the details."
    return trouble(request, "Something went wrong", text, 500)
