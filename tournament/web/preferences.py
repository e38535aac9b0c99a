"""What one browser remembers, such as the size of paper. It is in cookies, so it needs no disk."""

from collections.abc import Collection

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from tournament.web.once import club_of


def preference(request: HttpRequest, name: str, among: Collection[str]) -> str:
    """The first of them, until another is remembered."""
    kept = request.COOKIES.get(f"whist_{name}", "")
    return kept if kept in among else next(iter(among))


def remember(request: HttpRequest, response: HttpResponse, **values: object) -> HttpResponse:
    for name, value in values.items():
        response.set_cookie(
            f"whist_{name}",
            str(value),
            max_age=settings.SESSION_COOKIE_AGE,
            secure=request.is_secure(),
            httponly=True,
            samesite="Lax",
        )
    return response


def has_saved_a_copy(request: HttpRequest) -> bool:
    """Since the last change to the club."""
    club = club_of(request)
    return bool(club and request.COOKIES.get("whist_copied") == str(club.last_change))
