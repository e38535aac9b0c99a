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
from tournament.draws.bracket import SecondChance, fixtures_for, size_of
from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.entrants import alphabetical
from tournament.events.forms import PlayersForm, SettingsForm
from tournament.events.rankings import Placing
from tournament.knockout.actions.drawing import KnockoutPlan
from tournament.knockout.actions.settings import give_head_start, set_plate
from tournament.knockout.play_off import qualifiers
from tournament.knockout.reports import latest_bracket
from tournament.models import Player
from tournament.web.forms import Form, TextField
from tournament.words import count, duration

LENGTHS = [(1, "One race"), (3, "Best of 3"), (5, "Best of 5")]
# How many races a match tends to take, by its length.
USUAL_RACES = {1: 1, 3: 2.5, 5: 4}


FORMATS = {
    SecondChance.NONE.value: "Losers are out",
    SecondChance.PLATE.value: "A plate: everyone plays at least twice",
    SecondChance.DOUBLE.value: "Double elimination: out after two lost matches",
}


class MatchesForm(Form):
    """The format and the length of the matches. A subclass says who the entrants are."""

    best_of = forms.TypedChoiceField(label="A match is", choices=LENGTHS, coerce=int, initial=1)
    final_best_of = forms.TypedChoiceField(
        label="The final is",
        choices=[("", "The same"), *LENGTHS[1:]],
        coerce=int,
        empty_value=None,
        required=False,
    )
    third_place = forms.BooleanField(label="Play a match for third place", required=False)
    second_chance = forms.ChoiceField(choices=list(FORMATS.items()), required=False)
    deals = forms.TypedChoiceField(
        label="A race is",
        choices=[(deals, count(deals, "deal")) for deals in range(1, MOST_DEALS + 1)],
        coerce=int,
        initial=1,
        required=False,
    )

    @property
    def entrants(self) -> int:
        raise NotImplementedError

    def formats(self) -> list[tuple[str, str, str]]:
        """Return each format's value and title, with a sentence on what it would come to."""
        return [(value, title, self._forecast(value)) for value, title in FORMATS.items()]

    def _forecast(self, second_chance: str) -> str:
        """Say how long a format takes if every match is played as soon as it is ready."""
        third_place = bool(self.typed("third_place"))
        try:
            size = size_of(fixtures_for(self.entrants, second_chance, third_place=third_place))
        except Refusal as refusal:
            return str(refusal) if self.entrants > 1 else ""
        best_of = self.typed("best_of") or 1
        final_best_of = self.typed("final_best_of") or best_of
        deals = self.typed("deals") or 1
        races = (size.depth - 1) * USUAL_RACES[best_of] + USUAL_RACES[final_best_of]
        minutes = races * MINUTES_A_RACE * deals
        if size.fewest == size.most:
            matches = count(size.most, "match", "matches")
        else:
            matches = f"{size.fewest} to {size.most} matches"
        return f"{matches}, in about {duration(minutes)}."

    def plan(self) -> KnockoutPlan:
        chosen = {name: self.cleaned_data[name] for name in MatchesForm.base_fields}
        chosen["deals"] = chosen["deals"] or 1
        by_lot = self.cleaned_data.get("seeding") == "lot"
        return KnockoutPlan(in_order=not by_lot, **chosen)


class KnockoutForm(MatchesForm, PlayersForm):
    """Everything that is asked when a knockout is set up from the members."""

    seeding = forms.ChoiceField(
        label="Seeding",
        help_text="The top seeds get any byes.",
        choices=[("lot", "By lot"), ("order", "In an order that I set, starting as listed")],
        initial="lot",
        widget=forms.RadioSelect,
    )

    def __init__(self, *args: Any, is_redraw: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if is_redraw:
            keep = "Keep the present order, with any newcomers last"
            self.set_choices("seeding", [("lot", "By lot"), ("order", keep)])

    @property
    def entrants(self) -> int:
        return self.players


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


class PlateForm(SettingsForm):
    """The section of the Settings page that adds or takes away a plate."""

    key = "plate"
    title = "A second chance"
    plate = forms.BooleanField(
        label="Play a plate",
        help_text="For all who lose their first match. It can be added at any time.",
        required=False,
    )

    def stored(self) -> dict[str, Any]:
        return {"plate": self.event.knockout.second_chance == SecondChance.PLATE}

    def save(self, by: Actor) -> None:
        set_plate(self.event, by, wanted=self.cleaned_data["plate"])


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
