"""Inviting helpers who may enter results, and withdrawing that."""

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from tournament.club.actions.scorers import invite_scorer, withdraw_scorer
from tournament.club.forms import ScorerForm
from tournament.events.views import actor, announce
from tournament.web import network
from tournament.web.forms import posted
from tournament.web.sign_in import sign_in_path

SCORERS = User.objects.filter(is_staff=False, is_active=True).order_by("id")


def scorers(request: HttpRequest) -> HttpResponse:
    form = ScorerForm(posted(request))
    if form.is_valid():
        with form.showing_refusals():
            invite_scorer(form.cleaned_data["name"], actor(request))
            return redirect("scorers")
    origin = network.serving().origin
    invitations = []
    for scorer in SCORERS.all():
        link = origin + sign_in_path(scorer) if origin else ""
        invitations.append((scorer, link))
    context = {"form": form, "scorers": invitations, "origin": origin}
    return render(request, "club/scorers.html", context)


@require_POST
def withdraw(request: HttpRequest, user_id: int) -> HttpResponse:
    scorer = get_object_or_404(SCORERS, id=user_id)
    announce(request, withdraw_scorer(scorer, actor(request)))
    return redirect("scorers")
