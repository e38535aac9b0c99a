"""The one list of who is playing, through its pages and with no script."""

from datetime import date

import pytest
from django.core.cache import caches
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.files.test_lists_as_sent import EIGHT, case
from tests.helpers import make_event
from tests.pages import Tab
from tournament.events.entrants import entrants_of
from tournament.events.near_matches import near_match_notes
from tournament.models import Event, Player

AGNES, BASIL, CORA, DESMOND, EDITH, FELIX, GRETA, HUGH = NAMES = [
    "Agnes Thorley",
    "Basil Quennell",
    "Cora Winstone",
    "Desmond Ferrier",
    "Edith Marlow",
    "Felix Oakshott",
    "Greta Pym",
    "Hugh Radley",
]
SIX = NAMES[:6]
TONIGHT = {"name": "Plate", "length": "tonight", "games": 1, "in_order": "on"}


def club():
    return sorted(map(str, Player.objects.all()))


def entered():
    return [entrant.name for entrant in entrants_of(Event.objects.latest("id"))]


def ids(*names):
    return [Player.objects.get(name=name).id for name in names]


def paste(tab, *lines, **typed):
    return tab.press("Put them on the list", names="\n".join(lines), **typed)


def choose_file(tab, data, **typed):
    return tab.press("Put them on the list", file=SimpleUploadedFile("list.csv", data), **typed)


def imported(desk, data):
    return choose_file(Tab(desk, "/players/import/"), data)


def draw(tab, **typed):
    tab.press("Make the draw", **TONIGHT, **typed)
    return entered()


def pairs_drawn():
    names = entered()
    return {frozenset(names[first : first + 2]) for first in range(0, len(names), 2)}


def without(*names):
    return [name for name in SIX if name not in names]


FILES = {
    "booking.csv": ([], without(EDITH)),
    "chat-guests.txt": ([], NAMES),
    "chat-headed.txt": ([], NAMES[:4]),
    "chat-remark.txt": (["Leave out", "Leave out"], without(BASIL, CORA)),
    "chat-twice.txt": (["Leave out"], without(CORA, FELIX)),
    "dates-across.csv": ([], without(CORA)),
    "no-header.csv": (["Read it that way"], SIX),
    "no-unseen.csv": ([], without(CORA, EDITH)),
    "ok.csv": (["Go by"], without(CORA)),
    "other-question.csv": ([], SIX),
    "poll-marks.csv": (["Go by"], without(CORA, EDITH)),
    "real-names.txt": ([], [AGNES, "Per Olsen", CORA, "Are Nilsen", "Joy Welcome", *NAMES[5:]]),
    "two-in-a-cell.csv": ([], NAMES[:5]),
}


@pytest.mark.slow
@pytest.mark.parametrize("file", FILES)
def test_a_file_gives_the_right_people_and_no_draw_while_a_question_is_open(desk, file):
    answers, people = FILES[file]
    tab = choose_file(Tab(desk, "/new/"), case(file), date=date(2027, 1, 12))
    for answer in answers:
        tab = tab.press("Make the draw", **TONIGHT)
        assert "to check first" in tab.words
        assert not Event.objects.exists()
        tab = tab.press(answer)
    assert f"{len(people)} ticked" in tab.words
    assert draw(tab) == people


def test_the_hall_above_a_heading_is_left_out_and_one_click_takes_a_line(desk):
    tab = paste(Tab(desk, "/new/"), "Village Hall", "In (6):", *SIX)
    assert "6 ticked" in tab.words
    assert "Left out Village Hall" in tab.words
    assert draw(tab.press("Take Village Hall")) == ["Village Hall", *SIX]


def test_a_second_paste_doubles_nobody_and_asks_nothing_again(desk):
    chat = case("chat-remark.txt").decode()
    tab = paste(paste(Tab(desk, "/new/"), chat), chat)
    assert "2 things to check" in tab.words
    # Of two buttons with the same words, `press` takes the later: Cora's, and then Basil's.
    tab = paste(tab.press("Take this name").press("Leave out"), chat)
    assert draw(tab) == without(BASIL)


def test_a_list_that_is_in_the_box_twice_is_one_list(desk):
    assert draw(Tab(desk, "/new/"), names="\n".join(SIX + SIX)) == SIX


def test_a_mended_line_doubles_nobody(desk):
    tab = paste(paste(Tab(desk, "/new/"), "Agnes Thorly", *SIX[1:]), *SIX)
    assert draw(tab.press("Yes, spelled Agnes Thorley")) == SIX
    assert club() == SIX


def test_a_later_message_that_someone_has_dropped_out_is_asked_about(desk):
    tab = paste(paste(Tab(desk, "/new/"), *SIX), GRETA, "Dropped out:", CORA)
    assert draw(tab.press("Leave out")) == [*without(CORA), GRETA]


