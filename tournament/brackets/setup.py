"""Making a knockout of any game, on the set-up page or with the `create` command."""

from collections.abc import Mapping
from typing import Any, ClassVar

from tournament.brackets.forms import BasePlateForm, SeedingForm
from tournament.draws.bracket import SecondChance
from tournament.errors import Refusal
from tournament.events.base.setup import Options, SetUp, given
from tournament.events.drawing import Created, Drawn
from tournament.events.forms import SettingsForm, as_drawn
from tournament.models import Event

FORMAT_OPTIONS: Mapping[str, Options] = {
    "--best-of": {"type": int, "choices": [1, 3, 5], "help": "races or games in a match"},
    "--final-best-of": {"type": int, "choices": [1, 3, 5]},
    "--third-place": {"action": "store_true", "default": None, "help": "play a match for it"},
    "--second-chance": {"choices": [SecondChance.PLATE.value, SecondChance.DOUBLE.value]},
}


def format_given(options: Options, entrant_noun: str = "player") -> dict[str, Any]:
    """Return what a command says of the format and the seeding, as arguments for a plan."""
    if options.get("games") is not None:
        raise Refusal(
            f"A knockout has no number of games: it runs until one {entrant_noun} is left."
        )
    return given(
        options, "best_of", "final_best_of", "third_place", "second_chance", "in_order", "seed"
    )


class BracketSetUp(SetUp):
    """A kind names its two forms, and writes `plan_from` and `plan_of`."""

    form_class: ClassVar[type[SeedingForm]]
    plate_form_class: ClassVar[type[BasePlateForm]]

    def initial_choices(self, event: Event) -> dict[str, Any]:
        """Return the form's values for the choices that this event was drawn with."""
        return vars(self.plan_of(event))

    def setup_form(
        self, event: Event | None, data: Any = None, like: Event | None = None
    ) -> SeedingForm:
        model = event or like
        if model is None:
            return self.form_class(data)
        initial = self.initial_choices(model) | as_drawn(model, for_next_night=bool(like))
        if event and not _was_seeded_by_lot(event):
            initial["seeding"] = "order"
        return self.form_class(data, initial=initial, is_redraw=bool(event))

    def settings_forms(self, event: Event) -> list[type[SettingsForm]]:
        if event.knockout.second_chance == SecondChance.DOUBLE:
            return []
        return [self.plate_form_class]


def _was_seeded_by_lot(event: Event) -> bool:
    """Ask the history how the present seeds were given. Where it does not say, they are kept."""
    draws = event.changes.filter(action__in=[Created.code, Drawn.code], undone=False)
    latest = draws.order_by("id").last()
    return latest is not None and latest.data["how"] == "by lot"
