"""Each player's way through the games, with room for their scores."""

from collections.abc import Iterator, Sequence
from functools import partial

from scoring.scorings.row import Scoring
from tournament.events.entrants import alphabetical
from tournament.files.fonts import BOLD
from tournament.files.paper.lists import Divider, Heading, draw_list, evenly
from tournament.files.paper.pages import Layout, Sheet
from tournament.files.paper.pen import Box, Pen
from tournament.whist.reports.itineraries import SeatInGame, SitOut, itineraries
from tournament.whist.reports.schedule import Game, Schedule
from tournament.words import span

# Heights are in points.
HEADINGS_HEIGHT = 16
LEAST_ROW_HEIGHT = 20
MOST_ROW_HEIGHT = 34
MOST_ON_A_PAGE = 5
HEADINGS = [
    Heading("Game", "centre", BOLD),
    Heading("Seat", font=BOLD),
    Heading("Partner", share=1),
    Heading("Opponents", share=1.6),
]
Stops = Sequence[SeatInGame | SitOut]


def player_cards(schedule: Schedule, games: Sequence[Game], paper: str) -> Iterator[Sheet]:
    """Yield a card for each player, or several if the games are too many for a page."""
    layout = _layout_for(len(games), paper)
    when = ""
    if games[0].sitting == games[-1].sitting:
        when = schedule.dateline(games[0])
    itinerary_of = itineraries(games)
    for entrant in alphabetical(itinerary_of):
        for stops in evenly(itinerary_of[entrant], _rows_on(layout)):
            games_on_card = span("game", stops[0].game, stops[-1].game)
            drawn_as = f"Pair {entrant.pair}" if entrant.pair else f"Player {entrant.letter}"
            sentences = [f"{drawn_as}, {games_on_card}."]
            if entrant.team:
                sentences.append(f"Plays for {entrant.team}.")
            sentences += schedule.absences_of(entrant)
            draw = partial(_card, schedule, stops)
            yield Sheet(layout, entrant.name, draw, " ".join(sentences), when)


def _layout_for(games: int, paper: str) -> Layout:
    """Return the layout with the most cards to a page that still has a row for every game."""
    for cards in range(MOST_ON_A_PAGE, 1, -1):
        layout = Layout(paper, down=cards)
        if _rows_on(layout) >= games:
            return layout
    return Layout(paper, down=1)


def _rows_on(layout: Layout) -> int:
    """Return how many games fit on a card, leaving a row for the totals."""
    return int((layout.body.height - HEADINGS_HEIGHT) // LEAST_ROW_HEIGHT) - 1


def score_titles(scoring: Scoring) -> list[str]:
    """Return the titles of the columns that a player fills in."""
    titles = [total.noun.title() for total in scoring.totals]
    # With no fixed sum, a player's own number does not tell who won.
    if scoring.takes_both_sides:
        titles.append("Won")
    return titles


def _card(schedule: Schedule, stops: Stops, pen: Pen, body: Box) -> None:
    settings = schedule.event.whist
    titles = score_titles(settings.scoring)
    headings = HEADINGS + [Heading(title, "centre", blank=46) for title in titles]
    blanks = [""] * len(titles)
    rows: list[list[object]] = []
    for stop in stops:
        if stop.table:
            rows.append([stop.game, stop.where, stop.partner, stop.opponents, *blanks])
        elif settings.sit_out_score is None:
            rows.append([stop.game, stop.where, "", "", *blanks])
        else:
            rows.append([stop.game, stop.where, "", "", settings.sit_out_score, "–"])
    sittings = [settings.sitting_of(stop.game) for stop in stops]
    last_row_by_sitting = dict(zip(sittings, rows, strict=True))
    dividers = [Divider(row) for row in last_row_by_sitting.values()]
    rows.append(["", "Total", "", "", *blanks])
    row_height = min(MOST_ROW_HEIGHT, (body.height - HEADINGS_HEIGHT) / len(rows))
    draw_list(pen, body, headings, rows, row_height, dividers, HEADINGS_HEIGHT, largest=13)
