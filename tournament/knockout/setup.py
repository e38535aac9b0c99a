"""Making a knockout, for shared code."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tournament.draws.methods import Method
from tournament.errors import Refusal
from tournament.events.entrants import entrants_of
from tournament.events.forms import LettersForm, SettingsForm, as_drawn
from tournament.events.kind import Options, given
from tournament.knockout.actions.drawing import KnockoutPlan
from tournament.knockout.forms import KnockoutForm
from tournament.models import Event

METHODS = [Method.KNOCKOUT.value]
OPTIONS: dict[str, Options] = {
    "--best-of": {"type": int, "choices": [1, 3, 5], "help": "races in a match"},
    "--final-best-of": {"type": int, "choices": [1, 3, 5]},
    "--third-place": {"action": "store_true", "default": None, "help": "play a match for it"},
}


def wants_pairs(options: Options, like: Event | None = None) -> bool:
    return False


def plan_from(options: Options, names: Sequence[str], like: Event | None = None) -> KnockoutPlan:
    if options.get("games") is not None:
        raise Refusal("A knockout has no number of games: it runs until one player is left.")
    chosen = given(options, "best_of", "final_best_of", "third_place", "in_order", "seed")
    return replace(plan_of(like) if like else KnockoutPlan(), **chosen)


def plan_of(event: Event) -> KnockoutPlan:
    chosen = event.knockout
    return KnockoutPlan(
        best_of=chosen.best_of,
        final_best_of=chosen.final_best_of if chosen.final_best_of > chosen.best_of else None,
        third_place=chosen.third_place,
    )


def setup_form(event: Event | None, data: Any = None, like: Event | None = None) -> KnockoutForm:
    model = event or like
    return KnockoutForm(data, initial=model and vars(plan_of(model)) | as_drawn(model, bool(like)))


def order_form(event: Event, data: Any) -> LettersForm:
    return LettersForm(entrants_of(event), data)


def settings_forms(event: Event) -> list[type[SettingsForm]]:
    return []
