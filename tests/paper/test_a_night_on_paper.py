"""A night on paper, as a director uses it."""

import io
from decimal import Decimal

import pytest
from django.core.management import call_command
from openpyxl import load_workbook

from tests.helpers import AGREED, BY, event_workbook, import_results, make_event, pdf_pages
from tests.pages import Tab
from tournament.desk.printing import print_sheets
from tournament.errors import Refusal
from tournament.files.reading.score_cell import score_in
from tournament.kinds import kind_of
from tournament.models import Event, Player
from tournament.paper.reports import register_of
from tournament.seasons.actions import create_season
from tournament.seasons.reports import table_of

PAGE = "/events/cup/"
SAVE = "Save the scores"
ANN, BOB, CY = "Ann Archer", "Bob Baker", "Cy Cooper"


@pytest.fixture
def night(db):
    return make_event([CY, ANN, BOB], method="paper")


def boxes(night, *typed):
    """The boxes from the top of the register. One with None is left alone."""
    lines = zip(register_of(night), typed, strict=False)
    return {f"score-{line.entrant.id}": text for line, text in lines if text is not None}


def figures(night):
    return [line.figure for line in register_of(night)]


@pytest.mark.parametrize(
    ("text", "score"),
    [("150", 150), ("61,5", 61.5), ("7½", 7.5), ("0", 0), ("-3", -3), ("abs", None), ("–", None)],
)
def test_a_score_is_read_as_people_write_it(text, score):
    assert score_in(text) == score


@pytest.mark.parametrize("text", ["15o", "1,250", "1,000", "1.234", "nan", "9e9", "1234567"])
def test_anything_else_is_quoted_back(text):
    with pytest.raises(Refusal, match=text):
        score_in(text)


def test_typed_scores_are_ranked_printed_and_undone_together(desk, night):
    saved = Tab(desk, PAGE).press(SAVE, **boxes(night, "150", "161.5", "150"))
    assert kind_of(night).documents.standings_listing(night).as_csv().splitlines() == [
        "place,player,score",
        f"1,{BOB},161.5",
        f"2,{ANN},150",
        f"2,{CY},150",
    ]
    [sheet] = pdf_pages(print_sheets(night, "standings", origin="").pdf)
    assert f"1 {BOB} 161.5 2= {ANN} 150" in sheet
    assert BOB in Tab(desk, PAGE + "notice/").words
    saved.press("Undo")
    assert figures(night) == ["", "", ""]


def test_a_bad_score_is_named_and_nothing_typed_is_lost(desk, night):
    refused = Tab(desk, PAGE).press(SAVE, **boxes(night, "150", "16o"))
    assert f"{BOB} “16o” is not a score" in refused.words
    assert figures(night) == ["", "", ""]
    refused.press(SAVE, **boxes(night, None, "160"))
    assert figures(night) == ["150", "160", ""]


def test_an_old_tab_keeps_what_it_did_not_touch_and_asks_about_the_rest(desk, night):
    old, older = Tab(desk, PAGE), Tab(desk, PAGE)
    Tab(desk, PAGE).press(SAVE, **boxes(night, "150"))
    old.press(SAVE, **boxes(night, None, "160"))
    asked = older.press(SAVE, **boxes(night, "140", None, "170"))
    assert f"{ANN} now has 150. You typed 140." in asked.words
    assert figures(night) == ["150", "160", ""]
    asked.agree()
    assert figures(night) == ["140", "160", "170"]


def test_a_cleared_score_comes_back_from_the_history(desk, night):
    Tab(desk, PAGE).press(SAVE, **boxes(night, "150"))
    Tab(desk, PAGE).press(SAVE, **boxes(night, ""))
    assert figures(night) == ["", "", ""]
    Tab(desk, PAGE + "history/").press("Undo")
    assert figures(night) == ["150", "", ""]


