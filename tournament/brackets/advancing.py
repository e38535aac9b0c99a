"""Who goes through. It is derived from the results each time, and never stored."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from tournament.brackets.match import AnyMatch, BracketMatch, Side, seating_of_sides
from tournament.draws.bracket import Feed, Fixture, Loser, Seed
from tournament.events.entrants import Entrant
from tournament.events.versions import AnyVersion, for_players

BYE = Side(is_bye=True)


def pass_players_along(
    fixtures: Sequence[Fixture],
    entrants: Sequence[Entrant],
    results: Mapping[int, AnyVersion],
    make_match: Callable[[Fixture, tuple[Side, Side], AnyVersion | None], AnyMatch],
) -> list[AnyMatch]:
    """Return a match for each fixture, given the seeded entrants and the results by number.

    A result counts only for the two that it was given for. For any others `make_match` gets None.
    """
    matches = []
    by_number: dict[int, AnyMatch] = {}
    for fixture in fixtures:
        upper, lower = (_side_from(feed, entrants, by_number) for feed in fixture.feeds)
        sides = (upper, lower)
        # A bye in the first round has no number, and so no result.
        latest = results.get(fixture.number or 0)
        result = for_players(latest, seating_of_sides(sides))
        match = make_match(fixture, sides, result)
        if result:
            match = replace(match, version=result.version, state=result.state)
        elif latest:
            # The result was for other players and does not count, but its version number goes on.
            match = replace(match, version=latest.version)
        matches.append(match)
        by_number[match.number] = match
    return matches


def _side_from(
    feed: Feed, entrants: Sequence[Entrant], earlier: Mapping[int, BracketMatch]
) -> Side:
    """Return whoever a feed brings to a match, given the earlier matches by number."""
    if feed is None:
        return BYE
    if isinstance(feed, Seed):
        return Side(entrants[feed.number - 1])
    match = earlier[feed.match]
    wants_loser = isinstance(feed, Loser)
    if match.is_bye:
        return BYE if wants_loser else match.going_through
    if not match.is_decided:
        role = "Loser" if wants_loser else "Winner"
        condition = "" if feed.only_from is None else ", if needed"
        return Side(awaited=f"{role} of match {match.number}{condition}")
    entrant = match.loser_playing_on if wants_loser else match.winner
    if feed.only_from is None:
        return Side(entrant)
    # This feed takes a player from only one side of the earlier match. A second final, for example,
    # is played only if the first was won from the lower side.
    if entrant and entrant is match.sides[feed.only_from].entrant:
        return Side(entrant)
    return BYE
