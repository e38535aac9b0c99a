"""What a phone sends: everything that has been tapped so far."""

from typing import Any

from django import forms

from scoring.ascot.finish import SUITS, Colour, Finish, ImpossibleFinish
from scoring.whist import TRICKS_IN_A_HAND
from tournament import limits
from tournament.events.actions import Seen
from tournament.hall.actions.phones import Taps
from tournament.web.forms import Form


class TapsForm(Form):
    device = forms.SlugField(max_length=32)
    count = forms.IntegerField(min_value=0, max_value=2**31 - 1)
    version = forms.IntegerField(min_value=0)
    seating = forms.CharField()
    entries = forms.JSONField(required=False)
    send = forms.BooleanField(required=False)

    def __init__(self, data: Any, races: bool) -> None:
        super().__init__(data)
        self.is_possible = _is_race if races else _is_hand

    def clean_entries(self) -> list[Any]:
        entries = self.cleaned_data["entries"] or []
        if not isinstance(entries, list) or len(entries) > limits.HANDS:
            raise forms.ValidationError("That is not a list of hands or races.")
        if not all(map(self.is_possible, entries)):
            raise forms.ValidationError("One of the hands or races is impossible.")
        return entries

    def clean(self) -> None:
        if self.cleaned_data.get("send") and self.cleaned_data.get("entries") == []:
            raise forms.ValidationError("There is nothing to send.")

    def taps(self) -> Taps:
        data = self.cleaned_data
        seen = Seen(data["version"], data["seating"])
        return Taps(data["device"], data["count"], data["entries"], seen)


def _is_hand(entry: object) -> bool:
    return type(entry) is int and 0 <= entry <= TRICKS_IN_A_HAND


def _is_race(entry: object) -> bool:
    if not isinstance(entry, list):
        return entry in list(Colour)
    try:
        return [type(halves) for halves in entry] == [int] * len(SUITS) and bool(Finish(*entry))
    except ImpossibleFinish:
        return False
