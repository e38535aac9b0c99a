"""Setting up an event, and drawing it again before play."""

from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournament.desk.ways import ways_of_playing
from tournament.errors import OutOfDate
from tournament.events.actor import Actor
from tournament.events.base.pages import templates_for
from tournament.events.drawing import create_event, draw_afresh, set_order
from tournament.events.forms import PlayersForm
from tournament.events.kind import Kind
from tournament.events.settings import rename_event, set_date
from tournament.events.twins import MadeAlready, knowing_of
from tournament.events.views import actor, with_event
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.seasons.rules import season_forecasts, seasons_left_behind
from tournament.web.failures import NOT_THE_FORMS_OWN
from tournament.web.forms import posted


def new(request: HttpRequest, kind: Kind, like: Event | None = None) -> HttpResponse:
    """Set up a new event of this kind. For Next week, `like` is the night that it follows."""
    return _set_up(request, kind, kind.setup.setup_form(None, posted(request), like), like)


def new_by_form(request: HttpRequest, kind: Kind, form_class: type[PlayersForm]) -> HttpResponse:
    """Set up a new event on one of its kind's further pages."""
    return _set_up(request, kind, form_class(posted(request)), like=None)


def _set_up(
    request: HttpRequest, kind: Kind, form: PlayersForm, like: Event | None
) -> HttpResponse:
    form.attach(request)
    if part := _part_asked_for(request, form, kind, like):
        return part
    if form.is_valid():
        with form.showing_refusals():
            form.settle_names(actor(request))
            try:
                event = _make(request, form, like)
            except MadeAlready as question:
                return _ask_about_twin(request, question)
            _store_scores(event, form, actor(request))
            if form.needs_ordering():
                return redirect("letters", event.slug)
            return redirect(event)
    context = _advice_context(form, like)
    if later_nights := form.initial.get("later_nights"):
        context["later"] = later_nights[-1]
    if not like:
        ways = ways_of_playing()
        context["ways"] = ways
        context["way"] = next(way for way in ways if reverse(way.route) == request.path)
    return render(request, templates_for(kind.code, form.page), context)


def _make(request: HttpRequest, form: PlayersForm, like: Event | None) -> Event:
    """Make the event, or draw again the one that the director has chosen instead."""
    plan = form.plan()
    by = actor(request)
    if "instead" not in request.POST:
        name = form.cleaned_data["name"]
        day = form.cleaned_data["date"]
        event = create_event(name, form.people(), replace(plan, like=like), by, day=day)
        if like:
            for warning in seasons_left_behind(event, like):
                messages.warning(request, warning)
        return event
    twin = Event.objects.filter(slug=request.POST["instead"], kind=plan.kind).first()
    if not twin:
        raise OutOfDate("That event is no longer in the club. Make the draw again.")
    _draw_again(twin, form, knowing_of(twin, by), mends_names=True)
    return twin


def _store_scores(event: Event, form: PlayersForm, by: Actor) -> None:
    kind_of(event).setup.store_scores(event, [tick.score for tick in form.chosen], by)


def _ask_about_twin(request: HttpRequest, question: MadeAlready) -> HttpResponse:
    """Ask about an event that seems to be made already. The answer sends the whole form again."""
    sent = []
    for name, values in request.POST.lists():
        if name not in NOT_THE_FORMS_OWN:
            sent += [(name, value) for value in values]
    return render(request, "desk/made_already.html", {"question": question, "sent": sent})


def _draw_again(event: Event, form: PlayersForm, by: Actor, *, mends_names: bool = False) -> None:
    draw_afresh(event, form.people(), form.plan(), by, mends_names=mends_names)
    rename_event(event, form.cleaned_data["name"], by)
    set_date(event, form.cleaned_data["date"] or event.date, by)


@with_event
def next_night(request: HttpRequest, event: Event) -> HttpResponse:
    return new(request, kind_of(event), like=event)


@with_event
def again(request: HttpRequest, event: Event) -> HttpResponse:
    """Show the set-up page for an event that exists, and draw it again with what is sent."""
    kind = kind_of(event)
    form = kind.setup.setup_form(event, posted(request))
    form.attach(request)
    if part := _part_asked_for(request, form, kind):
        return part
    if form.is_valid():
        with form.showing_refusals():
            form.settle_names(actor(request))
            _draw_again(event, form, actor(request))
            _store_scores(event, form, actor(request))
            return _redrawn(request, event)
    return render(request, templates_for(event.kind, form.page), {"form": form, "event": event})


@with_event
def letters(request: HttpRequest, event: Event) -> HttpResponse:
    """Let the director put the entrants in order by hand."""
    kind = _kind_with_a_draw(event)
    form = kind.setup.order_form(event, posted(request))
    if form.is_valid():
        with form.showing_refusals():
            set_order(event, kind.setup.plan_of(event), form.order(), actor(request))
            return _redrawn(request, event)
    return render(request, "desk/letters.html", {"form": form, "event": event})


@require_POST
@with_event
def lots(request: HttpRequest, event: Event) -> HttpResponse:
    """Put the entrants in a new random order."""
    set_order(event, _kind_with_a_draw(event).setup.plan_of(event), None, actor(request))
    return _redrawn(request, event)


def _kind_with_a_draw(event: Event) -> Kind:
    kind = kind_of(event)
    if not kind.has_draw:
        raise Http404
    return kind


def _redrawn(request: HttpRequest, event: Event) -> HttpResponse:
    if not kind_of(event).has_draw:
        messages.success(request, "Saved.")
        return redirect(event)
    messages.success(request, "This is the new draw.")
    return redirect("draw", event.slug)


def _part_asked_for(
    request: HttpRequest, form: PlayersForm, kind: Kind, like: Event | None = None
) -> HttpResponse | None:
    """Return the list, or the advice, if the page asks for one as it is filled in."""
    if "list" in request.GET:
        return form.list_only(request)
    if "advice" in request.GET:
        context = _advice_context(form, like)
        context["own_advice"] = templates_for(kind.code, form.advice_part)
        return render(request, "events/setup/advice.html", context)
    return None


def _advice_context(form: PlayersForm, like: Event | None) -> dict[str, Any]:
    """Return the context of the lines that change as the page is filled in."""
    seasons = season_forecasts(like, form.season_figure) if like else []
    return {"form": form, "like": like, "seasons": seasons}
