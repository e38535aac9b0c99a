"""Making a knockout of pairs, for shared code."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tournament.brackets.plan import format_of
from tournament.brackets.setup import FORMAT_OPTIONS, BracketSetUp, format_given
from tournament.draws.methods import Method
from tournament.events.base.setup import Options, given
from tournament.events.entrants import regulars_of
from tournament.events.forms import PairsForm, SettingsForm
from tournament.models import Event
from tournament.pairs_knockout.actions.drawing import PairsKnockoutPlan
from tournament.pairs_knockout.forms import GamesForm, PairsKnockoutForm, PlateForm, ScoringForm
from tournament.scores.choice import hands_after_a_change
from tournament.scores.options import SCORING_OPTIONS


class PairsKnockoutSetUp(BracketSetUp):
    """Makes the plan from the command's options, the form, or an earlier knockout of pairs."""

    form_class = PairsKnockoutForm
    plate_form_class = PlateForm
    METHODS: Sequence[str] = [Method.KNOCKOUT.value]
    OPTIONS: Mapping[str, Options] = {
        "--pairs": {"action": "store_true", "help": "with --method knockout: whist, not Ascot"},
        **SCORING_OPTIONS,
        **FORMAT_OPTIONS,
    }

    def wants_pairs(self, options: Options, like: Event | None = None) -> bool:
        return True

    def plan_from(
        self, options: Options, names: Sequence[str], like: Event | None = None
    ) -> PairsKnockoutPlan:
        plan = self.plan_of(like) if like else PairsKnockoutPlan()
        if scoring := options.get("scoring"):
            hands = hands_after_a_change(plan.hands, plan.scoring, scoring)
            plan = replace(plan, scoring=scoring, hands=hands)
        return replace(plan, **format_given(options, "pair"), **given(options, "hands"))

    def plan_of(self, event: Event) -> PairsKnockoutPlan:
        settings = event.pairs_knockout
        return PairsKnockoutPlan(
            **format_of(event), scoring=settings.scoring_name, hands=settings.hands
        )

    def initial_choices(self, event: Event) -> dict[str, Any]:
        plan = self.plan_of(event)
        return vars(plan) | GamesForm.initial_for(plan.scoring, plan.hands)

    def order_form(self, event: Event, data: Any) -> PairsForm:
        return PairsForm(regulars_of(event), data)

    def settings_forms(self, event: Event) -> list[type[SettingsForm]]:
        return [ScoringForm, *super().settings_forms(event)]
