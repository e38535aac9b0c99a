"""Making a whist event, for shared code."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.db.models import Max

from scoring.ranking import Test
from scoring.scorings import SCORINGS
from tournament import limits
from tournament.draws.advice import MINUTES_A_HAND
from tournament.draws.methods import Method, method_for_next_night
from tournament.errors import Refusal
from tournament.events.base.setup import Options, SetUp, given
from tournament.events.entrants import entrants_of
from tournament.events.forms import LettersForm, PairsForm, SettingsForm, as_drawn
from tournament.models import Event, Player
from tournament.scores.choice import USUAL_HANDS, hands_after_a_change
from tournament.scores.options import SCORING_OPTIONS
from tournament.whist.actions.drawing import WhistPlan
from tournament.whist.actions.teams import (
    NO_LOTS,
    TeamsPlan,
    plan_following,
    team_sizes,
    teams_listed,
    usual_plan_for,
)
from tournament.whist.forms.settings import DatesForm, LengthForm, ScoringForm, TrumpsForm
from tournament.whist.forms.setup import MOST_HOURS, SetupForm, last_choice_of_scoring
from tournament.whist.forms.team_setup import TeamsForm, teams_as_drawn
from tournament.whist.forms.teams import TeamNamesForm
from tournament.words import identity


class WhistSetUp(SetUp):
    """Makes a whist plan from the set-up page, the command line or an earlier event."""

    METHODS: Sequence[str] = [method.value for method in Method if method is not Method.KNOCKOUT]
    OPTIONS: Mapping[str, Options] = {
        "--games": {"type": int},
        **SCORING_OPTIONS,
        "--sit-out-score": {
            "type": int,
            "metavar": "N",
            "help": "the points for sitting a game out, with --scoring points",
        },
        "--one-night": {"action": "store_true", "help": "one sitting, however many games"},
        "--rest-evenly": {
            "action": "store_true",
            "default": None,
            "help": "shorter games, if some sit out",
        },
        "--host": {"metavar": "NAME", "help": "plays only to fill a table"},
        "--seated": {
            "action": "append",
            "metavar": "NAME",
            "help": "keep this player at one table; may be repeated",
        },
    }

    def wants_pairs(self, options: Options, like: Event | None = None) -> bool:
        return _method_in(options, like) == Method.PAIRS

    def wants_teams(self, options: Options, like: Event | None = None) -> bool:
        return _method_in(options, like) == Method.TEAMS

    def plan_from(
        self, options: Options, names: Sequence[str], like: Event | None = None
    ) -> WhistPlan:
        """Return the plan for a command's options, which override those of the event `like`."""
        plan = self.plan_of(like) if like else WhistPlan()
        if self.wants_teams(options, like):
            plan = plan_following(plan, teams_listed(options.get("listed", ())))
            options = {**options, "in_order": True}
        elif isinstance(plan, TeamsPlan):
            plan = plan.without_teams()
        overrides = given(
            options, "method", "games", "hands", "in_order", "seed", "rest_evenly", "host"
        )
        plan = replace(plan, **overrides, seated=_seated(names, options.get("seated") or ()))
        if scoring := options.get("scoring"):
            hands = hands_after_a_change(plan.hands, plan.scoring, scoring)
            if isinstance(plan, TeamsPlan) and hands != plan.hands and hands == USUAL_HANDS:
                hands = usual_plan_for(plan.teams).hands
            plan = replace(plan, scoring=scoring, hands=overrides.get("hands", hands))
        # The earlier night's sit-out score is dropped if the new scoring has no such thing.
        if not SCORINGS[plan.scoring].allows_a_sit_out_score:
            plan = replace(plan, sit_out_score=None)
        plan = replace(plan, **given(options, "sit_out_score"))
        if like and not options.get("method") and not like.whist.in_teams:
            players = len(plan.field_of(names))
            plan = replace(plan, method=method_for_next_night(like.whist.method, players))
        if options.get("one_night") or options.get("rest_evenly"):
            plan = replace(plan, games_per_sitting=None)
        return plan

    def plan_of(self, event: Event) -> WhistPlan:
        """Return a plan with the event's settings, as they were before any games were shortened."""
        settings = event.whist
        if settings.usual_length:
            games, hands = settings.usual_length
        else:
            games = event.tables.aggregate(last=Max("game"))["last"]
            hands = settings.hands
        plan = WhistPlan(
            method=Method(settings.method),
            games=games,
            hands=hands,
            games_per_sitting=settings.games_per_sitting,
            scoring=settings.scoring_name,
            sit_out_score=settings.sit_out_score,
            test=Test(settings.deciding_test),
            trumps=settings.trumps,
            placing_share=settings.placing_share,
            rest_evenly=bool(settings.usual_length),
        )
        if settings.in_teams:
            return TeamsPlan(**vars(replace(plan, in_order=True)), teams=team_sizes(event))
        hosts = Player.objects.filter(entries__event=event, entries__is_host=True, retired=False)
        return replace(plan, host=hosts.first())

    def setup_form(
        self, event: Event | None, data: Any = None, like: Event | None = None
    ) -> SetupForm | TeamsForm:
        """Return the form for a new event, for drawing `event` again, or for following `like`."""
        precedent = event or like
        if not precedent:
            return SetupForm(data, initial=last_choice_of_scoring())
        plan = self.plan_of(precedent)
        if isinstance(plan, TeamsPlan):
            initial = teams_as_drawn(precedent, plan, for_next_night=bool(like))
            return TeamsForm(data, initial=initial)
        fits_one_night = (plan.games or 0) <= (plan.games_per_sitting or limits.GAMES)
        is_tonight_only = not plan.games_per_sitting or (like and fits_one_night)
        initial = vars(plan) | as_drawn(precedent, for_next_night=bool(like))
        initial["length"] = "tonight" if is_tonight_only else "several"
        initial["deciding_test"] = plan.test
        initial["host"] = str(plan.host or "")
        initial["hours"] = _hours_in_a_sitting(plan)
        if not precedent.whist.scoring.records_hands:
            initial["game_length"] = plan.hands
            initial["hands"] = USUAL_HANDS
        if like and plan.method is Method.PAMPHLET:
            initial["method"] = Method.BALANCED
        return SetupForm(data, initial=initial)

    def order_form(self, event: Event, data: Any) -> LettersForm:
        if event.whist.in_teams:
            raise Refusal(NO_LOTS)
        regulars = [
            entrant for entrant in entrants_of(event, lettered=True) if not entrant.is_stand_in
        ]
        if event.whist.in_pairs:
            return PairsForm(regulars, data)
        return LettersForm(regulars, data)

    def settings_forms(self, event: Event) -> list[type[SettingsForm]]:
        if event.whist.in_teams:
            return [ScoringForm, LengthForm, TrumpsForm, TeamNamesForm]
        return [ScoringForm, LengthForm, TrumpsForm, DatesForm]


def _method_in(options: Options, like: Event | None) -> str | None:
    """Return the method that a command names, or else that of the event that it follows."""
    if like and not options.get("method"):
        return like.whist.method
    return options.get("method")


def _hours_in_a_sitting(plan: WhistPlan) -> float:
    """Return how long a sitting takes, to a quarter of an hour, within what the form allows."""
    games = plan.games_per_sitting or plan.games or 3
    quarter_hours = max(2, round(games * plan.hands * MINUTES_A_HAND / 15))
    return min(quarter_hours / 4, MOST_HOURS)


def _seated(names: Sequence[str], seated_names: Sequence[str]) -> dict[int, int]:
    """Give tables 1, 2 and so on to those who stay seated, by their index in `names`."""
    indexes = {identity(name): index for index, name in enumerate(names)}
    tables: dict[int, int] = {}
    for name in seated_names:
        index = indexes.get(identity(name))
        if index is None:
            raise Refusal(f"{name} is to stay seated, but is not in the file of players.")
        if index not in tables:
            tables[index] = len(tables) + 1
    return tables
