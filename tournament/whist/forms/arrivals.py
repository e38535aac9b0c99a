"""The form for someone who arrives late or leaves early."""

from typing import Any

from django import forms

from tournament.events.entrants import alphabetical
from tournament.events.forms import person_field
from tournament.whist.forms.plans import FromGameForm
from tournament.whist.reports.schedule import Schedule


class ArrivalsForm(FromGameForm):
    """Asks who has arrived, who is leaving, or both. With fixed pairs, an arrival has a partner."""

    name = person_field("Who has come?", help_text="A member, or a newcomer.", required=False)
    partner = person_field("With which partner?", required=False)
    leaver = forms.TypedChoiceField(
        label="Who is leaving?",
        help_text="For the rest of tonight. If you name both, one takes the other’s seat.",
        coerce=int,
        empty_value=None,
        required=False,
    )
    field_order = ["name", "partner", "leaver"]

    def __init__(self, schedule: Schedule, *args: Any, **kwargs: Any) -> None:
        super().__init__(schedule, *args, **kwargs)
        entrants = [(entrant.id, entrant.name) for entrant in alphabetical(schedule.entrants)]
        self.set_choices("leaver", [("", "Nobody"), *entrants])
        if not schedule.event.whist.in_pairs:
            del self.fields["partner"]

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        if not data["name"] and not data["leaver"]:
            self.add_error("name", "Type who has come, or choose who is leaving.")
        elif data.get("partner") and data["leaver"]:
            self.add_error("leaver", "Choose “Nobody” and add the new pair. Then say who leaves.")
