"""Setting up a knockout, and giving the result of a race."""

from collections.abc import Sequence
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
from tournament import limits
from tournament.brackets.forms import BasePlateForm, FormatForm, SeedingForm
from tournament.events.actor import Actor
from tournament.events.entrants import alphabetical
from tournament.events.forms import SettingsForm
from tournament.events.rankings import Placing
from tournament.knockout.actions.drawing import KnockoutPlan
from tournament.knockout.actions.settings import KnockoutChanged, give_head_start
from tournament.knockout.play_off import qualifiers
from tournament.knockout.reports import latest_bracket
from tournament.models import Player
from tournament.web.forms import Form, TextField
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


class PlayOffForm(MatchesForm):
    """Sets up a knockout for the top players of an event or a season.

    It gains a field to settle any tie at the line, and one for each pair, who may send only one.
    """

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
        for row in self.qualifiers.certain + self.qualifiers.tied:
            if row.partners:
                alone = [(str(entrant.id), f"Only {entrant}") for entrant in row.entrants]
                self.fields[f"pair-{row.entrant.id}"] = forms.ChoiceField(
                    label=row.name, choices=[("", "Both play"), *alone], required=False
                )

    @property
    def entrants(self) -> int:
        rows = [*self.qualifiers.certain, *self.qualifiers.tied[: self.qualifiers.free]]
        return sum(len(row.entrants) for row in rows)

    def pair_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("pair-")]

    def clean(self) -> None:
        if self.cleaned_data.get("revision") != self.initial["revision"]:
            self.resend_with(revision=self.initial["revision"])
            self.add_error(None, "The standings have changed. Check the list, then try again.")
        elif len(self.cleaned_data.get("through", ())) != self.qualifiers.free:
            self.add_error("through", f"Tick exactly {count(self.qualifiers.free, 'name')}.")

    def players(self) -> list[Player]:
        """Return those who go through, in the order of their seeds."""
        ticked = sorted(set(self.cleaned_data.get("through", ())))
        tied = [self.qualifiers.tied[index] for index in ticked]
        players = []
        for row in self.qualifiers.certain + tied:
            only = self.cleaned_data.get(f"pair-{row.entrant.id}")
            for entrant in row.entrants:
                if not only or only == str(entrant.id):
                    players.append(Player(id=entrant.player_id))
        return players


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
