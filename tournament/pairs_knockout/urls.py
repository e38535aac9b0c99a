"""The addresses that only a knockout of pairs has."""

from django.urls import path

from tournament.pairs_knockout.views import matches

event = [
    path("pairs-matches/<int:number>/", matches.match_page, name="pairs-match"),
    path("pairs-matches/<int:number>/winner/", matches.winner, name="pairs-match-winner"),
    path("pairs-matches/<int:number>/change/", matches.change, name="change-pairs-match"),
]
