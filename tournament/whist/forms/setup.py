"""Setting up a whist event: who plays, and for how long."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms

from scoring.ranking import Test
from tournament import limits
from tournament.draws import advice, sittings
from tournament.draws.methods import Method, check_field, default_method, method_for_next_night
from tournament.errors import Refusal
from tournament.events.drawing import Person
from tournament.events.entrants import Entrant, side_name
from tournament.events.forms import LettersForm, PlayersForm, person_field
from tournament.models import Player
from tournament.whist.actions.drawing import WhistPlan
from tournament.words import count, identity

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
    """A method, and what it would give the players. With no `games` it does not suit them."""

    value: str
    title: str
    games: int
    sittings: int
    gives: str
    chosen: bool
    # It is listed only while it is chosen: it does not suit, or it is the usual one again.
    is_spare: bool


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

    rest_evenly = forms.BooleanField(
        label="When some must sit out, play more and shorter games", required=False
    )
    host = person_field(
        "Host", help_text="Plays only when that fills a table.", required=False, max_length=140
    )

    @cached_property
    def players(self) -> int:
        host = identity(str(self["host"].value() or ""))
        here = [*(each.name for each in self.members if each.id in self.ticked), *self.others]
        others = sum(identity(name) != host for name in here)
        return others + bool(host and others % 4 == 3 and not self.wants_pairs)

    def _method(self) -> Method:
        chosen = self.typed("method")
        # Fixed pairs are never given up in silence.
        if self.initial.get("like") and chosen == self.initial["method"] != Method.PAIRS:
            return method_for_next_night(chosen, self.players)
        return Method(chosen or default_method(self.players))

    def resting(self) -> list[str]:
        """What sitting out comes to, and what it would with the other length of game."""
        try:
            games, per_sitting = self._length(self._method())
        except Refusal:
            return []
        usual = games, self.typed("hands") or 11
        lengths = [usual, *[advice.shorter_games(self.players, *usual)] * (not per_sitting)]
        said = [
            f"{count(g, 'game')} of {h} hands. {advice.rests(self.players, g, h)}"
            for g, h in lengths
        ]
        return list(dict.fromkeys(said)) if self.players % 4 else []

    def plan(self) -> WhistPlan:
        data, method = self.cleaned_data, self._method()
        games, games_per_sitting = self._length(method)
        return WhistPlan(
            method=method,
            games=games,
            hands=data["hands"],
            games_per_sitting=games_per_sitting,
            test=Test(data["deciding_test"]),
            in_order=data["in_order"],
            rest_evenly=data["rest_evenly"],
            host=data["host"] or None,
            **{
                name: self.initial[name]
                for name in ("trumps", "placing_share")
                if name in self.initial
            },
        )

    @property
    def wants_pairs(self) -> bool:
        return bool(self["method"].value() == Method.PAIRS)

    def needs_ordering(self) -> bool:
        is_ordered = self.typed("in_order") or self._method() is Method.PAIRS
        return bool(is_ordered and self.ticked) and self.initial.get("method") != Method.PAIRS

    @property
    def tally(self) -> str:
        if self.players < 4:
            return f"{count(self.players, 'player')} so far. A table takes 4."
        if (host := self.typed("host")) and self.players > len(self.ticked) + len(self.others):
            is_known = any(identity(each.name) == identity(host) for each in self.members)
            new = "" if is_known else " (new to the club)"
            return f"With the host, {host}{new}, {advice.field(self.players)}"
        return advice.field(self.players)

    @cached_property
    def all_offers(self) -> list[Offer]:
        """Always the same choices in the same order, so that none is lost as names are typed."""
        usual, offers = default_method(self.players), []
        for value, method in [("", usual), *((each.value, each) for each in METHODS)]:
            try:
                games, per_sitting = self._length(method)
                gives = advice.gives(method, self.players, games)
            except Refusal as refusal:
                games, per_sitting, gives = 0, 1, str(refusal)
            evenings, chosen = (
                -(-games // (per_sitting or games)),
                value == (self.typed("method") or ""),
            )
            is_spare = bool(value) and (not games or method is usual)
            offers.append(Offer(value, METHODS[method], games, evenings, gives, chosen, is_spare))
        return offers

    def offers(self) -> list[Offer]:
        return [each for each in self.all_offers if each.chosen or not each.is_spare]

    def people(self) -> list[Person]:
        """With fixed pairs, those that are whole stay so, and newcomers fill the gaps in turn."""
        people = super().people()
        was = self.initial.get("order", ()) if self.initial.get("method") == Method.PAIRS else ()
        staying = {each.id: each for each in people if isinstance(each, Player) and each.id in was}
        new = iter(each for each in people if getattr(each, "id", None) not in staying)
        paired: list[Person] = []
        alone: list[Person] = []
        for ids in zip(was[::2], was[1::2], strict=False):
            if any(id in staying for id in ids):
                pair = [each for id in ids if (each := staying.get(id) or next(new, None))]
                (paired if len(pair) == 2 else alone).extend(pair)
        return [*paired, *alone, *new] if was else people

    def pairs(self) -> list[str]:
        """As they would be drawn, unless some have yet to be put in order."""
        if self.typed("method") != Method.PAIRS or self.needs_ordering():
            return []
        people = self.people()
        return [side_name(people[first : first + 2]) for first in range(0, len(people), 2)]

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


class PairsForm(LettersForm):
    """The number of a pair, typed beside both partners."""

    def __init__(self, entrants: Sequence[Entrant], *args: Any, **kwargs: Any) -> None:
        super().__init__(entrants, *args, **kwargs)
        for index, field in enumerate(self.fields.values()):
            field.initial = index // 2 + 1

    def clean(self) -> None:
        pairs: dict[str, list[Entrant]] = {str(n + 1): [] for n in range(len(self.entrants) // 2)}
        for entrant, field in zip(self.entrants, self.fields, strict=True):
            if (pair := pairs.get(self.cleaned_data.get(field, ""))) is None:
                self.add_error(field, f"Give one of 1 to {len(pairs)}.")
            elif len(pair) == 2:
                self.add_error(field, f"That pair is {side_name(pair)} already.")
            else:
                pair.append(entrant)
        self.holders = dict(enumerate(who for pair in pairs.values() for who in pair))
