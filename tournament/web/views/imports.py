"""Importing a file: choose it, see what was understood, and then apply it."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from django.contrib import messages
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tournament.actions.imported import Imported, NeedsPreview
from tournament.actions.importing import import_results
from tournament.actions.players import import_players
from tournament.errors import Refusal
from tournament.models import Event
from tournament.readers.players import read_players
from tournament.readers.problems import Unreadable
from tournament.web.access import actor
from tournament.web.forms.base import uploaded
from tournament.web.lookups import with_event

KEPT_FOR = 60 * 60


@with_event
def results(request: HttpRequest, event: Event) -> HttpResponse:
    by = replace(actor(request), source="a file")
    return _import(request, lambda data: import_results(event, data, True, by), event)


def players(request: HttpRequest) -> HttpResponse:
    return _import(request, lambda data: import_players(read_players(data), actor(request)))


def _import(
    request: HttpRequest, apply: Callable[[bytes | str], Imported], event: Event | None = None
) -> HttpResponse:
    context: dict[str, object] = {"event": event, "pasted": request.POST.get("pasted", "")}
    if request.method == "POST":
        # The file waits in memory between the preview and the go-ahead.
        key = f"upload-{secrets.token_hex(8)}"
        waiting = cache.get("upload") or ("", None)
        data = waiting[1] if waiting[0] == request.POST.get("key") else uploaded(request)
        try:
            if not (data := data or request.POST.get("pasted", "")):
                raise Refusal("Choose a file that has something in it, or paste some rows.")
            done = apply(data)
        except NeedsPreview as preview:
            cache.set("upload", (key, data), KEPT_FOR)
            context |= {"preview": preview.imported, "key": key, "again": "agreed" in request.POST}
        except Refusal as refusal:
            context["problems"] = refusal.problems if isinstance(refusal, Unreadable) else [refusal]
        else:
            cache.delete("upload")
            messages.success(request, f"Imported: {done}")
            return redirect(event or "players")
    return render(request, "import.html", context)
