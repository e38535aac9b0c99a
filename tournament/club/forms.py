"""Names: the club's, a player's and a scorer's."""

from tournament import limits
from tournament.events.forms import person_field
from tournament.web.forms import Form, TextField


class ClubForm(Form):
    name = TextField(
        label="The club’s name",
        help_text="It heads the pages, the sheets and the results.",
        max_length=limits.NAME_LENGTH,
        required=False,
    )


class ScorerForm(Form):
    name = TextField(label="The scorer’s name", max_length=limits.NAME_LENGTH)


class PlayerForm(Form):
    name = TextField(max_length=limits.NAME_LENGTH)
    label = TextField(
        help_text="For namesakes: a village, say, or “senior”. It follows the name everywhere.",
        max_length=limits.LABEL_LENGTH,
        required=False,
    )


class GiveEntryForm(Form):
    name = person_field(
        "Who really played?",
        help_text="Another member, or a newcomer. The same name makes a namesake.",
    )
