"""Setting up a whist event: who plays, for how long, and with which letters."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Any

from django import forms

from scoring.ranking import Test
from tournament import limits
from tournament.actions.drawing import Plan
from tournament.models import Player
from tournament.reports.club import members
from tournament.reports.entrants import Entrant
from tournament.web.forms.base import Form, TextField
from tournament.words import clean

TESTS = [
    (Test.PERCENTAGE.value, "Percentage test: share of hands won + share of tricks won"),
    (Test.MULTIPLICATION.value, "Multiplication test: hands won × tricks won"),
]


class NamesField(forms.Field):
    widget = forms.Textarea(attrs={"rows": 12, "spellcheck": "false", "autocomplete": "off"})

    def to_python(self, value: Any) -> list[str]:
        return [name for line in (value or "").splitlines() if (name := clean(line))]


class PlayersForm(Form):
    """The event's name and who has come."""

    name = TextField(label="Name of the event", max_length=limits.NAME_LENGTH)
    known = forms.TypedMultipleChoiceField(coerce=int, required=False)
    names = NamesField(label="Type or paste names, one on each line", required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.members = members()
        self.fields["known"].choices = [(each.id, each.name) for each in self.members]  # type: ignore[attr-defined]

    @property
    def ticked(self) -> set[int]:
        return {int(each) for each in self["known"].value() or () if str(each).isdecimal()}

    def people(self) -> list[Player | str]:
        """Players who were in the event already come first, in the order that they had."""
        ticked = self.cleaned_data["known"]
        kept = [each for each in self.initial.get("known", ()) if each in ticked]
        known = Player.objects.in_bulk(ticked)
        return [
            *(known[each] for each in dict.fromkeys(kept + ticked)),
            *self.cleaned_data["names"],
        ]


class SetupForm(PlayersForm):
    length = forms.ChoiceField(
        label="Tonight only, or several evenings?",
        choices=[("several", "Several evenings"), ("tonight", "Tonight only")],
        initial="several",
        widget=forms.RadioSelect,
    )
    games = forms.IntegerField(
        label="Games in all",
        help_text="Leave it blank for the suggested number.",
        min_value=1,
        max_value=limits.GAMES,
        required=False,
    )
    hands = forms.IntegerField(
        label="Hands in a game", min_value=1, max_value=limits.HANDS, initial=11
    )
    deciding_test = forms.ChoiceField(
        label="Which test decides?",
        choices=TESTS,
        initial=Test.PERCENTAGE.value,
        widget=forms.RadioSelect,
    )
    in_order = forms.BooleanField(
        label="Give the letters in the order listed, instead of drawing lots", required=False
    )

    def plan(self) -> Plan:
        data = self.cleaned_data
        tonight = data["length"] == "tonight"
        return Plan(
            games=data["games"] or (3 if tonight else None),
            hands=data["hands"],
            games_per_sitting=None if tonight else 3,
            test=Test(data["deciding_test"]),
            in_order=data["in_order"],
        )


class LettersForm(Form):
    """A letter, or a number, typed beside each player."""

    def __init__(self, entrants: Sequence[Entrant], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.entrants = entrants
        for entrant in entrants:
            self.fields[f"player-{entrant.player_id}"] = TextField(
                label=entrant.name,
                initial=entrant.letter,
                widget=forms.TextInput({"class": "short", "autocomplete": "off"}),
            )

    def clean(self) -> None:
        size = len(self.entrants)
        numbers = {str(number): number for number in range(1, size + 1)}
        numbers |= {letter: n for n, letter in enumerate(ascii_uppercase[:size], 1)}
        self.holders: dict[int, Entrant] = {}
        for entrant, field in zip(self.entrants, self.fields, strict=True):
            typed = self.cleaned_data.get(field, "").upper()
            if typed in numbers:
                holder = self.holders.setdefault(numbers[typed], entrant)
                if holder is not entrant:
                    self.add_error(field, f"{holder} has {typed} already.")
            elif typed:
                ends = self.entrants[0].letter, self.entrants[-1].letter
                self.add_error(field, "Give one of {} to {}.".format(*ends))

    def order(self) -> list[int]:
        return [self.holders[number].player_id for number in sorted(self.holders)]
