from datetime import date

import pytest

from tests.helpers import make_event, names, play, words_on
from tests.pages import Tab
from tournament.events.entrants import entrants_of
from tournament.models import Event, Player
from tournament.whist.reports.schedule import schedule_of

FORM = {"name": "Winter Cup", "length": "several", "hands": 11, "deciding_test": "percentage"}


def set_up(desk, people, **fields):
    return desk.post("/new/", FORM | {"names": "\r\n".join(people)} | fields, follow=True)


def order(event):
    return "".join(entrant.name for entrant in entrants_of(event))


@pytest.mark.slow
def test_an_empty_club_offers_a_tournament_and_the_demo(desk):
    assert "New event Try the demo" in words_on(desk.get("/"))
    assert "Game 8 of 30" in words_on(desk.post("/demo/", follow=True))


def test_twelve_names_give_the_pamphlets_tournament_ready_to_print(desk):
    assert "Print the sheets for games 1–3" in words_on(set_up(desk, names(12)))
    assert [len(each.games) for each in schedule_of(Event.objects.get()).sittings] == [3] * 10
    desk.get("/events/winter-cup/print/evening.pdf?games=1-3")
    assert "Print the sheets" not in words_on(desk.get("/events/winter-cup/"))


def test_tonight_only_is_one_sitting(desk):
    set_up(desk, names(12), length="tonight", games=5)
    assert [len(each.games) for each in schedule_of(Event.objects.get()).sittings] == [5]


def test_known_players_are_ticked(desk, four):
    set_up(desk, ["Zoe"], known=[player.id for player in Player.objects.all()[:3]], in_order="on")
    assert order(Event.objects.get(slug="winter-cup")) == "ABCZoe"


def test_a_refusal_keeps_what_was_typed(desk):
    page = words_on(set_up(desk, ["Ann <Jr>", "Bob"]))
    assert "put at least four names on the list" in page
    assert "Ann <Jr> New Guest Bob New Guest" in page


def test_namesakes_get_a_warning(desk):
    asked = Tab(desk, response=set_up(desk, ["Margaret Smith", "Margaret Smith", "C", "D"]))
    assert "Margaret Smith is on the list already" in asked.words
    page = asked.press("A second person").press("Make the draw").words
    assert (
        "same name, so a number tells them apart: Margaret Smith (1) and Margaret Smith (2)" in page
    )


def test_letters_are_set_by_hand_until_the_first_result(desk, four):
    def letters(typed):
        ids = Player.objects.order_by("name").values_list("id", flat=True)
        fields = {f"player-{each}": letter for each, letter in zip(ids, typed, strict=True)}
        return words_on(desk.post("/events/cup/draw/letters/", fields, follow=True))

    assert "A has D already" in letters("ddba")
    letters("dcba")
    assert order(four) == "DCBA"
    play(four, 1, 1)
    assert "Play has begun" in letters("abcd")
    assert desk.post("/events/cup/draw/lots/").status_code == 409
    assert order(four) == "DCBA"


def test_lots_are_drawn_again(desk, twelve):
    desk.post("/events/cup/draw/lots/")
    assert order(twelve) != "".join(sorted(order(twelve))) == "ABCDEFGHIJKL"


def test_changing_the_deciding_test_after_play_warns_and_is_logged(desk, example):
    form = {"deciding_test": "multiplication", "hands": 11, "placing_share": 50}
    warned = desk.post("/events/cup/settings/", form | {"save_scoring": ""})
    assert "Play has begun" in words_on(warned)
    assert Event.objects.get().whist.deciding_test == "percentage"
    desk.post(
        "/events/cup/settings/",
        form | {"save_scoring": "", "agreed": warned.context["question"].token},
    )
    history = words_on(desk.get("/events/cup/history/"))
    assert "changed from percentage to multiplication after play began" in history


def test_blank_dates_can_be_filled_weekly(desk, twelve):
    Tab(desk, "/events/cup/settings/").press("Save", date="2027-01-04", save_dates="weekly")
    assert schedule_of(twelve).sittings[9].date == date(2027, 3, 8)
    assert "Sitting 1, Monday 4 January 2027" in words_on(desk.get("/events/cup/"))


def test_an_event_is_archived_and_brought_back(desk, four):
    assert "1 older event Cup" in words_on(desk.post("/events/cup/archive/", follow=True))
    desk.post("/events/cup/archive/", {"back": ""})
    assert not Event.objects.get().archived


def test_two_records_of_one_person_are_merged_and_parted_again(desk, four):
    other = make_event(["Ay", "B", "C", "D"], name="Plate")
    keep, twin, b = (Player.objects.get(name=name).id for name in ("A", "Ay", "B"))
    assert "are both in Cup" in words_on(desk.post(f"/players/{keep}/merge/", {"other": b}))
    asked = desk.post(f"/players/{keep}/merge/", {"other": twin})
    assert f"In {other.name_and_date}, the name becomes A." in words_on(asked)
    desk.post(f"/players/{keep}/merge/", {"other": twin, "agreed": asked.context["question"].token})
    assert (order(other), Player.objects.count()) == ("ABCD", 4)
    desk.post("/players/unmerge/")
    assert (order(four), order(other)) == ("ABCD", "AyBCD")


def test_settings_are_saved_together_or_not_at_all(desk, example):
    tab = Tab(desk, "/events/cup/settings/")
    assert "Give the year in full" in tab.press("Save", name="Plate", date="0027-01-04").words
    asked = tab.press("Save", name="Plate", trumps="HCDS", deciding_test="multiplication")
    assert Event.objects.get().name == "Cup"
    asked.agree()
    event = Event.objects.get()
    assert (event.name, event.whist.trumps, event.whist.deciding_test) == (
        "Plate",
        "HCDS",
        "multiplication",
    )
