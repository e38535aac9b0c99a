"""What every feature may know of the club."""

from tournament.models import Club


def club_name() -> str:
    return Club.objects.values_list("name", flat=True).first() or ""
