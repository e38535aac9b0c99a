"""Reading who is in which team, from each layout that a director might write."""

import io

import pytest
from openpyxl import Workbook

from tournament.files.reading.name_list import ListChoices
from tournament.files.reading.players import read_list

OAKFORD = ["Ann Lee", "Bob Ray", "Cy Fox", "Di Day"]
ELMSTEAD = ["Ed Orr", "Flo Kay", "Gus Pym", "Hal Roe"]
MATCH = {"Oakford": OAKFORD, "Elmstead": ELMSTEAD}
IN_TEAMS = ListChoices(in_teams=True)


def teams_in(data, choices=IN_TEAMS, members=()):
    """Return the names in each team, from a list that raises no question."""
    name_list = read_list(data, choices=choices, members=members)
    assert not name_list.columns_question.doubt
    assert not name_list.coming_doubt
    teams = {}
    for line in name_list.lines:
        assert not line.doubt, line
        if not line.left_out:
            for person in line.people:
                teams.setdefault(person.team, []).append(person.name)
    return teams


def rows(template, size=1):
    """Return both teams as lines of a template, with `size` names on each."""
    lines = []
    for team, names in MATCH.items():
        for first in range(0, len(names), size):
            lines.append(template.format(*names[first : first + size], team=team))
    return "\n".join(lines)


@pytest.mark.parametrize(
    "text",
    [
        "team,name\n" + rows("{team},{}"),
        "Name;FORT\n" + rows("{};{team}"),
        "Side\tPlayer\tPhone\n" + rows("{team}\t{}\t01234 567890"),
        "Team no,Name of team,Name\n" + rows("1,{team},{}"),
        "Team,Name,Partner\n" + rows("{team},{},{}", 2),
        "Team,Player 1,Player 2\n" + rows("{team},{},{}", 2),
        "Team,Pair\n" + rows("{team},{} & {}", 2),
        "Fort,Player 1,Player 2,Player 3,Player 4\n" + rows("{team},{},{},{},{}", 4),
        "Fort,Captain,Player 2,Player 3,Player 4\n" + rows("{team},{},{},{},{}", 4),
        "Fort,Defenders,Visitors\n" + rows("{team},{} & {},{} and {}", 4),
        "Team name,Players\n" + rows("{team},{},{},{},{}", 4),
        "Team name,Players\n" + rows('{team},"{}, {}, {}, {}"', 4),
    ],
    ids=lambda text: text.partition("\n")[0],
)
def test_a_team_column(text):
    assert teams_in(text) == MATCH


def test_a_name_on_the_first_row_carries_down():
    text = "team,name\nOakford," + "\n,".join(OAKFORD) + "\nElmstead,\n," + "\n,".join(ELMSTEAD)
    assert teams_in(text) == MATCH


def test_a_merged_cell_carries_down_and_no_further():
    book = Workbook()
    book.active.append(["Team", "Name"])
    for team, names in MATCH.items():
        for name in names:
            book.active.append([team, name])
    book.active.append([None, "Ivy Tan"])
    book.active.merge_cells("A2:A5")
    book.active.merge_cells("A6:A9")
    saved = io.BytesIO()
    book.save(saved)
    assert teams_in(saved.getvalue()) == MATCH | {"": ["Ivy Tan"]}


def test_a_blank_below_a_team_that_is_on_every_row_is_no_team():
    assert teams_in("team,name\n" + rows("{team},{}") + "\n,Ivy Tan") == MATCH | {"": ["Ivy Tan"]}


def test_people_come_team_by_team_under_the_first_spelling():
    text = "name,team\nAnn Lee,Home\nEd Orr,Away\nBob Ray,HOME\nFlo Kay,away\nIvy Tan,Reserve"
    lines = read_list(text, choices=IN_TEAMS).lines
    assert [line.row for line in lines] == [2, 4, 3, 5, 6]
    assert teams_in(text) == {"Home": ["Ann Lee", "Bob Ray"], "Away": ["Ed Orr", "Flo Kay"]}


def test_one_side_may_be_in_pairs_and_the_other_not():
    text = "team,name\nOakford,Ann Lee & Bob Ray\n,Cy Fox & Di Day\nElmstead,"
    assert teams_in(text + "\n,".join(ELMSTEAD)) == MATCH


