import shutil
import sqlite3
import threading
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.everything import everything, sample_club
from tests.hall.test_the_hall import Phone
from tests.helpers import (
    AGREED,
    BY,
    WORKED_EXAMPLE,
    figures,
    make_event,
    play,
    play_games,
    play_worked_example,
    words_on,
)
from tests.pages import Tab
from tournament.club.actions.bringing_back import bring_back_event
from tournament.club.actions.players import rename_player
from tournament.club.actions.restoring import restore
from tournament.desk.archiving import delete_event, set_archived
from tournament.errors import Refusal
from tournament.events.actions import changing
from tournament.events.history import Undone
from tournament.events.links import public_paths
from tournament.events.log import log
from tournament.hall.actions.showing import turn_off_public_link
from tournament.kinds import KINDS
from tournament.models import Event, Player, Result
from tournament.storage.backups import backup, database, take_snapshot
from tournament.storage.snapshots import (
    Reason,
    Snapshot,
    next_snapshot,
    snapshot_folder,
    snapshots,
    surplus,
)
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
    set_archived(event, BY, archived=True)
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
    with pytest.raises(Refusal, match=r"is full.*Free some space"), changing(event, BY):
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


def restore_from(desk, copy):
    return Tab(
        desk, response=desk.post("/backups/restore/", {"file": SimpleUploadedFile("c", copy)})
    )


def test_a_restore_says_what_will_go_and_makes_every_older_form_stale(really_stored, desk):
    event = make_event(list("ABCDEFGH"), games=2)
    play(event, 1, 1)
    copy = backup()
    play(event, 1, 2)
    plate = make_event(list("ABCD"), "Plate")
    history, score = Tab(desk, "/events/cup/history/"), Tab(desk, "/events/cup/games/1/tables/1/")
    asked = restore_from(desk, copy)
    assert f"{event.name_and_date} loses 1 change. The last: Game 1, table 2" in asked.words
    assert f"{plate.name_and_date} is not in the copy, and goes altogether" in asked.words
    asked.agree()
    play(event, 2, 1)
    assert "restored" in history.press("Undo").words
    refused = score.press("Save", ns_won=8, ns_tricks=80)
    assert "The club has been restored" in refused.words
    assert 'value="80"' in refused.response.text
    assert [t.score and t.score.tricks_won for t in schedule_of(event).tables] == [
        68,
        None,
        68,
        None,
    ]
    assert "only once" in asked.agree().words
    assert Result.objects.count() == 2


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_one_event_comes_back_whole_and_later_scores_stay(really_stored, desk, kind):
    cup = sample_club()
    gone = Event.objects.get(slug=kind)
    was, lines, copy = everything()[kind], gone.changes.count(), backup()
    set_archived(gone, BY, archived=True), delete_event(gone, AGREED), play(cup, 4, 1)
    rename_player(Player.objects.get(name="Spare"), "Renamed", "", BY)
    players = Player.objects.count()
    restore_from(desk, copy).press("Bring it back")
    back = Event.objects.get(slug=kind)
    assert (everything()[kind], back.changes.count()) == (was, lines + 1)
    assert (schedule_of(cup).table(4, 1).has_result, Player.objects.count()) == (True, players)
    undone = {"whist": "Score cleared", "knockout": "Result cleared", "drive": "004: no score"}
    undone["paper"] = "004: no score"
    undone["pairs_knockout"] = "Result cleared"
    assert undone[kind] in Tab(desk, f"/events/{kind}/history/").press("Undo").words


def test_an_event_that_is_still_here_comes_back_beside_itself(really_stored):
    cup = sample_club()
    second = bring_back_event(backup(), "cup", BY).event
    assert (second.name, figures(second)) == ("Cup (from a copy)", figures(cup))
    assert second.public_token != cup.public_token


@pytest.mark.parametrize(
    "how",
    [
        lambda copy: restore(copy, AGREED, is_served=True),
        lambda copy: bring_back_event(copy, "cup", BY),
    ],
)
def test_a_link_that_was_turned_off_stays_dead(really_stored, client, how):
    event = make_event(list("ABCD"))
    link, copy = public_paths(event)[0], backup()
    (
        turn_off_public_link(event, BY),
        set_archived(event, BY, archived=True),
        delete_event(event, AGREED),
    )
    how(copy)
    assert (Event.objects.count(), client.get(link).status_code) == (1, 404)


def test_a_clock_that_ran_fast_neither_hides_nor_thins_the_newest_snapshots(really_stored):
    snapshot_folder().mkdir()
    ahead = datetime.now(UTC) + timedelta(days=30)
    for minute in range(25):
        next_snapshot(ahead + timedelta(minutes=minute), Reason.GAME, "").touch()
    take_snapshot(Reason.START)
    assert reasons()[0] is Reason.START
    assert len(reasons()) == 20


def test_snapshots_take_at_most_250_mb_but_five_always_stay():
    now = datetime(2027, 6, 1, tzinfo=UTC)
    for megabytes, kept in [(10, 25), (100, 5)]:
        taken = [
            Snapshot(None, now - timedelta(days=n), Reason.GAME, size=megabytes * 10**6)
            for n in range(60)
        ]
        assert set(taken) - set(surplus(taken, now)) == set(taken[:kept])


def test_a_failed_snapshot_is_shown_until_one_succeeds(really_stored, desk):
    event = make_event(list("ABCD"))
    snapshot_folder().write_text("A file is in the way.")
    play(event, 1, 1), reasons()
    assert "last snapshot of the club was not taken" in words_on(desk.get("/events/cup/"))
    snapshot_folder().unlink()
    play(event, 2, 1), reasons()
    assert "last snapshot" not in words_on(desk.get("/events/cup/"))


def test_a_score_is_one_write_so_the_page_cannot_fail_after_it(desk, four):
    tab = Tab(desk, "/events/cup/games/1/tables/1/")
    with CaptureQueriesContext(connection) as made:
        tab.press("Save", by="totals", ns_won=7, ns_tricks=68)
    assert Result.objects.count() == 1
    assert not any('UPDATE "django_session' in query["sql"] for query in made)


def test_sheets_print_though_nothing_can_be_written(really_stored, desk):
    make_event(list("ABCD"))
    connection.cursor().execute("PRAGMA query_only = ON")
    answers = [
        desk.get(path)
        for path in ("/events/cup/print/evening.pdf?paper=letter", "/backups/club.whist")
    ]
    connection.close()
    assert [each.status_code for each in answers] == [200, 200]


@pytest.mark.parametrize("megabytes", [26, 50.5])
def test_a_backup_too_large_for_the_browser_says_what_to_do(desk, megabytes):
    page = restore_from(desk, b"PK" + bytes(int(megabytes * 2**20))).words
    assert "up to 25 MB, and that one is larger. Restore it with the command" in page


def test_a_busy_database_gives_a_message_and_keeps_what_was_typed(really_stored, desk):
    event = make_event(list("ABCD"))
    tab, phone = Tab(desk, "/events/cup/games/1/tables/1/"), Phone(event)
    connection.cursor().execute("PRAGMA busy_timeout = 1")
    with closing(sqlite3.connect(database())) as other:
        other.execute("BEGIN IMMEDIATE")
        refused, tapped = tab.press("Save", ns_1=9), phone.tap([9])
    connection.close()
    assert ("busy for too long" in refused.words, 'value="9"' in refused.response.text) == (
        True,
        True,
    )
    assert tapped.status_code == 503
