"""Saving a copy of the club, and going back to one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from tournament import limits
from tournament.club.actions.restoring import restore
from tournament.errors import NeedsConfirming, Refusal
from tournament.events.views import actor
from tournament.models import Event
from tournament.storage.backups import backup
from tournament.storage.snapshots import snapshot_folder, snapshots
from tournament.web.access import takes_up_to
from tournament.web.downloads import download
from tournament.web.failures import ask_first
from tournament.web.forms import uploaded
from tournament.web.uploads import held, hold


def page(request: HttpRequest) -> HttpResponse:
    context = {"snapshots": snapshots(), "folder": snapshot_folder()}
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
def restore_backup(request: HttpRequest) -> HttpResponse:
    chosen = [each.path for each in snapshots() if each.path.name == request.POST.get("snapshot")]
    data = (
        chosen[0].read_bytes()
        if chosen
        else uploaded(request, limits.BACKUP_BYTES) or held(request)
    )
    if not (data and isinstance(data, bytes)):
        raise Refusal("Choose a backup file, or one of the snapshots.")
    try:
        messages.success(request, f"Restored {restore(data, actor(request), is_served=True)}.")
    except NeedsConfirming as question:
        return ask_first(request, question, key=hold(data))
    return redirect("home")
