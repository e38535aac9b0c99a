"""A table's score, typed as it stands on the paper sheet.

Only what the director types is sent. The other side's figures are worked out, or, where they are
typed too, checked.
"""

from collections.abc import MutableMapping
from typing import Any, Self

from django import forms
from django.http import QueryDict

from scoring.whist import TRICKS_IN_A_HAND, ImpossibleScore, ScoreSheet
from tournament import limits
from tournament.web.forms import Form
from tournament.whist.reports.schedule import TableGame

SIDES = {"ns": "North–South", "ew": "East–West"}


def _figure(label: str, most: int, too_many: str) -> forms.IntegerField:
    return forms.IntegerField(
        min_value=0,
        max_value=most,
        required=False,
        error_messages={"invalid": "Type a whole number."}
        | dict.fromkeys(["min_value", "max_value"], too_many),
        widget=forms.TextInput(
            {"inputmode": "numeric", "autocomplete": "off", "aria-label": label}
        ),
    )


class ScoreForm(Form):
    version = forms.IntegerField(widget=forms.HiddenInput)
    seating = forms.CharField(widget=forms.HiddenInput)
    by = forms.ChoiceField(
        choices=[("hands", "Hand by hand"), ("totals", "Totals only")], widget=forms.RadioSelect
    )
    hands_played = forms.IntegerField(
        label="Hands played in this game", min_value=1, max_value=limits.HANDS
    )
    sheet: ScoreSheet

    def __init__(self, data: QueryDict | None, initial: MutableMapping[str, Any]) -> None:
        super().__init__(data, initial=initial)
        try:
            self.length = self.fields["hands_played"].clean(self["hands_played"].value())
        except forms.ValidationError:
            self.length = initial["hands_played"]
        # A row with something in it stays, even past a shortened game, so nothing typed is lost.
        typed = [
            hand
            for hand in range(1, limits.HANDS + 1)
            if any((data or initial).get(f"{side}_{hand}") not in ("", None) for side in SIDES)
        ]
        self.rows = range(1, max([self.length, *typed]) + 1)
        tricks = TRICKS_IN_A_HAND * self.length
        for side, who in SIDES.items():
            for hand in self.rows:
                self.fields[f"{side}_{hand}"] = _figure(
                    f"Hand {hand}, {who} tricks", 13, "A side takes 0 to 13 tricks."
                )
            self.fields[f"{side}_won"] = _figure(
                f"{who} hands won", self.length, f"A side wins 0 to {self.length} hands."
            )
            self.fields[f"{side}_tricks"] = _figure(
                f"{who} tricks won", tricks, f"The game has only {tricks} tricks."
            )

    @classmethod
    def resized(cls, data: QueryDict, initial: MutableMapping[str, Any]) -> Self:
        """The same figures on a sheet of another length, of which only the length is checked."""
        form = cls(data, initial)
        for name in form.errors.keys() - {"hands_played"}:
            del form.errors[name]
        return form

    @staticmethod
    def initial_for(table: TableGame, hands: int, by: str) -> dict[str, Any]:
        initial = {"version": table.version, "seating": table.seating, "hands_played": hands}
        if not (sheet := table.sheet):
            return initial | {"by": by}
        initial |= {f"ns_{hand}": tricks for hand, tricks in enumerate(sheet.hands, 1)}
        if sheet.score and not sheet.hands:
            initial |= {"ns_won": sheet.score.hands_won, "ns_tricks": sheet.score.tricks_won}
        return initial | {"hands_played": sheet.length, "by": "hands" if sheet.hands else "totals"}

    def hand_rows(self) -> list[tuple[object, list[forms.BoundField]]]:
        return [(hand, self._both(hand)) for hand in self.rows]

    def total_rows(self) -> list[tuple[object, list[forms.BoundField]]]:
        return [("Hands won", self._both("won")), ("Tricks won", self._both("tricks"))]

    def clean(self) -> None:
        by_hand = self.cleaned_data.get("by") == "hands"
        # The half of the form that is out of sight does not count.
        for _, fields in self.total_rows() if by_hand else self.hand_rows():
            for field in fields:
                self.errors.pop(field.name, None)
        if not self.errors:
            self._clean_hands() if by_hand else self._clean_totals()

    def _clean_hands(self) -> None:
        hands = [self._north_south(hand, TRICKS_IN_A_HAND) for hand in self.rows]
        for hand in self.rows[self.length :]:
            if hands[hand - 1] is not None:
                self.add_error(f"ns_{hand}", f"The game has {self.length} hands. Empty this row.")
        if all(tricks is None for tricks in hands) and not self.errors:
            self.add_error("ns_1", "Type the tricks of at least one hand.")
        self.sheet = ScoreSheet.by_hand(hands[: self.length])

    def _clean_totals(self) -> None:
        won = self._north_south("won", self.length)
        tricks = self._north_south("tricks", TRICKS_IN_A_HAND * self.length)
        if won is None:
            self.add_error("ns_won", "Type the hands that either side won.")
        if tricks is None:
            self.add_error("ns_tricks", "Type the tricks that either side won.")
        if won is None or tricks is None or self.errors:
            return
        # The message speaks of the side whose tricks were typed.
        side = "ew" if self.cleaned_data["ns_tricks"] is None else "ns"
        try:
            if side == "ew":
                ScoreSheet.by_totals(self.length, self.length - won, self.cleaned_data["ew_tricks"])
            self.sheet = ScoreSheet.by_totals(self.length, won, tricks)
        except ImpossibleScore as error:
            self.add_error(f"{side}_tricks", str(error))

    def _both(self, row: object) -> list[forms.BoundField]:
        return [self[f"{side}_{row}"] for side in SIDES]

    def _north_south(self, row: object, total: int) -> int | None:
        ours, theirs = self.cleaned_data[f"ns_{row}"], self.cleaned_data[f"ew_{row}"]
        if ours is not None and theirs is not None and ours + theirs != total:
            self.add_error(f"ew_{row}", f"{ours} and {theirs} make {ours + theirs}, not {total}.")
        figure: int | None = total - theirs if ours is None and theirs is not None else ours
        return figure
