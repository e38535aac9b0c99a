"""The prize list, and the results to send round."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tournament.desk import notice
from tournament.desk.forms import CategoriesForm, NoticeForm, prize_forms
from tournament.desk.prizes import give_prize, record_cut, set_categories, set_prizes
from tournament.desk.sitting_notice import sitting_results_of
from tournament.errors import NeedsConfirming, Refusal
from tournament.events.categories import CATEGORIES
from tournament.events.entrants import entrants_of
from tournament.events.prize_notes import unwon_prizes
from tournament.events.prizes import rules_of
from tournament.events.views import actor, announce, with_event
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.web.downloads import download
from tournament.web.forms import posted
from tournament.web.once import club_of
from tournament.web.parameters import whole_number


@with_event
def prizes(request: HttpRequest, event: Event) -> HttpResponse:
    """Show the prize list, and take a cut of the cards or the names of prizes given by hand."""
    if request.method == "POST":
        if title := request.POST.get("prize"):
            winner_id = whole_number(request.POST.get("winner"))
            announce(request, record_cut(event, title, winner_id, actor(request)))
        else:
            _give_prizes_by_hand(request, event)
        return redirect(request.path)
    results = notice.results_of(event, club_of(request))
    context = {
        "event": event,
        "prizes": [prize for prize in results.every_prize if prize.names or prize.is_by_hand],
        "unwon": unwon_prizes(results.every_prize, results.summary.rankings),
        "doubts": kind_of(event).play.rankings(event).doubts,
        "results": results,
    }
    return render(request, "desk/prizes.html", context)


def _give_prizes_by_hand(request: HttpRequest, event: Event) -> None:
    """Store only the names that were changed on the page, so that an old tab undoes nothing."""
    by = actor(request)
    for rule in event.prize_rules.filter(rank=None):
        name = request.POST.get(f"to-{rule.id}")
        name_shown = request.POST.get(f"was-{rule.id}")
        if name is not None and name != name_shown:
            announce(request, give_prize(event, rule.title, name, by))


@with_event
def edit(request: HttpRequest, event: Event) -> HttpResponse:
    """Change the list of prizes. A row with no title is left out."""
    rankings = kind_of(event).play.rankings(event)
    rules = rules_of(event, rankings)
    parts = list(rankings.parts)
    forms = prize_forms(rules, parts, posted(request))
    one_each = "one_each" in request.POST if request.POST else event.one_prize_each
    problem = ""
    if all(form.is_valid() for form in forms):
        try:
            new_rules = [form.rule() for form in forms if form.cleaned_data["title"]]
            announce(request, set_prizes(event, new_rules, actor(request), one_each=one_each))
        except NeedsConfirming:
            raise
        except Refusal as refusal:
            problem = str(refusal)
        else:
            return redirect("prizes", event.slug)
    context = {
        "event": event,
        "rows": forms,
        "one_each": one_each,
        "refusal": problem,
        "categories": CATEGORIES,
    }
    return render(request, "desk/edit_prizes.html", context)


@with_event
def categories(request: HttpRequest, event: Event) -> HttpResponse:
    entrants = [entrant for entrant in entrants_of(event) if entrant.player_id]
    form = CategoriesForm(entrants, posted(request))
    if form.is_valid():
        with form.showing_refusals():
            night_only = "night_only" in request.POST
            change = set_categories(event, form.changes(), actor(request), night_only=night_only)
            announce(request, change)
            return redirect("prizes", event.slug)
    return render(request, "desk/categories.html", {"event": event, "form": form})


@with_event
def send_round(request: HttpRequest, event: Event) -> HttpResponse:
    """Show the results as lines to copy, and take the choices about what they say.

    The address may ask for one `sitting`, or for the `whole` event.
    """
    results = notice.results_of(event, club_of(request))
    initial = {"next_meeting": results.next_meeting, "places": results.places_published}
    form = NoticeForm(posted(request), initial=initial)
    if form.is_valid():
        with form.showing_refusals():
            day = form.cleaned_data["next_meeting"]
            notice.change_notice(event, day, form.cleaned_data["places"], actor(request))
            return redirect(request.get_full_path())
    of_sitting = None
    if "whole" not in request.GET:
        of_sitting = sitting_results_of(results, whole_number(request.GET.get("sitting")))
    sittings = kind_of(event).play.sittings(event)
    context = {
        "event": event,
        "form": form,
        "results": results,
        "of_sitting": of_sitting,
        "sittings": [sitting for sitting in sittings if sitting.is_complete],
    }
    return render(request, "desk/notice.html", context)


@with_event
def results_page(request: HttpRequest, event: Event) -> HttpResponse:
    page = notice.web_page(notice.results_of(event, club_of(request)))
    return download(page, "text/html; charset=utf-8", f"{event.slug}-results.html")
