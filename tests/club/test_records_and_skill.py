import subprocess
import sys
from datetime import timedelta

from tests.helpers import AGREED, BY, entry, play, play_games, words_on
from tests.pages import Tab
from tests.program import ROOT
from tournament.club.actions.players import merge_players
from tournament.club.skill import skill_listing
from tournament.events.settings import set_date
from tournament.kinds import summaries_of
from tournament.models import Player
from tournament.models.event import today
from tournament.whist.actions import attendance
from tournament.whist.actions.attendance import Duration
from tournament.whist.actions.penalties import add_penalty
from tournament.whist.actions.settings import set_dates
from tournament.whist.reports.games import games_in, games_in_the_club
from tournament.whist.reports.schedule import schedule_of

NEXT_YEAR = today() + timedelta(days=365)


def test_a_members_page_is_their_record(desk, example):
    words = words_on(desk.get(f"/players/{Player.objects.get(name='C').id}/"))
    assert "1 night played. Entered for 1 of the club’s 1 event since their first." in words
    assert "Best night Place 3 of 4, in Cup" in words
    assert "3 of 4 Percentage 102.10" in words
    assert "Prizes Third Cup" in words
    assert "Most often with A, B and D 1 game each" in words


def test_skill_goes_by_who_really_sat_before_penalties(twelve):
    set_dates(twelve, {2: NEXT_YEAR}, BY)
    attendance.substitute(
        twelve, entry(twelve, "A"), "Zoe", 1, Duration.GAME, AGREED, substitute_scores=False
    )
    play_games(twelve, 7), add_penalty(twelve, entry(twelve, "B"), 1, 0, -9, "Revoke", BY)
    direct = games_in_the_club()
    assert sorted(direct) == sorted(summaries_of([twelve])[twelve.id].games)
    assert sum(each.day == NEXT_YEAR for each in direct) == 12
    hands = {row[0]: row[1] for row in skill_listing().rows}
    assert (hands["Zoe"], hands["A"], hands["B"]) == (11, 66, 77)


def test_it_is_too_early_to_say_and_private_until_published(desk, client, example, served):
    tab = Tab(desk, "/skill/")
    assert ("Only you can see this" in tab.words, tab.words.count("Too early to say")) == (True, 4)
    assert "Anyone with this link" in tab.press("Publish").words
    assert "nobody can be told from the average" in tab.words
    luck = words_on(desk.get("/events/cup/standings/luck/"))
    assert ("Mostly luck" in luck, "Everyone else together" in luck) == (True, True)


def test_a_start_loads_neither_numpy_nor_openpyxl():
    code = (
        "import django, sys; django.setup(); import tournament.urls, tournament.wsgi; "
        "from tournament import cli; cli._overview(); print({'numpy', 'openpyxl'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "set()\n"


def test_the_games_that_skill_keeps_follow_every_change(twelve):
    play_games(twelve, 2)
    spare = Player.objects.create(name="Spare")
    for change in [
        lambda: play(twelve, 1, 1, 5, 61),
        lambda: set_date(twelve, NEXT_YEAR, BY),
        lambda: merge_players(spare, Player.objects.get(name="A"), AGREED),
    ]:
        before = games_in_the_club()
        change()
        twelve.refresh_from_db()
        assert before != games_in_the_club() == games_in(schedule_of(twelve))
