"""A table's score, typed as it stands on the paper sheet.

Only what the director types is sent. The other side's figures are worked out, or, where they are
typed too, checked.
"""

import re
from collections.abc import Mapping, MutableMapping, Sequence
from typing import Any, Self

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import QueryDict

from scoring.scorings.row import Scoring, Total
from scoring.totals import MOST_POINTS
from scoring.whist import TRICKS_IN_A_HAND, ImpossibleScore, ScoreSheet
from tournament import limits
from tournament.events.subjects import Subject
from tournament.web.forms import Form
from tournament.words import listed

SIDES = {"ns": "North–South", "ew": "East–West"}


class FigureField(forms.IntegerField):
    """One box of the sheet. It may be empty, as the form decides which boxes are needed."""

    def __init__(self, label: str, *, least: int = 0, most: int, out_of_range: str) -> None:
        # A phone's keyboard for numbers may have no minus sign.
        keyboard = "text" if least < 0 else "numeric"
        super().__init__(
            min_value=least,
            max_value=most,
            required=False,
            error_messages={
                "invalid": "Type a whole number.",
                "min_value": out_of_range,
                "max_value": out_of_range,
            },
            widget=forms.TextInput(
                {"inputmode": keyboard, "autocomplete": "off", "aria-label": label}
            ),
        )

    def to_python(self, value: Any) -> int | None:
        # Our own pages print a true minus sign, so one may be pasted in.
        return super().to_python(value.replace("−", "-") if value else value)


def _total_field(total: Total, who: str, hands: int) -> FigureField:
    label = f"{who} {total.title.lower()}"
    if total.in_a_hand is None:
        return FigureField(label, least=-MOST_POINTS, most=MOST_POINTS, out_of_range=total.too_many)
    most = total.in_a_hand * hands
    return FigureField(label, most=most, out_of_range=total.too_many.format(most=most))


def ways_to_enter(scoring: Scoring) -> tuple[str, list[str]]:
    """Return the preference that remembers how scores are typed, and its choices, default first."""
    if len(scoring.totals) == 1:
        return "one_total_by", ["totals", "hands"]
    return "score_by", ["hands", "totals"]


def _figures_in_words(data: QueryDict) -> str:
    """Return what was typed on a form of any scoring, as in "North–South 7, 68"."""
    sides = []
    for side, who in SIDES.items():
        boxes = [name for name in data if re.fullmatch(rf"{side}_\w+", name)]
        figures = [str(data[name]) for name in boxes if data[name]]
        if figures:
            sides.append(f"{who} {', '.join(figures)}")
    return "; ".join(sides) or "nothing"


