"""Every form of every page: sent twice, and filled with junk. A new one is found by itself."""

import random
import re
from dataclasses import fields
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import resolve, reverse

from tests.everything import (
    EVERY_OPTION,
    event_with_every_option,
    tried_out,
)
from tests.pages import Page, Tab
from tests.refusals import check_answer
from tests.rows import every_row
from tests.web.test_who_may_do_what import OF_A_DRIVE, ROUTES, signed_in
from tournament.events.drawing import Plan
from tournament.events.links import key_for
from tournament.kinds import KINDS
from tournament.models import Change, Event, Penalty, Player
from tournament.models.event import today

# What a person would type, where a form is not ready to send as it stands.
TYPED = {
    r"(.*-)?(name|North)": "Zoe Newcomer",
    r"names|pasted": "Wyn\nXan\nYul\nZed",
    r"ns_\d+": "8",
    r"(.*-)?reason": "Revoke",
    r"penalty-tricks|spades|top": "2",
    r"games|card": "7",
    r"cards": "14",
    r"second": "80",
    r"flags-\d+": "4",
    r"placing_share": "40",
    r"trumps": "HCDS",
    r"plays_as": "Junior",
    r"sitting-\d+": str(today() + timedelta(days=365)),
    r"seated-table": "2",
    r"substitute-first|leave-first|seated-first": "5",
}
# These are posted by scripts and programs, or leave the club alone, or have a test of their own.
NO_FORM_HERE = {"advice", "unmerge", "sign-out", "restore", "show-hand", "close"}
JUNK = [
    *["", " ", "0", "-1", "1.5", "NaN", "1e999", "9" * 19, "9" * 4301, "[" * 1000, "²", "٣"],
    *["\0", "a\nb", "<b>", "{}", "null", "x" * 300, "0000-00-00", "9999-12-31", "1-9999", "😀"],
]


def pages(client):
    """One page of each route, for each event."""
    # These have forms that others of their route lack.
    special = [f"/players/{spare().id}/", "/events/cup/games/1/tables/1/"]
    special += [f"/events/cup/players/{Penalty.objects.get().entry_id}/"]
    return pages_from(client, ["/", *special], special)


def pages_from(client, starts, special=(), within="/"):
    seen, waiting = set(), list(starts)
    while waiting:
        path = urlsplit(waiting.pop(0)).path
        found = resolve(path)
        which = found.url_name, found.kwargs.get("slug"), found.kwargs.get("token")
        which = path if path in special else which
        if which in seen or "." in path or not path.startswith(within):
            continue
        seen.add(which)
        page = Page(response := client.get(path))
        assert response.status_code == 200, path
        waiting += page.links
        yield page


def spare():
    return Player.objects.get(name="Spare")


def filled(form):
    typed = {n: v for n in form.names for rule, v in TYPED.items() if re.fullmatch(rule, n)}
    if any(name.startswith("team-") for name in form.names):
        # Newcomers would be in no team, and so would hold up the draw.
        typed.pop("names", None)
    return (
        form.values
        | typed
        | ({"other": Player.objects.get(name="Other").id} if "other" in form.names else {})
    )


def sendings(client, found_pages=None):
    """Each button of each form that posts, once for each route and kind of event."""
    seen = set()
    for page in list(found_pages or pages(client)):
        for form in page.forms:
            found = resolve(form.path)
            for words, extra in form.buttons.items() if form.posts else ():
                which = found.url_name, found.kwargs.get("slug"), words, form.values.get("what")
                if which not in seen and found.url_name not in NO_FORM_HERE:
                    seen.add(which)
                    yield found.url_name, form, filled(form) | extra


def send(client, path, data):
    """As far as it goes, agreeing to whatever is asked. Returns what was sent last."""
    for _ in range(3):
        tab = Tab(client, response=client.post(path, data))
        asked = [(f, each) for f in tab.forms for each in f.buttons.values() if "agreed" in each]
        if not asked:
            break
        data = asked[0][0].values | asked[0][1]
    return data


def test_every_form_sent_twice_changes_the_club_once(desk, sample):
    changed = set()
    for route, form, data in sendings(desk):
        assert "stamp" in data or route.startswith("public"), form.path
        with tried_out():
            lines = Change.objects.count()
            last = send(desk, form.path, data)
            if Change.objects.count() == lines:
                continue
            changed.add(route)
            once = every_row()
            answers = [desk.post(form.path, each).status_code for each in (last, data)]
            assert every_row() == once, form.path
            assert (answers[0], answers[1] < 400) == (302, True), form.path
    only_posts = {name for name in ROUTES if desk.get(address(name)).status_code == 405}
    assert only_posts - NO_FORM_HERE <= changed
    assert {"new", "score", "match", "entrant", "settings", "seats", "import-players"} <= changed


