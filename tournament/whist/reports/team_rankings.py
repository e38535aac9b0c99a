"""Teams as prizes and seasons see them: prizes go to teams, and a season counts the pairs."""

from collections.abc import Sequence
from fractions import Fraction

from scoring.places import places_of
from scoring.scorings.columns import without_zeros
from tournament.events.entrants import Entrant
from tournament.events.rankings import Night, Placing, Rankings
from tournament.whist.reports.flags import (
    forts_of,
    forts_without_a_count,
    has_flags,
    no_flags_for,
    plays_for_flags,
    rests_on_flags,
)
from tournament.whist.reports.schedule import Schedule
from tournament.whist.reports.teams import team_standings_of
from tournament.words import count

# The key of the pairs in `Rankings.parts`. It ends a prize's title: "Best of the pairs".
PAIRS = "the pairs"


def team_rankings(schedule: Schedule, pairs: Rankings) -> Rankings:
    """Rank the teams, with the rankings of their `pairs` as a part."""
    standings = team_standings_of(schedule)
    is_for_flags = plays_for_flags(schedule)
    placings = []
    for row in standings.rows:
        if row.place is None:
            continue
        wording = standings.pairs.deciding.in_words(row.score)
        if is_for_flags:
            wording = count(int(row.exact), "flag")
        first, *others = row.players
        placing = Placing(
            first,
            row.name,
            row.place,
            str(row.score),
            # An absent player has a substitute, so a team always plays every game.
            played_throughout=True,
            partners=others,
            wording=wording,
            exact=row.exact,
        )
        placings.append(placing)

    caveat = ""
    if has_flags(schedule) and (uncounted := forts_without_a_count(schedule)):
        caveat = no_flags_for(uncounted)
    # Flags do not say which pair won them, so there is then no best pair.
    best_pairs = () if rests_on_flags(schedule) else pairs.overall
    return Rankings(
        placings,
        standings.measure,
        parts={PAIRS: best_pairs},
        caveat=caveat,
        doubts=standings.doubts,
        is_match=standings.is_match,
    )


def progress_by_flags(schedule: Schedule) -> str:
    """Say how many forts have their count, or nothing once they all have."""
    forts = forts_of(schedule)
    counted = len([fort for fort in forts if fort.flags is not None])
    if counted == len(forts):
        return ""
    return f"Flags in for {counted} of {len(forts)} forts"


def nights_by_flags(schedule: Schedule) -> list[Night]:
    """Return the night for a season, once it is over. Each pair has half of its fort's score."""
    uncounted = forts_without_a_count(schedule)
    if uncounted and not schedule.event.finished:
        return []
    scores: dict[Entrant, Fraction] = {}
    names = {}
    for row in team_standings_of(schedule).rows:
        if row.team in uncounted:
            continue
        for pair in row.pairs:
            scores[pair.entrant] = row.exact / len(row.pairs)
            names[pair.entrant] = pair.name
    places = places_of(scores)
    figure = schedule.event.whist.scoring.season_figure
    placings = [
        Placing(
            entrant,
            names[entrant],
            places[entrant],
            str(without_zeros(score)),
            played_throughout=True,
            partners=_partners_of(entrant, schedule.entrants),
            wording=figure.in_words(without_zeros(score)),
            exact=score,
        )
        for entrant, score in scores.items()
    ]
    hands_of_a_pair = max(fort.hands for fort in forts_of(schedule)) // 2
    return [Night(schedule.event.date, "", placings, hands_of_a_pair or None)]


def _partners_of(player: Entrant, entrants: Sequence[Entrant]) -> list[Entrant]:
    return [other for other in entrants if other.pair == player.pair and other is not player]