def test_someone_who_was_missed_is_added_after_did_you_mean(desk, night):
    Player.objects.create(name="Dora Draper")
    asked = Tab(desk, PAGE).press(SAVE, name="Dora Drapper", score="99", **boxes(night, "150"))
    again = asked.press("Dora Draper").press(SAVE, name=ANN, score="1")
    assert "on the register already" in again.words
    assert (figures(night), Player.objects.count()) == (["150", "", "", "99"], 4)


@pytest.mark.parametrize("header", ["", "Player\tPoints\n"])
def test_pasted_scores_are_previewed_and_add_newcomers(desk, night, header):
    pasted = f"{header}{ANN}\t150\n{BOB}\tabs\nEve Ellis\t61,5"
    preview = Tab(desk, PAGE + "import/").press("See what it holds", pasted=pasted)
    assert figures(night) == ["", "", ""]
    preview.press("Import the ticked rows")
    assert figures(night) == ["150", "", "", "61.5"]


def test_a_file_with_faults_stores_nothing(night):
    with pytest.raises(Refusal, match=r"(?s)Row 3.*“lots”.*Row 4: Row 2 has another"):
        import_results(night, f"name,score\n{ANN},1\n{BOB},lots\n{ANN},2", False, AGREED)
    assert figures(night) == ["", "", ""]


def test_the_workbook_reads_back_and_its_old_rows_overwrite_nothing(night):
    import_results(night, f"name,score\n{ANN},150\n{BOB},160", False, AGREED)
    book = load_workbook(io.BytesIO(event_workbook(night)))
    import_results(night, f"name,score\n{ANN},151", True, AGREED)
    book["Scores"]["B3"] = 161.25
    book["Scores"]["B4"] = 99
    book.save(file := io.BytesIO())
    import_results(night, file.getvalue(), False, AGREED)
    assert figures(night) == ["151", "161.25", "99"]


def test_it_counts_as_it_stands_among_drives_and_the_unscored_are_absent(night):
    drive = make_event([ANN, *"TUVWXYZ"], "Drive", method="drive", hands=12)
    cards = "".join(f"\n{card},78" for card in range(1, 9))
    import_results(drive, f"card,total{cards}", False, AGREED)
    season = create_season("Winter", BY, events=[drive, night], score="night", total=True)
    import_results(night, f"name,score\n{ANN},150.5", False, AGREED)
    totals = {row.name: row.exact for row in table_of(season).rows}
    assert totals == {ANN: Decimal("228.5"), **dict.fromkeys("TUVWXYZ", 78)}


def test_the_commands_make_and_correct_it(db, tmp_path):
    file = tmp_path / "scores.csv"
    create = ["create", "cup", "--players", str(file), "--method", "paper"]
    file.write_text(f"name,score\n{ANN},150\n{BOB},15o\n")
    with pytest.raises(Exception, match="Row 3"):
        call_command(*create)
    assert not Event.objects.exists()
    file.write_text(f"name,score\n{ANN},150\n{BOB},\n{CY},0\n")
    call_command(*create)
    night = Event.objects.get()
    assert figures(night) == ["150", "", "0"]
    file.write_text(f"name,score\n{ANN},151\n")
    with pytest.raises(Exception, match="--replace"):
        call_command("results", "cup", str(file))
    call_command("results", "cup", str(file), "--replace")
    assert figures(night) == ["151", "", "0"]


def test_next_week_joins_the_season_and_the_night_is_in_a_members_record(desk, night):
    season = create_season("Winter", BY, events=[night], score="night")
    Tab(desk, PAGE).press(SAVE, **boxes(night, "163.5"))
    ann = Player.objects.get(name=ANN)
    assert "163.5" in Tab(desk, f"/players/{ann.id}/").words
    assert "163.5" in pdf_pages(print_sheets(night, "results", origin="").pdf)[0]
    following = Tab(desk, PAGE + "next/").press("Enter these players", known=[ann.id])
    following.press(SAVE, **boxes(Event.objects.latest("id"), "150.5"))
    assert [(row.name, row.exact) for row in table_of(season).rows] == [(ANN, 157)]
