"""Helpers who may enter results."""

from django.contrib.auth.models import User
from django.db import transaction

from tournament import limits
from tournament.errors import Refusal
from tournament.events.actions import checked_text
from tournament.models.club import new_token
from tournament.words import identity


@transaction.atomic
def invite_scorer(name: str) -> User:
    name = checked_text(name, "A scorer’s name", limits.NAME_LENGTH)
    taken = ["Director", *User.objects.filter(is_active=True).values_list("first_name", flat=True)]
    if identity(name) in map(identity, taken):
        raise Refusal(f"The history could not tell this {name} from the other. Add a surname.")
    return User.objects.create_user(f"scorer-{new_token()}", first_name=name)


def withdraw_scorer(scorer: User) -> None:
    """Their link and their sign-in both stop at once."""
    scorer.is_active = False
    scorer.save()
