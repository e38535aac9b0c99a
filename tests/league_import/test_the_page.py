"""Importing a league sheet on its page, and by command."""

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.everything import everything, tried_out
from tests.helpers import BY
from tests.league_import.sheets import GRID, import_sheet, scores_in
from tests.pages import Tab
from tournament.models import Event, Player
from tournament.models.seasons import Season
from tournament.seasons.actions import create_season

SHEET = "Name,2026-01-06,2026-01-13\nAnn Thorley,50,60\nBob,55,\n"


def preview(desk, text, path="/seasons/league/import/"):
    return Tab(desk, path).press("See what", file=SimpleUploadedFile("a.csv", text.encode()))


def test_the_preview_stores_nothing_and_is_imported_only_once(desk):
    before = everything()
    tab = preview(desk, GRID.read_text(), "/new/league/")
    assert "agree with 4 of the sheet’s 5 totals" in tab.words
    assert "Ferrier’s total is 457 in the sheet, but the scores add up to 447" in tab.words
    assert everything() == before
    tab.press("Import it")
    assert "only once" in tab.press("Import it").words
    assert (Season.objects.count(), Event.objects.count()) == (1, 4)


def test_a_misspelled_name_is_asked_about_and_its_scores_go_to_the_member(desk):
    league = create_season("League", BY, total=True)
    Player.objects.create(name="Anne Thorley")
    tab = preview(desk, SHEET)
    assert "Did you mean Anne Thorley?" in tab.words
    assert not tab.has("Import it")
    tab.press("Yes, Anne").press("Import it")
    assert scores_in(league) == {"Anne Thorley": 110, "Bob": 55}


def test_an_old_preview_is_shown_again_and_a_changed_score_is_asked_about(desk):
    league = create_season("League", BY, total=True)
    old_tab = preview(desk, SHEET)
    import_sheet(league, "Name,2026-01-06\nBob,1", BY)
    tab = old_tab.press("Import it")
    assert "Bob, 6 Jan 2026: 1 in the season, 55 in the sheet." in tab.words
    assert "replace" not in tab.form("Import it").values
    assert "changed since the preview" in old_tab.press("Import it", replace="True").words
    assert scores_in(league) == {"Bob": 1}
    tab.press("Import it", replace="True")
    assert scores_in(league) == {"Ann Thorley": 110, "Bob": 55}


def test_questions_about_dates_come_before_the_preview(desk):
    create_season("League", BY)
    tab = preview(desk, "Name,Week 1,Week 2\nAnn,5,6").press("See what", first_date="2026-02-03")
    tab.press("Import it")
    tab = preview(desk, "Name,04/03/2026,05/03/2026\nAnn,5,6").press("See what", day_first="False")
    tab.press("Import it")
    dates = [str(event.date) for event in Event.objects.order_by("date")]
    assert dates == ["2026-02-03", "2026-02-10", "2026-04-03", "2026-05-03"]


def test_a_question_about_dates_says_so_when_it_is_left_unanswered(desk):
    tab = preview(desk, "Name,Week 1\nAnn,5", "/new/league/")
    assert "Please answer" not in tab.words
    assert "Please answer" in tab.press("See what").words


def test_the_command(whist, tmp_path):
    sheet = tmp_path / "sheet.csv"
    whist.ok("season", "create", "league", "--total")
    sheet.write_text("Name,04/03/2026,05/03/2026\nAnn,5,6")
    assert "--day-first or --month-first" in whist.refusal("season", "import", "league", sheet)
    assert "gains 2 nights" in whist.ok("season", "import", "league", sheet, "--month-first")
    sheet.write_text("Name,2026-04-03\nAnn,7")
    assert "--replace" in whist.refusal("season", "import", "league", sheet)
    whist.ok("season", "import", "league", sheet, "--replace")
    assert "1,Ann,2,13.00" in whist.ok("season", "standings", "league", "--format", "csv")


def test_junk_in_the_preview_is_answered_without_a_fault(desk):
    form = preview(desk, SHEET, "/new/league/").form("Import it")
    for name in form.names - {"stamp", "csrfmiddlewaretoken"}:
        for junk in ("", "\0" + "9" * 300):
            with tried_out():
                assert desk.post(form.path, form.values | {name: junk}).status_code < 400
