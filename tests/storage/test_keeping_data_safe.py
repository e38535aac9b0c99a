import shutil
import threading
from datetime import UTC, datetime, timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from tests.helpers import (
    BY,
    WORKED_EXAMPLE,
    figures,
    make_event,
    play,
    play_games,
    play_worked_example,
    words_on,
)
from tournament.desk.archiving import set_archived
from tournament.errors import Refusal
from tournament.events.actions import changing, log
from tournament.events.history import Undone
from tournament.models import Event, Player
from tournament.storage.snapshots import Reason, Snapshot, snapshot_folder, snapshots, surplus
from tournament.whist.reports.schedule import schedule_of


@pytest.fixture
def really_stored(transactional_db):
    reasons()
    shutil.rmtree(snapshot_folder(), ignore_errors=True)


def reasons():
    for thread in threading.enumerate():
        if thread.name == "snapshot":
            thread.join()
    return [each.reason for each in snapshots()]


def agree(desk, url, form):
    asked = desk.post(url, form)
    again = dict(asked.context["again"]) | {"agreed": asked.context["question"].token}
    return desk.post(url, again, follow=True)


def test_commits_are_fully_synchronous(db):
    assert connection.cursor().execute("PRAGMA synchronous").fetchone() == (2,)


def test_a_snapshot_follows_each_completed_game(really_stored, twelve):
    play(twelve, 1, 1), play(twelve, 1, 2)
    assert reasons() == []
    play(twelve, 1, 3)
    assert reasons() == [Reason.GAME]


def test_a_deleted_event_comes_back_from_a_snapshot_or_an_uploaded_copy(really_stored, desk):
    event = make_event(list("ABCD"))
    play_worked_example(event)
    reasons()
    copy = desk.get("/backups/club.whist").content
    assert "Only an archived event" in words_on(desk.post("/events/cup/delete/"))
    set_archived(event, True, BY)
    agree(desk, "/events/cup/delete/", {})
    assert (Event.objects.count(), Player.objects.count(), reasons()[0]) == (0, 4, Reason.DELETION)
    page = agree(desk, "/backups/restore/", {"snapshot": snapshots()[0].path.name})
    assert "Restored 1 event and 4 players" in words_on(page)
    assert Event.objects.get().archived
    agree(desk, "/backups/restore/", {"file": SimpleUploadedFile("copy", copy)})
    assert (figures(Event.objects.get()), Event.objects.get().archived) == (WORKED_EXAMPLE, False)


def test_a_copy_is_suggested_after_a_sitting_until_one_is_saved(desk, twelve):
    def suggested():
        return "Save a copy" in words_on(desk.get("/events/cup/"))

    play_games(twelve, 2)
    assert not suggested()
    play_games(twelve, 3, first=3)
    assert suggested()
    desk.get("/backups/club.whist")
    assert not suggested()


def test_snapshots_are_thinned_with_age():
    now = datetime(2027, 6, 1, tzinfo=UTC)
    taken = [
        Snapshot(None, now - timedelta(minutes=20 * n + 1), Reason.GAME) for n in range(15_000)
    ]
    taken[5000] = Snapshot(None, taken[5000].at, Reason.DELETION)
    kept = set(taken) - set(surplus(taken, now))
    assert {*taken[:20], taken[5000]} <= kept
    assert len({each.at.date() for each in kept if now - each.at < timedelta(days=90)}) == 90
    assert 150 < len(kept) < 165


def test_a_full_disk_says_what_to_do(really_stored):
    event = make_event(list("ABCD"))
    connection.cursor().execute("PRAGMA max_page_count = 1")
    with pytest.raises(Refusal, match=r"is full.*Free some space"), changing(event):
        log(event, BY, Undone("x" * 10**7))
    connection.close()


def test_a_read_only_club_says_so_and_keeps_what_was_typed(really_stored, desk):
    event = make_event(list("ABCD"))
    form = {"version": 0, "seating": schedule_of(event).table(1, 1).seating, "by": "totals"}
    connection.cursor().execute("PRAGMA query_only = ON")
    page = desk.post(
        "/events/cup/games/1/tables/1/", form | {"hands_played": 11, "ns_won": 7, "ns_tricks": 68}
    )
    desk.raise_request_exception = False
    other = desk.post("/demo/")
    connection.close()
    assert ("is read-only" in words_on(page), 'value="68"' in page.text) == (True, True)
    assert ("is read-only" in words_on(other), other.status_code) == (True, 503)
