"""Every address that a release had still answers or redirects.

`cases/released/RELEASE-addresses.txt` has each URL pattern of that release, after POST if its view
took nothing else, and otherwise after GET.
"""

import re

import pytest
from django.urls import is_valid_path

from tests.helpers import BY, CASES
from tests.teams.helpers import make_forts
from tournament.club.actions.scorers import invite_scorer
from tournament.club.skill import publish_skill
from tournament.events.links import key_for
from tournament.events.live import watching
from tournament.models import Club, Season
from tournament.web.server import stop_key
from tournament.web.sign_in import sign_in_path

LISTS = sorted((CASES / "released").glob("*-addresses.txt"))
PARAMETER = re.compile(r"<\w+:(\w+)>")


def values_for(pattern, cup):
    """Return a real value in the sample club for each parameter that the pattern may have."""
    entry = cup.entries.first()
    season = Season.objects.get()
    values = {
        "slug": "cup",
        "season_slug": season.slug,
        "token": cup.public_token,
        "event_id": cup.id,
        "entry_id": entry.id,
        "player_id": entry.player_id,
        "key": key_for(cup, "g4t1"),
        "page": "guide",
        "extension": "html",
    }
    values |= dict.fromkeys(["place", "subject_slug"], "g4t1")
    values |= dict.fromkeys(["kind", "sheet", "name"], "standings")
    values |= dict.fromkeys(["game", "number", "change_id", "penalty_id", "user_id"], 1)
    if "/matches/" in pattern:
        values["slug"] = "knockout"
    elif "/pairs-matches/" in pattern:
        values["slug"] = "pairs_knockout"
    elif "/flags/" in pattern:
        values["slug"] = make_forts(3).slug
    elif "/cards/" in pattern:
        values["slug"] = "drive"
    elif pattern.startswith("/s/"):
        values["token"] = season.public_token
    elif pattern.startswith("/skill/<"):
        publish_skill(BY, on=True)
        values["token"] = Club.objects.get().skill_token
    elif pattern.startswith("/sign-in/"):
        values["token"] = sign_in_path(invite_scorer("Pat", BY)).split("/")[2]
    elif pattern.startswith("/pulse/"):
        values["signed"] = watching(cup)["pulse"].split("/")[2]
    elif pattern.startswith("/stop/"):
        values["key"] = stop_key()
    return values


def path_for(pattern, cup):
    values = values_for(pattern, cup)
    return PARAMETER.sub(lambda parameter: str(values[parameter[1]]), pattern)


def test_the_first_releases_have_lists():
    assert {"1.0-addresses.txt", "1.1-addresses.txt"} <= {path.name for path in LISTS}


@pytest.mark.parametrize("addresses", LISTS, ids=lambda path: path.name)
def test_every_released_address_still_answers(desk, sample, addresses):
    lost = {}
    for line in addresses.read_text("utf-8").splitlines():
        method, pattern = line.split()
        path = path_for(pattern, sample)
        if not is_valid_path(path):
            lost[line] = "no route"
        elif method == "GET":
            status = desk.get(path, follow=True).status_code
            if status not in (200, 204):
                lost[line] = status
    assert lost == {}
