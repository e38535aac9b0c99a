"""Importing a file: choose it, see what was understood, and then apply it."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tournament.errors import Refusal
from tournament.events.history import undo_path
from tournament.events.imported import Imported, NeedsPreview
from tournament.files.reading.problems import Unreadable
from tournament.models import Event
from tournament.web.forms import uploaded
from tournament.web.uploads import held, hold


def import_page(
    request: HttpRequest, apply: Callable[[bytes | str], Imported], event: Event | None = None
) -> HttpResponse:
    context: dict[str, object] = {"event": event, "pasted": request.POST.get("pasted", "")}
    if request.method == "POST":
        data = held(request) or uploaded(request) or request.POST.get("pasted", "")
        try:
            if not data:
                raise Refusal("Choose a file that has something in it, or paste some rows.")
            done = apply(data)
        except NeedsPreview as preview:
            context |= {
                "preview": preview.imported,
                "key": hold(data),
                "again": "agreed" in request.POST,
            }
        except Refusal as refusal:
            context["problems"] = refusal.problems if isinstance(refusal, Unreadable) else [refusal]
        else:
            undo = undo_path(done.change) if done.change else ""
            messages.success(request, f"Imported: {done}", undo)
            return redirect(event or "players")
    return render(request, "events/import.html", context)
