"""The director's tabs of a knockout."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from tournament.brackets.play import BracketPlay
from tournament.brackets.tables import places_table
from tournament.events.base.pages import Pages
from tournament.events.entrants import name_warnings
from tournament.events.live import watching
from tournament.events.printed import Printable, PrintChoices, to_print_again
from tournament.models import Event
from tournament.web import network
from tournament.web.access import is_director
from tournament.web.parameters import whole_number


class BracketPages(Pages):
    """The Now, Bracket and Places tabs."""

    play: BracketPlay[Any]
    # What the kind's `Catalogue` can print.
    sheets: ClassVar[Mapping[str, Printable]]

    def now(self, request: HttpRequest, event: Event) -> HttpResponse:
        bracket = self.play.latest_bracket(event)
        # A slip for a later match is printed again when its turn comes.
        # A sheet for the whole event has the number 0.
        ready_numbers = [match.number for match in bracket.ready]
        printed = event.printings.filter(game__in=[0, *ready_numbers])
        context = {
            "event": event,
            "bracket": bracket,
            "name_warnings": name_warnings(event, bracket.people),
            "ready": bracket.ready,
            "reprints": to_print_again(event, printed, self.sheets, network.serving().origin),
        }
        template = "brackets/now.html" if is_director(request) else "brackets/scorer.html"
        return render(request, template, context | watching(event))

    def draw(self, request: HttpRequest, event: Event) -> HttpResponse:
        first = whole_number(request.GET.get("round")) or 1
        context = {"event": event, "bracket": self.play.bracket(event), "first_round": first}
        return render(request, "brackets/draw.html", context)

    def standings(self, request: HttpRequest, event: Event) -> HttpResponse:
        bracket = self.play.bracket(event)
        context = {"event": event, "bracket": bracket, "table": places_table(bracket)}
        return render(request, "brackets/places.html", context)

    def print_choices(self, event: Event) -> PrintChoices:
        return PrintChoices("slips" if self.play.latest_bracket(event).ready else "prizes")
