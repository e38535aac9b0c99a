"""Changing an event's settings and dates, and a player's name."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from django import forms

from scoring.trumps import TRUMP_ORDERS
from tournament import limits
from tournament.web.forms import DateInput, Form, TextField
from tournament.whist.forms.setup import TESTS
from tournament.whist.reports.schedule import Sitting


class NameForm(Form):
    name = TextField(label="Name of the event", max_length=limits.NAME_LENGTH)


class ScoringForm(Form):
    deciding_test = forms.ChoiceField(
        label="Which test decides?", choices=TESTS, widget=forms.RadioSelect
    )
    hands = forms.IntegerField(
        label="Hands in a game",
        help_text="Games already entered keep their own length.",
        min_value=1,
        max_value=limits.HANDS,
    )
    placing_share = forms.IntegerField(
        label="Hands needed for a place",
        help_text="In per cent of the most that anyone has played.",
        min_value=0,
        max_value=100,
    )


class TrumpsForm(Form):
    trumps = forms.ChoiceField(
        help_text="A fixed order starts afresh in each game, and is printed on the score sheets.",
        choices=list(TRUMP_ORDERS.items()),
        required=False,
    )


class DatesForm(Form):
    def __init__(self, sittings: Sequence[Sitting], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for sitting in sittings:
            self.fields[f"sitting-{sitting.number}"] = forms.DateField(
                label=f"Sitting {sitting.number}, {sitting.span}",
                initial=sitting.date,
                required=False,
                widget=DateInput(),
            )

    def dates(self, weekly: bool) -> dict[int, date | None]:
        """Weekly, each blank is filled with the date a week after the one before."""
        dates: dict[int, date | None] = {}
        for number, field in enumerate(self.fields, 1):
            dates[number], before = self.cleaned_data[field], dates.get(number - 1)
            if weekly and before and before.year < date.max.year and not dates[number]:
                dates[number] = before + timedelta(weeks=1)
        return dates


class ScorerForm(Form):
    name = TextField(label="The scorer’s name", max_length=limits.NAME_LENGTH)


class PlayerForm(Form):
    name = TextField(max_length=limits.NAME_LENGTH)
    label = TextField(
        help_text="For namesakes: a village, say, or “senior”. It follows the name everywhere.",
        max_length=limits.LABEL_LENGTH,
        required=False,
    )
