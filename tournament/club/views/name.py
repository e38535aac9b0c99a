"""The club's own name."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tournament.club.actions.name import name_club
from tournament.club.forms import ClubForm
from tournament.events.club import club_name
from tournament.web.forms import posted


def club(request: HttpRequest) -> HttpResponse:
    form = ClubForm(posted(request), initial={"name": club_name()})
    if form.is_valid():
        with form.showing_refusals():
            name_club(form.cleaned_data["name"])
            messages.success(request, "Saved.")
            return redirect("home")
    return render(request, "club/name.html", {"form": form})
