"""Naming the teams."""

from collections.abc import Mapping

from tournament import limits
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.history import Action
from tournament.events.log import log
from tournament.models import Change, Event
from tournament.storage.rows import update
from tournament.words import checked_text, listed


class TeamsRenamed(Action, code="whist.teams-renamed"):
    """The history's record that some teams were given other names."""

    wording = "{what}."
    route = "settings"
    what: str


def checked_team_name(name: str) -> str:
    return checked_text(name, "A team’s name", limits.NAME_LENGTH)


def rename_teams(event: Event, names: Mapping[int, str], by: Actor) -> Change | None:
    """Give teams these names, by their ids. They change together, so two can be swapped."""
    with changing(event, by):
        phrases = []
        for team in event.teams.filter(id__in=names).order_by("number"):
            before = team.name
            if update(team, name=checked_team_name(names[team.id])):
                phrases.append(f"{before} is now called {team}")
        if not phrases:
            return None
        return log(event, by, TeamsRenamed(listed(phrases)))
