"""The list of prizes, and what goes into the results that are sent round."""

from collections.abc import Iterable, Sequence
from typing import Any

from django import forms
from django.contrib.humanize.templatetags.humanize import ordinal
from django.http import QueryDict

from tournament import limits
from tournament.events.entrants import Entrant, alphabetical
from tournament.events.prizes import CATEGORIES
from tournament.models.prizes import EACH_PART, LOWEST, PrizeRule
from tournament.web.forms import DateField, Form, TextField

RANKS = [
    (1, "Highest"),
    (LOWEST, "Lowest"),
    ("", "Given by hand"),
    *((n, f"{ordinal(n)} highest") for n in range(2, 31)),
]


class PrizeForm(Form):
    id = forms.IntegerField(required=False, widget=forms.HiddenInput)
    title = TextField(label="Prize", max_length=40, required=False)
    rank = forms.TypedChoiceField(
        label="Goes to", choices=RANKS, coerce=int, empty_value=None, required=False, initial=1
    )
    part = forms.ChoiceField(label="Over", required=False)
    category = TextField(
        label="Among",
        max_length=limits.LABEL_LENGTH,
        required=False,
        widget=forms.TextInput({"list": "categories", "placeholder": "Everyone"}),
    )

    def __init__(self, parts: Sequence[str], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        choices = {"": "The whole event", **{each: each.capitalize() for each in parts}}
        if parts or self.initial.get("part") == EACH_PART:
            choices[EACH_PART] = "Each of those"
        if (stored := self.initial.get("part", "")) not in choices:
            choices[stored] = stored.capitalize()
        self.set_choices("part", choices.items())

    def rule(self) -> PrizeRule:
        data = self.cleaned_data
        category = next(
            (c for c in CATEGORIES if c.lower() == data["category"].lower()), data["category"]
        )
        narrowed = {"part": data["part"], "category": category} if data["rank"] is not None else {}
        return PrizeRule(id=data["id"], title=data["title"], rank=data["rank"], **narrowed)


def prize_forms(
    rules: Sequence[PrizeRule], parts: Sequence[str], data: QueryDict | None
) -> list[PrizeForm]:
    """With some blank ones, for new prizes."""
    rules = [each for each in rules if parts or each.part != EACH_PART]
    initials = [{name: getattr(rule, name) for name in PrizeForm.base_fields} for rule in rules]
    sent = sum(name.endswith("-title") for name in data or ())
    initials += [{}] * max(4, sent - len(rules))
    return [
        PrizeForm(parts, data=data, initial=each, prefix=f"prize{number}")
        for number, each in enumerate(initials)
    ]


class CategoriesForm(Form):
    def __init__(
        self, entrants: Sequence[Entrant], used: Iterable[str], data: QueryDict | None
    ) -> None:
        super().__init__(data)
        names = dict.fromkeys([*CATEGORIES, *used, *(each.category for each in entrants)])
        choices = [("", "None"), *((each, each) for each in names if each)]
        for each in alphabetical(entrants):
            self.fields[f"as-{each.id}"] = forms.ChoiceField(
                label=each.name,
                choices=choices,
                initial=each.category,
                required=False,
                show_hidden_initial=True,
                widget=forms.RadioSelect,
            )

    def changes(self) -> dict[int, str]:
        return {int(name[3:]): self.cleaned_data[name] for name in self.changed_data}


class NoticeForm(Form):
    next_meeting = DateField(label="Next meeting", required=False)
    places = forms.IntegerField(
        label="Publish only this many places",
        help_text="For all the club’s results. Blank is everyone.",
        min_value=1,
        max_value=limits.PLAYERS,
        required=False,
    )
