"""Events of teams, for tests. A player is called after the team: "Oak 1" and "Oak 2" are a pair."""

import io
from dataclasses import replace
from random import Random

import openpyxl

from tests.helpers import BY
from tournament.events.drawing import create_event
from tournament.kinds import kind_of
from tournament.whist.actions.scores import record_score
from tournament.whist.actions.teams import usual_plan_for
from tournament.whist.reports.schedule import schedule_of
from tournament.whist.reports.teams import team_standings_of

TREES = ["Oak", "Elm", "Ash", "Yew", "Fir", "Box", "Bay", "Lime", "Pine"]


def players_of(sizes):
    return [f"{team} {number}" for team, size in sizes.items() for number in range(1, size + 1)]


def make_teams(sizes, name, **choices):
    plan = replace(usual_plan_for(sizes), **choices)
    return create_event(name, players_of(sizes), plan, BY)


def make_match(a_side=6, name="Match", **choices):
    """Home against Away, by tricks."""
    return make_teams({"Home": a_side, "Away": a_side}, name, **choices)


def make_forts(forts=3, name="Forts", **choices):
    """Oak, Elm, Ash and so on, by hands won."""
    names = TREES + [f"Fort {number}" for number in range(len(TREES) + 1, forts + 1)]
    return make_teams(dict.fromkeys(names[:forts], 4), name, **choices)


def score(event, game, table, *totals):
    """Record what North and South won."""
    sheet = event.whist.scoring.check(event.whist.hands, *totals)
    return record_score(event, game, table, sheet, BY)


def workbook_of_a_score_and_flags():
    """Oak has 5 flags, and won both hands at table 1 in game 1. The standings say otherwise."""
    book = openpyxl.Workbook()
    sheets = {
        "Teams": [("Team", "Flags"), ("Elm", 9)],
        "Flags": [("Team", "Flags"), ("Oak", 5), ("Elm", None)],
        "Games": [("Game", "Table", "Hands won"), (1, 1, 2)],
    }
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def play_out(event, seed=1):
    kind_of(event).play.play_sample(event, event.tables.count(), Random(seed), BY)


def team_scores(event):
    """Each team's place, name and score, best first."""
    rows = team_standings_of(schedule_of(event)).rows
    return [(str(row.place or ""), row.name, row.score) for row in rows]