def test_a_namesake_of_a_member_who_is_then_unticked_is_still_someone_else(desk):
    member = Player.objects.create(name=AGNES)
    tab = paste(paste(Tab(desk, "/new/"), *NAMES[:4]), AGNES).press("A second person")
    assert draw(tab, known=[]) == [*NAMES[1:4], f"{AGNES} (2)"]
    assert not member.entries.exists()


@pytest.mark.parametrize(("answer", "name"), [("Yes", AGNES), ("No", "Agnes Thorly")])
def test_a_name_close_to_a_members_is_asked_about(desk, answer, name):
    Player.objects.create(name=AGNES)
    tab = Tab(desk, "/new/").press(
        "Make the draw", **TONIGHT, names="\n".join(NAMES[1:4]), newcomer="Agnes Thorly"
    )
    assert f"Did you mean {AGNES}?" in tab.words
    assert draw(tab.press(answer)) == [*NAMES[1:4], name]


def test_members_keep_the_pasted_order_and_need_no_letters(desk):
    for name in "ABCD":
        Player.objects.create(name=name)
    tab = paste(Tab(desk, "/new/"), "D", "Zoe", "A", "C").press("Make the draw", **TONIGHT)
    assert entered() == ["D", "Zoe", "A", "C"]
    assert "Print the sheets" in tab.words


def test_whoever_is_unticked_in_change_the_players_is_not_drawn(desk):
    make_event(SIX, games=1)
    tab = paste(Tab(desk, "/events/cup/draw/again/"), *SIX)
    assert draw(tab, known=ids(*NAMES[:4])) == NAMES[:4]


@pytest.mark.parametrize("lines", [NAMES, [" & ".join(NAMES[n : n + 2]) for n in (0, 2, 4, 6)]])
@pytest.mark.parametrize(
    ("path", "button", "choices"),
    [
        ("/new/", "Make the draw", {"method": "pairs", "games": 1}),
        ("/new/drive/", "Make the cards", {"movement": "partners"}),
    ],
)
def test_unticking_one_partner_affects_that_pair_alone(desk, lines, path, button, choices):
    for name in NAMES:
        Player.objects.create(name=name)
    tab = paste(Tab(desk, path), *lines, name="Pairs", **choices)
    tab = paste(tab, known=ids(AGNES, *NAMES[2:]))
    assert f"{AGNES} {BASIL} Needs a partner" in tab.words
    paste(tab, "Zoe Vale").press(button)
    pairs = [(AGNES, "Zoe Vale"), (CORA, DESMOND), (EDITH, FELIX), (GRETA, HUGH)]
    assert pairs_drawn() == set(map(frozenset, pairs))


def test_next_weeks_pairs_stay_when_two_partners_are_away(desk):
    make_event([*NAMES, "Y", "Z"], method="pairs", games=1)
    here = ids(AGNES, *NAMES[2:7], "Y", "Z")
    Tab(desk, "/events/cup/next/").press("Make the draw", known=here)
    pairs = [(AGNES, GRETA), (CORA, DESMOND), (EDITH, FELIX), ("Y", "Z")]
    assert pairs_drawn() == set(map(frozenset, pairs))


def test_the_director_says_which_values_mean_coming(desk):
    tab = choose_file(Tab(desk, "/new/"), case("poll-marks.csv"))
    assert "✔ (4 rows) ❌ (1 row) ❔ (1 row)" in tab.words
    [field] = [name for name in tab.form("Go by").names if name.startswith("coming-")]
    tab = tab.press("Go by", **{field: ["=✔", "=❔"]})
    assert "5 ticked" in tab.words
    assert draw(tab.press("Take everyone")) == SIX


def test_a_file_that_is_no_longer_held_is_asked_for_again(desk):
    tab = choose_file(Tab(desk, "/new/"), case("poll-marks.csv"))
    caches["uploads"].clear()
    tab = tab.press("Take everyone")
    assert "choose or paste it again" in tab.words
    assert "to check" not in tab.words


def test_plays_as_and_guests_reach_the_club(desk):
    rows = ["name,plays as,guest", f"{AGNES},Lady,yes", f"{BASIL},Gent,", f"{CORA},,", "Di Oak,,"]
    tab = choose_file(Tab(desk, "/new/"), "\n".join(rows).encode())
    values = tab.form("Make").values
    draw(tab, guest=[*values["guest"], values["ticked"][2]])
    assert list(Player.objects.order_by("name").values_list("plays_as", "is_guest")) == [
        ("Lady", True),
        ("Gent", False),
        ("", True),
        ("", False),
    ]
    assert desk.get("/events/plate/next/").text.count("data-retired") == 2


def test_an_import_keeps_plays_as_and_guests(desk):
    imported(desk, b"name,plays as,guest\nAnn Lee,Lady,yes").press("Add the ticked")
    assert list(Player.objects.values_list("plays_as", "is_guest")) == [("Lady", True)]


