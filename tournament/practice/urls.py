"""Where to play the computer: in an event's pages, and behind its public link."""

from django.urls import path

from tournament.practice import views

event = [
    path("ascot/", views.for_the_director, name="ascot"),
    path("ascot/how-to-play/", views.for_the_director, {"rules": True}, name="how-to-play"),
]
for_anyone = [
    path("ascot/", views.for_anyone, name="public-ascot"),
    path("ascot/how-to-play/", views.for_anyone, {"rules": True}, name="public-how-to-play"),
]
