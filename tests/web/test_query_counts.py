from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring.ascot.finish import Colour
from tests.helpers import AGREED, BY, entry, make_event, make_knockout, names, play_games
from tests.teams.helpers import make_forts, play_out
from tournament.events.drawing import create_event
from tournament.events.links import public_paths, table_path
from tournament.events.log import bump_revision
from tournament.kinds import kind_of
from tournament.knockout.actions.matches import record_race
from tournament.pairs_knockout.actions.drawing import PairsKnockoutPlan
from tournament.whist.actions import attendance
from tournament.whist.actions.flags import give_flags
from tournament.whist.actions.penalties import add_penalty

CLUB = ["/", "/new/", "/new/knockout/", "/players/", "/players/import/", "/backups/", "/scorers/"]
EITHER = (
    "./ draw/ draw/again/ draw/letters/ standings/ print/ history/ hall/ board/ settings/ import/"
)
WHIST = "draw/balance/ games/1/tables/1/ games/1/tables/1/seats/ players/ prizes/ play-off/"
WHIST += " register/ next/ notice/ prizes/list/ prizes/playing-as/"


def counts(desk, event, pages, place):
    who = event.entries.order_by("id").first()
    paths = [
        f"/events/{event.slug}/{page}".replace("./", "") for page in f"{EITHER} {pages}".split()
    ]
    paths += [
        *CLUB,
        f"/players/{who.player_id}/",
        *public_paths(event, with_draw=kind_of(event).has_draw),
        *([table_path(event, place)] if place else []),
    ]
    if kind_of(event).has_draw:
        paths += [f"{public_paths(event)[2]}{who.id}/"]
    else:
        paths = [path for path in paths if not path.endswith(("/draw/", "/letters/"))]
    if event.teams.exists():
        paths = [path for path in paths if not path.endswith("/letters/")]
    found = []
    for path in paths:
        bump_revision(event)  # So that nothing comes from a cache.
        with CaptureQueriesContext(connection) as made:
            assert desk.get(path).status_code == 200, path
        found.append(len(made))
    return found


def whist(desk, players, games):
    event = make_event(names(players), games=games)
    play_games(event, games - 2)
    who = entry(event, "Player 001")
    add_penalty(event, who, 1, -1, 0, "Revoke", BY)
    attendance.substitute(
        event, who, "Zoe", games, attendance.Duration.REST, AGREED, substitute_scores=True
    )
    return counts(desk, event, f"{WHIST} players/{who}/", "t1")


def forts(desk, players, games):
    event = make_forts(1 + players // 4, games=games)
    play_out(event)
    give_flags(event, {event.teams.first().id: 1}, BY)
    pages = WHIST.replace("register/", "flags/").replace("draw/balance/", "")
    return counts(desk, event, f"{pages} players/{entry(event, 'Oak 1')}/", "t1")


def knockout(desk, players, games):
    event = make_knockout(players)
    for match in range(1, games - 1):
        record_race(event, match, 1, Colour.BLACK, BY)
    return counts(desk, event, "matches/1/ ascot/ ascot/how-to-play/", "m2")


def pairs_knockout(desk, players, games):
    event = create_event("Cup", names(players), PairsKnockoutPlan(best_of=3, seed=1), BY)
    kind_of(event).play.play_sample(event, games, Random(1), BY)
    return counts(desk, event, "pairs-matches/1/?game=1 prizes/ next/ notice/", "m2")


def drive(desk, players, games):
    event = make_event(names(players), method="drive")
    kind_of(event).play.play_sample(event, players, Random(1), BY)
    return counts(desk, event, "cards/1/ prizes/ next/", None)


def paper(desk, players, games):
    event = make_event(names(players), method="paper")
    kind_of(event).play.play_sample(event, players, Random(1), BY)
    return counts(desk, event, "prizes/ next/ notice/", None)


@pytest.mark.parametrize("pages", [whist, forts, drive, knockout, pairs_knockout, paper])
def test_no_page_takes_more_than_ten_queries_whatever_the_size(desk, pages):
    assert connection.features.supports_json_field  # Django finds out by queries, once.
    small, large = pages(desk, 8, 3), pages(desk, 32, 8)
    assert small == large
    assert max(large) <= 10
