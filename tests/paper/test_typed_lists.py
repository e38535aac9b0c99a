"""Lists of names and scores, as people type them."""

import pytest

from tournament.files.reading.scores import read_scores


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee 150\nBob Ray abs\nCy Fox (2) 61.5",
        "Bob Ray\nAnn Lee   150\nCy Fox (2) 61,5",
        "Name Score\nAnn Lee: 150\nCy Fox (2) - 61 1/2",
    ],
)
def test_a_space_is_enough_before_a_score(text):
    reading = read_scores(text)
    assert [(row.name, row.score) for row in reading.rows] == [
        ("Ann Lee", 150),
        ("Cy Fox (2)", 61.5),
    ]
    assert not reading.problems


@pytest.mark.parametrize("slip", ["Bob Ray 15o", "Bob Ray150", "Bob Ray 70 80", "150"])
def test_a_slip_is_named_by_its_row(slip):
    reading = read_scores(f"Ann Lee 150\n{slip}")
    assert [problem.row for problem in reading.problems] == [2]
