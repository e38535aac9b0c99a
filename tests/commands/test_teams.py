"""A match and military whist, from names to prizes, each against a recount of its own files."""

import csv
from collections import Counter
from random import Random

import pytest

FORTS = ["Oak", "Elm", "Ash", "Yew", "Fir", "Box", "Bay", "Lime", "Pine"]
NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay"]


def rows_of(text):
    return list(csv.DictReader(text.splitlines()))


def write(path, header, rows):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def create(whist, tmp_path, teams, size):
    """Make the event, in which a player's surname is their team. Return its tables."""
    players = [(f"{name} {team}", team) for name in NAMES[:size] for team in teams]
    listed = write(tmp_path / "players.csv", ["name", "team"], players)
    whist.ok("create", "night", "--players", listed, "--method", "teams")
    return rows_of(whist.ok("draw", "night", "--format", "csv"))


def team_of(name):
    return name.split()[-1]


def play(whist, tmp_path, tables, hands, worth):
    """Record every hand's tricks. Return what each pair won, if tricks are `worth` so much."""
    luck = Random(3)
    results = []
    won = Counter()
    for table in tables:
        tricks = [luck.randint(2, 11) for _ in range(hands)]
        results.append([table["game"], table["table"], *tricks])
        won[f"{table['north']} & {table['south']}"] += sum(worth(n) for n in tricks)
        won[f"{table['east']} & {table['west']}"] += sum(worth(13 - n) for n in tricks)
    header = ["game", "table", *(f"hand {number}" for number in range(1, hands + 1))]
    whist.ok("results", "night", write(tmp_path / "results.csv", header, results))
    return won


def by_team(pairs):
    totals = Counter()
    for pair, total in pairs.items():
        totals[team_of(pair)] += total
    return totals


def check_standings_and_prizes(whist, totals):
    """Finish the event, compare it with the totals, and return each prize's winners."""
    assert whist.run("finish", "night").stderr == ""
    standings = rows_of(whist.ok("standings", "night", "--format", "csv"))
    places = {team: 1 + sum(other > totals[team] for other in totals.values()) for team in totals}
    assert {row["team"]: float(row["score"]) for row in standings} == totals
    assert {row["team"]: int(row["place"].rstrip("=")) for row in standings} == places
    prizes = {}
    for row in rows_of(whist.ok("prizes", "night", "--format", "csv")):
        title, winner, *_ = row.values()
        prizes.setdefault(title, set()).add(winner)
    assert prizes["First"] == {team for team in totals if places[team] == 1}
    return prizes


def best(totals):
    return {name for name, total in totals.items() if total == max(totals.values())}


def test_six_a_side_over_24_deals(whist, tmp_path):
    tables = create(whist, tmp_path, ["Oak", "Elm"], 6)
    assert len({(table["north"], table["east"]) for table in tables}) == len(tables) == 9
    assert {(team_of(table["north"]), team_of(table["east"])) for table in tables} == {
        ("Oak", "Elm")
    }
    pairs = play(whist, tmp_path, tables, hands=8, worth=lambda tricks: tricks)
    assert pairs.total() == 3 * 24 * 13
    prizes = check_standings_and_prizes(whist, by_team(pairs))
    assert prizes["Best of the pairs"] == best(pairs)
    listed = rows_of(whist.ok("standings", "night", "--pairs", "--format", "csv"))
    assert {row["player"]: int(row["total"]) for row in listed} == pairs
    members = rows_of(whist.ok("members", "--format", "csv"))
    assert {(team_of(row["name"]), row["guest"]) for row in members} == {
        ("Oak", ""),
        ("Elm", "yes"),
    }


@pytest.mark.parametrize("by_flags", [False, True], ids=["by tables", "by flags only"])
def test_nine_forts(whist, tmp_path, by_flags):
    tables = create(whist, tmp_path, FORTS, 4)
    visits = {(team_of(table["north"]), team_of(table["east"])) for table in tables}
    assert visits == {(fort, other) for fort in FORTS for other in FORTS if other != fort}
    if by_flags:
        totals = Counter(dict(zip(FORTS, [16, 21, 9, 18, 18, 14, 20, 13, 15], strict=True)))
        miscount = write(tmp_path / "flags.csv", ["team", "flags"], {**totals, "Oak": 15}.items())
        assert "add up to 143, but there should be 144" in (
            whist.run("results", "night", miscount).stderr
        )
        recount = write(tmp_path / "flags.csv", ["team", "flags"], totals.items())
        assert whist.run("results", "night", recount, "--replace").stderr == ""
    else:
        totals = by_team(play(whist, tmp_path, tables, hands=2, worth=lambda tricks: tricks > 6))
    assert totals.total() == 9 * 8 * 2
    prizes = check_standings_and_prizes(whist, totals)
    assert prizes["Booby prize"] == {fort for fort in FORTS if totals[fort] == min(totals.values())}
    assert ("Best of the pairs" in prizes) is not by_flags
