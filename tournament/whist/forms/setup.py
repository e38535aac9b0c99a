"""Setting up a whist event: who plays, and for how long."""

from contextlib import suppress
from dataclasses import dataclass, replace

from django import forms

from scoring.ranking import Test
from tournament import limits
from tournament.draws import advice, sittings
from tournament.draws.methods import Method, check_field, default_method
from tournament.errors import Refusal
from tournament.events.forms import PlayersForm
from tournament.whist.actions.drawing import WhistPlan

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

    def plan(self) -> WhistPlan:
        data = self.cleaned_data
        method = Method(data["method"] or default_method(self.players))
        games, games_per_sitting = self._length(method)
        return WhistPlan(
            method=method,
            games=games,
            hands=data["hands"],
            games_per_sitting=games_per_sitting,
            test=Test(data["deciding_test"]),
            in_order=data["in_order"],
        )

    def needs_ordering(self) -> bool:
        in_pairs = self.cleaned_data["method"] == Method.PAIRS
        return super().needs_ordering() or (in_pairs and bool(self.cleaned_data["known"]))

    @property
    def tally(self) -> str:
        return advice.field(self.players)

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