class ScoreForm(Form):
    """The score of one game, hand by hand or as totals. Once valid, it has the score in `sheet`.

    Each row has a field for each side, such as `ns_3` and `ew_3` for the third hand, or
    `ns_tricks` and `ew_tricks` for a total. The hidden version and seating are those that the
    page showed, so that a form from an old tab cannot overwrite a newer score. Likewise
    `counted` is what the page asked for, in case the event's scoring has been changed since.
    """

    version = forms.IntegerField(widget=forms.HiddenInput)
    seating = forms.CharField(widget=forms.HiddenInput)
    counted = forms.CharField(widget=forms.HiddenInput, required=False)
    by = forms.ChoiceField(
        choices=[("hands", "Hand by hand"), ("totals", "Totals only")], widget=forms.RadioSelect
    )
    hands_played = forms.IntegerField(
        label="Hands played in this game", min_value=1, max_value=limits.HANDS
    )
    sheet: ScoreSheet

    def __init__(
        self, scoring: Scoring, data: QueryDict | None, initial: MutableMapping[str, Any]
    ) -> None:
        super().__init__(data, initial=initial)
        self.scoring = scoring
        self.typed_for_another_scoring = ""
        if data and data.get("counted", initial["counted"]) != initial["counted"]:
            self._carry_over(data, initial)
        self.length = 0
        self.rows = range(0)
        if scoring.by_hand:
            self._add_hand_fields(data or initial)
        else:
            del self.fields["hands_played"]
            self.fields["by"] = forms.ChoiceField(
                choices=[("totals", "Totals only")], widget=forms.HiddenInput
            )
        for side, who in SIDES.items():
            for total in scoring.totals:
                self.fields[f"{side}_{total.field}"] = _total_field(total, who, self.length)

    def _carry_over(self, data: QueryDict, initial: MutableMapping[str, Any]) -> None:
        """Turn a form of another scoring into one of this, which is shown again and not saved."""
        self.typed_for_another_scoring = _figures_in_words(data)
        self.resend_with(counted=initial["counted"])
        if not self.scoring.by_hand or "hands_played" not in data:
            self.resend_with(by=initial["by"], hands_played=initial["hands_played"])

    def _add_hand_fields(self, values: Mapping[str, Any]) -> None:
        self.length = self.typed("hands_played") or self.initial["hands_played"]
        # A row with something in it stays, even past a shortened game, so nothing typed is lost.
        last_row = self.length
        for hand in range(self.length + 1, limits.HANDS + 1):
            if any(values.get(f"{side}_{hand}") not in ("", None) for side in SIDES):
                last_row = hand
        self.rows = range(1, last_row + 1)
        for side, who in SIDES.items():
            for hand in self.rows:
                self.fields[f"{side}_{hand}"] = FigureField(
                    f"Hand {hand}, {who} tricks",
                    most=TRICKS_IN_A_HAND,
                    out_of_range="A side takes 0 to 13 tricks.",
                )

    @classmethod
    def resized(cls, scoring: Scoring, data: QueryDict, initial: MutableMapping[str, Any]) -> Self:
        """Return the same figures on a sheet of another length. Only the length is checked."""
        form = cls(scoring, data, initial)
        for name in form.errors.keys() - {"hands_played", NON_FIELD_ERRORS}:
            del form.errors[name]
        return form

    @staticmethod
    def initial_for(
        scoring: Scoring, subject: Subject, sheet: ScoreSheet | None, *, hands: int, by: str
    ) -> dict[str, Any]:
        """Return the form's values for a stored sheet. With none, `hands` and `by` apply."""
        initial: dict[str, Any] = {
            "version": subject.version,
            "seating": subject.seating,
            "counted": " ".join(scoring.nouns),
            "hands_played": hands,
            "by": by if scoring.by_hand else "totals",
        }
        if sheet is None:
            return initial
        initial["hands_played"] = sheet.length
        if sheet.hands:
            return initial | ScoreForm.initial_by_hand(sheet.hands)
        assert sheet.score is not None
        for total in scoring.totals:
            initial[f"ns_{total.field}"] = total.value(sheet.score)
            if total.in_a_hand is None:
                initial[f"ew_{total.field}"] = total.value(sheet.score.other_side)
        return initial | {"by": "totals"}

    @staticmethod
    def initial_by_hand(hands: Sequence[object]) -> dict[str, Any]:
        """Return the form's values for North-South's tricks in each hand."""
        initial = {f"ns_{hand}": tricks for hand, tricks in enumerate(hands, 1)}
        return initial | {"by": "hands"}

    @staticmethod
    def initial_from_phone(scoring: Scoring, entries: Sequence[Any]) -> dict[str, Any]:
        """Return the form's values for what a phone has so far."""
        if scoring.by_hand:
            return ScoreForm.initial_by_hand(entries)
        field = scoring.totals[0].field
        north_south, east_west = entries[0]
        return {f"ns_{field}": north_south, f"ew_{field}": east_west}

    @property
    def only_total(self) -> Total | None:
        """The total that is all a table need give, or None if the scoring has several."""
        return self.scoring.totals[0] if len(self.scoring.totals) == 1 else None

    def hand_rows(self) -> list[tuple[object, list[forms.BoundField]]]:
        return [(hand, self._fields_in_row(hand)) for hand in self.rows]

    def total_rows(self) -> list[tuple[object, list[forms.BoundField]]]:
        return [(total.title, self._fields_in_row(total.field)) for total in self.scoring.totals]

    def clean(self) -> None:
        if self.typed_for_another_scoring:
            self.errors.clear()
            raise forms.ValidationError(
                f"The event now counts {listed(self.scoring.nouns)}, so this was not saved. "
                f"You typed: {self.typed_for_another_scoring}."
            )
        by_hand = self.cleaned_data.get("by") == "hands"
        # The half of the form that is out of sight does not count.
        hidden_rows = self.total_rows() if by_hand else self.hand_rows()
        for _, fields in hidden_rows:
            for field in fields:
                self.errors.pop(field.name, None)
        if self.errors:
            return
        if by_hand:
            self._clean_hands()
        elif self.only_total and self.only_total.in_a_hand is None:
            self._clean_both_sides(self.only_total)
        else:
            self._clean_totals()

    def _clean_hands(self) -> None:
        hands = [self._north_south_figure(hand, TRICKS_IN_A_HAND) for hand in self.rows]
        for hand in self.rows[self.length :]:
            if hands[hand - 1] is not None:
                self.add_error(f"ns_{hand}", f"The game has {self.length} hands. Empty this row.")
        if all(tricks is None for tricks in hands) and not self.errors:
            self.add_error("ns_1", "Type the tricks of at least one hand.")
        assert self.scoring.by_hand is not None
        self.sheet = self.scoring.by_hand(hands[: self.length])

    def _clean_both_sides(self, total: Total) -> None:
        """Take a total that has no fixed sum, so that neither side follows from the other."""
        figures = []
        for side, who in SIDES.items():
            figure = self.cleaned_data[f"{side}_{total.field}"]
            if figure is None:
                self.add_error(f"{side}_{total.field}", f"Type {who}’s {total.noun}, even if 0.")
            figures.append(figure)
        if not self.errors:
            self.sheet = self.scoring.check(self.length, *figures)

    def _clean_totals(self) -> None:
        north_south = []
        east_west = []
        for total in self.scoring.totals:
            assert total.in_a_hand is not None
            shared = total.in_a_hand * self.length
            figure = self._north_south_figure(total.field, shared)
            if figure is None:
                self.add_error(f"ns_{total.field}", f"Type the {total.noun} that either side won.")
            else:
                north_south.append(figure)
                east_west.append(shared - figure)
        if self.errors:
            return
        # The message speaks of the side whose last total was typed.
        last_field = self.scoring.totals[-1].field
        side = "ew" if self.cleaned_data[f"ns_{last_field}"] is None else "ns"
        try:
            if side == "ew":
                self.scoring.check(self.length, *east_west)
            self.sheet = self.scoring.check(self.length, *north_south)
        except ImpossibleScore as error:
            self.add_error(f"{side}_{last_field}", str(error))

    def _fields_in_row(self, row: object) -> list[forms.BoundField]:
        return [self[f"{side}_{row}"] for side in SIDES]

    def _north_south_figure(self, row: object, total: int) -> int | None:
        """Return North-South's figure in a row, from whichever side was typed, or else None."""
        north_south: int | None = self.cleaned_data[f"ns_{row}"]
        east_west: int | None = self.cleaned_data[f"ew_{row}"]
        if east_west is None:
            return north_south
        if north_south is None:
            return total - east_west
        if north_south + east_west != total:
            message = f"{north_south} and {east_west} make {north_south + east_west}, not {total}."
            self.add_error(f"ew_{row}", message)
        return north_south
