"""What the reader of a list of players is told, and what it gives back.

The reader decides only what a list's structure shows. The rest comes back as a question: about
one line (`ListLine.doubt`), about the columns that hold the name (`NameList.columns_question`), or
about the column that says who is coming (`NameList.coming_doubt`). The caller settles a line by
taking its people or not. It answers the other two by reading the data again with `ListChoices`.
"""

from dataclasses import dataclass, field
from datetime import date

# As a `coming_column`, this says that no column tells who is coming.
NO_COLUMN = -1


@dataclass(frozen=True)
class ListChoices:
    """What is known of the event, and the answers to an earlier reading's questions."""

    # This is a key of `ColumnsQuestion.ways`.
    name_columns: str = ""
    # This is the `place` of a `ComingColumn`, or `NO_COLUMN`. With None the reader decides.
    coming_column: int | None = None
    # These are the values in that column that mean "coming". With None the reader decides.
    coming_values: frozenset[str] | None = None
    # The event's date picks one of several columns that are headed by dates.
    day: date | None = None
    # With fixed pairs, someone who is alone among pairs is in doubt, and is moved to the end.
    in_pairs: bool = False
    # With this, each person's team is read too, and the people come team by team.
    in_teams: bool = False
    # A first line that is one of these may be the list's title.
    event_names: tuple[str, ...] = ()
    # With this, one unknown word in brackets, as in "Jo Lee (lady)", is part of the name.
    takes_labels: bool = False
    # With this, a score beside a name is read too.
    takes_scores: bool = False


@dataclass(frozen=True)
class ListedPerson:
    """One person on a list. `is_guest` is None if the list does not say."""

    name: str
    plays_as: str = ""
    is_guest: bool | None = None
    # This is a figure such as "61.5", or blank if the list gives none.
    score: str = ""
    # This is blank unless the list was read with `in_teams`, and puts them in one.
    team: str = ""


@dataclass(frozen=True)
class ListLine:
    """One person, one pair, or a line that names nobody. A row may give several of these.

    A line with both `left_out` and `doubt` is one that the reader would leave out, but asks about.
    """

    row: int
    written: str
    # A heading or a title has no people. Someone who is not coming is still here.
    people: tuple[ListedPerson, ...] = ()
    # This is the reason for leaving the line out, if there is one.
    left_out: str = ""
    # This says why somebody has to look at the line, if they do.
    doubt: str = ""


@dataclass(frozen=True)
class ColumnsQuestion:
    """The ways to take names from a table's columns, and the one that was taken.

    A way is written with the columns' places: "0+1" is one name in two columns, and "0,1" is two
    people. `ways` describes each by what it makes of one row, and is empty if there is no choice.
    """

    ways: dict[str, str] = field(default_factory=dict)
    way: str = ""
    # This is empty unless the way that was taken is only a guess.
    doubt: str = ""


@dataclass(frozen=True)
class ComingColumn:
    """A column that may say who is coming."""

    place: int
    heading: str
    # This has the number of rows with each value. A blank cell is "".
    counts: dict[str, int]
    # These values are taken to mean "coming", or would be if the column were used.
    coming_values: frozenset[str]
    is_used: bool = False


@dataclass
class NameList:
    """A list of people as it was understood, line by line, with the questions that it raises."""

    lines: list[ListLine] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    columns_question: ColumnsQuestion = ColumnsQuestion()
    coming_columns: list[ComingColumn] = field(default_factory=list)
    # This is empty unless somebody has to choose among `coming_columns` and their values.
    coming_doubt: str = ""
