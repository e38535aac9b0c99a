"""Setting up a knockout, and giving the result of a race."""

from collections.abc import Sequence
from typing import Any

from django import forms

from scoring.ascot.finish import FARTHEST, SUITS, SYMBOLS, Finish, ImpossibleFinish, lengths
from tournament import limits
from tournament.events.forms import PlayersForm
from tournament.events.rankings import Placing
from tournament.knockout.actions.drawing import KnockoutPlan
from tournament.knockout.play_off import qualifiers
from tournament.models import Player
from tournament.web.forms import Form, TextField
from tournament.words import count

LENGTHS = [(1, "One race"), (3, "Best of 3"), (5, "Best of 5")]


class MatchesForm(Form):
    best_of = forms.TypedChoiceField(label="A match is", choices=LENGTHS, coerce=int, initial=1)
    final_best_of = forms.TypedChoiceField(
        label="The final is",
        choices=[("", "The same"), *LENGTHS[1:]],
        coerce=int,
        empty_value=None,
        required=False,
    )
    third_place = forms.BooleanField(label="Play a match for third place", required=False)

    def plan(self) -> KnockoutPlan:
        chosen = {name: self.cleaned_data[name] for name in MatchesForm.base_fields}
        by_lot = self.cleaned_data.get("seeding") == "lot"
        return KnockoutPlan(in_order=not by_lot, **chosen)


class KnockoutForm(MatchesForm, PlayersForm):
    seeding = forms.ChoiceField(
        label="Seeding",
        help_text="The top seeds get any byes.",
        choices=[("lot", "By lot"), ("order", "In an order that I set, starting as listed")],
        initial="lot",
        widget=forms.RadioSelect,
    )


class PlayOffForm(MatchesForm):
    top = forms.IntegerField(
        label="How many go through?", min_value=2, max_value=limits.ENTRANTS, required=False
    )
    name = TextField(label="Name of the knockout", max_length=limits.NAME_LENGTH)
    revision = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, placed: Sequence[Placing], top: int, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.qualifiers = found = qualifiers(list(placed), self.typed("top") or top)
        if found.tied:
            self.fields["through"] = forms.TypedMultipleChoiceField(
                label=f"There is a tie at the line. Tick {found.free} to go through.",
                choices=list(enumerate(row.name for row in found.tied)),
                coerce=int,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )
        for row in found.certain + found.tied:
            if row.partner:
                alone = [(str(each.id), f"Only {each}") for each in (row.entrant, row.partner)]
                self.fields[f"pair-{row.entrant.id}"] = forms.ChoiceField(
                    label=row.name, choices=[("", "Both play"), *alone], required=False
                )

    def pair_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("pair-")]

    def clean(self) -> None:
        if self.cleaned_data.get("revision") != self.initial["revision"]:
            self.resend_with(revision=self.initial["revision"])
            self.add_error(None, "The standings have changed. Check the list, then try again.")
        elif len(self.cleaned_data.get("through", ())) != self.qualifiers.free:
            self.add_error("through", f"Tick exactly {count(self.qualifiers.free, 'name')}.")

    def players(self) -> list[Player]:
        through = self.cleaned_data.get("through", ())
        tied = [self.qualifiers.tied[each] for each in sorted(set(through))]
        return [
            Player(id=who.player_id)
            for row in self.qualifiers.certain + tied
            for who in (row.entrant, row.partner)
            if who and self.cleaned_data.get(f"pair-{row.entrant.id}", "") in ("", str(who.id))
        ]


class FinishForm(Form):
    finish: Finish

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for suit, symbol in zip(SUITS, SYMBOLS, strict=True):
            self.fields[suit] = forms.TypedChoiceField(
                label=symbol,
                choices=[(halves, lengths(halves)) for halves in range(FARTHEST + 1)],
                coerce=int,
                initial=0,
                widget=forms.RadioSelect,
            )

    def clean(self) -> None:
        if not self.errors:
            try:
                self.finish = Finish(**self.cleaned_data)
            except ImpossibleFinish as error:
                raise forms.ValidationError(str(error)) from error
