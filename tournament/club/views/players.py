"""The club's front page and its players."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournament.club.actions.players import (
    merge_players,
    remove_player,
    rename_player,
    unmerge_players,
)
from tournament.desk.demo import add_demo
from tournament.desk.reports import event_summaries, members
from tournament.errors import Refusal
from tournament.events.views import whole_number
from tournament.models import Event, Player
from tournament.web.access import actor, for_scorers, is_director
from tournament.web.forms import posted
from tournament.whist.forms.settings import PlayerForm


@for_scorers
def home(request: HttpRequest) -> HttpResponse:
    events = event_summaries()
    context = {
        "current": [each for each in events if not each.event.archived],
        "archived": [each for each in events if each.event.archived],
    }
    return render(
        request, "desk/home.html" if is_director(request) else "desk/scorer_home.html", context
    )


@require_POST
def demo(request: HttpRequest) -> HttpResponse:
    events = add_demo(actor(request))
    messages.info(request, "These players are invented, so try anything you like.")
    return redirect(events[0])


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
