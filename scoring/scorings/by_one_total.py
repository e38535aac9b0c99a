"""The scorings in which a game gives one number to each side: tricks, hands, points and wins."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction

from scoring.scorings.columns import Count, Figure, Order, ToTwoDecimals, Wins
from scoring.scorings.of_1889 import GAMES, HANDS, HANDS_PLAYED, TRICKS
from scoring.scorings.row import CellRule, Scoring, Total
from scoring.scorings.tally import Tally
from scoring.totals import MOST_POINTS, Totals
from scoring.whist import TRICKS_IN_A_HAND, ImpossibleScore, Score, ScoreSheet


def _shared_out(unit: str, in_a_hand: int, hands_played: int, own: int) -> Totals:
    """Return both sides' numbers, of something that the two share in every hand."""
    if hands_played < 1:
        raise ImpossibleScore("A game has at least one hand.")
    shared = in_a_hand * hands_played
    if not 0 <= own <= shared:
        raise ImpossibleScore(f"A side wins 0 to {shared} {unit}s in this game, not {own}.")
    return Totals(unit, own, shared - own, hands_played)


def _by_tricks(hands_played: int, tricks_won: int) -> ScoreSheet:
    return ScoreSheet((), _shared_out("trick", TRICKS_IN_A_HAND, hands_played, tricks_won))


def _by_hands_won(hands_played: int, hands_won: int) -> ScoreSheet:
    return ScoreSheet((), _shared_out("hand", 1, hands_played, hands_won))


def _by_points(hands_played: int, own: int, other: int) -> ScoreSheet:
    for points in (own, other):
        if abs(points) > MOST_POINTS:
            raise ImpossibleScore(f"{POINTS_RANGE}, not {points}.")
    return ScoreSheet((), Totals("point", own, other))


def _tricks_by_hand(tricks: Iterable[int | None]) -> ScoreSheet:
    sheet = ScoreSheet.by_hand(tricks)
    if not isinstance(sheet.score, Score):
        return sheet
    return replace(_by_tricks(sheet.length, sheet.score.tricks_won), hands=sheet.hands)


def _hands_won_by_hand(tricks: Iterable[int | None]) -> ScoreSheet:
    sheet = ScoreSheet.by_hand(tricks)
    if not isinstance(sheet.score, Score):
        return sheet
    return replace(_by_hands_won(sheet.length, sheet.score.hands_won), hands=sheet.hands)


def _penalise_tricks(tally: Tally, amounts: Mapping[str, int]) -> Tally:
    most = TRICKS_IN_A_HAND * tally.hands_played
    return tally._replace(total=max(0, min(tally.total + amounts["trick"], most)))


def _penalise_hands(tally: Tally, amounts: Mapping[str, int]) -> Tally:
    return tally._replace(total=max(0, min(tally.total + amounts["hand"], tally.hands_played)))


def _penalise_points(tally: Tally, amounts: Mapping[str, int]) -> Tally:
    return tally._replace(total=tally.total + amounts["point"])


POINTS_RANGE = f"Points are whole numbers from −{MOST_POINTS:,} to {MOST_POINTS:,}"
POINTS = Total(
    noun="points",
    title="Points",
    field="points",
    spelling="points|pts|score",
    in_a_hand=None,
    too_many=f"{POINTS_RANGE}.",
    cell_rule=CellRule(least=str(-MOST_POINTS), most=str(MOST_POINTS), reason=f"{POINTS_RANGE}."),
)
TRICKS_ALONE = replace(
    TRICKS,
    cell_rule=CellRule(least="0", most="13*{length}", reason="There are 13 tricks in each hand."),
)

WON = Wins("won", "Unscaled wins")
TOTAL = Count("total", "Unscaled total", lambda tally: tally.total)


def _total_as_a_figure(
    name: str, title: str, nouns: tuple[str, str], in_a_hand: int | None = None
) -> Figure:
    """Return the total as it ranks. If the sides share it out, half of it is par."""
    figure = Figure(name, title, TOTAL.value, decimals=2, drops_zeros=True, growth=1, nouns=nouns)
    if in_a_hand is None:
        return figure
    return replace(figure, par=lambda hands: Fraction(in_a_hand * hands, 2))


