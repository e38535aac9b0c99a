"""What all forms share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.forms.renderers import TemplatesSetting
from django.http import HttpRequest, QueryDict

from tournament import limits
from tournament.errors import NeedsConfirming, NotAllowed, Refusal
from tournament.words import clean


class Renderer(TemplatesSetting):
    form_template_name = "web/fields.html"
    field_template_name = "web/field.html"


class Form(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def set_choices(self, name: str, choices: Iterable[tuple[object, str]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = list(choices)

    def typed(self, name: str) -> Any:
        """A field's value so far, or None if it will not do."""
        try:
            return self.fields[name].clean(self[name].value())
        except forms.ValidationError:
            return None

    def resend_with(self, **values: object) -> None:
        """Once a conflict has been shown, sending the form again means "mine"."""
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data.update(values)

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        """Turn an action's refusal into this form's error, so that what was typed stays."""
        try:
            yield
        except (NeedsConfirming, NotAllowed):
            raise
        except Refusal as refusal:
            self.add_error(None, str(refusal))


class TextField(forms.CharField):
    """One line, cleaned before it is measured."""

    def to_python(self, value: Any) -> str | None:
        return super().to_python(clean(value or ""))


class DateInput(forms.DateInput):
    input_type = "date"

    def __init__(self) -> None:
        super().__init__(format="%Y-%m-%d")


def uploaded(request: HttpRequest, most: int = limits.FILE_BYTES) -> bytes:
    """Up to one byte past the limit, which is enough for the reader to refuse it."""
    file = request.FILES.get("file")
    return file.read(most + 1) if isinstance(file, UploadedFile) else b""


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


class DateField(forms.DateField):
    widget = DateInput

    def validate(self, value: date | None) -> None:
        """A browser takes a year that is typed as 27 for the year 27."""
        super().validate(value)
        if value and not 1800 <= value.year <= 2999:
            raise forms.ValidationError(f"Give the year in full: this is the year {value.year}.")
