"""Making a knockout, for shared code."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scoring.ascot.finish import LONGEST_START, lengths
from tournament.brackets.plan import format_of
from tournament.brackets.setup import FORMAT_OPTIONS, BracketSetUp, format_given
from tournament.draws.methods import Method
from tournament.errors import Refusal
from tournament.events.base.setup import Options, given
from tournament.events.forms import SettingsForm
from tournament.files.reading.columns import number_in
from tournament.knockout.actions.drawing import KnockoutPlan
from tournament.knockout.forms import HeadStartsForm, KnockoutForm, PlateForm
from tournament.models import Event
from tournament.words import identity


class KnockoutSetUp(BracketSetUp):
    """Makes a knockout's plan from the command's options, the form, or an earlier knockout."""

    form_class = KnockoutForm
    plate_form_class = PlateForm
    METHODS: Sequence[str] = [Method.KNOCKOUT.value]
    OPTIONS: Mapping[str, Options] = {
        **FORMAT_OPTIONS,
        "--deals": {"type": int, "help": "deals in a race"},
        "--head-start": {
            "action": "append",
            "metavar": "NAME=1.5",
            "help": "in lengths; may be repeated",
        },
    }

    def plan_from(
        self, options: Options, names: Sequence[str], like: Event | None = None
    ) -> KnockoutPlan:
        chosen = format_given(options) | given(options, "deals")
        head_starts = dict(_head_start(text, names) for text in options.get("head_start") or ())
        plan = self.plan_of(like) if like else KnockoutPlan()
        return replace(plan, **chosen, head_starts=head_starts)

    def plan_of(self, event: Event) -> KnockoutPlan:
        return KnockoutPlan(**format_of(event), deals=event.knockout.deals)

    def settings_forms(self, event: Event) -> list[type[SettingsForm]]:
        return [*super().settings_forms(event), HeadStartsForm]


def _head_start(text: str, names: Sequence[str]) -> tuple[int, int]:
    """Read "Ann Lee=1.5" as the player's index in `names`, and the start in half lengths."""
    name, _, distance = text.rpartition("=")
    halves = 2 * (number_in(distance.strip()) or 0)
    if not name or halves not in range(1, LONGEST_START + 1):
        most = lengths(LONGEST_START)
        raise Refusal(f"A head start is ½ to {most} lengths, as in “Ann Lee=1.5”, not “{text}”.")
    indexes = [index for index, other in enumerate(names) if identity(other) == identity(name)]
    if len(indexes) != 1:
        raise Refusal(
            f"{name} is to have a head start, but is not just once in the file of players."
        )
    return indexes[0], int(halves)
