"""A list of players for a command, which cannot ask: options settle a doubt, or it is refused."""

import csv
import re
from argparse import ArgumentParser
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date

from tournament.files.reading.columns import Reading
from tournament.files.reading.coming import shown
from tournament.files.reading.name_list import ListChoices, ListedPerson, NameList
from tournament.files.reading.players import read_list
from tournament.files.reading.problems import Problem, Unreadable
from tournament.words import identity, listed


def add_list_options(parser: ArgumentParser) -> None:
    parser.add_argument("--everyone", action="store_true", help="even those not coming")
    for flag, verb in (("--take", "take"), ("--leave-out", "leave out")):
        parser.add_argument(
            flag,
            type=int,
            nargs="+",
            action="extend",
            default=[],
            metavar="ROW",
            help=f"{verb} the people in these rows of the list",
        )
    parser.add_argument("--names-in", default="", metavar="COLUMN", help="such as 2, 1+2 or 1,2")
    parser.add_argument(
        "--coming", default="", metavar="COLUMN=VALUE,VALUE", help="what marks those who are coming"
    )


def read_players(
    data: bytes | str,
    *,
    members: Collection[str] = (),
    event_names: Sequence[str] = (),
    day: date | None = None,
    in_pairs: bool = False,
    in_teams: bool = False,
    takes_scores: bool = False,
    everyone: bool = False,
    take: Sequence[int] = (),
    leave_out: Sequence[int] = (),
    names_in: str = "",
    coming: str = "",
) -> Reading[ListedPerson]:
    """Return the people who are playing, with a note on each line that is left out."""
    # The user counts columns from 1, and the reader from 0.
    way = _shifted(names_in.replace(" ", ""), -1)
    choices = ListChoices(
        name_columns=way,
        day=day,
        in_pairs=in_pairs,
        in_teams=in_teams,
        event_names=tuple(event_names),
        takes_labels=True,
        takes_scores=takes_scores,
    )
    name_list = read_list(data, members=members, choices=choices)
    if coming:
        choices = _with_coming(choices, coming, name_list)
        name_list = read_list(data, members=members, choices=choices)
    problems = _column_problems(name_list, way, everyone=everyone)
    problems += _row_problems(name_list, set(take), set(leave_out))

    reading = Reading[ListedPerson](notes=name_list.notes)
    for line in name_list.lines:
        names = " & ".join(person.name for person in line.people)
        label = f"“{(names or line.written)[:60]}”"
        if line.row in leave_out:
            reading.notes.append(f"Row {line.row}, {label}, is left out, as you asked.")
        elif line.row in take:
            reading.rows += line.people or [ListedPerson(line.written)]
        elif everyone and line.left_out and line.people:
            reading.rows += line.people
        elif line.doubt:
            advice = f"Mend it, or use --take {line.row} or --leave-out {line.row}."
            problems.append(Problem(line.row, "", f"{label}: {line.doubt} {advice}"))
        elif line.left_out:
            reading.notes.append(f"Row {line.row}, {label}, is left out. {line.left_out}")
        else:
            reading.rows += line.people
    if problems:
        raise Unreadable(problems)
    if not reading.rows:
        raise Unreadable(" ".join(["There are no names in it.", *reading.notes[:5]]))
    reading.notes += _label_notes(reading.rows, members)
    return reading


def _label_notes(people: Sequence[ListedPerson], members: Collection[str]) -> list[str]:
    """Return a note on each new name that ends in a word in brackets, which may be a remark."""
    return [
        f"In “{person.name}”, the brackets are taken as part of the name."
        for person in people
        if re.search(r"\([a-z]\S*\)$", person.name) and person.name not in members
    ]


def _column_problems(name_list: NameList, way: str, *, everyone: bool) -> list[Problem]:
    """Return the open questions about columns, each with the option that answers it."""
    texts = []
    question = name_list.columns_question
    if question.doubt or way not in ("", question.way or "0"):
        texts.append(question.doubt or "The names cannot be taken from those columns.")
        for other, description in (question.ways or {question.way or "0": "Its names"}).items():
            texts.append(f"Use --names-in {_shifted(other, 1)} for: {description}.")
    if name_list.coming_doubt and not everyone:
        doubt = name_list.coming_doubt
        column = next(col for col in name_list.coming_columns if col.heading[:30] in doubt)
        example = f"{column.heading}={','.join(sorted(column.coming_values))}"
        texts.append(
            f'{doubt} Settle it with an option such as --coming "{example}", or use --everyone.'
        )
    return [Problem(0, "", text) for text in texts]


def _row_problems(name_list: NameList, take: set[int], leave_out: set[int]) -> list[Problem]:
    rows = {line.row for line in name_list.lines}
    problems = [
        Problem(row, "", "It cannot be both taken and left out.") for row in take & leave_out
    ]
    for row in sorted((take | leave_out) - rows):
        problems.append(Problem(0, "", f"The list has no row {row} to take or leave out."))
    return problems


def _with_coming(choices: ListChoices, option: str, name_list: NameList) -> ListChoices:
    """Return the choices with the column and values of an option such as "Reply=Yes,Late"."""
    wanted, _, values = option.partition("=")
    for column in name_list.coming_columns:
        if identity(wanted) in (identity(column.heading), str(column.place + 1)):
            break
    else:
        headings = listed(f"“{column.heading}”" for column in name_list.coming_columns) or "none"
        raise Unreadable(f"No column “{wanted}” can say who is coming. Those that can: {headings}.")
    if not values:
        return replace(choices, coming_column=column.place)
    # A value may itself have a comma, as "Yes, please" has.
    typed = {identity(values), *map(identity, next(csv.reader([values])))}
    coming = frozenset(value for value in column.counts if identity(value) in typed)
    if not coming:
        present = listed(map(shown, column.counts))
        raise Unreadable(f"No row has “{values}” under “{column.heading}”. It has {present}.")
    return replace(choices, coming_column=column.place, coming_values=coming)


def _shifted(way: str, step: int) -> str:
    return re.sub(r"\d{1,4}", lambda number: str(int(number[0]) + step), way)
