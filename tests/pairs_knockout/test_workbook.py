import csv
import io

import pytest

from scoring.scorings import SCORINGS
from scoring.whist_match import Line
from tests.helpers import AGREED, AWKWARD_NAMES, BY, event_workbook, import_results, workbook
from tests.pairs_knockout.four_pairs import PLAYERS, games_in, make_cup, winner_of_match
from tournament.errors import Refusal
from tournament.pairs_knockout.actions.matches import record_game
from tournament.pairs_knockout.reports import bracket_of

pytestmark = pytest.mark.django_db


def rows_of(data):
    headings, *rows = workbook(data)["Matches"].values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def typed_into(data, cells):
    """Return the workbook with these values, which are by match, game and heading."""
    book = workbook(data)
    headings, *rows = book["Matches"].rows
    titles = [cell.value for cell in headings]
    for (match, game, title), value in cells.items():
        [row] = [row for row in rows if (row[0].value, row[1].value) == (match, game)]
        row[titles.index(title)].value = value
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def points(north_south, east_west):
    return SCORINGS["wins"].check(0, north_south, east_west)


def test_a_whole_knockout_is_typed_into_the_empty_workbook():
    cup = make_cup()
    empty = event_workbook(cup)
    assert [row["Game"] for row in rows_of(empty)] == [1, 2, 3, 4] * 3
    cells = {
        (1, 1, "NS points"): 4,
        (1, 1, "EW points"): 10,
        (1, 2, "Winner"): "Hal Fir and Gil Box",
        (2, 1, "Winner"): "upper",
        (2, 1, "Ending"): "Walkover",
        (3, 1, "Winner"): "upper",
        (3, 2, "Winner"): "upper",
    }
    imported = import_results(cup, typed_into(empty, cells), False, AGREED)
    assert imported.notes == ["Read from the sheet “Matches”."]
    full = event_workbook(cup)
    assert list(workbook(full)["Places"].values)[4] == (1, "Gil Box & Hal Fir", 4, "Champion")
    assert [(row["Match"], row["Game"], row["Ending"]) for row in rows_of(full)] == [
        (1, 1, None),
        (1, 2, None),
        (2, None, "Walkover"),
        (3, 1, None),
        (3, 2, None),
    ]


@pytest.mark.parametrize(
    ("scoring", "text"),
    [
        ("1889", "match,h1,h2,hands won,tricks won,hands played\n1,7,6,,,\n1,,,3,30,3\n1,0,0,,,"),
        ("tricks", "match,h1,h2,tricks won,hands played\n1,7,6,,\n1,,,30,3\n1,,,0,2"),
        ("hands", "match,h1,h2,hands won,hands played\n1,7,6,,\n1,,,2,2\n1,,,0,2"),
        ("points", "match,NS points,EW points\n1,0,0\n1,1250,-4\n1,3,7"),
    ],
)
def test_the_workbook_reads_back_here_and_in_a_copy_and_as_csv(scoring, text):
    cup, copy, by_csv = (make_cup(scoring, hands=2) for _ in range(3))
    import_results(cup, text, False, AGREED)
    import_results(cup, "match,winner,ending\n2,upper,\n2,lower,withdrawal", False, AGREED)
    data = event_workbook(cup)
    imported = import_results(cup, data, False, AGREED)
    assert (imported.unchanged, imported.notes) == (2, ["Read from the sheet “Matches”."])

    as_csv = io.StringIO()
    csv.writer(as_csv).writerows(workbook(data)["Matches"].values)
    for other, file in ((copy, data), (by_csv, as_csv.getvalue())):
        import_results(other, file, False, AGREED)
        assert [match.sheet for match in bracket_of(other).matches] == [
            match.sheet for match in bracket_of(cup).matches
        ]


def test_an_old_workbook_corrects_only_what_the_desk_has_left_alone():
    cup = make_cup(best_of=1)
    record_game(cup, 1, 1, points(10, 7), BY)
    record_game(cup, 2, 1, points(10, 7), BY)
    old = event_workbook(cup)
    record_game(cup, 2, 1, points(10, 8), BY)

    imported = import_results(cup, typed_into(old, {(1, 1, "EW points"): 12}), False, AGREED)
    assert winner_of_match(cup, 1) == "Gil Box & Hal Fir"
    assert "Match 2 has changed since the export, but not in the file. It stays." in imported.notes
    with pytest.raises(Refusal, match="Match 2 already has a different result"):
        import_results(cup, typed_into(old, {(2, 1, "EW points"): 9}), False, AGREED)
    assert games_in(cup, 2)[0].endswith("10 points to 8")


def test_typing_in_a_column_that_only_shows_the_result_is_not_lost_in_silence():
    cup = make_cup("tricks")
    typed = typed_into(event_workbook(cup), {(1, 2, "Result: N–S tricks"): 80})
    with pytest.raises(Refusal, match="This only shows the result"):
        import_results(cup, typed, False, AGREED)


def test_each_drawn_game_makes_room_for_another():
    cup = make_cup(best_of=1)
    record_game(cup, 1, 1, points(5, 5), BY)
    rows = [row for row in rows_of(event_workbook(cup)) if row["Match"] == 1]
    assert [row["Game won by"] for row in rows] == ["Drawn", None, None]


def test_names_stay_text_and_read_back():
    players = [*AWKWARD_NAMES[2:], *PLAYERS[:4], *AWKWARD_NAMES[:2]]
    cup, copy = (make_cup(players=players) for _ in range(2))
    record_game(cup, 1, 1, Line.UPPER, BY)
    record_game(cup, 1, 2, Line.LOWER, BY)
    data = event_workbook(cup)
    cell = workbook(data)["Matches"]["D2"]
    assert (cell.value, cell.data_type) == ("=1+1 & Łucja Żak", "s")
    import_results(copy, data, False, AGREED)
    assert games_in(copy, 1) == ["won by =1+1 & Łucja Żak", "won by A&B & Ann <Jr>"]
