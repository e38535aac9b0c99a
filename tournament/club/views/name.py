"""The club's own name."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tournament.club.actions.name import name_club
from tournament.club.forms import ClubForm
from tournament.events.views import actor, announce
from tournament.storage.club import club_state
from tournament.web.forms import posted


def club(request: HttpRequest) -> HttpResponse:
    form = ClubForm(posted(request), initial={"name": club_state().name})
    if form.is_valid():
        with form.showing_refusals():
            announce(request, name_club(form.cleaned_data["name"], actor(request)))
            return redirect("home")
    return render(request, "club/name.html", {"form": form})
