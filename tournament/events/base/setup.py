"""Making an event, on the set-up page or with the `create` command."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from tournament import limits
from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.drawing import Person, Plan
from tournament.events.entrants import regulars_of
from tournament.events.forms import LettersForm, PlayersForm, SettingsForm, as_drawn
from tournament.models import Change, Entry, Event, Player

Options = Mapping[str, Any]


def given(options: Options, *names: str) -> dict[str, Any]:
    """Return those of a command's options that were given."""
    return {name: options[name] for name in names if options.get(name) is not None}


@dataclass(frozen=True, kw_only=True)
class NoDrawPlan(Plan[None]):
    """Enters the players and draws nothing. A subclass gives the code of its `kind`."""

    def draw(self, people: Sequence[Person], event: Event | None) -> None:
        if not people:
            raise Refusal("Tick or type the name of at least one player.")
        if len(people) > limits.PLAYERS:
            raise Refusal(f"An event can have up to {limits.PLAYERS} players.")

    def lay_out(self, event: Event, players: Sequence[Player], draw: None) -> str:
        for number, player in enumerate(players, 1):
            Entry.objects.create(event=event, player=player, number=number)
        return ""

    def clear(self, event: Event, by: Actor) -> None:
        """There is nothing but the entries, and the audit refuses to lose one with a score."""


class NoDrawForm(PlayersForm):
    """Asks only for the event's name, its date and who played."""

    def __init__(self, plan: Plan[Any], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._plan = plan

    def plan(self) -> Plan[Any]:
        return self._plan


class SetUp:
    """A kind with no choices names its `plan_class`. One with choices overrides the methods."""

    plan_class: ClassVar[type[Plan[Any]]]
    # With this true, a list of players may give a score beside each name, for `store_scores`.
    takes_scores = False
    # The values of `create --method` that make this kind.
    METHODS: Sequence[str] = ()
    # Its flags for `create`, each with the arguments for argparse.
    OPTIONS: Mapping[str, Options] = {}

    def wants_pairs(self, options: Options, like: Event | None = None) -> bool:
        """Say whether a list's partners come too, each after the other."""
        return False

    def wants_teams(self, options: Options, like: Event | None = None) -> bool:
        """Say whether a list's teams are read too. `plan_from` finds its people in "listed"."""
        return False

    def store_scores(self, event: Event, figures: Sequence[str], by: Actor) -> Change | None:
        """Store the scores that a list gave, in the order of its people. A blank is no score."""
        return None

    def plan_from(
        self, options: Options, names: Sequence[str], like: Event | None = None
    ) -> Plan[Any]:
        """Return a command's plan. What it leaves open is as in `like`, an earlier event."""
        return self.plan_of(like) if like else self.plan_class()

    def plan_of(self, event: Event) -> Plan[Any]:
        """Return the choices that the event was drawn with, and fresh lots."""
        return self.plan_class()

    def setup_form(
        self, event: Event | None, data: Any = None, like: Event | None = None
    ) -> PlayersForm:
        """Return the form to set `event` up again, for the night after `like`, or for a new one."""
        model = event or like
        if model is None:
            form = NoDrawForm(self.plan_class(), data)
        else:
            initial = as_drawn(model, for_next_night=bool(like))
            form = NoDrawForm(self.plan_of(model), data, initial=initial)
        form.takes_scores = self.takes_scores
        return form

    def order_form(self, event: Event, data: Any) -> LettersForm:
        """Return the form that sets a draw's order by hand. `KIND/order.html` says how."""
        return LettersForm(regulars_of(event), data)

    def settings_forms(self, event: Event) -> Sequence[type[SettingsForm]]:
        """Return the groups of settings that follow the event's name and date."""
        return ()
