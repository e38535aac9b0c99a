"""Setting up a drive, and entering its cards."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict

from scoring.drive import CardScore, Movement, Room, halves_of
from scoring.trumps import TRUMP_ORDERS, trumps_in
from scoring.whist import TRICKS_IN_A_HAND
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
    """The choices that can still be changed once a drive has begun."""

    hands = forms.IntegerField(label="Hands in all", min_value=1, max_value=limits.HANDS)
    trumps = forms.ChoiceField(
        choices=[(code, title) for code, title in TRUMP_ORDERS.items() if code]
    )
    waiting_score = forms.IntegerField(
        label="A hand spent waiting scores", min_value=0, max_value=TRICKS_IN_A_HAND
    )


class DriveForm(HandsForm, PlayersForm):
    """Everything that is asked when a drive is set up."""

    usual_name = "Whist drive"
    main_choices = ("movement",)
    first_step = f"First say how many cards you need, or put at least {FEWEST} names on the list."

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

    @property
    def has_too_few(self) -> bool:
        return self.players < FEWEST and not self["cards"].value()

    def options_in_force(self) -> list[str]:
        unusual = {}
        for name in SETTINGS:
            if self.typed(name) not in (None, getattr(DrivePlan, name)):
                unusual[name] = self.typed(name)
        options = []
        if "hands" in unusual:
            options.append(count(unusual["hands"], "hand"))
        if "trumps" in unusual:
            options.append(f"trumps go {TRUMP_ORDERS[unusual['trumps']].lower()}")
        if "waiting_score" in unusual:
            options.append(f"{unusual['waiting_score']} for a hand spent waiting")
        if "lady" in unusual:
            options.append(f"“{unusual['lady']}” goes up")
        if "gent" in unusual:
            options.append(f"“{unusual['gent']}” goes down")
        if self.typed("in_order"):
            options.append("cards in the order listed")
        return options

    @property
    def tally(self) -> str:
        """A sentence on how the players chosen so far would fill the tables."""
        players_on_a_card = 2 if self.wants_pairs else 1
        cards = max(self.players // players_on_a_card, self.typed("cards") or 0)
        players_with_cards = cards * players_on_a_card
        if players_with_cards < FEWEST:
            so_far = max(self.players, players_with_cards)
            return f"{count(so_far, 'player')} so far. A drive takes at least {FEWEST}."
        movement = Movement(self.typed("movement") or Movement.WINNERS)
        return spare_players(Room(cards, movement), self.typed("waiting_score") or 0)

    def plan(self) -> DrivePlan:
        chosen = {name: self.cleaned_data[name] for name in (*SETTINGS, "in_order")}
        return DrivePlan(cards=self.cleaned_data["cards"] or 0, **chosen)


class DriveSettingsForm(SettingsForm, HandsForm):
    """The drive's own section of the Settings page."""

    key = "drive"
    title = "The hands"

    def stored(self) -> dict[str, Any]:
        return {name: getattr(self.event.drive, name) for name in HandsForm.base_fields}

    def save(self, by: Actor) -> None:
        change_settings(self.event, by=by, **self.cleaned_data)


def _number_field(label: str, *, required: bool = False, **options: Any) -> forms.IntegerField:
    box = forms.TextInput({"class": "short", "inputmode": "numeric", "autocomplete": "off"})
    return forms.IntegerField(label=label, widget=box, required=required, **options)


class CardForm(Form):
    """The fields and checks that both ways of entering a card share."""

    first = _number_field("First half")
    second = _number_field("Second half")
    name = person_field("Name", required=False, max_length=2 * limits.NAME_LENGTH)

    def __init__(self, drive: Drive, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if drive.room.movement is Movement.PARTNERS:
            self.fields["name"].label = "Both names, with & between"
        self.drive = drive
        self.hands = drive.event.drive.hands

    def score(self) -> CardScore:
        return CardScore(
            first=self.cleaned_data.get("first"),
            second=self.cleaned_data.get("second"),
            total=self.cleaned_data.get("total"),
        )

    def clean(self) -> None:
        score = self.score().completed(self.hands)
        for figure, message in score.faults(self.hands).items():
            # A wrong half makes the total wrong too, and one message is enough.
            if figure == "total" and self.errors:
                continue
            if figure in self.fields:
                self.add_error(figure, message)


class PadForm(CardForm):
    """The number pad, on which cards are entered one after another by their numbers."""

    card = _number_field("Card", required=True)

    def clean_card(self) -> Card:
        try:
            return self.drive.card(self.cleaned_data["card"])
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean(self) -> None:
        super().clean()
        card = self.cleaned_data.get("card")
        name = self.cleaned_data.get("name")
        if card and name and card.holder and identity(name) != identity(card.holder):
            self.add_error(
                "name", f"{card} is {card.holder}’s. Check the number, or rub this name out."
            )
        if not self.errors and not name and self.score() == CardScore():
            self.add_error("first", "Give a half’s total.")


class WholeCardForm(CardForm):
    """The form on a card's own page, where it can also be added up hand by hand."""

    total = _number_field("Or only the total")

    def __init__(self, drive: Drive, card: Card, data: QueryDict | None) -> None:
        score = card.score
        initial = {
            "name": card.holder,
            "first": score.first,
            "second": score.second,
            "total": score.total if score.first is None else None,
        }
        super().__init__(drive, data, initial=initial)
        self.fields["name"].show_hidden_initial = True
        stored_tricks = dict(enumerate(score.hands, 1))
        for hand in range(1, self.hands + 1):
            trumps = trumps_in(drive.event.drive.trumps, hand)
            self.fields[f"hand-{hand}"] = _number_field(
                f"{hand} {trumps}",
                min_value=0,
                max_value=TRICKS_IN_A_HAND,
                initial=stored_tricks.get(hand),
            )

    def _hand_fields(self) -> list[forms.BoundField]:
        return [self[f"hand-{hand}"] for hand in range(1, self.hands + 1)]

    def halves(self) -> list[tuple[str, list[forms.BoundField]]]:
        """Return the name of each half's field, with the fields of its single hands."""
        fields = self._hand_fields()
        first_half, _ = halves_of(self.hands)
        return [("first", fields[:first_half]), ("second", fields[first_half:])]

    def score(self) -> CardScore:
        hands = tuple(self.cleaned_data.get(field.name) for field in self._hand_fields())
        if all(tricks is None for tricks in hands):
            return super().score()
        return replace(super().score(), hands=hands)

    def clean(self) -> None:
        """Add up each half whose single hands are all filled in."""
        for half, fields in self.halves():
            hands = [self.cleaned_data.get(field.name) for field in fields]
            if not hands or None in hands:
                continue
            added_up = sum(tricks or 0 for tricks in hands)
            if self.cleaned_data.get(half) not in (None, added_up):
                self.add_error(half, f"The single hands make {added_up}.")
            self.cleaned_data[half] = added_up
        super().clean()