TRICKS_FIGURE = _total_as_a_figure("tricks", "Tricks", ("trick", "tricks"), TRICKS_IN_A_HAND)
HANDS_FIGURE = _total_as_a_figure("hands", "Hands won", ("hand won", "hands won"), 1)
POINTS_FIGURE = _total_as_a_figure("points", "Points", ("point", "points"))
WINS_FIGURE = Figure(
    "wins",
    "Wins",
    lambda tally: Fraction(tally.half_wins, 2),
    decimals=2,
    drops_zeros=True,
    growth=1,
    nouns=("win", "wins"),
)

BY_TRICKS = Scoring(
    name="tricks",
    title="Tricks",
    about="Add up the tricks, as most whist clubs do.",
    counted=("trick",),
    totals=(TRICKS_ALONE,),
    check=_by_tricks,
    by_hand=_tricks_by_hand,
    penalise=_penalise_tricks,
    unit="hand",
    played=HANDS_PLAYED.value,
    orders=(Order("tricks", "total of tricks", (TRICKS_FIGURE,)),),
    season_figure=TRICKS_FIGURE,
    counts=(GAMES,),
    figures=(TRICKS_FIGURE,),
    working=(HANDS_PLAYED, TOTAL, WON),
    working_in_workbook=(HANDS_PLAYED, TOTAL, WON),
    listed=(GAMES, WON, TOTAL, ToTwoDecimals("score", "Score", TRICKS_FIGURE)),
    explanation="Both partners score every trick that their side takes. Par is half the tricks.",
)
BY_HANDS = replace(
    BY_TRICKS,
    name="hands",
    title="Hands won",
    about="Count the hands won, as the flags of military whist do.",
    counted=("hand",),
    totals=(HANDS,),
    check=_by_hands_won,
    by_hand=_hands_won_by_hand,
    penalise=_penalise_hands,
    orders=(Order("hands", "total of hands won", (HANDS_FIGURE,)),),
    season_figure=HANDS_FIGURE,
    figures=(HANDS_FIGURE,),
    listed=(GAMES, WON, TOTAL, ToTwoDecimals("score", "Score", HANDS_FIGURE)),
    explanation="Both partners score every hand that their side wins. Par is half the hands.",
)
BY_POINTS = Scoring(
    name="points",
    title="Points",
    about="Add up the points, as in euchre or Minnesota whist.",
    counted=("point",),
    totals=(POINTS,),
    check=_by_points,
    by_hand=None,
    penalise=_penalise_points,
    allows_a_sit_out_score=True,
    unit="game",
    played=GAMES.value,
    orders=(Order("points", "total of points", (POINTS_FIGURE, WINS_FIGURE)),),
    season_figure=POINTS_FIGURE,
    counts=(GAMES,),
    figures=(POINTS_FIGURE, WINS_FIGURE),
    working=(TOTAL, WON),
    working_in_workbook=(TOTAL, WON),
    listed=(GAMES, WON, TOTAL, ToTwoDecimals("score", "Score", POINTS_FIGURE)),
    explanation=(
        "Both partners score their side’s points. Wins settle a tie, and a drawn game is half a "
        "win."
    ),
)
BY_WINS = replace(
    BY_POINTS,
    name="wins",
    title="Games won",
    about="Count the games won, and then the points, as in bid whist.",
    allows_a_sit_out_score=False,
    orders=(Order("wins", "number of wins", (WINS_FIGURE, POINTS_FIGURE)),),
    season_figure=WINS_FIGURE,
    figures=(WINS_FIGURE, POINTS_FIGURE),
    listed=(GAMES, WON, TOTAL, ToTwoDecimals("score", "Score", WINS_FIGURE)),
    explanation=(
        "The side with more points wins the game, and a drawn game is half a win. Points settle a "
        "tie."
    ),
)
