"""A file with a fort and its flags on each row."""

import pytest

from tests.helpers import AGREED, import_results
from tests.pages import Tab
from tests.teams.helpers import make_forts, make_match, workbook_of_a_score_and_flags
from tests.teams.test_flags import give, stored
from tournament.desk.undoing import undo
from tournament.errors import Refusal
from tournament.whist.reports.schedule import schedule_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def forts():
    return make_forts(3)


def test_a_file_as_people_save_it_is_read(forts):
    data = "Friday\n\nFort;Flags won;Captain\n oak ;3;Ann\nELM;7.0;\nAsh;;\nTotal;10;\n"
    imported = import_results(forts, data, False, AGREED)
    assert (str(imported), stored(forts)) == ("2 new, 0 changed, 0 unchanged.", [3, 7, None])


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Larch,2", "No fort is called “Larch”. The forts are Oak, Elm and Ash."),
        ("Ash,-2", "not a whole number"),
        ("Ash,2.5", "not a whole number"),
        ("Ash,100000", "from 0 to 9,999"),
        (",2", "does not say whose"),
        ("Elm,6", "An earlier row has another count for Elm"),
        ("Oak,4", r"Oak already has a different count \(3; the file has 4\). Use --replace"),
    ],
)
def test_one_bad_row_stores_nothing(forts, row, message):
    give(forts, Oak=3)
    with pytest.raises(Refusal, match=message):
        import_results(forts, f"team,flags\nElm,7\n{row}", False, AGREED)
    assert stored(forts) == [3, None, None]


def test_a_match_takes_no_flags():
    with pytest.raises(Refusal, match="Flags are for military whist"):
        import_results(make_match(4), "team,flags\nHome,3", False, AGREED)


def test_the_page_previews_them_and_replaces_only_what_is_ticked(desk, forts):
    give(forts, Oak=3)
    page = Tab(desk, "/events/forts/import/")
    preview = page.press("See", pasted="team,flags\nOak,4\nElm,7\nAsh,2")
    assert "Oak: 4 flags. Stored now: 3 flags." in preview.words
    assert stored(forts) == [3, None, None]
    done = preview.press("Import the ticked rows")
    assert stored(forts) == [3, 7, 2]
    done.press("Undo")
    assert stored(forts) == [3, None, None]


def test_a_workbook_brings_its_games_and_its_flags_and_not_its_standings(forts):
    assert len(import_results(forts, workbook_of_a_score_and_flags(), False, AGREED).new) == 2
    assert stored(forts) == [5, None, None]
    assert schedule_of(forts).table(1, 1).score.own == 2


def test_the_preview_warns_of_flags_that_do_not_add_up(desk, forts):
    page = Tab(desk, "/events/forts/import/")
    preview = page.press("See", pasted="team,flags\nOak,4\nElm,7\nAsh,2")
    assert "The flags add up to 13, but there should be 12" in preview.words
    assert (stored(forts), forts.changes.count()) == ([None, None, None], 1)
    page = Tab(desk, "/events/forts/import/")
    assert "add up" not in page.press("See", pasted="team,flags\nOak,4\nElm,6\nAsh,2").words


def test_a_workbooks_scores_and_flags_are_one_step(forts):
    give(forts, Oak=3)
    change = import_results(forts, workbook_of_a_score_and_flags(), True, AGREED).change
    assert list(forts.changes.filter(part_of=None).order_by("id"))[2:] == [change]
    undone = undo(change, AGREED)
    assert (stored(forts), schedule_of(forts).table(1, 1).score) == ([3, None, None], None)
    undo(undone, AGREED)
    assert (stored(forts), schedule_of(forts).table(1, 1).score.own) == ([5, None, None], 2)


def test_undoing_a_workbook_leaves_flags_that_were_corrected_since(forts):
    change = import_results(forts, workbook_of_a_score_and_flags(), False, AGREED).change
    give(forts, Oak=6)
    undo(change, AGREED)
    assert (stored(forts), schedule_of(forts).table(1, 1).score) == ([6, None, None], None)
