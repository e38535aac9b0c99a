"""The forms that every kind builds on: who plays, in which order, and the settings."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from string import ascii_uppercase
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import QueryDict

from tournament import limits
from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.drawing import Plan
from tournament.events.entrants import Entrant, regulars_of, side_name
from tournament.events.player_list.form import ListForm
from tournament.events.player_list.pairs import without_a_pair
from tournament.events.runs import next_name, regulars_of_run, run_around
from tournament.events.settings import rename_event, set_date
from tournament.models import Change, Event
from tournament.models.event import today
from tournament.web.forms import DateField, Form, TextField
from tournament.words import count


class PlayersForm(ListForm):
    """The event's name and who has come."""

    # The templates of its page, and of what is brought up to date as that is filled in.
    page = "setup.html"
    advice_part = "advice.html"

    # A kind's further page has these for its pill, and for the line that says what it is.
    title = ""
    about = ""
    # An event whose name is left blank is called this.
    usual_name = "Club night"
    # These fields are in view below the list. The kind's others wait under "More options".
    main_choices: Sequence[str] = ()
    # With fewer players than this, the page says `first_step` and makes nothing.
    fewest_players = 1
    first_step = "First say who played: put at least one name on the list."

    name = TextField(label="Name of the event", max_length=limits.NAME_LENGTH, required=False)
    date = DateField(label="Date of play", initial=today, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.usual_name = self.initial.get("name", self.usual_name)
        self.fields["name"].widget.attrs["placeholder"] = self.usual_name

    def clean_name(self) -> str:
        return self.cleaned_data["name"] or self.usual_name

    def clean(self) -> None:
        super().clean()
        if self.has_too_few:
            raise forms.ValidationError(self.first_step, code="too-few")

    @property
    def has_too_few(self) -> bool:
        return self.players < self.fewest_players

    @property
    def was_sent_too_soon(self) -> bool:
        return self.has_error(NON_FIELD_ERRORS, "too-few")

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.main_choices]

    def options_in_force(self) -> list[str]:
        """Return a few words on each choice under "More options" that is not the usual one."""
        return []

    @property
    def has_a_wrong_option(self) -> bool:
        """Whether an error lies under "More options", or a refusal may be due to a choice there."""
        in_view = {"name", "date", "known", "names", NON_FIELD_ERRORS}
        if not self.initial.get("like"):
            in_view.update(self.main_choices)
        if self.errors.keys() - in_view:
            return True
        is_refused = bool(self.non_field_errors()) and not self.was_sent_too_soon
        return is_refused and bool(self.options_in_force())

    @property
    def season_figure(self) -> str | None:
        """The sort of figure that a season would get, if that depends on a choice made here."""
        return None

    @cached_property
    def players(self) -> int:
        return len(self.chosen)

    @property
    def day(self) -> datetime.date:
        return self.typed("date") or today()

    @property
    def tally(self) -> str:
        return count(self.players, "player") + "."

    def settle_names(self, by: Actor) -> None:
        """Ask "Did you mean…?" about any name that a kind's form takes apart from the list."""

    def plan(self) -> Plan[Any]:
        raise NotImplementedError

    def needs_ordering(self) -> bool:
        """Say whether the director must still give an order, or pairs. The register gives none."""
        if self.wants_pairs:
            unpaired = without_a_pair(self.player_list)
            return len(unpaired) > 2 and not all(tick.is_listed for tick in unpaired)
        return not all(tick.is_listed for tick in self.chosen) and self.plan().in_order


