"""Choosing who goes through to a play-off, and how it is played."""

from collections.abc import Sequence
from typing import Any, ClassVar

from django import forms

from tournament import limits
from tournament.brackets.plan import BracketPlan
from tournament.events.rankings import Placing
from tournament.knockout.forms import MatchesForm
from tournament.models import Player
from tournament.play_offs.qualifiers import qualifiers
from tournament.web.forms import Form, TextField
from tournament.words import count


class PlayOffForm(Form):
    """Who goes through from an event or a season. It gains a field to settle a tie at the line."""

    # It names the form in the page's address, and its template.
    game: ClassVar[str]

    top = forms.IntegerField(
        label="How many go through?", min_value=2, max_value=limits.ENTRANTS, required=False
    )
    name = TextField(label="Name of the knockout", max_length=limits.NAME_LENGTH)
    revision = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, placed: Sequence[Placing], top: int, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.qualifiers = qualifiers(list(placed), self.typed("top") or top)
        if self.qualifiers.tied:
            self.fields["through"] = forms.TypedMultipleChoiceField(
                label=f"There is a tie at the line. Tick {self.qualifiers.free} to go through.",
                choices=list(enumerate(row.name for row in self.qualifiers.tied)),
                coerce=int,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    @property
    def number_of_players(self) -> int:
        rows = [*self.qualifiers.certain, *self.qualifiers.tied[: self.qualifiers.free]]
        return sum(len(row.entrants) for row in rows)

    def ticked(self) -> list[Placing]:
        """Return those who have been chosen out of a tie at the line."""
        if not self.qualifiers.tied:
            return []
        indexes = set(self.typed("through") or ())
        return [self.qualifiers.tied[index] for index in sorted(indexes)]

    @property
    def is_tie_settled(self) -> bool:
        return len(self.ticked()) == self.qualifiers.free

    def going_through(self) -> list[Placing]:
        return self.qualifiers.certain + self.ticked()

    def clean(self) -> None:
        if self.cleaned_data.get("revision") != self.initial["revision"]:
            self.resend_with(revision=self.initial["revision"])
            self.add_error(None, "The standings have changed. Check the list, then try again.")
        elif not self.is_tie_settled:
            self.add_error("through", f"Tick exactly {count(self.qualifiers.free, 'name')}.")

    def players(self) -> list[Player]:
        """Return those who go through, in the order of their seeds."""
        raise NotImplementedError

    def plan(self) -> BracketPlan[Any]:
        raise NotImplementedError


class AscotPlayOffForm(MatchesForm, PlayOffForm):
    """A play-off at Ascot. It gains a field for each pair, who may send only one partner."""

    game = "ascot"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for row in self.qualifiers.certain + self.qualifiers.tied:
            if row.partners:
                alone = [(str(entrant.id), f"Only {entrant}") for entrant in row.entrants]
                self.fields[f"pair-{row.entrant.id}"] = forms.ChoiceField(
                    label=row.name, choices=[("", "Both play"), *alone], required=False
                )

    @property
    def entrants(self) -> int:
        return self.number_of_players

    def pair_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("pair-")]

    def players(self) -> list[Player]:
        players = []
        for row in self.going_through():
            only = self.cleaned_data.get(f"pair-{row.entrant.id}")
            for entrant in row.entrants:
                if not only or only == str(entrant.id):
                    players.append(Player(id=entrant.player_id))
        return players
