import re
from datetime import date

import pypdfium2
import pytest

from tests.helpers import AWKWARD_NAMES, BY, make_event, names, pdf_pages, play_games, words_on
from tests.pages import Page
from tournament.desk.printing import offer_of, print_sheets
from tournament.errors import Refusal
from tournament.events.settings import set_date
from tournament.files.fonts import PLAIN, fit, missing_letters_warning, wrap
from tournament.models import Club, Printing
from tournament.whist.kind import WHIST
from tournament.whist.reports.schedule import schedule_of


def pages(event, *args):
    return pdf_pages(print_sheets(event, *args).pdf)


def test_the_worked_example_is_printed(example):
    [page] = pages(example, "standings")
    assert "Percentage par 100 Product par 3539" in page
    assert "1 A 18 212 103.96 3816 2 B 18 210 103.50 3780 3 C 16 230 102.10 3680" in page
    assert "3680 par 4 D 14 206 90.44 2884" in page


@pytest.mark.parametrize(
    "kind", [name for name, sheet in WHIST.documents.sheets.items() if not sheet.is_for]
)
def test_names_stay_text_and_every_page_is_labelled(db, kind):
    event = make_event(AWKWARD_NAMES, name="<b>Cup</b> & Plate")
    play_games(event, 1)
    Club.objects.create(name="<i>Club")
    set_date(event, date(2027, 1, 15), BY)
    printed = pages(event, kind, "", "a4", "http://localhost")
    assert kind == "cards" or all(name in " ".join(printed) for name in AWKWARD_NAMES)
    for number, page in enumerate(printed, 1):
        assert re.search(rf"Printed \w+day .*\d:\d\d Page {number}", page)
        assert page.startswith("<i>Club · <b>Cup</b> & Plate Friday 15 January 2027")


def test_a_sitting_is_two_pages_of_seats_and_two_score_sheets_a_page(twelve):
    by_table, by_name, *scores = pages(twelve, "evening", "4-6")
    assert "Game 4 1 N W E S A J K D" in by_table
    assert "A Table 1, North Table 1, North Table 1, North B Table 2, West" in by_name
    assert [page.count("Initials") for page in scores] == [2, 2, 2, 2, 1]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_players_whole_route_fits_one_page(db, paper):
    assert len(pages(make_event(names(12)), "players", "", paper)) == 12


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_long_names_wrap_and_leave_each_score_sheet_whole(db, paper):
    event = make_event([f"{letter * 28} {letter * 31}" for letter in "WXYZ"])
    play_games(event, 3)
    assert [page.count("Initials") for page in pages(event, "scores", "", paper)] == [2, 1]
    assert pages(event, "standings", "", paper)[0].count("WW") > 2


def test_a_word_too_long_for_its_cell_is_broken():
    assert wrap("to WWWWWW", 25, PLAIN, 10) == ["to", "WWW", "WWW"]
    assert wrap("Lee-Smith", 35, PLAIN, 10) == ["Lee-", "Smith"]


def test_a_name_shrinks_before_a_word_of_it_is_broken():
    assert fit("Jo Featherstonehaugh", PLAIN, 14, 70, 40)[1] == ["Jo", "Featherstonehaugh"]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper_sizes(four, paper, size):
    with pypdfium2.PdfDocument(print_sheets(four, "standings", "", paper).pdf) as document:
        assert tuple(map(round, document[0].get_size())) == size


@pytest.mark.parametrize("games", ["4", "0", "3-1", "one", "1-2-3", "-"])
def test_games_that_do_not_exist_are_refused(four, games):
    with pytest.raises(Refusal, match="game"):
        print_sheets(four, "scores", games)


def test_letters_that_the_font_lacks_are_pointed_out():
    assert "letters of 李明," in missing_letters_warning(["Łucja", "Ζωή", "Иван", "李明"])


def test_a_letter_that_the_text_face_lacks_comes_from_another(db):
    assert "Նարե" in pages(make_event(["Նարե", *"BCD"]), "tables")[0]
    assert missing_letters_warning(["Նարե"]) == ""


def test_a_score_sheet_says_where_each_player_goes_next(twelve):
    [page, _] = pages(twelve, "scores", "3")
    assert "This is the last game of this sitting." in page
    seats = schedule_of(twelve).table(5, 1)
    assert f"{seats.players[2]} Table 1, East" in " ".join(pages(twelve, "scores", "4"))
    assert all("Next, for game 5" in page for page in pages(twelve, "scores", "4"))


@pytest.mark.parametrize("players", [4, 14, 20, 36, 100])
def test_a_pack_has_one_orientation_and_no_table_is_without_its_game(db, players):
    event = make_event(names(players), games=3)
    with pypdfium2.PdfDocument(print_sheets(event, "evening").pdf) as document:
        assert len({page.get_size() for page in document}) == 1
        assert len(document) == offer_of(event, "evening", "", "a4").pages
    by_table = [page for page in pages(event, "tables") if "Who sits where" in page]
    assert all(re.search(r"and West\. Game \d", page) for page in by_table)
    assert sum(page.count(" N W E S ") for page in by_table) == 3 * (players // 4)


def test_short_cards_share_a_page(twelve):
    assert [page.count("Total") for page in pages(twelve, "players", "1-3")] == [4, 4, 4]


@pytest.mark.parametrize("hands", [1, 13, 14, 27, 52])
def test_a_score_sheet_has_a_row_for_every_hand(db, hands):
    [page] = pages(make_event(list("ABCD"), hands=hands), "scores", "1")
    assert re.search(rf"\b{hands} Hands won Tricks won Initials", page)


@pytest.mark.slow
def test_the_print_page_leads_with_what_is_needed_and_counts_pages(desk, twelve):
    words = words_on(desk.get("/events/cup/print/"))
    assert re.search(r"Everything for the tables, games 1–3 .*? Print 7 pages Other sheets", words)
    play_games(twelve, 30)
    assert "Standings, all games Places, with both tests. Print 1 page " in words_on(
        desk.get("/events/cup/print/")
    )


def test_a_person_is_asked_before_more_than_100_pages_and_a_program_is_not(desk, db):
    make_event(names(40), games=21)
    links = Page(desk.get("/events/cup/print/?games=")).links
    question = desk.get(next(each for each in links if "scores.pdf" in each))
    assert "Make 105 pages?" in words_on(question)
    assert not Printing.objects.exists()
    assert len(pdf_pages(desk.get("/events/cup/print/scores.pdf").content)) == 105
