"""A season's name, its choices and its nights."""

from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict

from tournament import limits
from tournament.models import Event
from tournament.models.history import seating_of
from tournament.models.seasons import Season
from tournament.web.forms import Form, TextField

CHOICES = ("name", "score", "best", "minimum", "total")


class SeasonForm(Form):
    name = TextField(label="Name of the season", max_length=limits.NAME_LENGTH)
    score = forms.ChoiceField(
        label="What does a night score?", choices=Season.Score, widget=forms.RadioSelect
    )
    total = forms.TypedChoiceField(
        label="An average, or a total?",
        choices=[(False, "An average"), (True, "A total, which rewards coming often")],
        coerce=lambda value: value == "True",
        widget=forms.RadioSelect,
    )
    best = forms.IntegerField(
        label="Count only the best nights",
        help_text="How many? Blank is all of them.",
        min_value=1,
        max_value=limits.NIGHTS,
        required=False,
    )
    minimum = forms.IntegerField(
        label="Nights needed for a place",
        help_text="Blank is half of those held, or none for a total.",
        min_value=0,
        max_value=limits.NIGHTS,
        required=False,
    )
    nights = forms.TypedMultipleChoiceField(coerce=int, required=False)

    def __init__(self, season: Season, data: QueryDict | None) -> None:
        linked = list(season.links.values_list("event", flat=True)) if season.id else []
        super().__init__(
            data, initial={name: getattr(season, name) for name in CHOICES} | {"nights": linked}
        )
        self.events = list(Event.objects.only("name", "date", "kind").order_by("-date", "-id"))
        self.set_choices("nights", ((each.id, each.name) for each in self.events))
        for field in self.fields.values():
            field.show_hidden_initial = True
        self.fields["nights"].show_hidden_initial = False

    @cached_property
    def ticked(self) -> set[int]:
        return {
            int(each)
            for each in map(str, self["nights"].value() or ())
            if each.isascii() and each.isdecimal() and len(each) < 10
        }

    @property
    def shown(self) -> str:
        """The nights that were ticked when the page was made, so that an old tab drops no newer
        one."""
        return (
            str(self.data.get("shown", "")) if self.is_bound else seating_of(self.initial["nights"])
        )

    def choices(self, changed_only: bool) -> dict[str, Any]:
        return {
            n: self.cleaned_data[n] for n in CHOICES if not changed_only or n in self.changed_data
        }

    def added_and_removed(self) -> tuple[list[Event], list[Event]]:
        shown = set(self.shown.split("-"))
        return (
            [each for each in self.events if each.id in self.ticked and str(each.id) not in shown],
            [each for each in self.events if each.id not in self.ticked and str(each.id) in shown],
        )