def test_the_events_with_every_option_do_set_every_one():
    # These say where an event comes from, and `event_with_every_option` sets them.
    shared = {field.name for field in fields(Plan)} | {"is_play_off", "plays_off"}
    for kind in KINDS:
        plans = [plan for _, plan in EVERY_OPTION.values() if plan.kind == kind]
        usual = type(plans[0])()
        for option in vars(usual).keys() - shared:
            assert any(getattr(plan, option) != getattr(usual, option) for plan in plans), option


UNPLAYED = [(name, 0) for name in EVERY_OPTION]
IN_PLAY = [("Host idle", 2), ("Partner drive", 2), ("With a plate", 2), ("Bid whist", 1)]
IN_PLAY += [("Forts", 2)]


@pytest.mark.parametrize(("name", "results"), UNPLAYED + IN_PLAY)
def test_every_page_and_form_works_with_every_option_set(desk, name, results):
    event = event_with_every_option(name, results)
    home = event.get_absolute_url()
    starts = [home, home + "next/", home + "draw/again/"]
    changed = set()
    for route, form, data in sendings(desk, pages_from(desk, starts, within=home)):
        with tried_out():
            lines = Change.objects.count()
            send(desk, form.path, data)
            if Change.objects.count() > lines:
                changed.add(route)
    assert "finish" in changed
    assert ("set-up-again" in changed) == (results == 0)


def address(name, /, **parts):
    cup = Event.objects.get(slug="cup")
    known = {"slug": "knockout" if "match" in name or name == "verdict" else "cup"}
    known |= {"slug": "pairs_knockout"} if "pairs-match" in name else {}
    known |= {"slug": "drive"} if name in OF_A_DRIVE else {}
    known |= {"season_slug": "league", "extension": "html", "page": "guide"}
    known |= {"sheet": "scores", "name": "draw", "subject_slug": "g4t1", "event_id": cup.id}
    known |= {"token": cup.public_token, "key": key_for(cup, "g4t1"), "signed": "x"}
    return reverse(name, kwargs={part: (known | parts).get(part, 1) for part in ROUTES[name]})


@pytest.mark.parametrize("share", range(2))
def test_junk_in_any_field_is_answered_without_a_fault(desk, sample, share):
    luck, tried = random.Random(share), set()
    others = [signed_in(User.objects.get(first_name="Sam")), Client()]
    taps = {"device": "one", "count": 1, "version": 0, "seating": "1", "entries": "[7]", "send": 1}
    forms = [(address("taps"), taps, taps), (address("advice"), {}, ["known", "hours", "method"])]
    for _, form, data in sendings(desk):
        # These clients are let off the CSRF check, so nothing would read junk in its token.
        forms.append((form.path, data, (form.names | {"agreed"}) - {"csrfmiddlewaretoken"}))
    before = every_row()
    for path, data, names in forms[share::2]:
        for field in sorted(names):
            if (which := (resolve(path).url_name, re.sub(r"\d+", "", field))) not in tried:
                tried.add(which)
                for client, junk in zip([desk] * 3 + others, luck.sample(JUNK, 5), strict=True):
                    with tried_out():
                        check_answer(client.post(path, data | {field: junk}), before, field, junk)


def test_junk_in_any_address_is_answered_without_a_fault(desk, sample):
    luck = random.Random(1889)
    clients = [desk, desk, desk, signed_in(User.objects.get(first_name="Sam")), Client()]
    before = every_row()
    asks = "before sitting sort from round race game top games paper show year spades"
    for name in sorted(ROUTES.keys() - {"sign-out", "backup"}):
        paths = [address(name)]
        for part in ROUTES[name]:
            marked = address(name, **{part: 777})
            paths += [marked.replace("777", each) for each in ("0", "9" * 19, "9" * 4301, "t1")]
        for path, client in [(paths[0], each) for each in clients] + [(p, desk) for p in paths[1:]]:
            query = {each: luck.choice(JUNK) for each in luck.sample(asks.split(), 6)}
            with tried_out():
                check_answer(client.get(path, query), before, query)
            with tried_out():
                check_answer(client.post(path, query), before, query)
