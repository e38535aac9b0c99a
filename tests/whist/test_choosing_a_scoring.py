"""Choosing a scoring, and the event's pages, penalties and changes of plan that follow it."""

import io
import re
from random import Random

import pytest
from django.core.management import call_command

from scoring.scorings import SCORINGS
from tests.helpers import AGREED, BY, make_event, names, row_of, words_on
from tests.pages import Tab
from tournament.desk.demo import add_demo
from tournament.errors import NeedsConfirming, Refusal
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.whist.actions import attendance
from tournament.whist.actions.penalties import add_penalty
from tournament.whist.actions.scores import record_score
from tournament.whist.reports.schedule import schedule_of

pytestmark = pytest.mark.django_db


def euchre(**plan):
    """Five players, each of whom sits out one game for 10 points."""
    plan = {"scoring": "points", "sit_out_score": 10, **plan}
    return make_event(names(5), games=5, games_per_sitting=None, **plan)


def play_first_game(event):
    """Score it 12 to 7, and return who sat out."""
    record_score(event, 1, 1, event.whist.scoring.check(0, 12, 7), BY)
    return schedule_of(event).game(1).sitting_out[0]


def choice_of(event):
    settings = Event.objects.get(id=event.id).whist
    return settings.scoring_name, settings.sit_out_score


def set_up(desk, path="/new/", **typed):
    Tab(desk, path).press("Make the draw", **typed)
    return Event.objects.latest("id")


@pytest.fixture
def create(tmp_path):
    players = tmp_path / "players.txt"
    players.write_text("Ann\nBob\nCarl\nDora\nEve\n")

    def run(slug, *options):
        call_command("create", slug, "--players", players, *options, stdout=io.StringIO())
        return Event.objects.get(slug=slug)

    return run


def test_a_command_keeps_a_scoring_only_with_like(create):
    assert choice_of(create("a", "--scoring", "points", "--sit-out-score", "0")) == ("points", 0)
    assert choice_of(create("b", "--like", "a")) == ("points", 0)
    assert choice_of(create("c", "--like", "a", "--scoring", "wins")) == ("wins", None)
    assert choice_of(create("d")) == ("1889", None)


@pytest.mark.parametrize(
    ("scoring", "score", "why"),
    [("tricks", 10, "by tricks has no sit-out score"), ("points", -1, "from 0 to 9,999")],
)
def test_an_impossible_sit_out_score_makes_no_event(scoring, score, why):
    with pytest.raises(Refusal, match=why):
        euchre(scoring=scoring, sit_out_score=score)
    assert not Event.objects.exists()


def test_a_test_is_refused_where_there_are_none():
    event = euchre()
    with pytest.raises(Refusal, match="has no percentage test"):
        kind_of(event).documents.standings_listing(event, "percentage")


def test_the_choice_at_set_up_is_kept_and_becomes_the_default(desk):
    typed = {"names": "Ann\nBob\nCarl\nDora\nEve", "length": "tonight"}
    event = set_up(desk, name="Euchre", scoring="points", sit_out_score="10", **typed)
    assert choice_of(event) == ("points", 10)
    assert len(schedule_of(event).games) > 3
    for path in ("/new/", f"/events/{event.slug}/next/", f"/events/{event.slug}/draw/again/"):
        values = Tab(desk, path).form("Make the draw").values
        assert (values["scoring"], values["sit_out_score"]) == ("points", "10")
    typed["names"] = "Fred\nGwen\nHugh\nIris"
    assert choice_of(set_up(desk, name="Whist", scoring="tricks", **typed)) == ("tricks", None)


@pytest.mark.slow
def test_the_sample_club_has_euchre_but_does_not_set_the_default(desk):
    add_demo(BY)
    assert choice_of(Event.objects.get(slug="demo-euchre")) == ("points", 10)
    assert Tab(desk, "/new/").form("Make the draw").values["scoring"] == "1889"


def test_settings_change_the_scoring_with_undo(desk):
    event = euchre()
    saved = Tab(desk, f"/events/{event.slug}/settings/").press("Save", scoring="wins")
    assert "changed from points (10 for sitting out) to games won." in saved.words
    assert choice_of(event) == ("wins", None)
    saved.press("Undo")
    assert choice_of(event) == ("points", 10)


