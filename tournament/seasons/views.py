"""The pages of seasons."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from tournament.events.views import actor, announce
from tournament.files.paper.pages import PAPERS
from tournament.models.seasons import Season
from tournament.seasons import actions
from tournament.seasons.documents import CONTENT_TYPES, document
from tournament.seasons.forms import SeasonForm
from tournament.seasons.reports import published_table, table_of
from tournament.storage.club import club_state
from tournament.web import network
from tournament.web.downloads import download
from tournament.web.forms import posted
from tournament.web.preferences import preference


def season_list(request: HttpRequest) -> HttpResponse:
    seasons = Season.objects.annotate(events=Count("links")).order_by("finished", "-created")
    return render(request, "seasons/seasons.html", {"seasons": seasons})


def season_page(request: HttpRequest, season_slug: str) -> HttpResponse:
    season = get_object_or_404(Season, slug=season_slug)
    origin = network.serving().origin
    context = {"season": season, "table": table_of(season), "origin": origin}
    return render(request, "seasons/season.html", context)


def edit(request: HttpRequest, season_slug: str = "") -> HttpResponse:
    """Show and save a season's nights and settings. With no slug, it makes a new season."""
    season = Season()
    if season_slug:
        season = get_object_or_404(Season, slug=season_slug)
    form = SeasonForm(season, posted(request))
    by = actor(request)
    if form.is_valid():
        # After a refusal, the form is shown again below with the reason.
        with form.showing_refusals():
            added, removed = form.added_and_removed()
            settings = form.settings()
            if season.id:
                announce(request, actions.change_season(season, by, added, removed, **settings))
            else:
                season = actions.create_season(by=by, events=added, **settings)
            if form.turns_to_places:
                messages.info(request, "Its nights have only places, so it is scored by places.")
            return redirect(season)
    return render(request, "seasons/edit.html", {"season": season, "form": form})


@require_POST
def change(request: HttpRequest, season_slug: str) -> HttpResponse:
    """Act on one of the buttons at the foot of a season's page."""
    season = get_object_or_404(Season, slug=season_slug)
    button = request.POST.get("what")
    by = actor(request)
    if button == "delete":
        announce(request, actions.delete_season(season, by))
        return redirect("seasons")
    if button in ("finish", "reopen"):
        announce(request, actions.finish_season(season, by, finished=button == "finish"))
    elif button in ("new-link", "no-link"):
        announce(request, actions.set_season_link(season, by, on=button == "new-link"))
    else:
        raise Http404
    return redirect(season)


def export(request: HttpRequest, season_slug: str, extension: str) -> HttpResponse:
    """Send the table as a file. A PDF opens in the browser, and the others are saved."""
    season = get_object_or_404(Season, slug=season_slug)
    if extension not in CONTENT_TYPES:
        raise Http404
    paper = preference(request, "paper", PAPERS)
    data = document(table_of(season), extension, paper)
    filename = f"{season_slug}.{extension}"
    return download(data, CONTENT_TYPES[extension], filename, save=extension != "pdf")


@login_not_required
@require_safe
def public(request: HttpRequest, token: str) -> HttpResponse:
    """Show the published table to anyone who has the season's link."""
    club = club_state()
    season = get_object_or_404(Season, public_token=token)
    table = published_table(season, club.places_published)
    context = {"table": table, "club": club}
    response = render(request, "seasons/public.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response
