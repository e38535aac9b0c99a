"""Making a whist event, for shared code."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from django.db.models import Max

from scoring.ranking import Test
from tournament.draws.advice import MINUTES_A_HAND
from tournament.draws.methods import Method
from tournament.errors import Refusal
from tournament.events.entrants import entrants_of
from tournament.events.forms import LettersForm, SettingsForm, as_drawn
from tournament.events.kind import Options, given
from tournament.models import Event
from tournament.whist.actions.drawing import WhistPlan
from tournament.whist.forms.settings import DatesForm, LengthForm, ScoringForm, TrumpsForm
from tournament.whist.forms.setup import PairsForm, SetupForm
from tournament.words import identity

METHODS = [method.value for method in Method if method is not Method.KNOCKOUT]
OPTIONS: dict[str, Options] = {
    "--games": {"type": int},
    "--hands": {"type": int, "help": "hands in a game"},
    "--one-night": {"action": "store_true", "help": "one sitting, however many games"},
    "--seated": {
        "action": "append",
        "metavar": "NAME",
        "help": "keep this player at one table; may be repeated",
    },
}


def wants_pairs(options: Options) -> bool:
    return bool(options.get("method") == Method.PAIRS)


def plan_from(options: Options, names: Sequence[str]) -> WhistPlan:
    plan = WhistPlan(
        **given(options, "method", "games", "hands", "in_order", "seed"),
        seated=_seated(names, options.get("seated") or ()),
    )
    return replace(plan, games_per_sitting=None) if options.get("one_night") else plan


def plan_of(event: Event) -> WhistPlan:
    return WhistPlan(
        method=Method(event.whist.method),
        games=event.tables.aggregate(last=Max("game"))["last"],
        hands=event.whist.hands,
        games_per_sitting=event.whist.games_per_sitting,
        test=Test(event.whist.deciding_test),
    )


def setup_form(event: Event | None, data: Any = None) -> SetupForm:
    if event is None:
        return SetupForm(data)
    plan = plan_of(event)
    minutes = (plan.games_per_sitting or 3) * plan.hands * MINUTES_A_HAND
    chosen = {
        "length": "several" if plan.games_per_sitting else "tonight",
        "deciding_test": plan.test,
        "hours": round(minutes / 15) / 4,
    }
    return SetupForm(data, initial=asdict(plan) | as_drawn(event) | chosen)


def order_form(event: Event, data: Any) -> LettersForm:
    regulars = [each for each in entrants_of(event, lettered=True) if not each.is_guest]
    return (PairsForm if event.whist.in_pairs else LettersForm)(regulars, data)


def settings_forms(event: Event) -> list[type[SettingsForm]]:
    return [ScoringForm, LengthForm, TrumpsForm, DatesForm]


def _seated(names: Sequence[str], keep: Sequence[str]) -> dict[int, int]:
    """They get tables 1, 2 and so on."""
    indexes = {identity(name): index for index, name in enumerate(names)}
    for name in keep:
        if identity(name) not in indexes:
            raise Refusal(f"{name} is to stay seated, but is not in the file of players.")
    return {indexes[name]: n for n, name in enumerate(dict.fromkeys(map(identity, keep)), 1)}
