"""An event that is brought back from a copy goes to the people who played in it."""

import shlex
import sqlite3
import zipfile
from contextlib import closing

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from tests.helpers import AGREED, BY, CASES, entry, figures, make_event, play, play_games
from tests.pages import Tab
from tournament.club.actions.bringing_back import bring_back_event
from tournament.club.actions.players import give_entry, merge_players, remove_player, rename_player
from tournament.club.actions.restoring import restore
from tournament.club.who_is_who import InDoubt
from tournament.desk.archiving import delete_event, set_archived
from tournament.desk.prizes import give_prize, set_prizes
from tournament.desk.undoing import undo
from tournament.errors import Refusal
from tournament.events.members import add_player
from tournament.models import Change, Event, Player, PrizeRule
from tournament.storage.backups import MEMBER, backup
from tournament.storage.copies import COPY, opened
from tournament.whist.actions import attendance

pytestmark = pytest.mark.django_db(transaction=True)
FOUR = ["Jim", "Ann", "Bob", "Cy"]


def member(name):
    return Player.objects.get(name=name)


def people_in(event):
    return [entry.player for entry in event.entries.order_by("number")]


def bring_back(copy, slug="cup"):
    return bring_back_event(copy, slug, BY).event


def delete(event):
    set_archived(event, BY, archived=True)
    delete_event(event, AGREED)


def asked_on_the_page(desk, copy, slug="cup"):
    preview = desk.post("/backups/restore/", {"file": SimpleUploadedFile("copy", copy)})
    return Tab(desk, response=preview).press("Bring it back", event=slug)


def from_another_laptop(people):
    """Return a copy with an event of these people, from a laptop that gave out the same ids."""
    before = backup()
    play_games(make_event(people), 1)
    copy = backup()
    newcomer_ids = list(Player.objects.filter(name__in=people[1:]).values_list("id", flat=True))
    restore(before, AGREED, is_served=True)
    return copy, newcomer_ids


def test_newcomers_of_another_laptop_are_not_the_strangers_who_have_their_ids():
    jim = add_player("Jim")
    copy, ids = from_another_laptop(FOUR)
    for player_id, name in zip(ids, ["Xena", "Yves", "Zoe"], strict=True):
        Player.objects.create(id=player_id, name=name)
    people = people_in(bring_back(copy))
    assert ([str(person) for person in people], people[0]) == (FOUR, jim)
    rename_player(member("Ann"), "Ann Lee", "", BY)
    assert people_in(bring_back(copy)) == people


def test_a_renamed_member_is_not_the_newcomer_who_has_his_old_name():
    people = people_in(make_event(FOUR))
    copy = backup()
    rename_player(member("Jim"), "Jim Brown", "", BY)
    add_player("Jim")
    assert people_in(bring_back(copy)) == people


def test_a_member_is_followed_through_merges_and_their_undo():
    jim = people_in(make_event(FOUR))[0]
    copy = backup()
    first = merge_players(add_player("James"), member("Jim"), AGREED)
    second = merge_players(add_player("James Brown"), member("James"), AGREED)
    merged = backup()
    undo(second, BY)
    undo(first, BY)
    assert people_in(bring_back(copy))[0] == jim
    with pytest.raises(InDoubt, match="doubt about James Brown"):
        bring_back(merged)
    restore(merged, AGREED, is_served=True)
    assert people_in(bring_back(copy))[0] == member("James Brown")
    assert not Player.objects.filter(name="Jim").exists()


def test_a_namesake_who_took_over_one_night_does_not_take_over_the_member():
    other_night = make_event(FOUR, "Other night")
    people = people_in(make_event(FOUR))
    copy = backup()
    give_entry(member("Jim"), entry(other_night, "Jim"), "Jim", BY)
    assert people_in(bring_back(copy)) == people
    assert people_in(bring_back(backup(), "other-night")) == people_in(other_night)


def test_a_removed_member_returns_once():
    event = make_event(FOUR)
    uid = member("Jim").uid
    copy = backup()
    delete(event)
    removal = remove_player(member("Jim"), BY)
    assert people_in(bring_back(copy))[0].uid == uid
    rename_player(member("Jim"), "Jim Brown", "", BY)
    with pytest.raises(Refusal, match="cannot be undone"):
        undo(removal, BY)
    assert Player.objects.count() == 4


def test_a_prize_stays_with_a_member_who_did_not_play():
    event = make_event(FOUR)
    helper = add_player("Tea Maker")
    set_prizes(event, [PrizeRule(title="Raffle")], BY, one_each=False)
    give_prize(event, "Raffle", "Tea Maker", BY)
    copy = backup()
    rename_player(helper, "Tess Maker", "", BY)
    assert bring_back(copy).prize_rules.get().winner == helper


