"""Choosing who goes through to a play-off, and how it is played."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, ClassVar

from django import forms

from tournament import limits
from tournament.brackets.forms import FormatForm
from tournament.brackets.plan import BracketPlan
from tournament.draws.advice import minutes_for
from tournament.errors import Refusal
from tournament.events.entrants import Entrant, side_name
from tournament.events.rankings import Placing
from tournament.knockout.forms import MatchesForm
from tournament.models import Player
from tournament.pairs_knockout.actions.drawing import PairsKnockoutPlan
from tournament.pairs_knockout.forms import GamesForm
from tournament.play_offs.qualifiers import qualifiers, seeded_pairs
from tournament.web.forms import Form, TextField
from tournament.words import count


class PlayOffForm(Form):
    """Who goes through from an event or a season. It gains a field to settle a tie at the line."""

    # It names the form in the page's address, and its template.
    game: ClassVar[str]
    title: ClassVar[str]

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
        return sum(len(row.entrants) for row in self.qualifiers.as_listed)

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
    title = "Ascot"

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


class PairsPlayOffForm(FormatForm, GamesForm, PlayOffForm):
    """A play-off of whist pairs. It makes only the pairs that its page has shown."""

    game = "pairs"
    title = "Whist pairs"

    shown = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, placed: Sequence[Placing], *args: Any, **kwargs: Any) -> None:
        super().__init__(placed, *args, **kwargs)
        self.keeps_pairs = any(row.partners for row in placed)
        who = "pairs" if self.keeps_pairs else "players"
        self["top"].label = f"How many {who} go through?"
        # In the order of their seeds. There are none until any tie at the line is settled.
        self.pairs: list[list[Entrant]] = []
        self.why_no_pairs = ""
        try:
            if self.is_tie_settled:
                self.pairs = seeded_pairs(self.going_through())
            else:
                # A wrong number is told at once, before the director settles a tie for nothing.
                seeded_pairs(self.qualifiers.as_listed)
        except Refusal as refusal:
            self.why_no_pairs = str(refusal)
        self.initial["shown"] = " ".join(str(player.id) for player in self.players())

    @property
    def entrants(self) -> int:
        return self.number_of_players // 2

    @property
    def minutes_a_part(self) -> float:
        return minutes_for(self.chosen_games()["hands"])

    def pair_names(self) -> list[str]:
        return [side_name(pair) for pair in self.pairs]

    def clean(self) -> None:
        super().clean()
        were_shown = self.cleaned_data.get("shown") == self.initial["shown"]
        self.resend_with(shown=self.initial["shown"])
        if self.errors:
            return
        if self.why_no_pairs:
            self.add_error("top", self.why_no_pairs)
        elif not were_shown:
            self.add_error(None, "Check the pairs below, then press “Make the knockout” again.")

    def players(self) -> list[Player]:
        return [Player(id=entrant.player_id) for entrant in chain.from_iterable(self.pairs)]

    def plan(self) -> PairsKnockoutPlan:
        return PairsKnockoutPlan(**self.chosen_format(), **self.chosen_games())
