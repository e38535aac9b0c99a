"""The import's two forms: the questions about a sheet's dates, and the preview."""

from collections import Counter
from functools import cached_property
from typing import Any

from django import forms

from tournament import limits
from tournament.events.near_matches import MemberIndex
from tournament.events.player_list.form import ListForm
from tournament.events.player_list.intake import Intake
from tournament.events.player_list.state import PlayerList, member_key
from tournament.files.reading.league import LeagueRow, LeagueSheet
from tournament.files.reading.name_list import ListedPerson, ListLine
from tournament.league_import.plan import SheetPerson
from tournament.league_import.recognising import Recognition, recognise
from tournament.models.seasons import Season
from tournament.web.forms import DateField, Form, TextField


def _either(label: str, *, yes: str, no: str) -> forms.TypedChoiceField:
    """Return two radio buttons that give True or False, or None until one is chosen."""
    return forms.TypedChoiceField(
        label=label,
        choices=[(True, yes), (False, no)],
        coerce=lambda value: value == "True",
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )


class DatesForm(Form):
    """What the reader may need to be told about a sheet's dates."""

    day_first = _either(
        "Which comes first in the sheet’s dates?",
        yes="The day, as in 25/12",
        no="The month, as in 12/25",
    )
    first_date = DateField(
        label="The date of the first night",
        help_text="The others are taken to follow it, a week apart.",
        required=False,
    )


class PreviewForm(ListForm):
    """The sheet's people as a list to check, and the choices that go with an import."""

    shows_register = False
    offers_tick_all = False

    name = TextField(label="Name of the season", max_length=limits.NAME_LENGTH)
    total = _either("Rank people by", yes="Their total", no="Their average")
    replace = _either("Which scores are right?", yes="Take the sheet’s", no="Keep the season’s")

    def __init__(self, season: Season | None, sheet: LeagueSheet, data: Any) -> None:
        self._season = season
        self.sheet = sheet
        initial = {
            "name": sheet.title or f"League {sheet.dates[0].year}",
            "total": any(row.total is not None for row in sheet.rows),
        }
        super().__init__(data, initial=initial)
        if season:
            del self.fields["name"]
            del self.fields["total"]

    def season(self) -> Season:
        """Return the season to import into. A new one is not saved yet."""
        if self._season:
            return self._season
        name = self.typed("name") or self.initial["name"]
        return Season(name=name, total=bool(self.typed("total")))

    @cached_property
    def player_list(self) -> PlayerList:
        """The list, which begins with every name on the sheet."""
        player_list = super().player_list
        if not self.is_bound:
            self._list_the_rows(player_list)
        return player_list

    def _list_the_rows(self, player_list: PlayerList) -> None:
        """Put each row on the list, under its member's name if the season shows who that is."""
        members = {}
        lines = []
        for written, row in self._rows.items():
            name = row.name
            if row.number in self.recognised:
                members[written] = self.recognised[row.number].member
                name = str(members[written])
            lines.append(ListLine(row.number, written, (ListedPerson(name),)))
        # A member's own spelling goes first, so that any question falls on a recognised row.
        lines.sort(key=lambda line: line.written in members)
        intake = Intake(player_list, MemberIndex())
        intake.add_lines(lines)
        # A member's second row is asked about, and the answer is known.
        for line in player_list.to_check():
            if line.written in members:
                intake.settle(line, member_key(members[line.written].id))

    @cached_property
    def recognised(self) -> dict[int, Recognition]:
        """The rows that are known by their scores, by their numbers."""
        return recognise(self._season, self.sheet.rows)

    def sheet_people(self) -> list[SheetPerson]:
        """Return everyone who is ticked, with their rows of the sheet."""
        people = []
        for tick in self.chosen:
            rows = [self._rows[written] for written in tick.written if written in self._rows]
            if rows:
                people.append(SheetPerson(self.person(tick), rows))
        return people

    @cached_property
    def _rows(self) -> dict[str, LeagueRow]:
        """The sheet's rows, by the words that stand for each on the list."""
        rows = self.sheet.rows
        times_named = Counter(row.name for row in rows)
        by_words = {}
        for row in rows:
            is_repeated = times_named[row.name] > 1
            by_words[f"{row.name}, in row {row.number}" if is_repeated else row.name] = row
        return by_words
