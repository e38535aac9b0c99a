"""What the hall is shown of a knockout."""

from typing import Any

from django.http import Http404, HttpRequest

from tournament.brackets.play import BracketPlay
from tournament.brackets.tables import places_table
from tournament.events.base.public import Public
from tournament.events.kind import Context
from tournament.models import Event
from tournament.web.parameters import whole_number


class BracketPublic(Public):
    """The contexts of a knockout's public pages and of its board."""

    play: BracketPlay[Any]
    default_templates = "brackets"

    def standings(self, request: HttpRequest, event: Event) -> Context:
        return {"table": places_table(self.play.latest_bracket(event))}

    def draw(self, request: HttpRequest, event: Event) -> Context:
        first = whole_number(request.GET.get("round")) or 1
        return {"bracket": self.play.latest_bracket(event), "first_round": first}

    def player(self, request: HttpRequest, event: Event, entry_id: int) -> Context:
        bracket = self.play.latest_bracket(event)
        placing = bracket.placing_of(entry_id)
        if placing is None:
            raise Http404
        to_play = [
            match
            for match in bracket.matches
            if placing.entrant in match.players and not match.is_decided
        ]
        return {"placing": placing, "matches": [] if event.finished else to_play}

    def board(self, request: HttpRequest, event: Event) -> Context:
        return {"bracket": self.play.latest_bracket(event)}
