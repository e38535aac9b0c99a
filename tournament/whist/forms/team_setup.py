"""Setting up a team match or a night of military whist."""

from dataclasses import replace
from itertools import islice
from typing import Any

from django import forms

from scoring.ranking import Test
from scoring.scorings import SCORINGS
from tournament import limits
from tournament.draws.advice import minutes_for
from tournament.draws.teams import SIDES_IN_A_MATCH, usual_games
from tournament.errors import Refusal
from tournament.events.forms import PlayersForm, as_drawn
from tournament.events.player_list.team_form import TeamListForm
from tournament.models import Event
from tournament.scores.choice import USUAL_GAME_LENGTH, ScoringChoiceForm, scoring_menu
from tournament.whist.actions.teams import TeamsPlan, usual_plan_for
from tournament.whist.forms.setup import TESTS
from tournament.words import count, listed

USUAL_SCORING = "Tricks in a match, and a flag for each hand won in military whist."
# Those with no team are named, if there are no more than this.
MOST_NAMED = 3


class TeamsForm(PlayersForm, TeamListForm, ScoringChoiceForm):
    """The set-up page for teams. Whatever is left blank is as usual for teams of their shape."""

    page = "team_setup.html"
    advice_part = "team_advice.html"
    title = "Teams"
    about = "A match between two sides, or military whist between forts of four."
    usual_name = "Teams night"
    first_step = "First say who is playing: type each team’s name, with its players below it."
    main_choices = ("scoring",)

    scoring = scoring_menu()
    games = forms.IntegerField(
        label="Games",
        help_text="Leave it blank to go once round the other side, or the other forts.",
        min_value=1,
        max_value=limits.GAMES,
        required=False,
    )
    hands = forms.IntegerField(
        label="Hands in a game",
        help_text="Leave it blank for 24 deals in a match, or 2 hands at each fort.",
        min_value=1,
        max_value=limits.HANDS,
        required=False,
    )
    deciding_test = forms.ChoiceField(
        label="Which test decides?",
        choices=TESTS,
        initial=Test.PERCENTAGE.value,
        required=False,
        widget=forms.RadioSelect,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        scorings = [(scoring.name, scoring.title) for scoring in SCORINGS.values()]
        self.set_choices("scoring", [("", "As usual"), *scorings])
        self.initial.setdefault("scoring", "")
        if self.initial.get("like"):
            # Everyone starts ticked, so that only the seat of someone who is away is a gap.
            active_ids = {member.id for member in self.members if not member.retired}
            self.initial["known"] = list(active_ids.intersection(self.initial["order"]))

    @property
    def about_scoring(self) -> str:
        return super().about_scoring or USUAL_SCORING

    def options_in_force(self) -> list[str]:
        options = []
        scoring = SCORINGS.get(self.typed("scoring"))
        # Next week's page has the scoring under "More options".
        if scoring and self.initial.get("like"):
            options.append(f"scored by {scoring.title.lower()}")
        if games := self.typed("games"):
            options.append(count(games, "game"))
        if scoring and not scoring.records_hands:
            options += self.length_in_force(scoring, self.typed("game_length") or USUAL_GAME_LENGTH)
        elif hands := self.typed("hands"):
            options.append(f"{count(hands, 'hand')} in a game")
        is_multiplied = self.typed("deciding_test") == Test.MULTIPLICATION.value
        if scoring and scoring.has_tests and is_multiplied:
            options.append("the multiplication test")
        return options

    @property
    def season_figure(self) -> str | None:
        try:
            scoring = SCORINGS[self.typed("scoring") or self.plan().scoring]
        except Refusal:
            return None
        return scoring.season_figure.title.lower()

    def needs_ordering(self) -> bool:
        return False

    def plan(self) -> TeamsPlan:
        """Return the plan as the page now stands, or refuse with what is to be changed."""
        sizes = self.team_sizes()
        self._refuse_anyone_with_no_team()
        usual = usual_plan_for(sizes)
        scoring = SCORINGS[self.typed("scoring") or usual.scoring]
        if scoring.records_hands:
            hands = self.typed("hands") or usual.hands
        else:
            hands = self.typed("game_length") or USUAL_GAME_LENGTH
        # These have no field here, and are carried over from an earlier draw or night.
        inherited = {
            name: self.initial[name] for name in ("trumps", "placing_share") if name in self.initial
        }
        return replace(
            usual,
            scoring=scoring.name,
            games=self.typed("games") or usual_games(self.players, len(sizes)),
            hands=hands,
            test=Test(self.typed("deciding_test") or usual.test),
            **inherited,
        )

    def _refuse_anyone_with_no_team(self) -> None:
        names = [tick.name for tick in self.without_a_team]
        if len(names) == 1:
            raise Refusal(f"Put {names[0]} in a team, or untick that name.")
        if len(names) > MOST_NAMED:
            raise Refusal(f"{len(names)} players are not in a team yet.")
        if names:
            raise Refusal(f"Put {listed(names)} in a team, or untick them.")

    @property
    def tally(self) -> str:
        """What the event will be, or else what is to be changed."""
        if not self.chosen:
            return "Two sides play a match. Three or more forts of four play military whist."
        if self.waiting:
            return f"{count(self.players, 'player')} so far."
        if len(self.players_by_team) == 1 and not self.without_a_team:
            return f"{count(self.players, 'player')} in one team so far. Now add who they play."
        try:
            plan = self.plan()
        except Refusal as refusal:
            return str(refusal)
        return _described(plan)


def _described(plan: TeamsPlan) -> str:
    if len(plan.teams) == SIDES_IN_A_MATCH:
        shape = f"A match, {max(plan.teams.values())} a side"
    else:
        shape = f"Military whist, {len(plan.teams)} forts"
    scoring = SCORINGS[plan.scoring]
    if scoring.records_hands:
        length = count(plan.hands, "hand")
    else:
        length = f"about {minutes_for(plan.hands)} minutes"
    games = count(plan.games or 0, "game")
    return f"{shape}: {games} of {length}, by {scoring.title[0].lower()}{scoring.title[1:]}."


def teams_as_drawn(event: Event, plan: TeamsPlan, *, for_next_night: bool) -> dict[str, Any]:
    """Return the form's initial data, to draw this event again or to make its next night.

    A choice that was the usual one is left blank, so that it follows any change in the teams.
    """
    initial = as_drawn(event, for_next_night=for_next_night)
    # The players were drawn team by team.
    member_ids = iter(initial["order"])
    initial["teams"] = {name: list(islice(member_ids, size)) for name, size in plan.teams.items()}
    initial["deciding_test"] = plan.test
    initial["trumps"] = plan.trumps
    initial["placing_share"] = plan.placing_share

    usual = usual_plan_for(plan.teams)
    if plan.scoring != usual.scoring:
        initial["scoring"] = plan.scoring
    if plan.games != usual_games(sum(plan.teams.values()), len(plan.teams)):
        initial["games"] = plan.games
    if not SCORINGS[plan.scoring].records_hands:
        initial["game_length"] = plan.hands
    elif plan.hands != usual.hands:
        initial["hands"] = plan.hands
    return initial
