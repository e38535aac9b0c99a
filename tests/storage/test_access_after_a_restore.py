"""Scorers and links stay as they are today, and both the preview and the history say so."""

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.helpers import AGREED, BY, make_event
from tests.pages import Tab
from tournament.club.actions.restoring import restore
from tournament.club.actions.scorers import invite_scorer, withdraw_scorer
from tournament.club.skill import publish_skill
from tournament.events.links import public_paths
from tournament.hall.actions import showing
from tournament.models import Change, Club, Event, KeptLinks
from tournament.models.seasons import Season
from tournament.seasons.actions import create_season, set_season_link
from tournament.storage.backups import backup

pytestmark = pytest.mark.usefixtures("transactional_db")


def preview(desk, copy):
    response = desk.post("/backups/restore/", {"file": SimpleUploadedFile("copy", copy)})
    return Tab(desk, response=response)


def check_that_both_say(desk, copy, sentences):
    asked = preview(desk, copy)
    assert "loses" not in asked.words
    asked.agree()
    history = Tab(desk, "/history/")
    for sentence in sentences:
        assert (sentence in asked.words, sentence in history.words) == (True, True), sentence


def test_a_scorer_who_was_withdrawn_stays_out(desk):
    scorer = invite_scorer("Sam Slate", BY)
    copy = backup()
    withdraw_scorer(scorer, BY)
    check_that_both_say(desk, copy, ["Sam Slate stays withdrawn, and cannot enter results."])
    assert not User.objects.get(id=scorer.id).is_active
    assert Change.objects.get(action="scorer.invited").undone


def test_a_scorer_who_was_invited_since_stays_in(desk):
    invite_scorer("Tom Tally", BY)
    copy = backup()
    scorer = invite_scorer("Sam Slate", BY)
    check_that_both_say(desk, copy, ["Sam Slate can still enter results."])
    assert User.objects.get(id=scorer.id).is_active
    assert not Change.objects.get(action="scorer.invited").undone


def set_links(event, season, *, on):
    showing.set_public_link(event, BY, on=on)
    set_season_link(season, BY, on=on)
    publish_skill(BY, on=on)


def every_link():
    return [
        Event.objects.values_list("public_token", "table_secret").get(),
        Season.objects.get().public_token,
        Club.objects.get().skill_token,
    ]


@pytest.mark.parametrize(
    ("on", "of_event", "of_club"),
    [
        (False, "link of {} stays off", ["link of Winter stays off", "skill stays private"]),
        (True, "{} keeps the public link", ["Winter keeps the public", "skill stays published"]),
    ],
)
def test_every_link_stays_as_it_is_today(desk, on, of_event, of_club):
    event = make_event(list("ABCD"))
    season = create_season("Winter", BY)
    set_links(event, season, on=not on)
    copy = backup()
    set_links(event, season, on=on)
    showing.replace_table_codes(event, BY)
    today = every_link()
    of_event = of_event.format(event.name_and_date)
    of_codes = f"{event.name_and_date} keeps the table codes"
    check_that_both_say(desk, copy, [of_event, of_codes, *of_club])
    assert every_link() == today
    assert of_event in Tab(desk, "/events/cup/history/").words


def test_a_link_that_the_copy_had_withdrawn_stays_dead_on_another_laptop(client):
    event = make_event(list("ABCD"))
    link = public_paths(event)[0]
    restore(backup(), AGREED, is_served=True)
    showing.turn_off_public_link(event, BY)
    copy = backup()
    Event.objects.all().delete()
    KeptLinks.objects.all().delete()
    restore(copy, AGREED, is_served=True)
    assert (Event.objects.count(), client.get(link).status_code) == (1, 404)
