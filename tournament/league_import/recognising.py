"""Telling who a doubtful name is from its scores, so that nobody is asked about it every week.

Once "Ann Thorly" has been imported as Anne Thorley, the season has that row's scores under her
name. They are the record of the answer, so nothing else needs to be stored or undone.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from tournament.events.near_matches import MemberIndex
from tournament.files.reading.league import LeagueRow
from tournament.models import PaperResult, Player
from tournament.models.seasons import Season
from tournament.words import count, identity

# The scores on each date, each with the id of the member who has it.
StoredScores = dict[date, set[tuple[int, Decimal | None]]]


@dataclass(frozen=True)
class Recognition:
    """A row of the sheet, and the member who has its scores in the season already."""

    row: LeagueRow
    member: Player
    equal_scores: int

    def __str__(self) -> str:
        return (
            f"“{self.row.name}” in row {self.row.number} is taken to be {self.member}, "
            f"who has the same score on {count(self.equal_scores, 'night')} of the season."
        )


def recognise(season: Season | None, rows: Sequence[LeagueRow]) -> dict[int, Recognition]:
    """Return what the season shows of the rows whose names are in doubt, by the row's number.

    A name is in doubt if it is nearly a member's, is that of several, or comes twice in the sheet.
    """
    if season is None:
        return {}
    club = MemberIndex()
    times_named = Counter(identity(row.name) for row in rows)
    rows_by_member = defaultdict(list)
    doubtful_rows = []
    for row in rows:
        members = club.called(row.name)
        if len(members) == 1 and times_named[identity(row.name)] == 1:
            rows_by_member[members[0]].append(row)
        elif candidates := members or club.near(row.name):
            doubtful_rows.append((row, candidates))
    if not doubtful_rows:
        return {}

    stored = _stored_scores(season)
    recognitions = []
    for row, candidates in doubtful_rows:
        if recognition := _only_match(row, candidates, stored):
            recognitions.append(recognition)
            rows_by_member[recognition.member].append(row)
    return {
        recognition.row.number: recognition
        for recognition in recognitions
        if not _share_a_night(rows_by_member[recognition.member])
    }


def _stored_scores(season: Season) -> StoredScores:
    results = PaperResult.objects.filter(event__season_links__season=season, current=True)
    scores = results.values_list("event__date", "entry__player", "score")
    stored: StoredScores = defaultdict(set)
    for day, member_id, score in scores:
        stored[day].add((member_id, score))
    return stored


def _only_match(
    row: LeagueRow, candidates: Sequence[Player], stored: StoredScores
) -> Recognition | None:
    """Return the one candidate who has most of the row's scores, as a few may have been mended."""
    earlier = [(night.date, score) for night, score in row.figures.items() if night.date in stored]
    matches = []
    for member in candidates:
        equal_scores = sum((member.id, score) in stored[day] for day, score in earlier)
        if equal_scores > len(earlier) / 2:
            matches.append(Recognition(row, member, equal_scores))
    return matches[0] if len(matches) == 1 else None


def _share_a_night(rows: Sequence[LeagueRow]) -> bool:
    """Say whether two of these rows have a score on one night, as one person's would not."""
    nights: Counter[object] = Counter()
    for row in rows:
        nights.update(row.figures.keys())
    return max(nights.values()) > 1
