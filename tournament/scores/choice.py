"""The choice of a scoring, which the set-up page and Settings both offer.

Each choice says in `data-offers` which other fields it has a use for, and the stylesheet hides the
rest. They are sent all the same, so the form takes only those that the chosen scoring uses.
"""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.forms.widgets import ChoiceWidget
from django.utils.html import format_html

from scoring.scorings import SCORINGS
from scoring.scorings.row import Scoring
from scoring.totals import MOST_POINTS
from tournament import limits
from tournament.draws.advice import minutes_for
from tournament.errors import Refusal
from tournament.web.forms import Form
from tournament.words import count

USUAL_HANDS = 11
# Until the director says otherwise, a game of points takes as long as this many hands.
USUAL_GAME_LENGTH = 4
SCORING_STANDS = (
    "Play has begun, and the scores that are in were counted this way. "
    "To score in another way, clear them first."
)


def check_hands(hands: int) -> None:
    if not 1 <= hands <= limits.HANDS:
        raise Refusal(f"A game has 1 to {limits.HANDS} hands, not {hands}.")


def hands_after_a_change(hands: int, old: str, new: str) -> int:
    """Return a game's length in the scoring called `new`, if it was `hands` in the `old` one.

    A game of hands and a game of points each have a usual length of their own.
    """
    recorded_hands = SCORINGS[old].records_hands
    records_hands = SCORINGS[new].records_hands
    if records_hands == recorded_hands:
        return hands
    return USUAL_HANDS if records_hands else USUAL_GAME_LENGTH


def scoring_choices(scorings: Iterable[Scoring]) -> list[tuple[str, str]]:
    label = "<span><strong>{}.</strong> {}</span>"
    return [(row.name, format_html(label, row.title, row.about)) for row in scorings]


def fields_offered(scoring: Scoring) -> list[str]:
    offered = ["hands" if scoring.records_hands else "minutes"]
    if scoring.has_tests:
        offered.append("tests")
    if scoring.allows_a_sit_out_score:
        offered.append("sit-out")
    return offered


class OffersFields(ChoiceWidget):
    """Choices, each of which names the fields that go with its scoring."""

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        # A blank choice stands for a usual scoring, and each of those records hands.
        offered = fields_offered(SCORINGS[value]) if value else ["hands"]
        option["attrs"]["data-offers"] = " ".join(offered)
        return option


class ScoringSelect(OffersFields, forms.RadioSelect):
    """The scorings as radio buttons, with room to say what each is."""


class ScoringMenu(OffersFields, forms.Select):
    """The scorings as a menu, for a page that says only what the chosen one is."""


def scoring_menu() -> forms.ChoiceField:
    """Return the field that a set-up page has in place of the radio buttons."""
    return forms.ChoiceField(
        label="How do you score?",
        choices=lambda: [(row.name, row.title) for row in SCORINGS.values()],
        required=False,
        widget=ScoringMenu({"aria-describedby": "about-scoring"}),
    )


class ScoringChoiceForm(Form):
    """The fields that choose a scoring. Its `initial` data gives the one to start from."""

    scoring = forms.ChoiceField(
        label="How do you score?",
        choices=lambda: scoring_choices(SCORINGS.values()),
        required=False,
        widget=ScoringSelect,
    )
    sit_out_score = forms.IntegerField(
        label="Points for sitting a game out",
        help_text="Leave it blank to scale up the points of those who play fewer games.",
        min_value=0,
        max_value=MOST_POINTS,
        required=False,
    )
    # Every game's length is stored in hands, though a club that counts points is shown minutes.
    game_length = forms.TypedChoiceField(
        label="How long is a game?",
        help_text="It is only for planning the evening, and for the clock.",
        choices=[
            (hands, f"About {minutes_for(hands)} minutes") for hands in range(1, limits.HANDS + 1)
        ],
        coerce=int,
        empty_value=None,
        initial=USUAL_GAME_LENGTH,
        required=False,
    )

    @property
    def about_scoring(self) -> str:
        """The sentence that says what the chosen scoring is."""
        name = self.typed("scoring")
        return SCORINGS[name].about if name else ""

    def length_in_force(self, scoring: Scoring, hands: int) -> list[str]:
        """Return a few words on the length of a game, unless it is the usual one."""
        if scoring.records_hands and hands != USUAL_HANDS:
            return [f"{count(hands, 'hand')} in a game"]
        if not scoring.records_hands and hands != USUAL_GAME_LENGTH:
            return [f"games of about {minutes_for(hands)} minutes"]
        return []

    def sit_out_score_for(self, scoring: Scoring) -> int | None:
        """Return the sit-out score that was given, if this scoring can have one."""
        if not scoring.allows_a_sit_out_score:
            return None
        score: int | None = self.cleaned_data["sit_out_score"]
        return score
