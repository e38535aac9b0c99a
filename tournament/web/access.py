"""Who may open what. A page is the director's alone unless it is marked otherwise."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from tournament.actions.base import Actor


class AccessMiddleware(LoginRequiredMiddleware):
    def handle_no_permission(  # type: ignore[override]
        self, request: HttpRequest, view_func: Callable[..., Any]
    ) -> HttpResponse:
        return render(request, "signed_out.html", status=403)


def actor(request: HttpRequest) -> Actor:
    return Actor("Director", "the browser", request.POST.get("agreed", False))
