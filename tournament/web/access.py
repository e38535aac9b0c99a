"""Who may open what. A page is the director's alone unless its view is marked otherwise."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render

from tournament.actions.base import Actor
from tournament.web import hall


class AccessMiddleware(LoginRequiredMiddleware):
    def process_view(
        self, request: HttpRequest, view_func: Callable[..., Any], *args: Any
    ) -> HttpResponseBase | None:
        if not getattr(view_func, "login_required", True):
            return None
        if not (request.user.is_authenticated and director_may_be_here(request)):
            return signed_out(request)
        return None


def director_may_be_here(request: HttpRequest) -> bool:
    return bool(settings.PUBLIC_URL) or hall.is_the_laptop(request) or hall.now().director_anywhere


def signed_out(request: HttpRequest, link_is_spent: bool = False) -> HttpResponse:
    context = {"link_is_spent": link_is_spent, "on_the_laptop": hall.is_the_laptop(request)}
    return render(request, "signed_out.html", context, status=403)


def actor(request: HttpRequest) -> Actor:
    return Actor("Director", "the browser", request.POST.get("agreed", False))
