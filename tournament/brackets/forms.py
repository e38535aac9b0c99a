"""Choosing a knockout's format and seeding, and adding a plate later."""

from collections.abc import Sequence
from typing import Any, ClassVar

from django import forms

from tournament.brackets.settings import BracketChanged
from tournament.draws.bracket import SecondChance, fixtures_for, size_of
from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.forms import PlayersForm, SettingsForm
from tournament.web.forms import Form
from tournament.words import count, duration

LONGER_MATCHES = [(3, "Best of 3"), (5, "Best of 5")]
# How many races or games a match tends to take, by its length.
USUAL_PARTS = {1: 1, 3: 2.5, 5: 4}
FORMATS = {
    SecondChance.NONE.value: "Losers are out",
    SecondChance.PLATE.value: "A plate: everyone plays at least twice",
    SecondChance.DOUBLE.value: "Double elimination: out after two lost matches",
}


class FormatForm(Form):
    """The format and the length of the matches, as `brackets/format_fields.html` shows them."""

    part_of_a_match: ClassVar[str] = "game"

    best_of = forms.TypedChoiceField(label="A match is", coerce=int, initial=1)
    final_best_of = forms.TypedChoiceField(
        label="The final is",
        choices=[("", "The same"), *LONGER_MATCHES],
        coerce=int,
        empty_value=None,
        required=False,
    )
    third_place = forms.BooleanField(label="Play a match for third place", required=False)
    second_chance = forms.ChoiceField(choices=list(FORMATS.items()), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.set_choices("best_of", [(1, f"One {self.part_of_a_match}"), *LONGER_MATCHES])

    @property
    def entrants(self) -> int:
        """How many players, or pairs, the bracket would have."""
        raise NotImplementedError

    @property
    def minutes_a_part(self) -> float:
        """How long one race or game takes, by what has been chosen so far."""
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
        parts = (size.depth - 1) * USUAL_PARTS[best_of] + USUAL_PARTS[final_best_of]
        if size.fewest == size.most:
            matches = count(size.most, "match", "matches")
        else:
            matches = f"{size.fewest} to {size.most} matches"
        return f"{matches}, in about {duration(parts * self.minutes_a_part)}."

    def chosen_format(self) -> dict[str, Any]:
        """Return the format and the seeding, as arguments for a `BracketPlan`."""
        chosen = {name: self.cleaned_data[name] for name in FormatForm.base_fields}
        chosen["in_order"] = self.cleaned_data.get("seeding") != "lot"
        return chosen


class SeedingForm(FormatForm, PlayersForm):
    """What is asked when any knockout is set up from the members."""

    main_choices: Sequence[str] = ("best_of",)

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
        return self.players // 2 if self.wants_pairs else self.players

    def options_in_force(self) -> list[str]:
        options = []
        if self.typed("seeding") == "order":
            options.append("seeded in your order")
        if second_chance := self.typed("second_chance"):
            options.append(FORMATS[second_chance].partition(":")[0].lower())
        if final_best_of := self.typed("final_best_of"):
            options.append(f"a final of the best of {final_best_of}")
        if self.typed("third_place"):
            options.append("a match for third place")
        return options


class BasePlateForm(SettingsForm):
    """The section of the Settings page that adds or takes away a plate."""

    action: ClassVar[type[BracketChanged]]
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
        self.action.set_plate(self.event, by, wanted=self.cleaned_data["plate"])
