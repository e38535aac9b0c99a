"""The forms on a whist event's Settings page."""

from datetime import date, timedelta
from itertools import pairwise
from typing import Any

from django import forms

from scoring.ranking import Test
from scoring.scorings import SCORINGS
from scoring.trumps import TRUMP_ORDERS
from tournament import limits
from tournament.events.actor import Actor
from tournament.events.forms import SettingsForm
from tournament.models import Change
from tournament.scores.choice import (
    SCORING_STANDS,
    ScoringChoiceForm,
    fields_offered,
    scoring_choices,
)
from tournament.web.forms import DateField
from tournament.whist.actions.attendance import set_length
from tournament.whist.actions.settings import (
    change_scoring,
    choose_scoring,
    play_has_begun,
    set_dates,
    set_trumps,
)
from tournament.whist.forms.setup import TESTS
from tournament.whist.reports.latest import latest_schedule
from tournament.words import runs, spelled

# By the number of weeks from one sitting to the next.
INTERVALS = {1: "Every week", 2: "Every two weeks", 3: "Every three weeks", 4: "Every four weeks"}


class ScoringForm(SettingsForm, ScoringChoiceForm):
    """Sets the scoring and what goes with it, and how much play earns a place."""

    key = "scoring"
    title = "Scoring"
    template_name = "whist/scoring_settings.html"
    deciding_test = forms.ChoiceField(
        label="Which test decides?", choices=TESTS, required=False, widget=forms.RadioSelect
    )
    hands = forms.IntegerField(
        label="Hands in a game",
        help_text="Games already entered keep their own length.",
        min_value=1,
        max_value=limits.HANDS,
        required=False,
    )
    placing_share = forms.IntegerField(
        help_text="In per cent of the most that anyone has played.",
        min_value=0,
        max_value=100,
    )

    def add_fields(self) -> None:
        scoring = self.event.whist.scoring
        self.fields["placing_share"].label = f"{scoring.unit.capitalize()}s needed for a place"
        self.is_settled = play_has_begun(self.event)
        if self.is_settled:
            self.fields["scoring"].help_text = SCORING_STANDS
            # The others stay valid, so that an old tab's choice is refused with the reason.
            self.fields["scoring"].widget.choices = scoring_choices([scoring])

    def fields_to_show(self) -> list[tuple[forms.BoundField, str]]:
        """Return the fields below the choice, each with what a scoring must offer to show it."""
        needs = {
            "sit_out_score": "sit-out",
            "deciding_test": "tests",
            "hands": "hands",
            "game_length": "minutes",
        }
        if self.is_settled:
            offered = fields_offered(self.event.whist.scoring)
            needs = {name: need for name, need in needs.items() if need in offered}
        shown = [(self[name], need) for name, need in needs.items()]
        return [*shown, (self["placing_share"], "")]

    def stored(self) -> dict[str, Any]:
        settings = self.event.whist
        return {
            "scoring": settings.scoring_name,
            "sit_out_score": settings.sit_out_score,
            "deciding_test": settings.deciding_test,
            "hands": settings.hands,
            "game_length": settings.hands,
            "placing_share": settings.placing_share,
        }

    def save(self, by: Actor) -> Change | None:
        data = self.cleaned_data
        settings = self.event.whist
        scoring = SCORINGS[data["scoring"] or settings.scoring_name]
        hands = data["hands"] if scoring.records_hands else data["game_length"]
        test = Test(data["deciding_test"] or settings.deciding_test)
        change_scoring(self.event, hands or settings.hands, test, data["placing_share"], by)
        return choose_scoring(self.event, scoring.name, self.sit_out_score_for(scoring), by)


class TrumpsForm(SettingsForm):
    """Sets the order of trumps."""

    key = "trumps"
    trumps = forms.ChoiceField(
        help_text="A fixed order starts afresh in each game, and is printed on the score sheets.",
        choices=list(TRUMP_ORDERS.items()),
        required=False,
    )

    def stored(self) -> dict[str, Any]:
        return {"trumps": self.event.whist.trumps}

    def save(self, by: Actor) -> None:
        set_trumps(self.event, self.cleaned_data["trumps"], by)


class LengthForm(SettingsForm):
    """Sets how many games the event has."""

    key = "length"
    title = "More games, or fewer"
    button = "See what will change"
    games = forms.IntegerField(
        label="Games in all",
        help_text="Games are added or dropped at the end.",
        min_value=1,
        max_value=limits.GAMES,
    )

    def stored(self) -> dict[str, Any]:
        return {"games": len(latest_schedule(self.event).games)}

    def save(self, by: Actor) -> Change:
        return set_length(self.event, self.cleaned_data["games"], by)


class DatesForm(SettingsForm):
    """Sets the date of each sitting after the first, one by one or at a regular interval."""

    key = "dates"
    title = "Later sittings"
    template_name = "whist/dates.html"

    def add_fields(self) -> None:
        self.later_sittings = latest_schedule(self.event).sittings[1:]
        if not self.later_sittings:
            return
        self.fields["weeks_apart"] = forms.TypedChoiceField(
            label="Fill in the dates",
            help_text="A sitting that has begun keeps its date.",
            choices=[("", "Leave them as they are"), *INTERVALS.items()],
            coerce=int,
            required=False,
        )
        for sitting in self.later_sittings:
            self.fields[f"sitting-{sitting.number}"] = DateField(
                label=f"Sitting {sitting.number}, {sitting.span}",
                required=False,
            )

    def date_fields(self) -> list[forms.BoundField]:
        return [self[f"sitting-{sitting.number}"] for sitting in self.later_sittings]

    def summary(self) -> str:
        """Say in one line when the later sittings are."""
        dates = [sitting.date for sitting in self.later_sittings if sitting.date]
        if not dates:
            return "No dates yet."
        gaps = {later - earlier for earlier, later in pairwise(dates)}
        when = f"From {spelled(min(dates))} to {spelled(max(dates))}."
        if len(dates) == 1:
            when = f"{spelled(dates[0])}."
        for weeks, interval in INTERVALS.items():
            if gaps == {timedelta(weeks=weeks)}:
                when = f"{interval}, from {spelled(dates[0])} to {spelled(dates[-1])}."
        undated = [sitting.number for sitting in self.later_sittings if not sitting.date]
        if undated:
            return f"{when} No date for {runs('sitting', undated)}."
        return when

    def stored(self) -> dict[str, Any]:
        sittings = latest_schedule(self.event).sittings
        return {f"sitting-{sitting.number}": sitting.date for sitting in sittings}

    def save(self, by: Actor) -> None:
        """Store the dates. An interval counts on from any date that was typed with it."""
        weeks_apart = self.cleaned_data.get("weeks_apart")
        # The form of earlier releases had a tick that filled only the blanks, a week apart.
        fills_blanks = self.data.get("save_dates") == "weekly"
        previous_day = self.event.date
        dates: dict[int, date | None] = {1: previous_day}
        for sitting in self.later_sittings:
            name = f"sitting-{sitting.number}"
            day = self.cleaned_data[name]
            is_fixed = day and (sitting.has_result or name in self.changed_data)
            if weeks_apart and not is_fixed:
                day = previous_day + timedelta(weeks=weeks_apart)
            elif fills_blanks and not day:
                day = previous_day + timedelta(weeks=1)
            dates[sitting.number] = day
            previous_day = day or previous_day
        set_dates(self.event, dates, by)
