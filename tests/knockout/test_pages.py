from scoring.ascot.finish import Colour
from tests.helpers import BY, entry, make_event, make_knockout, play, words_on
from tests.pages import Tab
from tournament.events.entrants import entrants_of
from tournament.knockout.actions.matches import record_race
from tournament.knockout.reports import bracket_of
from tournament.models import Event


def test_the_director_settles_a_tie_at_the_line_of_a_play_off(desk, twelve):
    play(twelve, 1, 1, 9, 90), play(twelve, 1, 2, 7, 80)
    url = "/events/cup/play-off/?top=3"
    assert "Tick 1 to go through. E F" in words_on(desk.get(url))
    form = {"name": "Plate", "best_of": 1, "revision": Event.objects.get().revision}
    assert "Tick exactly 1 name" in words_on(desk.post(url, form))
    assert "standings have changed" in words_on(desk.post(url, form | {"revision": "old"}))
    desk.post(url, form | {"through": 1})
    assert [str(each) for each in entrants_of(Event.objects.get(slug="plate"))] == list("ABF")


def test_entrants_change_until_the_first_result_and_keep_their_order(desk):
    event = make_knockout(12)
    known = [each.player_id for each in entrants_of(event)][:0:-1]
    form = {"name": "Cup", "known": known, "names": "New", "best_of": 3, "seeding": "order"}
    desk.post("/events/cup/draw/again/", form)
    assert [str(each) for each in entrants_of(event)] == [*map(str, range(2, 13)), "New"]


def test_an_impossible_finish_is_refused_with_the_reason_and_kept(desk):
    event = make_knockout(2)
    form = {"spades": 8, "clubs": 8, "hearts": 8, "diamonds": 1, "race": 1}
    page = desk.post("/events/cup/matches/1/", form)
    assert "add up to 12½" in words_on(page)
    assert page.context["form"]["diamonds"].value() == "1"
    assert not bracket_of(event).has_result


def test_a_walkover_is_one_button(desk):
    event = make_knockout(2)
    form = {"what": "walkover-red", "seating": bracket_of(event).match(1).seating}
    page = desk.post("/events/cup/matches/1/change/", form, follow=True)
    assert "Match 1: 2 beat 1 (walkover). Undo 2 is the champion" in words_on(page)


def test_whist_pages_do_not_exist_in_a_knockout(desk):
    make_knockout(4)
    assert desk.get("/events/cup/games/1/tables/1/").status_code == 404
    assert "Archive this event" in words_on(desk.get("/events/cup/settings/"))


def test_a_play_off_remembers_its_event_and_a_knockout_is_finished_with_prizes(desk, example):
    form = {"name": "Plate", "best_of": 1, "revision": Event.objects.get().revision}
    page = desk.post("/events/cup/play-off/?top=2", form, follow=True)
    assert "This is the play-off of Cup." in words_on(page)
    desk.post("/events/plate/draw/lots/")
    event = Event.objects.get(slug="plate")
    record_race(event, 1, 1, Colour.RED, BY)
    page = words_on(desk.post("/events/plate/finish/", follow=True))
    assert f"First {bracket_of(event).champion} Champion" in page
    assert event.knockout.plays_off == example


def test_a_play_off_warns_of_missing_scores_and_takes_the_number_typed(desk, twelve):
    play(twelve, 1, 1, 9, 90), play(twelve, 1, 2, 7, 80)
    tab = Tab(desk, "/events/cup/play-off/")
    assert "results are missing. Game 1, table 3: no score." in tab.words
    tab.press("Make the knockout", top=4)
    assert [str(each) for each in entrants_of(Event.objects.latest("id"))] == list("ABEF")


def test_a_play_off_from_fixed_pairs_takes_both_partners_or_the_one_chosen(desk):
    event = make_event(list("ABCD"), method="pairs")
    play(event, 1, 1)
    choice = {f"pair-{entry(event, 'C')}": entry(event, "D")}
    Tab(desk, "/events/cup/play-off/?game=ascot").press("Make the knockout", **choice)
    assert [str(each) for each in entrants_of(Event.objects.latest("id"))] == list("ABD")


def test_save_on_an_untouched_course_asks_first(desk):
    event = make_knockout(2)
    asked = Tab(desk, "/events/cup/matches/1/").press("Save the race")
    assert ("no horse moved?" in asked.words, bracket_of(event).has_result) == (True, False)
    asked.agree()
    assert bracket_of(event).has_result
