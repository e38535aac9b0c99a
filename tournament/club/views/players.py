"""The club's players."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournament.club.actions.players import (
    import_players,
    merge_players,
    remove_player,
    unmerge_players,
)
from tournament.club.forms import PlayerForm
from tournament.errors import Refusal
from tournament.events.importing import import_page
from tournament.events.members import members, rename_player
from tournament.events.views import actor
from tournament.files.reading.players import read_players
from tournament.models import Event, Player
from tournament.web.forms import posted
from tournament.web.parameters import whole_number


def players(request: HttpRequest) -> HttpResponse:
    return render(request, "club/players.html", {"members": members()})


def player(request: HttpRequest, player_id: int) -> HttpResponse:
    member = get_object_or_404(Player, id=player_id)
    form = PlayerForm(posted(request), initial={"name": member.name, "label": member.label})
    context = {
        "form": form,
        "member": member,
        "title": str(member),
        "others": [each for each in members() if each.id != member.id],
        "events": list(Event.objects.filter(entries__player=member)),
    }
    if form.is_valid():
        with form.showing_refusals():
            rename_player(member, **form.cleaned_data, by=actor(request))
            messages.success(request, f"Saved: {member}.")
            return redirect("players")
    return render(request, "club/player.html", context)


@require_POST
def remove(request: HttpRequest, player_id: int) -> HttpResponse:
    member = get_object_or_404(Player, id=player_id)
    remove_player(member)
    messages.success(request, f"{member} is off the club’s list.")
    return redirect("players")


@require_POST
def merge(request: HttpRequest, player_id: int) -> HttpResponse:
    keep = get_object_or_404(Player, id=player_id)
    other = get_object_or_404(Player, id=whole_number(request.POST.get("other")))
    moved = merge_players(keep, other, actor(request))
    request.session["merged"] = {"name": other.name, "label": other.label, "entries": moved}
    messages.success(request, f"{other} is merged into {keep}.", reverse("unmerge"))
    return redirect("players")


@require_POST
def unmerge(request: HttpRequest) -> HttpResponse:
    if not (merged := request.session.pop("merged", None)):
        raise Refusal("That has been undone already.")
    messages.success(
        request, f"{unmerge_players(**merged, by=actor(request))} is back on the list."
    )
    return redirect("players")


def import_list(request: HttpRequest) -> HttpResponse:
    return import_page(request, lambda data: import_players(read_players(data), actor(request)))
