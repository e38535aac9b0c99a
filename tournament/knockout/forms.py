"""Setting up a knockout, and giving the result of a race."""

from typing import Any

from django import forms

from scoring.ascot.finish import (
    LONGEST_START,
    MOST_DEALS,
    SUITS,
    SYMBOLS,
    USUAL_COURSE,
    Course,
    Finish,
    ImpossibleFinish,
    lengths,
)
from scoring.ascot.rules import MINUTES_A_RACE
from tournament.brackets.forms import BasePlateForm, FormatForm, SeedingForm
from tournament.events.actor import Actor
from tournament.events.entrants import alphabetical
from tournament.events.forms import SettingsForm
from tournament.knockout.actions.drawing import KnockoutPlan
from tournament.knockout.actions.settings import KnockoutChanged, give_head_start
from tournament.knockout.reports import latest_bracket
from tournament.web.forms import Form
from tournament.words import count


class MatchesForm(FormatForm):
    """The format, and the length of a race. A subclass says who the entrants are."""

    part_of_a_match = "race"

    deals = forms.TypedChoiceField(
        label="A race is",
        choices=[(deals, count(deals, "deal")) for deals in range(1, MOST_DEALS + 1)],
        coerce=int,
        initial=1,
        required=False,
    )

    @property
    def minutes_a_part(self) -> int:
        deals: int = self.typed("deals") or 1
        return MINUTES_A_RACE * deals

    def plan(self) -> KnockoutPlan:
        return KnockoutPlan(**self.chosen_format(), deals=self.cleaned_data["deals"] or 1)


class KnockoutForm(MatchesForm, SeedingForm):
    """Everything that is asked when an Ascot knockout is set up from the members."""

    usual_name = "Ascot knockout"
    fewest_players = 2
    first_step = "First say who is playing: put at least two names on the list."

    def options_in_force(self) -> list[str]:
        options = super().options_in_force()
        deals = self.typed("deals") or 1
        if deals > 1:
            options.append(f"{deals} deals in a race")
        return options


class FinishForm(Form):
    """Where the four horses stood, in half lengths. Once it is valid, it has a `finish`."""

    finish: Finish

    def __init__(self, course: Course, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.course = course
        for suit, symbol, stops in zip(SUITS, SYMBOLS, course.stops, strict=True):
            limits_in_words = f"{suit.title()} finishes at {course.span(suit)}."
            if stops[0]:
                limits_in_words += " Give where it stands, with its head start."
            self.fields[suit] = forms.TypedChoiceField(
                label=symbol,
                choices=[(halves, lengths(halves)) for halves in stops],
                coerce=int,
                initial=stops[0],
                widget=forms.RadioSelect,
                error_messages={"invalid_choice": limits_in_words},
            )

    def lanes(self) -> list[tuple[range, forms.BoundField, range]]:
        """Return each horse's field, between the blank cells that line up equal lengths."""
        longest = max(self.course.starts)
        return [
            (range(start), self[suit], range(longest - start))
            for suit, start in zip(SUITS, self.course.starts, strict=True)
        ]

    @property
    def is_long(self) -> bool:
        """Whether the lanes have more stops than those of a plain race."""
        return self.course != USUAL_COURSE

    def why_not(self) -> str:
        """Say why the form has no finish yet."""
        is_off_the_course = any(self.has_error(suit, "invalid_choice") for suit in SUITS)
        if is_off_the_course or self.non_field_errors():
            first_errors = next(iter(self.errors.values()))
            return str(first_errors[0])
        return "Set all four horses."

    def clean(self) -> None:
        if not self.errors:
            try:
                self.finish = Finish(**self.cleaned_data, course=self.course)
            except ImpossibleFinish as error:
                raise forms.ValidationError(str(error)) from error


class PlateForm(BasePlateForm):
    """Adds a plate to an Ascot knockout, or takes it away."""

    action = KnockoutChanged


class HeadStartsForm(SettingsForm):
    """The section of the Settings page with a head start for each entrant."""

    key = "head-starts"
    title = "Head starts, for novices"
    template_name = "knockout/head_starts.html"

    def add_fields(self) -> None:
        choices = [(0, "None")]
        choices += [(halves, lengths(halves)) for halves in range(1, LONGEST_START + 1)]
        for entrant in alphabetical(latest_bracket(self.event).entrants):
            self.fields[f"start-{entrant.id}"] = forms.TypedChoiceField(
                label=entrant.name, choices=choices, coerce=int
            )

    def stored(self) -> dict[str, Any]:
        bracket = latest_bracket(self.event)
        return {
            f"start-{entrant.id}": bracket.head_start_of(entrant) for entrant in bracket.entrants
        }

    def save(self, by: Actor) -> None:
        for name in self.changed_data:
            entry_id = int(name.removeprefix("start-"))
            give_head_start(self.event, entry_id, self.cleaned_data[name], by)
