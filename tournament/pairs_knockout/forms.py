"""Setting up a knockout of pairs, and its Settings."""

from typing import Any

from django import forms

from scoring.scorings import SCORINGS
from tournament import limits
from tournament.brackets.forms import BasePlateForm, SeedingForm
from tournament.draws.advice import minutes_for
from tournament.events.actor import Actor
from tournament.events.forms import SettingsForm
from tournament.events.player_list.pairs import without_a_pair
from tournament.models import Change
from tournament.pairs_knockout.actions.drawing import PairsKnockoutPlan
from tournament.pairs_knockout.actions.settings import (
    PairsKnockoutChanged,
    choose_scoring,
    scoring_in_words,
)
from tournament.pairs_knockout.reports import latest_bracket
from tournament.scores.choice import (
    SCORING_STANDS,
    USUAL_GAME_LENGTH,
    USUAL_HANDS,
    ScoringChoiceForm,
    scoring_menu,
)
from tournament.words import count


class GamesForm(ScoringChoiceForm):
    """How each game is scored, and how long it is."""

    hands = forms.IntegerField(
        label="Hands in a game",
        min_value=1,
        max_value=limits.HANDS,
        initial=USUAL_HANDS,
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["scoring"].initial = PairsKnockoutPlan.scoring
        # Nobody sits a game of a knockout out.
        del self.fields["sit_out_score"]

    @staticmethod
    def initial_for(scoring: str, hands: int) -> dict[str, Any]:
        """Return the form's values. The length that is out of sight starts as the usual one."""
        if SCORINGS[scoring].records_hands:
            return {"scoring": scoring, "hands": hands, "game_length": USUAL_GAME_LENGTH}
        return {"scoring": scoring, "hands": USUAL_HANDS, "game_length": hands}

    def chosen_games(self) -> dict[str, Any]:
        """Return the `scoring` and the `hands` that are chosen so far, as arguments for a plan."""
        scoring = self.typed("scoring") or PairsKnockoutPlan.scoring
        if SCORINGS[scoring].records_hands:
            hands = self.typed("hands") or USUAL_HANDS
        else:
            hands = self.typed("game_length") or USUAL_GAME_LENGTH
        return {"scoring": scoring, "hands": hands}


class PairsKnockoutForm(SeedingForm, GamesForm):
    """Everything that is asked when a knockout of pairs is set up from the members."""

    usual_name = "Pairs knockout"
    main_choices = ("scoring", "best_of")
    fewest_players = 4
    first_step = "First say who is playing: put at least two pairs on the list."
    sample = "Ann Lee & Bob Ray\nEd Orr & Flo Kay …"

    scoring = scoring_menu()

    @property
    def wants_pairs(self) -> bool:
        return True

    @property
    def minutes_a_part(self) -> float:
        return minutes_for(self.chosen_games()["hands"])

    @property
    def tally(self) -> str:
        if not self.players:
            return "Type each pair as “Ann Lee & Bob Fox”, or one name after the other."
        pairs = count(self.entrants, "pair") + "."
        # Those with no partner pair off in this order, so an odd one out is the last.
        unpaired = without_a_pair(self.player_list)
        if len(unpaired) % 2:
            return f"{pairs} {unpaired[-1].name} needs a partner."
        return pairs

    def options_in_force(self) -> list[str]:
        games = self.chosen_games()
        length = self.length_in_force(SCORINGS[games["scoring"]], games["hands"])
        return length + super().options_in_force()

    def needs_ordering(self) -> bool:
        is_from_the_register = not all(tick.is_listed for tick in self.chosen)
        return super().needs_ordering() or (is_from_the_register and self.plan().in_order)

    def plan(self) -> PairsKnockoutPlan:
        return PairsKnockoutPlan(**self.chosen_format(), **self.chosen_games())


class ScoringForm(SettingsForm, GamesForm):
    """The section of the Settings page that changes the scoring, until the first game is in."""

    key = "scoring"
    title = "Scoring"
    template_name = "pairs_knockout/scoring_settings.html"

    def stored(self) -> dict[str, Any]:
        settings = self.event.pairs_knockout
        return self.initial_for(settings.scoring_name, settings.hands)

    def why_settled(self) -> str:
        """Say what the scoring is and why it stands, or nothing while it can be changed."""
        if any(match.has_play for match in latest_bracket(self.event).matches):
            return f"{scoring_in_words(self.event.pairs_knockout)} {SCORING_STANDS}"
        return ""

    def save(self, by: Actor) -> Change | None:
        name = self.cleaned_data["scoring"] or self.initial["scoring"]
        length = "hands" if SCORINGS[name].records_hands else "game_length"
        hands = self.cleaned_data[length] or self.initial[length]
        return choose_scoring(self.event, name, hands, by)


class PlateForm(BasePlateForm):
    """Adds a plate to a knockout of pairs, or takes it away."""

    action = PairsKnockoutChanged