def test_a_sittings_register_takes_a_paste_and_asks_the_same_questions(desk):
    event = make_event(SIX, games=3)
    tab = paste(Tab(desk, "/events/cup/register/"), "Agnes Thorly", GRETA).press("Yes, Agnes")
    paste(tab, BASIL).press("A second person").press("See what").agree()
    assert entered()[6:] == [GRETA, f"{BASIL} (2)"]
    assert event.entries.count() == 8


def test_namesakes_are_asked_about_and_imported_only_once(desk, four):
    data = b"Name;Town\na;York\nMargaret Smith;Hull\nMargaret Smith;Ely"
    imported(desk, data).press("A second person").press("Add the ticked")
    assert "all in Members already" in imported(desk, data).press("Add the ticked").words
    assert Player.objects.count() == 6


@pytest.mark.parametrize("data", [b"A\nZoe\nA", b"Name,Town\nZoe,Ely\nA,York\nzoe,Ely"])
def test_a_line_that_is_there_twice_may_be_one_person(desk, four, data):
    imported(desk, data).press("The same person").press("Add the ticked")
    assert club() == [*"ABCD", "Zoe"]


def test_only_a_name_that_is_written_surname_first_is_assumed(desk):
    for name in ("Ann Smith", "Bob Wray"):
        Player.objects.create(name=name)
    imported(desk, b"Smith, Ann\nBob Ray\nCy Fox").press("Yes, Bob Wray").press("Add the ticked")
    assert club() == ["Ann Smith", "Bob Wray", "Cy Fox"]
    assert len(near_match_notes(["Ann Smyth", "Ann Smith", "Dan Jones"])) == 1


def test_the_director_picks_the_columns_of_the_name(desk):
    tab = imported(desk, b"Lee\tAnn\nRay\tBob")
    [field] = [name for name in tab.form("Read it").names if name.startswith("way-")]
    tab.press("Read it that way", **{field: "1+0"}).press("Add the ticked")
    assert club() == ["Ann Lee", "Bob Ray"]


def test_a_file_keeps_what_was_typed_and_doubles_nobody_who_is_ticked(desk, four):
    file = SimpleUploadedFile("any.name", "Player\nA\nb\nÉmile".encode("utf-16"))
    tab = Tab(desk, "/new/").press(
        "Make the draw", **TONIGHT, file=file, names="Zoe", known=ids(*"ABCD")
    )
    assert Event.objects.count() == 1
    tab.press("Make the draw")
    assert sorted(entered()) == [*"ABCD", "Zoe", "Émile"]


@pytest.mark.parametrize("path", ["/new/", "/new/knockout/"])
def test_a_pasted_list_is_shown_first_only_if_it_needs_a_look(desk, path):
    Tab(desk, path).press("Make the draw", name="Clean", names="\n".join(EIGHT))
    assert sorted(entered()) == EIGHT
    chat = "\n".join([*EIGHT[:6], "Dropped out:", *EIGHT[6:]])
    tab = Tab(desk, path).press("Make the draw", name="Chat", names=chat)
    assert ("Listed under “Dropped out”" in tab.words, Event.objects.count()) == (True, 1)
    tab.press("Make the draw")
    assert sorted(entered()) == EIGHT[:6]


def test_a_line_can_be_mended_into_two_people(desk):
    tab = imported(desk, b"Cy Fox\nAnn Lee (with Bob?)\nDi Oak")
    [field] = [name for name in tab.form("Take this").names if name.startswith("mended-")]
    tab.press("Take this name", **{field: "Ann Lee & Bob Ray"}).press("Add the ticked")
    assert club() == ["Ann Lee", "Bob Ray", "Cy Fox", "Di Oak"]


def test_text_that_cannot_be_read_stays_in_its_box_and_the_ticks_stay_too(desk):
    numbers = "1,2,3,4\n5,6,7,8\n9,10,11,12"
    tab = paste(paste(Tab(desk, "/new/"), *SIX), numbers)
    assert tab.form("Make").values["names"] == numbers
    assert "There are no names in it" in tab.words
    assert "6 ticked" in tab.words


def test_the_import_still_takes_its_text_as_pasted(desk):
    shown = desk.post("/players/import/", {"pasted": "Ann Lee\nBob Ray"})
    assert club() == []
    Tab(desk, response=shown).press("Add the ticked")
    assert club() == ["Ann Lee", "Bob Ray"]


def test_a_list_that_arrives_damaged_is_shown_and_not_drawn(desk, four):
    tab = Tab(desk, "/new/").press("Make the draw", **TONIGHT, known=ids(*"ABCD"), listed="junk")
    assert "Part of the list did not arrive" in tab.words
    assert "4 ticked" in tab.words
    assert Event.objects.count() == 1
