"""The form for a season's name, settings and nights."""

from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict

from tournament import limits
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.models.history import seating_of
from tournament.models.seasons import Season
from tournament.seasons.reports import nights_awaiting_a_season
from tournament.seasons.rules import can_add_up, figures_of
from tournament.web.forms import Form, TextField

SETTINGS = ("name", "score", "best", "minimum", "total")
MOST_DIGITS_IN_AN_ID = 9


class SeasonForm(Form):
    """The form that makes or edits a season.

    The page sends back what it first showed, so only what the director changed on it is saved.
    An old tab therefore cannot take back a newer change.
    """

    name = TextField(label="Name of the season", max_length=limits.NAME_LENGTH)
    score = forms.ChoiceField(
        label="What does a night score?",
        choices=[
            (Season.Score.NIGHT, Season.Score.NIGHT.label),
            (Season.Score.PLACES, "By places, from 100 for first to 0 for last, for any night"),
        ],
        widget=forms.RadioSelect,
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
        initial = {name: getattr(season, name) for name in SETTINGS}
        self.is_new = season.id is None
        if self.is_new:
            nights = nights_awaiting_a_season()
            initial["nights"] = [night.id for night in nights]
            if not can_add_up(season, figures_of(nights)):
                initial["score"] = Season.Score.PLACES
        else:
            initial["nights"] = list(season.links.values_list("event", flat=True))
        super().__init__(data, initial=initial)
        self.events = list(Event.objects.with_settings().order_by("-date", "-id"))
        self.set_choices("nights", ((event.id, event.name) for event in self.events))
        for field in self.fields.values():
            field.show_hidden_initial = True
        # The template writes the nights' boxes itself, with `shown` as their hidden initial value.
        self.fields["nights"].show_hidden_initial = False

    @cached_property
    def ticked(self) -> set[int]:
        """The ids of the ticked events. It works on a form that is not valid, and skips junk."""
        event_ids = set()
        for value in self["nights"].value() or ():
            text = str(value)
            if text.isascii() and text.isdecimal() and len(text) <= MOST_DIGITS_IN_AN_ID:
                event_ids.add(int(text))
        return event_ids

    @property
    def shown(self) -> str:
        """The ids of the season's events when the page was made, as in "3-7-12"."""
        if self.is_new:
            # Its ticks are only a suggestion, so every one of them is a night to add.
            return ""
        if self.is_bound:
            return str(self.data.get("shown", ""))
        return seating_of(self.initial["nights"])

    @cached_property
    def turns_to_places(self) -> bool:
        """Whether the score was left alone, though every ticked night has only places."""
        if "score" in self.changed_data or self.cleaned_data["score"] == Season.Score.PLACES:
            return False
        ticked_events = [event for event in self.events if event.id in self.ticked]
        figures = {kind_of(event).play.season_figure(event) for event in ticked_events}
        return figures == {None}

    def settings(self) -> dict[str, Any]:
        """Return all the settings of a new season, or those of an old one that are to change."""
        names = [name for name in SETTINGS if self.is_new or name in self.changed_data]
        settings = {name: self.cleaned_data[name] for name in names}
        if self.turns_to_places:
            settings["score"] = Season.Score.PLACES
        return settings

    def added_and_removed(self) -> tuple[list[Event], list[Event]]:
        """Return the events that were ticked on this page, and those that were unticked."""
        shown_ids = set(self.shown.split("-"))
        added = []
        removed = []
        for event in self.events:
            was_ticked = str(event.id) in shown_ids
            is_ticked = event.id in self.ticked
            if is_ticked and not was_ticked:
                added.append(event)
            elif was_ticked and not is_ticked:
                removed.append(event)
        return added, removed
