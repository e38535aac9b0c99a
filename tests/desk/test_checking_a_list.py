import pytest

from tests.desk.test_importing import upload
from tests.files.test_lists_as_sent import EIGHT, case
from tests.helpers import words_on
from tests.pages import Tab
from tournament.events.entrants import entrants_of
from tournament.events.near_matches import near_match_notes
from tournament.models import Event, Player


def club():
    return sorted(map(str, Player.objects.all()))


def imported(desk, data):
    return Tab(desk, response=upload(desk, "/players/import/", data))


def entered():
    return sorted(each.name for each in entrants_of(Event.objects.latest("id")))


def test_namesakes_are_asked_about_and_added_only_once(desk, four):
    data = b"Name;Town\na;York\nMargaret Smith;Hull\nMargaret Smith;Ely"
    tab = imported(desk, data)
    assert ("The name is here twice" in tab.words, Player.objects.count()) == (True, 4)
    tab.press("Add the ticked")
    assert "all on the club’s list already" in imported(desk, data).press("Add the ticked").words
    assert Player.objects.count() == 6


@pytest.mark.parametrize("data", [b"A\nZoe\nA", b"Name,Town\nZoe,Ely\nA,York\nzoe,Ely"])
def test_a_line_that_is_there_twice_is_offered_once(desk, four, data):
    imported(desk, data).press("Add the ticked")
    assert club() == [*"ABCD", "Zoe"]


def test_a_near_match_is_offered_and_only_a_respelling_is_assumed(desk):
    ann, bob = (Player.objects.create(name=name) for name in ("Ann Smith", "Bob Wray"))
    tab = imported(desk, b"Smith, Ann\nBob Ray\nCy Fox")
    assert "New, or is it Bob Wray? The member Bob Wray" in tab.words
    assert [tab.form("Add").values[f"member-{n}"] for n in (0, 1)] == [str(ann.id), ""]
    tab.press("Add the ticked", **{"member-1": bob.id})
    assert club() == ["Ann Smith", "Bob Wray", "Cy Fox"]
    assert len(near_match_notes(["Ann Smyth", "Ann Smith", "Dan Jones"])) == 1


def test_the_director_picks_the_column(desk):
    tab = imported(desk, b"Lee\tAnn\nRay\tBob").press("Read it that way", way="1+0")
    tab.press("Add the ticked")
    assert club() == ["Ann Lee", "Bob Ray"]


def test_a_file_keeps_what_was_typed_and_doubles_nobody_who_is_ticked(desk, four):
    ticked = list(Player.objects.values_list("id", flat=True))
    page = upload(
        desk,
        "/new/",
        "Player\nA\nb\nÉmile".encode("utf-16"),
        name="Plate",
        names="Zoe",
        known=ticked,
        hands=11,
        length="tonight",
        deciding_test="percentage",
    )
    assert "A member A member New to the club" in words_on(page)
    Tab(desk, response=page).press("Make the draw")
    assert entered() == [*"ABCD", "Zoe", "Émile"]


@pytest.mark.parametrize("path", ["/new/", "/new/knockout/"])
def test_a_pasted_list_is_shown_first_only_if_it_needs_a_look(desk, path):
    Tab(desk, path).press("Make the draw", name="Clean", names="\n".join(EIGHT))
    assert entered() == EIGHT
    tab = Tab(desk, path).press("Make the draw", name="Chat", names=case("p-chat.txt").decode())
    assert ("Listed under “Dropped out”" in tab.words, Event.objects.count()) == (True, 1)
    tab.press("Make the draw")
    assert entered() == EIGHT[:6]


def test_a_line_can_be_mended_into_two_people(desk):
    imported(desk, b"Ann Lee, Bob Ray").press("Add the ticked", line=["Ann Lee & Bob Ray"])
    assert club() == ["Ann Lee", "Bob Ray"]
