"""Saving a copy of the club, and going back to one."""

import secrets

from django.contrib import messages
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from tournament import limits
from tournament.actions.backups import backup
from tournament.actions.restoring import restore
from tournament.errors import Refusal
from tournament.models import Event
from tournament.reports.snapshots import snapshot_folder, snapshots
from tournament.web.access import actor, takes_up_to
from tournament.web.forms.base import uploaded
from tournament.web.views.downloads import download


def page(request: HttpRequest) -> HttpResponse:
    context = {"snapshots": snapshots(), "folder": snapshot_folder(), "key": secrets.token_hex(8)}
    return render(request, "club/backups.html", context)


def save_a_copy(request: HttpRequest) -> HttpResponse:
    # An event's page stops suggesting a copy until something in it changes.
    request.session["copied"] = list(
        Event.objects.filter(archived=False).values_list("revision", flat=True)
    )
    name = f"eleven-hands-{timezone.localtime():%Y-%m-%d-%H%M}.whist"
    return download(backup(), "application/octet-stream", name)


@takes_up_to(limits.BACKUP_BYTES)
@require_POST
def go_back(request: HttpRequest) -> HttpResponse:
    chosen = [each.path for each in snapshots() if each.path.name == request.POST.get("snapshot")]
    # An uploaded file waits in memory while the director confirms.
    if data := uploaded(request, limits.BACKUP_BYTES):
        cache.set("backup", {request.POST.get("key"): data}, 60 * 60)
    data = (
        chosen[0].read_bytes() if chosen else cache.get("backup", {}).get(request.POST.get("key"))
    )
    if not data:
        raise Refusal("Choose a backup file, or one of the snapshots.")
    messages.success(request, f"Restored {restore(data, actor(request))}.")
    cache.delete("backup")
    return redirect("home")
