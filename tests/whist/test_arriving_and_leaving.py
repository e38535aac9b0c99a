from tests.helpers import drawn, entry, make_event, names
from tests.pages import Page, Tab
from tournament.whist.reports.schedule import schedule_of

ARRIVALS = "/events/cup/players/"
GO_ON = "See what will change"


def games_of(event, name):
    games = enumerate(drawn(event), 1)
    return [number for number, tables in games if any(name in table for table in tables)]


def test_one_button_leads_to_one_page_with_one_button(desk, twelve):
    links = Page(desk.get("/events/cup/")).links
    assert ARRIVALS in links
    assert "/events/cup/register/" not in links
    page = Page(desk.get(ARRIVALS))
    assert [list(form.buttons) for form in page.forms if form.path == ARRIVALS] == [[GO_ON]]
    assert {"/events/cup/register/", f"{ARRIVALS}{entry(twelve, 'A')}/"} <= set(page.links)


def test_someone_leaves_for_the_rest_of_tonight(desk):
    event = make_event(names(9), games=4, games_per_sitting=2)
    leaver = entry(event, "Player 001")
    Tab(desk, ARRIVALS).press(GO_ON, leaver=leaver, first=2).agree()
    assert set(schedule_of(event).entrant(leaver).away) == {2}


def test_an_arrival_takes_a_leavers_seat_and_scores_for_themselves(desk, twelve):
    question = Tab(desk, ARRIVALS).press(GO_ON, name="Zoe", leaver=entry(twelve, "A"), first=2)
    assert "The score goes to Zoe." in question.words
    question.agree()
    assert games_of(twelve, "Zoe") == [2, 3]
    assert games_of(twelve, "A") == [1, *range(4, 31)]


def test_with_fixed_pairs_the_score_stays_with_the_pair(desk):
    event = make_event(list("ABCDEFGH"), method="pairs")
    tab = Tab(desk, ARRIVALS)
    both = {"name": "Zoe", "leaver": entry(event, "A")}
    assert "add the new pair" in tab.press(GO_ON, partner="Yan", **both).words
    assert "The score goes to A." in tab.press(GO_ON, **both).words


def test_an_empty_form_says_what_to_do(desk, twelve):
    assert "Type who has come, or choose who is leaving." in Tab(desk, ARRIVALS).press(GO_ON).words
