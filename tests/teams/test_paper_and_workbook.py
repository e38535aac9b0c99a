"""The forts' cards, a match's sheets and the workbook, read back."""

import re

import pytest

from tests.helpers import (
    AGREED,
    BY,
    drawn,
    entry,
    event_workbook,
    import_results,
    pdf_pages,
    workbook,
)
from tests.teams.helpers import make_forts, make_match, make_teams, play_out, score, team_scores
from tests.teams.test_pages import count_flags
from tournament.desk.printing import note_printing, print_sheets
from tournament.errors import Refusal
from tournament.whist.actions import attendance
from tournament.whist.actions.team_names import rename_teams
from tournament.whist.reports.agenda import agenda_of
from tournament.whist.reports.schedule import schedule_of

pytestmark = pytest.mark.django_db


def pages(event, *arguments):
    return pdf_pages(print_sheets(event, *arguments).pdf)


def rows(sheet, first=1):
    return list(sheet.iter_rows(min_row=first, values_only=True))


def test_a_forts_card_says_where_its_visitors_go_and_when_the_pairs_change_places():
    oak, _, ash = pages(make_forts(3, games=3), "forts")
    assert "Table 1 Games 1–3 Oak Defending first Oak 1 & Oak 2 Visiting first Oak 3 & Oak 4" in oak
    assert (
        "1 Table 2 Elm Ash 2 Table 3 Ash Elm "
        "Change places: Oak 1 & Oak 2 now visit. 3 Table 2 Elm Ash"
    ) in oak
    assert "Flags at the end" in oak
    assert "1 Table 1 Oak Elm 2 Table 2 Elm Oak" in ash


@pytest.mark.parametrize(("forts", "games", "pages_each"), [(3, 2, 1), (50, 49, 1), (9, 60, 2)])
def test_a_card_agrees_with_the_draw(forts, games, pages_each):
    event = make_forts(forts, games=games)
    printed = pages(event, "forts", "", "letter")
    assert len(printed) == forts * pages_each
    card = " ".join(printed[:pages_each])
    for game, tables in enumerate(drawn(event), 1):
        teams = [[name.rpartition(" ")[0] for name in table] for table in tables]
        [(number, hosts)] = [(n, four[0]) for n, four in enumerate(teams, 1) if four[2] == "Oak"]
        assert f" {game} Table {number} {hosts} {teams[0][2]} " in card
    assert card.count("Change places") == (games - 1) // (forts - 1)
    assert card.count("Flags at the end") == 1


def test_the_cards_go_out_of_date_with_a_substitute_or_a_new_name():
    event = make_forts(4)

    def out_of_date():
        return [str(sheets) for sheets in agenda_of(schedule_of(event)).reprints.sheets]

    note_printing(event, "forts", [1, 2, 3])
    score(event, 1, 1, 2)
    assert out_of_date() == []
    attendance.substitute(
        event,
        entry(event, "Oak 3"),
        "Zoe",
        2,
        attendance.Duration.REST,
        AGREED,
        substitute_scores=False,
    )
    assert out_of_date() == ["the forts’ cards for games 2–3"]
    assert "Oak 3 is away in games 2–3: Zoe stands in." in pages(event, "forts", "2-3")[0]
    note_printing(event, "forts", [2, 3])
    assert out_of_date() == []
    rename_teams(event, {event.teams.get(name="Elm").id: "Alamo"}, BY)
    assert out_of_date() == ["the forts’ cards for games 1–3"]


def test_a_matchs_sheets_name_the_teams_and_it_has_no_forts():
    event = make_match(4)
    by_table, by_name, *score_sheets = pages(event, "evening")
    assert by_table.count("Home (N–S) v Away (E–W)") == 4
    assert "Away 1 Away Table 1, East Table 2, East" in by_name
    assert all("Home (N–S) v Away (E–W)" in page for page in score_sheets)
    with pytest.raises(Refusal, match="not “forts”"):
        pages(event, "forts")


def test_the_standings_sheet_of_a_match_begins_with_the_scoreline_of_the_games_asked_for():
    event = make_match(4)
    for game, table, tricks in [(1, 1, 80), (1, 2, 70), (2, 1, 90), (2, 2, 79)]:
        score(event, game, table, tricks)
    [whole] = pages(event, "standings")
    assert "Home 319 Tricks Away 305 Tricks Home wins by 14 tricks. Place Pair Team" in whole
    assert "1 Home 1 & Home 2 Home 2 170" in whole
    [first_game] = pages(event, "standings", "1")
    assert "Home 150 Tricks Away 162 Tricks Away leads by 12 tricks." in first_game


def test_the_standings_sheet_of_forts_has_pairs_only_if_they_have_figures():
    event = make_forts(3)
    count_flags(event, 3, 7, 2)
    [forts] = pages(event, "standings")
    assert re.search(r"Elm wins with 7 flags. Place Fort Players Flags 1 Elm .* 7 2 Oak", forts)
    score(event, 1, 1, 2)
    _, pairs = pages(event, "standings")
    assert "1 Oak 1 & Oak 2 Oak 1 2" in pairs


def test_a_matchs_workbook_has_the_teams_first_and_its_games_read_back():
    sizes = {"=1+1": 4, "Away": 4}
    event = make_teams(sizes, "Played")
    play_out(event)
    data = event_workbook(event)
    book = workbook(data)
    assert book.sheetnames == ["Teams", "Pairs", "Games", "Rotation"]
    teams = [(str(place), name, total) for place, name, total, _ in rows(book["Teams"], 5)]
    assert teams == team_scores(event)
    assert sorted(row[2] for row in rows(book["Pairs"], 5)[:4]) == ["=1+1", "=1+1", "Away", "Away"]
    for sheet in book:
        assert all(cell.data_type != "f" for row in sheet.iter_rows() for cell in row)
    blank = make_teams(sizes, "Blank")
    import_results(blank, data, replace=False, by=AGREED)
    assert team_scores(blank) == team_scores(event)


def test_the_games_of_military_whist_read_back_and_are_not_taken_for_flags():
    event = make_forts(3)
    play_out(event)
    blank = make_forts(3, name="Blank")
    import_results(blank, event_workbook(event), replace=False, by=AGREED)
    assert team_scores(blank) == team_scores(event)
    assert not blank.teams.exclude(flags=None)


def test_a_workbook_carries_the_flags_that_were_given():
    event = make_forts(3)
    count_flags(event, 3, 7)
    book = workbook(event_workbook(event))
    assert book.sheetnames == ["Teams", "Flags", "Games", "Rotation"]
    counts = [row[:2] for row in rows(book["Flags"])]
    assert counts == [("Team", "Flags"), ("Oak", 3), ("Elm", 7), ("Ash", None)]
    assert book["Flags"].column_dimensions["C"].hidden
    blank = make_forts(3, name="Blank")
    import_results(blank, event_workbook(event), replace=False, by=AGREED)
    assert team_scores(blank) == [("1", "Elm", 7), ("2", "Oak", 3), ("", "Ash", 0)]
