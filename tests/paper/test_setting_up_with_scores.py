"""Scores that come beside the names on the set-up page are stored with them."""

import pytest
from django.core.management import call_command

from tests.helpers import AGREED, event_workbook, import_results, make_event
from tests.pages import Tab
from tournament.models import Event, Player
from tournament.paper.reports import register_of

PUT = "Put them"
ENTER = "Enter these players"


def register():
    return {str(line): line.figure for line in register_of(Event.objects.latest("id"))}


def pasted(desk, names):
    return Tab(desk, "/new/paper/").press(PUT, name="Cup", names=names)


@pytest.mark.parametrize(
    "names",
    [
        "name,score\nCy Fox,0\nBob Ray,\nAnn Lee,61.5",
        "First name;Surname;Points\nCy;Fox;0\nBob;Ray;x\nAnn;Lee;61,5\nTotal;;61,5",
        "Bob Ray\tabs\nCy Fox\t0\nAnn Lee\t61½",
        "Bob Ray,abs\nCy Fox,0\nAnn Lee,61.5",
        "Cy Fox 0\nBob Ray abs\nAnn Lee 61,5",
        "Name Score\n1. Ann Lee: 61.5\n2. Cy Fox - 0\nBob Ray -",
    ],
)
def test_the_page_and_the_command_store_the_same_scores(desk, names, tmp_path):
    scores = {"Ann Lee": "61.5", "Bob Ray": "", "Cy Fox": "0"}
    listed = pasted(desk, names)
    assert "Ann Lee scored 61.5" in listed.words
    assert "2 of 3 scores in" in listed.press(ENTER).words
    assert register() == scores
    file = tmp_path / "scores.csv"
    file.write_text(names, "utf-8")
    call_command("create", "again", "--players", str(file), "--method", "paper")
    assert (Event.objects.count(), register()) == (2, scores)


def test_a_score_follows_its_name_through_questions_and_a_refusal(desk):
    Player.objects.create(name="Dora Draper")
    asked = pasted(desk, "Dora Drapper 140\nAnn Lee 150")
    refused = asked.press("Yes, Dora Draper").press(ENTER, name="Cup" * 100)
    assert not Event.objects.exists()
    refused.press(PUT, names="Bob Ray abs").press(ENTER, name="Cup")
    assert register() == {"Ann Lee": "150", "Bob Ray": "", "Dora Draper": "140"}


def test_two_people_of_one_name_each_keep_their_own(desk):
    pasted(desk, "Ann Lee 150\nAnn Lee 140").press("A second person").press(ENTER)
    assert register() == {"Ann Lee (1)": "150", "Ann Lee (2)": "140"}


def test_a_bad_score_is_named_and_the_paste_is_kept(desk):
    refused = Tab(desk, "/new/paper/").press(ENTER, name="Cup", names="Ann Lee 150\nBob Ray 15o")
    assert "“15o” is not a score" in refused.words
    assert "Bob Ray 15o" in refused.words
    assert not Event.objects.exists()


@pytest.mark.parametrize(
    ("names", "people"),
    [
        ("Ann Lee\nGuest 1\nGuest 2", ["Ann Lee", "Guest 1", "Guest 2"]),
        ("1. Ann Lee\n2. Bob Ray", ["Ann Lee", "Bob Ray"]),
        ("Ann Lee\t07700 900123\nBob Ray\t07700900456", ["Ann Lee", "Bob Ray"]),
    ],
)
def test_other_numbers_are_not_scores(desk, names, people):
    pasted(desk, names).press(ENTER)
    assert register() == dict.fromkeys(people, "")


def test_a_nights_workbook_sets_up_another(db, tmp_path):
    night = make_event(["Ann Lee", "Bob Ray"], method="paper")
    import_results(night, "Ann Lee -3", False, AGREED)
    file = tmp_path / "night.xlsx"
    file.write_bytes(event_workbook(night))
    call_command("create", "again", "--players", str(file), "--method", "paper")
    assert register() == {"Ann Lee": "-3", "Bob Ray": ""}
