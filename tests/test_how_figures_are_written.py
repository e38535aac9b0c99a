import re

import pytest

from tests.helpers import AGREED, BY, entry, import_results, make_event, pdf_pages, play, words_on
from tests.seasons.test_sorts_of_score import figures, night
from tournament.desk.notice import prize_listing, results_of
from tournament.desk.printing import print_sheets
from tournament.kinds import kind_of
from tournament.seasons.actions import create_season
from tournament.seasons.documents import document
from tournament.seasons.reports import season_listing, table_of


def on_paper():
    event = make_event(list("ABCD"), method="paper")
    import_results(event, b"name,score\nA,624.50\nB,605\nC,-4\nD,-4\n", False, AGREED)
    return event


def by_points():
    return night("Cup", "points", [(5, -4)], games=1)


@pytest.mark.parametrize("make", [on_paper, by_points])
def test_people_read_a_minus_sign_and_programs_a_hyphen(desk, make):
    event = make()
    season = create_season("League", BY, events=[event])
    paths = ["/events/cup/standings/?working=1", "/events/cup/prizes/", "/seasons/league/"]
    if make is by_points:
        paths += ["/events/cup/", f"/events/cup/players/{entry(event, 'C')}/"]
    texts = [words_on(desk.get(path)) for path in paths]
    texts.append(results_of(event).text)
    for sheet in ("standings", "results", "prizes"):
        texts += pdf_pages(print_sheets(event, sheet).pdf)
    texts += pdf_pages(document(table_of(season), "pdf"))
    for text in texts:
        assert "−4" in text
        assert not re.search(r"[ (]-4\b", text), text

    for listing in (
        kind_of(event).documents.standings_listing(event),
        prize_listing(event),
        season_listing(table_of(season), for_reading=False),
    ):
        assert ",-4" in listing.as_csv()
        assert "−" not in listing.as_csv()


def test_a_seasons_scores_have_only_the_decimals_that_they_need(db):
    season = create_season("League", BY, events=[on_paper()])
    assert table_of(season).leaders.startswith("1 A (624.5); 2 B (605);")
    assert figures(season, "A") == ["624.5"]
    assert ",624.50\n" in season_listing(table_of(season), for_reading=False).as_csv()


def test_a_seasons_whole_percentage_has_no_decimals(db):
    level = make_event(list("ABCD"), "Level", games=1, hands=10)
    play(level, 1, 1, won=5, tricks=65, hands=10)
    season = create_season("League", BY, events=[level])
    assert figures(season, "A") == ["100"]
    assert "A (100)" in table_of(season).leaders

    uneven = make_event(list("ABCDEFGH"), "Uneven", games=1, hands=10)
    play(uneven, 1, 1, won=5, tricks=65, hands=10)
    play(uneven, 1, 2, won=5, tricks=66, hands=10)
    season = create_season("Both", BY, events=[level, uneven])
    rows = table_of(season).rows
    assert {str(row.cells[0]) for row in rows if row.cells[0]} == {"100"}
    assert {str(row.cells[1]) for row in rows} == {"100.77", "100", "99.23"}
    assert "100" in {row.shown_score for row in rows}
