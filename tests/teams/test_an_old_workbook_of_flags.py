"""The Flags sheet remembers what it was exported with, as the sheets of results do."""

import io

import pytest

from tests.helpers import AGREED, BY, event_workbook, import_results, workbook
from tests.teams.helpers import make_forts
from tests.teams.test_flags import give, stored
from tournament.errors import Refusal
from tournament.whist.actions.flags import clear_flags

pytestmark = pytest.mark.django_db


@pytest.fixture
def forts():
    event = make_forts(3)
    give(event, Oak=3, Elm=7)
    return event


def with_oaks_count(data, flags):
    book = workbook(data)
    book["Flags"]["B2"] = flags
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("replace", [False, True])
@pytest.mark.parametrize("at_the_desk", [4, None])
def test_an_untouched_count_leaves_the_desks(forts, at_the_desk, replace):
    old = event_workbook(forts)
    give(forts, Oak=at_the_desk)
    imported = import_results(forts, old, replace, AGREED)
    assert str(imported) == "0 new, 0 changed, 2 unchanged."
    assert "Oak has changed since the export, but not in the file. It stays." in imported.notes
    assert not any("Columns ignored" in note for note in imported.notes)
    assert stored(forts) == [at_the_desk, 7, None]


def test_a_count_that_was_typed_over_is_a_plain_correction(forts):
    imported = import_results(forts, with_oaks_count(event_workbook(forts), 5), False, AGREED)
    assert [title for title, _ in imported.groups] == ["Corrected in the workbook"]
    assert stored(forts) == [5, 7, None]


@pytest.mark.parametrize("at_the_desk", [4, None])
def test_a_count_that_changed_in_both_is_a_question(forts, at_the_desk):
    typed = with_oaks_count(event_workbook(forts), 5)
    give(forts, Oak=at_the_desk)
    with pytest.raises(Refusal, match="Use --replace"):
        import_results(forts, typed, False, AGREED)
    assert import_results(forts, typed, True, AGREED).rows[0].is_in_question
    assert stored(forts) == [5, 7, None]


def test_a_fort_that_was_renamed_since_does_not_stop_the_import(forts):
    old = event_workbook(forts)
    forts.teams.filter(name="Oak").update(name="Larch")
    assert str(import_results(forts, old, False, AGREED)) == "0 new, 0 changed, 2 unchanged."


def test_a_club_restored_to_before_any_flags_gets_them_back(forts):
    old = event_workbook(forts)
    clear_flags(forts, BY)
    forts.changes.filter(action="whist.flags").delete()
    import_results(forts, old, False, AGREED)
    assert stored(forts) == [3, 7, None]
