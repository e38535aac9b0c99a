"""Setting up a whist event: who plays, and for how long."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Any

from django import forms

from scoring.ranking import Test
from scoring.scorings import SCORINGS
from scoring.scorings.row import Scoring
from tournament import limits
from tournament.draws import advice, sittings
from tournament.draws.methods import Method, check_field, default_method, method_for_next_night
from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.did_you_mean import names_meant
from tournament.events.entrants import side_name
from tournament.events.forms import PlayersForm, person_field
from tournament.events.player_list.pairs import without_a_pair
from tournament.models import WhistSettings
from tournament.scores.choice import USUAL_GAME_LENGTH, USUAL_HANDS, ScoringChoiceForm, scoring_menu
from tournament.whist.actions.drawing import WhistPlan
from tournament.words import count, duration, identity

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
METHOD_CHOICES = [(method.value, title) for method, title in METHODS.items()]
# The methods whose sittings always have three games.
IN_THREES = (Method.PAMPHLET, Method.SITTINGS)
USUAL_HOURS = 2.5
MOST_HOURS = 16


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


class SetupForm(PlayersForm, ScoringChoiceForm):
    """The set-up page's form, which also gives advice while it is only partly filled in."""

    usual_name = "Whist night"
    main_choices = ("length", "scoring")
    fewest_players = 4
    first_step = "First say who is playing: put at least four names on the list."
    asks_for_a_method = True

    scoring = scoring_menu()
    length = forms.ChoiceField(
        label="Tonight only, or several evenings?",
        choices=[("several", "Several evenings"), ("tonight", "Tonight only")],
        initial="several",
        widget=forms.RadioSelect,
    )
    hours = forms.FloatField(
        label="Hours in an evening",
        min_value=0.5,
        max_value=MOST_HOURS,
        step_size=0.25,
        initial=USUAL_HOURS,
        required=False,
    )
    evenings = forms.IntegerField(
        label="Evenings, if you know", min_value=1, max_value=limits.GAMES, required=False
    )
    # Blank is the usual method for the number of players, which changes as names are added.
    method = forms.ChoiceField(choices=[("", ""), *METHOD_CHOICES], required=False)
    games = forms.IntegerField(
        label="Games, if you know",
        min_value=1,
        max_value=limits.GAMES,
        required=False,
    )
    hands = forms.IntegerField(
        label="Hands in a game", min_value=1, max_value=limits.HANDS, initial=USUAL_HANDS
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
        """The number who would be drawn. The host counts only if that fills a table."""
        host = identity(str(self["host"].value() or ""))
        names = [tick.name for tick in self.chosen]
        players = len([name for name in names if identity(name) != host])
        if host and players % 4 == 3 and not self.wants_pairs:
            return players + 1
        return players

    def _scoring(self) -> Scoring:
        return SCORINGS[self.typed("scoring") or self.initial.get("scoring", WhistPlan.scoring)]

    def _hands(self) -> int:
        """Return the hands in a game or, for a game of points, the hands that take as long."""
        if self._scoring().records_hands:
            return self.typed("hands") or USUAL_HANDS
        return self.typed("game_length") or USUAL_GAME_LENGTH

    def _method(self) -> Method:
        """Return the method to draw by. One left over from the last night may give way."""
        chosen = self.typed("method")
        is_inherited = self.initial.get("like") and chosen == self.initial["method"]
        # Fixed pairs are never given up in silence.
        if is_inherited and chosen != Method.PAIRS:
            return method_for_next_night(chosen, self.players)
        return Method(chosen or default_method(self.players))

    @property
    def season_figure(self) -> str:
        return self._scoring().season_figure.title.lower()

    def options_in_force(self) -> list[str]:
        scoring = self._scoring()
        options = []
        if self.initial.get("like") and scoring.name != self.initial["scoring"]:
            options.append(f"scored by {scoring.title.lower()}")
        if self.asks_for_a_method and self.typed("method"):
            options.append(METHODS[self._method()].partition(":")[0].lower())
        if games := self.typed("games"):
            options.append(count(games, "game"))
        else:
            options += self._time_in_force()
        options += self.length_in_force(scoring, self._hands())
        if scoring.has_tests and self.typed("deciding_test") == Test.MULTIPLICATION.value:
            options.append("the multiplication test")
        if scoring.allows_a_sit_out_score and self.typed("sit_out_score") is not None:
            options.append(f"{count(self.typed('sit_out_score'), 'point')} for sitting out")
        if self.typed("in_order"):
            options.append("letters in the order listed")
        if host := self.typed("host"):
            options.append(f"{host} as host")
        return options

    def _time_in_force(self) -> list[str]:
        options = []
        hours = self.typed("hours") or USUAL_HOURS
        if hours != USUAL_HOURS:
            options.append(f"{duration(hours * 60)} in an evening")
        if self.typed("evenings") and self.typed("length") != "tonight":
            options.append(count(self.typed("evenings"), "evening"))
        return options

    @property
    def forecast(self) -> Offer | None:
        """What the draw would be, once there are players for one."""
        if self.has_too_few or self._left_alone():
            return None
        return self._offer("", self._method())

    @property
    def may_be_fixed_pairs(self) -> bool:
        """Whether partners are to change, though the list was written two to a line."""
        if self.wants_pairs:
            return False
        lines = Counter(tick.written[-1] for tick in self.chosen if tick.pair and tick.written)
        return list(lines.values()).count(2) >= 2

    @property
    def is_new(self) -> bool:
        """Whether this is New event's page, and not that of a redraw or of Next week."""
        return "order" not in self.initial

    def resting(self) -> list[str]:
        """Describe the sitting out with games of the usual length, and then with shorter ones."""
        try:
            usual_games, games_per_sitting = self._length(self._method())
        except Refusal:
            return []
        if self.players % 4 == 0:
            return []
        usual_hands = self._hands()
        # A game of points ends when it ends, and cannot be made shorter.
        if not self._scoring().records_hands:
            rests = advice.rests(self.players, usual_games, usual_hands)
            return [f"{count(usual_games, 'game')}. {rests}"]
        lengths = [(usual_games, usual_hands)]
        if not games_per_sitting:
            shorter = advice.shorter_games(self.players, usual_games, usual_hands)
            if shorter not in lengths:
                lengths.append(shorter)
        return [
            f"{count(games, 'game')} of {hands} hands. {advice.rests(self.players, games, hands)}"
            for games, hands in lengths
        ]

    def settle_names(self, by: Actor) -> None:
        """Ask about a host who may be a member, unless the list has a newcomer of that name."""
        host = self.cleaned_data["host"]
        if identity(host) not in {identity(tick.name) for tick in self.chosen}:
            [self.cleaned_data["host"]] = names_meant([host], by)

    def plan(self) -> WhistPlan:
        data = self.cleaned_data
        method = self._method()
        # These have no field here, and are carried over from an earlier draw or night.
        inherited = {
            name: self.initial[name] for name in ("trumps", "placing_share") if name in self.initial
        }
        games, games_per_sitting = self._length(method)
        scoring = self._scoring()
        return WhistPlan(
            method=method,
            games=games,
            hands=self._hands(),
            scoring=scoring.name,
            sit_out_score=self.sit_out_score_for(scoring),
            games_per_sitting=games_per_sitting,
            test=Test(data["deciding_test"]),
            in_order=data["in_order"],
            rest_evenly=data["rest_evenly"] and scoring.records_hands,
            host=data["host"] or None,
            **inherited,
        )

    @property
    def wants_pairs(self) -> bool:
        return bool(self["method"].value() == Method.PAIRS)

    def _left_alone(self) -> str | None:
        """Return the name of the player whom fixed pairs would leave with no partner, if any."""
        if not self.wants_pairs or self.players < 4 or self.players % 2 == 0:
            return None
        unpaired = without_a_pair(self.player_list)
        # They pair off in this order, so an odd one out is the last.
        return unpaired[-1].name if len(unpaired) % 2 else None

    @property
    def tally(self) -> str:
        """The number of players and tables so far, in words."""
        if self.players < 4:
            return f"{count(self.players, 'player')} so far. A table takes 4."
        if alone := self._left_alone():
            return f"{self.players} players. {alone} needs a partner."
        host = self.typed("host")
        if host and self.players > len(self.chosen):
            is_member = any(identity(member.name) == identity(host) for member in self.members)
            remark = "" if is_member else " (new to the club)"
            return f"With the host, {host}{remark}, {advice.field(self.players)}"
        return advice.field(self.players)

    @cached_property
    def all_offers(self) -> list[Offer]:
        """Every method, always in the same order, so that no choice is lost as names are typed."""
        offers = [self._offer("", default_method(self.players))]
        for method in METHODS:
            offers.append(self._offer(method.value, method))
        return offers

    def _offer(self, value: str, method: Method) -> Offer:
        try:
            games, games_per_sitting = self._length(method)
            gives = advice.gives(method, self.players, games)
            evenings = ceil(games / games_per_sitting) if games_per_sitting else 1
        except Refusal as refusal:
            games = 0
            evenings = 0
            gives = "" if self.has_too_few else str(refusal)
        # The usual method is offered twice, with no value and by name. Only one is to be shown.
        if value:
            is_spare = not games or method is default_method(self.players)
            # A new event of fixed pairs has a page of its own.
            if method is Method.PAIRS and self.is_new:
                is_spare = True
        else:
            is_spare = self.typed("method") == method.value
        return Offer(
            value=value,
            title=METHODS[method],
            games=games,
            sittings=evenings,
            gives=gives,
            chosen=value == (self.typed("method") or ""),
            is_spare=is_spare,
        )

    def offers(self) -> list[Offer]:
        """Return the methods to list."""
        return [offer for offer in self.all_offers if offer.chosen or not offer.is_spare]

    def pairs(self) -> list[str]:
        """Return the names of the fixed pairs, if the list does not yet show them all as pairs."""
        if not self.wants_pairs or self.needs_ordering():
            return []
        if not self["names"].value() and len(without_a_pair(self.player_list)) < 2:
            return []
        names = [tick.name for tick in self.chosen]
        return [side_name(names[first : first + 2]) for first in range(0, len(names), 2)]

    def _length(self, method: Method) -> tuple[int, int | None]:
        """Return the games in all, and the games in a sitting, which is None for one night."""
        if method is Method.PAIRS and (alone := self._left_alone()):
            raise Refusal(
                f"Fixed pairs need an even number of players, and {alone} has no partner."
            )
        check_field(self.players, method)
        hours = self.typed("hours") or USUAL_HOURS
        games_in_an_evening = advice.games_in(hours, self._hands())
        time_for: int | None
        if self.typed("length") == "tonight":
            games_per_sitting = None
            time_for = games_in_an_evening
        else:
            games_per_sitting = sittings.GAMES if method in IN_THREES else games_in_an_evening
            evenings = self.typed("evenings")
            time_for = evenings * games_per_sitting if evenings else None
        games = self.typed("games") or advice.suggested_games(method, self.players, time_for)
        return games, games_per_sitting


class FixedPairsForm(SetupForm):
    """The set-up page for a new event of fixed pairs, which has no method to choose."""

    title = "Fixed pairs"
    about = "Partners stay together, and play the other pairs in turn."
    usual_name = "Pairs night"
    first_step = "First say who is playing: put at least two pairs on the list."
    sample = "Ann Lee & Bob Ray\nEd Orr & Flo Kay …"
    asks_for_a_method = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        initial = last_choice_of_scoring() | {"method": Method.PAIRS.value}
        super().__init__(*args, initial=initial, **kwargs)
        self.fields["method"].disabled = True
        self.fields["in_order"].label = "Number the pairs as listed, instead of drawing lots"


def last_choice_of_scoring() -> dict[str, Any]:
    """Return the scoring of the club's newest whist event, as a form's initial data."""
    # The sample events were not the club's choice.
    own_settings = WhistSettings.objects.exclude(event__slug__startswith="demo-")
    # Teams have usual scorings of their own, which say nothing of an ordinary night's.
    own_settings = own_settings.exclude(method=Method.TEAMS)
    settings = own_settings.order_by("event").last()
    if settings is None:
        return {"scoring": WhistPlan.scoring}
    initial = {"scoring": settings.scoring_name, "sit_out_score": settings.sit_out_score}
    if not settings.scoring.records_hands:
        initial["game_length"] = settings.hands
    return initial
