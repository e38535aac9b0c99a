import pytest

from scoring.drive import CardScore
from tests.helpers import AGREED, BY, make_event, play, play_games, words_on
from tests.pages import Tab
from tests.teams.helpers import make_forts, make_match, play_out
from tournament.drive.actions.scores import record_card
from tournament.events.entrants import competitors, entrants_of
from tournament.hall.actions.showing import hide_standings
from tournament.kinds import kind_of
from tournament.models import Event, Team
from tournament.models.seasons import Season
from tournament.seasons.reports import table_of

PAIRS = "/events/cup/play-off/?game=pairs"


def play_off():
    return Event.objects.with_settings().filter(kind="pairs_knockout").latest("id")


def seeds():
    return list(competitors(entrants_of(play_off())).values())


def ranked(event):
    return [placing.name for placing in kind_of(event).play.rankings(event).overall]


@pytest.fixture
def individuals(db):
    event = make_event(list("ABCDEFGH"))
    play_games(event, 7)
    return event


@pytest.fixture
def fixed_pairs(db):
    event = make_event(list("ABCDEFGH"), method="pairs", hands=9)
    play(event, 1, 1, 5, 60, hands=9)
    play(event, 1, 2, 2, 45, hands=9)
    return event


def test_individuals_are_paired_first_with_last(desk, individuals):
    top = ranked(individuals)
    expected = [f"{top[seed]} & {top[7 - seed]}" for seed in range(4)]
    tab = Tab(desk, PAIRS)
    assert " ".join(f"{seed} {pair}" for seed, pair in enumerate(expected, 1)) in tab.words
    made = tab.press("Make the knockout", best_of=3, second_chance="double")
    assert seeds() == expected
    assert "This is the play-off of Cup." in made.words
    assert (play_off().knockout.best_of, play_off().knockout.second_chance) == (3, "double")


def test_an_odd_number_is_told_what_to_change(desk, individuals):
    advice = "Change how many go through, so that the number is even."
    tab = Tab(desk, f"{PAIRS}&top=7")
    assert advice in tab.words
    refused = tab.press("Make the knockout", name="Final")
    assert refused.words.count(advice) == 1
    assert refused.form("Make the knockout").values["name"] == "Final"
    assert Event.objects.count() == 1


def test_two_players_are_too_few(desk, individuals):
    assert "only one pair" in Tab(desk, f"{PAIRS}&top=2").press("Make the knockout").words
    assert Event.objects.count() == 1


def test_pairs_that_were_not_on_the_page_are_shown_before_they_are_made(desk, individuals):
    top = ranked(individuals)
    shown = Tab(desk, PAIRS).press("Make the knockout", top=4)
    assert f"1 {top[0]} & {top[3]} 2 {top[1]} & {top[2]}" in shown.words
    assert Event.objects.count() == 1
    shown.press("Make the knockout")
    assert seeds() == [f"{top[0]} & {top[3]}", f"{top[1]} & {top[2]}"]


def test_a_tie_at_the_line_is_settled_before_the_pairs_are_shown(desk, twelve):
    for table, won in enumerate([9, 8, 8], 1):
        play(twelve, 1, table, won, 10 * won)
    tab = Tab(desk, f"{PAIRS}&top=4")
    assert "Tick 2 to go through. E F I J" in tab.words
    assert "The pairs and their seeds" not in tab.words
    assert "Tick exactly 2 names" in tab.press("Make the knockout", through=[1]).words
    shown = tab.press("Show the pairs", through=[1, 2])
    assert "1 A & I 2 B & F" in shown.words
    shown.press("Make the knockout")
    assert seeds() == ["A & I", "B & F"]


def test_fixed_pairs_are_offered_pairs_first_and_keep_them(desk, fixed_pairs):
    tab = Tab(desk, "/events/cup/play-off/?top=3")
    assert "They play Whist pairs Ascot" in tab.words
    assert "How many pairs go through?" in tab.words
    tab.press("Make the knockout")
    assert seeds() == ranked(fixed_pairs)[:3]
    assert play_off().pairs_knockout.hands == 9


def test_a_form_that_names_no_game_makes_an_ascot_knockout(desk, fixed_pairs):
    form = {"name": "Plate", "best_of": 1, "revision": Event.objects.get().revision}
    desk.post("/events/cup/play-off/?top=2", form)
    assert Event.objects.get(slug="plate").kind == "knockout"


def test_individuals_are_offered_ascot_first(desk, individuals):
    assert "They play Ascot Whist pairs" in words_on(desk.get("/events/cup/play-off/"))


def test_shared_cards_keep_their_pairs(desk):
    drive = make_event(list("ABCDEFGH"), method="drive", movement="partners")
    for card, tricks in enumerate([70, 86, 80, 76], 1):
        record_card(drive, card, CardScore(tricks, tricks), AGREED)
    Tab(desk, "/events/cup/play-off/").press("Make the knockout")
    assert seeds() == ["C & D", "E & F", "G & H", "A & B"]


@pytest.mark.parametrize("scoring", ["tricks", "points"])
def test_a_night_of_teams_sends_its_pairs_with_its_own_scoring(desk, scoring):
    match = make_match(scoring=scoring, hands=6)
    play_out(match)
    pairs = kind_of(match).play.rankings(match).parts["the pairs"]
    Tab(desk, "/events/match/play-off/").press("Make the knockout")
    assert seeds() == [placing.name for placing in pairs]
    assert len(seeds()) == 6
    settings = play_off().pairs_knockout
    assert (settings.scoring_name, settings.hands) == (scoring, 6)


def test_forts_that_gave_only_their_flags_send_both_their_pairs(desk):
    make_forts()
    for name, flags in {"Oak": 2, "Elm": 4, "Ash": 6}.items():
        Team.objects.filter(name=name).update(flags=flags)
    Tab(desk, "/events/forts/play-off/?top=4").press("Make the knockout")
    assert seeds() == ["Ash 1 & Ash 2", "Ash 3 & Ash 4", "Elm 1 & Elm 2", "Elm 3 & Elm 4"]


def test_hidden_standings_are_asked_about(desk, fixed_pairs):
    hide_standings(fixed_pairs, BY, hidden=True)
    asked = Tab(desk, PAIRS).press("Make the knockout")
    assert "The standings of Cup (29 Dec 2026) are hidden" in asked.words
    assert Event.objects.count() == 1
    asked.agree()
    assert play_off().knockout.plays_off == fixed_pairs


def test_a_season_pairs_its_leaders(desk, sample):
    season = Season.objects.get(slug="league")
    top = [row.name for row in table_of(season).rows[:4]]
    Tab(desk, "/seasons/league/play-off/?game=pairs&top=4").press("Make the knockout")
    assert seeds() == [f"{top[0]} & {top[3]}", f"{top[1]} & {top[2]}"]
    assert play_off().knockout.plays_off is None
