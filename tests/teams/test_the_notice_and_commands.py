"""The teams' score leads whatever is sent round or printed by a command."""

import pytest
from django.core.management import call_command

from tests.helpers import AGREED, BY, make_event, pdf_pages, play_games
from tests.teams.helpers import make_forts, make_match, score
from tournament.desk.finishing import finish
from tournament.desk.notice import change_notice, results_of, web_page
from tournament.desk.printing import print_sheets
from tournament.hall.actions.showing import hide_standings
from tournament.whist.reports.scoreboard import latest_scoreboard

pytestmark = pytest.mark.django_db


def played_match(*tricks):
    """Four a side. These are the home pairs' tricks, of 156, at each table in turn."""
    event = make_match(4)
    for (game, table), taken in zip([(1, 1), (1, 2), (2, 1), (2, 2)], tricks, strict=False):
        score(event, game, table, taken)
    return event


@pytest.fixture
def run(capsys, monkeypatch):
    """Run a command on the tests' own database, and return what it printed and warned of."""
    monkeypatch.setattr("tournament.management.base.open_club", lambda: None)

    def run_command(*arguments):
        call_command(*arguments)
        return capsys.readouterr()

    return run_command


@pytest.mark.parametrize(
    ("tricks", "verdict"),
    [
        ((), ""),
        ((80,), "Home leads by 4 tricks."),
        ((80, 76), "The sides are level."),
        ((80, 70, 70, 79), "Away wins by 26 tricks."),
        ((80, 70, 84, 78), "The match is drawn."),
    ],
)
def test_the_verdict_on_a_match(tricks, verdict):
    assert latest_scoreboard(played_match(*tricks)).verdict == verdict


def test_a_match_that_is_finished_early_is_won():
    event = played_match(80)
    finish(event, AGREED)
    assert latest_scoreboard(event).verdict == "Home wins by 4 tricks."


def test_the_verdict_on_forts_names_only_a_few_leaders():
    event = make_forts(5)
    verdicts = []
    for table in range(1, 5):
        score(event, 1, table, 2)
        verdicts.append(latest_scoreboard(event).verdict)
    assert verdicts == [
        "Oak leads with 2 flags.",
        "Oak and Elm share the lead with 2 flags.",
        "Oak, Elm and Ash share the lead with 2 flags.",
        "4 forts share the lead with 2 flags.",
    ]


def test_a_matchs_notice_has_the_scoreline_first_and_the_pairs_beneath():
    results = results_of(played_match(80, 70, 90, 79))
    _, headline, prizes, pairs = results.text.strip().split("\n\n")
    assert headline == "Home 319, Away 305.\nHome wins by 14 tricks."
    assert prizes.startswith("First: Home (319 tricks)")
    assert pairs.splitlines()[:2] == ["The pairs (tricks):", "1 Home 1 & Home 2, Home (170)"]
    page = web_page(results).decode()
    assert page.index("Home 319, Away 305.") < page.index("Prizes") < page.index("The pairs")
    assert "Home 1, Home 2, Home 3 and Home 4" in page
    [sheet] = pdf_pages(print_sheets(results.event, "results").pdf)
    assert "Results Home 319, Away 305. Home wins by 14 tricks." in sheet
    assert "The pairs Place Pair Tricks 1 Home 1 & Home 2, Home 170" in sheet


def test_the_notice_of_forts_lists_only_the_places_that_are_published():
    event = make_forts(3)
    for game, table, hands in [(1, 1, 2), (1, 2, 0), (1, 3, 1), (2, 1, 2), (2, 2, 1), (2, 3, 1)]:
        score(event, game, table, hands)
    assert "The forts (flags):\n1 Oak (7)\n2 Ash (3)\n3 Elm (2)" in results_of(event).text
    forts, pairs = pdf_pages(print_sheets(event, "results").pdf)
    assert "Oak wins with 7 flags." in forts
    assert "Place Fort Flags 1 Oak 7 2 Ash 3 3 Elm 2" in forts
    assert "1 Oak 1 & Oak 2, Oak 4" in pairs
    change_notice(event, None, 1, BY)
    results = results_of(event)
    assert "The forts, the first 1 place (flags):\n1 Oak (7)\n" in results.text
    assert "Elm" not in results.text + web_page(results).decode()


def test_hidden_standings_keep_the_score_off_the_notice():
    event = played_match(80, 70, 90, 79)
    hide_standings(event, AGREED, hidden=True)
    [sheet] = pdf_pages(print_sheets(event, "results").pdf)
    assert "Home" not in results_of(event).text + sheet


def test_the_prize_sheet_names_a_teams_players():
    [sheet] = pdf_pages(print_sheets(played_match(80, 70, 90, 79), "prizes").pdf)
    assert "First Home Home 1, Home 2, Home 3 and Home 4 319 tricks" in sheet
    assert "Best of the pairs Home 1 & Home 2 170 tricks" in sheet


def test_the_commands_list_the_teams_or_their_pairs(run):
    played_match(80, 70, 90, 79)
    teams = run("standings", "match", "--format", "csv")
    assert teams == ("place,team,score\n1,Home,319\n2,Away,305\n", "")
    assert "Home wins by 14 tricks." in run("standings", "match").out
    pairs = run("standings", "match", "--pairs", "--format", "csv").out.splitlines()
    assert pairs[:2] == [
        "place,player,games,won,total,score,marks",
        "1,Home 1 & Home 2,2,2,170,170.00,",
    ]
    draw = run("draw", "match", "--format", "csv").out.splitlines()
    assert draw[:2] == ["game,table,north,south,east,west", "1,1,Home 1,Home 2,Away 1,Away 2"]


def test_pairs_has_no_use_without_teams(run):
    play_games(make_event(list("ABCD")), 1)
    asked = run("standings", "cup", "--pairs")
    assert asked.err == "--pairs has no use here, as Cup has no teams.\n"
    assert asked.out == run("standings", "cup").out
