"""The hall's addresses: the director's, those behind the public link, and the tables'."""

from django.urls import path

from tournament.hall.views import phones, public, serving

event = [
    path("hall/", serving.page, name="hall"),
    path("hall/change/", serving.change, name="change-hall"),
    path("board/", public.directors_board, name="board"),
    path("approve/<slug:subject_slug>/", phones.approve, name="approve"),
]
for_anyone = [
    path("", public.standings, name="public"),
    path("standings.json", public.as_json, name="public-json"),
    path("draw/", public.draw, name="public-draw"),
    path("players/", public.players, name="public-seats"),
    path("players/<int:entry_id>/", public.player, name="public-player"),
    path("board/", public.board, name="public-board"),
]
club = [
    path("t/<int:event_id>/<slug:subject_slug>/<slug:key>/", phones.at_table, name="at-table"),
    path("t/<int:event_id>/<slug:subject_slug>/<slug:key>/taps/", phones.taps, name="taps"),
    path("pulse/<str:signed>/", public.pulse, name="pulse"),
]