def test_other_ways_of_playing_pass_the_column_over():
    text = "team,name\n" + rows("{team},{}")
    assert teams_in(text, ListChoices()) == {"": OAKFORD + ELMSTEAD}
    assert read_list(text).notes == ["Not taken for names: “team”."]


def paragraphs(heading, lines, between="\n\n", teams=MATCH):
    return between.join(
        heading.format(team) + lines.format(*names) for team, names in teams.items()
    )


SIDE_BY_SIDE = ["Oakford\tElmstead", *map("\t".join, zip(OAKFORD, ELMSTEAD, strict=True))]
LAYOUTS = {
    "colons": paragraphs("{}:\n", "{}\n{}\n{}\n{}"),
    "no blank line": paragraphs("{}:\n", "{}\n{}\n{}\n{}", "\n"),
    "no colons": paragraphs("{}\n", "{}\n{}\n{}\n{}"),
    "a chat": "See you all on Friday!\n" + paragraphs("*{}:*\n", "1. {}\n2. {}\n3. {}\n4. {}"),
    "pairs": paragraphs("{}:\n", "{} & {}\n{}, {}"),
    "numbered pairs": paragraphs("{} (4):\n", "Pair 1: {} and {}\nPair 2: {}, {}"),
    "one line each": paragraphs("{}: ", "{}, {}, {} and {}", "\n"),
    "reserves": paragraphs("{}:\n", "{}\n{}\n{}\n{}\nReserves:\nIvy Tan"),
    "a row each": rows("{team},{},{},{},{}", 4),
    "a column with no header": rows("{team}\t{}"),
    "side by side": "\n".join(SIDE_BY_SIDE),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_that_shows_the_teams(layout):
    assert teams_in(LAYOUTS[layout]) == MATCH


def test_home_and_away_are_teams():
    sides = {"Home": OAKFORD, "Away": ELMSTEAD}
    assert teams_in(paragraphs("{}:\n", "{}\n{}\n{}\n{}", teams=sides)) == sides


def test_numbered_forts_need_no_colon_or_blank_line():
    forts = {"Fort 1": OAKFORD, "Fort Knox": ELMSTEAD}
    assert teams_in(paragraphs("{}\n", "{}\n{}\n{}\n{}", "\n", forts)) == forts


NAMED_LIKE_PEOPLE = {"Little Oakford": OAKFORD, "Great Elmstead": ELMSTEAD}


@pytest.mark.parametrize(
    ("text", "way"),
    [
        (paragraphs("{}\n", "{}\n{}\n{}\n{}", teams=NAMED_LIKE_PEOPLE), "groups"),
        (paragraphs("{},", "{},{},{},{}", "\n", NAMED_LIKE_PEOPLE), "first"),
        (paragraphs("", "{},{},{},{}", ",Little Oakford\n") + ",Great Elmstead", "last"),
    ],
)
def test_a_teams_name_that_might_be_a_players_is_asked_about(text, way):
    name_list = read_list(text, choices=IN_TEAMS)
    assert name_list.columns_question.doubt
    assert {person.team for line in name_list.lines for person in line.people} == {""}
    assert teams_in(text, ListChoices(in_teams=True, name_columns=way)) == NAMED_LIKE_PEOPLE


def test_the_answer_may_be_that_all_are_players():
    text = paragraphs("{}\n", "{}\n{}\n{}\n{}", teams=NAMED_LIKE_PEOPLE)
    everyone = {"": ["Little Oakford", *OAKFORD, "Great Elmstead", *ELMSTEAD]}
    assert teams_in(text, ListChoices(in_teams=True, name_columns="players")) == everyone
    assert teams_in(text, members=["Little Oakford"]) == everyone


def test_even_groups_of_names_have_no_heading():
    assert teams_in(paragraphs("", "{}\n{}\n{}\n{}")) == {"": OAKFORD + ELMSTEAD}


def test_a_line_above_the_teams_may_be_a_title():
    first, *_ = read_list("Village Match\n" + LAYOUTS["colons"], choices=IN_TEAMS).lines
    assert "may be a title" in first.doubt


def test_an_odd_name_in_a_team_is_asked_about():
    first, *_ = read_list("team,name\nOakford,see me at 7\n,Ann Lee", choices=IN_TEAMS).lines
    assert first.doubt == "It does not look like a name."


def test_a_link_names_no_team():
    assert teams_in("\n".join(["https://example.org/poll/abc", *OAKFORD])) == {"": OAKFORD}
