"""What a method gives a field of players, in plain words. It counts, and never has to search."""

from math import ceil
from typing import Any

from tournament import limits
from tournament.draws import pairs, sittings
from tournament.draws.algebra import never_twice
from tournament.draws.balance import Balance, Spread, balance_of
from tournament.draws.methods import Method, check_field, check_games, default_games
from tournament.draws.pamphlet import MOST_GAMES, pamphlet
from tournament.draws.seating import TABLE_SIZE, pairs_among, seats_filled_by
from tournament.words import count, listed

# The pamphlet's three games of eleven hands take about two and a half hours.
MINUTES_A_HAND = 150 / 33
# With fewer, a night is all moving about.
FEWEST_HANDS = 4
# A night may run over by this share of a game.
OVERRUN = 0.15
# To end on a whole rotation, we give up at most this many games, and at most this share of them.
MOST_GAMES_DROPPED = 2
MOST_SHARE_DROPPED = 0.25
# A night of shorter games must keep this share of its hands.
LEAST_SHARE_OF_HANDS = 0.8


def minutes_for(hands: int) -> int:
    """Return about how long a game of this many hands takes."""
    return round(hands * MINUTES_A_HAND)


def games_in(hours: float, hands: int) -> int:
    """Return how many games of this many hands there is time for, which is at least one."""
    minutes_a_game = MINUTES_A_HAND * hands
    return max(1, int(60 * hours / minutes_a_game + OVERRUN))


def suggested_games(method: Method, players: int, time_for: int | None) -> int:
    """Return as many games as there is time for, or a few less if that ends on a whole rotation."""
    whole_rotation = default_games(players, method)
    if time_for is None:
        return whole_rotation
    most_games = MOST_GAMES[players] if method is Method.PAMPHLET else limits.GAMES
    games = min(time_for, most_games)
    round_length = sittings.GAMES if method is Method.SITTINGS else whole_rotation
    left_over = games % round_length
    if left_over <= min(MOST_GAMES_DROPPED, MOST_SHARE_DROPPED * games):
        return games - left_over
    return games


def shorter_games(players: int, games: int, hands: int) -> tuple[int, int]:
    """Return the games and hands that share the resting most evenly, in no more time than these."""

    def unevenness(length: tuple[int, int]) -> float:
        """Return the variance, among the players, of the hands spent resting."""
        game_count, hands_a_game = length
        all_rests = game_count * (players % TABLE_SIZE)
        share_resting_more = all_rests % players / players
        return hands_a_game**2 * share_resting_more * (1 - share_resting_more)

    all_hands = games * hands
    most_games = min(all_hands // FEWEST_HANDS, limits.GAMES)
    lengths = [(games, hands)]
    for more_games in range(games + 1, most_games + 1):
        fewer_hands = all_hands // more_games
        if more_games * fewer_hands >= LEAST_SHARE_OF_HANDS * all_hands:
            lengths.append((more_games, fewer_hands))
    return min(lengths, key=unevenness)


def rests(players: int, games: int, hands: int) -> str:
    """Return a sentence that says how often the players rest, and for how long."""
    all_rests = games * (players % TABLE_SIZE)
    least, most = _shares(all_rests, players)
    if least:
        who_rests = f"Everyone sits out {times(least, most)}"
    else:
        who_rests = f"{all_rests} of the {players} sit out once"
    return f"{who_rests}, for about {minutes_for(hands)} minutes."


def field(players: int) -> str:
    """Return a sentence that says how many tables the players make, and how many sit out."""
    tables, resting = divmod(players, TABLE_SIZE)
    left_over = f"{resting} sitting out each game" if resting else "nobody sitting out"
    return f"{players} players make {count(tables, 'table')}, with {left_over}."


def gives(method: Method, players: int, games: int) -> str:
    """Say how a method would mix these players, or raise `Refusal` if it cannot draw them."""
    check_field(players, method)
    check_games(games)
    if method is Method.PAMPHLET and players > TABLE_SIZE:
        return _pamphlet_gives(players, games)
    if method is Method.SITTINGS:
        return _sittings_give(players, games)
    if method is Method.PAIRS:
        return _pairs_give(players, games)
    return _balanced_gives(players, games)


def _pamphlet_gives(players: int, games: int) -> str:
    balance = balance_of(pamphlet(players, games), players)
    return (
        "As printed, and uneven: two players are partners "
        f"{times(balance.partners.least, balance.partners.most)} and opponents "
        f"{times(balance.opponents.least, balance.opponents.most)}."
    )


def _sittings_give(players: int, games: int) -> str:
    sittings_without_repeats = len(never_twice(players))
    text = "Four stay together for three games, each with each. Then the tables are remixed"
    if sittings.GAMES * sittings_without_repeats == games == players - 1:
        return f"{text}, so that everyone shares a table with everyone once."
    if sittings.needed_for(games) <= sittings_without_repeats:
        return f"{text}, and no two share a table again."
    return f"{text}."


def _pairs_give(players: int, games: int) -> str:
    least, most = _shares(games, pairs.games_to_meet_all(players))
    text = f"Every pair meets every other {times(least, most)}" if least else "No pairs meet twice"
    if how_often := _times_sitting_out(players, games):
        text += f", and each pair sits out {how_often}"
    return f"Consecutive names are partners. {text}."


def _balanced_gives(players: int, games: int) -> str:
    partnerships = games * seats_filled_by(players) // 2
    least, most = _shares(partnerships, pairs_among(players))
    if least:
        text = f"Everyone partners everyone {times(least, most)}"
        sits_out = " and sits out"
    else:
        text = "Nobody has the same partner twice"
        sits_out = ", and everyone sits out"
    if how_often := _times_sitting_out(players, games):
        text += f"{sits_out} {how_often}"
    return f"{text}."


def verdict_on(balance: Balance) -> str:
    """Say whether a fairer draw may exist. Only even counts prove that none does."""
    spreads: dict[str, Spread[Any]] = {
        "partners": balance.partners,
        "opponents": balance.opponents,
        "sit-outs": balance.sit_outs,
    }
    uneven = [
        f"{name} ({spread} times, {float(spread.above_even):.1%} above even)"
        for name, spread in spreads.items()
        if not spread.is_even
    ]
    if not uneven:
        return (
            "This is the fairest possible: partners, opponents and sit-outs "
            "are each shared out to within one."
        )
    return f"The counts are uneven for {listed(uneven)}, so a fairer draw may exist."


def times(least: int, most: int) -> str:
    """Put a range of counts into words, such as "twice", "once at most" or "2 to 5 times"."""
    phrases = {(1, 1): "once", (2, 2): "twice", (0, 1): "once at most", (1, 2): "once or twice"}
    if (least, most) in phrases:
        return phrases[least, most]
    if least == most:
        return f"{most} times"
    if most == least + 1:
        return f"{least} or {most} times"
    return f"{least} to {most} times"


def _times_sitting_out(players: int, games: int) -> str | None:
    """Say how often each player sits out, or return None if the tables are full."""
    resting = players % TABLE_SIZE
    if not resting:
        return None
    least, most = _shares(games * resting, players)
    return times(least, most)


def _shares(total: int, among: int) -> tuple[int, int]:
    """Return the smallest and the largest share, when a total is shared as evenly as it can be."""
    return total // among, ceil(total / among)
