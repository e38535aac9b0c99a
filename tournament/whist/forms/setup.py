"""Setting up a whist event: who plays, for how long, and with which letters."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_uppercase
from typing import Any

from django import forms

from scoring.ranking import Test
from tournament import limits
from tournament.desk.drawing import Plan
from tournament.desk.reports import members
from tournament.draws import advice, sittings
from tournament.draws.methods import Method, check_field, default_method
from tournament.errors import Refusal
from tournament.events.entrants import Entrant
from tournament.files.reading.columns import Reading
from tournament.files.reading.players import read_players
from tournament.files.reading.problems import Unreadable
from tournament.models import Player
from tournament.web.forms import Form, TextField
from tournament.words import clean, fold

TESTS = [
    (Test.PERCENTAGE.value, "Percentage test: share of hands won + share of tricks won"),
    (Test.MULTIPLICATION.value, "Multiplication test: hands won × tricks won"),
]
METHODS = {
    Method.PAMPHLET: "The pamphlet’s rotation",
    Method.BALANCED: "Balanced: a new partner every game",
    Method.SITTINGS: "One table for a whole sitting",
    Method.PAIRS: "Fixed pairs",
}
IN_THREES = (Method.PAMPHLET, Method.SITTINGS)
USUAL_HOURS = 2.5


@dataclass(frozen=True)
class Offer:
    """A method that suits the players, and what it would give them."""

    value: str
    title: str
    games: int
    sittings: int
    gives: str
    chosen: bool


class NamesField(forms.Field):
    widget = forms.Textarea(attrs={"rows": 12, "spellcheck": "false", "autocomplete": "off"})

    def to_python(self, value: Any) -> Reading[str]:
        try:
            return read_players(value) if clean(value or "") else Reading()
        except Unreadable as error:
            raise forms.ValidationError(str(error).splitlines()) from error


class PlayersForm(Form):
    """The event's name and who has come."""

    name = TextField(label="Name of the event", max_length=limits.NAME_LENGTH)
    known = forms.TypedMultipleChoiceField(coerce=int, required=False)
    names = NamesField(label="Type or paste names, one on each line", required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.members = members()
        self.set_choices("known", ((each.id, each.name) for each in self.members))

    @cached_property
    def ticked(self) -> set[int]:
        return {int(each) for each in self["known"].value() or () if str(each).isdecimal()}

    def typed(self, name: str) -> Any:
        """A field's value so far, or None if it will not do."""
        try:
            return self.fields[name].clean(self[name].value())
        except forms.ValidationError:
            return None

    @property
    def players(self) -> int:
        return len(self.ticked) + len(self.reading.rows)

    @cached_property
    def reading(self) -> Reading[str]:
        """The typed names so far. What is wrong with them shows as a note."""
        try:
            return NamesField().to_python(self["names"].value())
        except forms.ValidationError as error:
            return Reading(notes=error.messages)

    @property
    def namesakes(self) -> list[str]:
        """Names that are there twice, or nearly so."""
        names = [each.name for each in self.members if each.id in self.ticked] + self.reading.rows
        times = Counter(map(fold, names))
        return list({fold(name): name for name in names if times[fold(name)] > 1}.values())

    def people(self) -> list[Player | str]:
        """Players who were in the event already come first, in the order that they had."""
        ticked = self.cleaned_data["known"]
        kept = [each for each in self.initial.get("known", ()) if each in ticked]
        known = Player.objects.in_bulk(ticked)
        return [
            *(known[each] for each in dict.fromkeys(kept + ticked)),
            *self.cleaned_data["names"].rows,
        ]


class SetupForm(PlayersForm):
    length = forms.ChoiceField(
        label="Tonight only, or several evenings?",
        choices=[("several", "Several evenings"), ("tonight", "Tonight only")],
        initial="several",
        widget=forms.RadioSelect,
    )
    hours = forms.FloatField(
        label="Hours in an evening",
        min_value=0.5,
        max_value=16,
        step_size=0.25,
        initial=USUAL_HOURS,
        required=False,
    )
    evenings = forms.IntegerField(
        label="Evenings, if you know", min_value=1, max_value=limits.GAMES, required=False
    )
    # Blank is the usual method for the number of players, which changes as names are added.
    method = forms.ChoiceField(
        choices=[("", ""), *((m.value, t) for m, t in METHODS.items())], required=False
    )
    games = forms.IntegerField(
        label="Games, if you know",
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
        method = Method(data["method"] or default_method(self.players))
        games, games_per_sitting = self._length(method)
        return Plan(
            method=method,
            games=games,
            hands=data["hands"],
            games_per_sitting=games_per_sitting,
            test=Test(data["deciding_test"]),
            in_order=data["in_order"],
        )

    def offers(self) -> list[Offer]:
        usual, offers = default_method(self.players), []
        for method, title in METHODS.items():
            with suppress(Refusal):
                games, per_sitting = self._length(method)
                gives = advice.gives(method, self.players, games)
                evenings = -(-games // (per_sitting or games))
                value, chosen = "" if method is usual else method, method == self.typed("method")
                offers.append(Offer(value, title, games, evenings, gives, chosen))
        if offers and not any(offer.chosen for offer in offers):
            offers[0] = replace(offers[0], chosen=True)
        return offers

    def _length(self, method: Method) -> tuple[int, int | None]:
        """The games in all, and in a sitting if there are several."""
        check_field(self.players, method)
        a_night = advice.games_in(self.typed("hours") or USUAL_HOURS, self.typed("hands") or 11)
        if self.typed("length") == "tonight":
            per_sitting, time_for = None, a_night
        else:
            per_sitting = sittings.GAMES if method in IN_THREES else a_night
            time_for = self.typed("evenings") and self.typed("evenings") * per_sitting
        games = self.typed("games") or advice.suggested_games(method, self.players, time_for)
        return games, per_sitting


class LettersForm(Form):
    """A letter, or a number, typed beside each player."""

    def __init__(self, entrants: Sequence[Entrant], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.entrants = entrants
        lettered = entrants[0].letter.isalpha()
        for number, entrant in enumerate(entrants, 1):
            self.fields[f"player-{entrant.player_id}"] = TextField(
                label=entrant.name,
                initial=ascii_uppercase[number - 1] if lettered else number,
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
                first, *_, last = (each.initial for each in self.fields.values())
                self.add_error(field, f"Give one of {first} to {last}.")

    def order(self) -> list[int]:
        return [self.holders[number].player_id for number in sorted(self.holders)]
