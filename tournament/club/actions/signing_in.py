"""One-time sign-in links, which take the place of passwords."""

from django.contrib.auth.models import User
from django.db import transaction
from django.urls import reverse
from sesame.utils import get_token

from tournament import limits
from tournament.errors import Refusal
from tournament.events.actions import checked_text
from tournament.models.club import new_token
from tournament.words import identity


@transaction.atomic
def director() -> User:
    user, made = User.objects.get_or_create(
        username="director", defaults={"first_name": "Director", "is_staff": True}
    )
    if made:
        user.set_unusable_password()
        user.save()
    return user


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


def sign_in_path(user: User) -> str:
    """Works until the user next signs in."""
    return reverse("sign-in", args=[get_token(user)])
