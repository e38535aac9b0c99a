"""Setting up a drive, and entering its cards."""

from dataclasses import replace
from itertools import zip_longest
from typing import Any

from django import forms
from django.http import QueryDict

from scoring.drive import CardScore, Movement, Room, halves_of
from scoring.trumps import TRUMP_ORDERS, trumps_in
from tournament import limits
from tournament.drive.actions.cards import change_settings
from tournament.drive.actions.drawing import FEWEST, SETTINGS, DrivePlan
from tournament.drive.reports import Card, Drive
from tournament.drive.wording import spare_players
from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.forms import PlayersForm, SettingsForm, person_field
from tournament.web.forms import Form, TextField
from tournament.words import count, identity

MOVEMENTS = [
    (Movement.WINNERS.value, "Winners move: the lady goes up a table, and the gent down"),
    (Movement.LOSERS.value, "Losers move, in the same way"),
    (Movement.PARTNERS.value, "Partners stay together and share a card. The winning pair goes up"),
]


class HandsForm(Form):
    hands = forms.IntegerField(label="Hands in all", min_value=1, max_value=limits.HANDS)
    trumps = forms.ChoiceField(choices=[each for each in TRUMP_ORDERS.items() if each[0]])
    waiting_score = forms.IntegerField(
        label="A hand spent waiting scores", min_value=0, max_value=13
    )


class DriveForm(HandsForm, PlayersForm):
    cards = forms.IntegerField(
        label="How many cards?",
        help_text="Names are optional. Guess for now, and say at the door how many were given out.",
        min_value=1,
        max_value=limits.PLAYERS,
        required=False,
    )
    movement = forms.ChoiceField(label="Who moves?", choices=MOVEMENTS, widget=forms.RadioSelect)
    lady = TextField(label="Those who go up are", max_length=limits.LABEL_LENGTH)
    gent = TextField(label="Those who go down are", max_length=limits.LABEL_LENGTH)
    in_order = forms.BooleanField(label="Number the cards in the order listed", required=False)

    @property
    def wants_pairs(self) -> bool:
        return bool(self["movement"].value() == Movement.PARTNERS)

    def needs_ordering(self) -> bool:
        return bool(self.ticked and (self.wants_pairs or self.typed("in_order")))

    @property
    def tally(self) -> str:
        sharing = 1 + self.wants_pairs
        cards = max(self.players // sharing, self.typed("cards") or 0)
        if cards * sharing < FEWEST:
            return (
                f"{count(max(self.players, cards * sharing), 'player')} so far. A drive "
                f"takes {FEWEST}."
            )
        room = Room(cards, Movement(self.typed("movement") or Movement.WINNERS))
        return spare_players(room, self.typed("waiting_score") or 0)

    def plan(self) -> DrivePlan:
        chosen = {name: self.cleaned_data[name] for name in (*SETTINGS, "in_order")}
        return DrivePlan(cards=self.cleaned_data["cards"] or 0, **chosen)


class DriveSettingsForm(SettingsForm, HandsForm):
    key, title = "drive", "The hands"

    def stored(self) -> dict[str, Any]:
        return {name: getattr(self.event.drive, name) for name in HandsForm.base_fields}

    def save(self, by: Actor) -> None:
        change_settings(self.event, by=by, **self.cleaned_data)


def _figure(label: str, **options: Any) -> forms.IntegerField:
    box = forms.TextInput({"class": "short", "inputmode": "numeric", "autocomplete": "off"})
    return forms.IntegerField(label=label, widget=box, **{"required": False, **options})


class CardForm(Form):
    """What both ways of entering a card have."""

    first = _figure("First half")
    second = _figure("Second half")
    name = person_field("Name", required=False, max_length=2 * limits.NAME_LENGTH)

    def __init__(self, drive: Drive, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if drive.room.movement is Movement.PARTNERS:
            self.fields["name"].label = "Both names, with & between"
        self.drive, self.hands = drive, drive.event.drive.hands

    def score(self) -> CardScore:
        first, second, total = map(self.cleaned_data.get, ("first", "second", "total"))
        return CardScore(first, second, total)

    def clean(self) -> None:
        for name, why in self.score().completed(self.hands).faults(self.hands).items():
            if name in self.fields and (name != "total" or not self.errors):
                self.add_error(name, why)


class PadForm(CardForm):
    card = _figure("Card", required=True)

    def clean_card(self) -> Card:
        try:
            return self.drive.card(self.cleaned_data["card"])
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean(self) -> None:
        super().clean()
        card, name = self.cleaned_data.get("card"), self.cleaned_data.get("name")
        if card and name and card.holder and identity(name) != identity(card.holder):
            self.add_error(
                "name", f"{card} is {card.holder}’s. Check the number, or rub this name out."
            )
        if not (self.errors or self.cleaned_data["name"]) and self.score() == CardScore():
            self.add_error("first", "Give a half’s total.")


class WholeCardForm(CardForm):
    total = _figure("Or only the total")

    def __init__(self, drive: Drive, card: Card, data: QueryDict | None) -> None:
        first, second, total = card.score.figures
        initial = {"first": first, "second": second, "total": total if first is None else None}
        super().__init__(drive, data, initial=initial | {"name": card.holder})
        self.fields["name"].show_hidden_initial = True
        for n, tricks in zip_longest(range(1, self.hands + 1), card.score.hands[: self.hands]):
            label = f"{n} {trumps_in(drive.event.drive.trumps, n)}"
            self.fields[f"hand-{n}"] = _figure(label, min_value=0, max_value=13, initial=tricks)

    def halves(self) -> list[tuple[str, list[forms.BoundField]]]:
        hands, half = (
            [self[f"hand-{n}"] for n in range(1, self.hands + 1)],
            halves_of(self.hands)[0],
        )
        return [("first", hands[:half]), ("second", hands[half:])]

    def score(self) -> CardScore:
        hands = tuple(self.cleaned_data.get(f"hand-{n}") for n in range(1, self.hands + 1))
        return replace(super().score(), hands=hands if set(hands) != {None} else ())

    def clean(self) -> None:
        for name, fields in self.halves():
            tricks = [self.cleaned_data.get(each.name) for each in fields]
            if tricks and None not in tricks:
                added = sum(each or 0 for each in tricks)
                if self.cleaned_data.get(name) not in (None, added):
                    self.add_error(name, f"The single hands make {added}.")
                self.cleaned_data[name] = added
        super().clean()
