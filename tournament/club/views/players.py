"""The club's players."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from tournament.club.actions.membership import set_guest, set_plays_as
from tournament.club.actions.players import (
    give_entry,
    import_players,
    merge_players,
    remove_player,
    rename_player,
    retire_player,
)
from tournament.club.forms import GiveEntryForm, ImportForm, PlayerForm, PlaysAsForm
from tournament.club.record import record_of
from tournament.events.members import members
from tournament.events.views import actor, announce
from tournament.models import Player
from tournament.web.forms import posted
from tournament.web.parameters import whole_number
from tournament.words import fold


def players(request: HttpRequest) -> HttpResponse:
    return render(request, "club/players.html", {"members": members()})


def player(request: HttpRequest, player_id: int) -> HttpResponse:
    """Show a member's record, and take a new name for them."""
    club = {member.id: member for member in Player.objects.all()}
    if player_id not in club:
        raise Http404
    member = club[player_id]
    # These are taken first, as a renaming that is refused may leave its name on the instance.
    names = {member_id: str(person) for member_id, person in club.items()}
    form = PlayerForm(posted(request), initial={"name": member.name, "label": member.label})
    if form.is_valid():
        with form.showing_refusals():
            announce(request, rename_player(member, **form.cleaned_data, by=actor(request)))
            return redirect("players")

    record = record_of(player_id, names, request.GET.get("page"))
    other_ids = [member_id for member_id in names if member_id != player_id]
    other_ids.sort(key=lambda member_id: fold(names[member_id]))
    context = {
        "form": form,
        "plays_as_form": PlaysAsForm(member, club.values()),
        "member": member,
        "title": names[player_id],
        "others": [(str(member_id), names[member_id]) for member_id in other_ids],
        "record": record,
        "nights": record.nights,
        "prizes": record.prizes,
        "events": record.events,
    }
    return render(request, "club/player.html", context)


@require_POST
def remove(request: HttpRequest, player_id: int) -> HttpResponse:
    member = get_object_or_404(Player, id=player_id)
    announce(request, remove_player(member, actor(request)))
    return redirect("players")


@require_POST
def retire(request: HttpRequest, player_id: int) -> HttpResponse:
    member = get_object_or_404(Player, id=player_id)
    retired = "back" not in request.POST
    announce(request, retire_player(member, actor(request), retired=retired))
    return redirect("players")


@require_POST
def plays_as(request: HttpRequest, player_id: int) -> HttpResponse:
    member = get_object_or_404(Player, id=player_id)
    announce(request, set_plays_as(member, request.POST.get("plays_as", ""), actor(request)))
    return redirect("player", player_id)


@require_POST
def guest(request: HttpRequest, player_id: int) -> HttpResponse:
    """Make a guest a member, or a member a guest."""
    member = get_object_or_404(Player, id=player_id)
    announce(request, set_guest(member, actor(request), is_guest="guest" in request.POST))
    return redirect("player", player_id)


@require_POST
def merge(request: HttpRequest, player_id: int) -> HttpResponse:
    member = get_object_or_404(Player, id=player_id)
    duplicate = get_object_or_404(Player, id=whole_number(request.POST.get("other")))
    announce(request, merge_players(member, duplicate, actor(request)))
    return redirect("players")


def give(request: HttpRequest, player_id: int, entry_id: int) -> HttpResponse:
    """Ask who really played in one of a member's events."""
    member = get_object_or_404(Player, id=player_id)
    entry = get_object_or_404(member.entries, id=entry_id)
    form = GiveEntryForm(posted(request), initial={"name": str(member)})
    if form.is_valid():
        with form.showing_refusals():
            name = form.cleaned_data["name"]
            announce(request, give_entry(member, entry.id, name, actor(request)))
            return redirect("player", player_id)
    return render(request, "club/give.html", {"entry": entry, "form": form, "members": members()})


def import_list(request: HttpRequest) -> HttpResponse:
    """Show the names in a file or a pasted list, and add those that the director leaves ticked."""
    form = ImportForm(posted(request))
    form.attach(request)
    if "list" in request.GET:
        return form.list_only(request)
    if "agreed" in request.POST and form.is_valid():
        with form.showing_refusals():
            if change := import_players(form.people(), actor(request)):
                announce(request, change)
            else:
                messages.info(request, "They are all in Members already.")
            return redirect("players")
    return render(request, "club/import.html", {"form": form})
