"""The addresses that only a whist event has."""

from django.urls import URLPattern, URLResolver, include, path

from tournament.whist.views import entrants, flags, pages, scores

table = [
    path("", scores.score, name="score"),
    path("clear/", scores.clear, name="clear-score"),
    path("put-off/", scores.put_off, name="put-off"),
    path("seats/", scores.seats, name="seats"),
]
event: list[URLPattern | URLResolver] = [
    path("draw/balance/", pages.balance, name="balance"),
    path("games/<int:game>/tables/<int:number>/", include(table)),
    path("standings/luck/", pages.luck, name="luck"),
    path("flags/", flags.flags, name="flags"),
    path("register/", entrants.register, name="register"),
    path("players/", entrants.arrivals, name="arrivals"),
    path("players/<int:entry_id>/", entrants.entrant, name="entrant"),
    path(
        "players/<int:entry_id>/penalties/<int:penalty_id>/remove/",
        entrants.remove_penalty,
        name="remove-penalty",
    ),
]
club = [
    path("new/advice/", pages.advice, name="advice"),
    path("two-tests/", pages.two_tests, name="two-tests"),
]
