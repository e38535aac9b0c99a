"""The club's own name, which heads its pages and sheets."""

from django.db import transaction
from django.db.models import CharField, Value
from django.db.models.functions import Concat

from tournament import limits
from tournament.events.actions import checked_text
from tournament.models import Club, Event
from tournament.models.club import new_token


@transaction.atomic
def name_club(name: str) -> str:
    name = checked_text(name, "The club’s name", limits.NAME_LENGTH, required=False)
    Club.objects.update_or_create({"name": name}, id=1)
    Event.objects.update(revision=Concat(Value(new_token()), "id", output_field=CharField()))
    return name
