"""Where to play the computer: from Help, and behind an event's public link."""

from django.urls import path

from tournament.practice import views

club = [
    path("ascot/", views.for_the_club, name="practice"),
    path("ascot/how-to-play/", views.for_the_club, {"rules": True}, name="practice-rules"),
]
# Released addresses, to which nothing links.
event = [
    path("ascot/", views.under_an_event, name="ascot"),
    path("ascot/how-to-play/", views.under_an_event, {"rules": True}, name="how-to-play"),
]
for_anyone = [
    path("ascot/", views.for_anyone, name="public-ascot"),
    path("ascot/how-to-play/", views.for_anyone, {"rules": True}, name="public-how-to-play"),
]
