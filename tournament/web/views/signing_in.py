"""Signing in by one-time link, and out again."""

from django.contrib import auth
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_GET, require_POST

from tournament.web.access import director_may_be_here, signed_out
from tournament.web.server import club_mark, follow_the_hall


@login_not_required
@require_GET
def sign_in(request: HttpRequest, token: str) -> HttpResponse:
    if not director_may_be_here(request):
        return signed_out(request)
    if user := auth.authenticate(request, sesame=token):
        auth.login(request, user)
        request.session.modified = True  # Each sign-in starts the year again.
    elif not request.user.is_authenticated:
        return signed_out(request, link_is_spent=True)
    return redirect("home")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("home")


@login_not_required
def alive(request: HttpRequest) -> HttpResponse:
    follow_the_hall()
    return HttpResponse(club_mark(), content_type="text/plain")
