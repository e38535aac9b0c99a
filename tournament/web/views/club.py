"""The club's front page and its players."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from tournament.actions.demo import add_demo
from tournament.actions.players import remove_player, rename_player
from tournament.models import Event, Player
from tournament.reports.club import listings, members
from tournament.web.access import actor
from tournament.web.forms.base import posted
from tournament.web.forms.settings import PlayerForm


def home(request: HttpRequest) -> HttpResponse:
    events = listings()
    context = {
        "current": [each for each in events if not each.event.archived],
        "archived": [each for each in events if each.event.archived],
    }
    return render(request, "club/home.html", context)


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
