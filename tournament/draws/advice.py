"""What a method gives a field of players, in plain words. It counts, and never has to search."""

from typing import Any

from tournament import limits
from tournament.draws import pairs, sittings
from tournament.draws.algebra import never_twice
from tournament.draws.balance import Balance, Spread, balance_of
from tournament.draws.methods import Method, check_field, check_games, default_games
from tournament.draws.pamphlet import MOST_GAMES, pamphlet
from tournament.words import count, listed

# The pamphlet's three games of eleven hands take about two and a half hours.
MINUTES_A_HAND = 150 / 33
# With fewer, a night is all moving about.
FEWEST_HANDS = 4


def games_in(hours: float, hands: int) -> int:
    return max(1, int(60 * hours / (MINUTES_A_HAND * hands) + 0.15))


def suggested_games(method: Method, players: int, time_for: int | None) -> int:
    """As many as there is time for, or a little fewer if that ends on a whole rotation."""
    whole = default_games(players, method)
    if time_for is None:
        return whole
    most = MOST_GAMES[players] if method is Method.PAMPHLET else limits.GAMES
    games = min(time_for, most)
    spare = games % (sittings.GAMES if method is Method.SITTINGS else whole)
    return games - spare if spare <= min(2, games // 4) else games


def shorter_games(players: int, games: int, hands: int) -> tuple[int, int]:
    """The games and hands that share the resting most evenly, in no more time than these."""

    def unevenness(length: tuple[int, int]) -> float:
        resting_more = length[0] * (players % 4) % players / players
        return length[1] ** 2 * resting_more * (1 - resting_more)

    total = games * hands
    more = ((n, total // n) for n in range(games + 1, min(total // FEWEST_HANDS, limits.GAMES) + 1))
    return min(
        [(games, hands), *(each for each in more if each[0] * each[1] >= 0.8 * total)],
        key=unevenness,
    )


def rests(players: int, games: int, hands: int) -> str:
    minutes, (rounds, more) = round(hands * MINUTES_A_HAND), divmod(games * (players % 4), players)
    who = (
        f"Everyone rests {times(rounds, rounds + bool(more))}"
        if rounds
        else f"{more} of the {players} rest once"
    )
    return f"{who}, for about {minutes} minutes."


def field(players: int) -> str:
    out = f"{players % 4} sitting out each game" if players % 4 else "nobody sitting out"
    return f"{players} players make {count(players // 4, 'table')}, with {out}."


def gives(method: Method, players: int, games: int) -> str:
    check_field(players, method)
    check_games(games)
    everyone = players * (players - 1) // 2
    if method is Method.PAMPHLET and players > 4:
        balance = balance_of(pamphlet(players, games), players)
        return (
            "As printed, and uneven: two players are partners "
            f"{times(balance.partners.least, balance.partners.most)} and opponents "
            f"{times(balance.opponents.least, balance.opponents.most)}."
        )
    if method is Method.SITTINGS:
        evenings, clean = -(-games // sittings.GAMES), len(never_twice(players))
        text = "Four stay together for three games, each with each. Then the tables are remixed"
        if 3 * clean == games == players - 1:
            return f"{text}, so that everyone shares a table with everyone once."
        return f"{text}, and no two share a table again." if evenings <= clean else f"{text}."
    if method is Method.PAIRS:
        low, high = _shares(games, pairs.games_to_meet_all(players))
        meets = f"Every pair meets every other {times(low, high)}" if low else "No pairs meet twice"
        return f"Consecutive names are partners. {meets}{_sits_out(players, games, 'each pair')}."
    low, high = _shares(games * (players // 4 * 2), everyone)
    if low:
        return f"Everyone partners everyone {times(low, high)}{_sits_out(players, games, '')}."
    return f"Nobody has the same partner twice{_sits_out(players, games, 'everyone')}."


def verdict_on(balance: Balance) -> str:
    """Only even counts prove that nothing is fairer."""
    spreads: dict[str, Spread[Any]] = {
        "partners": balance.partners,
        "opponents": balance.opponents,
        "sit-outs": balance.sit_outs,
    }
    uneven = [
        f"{what} ({spread} times, {float(spread.above_even):.1%} above even)"
        for what, spread in spreads.items()
        if not spread.is_even
    ]
    if not uneven:
        return (
            "This is the fairest possible: partners, opponents and sit-outs "
            "are each shared out to within one."
        )
    return f"The counts are uneven for {listed(uneven)}, so a fairer draw may exist."


def times(least: int, most: int) -> str:
    words = {1: "once", 2: "twice"}
    if least == most:
        return words.get(most, f"{most} times")
    if most - least == 1 and most in words:
        return "once or twice" if least else "once at most"
    return f"{least} {'or' if most - least == 1 else 'to'} {most} times"


def _sits_out(players: int, games: int, who: str) -> str:
    if players % 4 == 0:
        return ""
    often = times(*_shares(games * (players % 4), players))
    return f", and {who} sits out {often}" if who else f" and sits out {often}"


def _shares(total: int, among: int) -> tuple[int, int]:
    return total // among, -(-total // among)