def test_after_a_result_an_old_tab_changes_neither_way(desk):
    event = euchre(scoring="tricks", sit_out_score=None)
    path = f"/events/{event.slug}/settings/"
    saved = Tab(desk, path).press("Save", scoring="points")
    old_tab = Tab(desk, path)
    play_first_game(Event.objects.get())
    assert "To score in another way, clear them" in old_tab.press("Save", scoring="wins").words
    saved.press("Undo")
    assert choice_of(event) == ("points", None)


def test_the_sit_out_score_can_be_corrected_later(desk):
    event = euchre()
    rester = play_first_game(event)
    Tab(desk, f"/events/{event.slug}/settings/").press("Save", sit_out_score="8").agree()
    assert row_of(Event.objects.get(), rester.name).tally.total == 8


@pytest.mark.parametrize("scoring", ["points", "wins"])
def test_pages_of_points_speak_of_nothing_else(desk, scoring):
    event = euchre(scoring=scoring, sit_out_score=None)
    rester = play_first_game(event)
    pages = [
        "",
        "draw/",
        "board/",
        "history/",
        "standings/?working=1",
        "settings/",
        "standings/luck/",
        f"players/{rester.id}/",
    ]
    for page in pages:
        response = desk.get(f"/events/{event.slug}/{page}")
        assert response.status_code == 200, page
        # History says that the changes came from "a test".
        words = words_on(response).replace("Eleven Hands", "").replace("a test", "")
        assert not re.findall(r"(?i)\b(tricks?|hands|tests?|par|None)\b", words), page


def test_a_substitutes_sit_out_goes_to_the_absent_player(desk):
    event = euchre()
    absent = schedule_of(event).game(1).sitting_out[0]
    rest = attendance.Duration.REST
    attendance.substitute(event, absent.id, "Zed Spare", 1, rest, AGREED, substitute_scores=False)
    assert play_first_game(event).name == "Zed Spare"
    assert row_of(event, absent.name).tally.total == 10
    assert "1 Sits out 10" in words_on(desk.get(f"/events/{event.slug}/players/{absent.id}/"))


@pytest.mark.parametrize("scoring", SCORINGS)
def test_skill_or_luck_is_offered_where_tricks_are_known(desk, scoring):
    event = euchre(scoring=scoring, sit_out_score=None)
    kind_of(event).play.play_sample(event, 1, Random(1), BY)
    is_offered = f"/events/{event.slug}/standings/luck/" in desk.get("/skill/").text
    assert is_offered == (scoring in ("1889", "tricks", "hands"))


def test_a_players_page_has_the_sit_out_score(desk):
    event = euchre()
    rester = play_first_game(event)
    words = words_on(desk.get(f"/events/{event.slug}/players/{rester.id}/"))
    assert "Result Points Place 1 Sits out 10 3" in words


def test_a_penalty_is_in_points(desk):
    event = euchre()
    play_first_game(event)
    north = schedule_of(event).table(1, 1).players[0]
    typed = {"penalty-points": "15", "penalty-reason": "Renege"}
    page = Tab(desk, f"/events/{event.slug}/players/{north.id}/")
    assert "−15 points in game 1 (Renege)" in page.press("Record the penalty", **typed).words
    assert row_of(event, north.name).tally.total == -3
    with pytest.raises(Refusal, match=r"Give a number of points\."):
        add_penalty(event, north.id, 1, 0, -1, "Revoke", BY)


def test_a_latecomer_earns_nothing_for_earlier_games():
    event = euchre()
    rester = play_first_game(event)
    attendance.join(event, "Zed Late", 2, AGREED)
    assert row_of(event, "Zed Late").tally.games == 0
    assert row_of(event, rester.name).tally.total == 10


def test_a_correction_says_whose_sit_out_score_it_moves():
    event = euchre()
    rester = play_first_game(event)
    table = schedule_of(event).table(1, 1)
    north, *others = [player.name for player in table.players]
    with pytest.raises(NeedsConfirming) as question:
        attendance.reseat(event, 1, 1, [rester.name, *others], table.seating, BY)
    assert f"{rester} loses the sit-out score of game 1." in question.value.lines
    assert f"{north} gets the sit-out score of game 1." in question.value.lines