def test_namesakes_from_another_laptop_keep_their_labels():
    empty = backup()
    marys = [Player.objects.create(name="Mary", label=label) for label in ("", "Oak")]
    make_event([*marys, "Bob", "Bob"])
    copy = backup()
    restore(empty, AGREED, is_served=True)
    names = [str(person) for person in people_in(bring_back(copy))]
    assert names == ["Mary", "Mary (Oak)", "Bob (1)", "Bob (2)"]


@pytest.mark.parametrize("james_scores", [False, True])
def test_two_entries_of_one_member_become_one_as_they_did_in_the_merge(james_scores):
    event = make_event(FOUR)
    play(event, 1, 1)
    attendance.substitute(
        event,
        entry(event, "Jim"),
        "James",
        2,
        attendance.Duration.REST,
        AGREED,
        substitute_scores=james_scores,
    )
    play(event, 2, 1)
    copy = backup()
    merge_players(member("Jim"), member("James"), AGREED)
    back = bring_back(copy)
    assert (figures(back), people_in(back)) == (figures(event), people_in(event))


@pytest.mark.parametrize("method", [None, "knockout", "drive"])
@pytest.mark.slow
def test_two_people_who_played_together_and_were_merged_are_asked_about(desk, method):
    event = make_event([*FOUR, *"EFGH"], method=method)
    copy = backup()
    delete(event)
    merge_players(member("Jim"), member("Ann"), AGREED)
    page = asked_on_the_page(desk, copy)
    assert "Ann and Jim took part as two people, so they cannot both be Jim" in page.words
    page = page.press("Bring it back", **{"member-0": member("Jim").id})
    assert ("cannot both be Jim" in page.words, Event.objects.count()) == (True, 0)
    page.press("Bring it back", **{"member-0": "new"})
    assert people_in(Event.objects.get())[:2] == [member("Jim"), member("Ann")]


@pytest.fixture
def two_anns():
    """Return a copy from a laptop that Ann joined separately. Here there is also a Nan."""
    add_player("Jim")
    copy, _ = from_another_laptop(FOUR)
    add_player("Ann")
    add_player("Nan")
    return copy


@pytest.mark.slow
@pytest.mark.parametrize(("choice", "name"), [(None, "Ann"), ("Nan", "Nan"), ("new", "Ann (2)")])
def test_the_page_asks_only_about_the_doubtful_and_takes_the_answer(desk, two_anns, choice, name):
    page = asked_on_the_page(desk, two_anns)
    assert "Who is the copy’s Ann?" in page.words
    assert "Bob is added to Members" in page.words
    assert (page.words.count("Who is the copy’s"), Player.objects.count()) == (1, 3)
    answer = {}
    if choice:
        answer["member-0"] = "new" if choice == "new" else member(choice).id
    page.press("Bring it back", **answer)
    assert "only once" in page.press("Bring it back", **answer).words
    assert str(people_in(Event.objects.get())[1]) == name


def test_the_page_asks_again_if_the_chosen_member_has_gone(desk, two_anns):
    page = asked_on_the_page(desk, two_anns)
    answer = {"member-0": member("Nan").id}
    remove_player(member("Nan"), BY)
    assert "Who is the copy’s Ann?" in page.press("Bring it back", **answer).words


def test_the_command_refuses_and_says_how_to_settle_it(two_anns, tmp_path):
    file = tmp_path / "copy.whist"
    file.write_bytes(two_anns)

    def refusal(*options):
        with pytest.raises(Refusal) as refused:
            call_command("restore", file, *options)
        return str(refused.value)

    message = refusal("--event", "cup")
    assert "doubt about Ann." in message
    assert "no member called Zed" in refusal("--event", "cup", "--same", "Ann", "Zed")
    assert "nobody in Cup is called Zed" in refusal("--event", "cup", "--new", "Zed")
    assert "Give --event too" in refusal("--new", "Ann")
    assert not Event.objects.exists()
    call_command("restore", file, "--event", "cup", *shlex.split(message.splitlines()[-1]))
    assert people_in(Event.objects.get())[1] == member("Ann")


def released(release, tmp_path, changes=""):
    """Return the release's sample club, after some changes stored as that release stored them."""
    with zipfile.ZipFile(CASES / "released" / f"{release}.whist") as archive:
        archive.extractall(tmp_path)
    with closing(sqlite3.connect(tmp_path / MEMBER)) as database:
        database.executescript(changes)
    return (tmp_path / MEMBER).read_bytes()


