"""The standings, on paper."""

from collections.abc import Iterator

from tournament.files.fonts import BOLD, PLAIN
from tournament.files.paper.lists import Divider, Heading, list_sheets
from tournament.files.paper.pages import Layout, Sheet
from tournament.whist.reports.standings import Row, Standings


def standings_sheets(standings: Standings, when: str, layout: Layout) -> Iterator[Sheet]:
    with_movement = standings.has_movement
    with_teams = standings.has_teams
    lines = {
        row.entrant: _cells(row, with_movement=with_movement, with_teams=with_teams)
        for row in standings.rows
    }
    notes = list(standings.notes)
    if standings.key:
        notes.append(standings.key)
    return list_sheets(
        layout,
        standings.title,
        _headings(standings),
        list(lines.values()),
        f"{standings.progress}.\nThe {standings.order.title} decides.",
        when,
        notes=notes,
        dividers=[Divider(lines[who], label) for who, label in standings.dividers.items()],
    )


def _headings(standings: Standings) -> list[Heading]:
    headings = [Heading("Place", "centre", BOLD)]
    if standings.has_movement:
        headings.append(Heading("", "centre"))
    if standings.has_teams:
        headings += [Heading("Pair", share=1.6), Heading("Team", share=0.7)]
    elif standings.has_pairs:
        headings.append(Heading("Pair", share=1))
    else:
        headings.append(Heading("Player", share=1))
    for count in standings.scoring.counts:
        headings.append(Heading(count.title.replace(" ", "\n"), "right"))
    for figure in standings.scoring.figures:
        title = figure.title
        if standings.has_scores and figure.par:
            title += f"\npar {standings.par(figure)}"
        headings.append(Heading(title, "right", BOLD if figure is standings.deciding else PLAIN))
    return headings


def _cells(row: Row, *, with_movement: bool, with_teams: bool) -> list[object]:
    cells: list[object] = [row.place]
    if with_movement:
        cells.append(row.movement)
    cells.append(row.name_with_dagger)
    if with_teams:
        cells.append(row.entrant.team)
    cells += [row.values[count.name] for count in row.scoring.counts]
    cells += [row.starred(figure) for figure in row.scoring.figures]
    return cells
