import re

import pypdfium2
import pytest

from tests.helpers import AWKWARD_NAMES, make_event, names, pdf_pages, play_games
from tournament.desk.printing import print_sheets
from tournament.errors import Refusal
from tournament.files.fonts import PLAIN, load, missing_letters_warning, wrap
from tournament.whist.sheets.catalogue import SHEETS


def pages(event, *args):
    return pdf_pages(print_sheets(event, *args).pdf)


def test_the_worked_example_is_printed(example):
    [page] = pages(example, "standings")
    assert "1 A 18 / 33 212 / 429 103.96 3816 1" in page
    assert "2 B 18 / 33 210 / 429 103.50 3780 2" in page
    assert "3 C 16 / 33 230 / 429 102.10 3680 3" in page
    assert "4 D 14 / 33 206 / 429 90.44 2884 4" in page


@pytest.mark.parametrize("kind", SHEETS)
def test_names_stay_text_and_every_page_is_labelled(db, kind):
    event = make_event(AWKWARD_NAMES, name="<b>Cup</b> & Plate")
    play_games(event, 1)
    printed = pages(event, kind, "", "a4", "http://localhost")
    assert kind == "cards" or all(name in " ".join(printed) for name in AWKWARD_NAMES)
    for number, page in enumerate(printed, 1):
        assert re.search(rf"<b>Cup</b> & Plate .*Printed \w+day .*\d:\d\d Page {number}", page)


def test_a_sitting_is_two_pages_of_seats_and_two_score_sheets_a_page(twelve):
    by_table, by_name, *scores = pages(twelve, "evening", "4-6")
    assert "Game 4 Table North and South East and West 1 N: A S: J E: D W: K" in by_table
    assert "A Table 1 N Table 1 N Table 1 N B Table 2 W" in by_name
    assert [page.count("Initials") for page in scores] == [2, 2, 2, 2, 1]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_players_whole_route_fits_one_page(db, paper):
    assert len(pages(make_event(names(12)), "players", "", paper)) == 12


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_long_names_wrap_and_leave_each_score_sheet_whole(db, paper):
    event = make_event([f"{letter * 28} {letter * 31}" for letter in "WXYZ"])
    play_games(event, 3)
    assert [page.count("Initials") for page in pages(event, "scores", "", paper)] == [2, 1]
    assert pages(event, "standings", "", paper)[0].count("/ 429") == 4


def test_a_word_too_long_for_its_cell_is_broken():
    load(PLAIN)
    assert wrap("to WWWWWW", 30, PLAIN, 10) == "to\nWWW\nWWW"
    assert wrap("Lee-Smith", 35, PLAIN, 10) == "Lee-\nSmith"


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper_sizes(four, paper, size):
    with pypdfium2.PdfDocument(print_sheets(four, "tables", "", paper).pdf) as document:
        assert tuple(map(round, document[0].get_size())) == size


@pytest.mark.parametrize("games", ["4", "0", "3-1", "one", "1-2-3", "-"])
def test_games_that_do_not_exist_are_refused(four, games):
    with pytest.raises(Refusal, match="game"):
        print_sheets(four, "scores", games)


def test_letters_that_the_font_lacks_are_pointed_out():
    assert "letters of 李明," in missing_letters_warning(["Łucja", "Ζωή", "Иван", "李明"])
