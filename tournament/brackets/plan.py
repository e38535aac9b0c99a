"""The choices that the draw of any knockout has."""

from dataclasses import dataclass
from typing import Any

from tournament.draws.bracket import fixtures_for
from tournament.errors import Refusal
from tournament.events.drawing import Draw, Plan
from tournament.models import Event, KnockoutSettings


@dataclass(frozen=True, kw_only=True)
class BracketPlan(Plan[Draw]):
    """A bracket's format. A kind's `draw` calls `check_format`, and `lay_out`, `store_format`."""

    best_of: int = 1
    final_best_of: int | None = None
    third_place: bool = False
    second_chance: str = ""
    is_play_off: bool = False
    plays_off: Event | None = None

    def check_format(self, entrants: int) -> None:
        """Refuse a format that does not suit so many players, or so many pairs."""
        fixtures_for(entrants, self.second_chance, third_place=self.third_place)
        if (self.final_best_of or self.best_of) < self.best_of:
            raise Refusal("The final may be longer than the other matches, but not shorter.")

    def store_format(self, event: Event, **own_columns: Any) -> None:
        """Store the event's `KnockoutSettings`. Drawing again keeps what it is the play-off of."""
        chosen = {
            "best_of": self.best_of,
            "final_best_of": self.final_best_of or self.best_of,
            "third_place": self.third_place,
            "second_chance": self.second_chance,
            **own_columns,
        }
        origin = {"is_play_off": self.is_play_off, "plays_off": self.plays_off}
        event.knockout, _ = KnockoutSettings.objects.update_or_create(
            event=event, defaults=chosen, create_defaults=chosen | origin
        )


def format_of(event: Event) -> dict[str, Any]:
    """Return the format that a knockout was drawn with, as arguments for a plan."""
    stored = event.knockout
    has_longer_final = stored.final_best_of > stored.best_of
    return {
        "best_of": stored.best_of,
        "final_best_of": stored.final_best_of if has_longer_final else None,
        "third_place": stored.third_place,
        "second_chance": stored.second_chance,
    }
