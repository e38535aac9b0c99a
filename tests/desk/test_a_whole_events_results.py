from io import StringIO
from random import Random

import pytest
from django.core.management import call_command

from tests.helpers import AGREED, BY, make_event, names, pdf_pages, play_games
from tournament.desk.finishing import finish
from tournament.desk.notice import GIVES_THEM_AWAY, HIDDEN
from tournament.errors import Refusal
from tournament.hall.actions.showing import hide_standings
from tournament.kinds import kind_of
from tournament.seasons.actions import create_season

ONE_NIGHT = {
    "whist": {"method": "balanced", "games": 3},
    "drive": {"method": "drive"},
    "paper": {"method": "paper"},
    "knockout": {"method": "knockout"},
}


def run(*args):
    """What a command prints, and its warnings."""
    out, err = StringIO(), StringIO()
    call_command(*args, stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def played(kind, results):
    event = make_event(names(8), **ONE_NIGHT[kind])
    kind_of(event).play.play_sample(event, results, Random(1), BY)
    return event


@pytest.fixture
def sheet(db, tmp_path):
    def print_it(*options):
        run("sheets", "cup", "results", tmp_path / "out.pdf", *options)
        return " ".join(pdf_pages((tmp_path / "out.pdf").read_bytes()))

    return print_it


@pytest.mark.parametrize("kind", ["whist", "drive"])
def test_a_hidden_night_names_nobody_until_it_is_finished(desk, sheet, kind):
    event = played(kind, 8)
    create_season("League", BY, events=[event])
    hide_standings(event, BY, hidden=True)
    for options in ([], ["--sitting", "1"]):
        notice, warning = run("notice", "cup", *options)
        assert warning == ""
        for words in (notice, sheet(*options)):
            assert HIDDEN in words
            assert "Player 0" not in words
    page = desk.get("/events/cup/notice/").text
    assert "Player 0" not in page
    assert "Download as a web page" not in page

    finish(event, AGREED)
    notice, warning = run("notice", "cup")
    assert "Player 0" in notice
    assert GIVES_THEM_AWAY in warning
    assert "Player 0" not in sheet()


def test_a_second_sitting_that_is_played_first_does_not_show_who_leads(db):
    event = make_event(names(8), games=6)
    play_games(event, 6, first=4)
    hide_standings(event, BY, hidden=True)
    notice, _ = run("notice", "cup")
    assert "Sitting 2 of 2" in notice
    assert "Player 0" not in notice


def test_exporting_a_web_page_of_hidden_standings_warns(db, tmp_path):
    hide_standings(played("whist", 6), BY, hidden=True)
    _, warning = run("export", "cup", tmp_path / "out.html")
    assert GIVES_THEM_AWAY in warning


def test_the_sheet_is_offered_beside_the_prizes_unless_it_would_be_of_a_sitting(desk):
    event = make_event(names(8), games=6)
    play_games(event, 3)
    assert "Print for the noticeboard" not in desk.get("/events/cup/prizes/").text
    finish(event, AGREED)
    assert "Print for the noticeboard" in desk.get("/events/cup/prizes/").text


@pytest.mark.parametrize("kind", ONE_NIGHT)
def test_a_night_that_is_finished_early_is_its_own_first_sitting(sheet, kind):
    event = played(kind, 4)
    finish(event, AGREED)
    placings = kind_of(event).play.rankings(event).overall
    assert placings
    for words in (sheet(), sheet("--sitting", "1")):
        assert "so far" not in words
        for placing in placings:
            assert f"{placing.place} {placing.name} {placing.marked_figure}" in words


def test_a_knockouts_sheet_names_those_who_are_still_in(sheet):
    played("knockout", 4)
    words = sheet()
    assert "Still playing for a place: Player" in words
    assert [words.count(name) for name in names(8)] == [1] * 8


def test_a_sheet_with_no_results_says_so(sheet):
    finish(played("drive", 0), AGREED)
    assert "No results are in." in sheet()


def test_games_are_refused_and_not_ignored(sheet):
    played("whist", 6)
    with pytest.raises(Refusal, match="takes no games"):
        sheet("--games", "1-2")