def line_of_1_1(action, data, text, changed="[]", deleted="[]"):
    rows = f"""{{"tournament_player": {{"added": [], "changed": {changed}, "deleted": {deleted},
        "columns": ["id", "name", "label", "retired"]}}}}"""
    return f"""INSERT INTO tournament_change
        (at, who, source, action, data, text, subject, undone, rows, keys, form_key) VALUES
        ('2026-12-26 12:00:00', 'Director', 'the browser', '{action}', '{data}', '{text}',
         '', 0, '{rows}', '[[], []]', '');"""


@pytest.mark.slow
def test_a_member_renamed_under_release_1_1_is_known_in_its_earlier_backup(tmp_path):
    changes = """
        UPDATE tournament_player SET name = 'Ada Brown' WHERE id = 4;
        INSERT INTO tournament_player VALUES (20, 'Ada Trumpington', '', 0);
    """ + line_of_1_1(
        "player.renamed",
        '{"before": "Ada Trumpington", "after": "Ada Brown"}',
        "Ada Trumpington is now called Ada Brown.",
        changed='[{"id": 4, "name": "Ada Trumpington"}]',
    )
    restore(released("1.1", tmp_path, changes), AGREED, is_served=True)
    people = people_in(bring_back(released("1.1", tmp_path), "week-1"))
    assert people == people_in(Event.objects.get(slug="week-1"))
    assert member("Ada Brown") in people


@pytest.mark.slow
def test_members_removed_under_release_1_1_are_themselves_when_that_is_undone(tmp_path):
    earlier = "INSERT INTO tournament_player VALUES (20, 'Una', '', 0), (21, 'Val', '', 0);"
    removal = "DELETE FROM tournament_player WHERE id >= 20;" + line_of_1_1(
        "player.list", '{"what": "Gone."}', "Gone.", deleted='[[20,"Una","",0], [21,"Val","",0]]'
    )
    with opened(released("1.1", tmp_path, earlier)):
        uids = list(Player.objects.using(COPY).filter(id__gte=20).values_list("id", "uid"))
    later = released("1.1", tmp_path, earlier + removal)
    with opened(later):
        assert Player.objects.using(COPY).create(name="Newcomer").id == 22
    restore(later, AGREED, is_served=True)
    undo(Change.objects.get(text="Gone."), BY)
    assert list(Player.objects.filter(id__gte=20).values_list("id", "uid")) == uids


@pytest.mark.slow
def test_what_release_1_0_did_to_its_members_is_asked_about_with_a_guess(tmp_path):
    changes = """
        UPDATE tournament_player SET name = 'Ada Brown' WHERE id = 1;
        INSERT INTO tournament_player VALUES (16, 'Ada Trumpington', ''), (17, 'Baz', '');
        UPDATE tournament_entry SET player_id = 17 WHERE player_id = 2;
        DELETE FROM tournament_player WHERE id = 2;
        UPDATE tournament_player SET name = 'Mrs Other' WHERE id = 3;
        UPDATE tournament_change SET at = '2026-12-26 12:00:00', text = CASE id
            WHEN 1 THEN 'Ada Trumpington is now called Ada Brown.'
            ELSE 'Basil Finesse is the same person as Baz.' END WHERE id IN (1, 2);
    """
    restore(released("1.0", tmp_path, changes), AGREED, is_served=True)
    with pytest.raises(InDoubt) as raised:
        bring_back(released("1.0", tmp_path), "demo-winter")
    assert {str(match.person): match.member for match in raised.value.doubtful} == {
        "Ada Trumpington": member("Ada Brown"),
        "Basil Finesse": member("Baz"),
        "Clara Revoke": None,
    }
    assert "renamed Mrs Other" in raised.value.doubtful[2].doubt


@pytest.mark.slow
def test_a_newcomer_of_another_laptop_under_release_1_1_is_not_taken_for_ours(tmp_path):
    theirs = """
        INSERT INTO tournament_player VALUES (20, 'Una', '', 0);
        UPDATE tournament_entry SET player_id = 20 WHERE event_id = 11 AND number = 1;
    """
    ours = "INSERT INTO tournament_player VALUES (20, 'Val', '', 0);"
    restore(released("1.1", tmp_path, ours), AGREED, is_served=True)
    copy = released("1.1", tmp_path, theirs)
    with pytest.raises(InDoubt) as raised:
        bring_back(copy, "week-1")
    assert [(str(match.person), match.member) for match in raised.value.doubtful] == [("Una", None)]
    bring_back_event(copy, "week-1", BY, {"Una": None})
    assert people_in(bring_back(copy, "week-1"))[0] == member("Una")
    assert not member("Val").entries.exists()
