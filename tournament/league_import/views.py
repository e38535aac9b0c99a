"""The page that imports a league sheet: choose a file, settle its dates, and check the preview."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from tournament.errors import Refusal
from tournament.events.views import actor, announce
from tournament.files.reading.league import LeagueSheet, NeedsAnswer, read_league
from tournament.league_import.actions import import_league, table_after
from tournament.league_import.forms import DatesForm, PreviewForm
from tournament.league_import.plan import plan_import
from tournament.league_import.totals import agreeing_totals, wrong_totals
from tournament.models.event import today
from tournament.models.seasons import Season
from tournament.seasons.rules import finished_message
from tournament.web.forms import uploaded
from tournament.web.uploads import held, hold

Context = dict[str, Any]


def import_page(request: HttpRequest, season_slug: str = "") -> HttpResponse:
    """Show the next step of an import. With no slug, the import makes the season too."""
    season = get_object_or_404(Season, slug=season_slug) if season_slug else None
    if season and season.finished:
        return _choose_a_file(request, season, finished_message(season))
    if request.method != "POST":
        return _choose_a_file(request, season)
    data = uploaded(request) or held(request)
    if not data:
        problem = "Please choose a file that has the league in it."
        if "key" in request.POST:
            problem = "That sheet is no longer at hand. Please choose it again."
        return _choose_a_file(request, season, problem)

    dates = DatesForm(request.POST)
    context: Context = {"season": season, "dates": dates}
    try:
        sheet = read_league(
            data,
            today=today(),
            day_first=dates.typed("day_first"),
            first_date=dates.typed("first_date"),
        )
    except NeedsAnswer as doubt:
        context |= {"key": hold(data), "question": doubt, "wanted": dates[doubt.question]}
        context["is_unanswered"] = request.POST.get("asked") == doubt.question
        return render(request, "league_import/dates.html", context)
    except Refusal as refusal:
        return _choose_a_file(request, season, str(refusal))
    return _preview(request, season, sheet, context | {"key": hold(data)})


def _choose_a_file(request: HttpRequest, season: Season | None, problems: str = "") -> HttpResponse:
    context = {"season": season, "problems": problems.splitlines()}
    return render(request, "league_import/choose.html", context)


def _preview(
    request: HttpRequest, season: Season | None, sheet: LeagueSheet, context: Context
) -> HttpResponse:
    """Import the sheet if the director has agreed to this very preview, or else show it."""
    form = PreviewForm(season, sheet, request.POST if "listed" in request.POST else None)
    if form.is_valid():
        with form.showing_refusals():
            return _import(request, form)
    context |= {
        "form": form,
        "sheet": sheet,
        "agreeing_totals": agreeing_totals(sheet.rows),
        "wrong_totals": wrong_totals(sheet.rows),
    }
    if not form.waiting:
        people = form.sheet_people()
        try:
            context["plan"] = plan_import(form.season(), people)
            replace = form.typed("replace") is not False
            context["takes_the_sheets"] = replace
            context["table"] = table_after(form.season(), people, replace=replace)
        except Refusal as refusal:
            context["refusal"] = refusal
    return render(request, "league_import/preview.html", context)


def _import(request: HttpRequest, form: PreviewForm) -> HttpResponse:
    season = form.season()
    people = form.sheet_people()
    replace = form.cleaned_data["replace"]
    if replace is None and plan_import(season, people).changed:
        raise Refusal("Nothing is imported yet. Please say which scores are right.")
    previewed = request.POST.get("previewed", "")
    change = import_league(season, people, actor(request), replace=replace, previewed=previewed)
    if change:
        announce(request, change)
    else:
        messages.info(request, "Nothing was imported, as there was nothing new.")
    return redirect(season if season.id else "home")
