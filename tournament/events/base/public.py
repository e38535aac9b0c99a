"""What the hall is shown."""

from typing import Any

from django.http import Http404, HttpRequest

from tournament.events.base.play import Play
from tournament.events.rankings import Rankings
from tournament.models import Event
from tournament.web.tables import BaseTable, column


class RankingsTable(BaseTable):
    """The default standings: a place, a name and one figure."""

    label = "Standings"
    place = column("Place", "rank")
    name = column("Player", "who")

    def __init__(self, rankings: Rankings) -> None:
        figure = column(rankings.measure, "number deciding", accessor="marked_figure")
        super().__init__(rankings.overall, extra_columns=[("figure", figure)])


def standings_context(rankings: Rankings) -> dict[str, Any]:
    """Return what `events/default/standings_table.html` needs."""
    return {"rankings": rankings, "table": RankingsTable(rankings)}


class Public:
    """Each method returns the context of the kind's template `hall/METHOD.html`."""

    # The folder of the templates that are used where the kind has none of its own.
    default_templates = "events/default"

    def __init__(self, play: Play) -> None:
        self.play = play

    def standings(self, request: HttpRequest, event: Event) -> dict[str, Any]:
        return standings_context(self.play.rankings(event))

    def board(self, request: HttpRequest, event: Event) -> dict[str, Any]:
        if event.standings_hidden:
            return {}
        return {"rankings": self.play.rankings(event)}

    def draw(self, request: HttpRequest, event: Event) -> dict[str, Any]:
        raise Http404

    def player(self, request: HttpRequest, event: Event, entry_id: int) -> dict[str, Any]:
        """Return where one entrant is to play."""
        raise Http404
