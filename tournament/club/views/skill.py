"""Skill or luck? This is who really plays best, and the way to each event's own answer."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from tournament.club.skill import estimates, publish_skill, published_estimates
from tournament.events.views import actor, announce
from tournament.kinds import KINDS
from tournament.models import Club, Event
from tournament.web import network


def skill(request: HttpRequest) -> HttpResponse:
    """Show every member's skill, by name or best first, and publish or withdraw the page."""
    if request.method == "POST":
        announce(request, publish_skill(actor(request), on="publish" in request.POST))
        return redirect(request.path)
    club_estimates = estimates()
    rows = club_estimates.rows
    is_ranked = "best" in request.GET
    if is_ranked:
        rows = sorted(rows, key=lambda row: (row.is_too_early, -row.skill.mean))
    club = Club.objects.first() or Club()
    context = {
        "rows": rows,
        "estimates": club_estimates,
        "events": _events_with_a_luck_page(),
        "is_ranked": is_ranked,
        "token": club.skill_token,
        "origin": network.serving().origin,
    }
    return render(request, "club/skill.html", context)


def _events_with_a_luck_page() -> list[Event]:
    """Return the events that can be looked at by themselves, the latest first."""
    events: list[Event] = []
    for kind in KINDS.values():
        events += kind.pages.events_with_a_luck_page()
    return sorted(events, key=lambda event: (event.date, event.id), reverse=True)


@login_not_required
@require_safe
def public(request: HttpRequest, token: str) -> HttpResponse:
    club = get_object_or_404(Club, skill_token=token)
    published = published_estimates()
    context = {"club": club, "rows": published.rows, "estimates": published}
    response = render(request, "club/public_skill.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response