class LettersForm(Form):
    """A letter, or a number, typed beside each player."""

    def __init__(self, entrants: Sequence[Entrant], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.entrants = entrants
        if not entrants:
            raise Refusal("Nobody in this event has a name yet, so there is no order to set.")
        lettered = entrants[0].letter.isalpha()
        for number, entrant in enumerate(entrants, 1):
            self.fields[f"player-{entrant.player_id}"] = TextField(
                label=entrant.name,
                initial=ascii_uppercase[number - 1] if lettered else number,
                widget=forms.TextInput({"class": "short"}),
            )

    def clean(self) -> None:
        size = len(self.entrants)
        numbers = {str(number): number for number in range(1, size + 1)}
        numbers |= {letter: number for number, letter in enumerate(ascii_uppercase[:size], 1)}
        self.holders: dict[int, Entrant] = {}
        for entrant, field in zip(self.entrants, self.fields, strict=True):
            typed = self.cleaned_data.get(field, "").upper()
            if typed in numbers:
                holder = self.holders.setdefault(numbers[typed], entrant)
                if holder is not entrant:
                    self.add_error(field, f"{holder} has {typed} already.")
            elif typed:
                first, *_, last = (box.initial for box in self.fields.values())
                self.add_error(field, f"Give one of {first} to {last}.")

    def order(self) -> list[int]:
        """Return the players' ids, in the order of the letters that they were given."""
        return [self.holders[number].player_id for number in sorted(self.holders)]


class PairsForm(LettersForm):
    """Rearranges fixed pairs. The director types a pair's number beside both partners."""

    def __init__(self, entrants: Sequence[Entrant], *args: Any, **kwargs: Any) -> None:
        super().__init__(entrants, *args, **kwargs)
        for index, field in enumerate(self.fields.values()):
            field.initial = index // 2 + 1

    def clean(self) -> None:
        number_of_pairs = len(self.entrants) // 2
        pairs: dict[str, list[Entrant]] = {
            str(number): [] for number in range(1, number_of_pairs + 1)
        }
        for entrant, field in zip(self.entrants, self.fields, strict=True):
            pair = pairs.get(self.cleaned_data.get(field, ""))
            if pair is None:
                self.add_error(field, f"Give one of 1 to {number_of_pairs}.")
            elif len(pair) == 2:
                self.add_error(field, f"That pair is {side_name(pair)} already.")
            else:
                pair.append(entrant)
        self.holders = dict(enumerate(chain.from_iterable(pairs.values())))


class SettingsForm(Form):
    """One group of an event's settings. One with a `button` is sent by itself, not with Save."""

    key: ClassVar[str]
    title: ClassVar[str] = ""
    button: ClassVar[str] = ""

    def __init__(self, event: Event, data: QueryDict | None = None) -> None:
        self.event = event
        super().__init__(data, initial=self.stored())
        self.add_fields()
        for field in self.fields.values():
            field.show_hidden_initial = True

    def add_fields(self) -> None:
        """Add the fields that depend on the event."""

    def clean(self) -> None:
        """Keep the stored value of each untouched field, so that an old tab cannot revert it."""
        for name in self.cleaned_data.keys() - set(self.changed_data):
            self.cleaned_data[name] = self.initial.get(name)

    def stored(self) -> dict[str, Any]:
        """Return the event's present value for each field."""
        raise NotImplementedError

    def save(self, by: Actor) -> Change | None:
        """Save the settings, and return any change that the event's page should announce."""
        raise NotImplementedError


class NameForm(SettingsForm):
    """The settings that every event has: its name and its date."""

    key = "name"
    name = TextField(label="Name of the event", max_length=limits.NAME_LENGTH)
    date = DateField(label="Date of play", required=False)

    def stored(self) -> dict[str, Any]:
        return {"name": self.event.name, "date": self.event.date}

    def save(self, by: Actor) -> None:
        rename_event(self.event, self.cleaned_data["name"], by)
        set_date(self.event, self.cleaned_data["date"] or self.event.date, by)


def as_drawn(event: Event, *, for_next_night: bool = False) -> dict[str, Any]:
    """Return a set-up form's initial data, to draw this event again or make its next night."""
    entrants = [entrant for entrant in regulars_of(event) if not entrant.is_host]
    order = [entrant.player_id for entrant in entrants]
    pairs = pairs_among(entrants)
    if for_next_night:
        run = run_around(event)
        return {
            "name": next_name(event.name),
            "date": run.next_date,
            "later_nights": run.later_nights,
            "order": order,
            "pairs": pairs,
            "like": event,
            "regulars": regulars_of_run(event),
        }
    return {"name": event.name, "date": event.date, "known": order, "order": order, "pairs": pairs}


def pairs_among(entrants: Sequence[Entrant]) -> list[list[int]]:
    """Return the members' ids of each fixed pair that has both its partners among these."""
    partners = defaultdict(list)
    for entrant in entrants:
        if entrant.pair:
            partners[entrant.pair].append(entrant.player_id)
    return [member_ids for member_ids in partners.values() if len(member_ids) == 2]


def person_field(label: str, **options: Any) -> TextField:
    """Return a field for a name, which offers the club's list to choose from."""
    box = forms.TextInput({"list": "members"})
    return TextField(label=label, widget=box, **options)
