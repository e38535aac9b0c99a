"""The page of a night on paper, where its scores are typed."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tournament.errors import Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.base.pages import Pages
from tournament.events.did_you_mean import names_meant
from tournament.events.entrants import name_warnings
from tournament.events.members import members
from tournament.events.missed import find_or_enter
from tournament.events.views import actor, announce
from tournament.models import Change, Event
from tournament.paper.actions import check_has_no_score, record_scores
from tournament.paper.forms import RegisterForm
from tournament.paper.reports import register_of
from tournament.web.access import for_the_director, is_director
from tournament.web.forms import posted


class PaperPages(Pages):
    """The Now tab. The others are the defaults."""

    def now(self, request: HttpRequest, event: Event) -> HttpResponse:
        """Show the register, and save what is typed down it."""
        # A list of everyone's score is as good as the standings.
        shows_scores = is_director(request) or not event.standings_hidden
        if request.method == "POST" and not shows_scores:
            return for_the_director(request)
        register = register_of(event)
        form = RegisterForm(register, posted(request))
        if form.is_valid():
            with form.showing_refusals():
                announce(request, _save(event, form, actor(request)))
                return redirect(event)
        context = {
            "event": event,
            "form": form,
            "register": register,
            "shows_scores": shows_scores,
            "scores_in": sum(line.score is not None for line in register),
            "lacks_scores": any(line.score is None for line in register),
            "members": members(),
            "name_warnings": name_warnings(event, [line.entrant for line in register]),
        }
        return render(request, "paper/now.html", context)


def _save(event: Event, form: RegisterForm, by: Actor) -> Change | None:
    """Save the scores and anyone who was missed together, and return the change to announce."""
    scores = form.scores()
    shown = form.shown()
    added = None
    with changing(event, by, record=False):
        if typed_name := form.cleaned_data["name"]:
            [name] = names_meant([typed_name], by, partial(check_has_no_score, register_of(event)))
            [entry_id], added = find_or_enter(event, [name], by)
            if entry_id in scores or shown.get(entry_id) is not None:
                raise Refusal(f"{name} is on the register already. Use the box by that name.")
            if form.cleaned_data["score"] is not None:
                scores[entry_id] = form.cleaned_data["score"]
                shown[entry_id] = None
        return record_scores(event, scores, by, shown) or added
