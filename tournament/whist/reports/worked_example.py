"""The pamphlet's three games between A, B, C and D, scored like any other event."""

from scoring.whist import ScoreSheet
from tournament.draws.pamphlet import pamphlet
from tournament.events.entrants import Entrant
from tournament.models import Event, State, WhistSettings
from tournament.whist.reports.schedule import Game, Schedule, Sitting, TableGame
from tournament.whist.reports.standings import Standings, standings_of

TRICKS_OF_A = [
    (9, 3, 8, 9, 2, 7, 5, 9, 8, 1, 7),
    (9, 6, 4, 11, 7, 2, 6, 12, 8, 3, 10),
    (2, 6, 9, 4, 7, 10, 5, 8, 3, 1, 11),
]


def worked_example() -> Standings:
    players = tuple(Entrant(n, n, n, letter, letter, "") for n, letter in enumerate("ABCD", 1))
    games = []
    for number, ([seats], tricks) in enumerate(zip(pamphlet(4, 3), TRICKS_OF_A, strict=True), 1):
        four = tuple(players[seat] for seat in seats)
        sheet = ScoreSheet.by_hand(tricks)
        table = TableGame(number, number, 1, four, four, four, False, 1, State.COUNTED, sheet)
        games.append(Game(number, 1, (table,)))
    event = WhistSettings(event=Event()).event
    return standings_of(Schedule(event, players, (Sitting(1, None, tuple(games)),)))
