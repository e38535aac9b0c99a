"""Changes of plan: arrivals, absences, substitutes, wrong seats and penalties."""

import re
from typing import Any

from django import forms
from django.http import QueryDict

from scoring.scorings.row import Scoring
from tournament import limits
from tournament.draws import advice
from tournament.draws.methods import Method
from tournament.events.actor import Actor
from tournament.events.did_you_mean import names_meant
from tournament.events.drawing import Person
from tournament.events.entrants import Entrant, alphabetical
from tournament.events.forms import person_field
from tournament.events.player_list.form import ListForm
from tournament.models import Player
from tournament.web.forms import Form, TextField
from tournament.whist.actions.attendance import Duration
from tournament.whist.reports.schedule import POSITIONS, Schedule, TableGame
from tournament.words import identity


class FromGameForm(Form):
    """The base of the forms that change the plan from a chosen game onwards."""

    first = forms.TypedChoiceField(
        label="From which game?", help_text="Skip any game that is under way.", coerce=int
    )

    def __init__(self, schedule: Schedule, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.schedule = schedule
        self.set_choices("first", self._game_choices())

    def _game_choices(self) -> list[tuple[int, str]]:
        games = self.schedule.games
        # Games that have a result stay valid, so that the action can say why they will not do.
        if not self.is_bound:
            games = games[self.earliest() - 1 :]
        choices = []
        for game in games:
            label = f"Game {game.number}"
            if len(self.schedule.sittings) > 1:
                label += f", sitting {game.sitting}"
            choices.append((game.number, label))
        return choices

    def earliest(self) -> int:
        """Return the number of the first game to offer."""
        return self.schedule.next_unplayed


class SittingRegisterForm(FromGameForm, ListForm):
    """The register of who is here for the rest of a sitting."""

    # The ids of the members who were ticked when the page was opened.
    shown = forms.CharField(required=False, widget=forms.HiddenInput)

    def people(self) -> list[Person]:
        """Return who is here. An old tab changes only the ticks that were changed in it."""
        playing_ids = set(self.initial["known"])
        shown_ids = {int(digits) for digits in re.findall(r"\d{1,9}", self.cleaned_data["shown"])}
        if not shown_ids:
            shown_ids = playing_ids
        arrivals = [tick for tick in self.chosen if tick.member_id not in shown_ids]
        staying_ids = playing_ids - (shown_ids - self.ticked)
        people: list[Person] = [Player(id=member_id) for member_id in sorted(staying_ids)]
        return people + [self.person(tick) for tick in arrivals]

    @property
    def wants_pairs(self) -> bool:
        return self.schedule.event.whist.in_pairs

    @property
    def tally(self) -> str:
        """The number of players and tables that the ticks come to, in words."""
        host_ids = {entrant.player_id for entrant in self.schedule.entrants if entrant.is_host}
        players = len(self.chosen) - len(self.ticked & host_ids)
        if host_ids and players % 4 == 3:
            return f"With the host, {advice.field(players + 1)}"
        return advice.field(players)


def rest_of_tonight(schedule: Schedule) -> Duration:
    """Return how long someone is away who leaves for the night."""
    return Duration.SITTING if len(schedule.sittings) > 1 else Duration.REST


class LeaveForm(FromGameForm):
    """Asks from when a player is away, and for how long."""

    duration = forms.TypedChoiceField(
        label="For how long?", coerce=Duration, widget=forms.RadioSelect
    )

    def __init__(self, schedule: Schedule, *args: Any, **kwargs: Any) -> None:
        super().__init__(schedule, *args, **kwargs)
        tonight = rest_of_tonight(schedule)
        choices = [(tonight, "The rest of tonight"), (Duration.GAME, "One game")]
        if tonight != Duration.REST:
            choices.append((Duration.REST, "The rest of the event"))
        self.set_choices("duration", choices)
        self.fields["duration"].initial = tonight

    def hint(self) -> str:
        if self.schedule.event.whist.method == Method.PAMPHLET:
            return "The rest becomes a balanced draw. A substitute keeps the pamphlet’s rotation."
        return "The remaining games are drawn again."


class SubstituteForm(LeaveForm):
    """Asks who stands in for an absent player, for how long, and who gets the score."""

    name = person_field("Who stands in?")
    scores = forms.TypedChoiceField(
        label="Who gets the score?",
        coerce=lambda value: value == "substitute",
        initial="absent",
        widget=forms.RadioSelect,
    )
    field_order = ["name"]

    def __init__(self, schedule: Schedule, absent: Entrant, *args: Any, **kwargs: Any) -> None:
        super().__init__(schedule, *args, **kwargs)
        choices = [("absent", absent.name)]
        if not schedule.event.whist.in_pairs:
            choices.append(("substitute", "The substitute"))
        self.set_choices("scores", choices)
        if schedule.event.whist.in_teams:
            self.fields["scores"].widget = forms.HiddenInput()

    def hint(self) -> str:
        if self.schedule.event.whist.in_teams:
            return "Nobody else has to move, and the substitute scores for the team."
        return "Nobody else has to move."

    def earliest(self) -> int:
        """Offer a game that is only partly reported too, as a substitute moves nobody else."""
        if current_game := self.schedule.current_game:
            return min(super().earliest(), current_game.number)
        return super().earliest()


class SeatedForm(FromGameForm):
    """Asks which table a player is to stay at."""

    table = forms.TypedChoiceField(label="At", coerce=int, empty_value=None, required=False)
    field_order = ["table"]
    hint = "For someone who cannot move about. They keep the same chair."

    def __init__(self, schedule: Schedule, *args: Any, **kwargs: Any) -> None:
        super().__init__(schedule, *args, **kwargs)
        tables = [(table.number, f"Table {table.number}") for table in schedule.games[-1].tables]
        self.set_choices("table", [*tables, ("", "Any table: moves about")])


class PenaltyForm(Form):
    """Asks what a player gains or loses in a game, in the scoring's own units, and why."""

    game = forms.IntegerField(label="In game", min_value=1, max_value=limits.GAMES)
    sign = forms.TypedChoiceField(
        label="What happens?",
        choices=[(-1, "Take these away"), (1, "Add these")],
        coerce=int,
        initial=-1,
        widget=forms.RadioSelect,
    )
    hands = forms.IntegerField(label="Hands won", min_value=0, required=False)
    tricks = forms.IntegerField(label="Tricks won", min_value=0, required=False)
    points = forms.IntegerField(label="Points", min_value=0, required=False)
    reason = TextField(max_length=limits.NAME_LENGTH)

    def __init__(self, scoring: Scoring, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for noun in ("hands", "tricks", "points"):
            if noun not in scoring.nouns:
                del self.fields[noun]


class SeatsForm(Form):
    """Asks who really sat in each seat of a table, and who gets its score."""

    seating = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, schedule: Schedule, table: TableGame, data: QueryDict | None) -> None:
        super().__init__(data, initial={"seating": table.seating})
        self.table = table
        self.in_pairs = schedule.event.whist.in_pairs
        self.names_in_the_game: set[str] = set()
        for any_table in schedule.game(table.game).tables:
            self.names_in_the_game.update(identity(player.name) for player in any_table.players)

        usual_owner = "Their pair" if self.in_pairs else "Whoever sat there"
        entrants = [(entrant.id, entrant.name) for entrant in alphabetical(schedule.entrants)]
        for seat, player, owner in zip(POSITIONS, table.players, table.credited, strict=True):
            self.fields[seat] = person_field(f"Who sat {seat}", initial=player.name)
            self.fields[f"{seat}-credited"] = forms.TypedChoiceField(
                label=f"{seat}’s score goes to",
                choices=[("", usual_owner), *entrants],
                coerce=int,
                empty_value=None,
                initial=None if owner is player else owner.id,
                required=False,
                # In a team, a seat's score can go only to the pair that was drawn for it.
                widget=forms.HiddenInput if schedule.event.whist.in_teams else forms.Select,
            )

    def settle_names(self, by: Actor) -> None:
        """Ask about each name that may be a member's. Who is credited depends on the answers."""
        self.cleaned_data.update(zip(POSITIONS, names_meant(self.sat(), by), strict=True))

    def sat(self) -> list[str]:
        """Return the names typed for North, South, East and West."""
        return [self.cleaned_data[seat] for seat in POSITIONS]

    def credited(self) -> list[int | None]:
        """Return the entry that gets each seat's score, or None for whoever would get it anyway."""
        return [
            self._credited(seat, player)
            for seat, player in zip(POSITIONS, self.table.players, strict=True)
        ]

    def _credited(self, seat: str, recorded_player: Entrant) -> int | None:
        name = identity(self.cleaned_data[seat])
        chosen_id: int | None = self.cleaned_data[f"{seat}-credited"]
        if name == identity(recorded_player.name):
            if chosen_id:
                return chosen_id
            return None if self.in_pairs else recorded_player.id
        # Someone who has only changed places goes on playing for the same entry.
        if name in self.names_in_the_game and f"{seat}-credited" not in self.changed_data:
            return None
        return chosen_id
