"""The forms that only an event of teams has: its teams' names, and its forts' flags."""

from functools import cached_property
from typing import Any

from django import forms

from tournament import limits
from tournament.events.actor import Actor
from tournament.events.entrants import TeamLine, by_team
from tournament.events.forms import SettingsForm
from tournament.models import Change
from tournament.web.forms import TextField
from tournament.whist.actions.flags import MOST_FLAGS, give_flags
from tournament.whist.actions.team_names import rename_teams
from tournament.whist.reports.latest import latest_schedule

FLAGS_BOX = {"class": "short", "inputmode": "numeric", "autocomplete": "off"}


class BoxForEachTeamForm(SettingsForm):
    """The base of a form with a field for each team. An old tab saves only what was typed in it."""

    @cached_property
    def teams(self) -> dict[str, TeamLine]:
        """The teams, by the names of their fields."""
        teams = by_team(latest_schedule(self.event).entrants)
        return {f"{self.key}-{team.id}": team for team in teams}

    def clean(self) -> None:
        super().clean()
        sent = {name for name in self.data if name.startswith(f"{self.key}-")}
        if not sent <= self.teams.keys():
            self.add_error(None, "The teams have changed since this page was opened. Check it.")

    def changes(self) -> dict[int, Any]:
        """Return what was typed over the boxes' first values, by the teams' ids."""
        return {self.teams[name].id: self.cleaned_data[name] for name in self.changed_data}


class TeamNamesForm(BoxForEachTeamForm):
    """Renames the teams."""

    key = "team"
    title = "Teams"

    def add_fields(self) -> None:
        players = by_team(latest_schedule(self.event).entrants)
        for name, team in self.teams.items():
            label = f"{players[team][0]}’s team"
            self.fields[name] = TextField(label=label, max_length=limits.NAME_LENGTH)

    def stored(self) -> dict[str, Any]:
        return {name: team.name for name, team in self.teams.items()}

    def save(self, by: Actor) -> None:
        rename_teams(self.event, self.changes(), by)


class FlagsForm(BoxForEachTeamForm):
    """Takes each fort's count of flags. An empty box is a count that is not known."""

    key = "flags"

    def add_fields(self) -> None:
        for name, team in self.teams.items():
            self.fields[name] = forms.IntegerField(
                label=f"{team.number}. {team}",
                min_value=0,
                max_value=MOST_FLAGS,
                required=False,
                # In a box for numbers, the arrow keys would alter the count and not move on.
                widget=forms.TextInput(FLAGS_BOX),
            )

    def stored(self) -> dict[str, Any]:
        return {name: team.flags for name, team in self.teams.items()}

    def save(self, by: Actor) -> Change | None:
        return give_flags(self.event, self.changes(), by)
