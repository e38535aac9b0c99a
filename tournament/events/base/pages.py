"""The director's tabs that every kind has."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tournament.events.base.play import Play
from tournament.events.base.public import standings_context
from tournament.events.entrants import name_warnings
from tournament.events.printed import PrintChoices
from tournament.models import Event


def templates_for(event_kind: str, name: str, defaults: str = "events/default") -> list[str]:
    """Return the kind's own template of this name, and then the default, for Django to choose."""
    return [f"{event_kind}/{name}", f"{defaults}/{name}"]


class Pages:
    """The views behind the director's tabs. A kind overrides those that it does differently."""

    def __init__(self, play: Play) -> None:
        self.play = play

    def now(self, request: HttpRequest, event: Event) -> HttpResponse:
        """Show the event's own page, which scorers may open too."""
        context = {
            "event": event,
            "missing": self.play.missing(event),
            "name_warnings": name_warnings(event, self.play.entrants(event)),
        }
        return render(request, templates_for(event.kind, "now.html"), context)

    def draw(self, request: HttpRequest, event: Event) -> HttpResponse:
        """Show the draw. Without one, the history's links to it lead to the event's page."""
        return redirect(event)

    def standings(self, request: HttpRequest, event: Event) -> HttpResponse:
        context = {"event": event} | standings_context(self.play.rankings(event))
        return render(request, templates_for(event.kind, "standings.html"), context)

    def events_with_a_luck_page(self) -> list[Event]:
        """Return the events whose page at the route "luck" has games to go by."""
        return []

    def print_choices(self, event: Event) -> PrintChoices:
        return PrintChoices("prizes" if event.finished else "standings")
