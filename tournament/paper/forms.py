"""The register of a night on paper, with a box for each person's score."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from django import forms

from tournament import limits
from tournament.errors import Refusal
from tournament.files.reading.score_cell import score_in
from tournament.paper.reports import Line
from tournament.web.forms import Form, TextField
from tournament.words import clean

SCORE_BOX = {"class": "short", "inputmode": "decimal", "autocomplete": "off"}


class ScoreField(forms.Field):
    """A score, which is None if the box is empty."""

    def __init__(self, **kwargs: Any) -> None:
        kwargs.setdefault("widget", forms.TextInput(SCORE_BOX))
        super().__init__(required=False, **kwargs)

    def to_python(self, value: Any) -> Decimal | None:
        try:
            return score_in(clean(value or ""))
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


class RegisterForm(Form):
    """Beside each box, a hidden field has the score that it showed at first.

    Only a box that differs from that is saved, so an old tab leaves alone what it did not touch.
    """

    name = TextField(
        label="Name",
        required=False,
        max_length=limits.NAME_LENGTH,
        widget=forms.TextInput({"list": "members", "autocomplete": "off"}),
    )
    score = ScoreField(label="Their score")

    def __init__(self, register: Sequence[Line], data: Any = None) -> None:
        super().__init__(data)
        self.entry_ids = [line.entrant.id for line in register]
        for line in register:
            entry_id = line.entrant.id
            self.fields[f"score-{entry_id}"] = ScoreField(label=str(line), initial=line.figure)
            self.fields[f"shown-{entry_id}"] = ScoreField(
                widget=forms.HiddenInput, initial=line.figure
            )

    def clean(self) -> None:
        if self.cleaned_data.get("score") is not None and not self["name"].value():
            self.add_error("name", "Say whose score this is.")
        boxes_sent = {name for name in self.data if name.startswith("score-")}
        if not boxes_sent <= self.fields.keys():
            self.add_error(None, "The players have changed since this page was opened. Check it.")

    def boxes(self) -> list[forms.BoundField]:
        return [self[f"score-{entry_id}"] for entry_id in self.entry_ids]

    def shown(self) -> dict[int, Decimal | None]:
        """Return the scores that the page showed, by the id of their entry."""
        return {entry_id: self.cleaned_data[f"shown-{entry_id}"] for entry_id in self.entry_ids}

    def scores(self) -> dict[int, Decimal | None]:
        """Return the scores that were typed over those."""
        scores = {}
        for entry_id, shown in self.shown().items():
            typed = self.cleaned_data[f"score-{entry_id}"]
            if typed != shown:
                scores[entry_id] = typed
        return scores
