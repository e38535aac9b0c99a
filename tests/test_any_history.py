"""Actions, undos and redos of every kind, mixed at random from a seed.

Whatever the order, Undo works wherever History offers it and nowhere else, no score goes without
a line of its own, and a finished season stays as it is. None of this is judged by the rules' own
audit, which is what is being tested.
"""

import os
from collections import Counter
from contextlib import suppress
from decimal import Decimal
from random import Random

import pytest

from scoring.ascot.finish import Colour, finish_of
from scoring.ascot.match import Ending
from scoring.drive import CardScore
from scoring.whist_match import Line
from tests.everything import everything, tried_out
from tests.helpers import AGREED, import_results, make_event, make_knockout, play
from tests.teams.helpers import make_forts, score
from tournament.club.actions import players
from tournament.desk import finishing
from tournament.desk.undoing import bring_back, undo
from tournament.drive.actions import cards
from tournament.drive.actions.scores import record_card
from tournament.drive.reports import drive_of
from tournament.errors import Refusal
from tournament.events.drawing import create_event, set_order
from tournament.events.history import Undone, action_of
from tournament.events.lines import lines_of
from tournament.events.missed import add_people
from tournament.kinds import KINDS, kind_of
from tournament.knockout.actions import matches, settings
from tournament.knockout.reports import bracket_of
from tournament.models import Change, Event, Player, Season, State
from tournament.pairs_knockout.actions import matches as games
from tournament.pairs_knockout.actions.drawing import PairsKnockoutPlan
from tournament.pairs_knockout.actions.settings import PairsKnockoutChanged, choose_scoring
from tournament.paper.actions import record_scores
from tournament.paper.reports import register_of
from tournament.scores.sample import random_sheet
from tournament.seasons import actions as seasons
from tournament.seasons.reports import table_of
from tournament.whist.actions import attendance, penalties, scores
from tournament.whist.actions.attendance import Duration
from tournament.whist.actions.flags import clear_flags, give_flags
from tournament.whist.actions.settings import choose_scoring as choose_whist_scoring
from tournament.whist.actions.team_names import rename_teams
from tournament.whist.reports.schedule import schedule_of

BY = AGREED
NAMES = ["Ann", "ann", "Bob", "Zoe", "A", "1"]
STEPS = 60
# More can be tried with WHIST_SEEDS.
SEEDS = range(int(os.environ.get("WHIST_SEEDS", "0"))) or (4, 13)


def whist_step(event, luck):
    schedule = schedule_of(event)
    table = luck.choice(list(schedule.tables))
    game, number = table.game, table.number
    who = luck.choice(schedule.entrants).id
    name, duration = luck.choice(NAMES), luck.choice(list(Duration))
    seated = luck.sample([player.name for player in table.players] + [name], 4)
    row = f"game,table,hands won,tricks won\n{game},{number},5,{luck.randint(60, 70)}"
    return [
        lambda: play(event, game, number, tricks=luck.randint(60, 80)),
        lambda: import_results(event, row, True, BY),
        lambda: scores.clear_score(event, game, number, BY),
        lambda: scores.void_game(event, game, number, BY),
        lambda: scores.postpone(event, game, number, BY, postponed=not table.postponed),
        lambda: attendance.join(event, name, None, BY),
        lambda: attendance.leave(event, who, None, duration, BY),
        lambda: attendance.substitute(
            event, who, name, game, duration, BY, substitute_scores=luck.random() < 0.5
        ),
        lambda: attendance.reseat(event, game, number, seated, table.seating, BY),
        lambda: attendance.set_length(event, luck.randint(2, 5), BY),
        lambda: penalties.add_penalty(event, table.credited[0].id, game, -1, 0, "Revoke", BY),
        *(lambda p=p: penalties.remove_penalty(event, p.id, BY) for p in schedule.penalties[:1]),
    ]


def teams_step(event, luck):
    """Every step of a whist event, many of which teams refuse, and then their own."""
    team = luck.choice(list(event.teams.order_by("number")))
    table = luck.choice(list(schedule_of(event).tables))
    count = luck.randint(0, 2)
    player = luck.choice(schedule_of(event).entrants).name
    absent = table.credited[0].id
    return [
        *whist_step(event, luck)[2:],
        lambda: score(event, table.game, table.number, count),
        lambda: attendance.substitute(
            event, absent, player, table.game, Duration.GAME, BY, substitute_scores=False
        ),
        lambda: give_flags(event, {team.id: count}, BY),
        lambda: import_results(event, f"team,flags\n{team},{count}", True, BY),
        lambda: clear_flags(event, BY),
        lambda: rename_teams(event, {team.id: luck.choice(NAMES)}, BY),
        lambda: choose_whist_scoring(event, luck.choice(["hands", "tricks"]), None, BY),
    ]


def drive_step(event, luck):
    card = luck.choice(drive_of(event).cards[-4:])
    total = luck.randint(6, 7) * event.drive.hands + luck.randint(0, 9)
    return [
        lambda: record_card(event, card.number, CardScore(total=total), BY),
        lambda: import_results(event, f"card,total\n{card.number},{total}", True, BY),
        lambda: record_card(event, card.number, CardScore(), BY, expected=card),
        lambda: cards.give_out(event, luck.randint(7, 12), BY),
        lambda: cards.name_card(event, card.number, luck.choice(NAMES), BY),
        lambda: cards.change_settings(event, luck.choice([12, 24]), "HCDS", 7, BY),
    ]


def knockout_step(event, luck):
    bracket = bracket_of(event)
    match = luck.choice([match for match in bracket.matches if match.has_both])
    number, colour = match.number, luck.choice(list(Colour))
    finish = finish_of([start + luck.randint(0, 4) for start in match.course.starts])
    who = luck.choice(bracket.entrants).id
    return [
        lambda: matches.record_race(event, number, 1, colour, BY),
        lambda: matches.record_race(event, number, 1, finish, BY),
        lambda: import_results(event, f"match,winner\n{number},{colour}", True, BY),
        lambda: matches.end_match(event, number, Ending.WITHDRAWAL, colour, BY),
        lambda: matches.clear_match(event, number, BY),
        lambda: matches.swap_colours(event, number, BY),
        lambda: settings.set_plate(event, BY, wanted=luck.random() < 0.5),
        lambda: settings.give_head_start(event, who, luck.choice([0, 3]), BY),
    ]


def pairs_knockout_step(event, luck):
    matches = kind_of(event).play.subjects(event).values()
    match = luck.choice([match for match in matches if match.has_both])
    number, line = match.number, luck.choice(list(Line))
    sheet = random_sheet(match.scoring, match.hands, luck)
    return [
        lambda: games.record_game(event, number, 1, line, BY),
        lambda: games.record_game(event, number, luck.randint(1, 3), sheet, BY),
        lambda: import_results(event, f"match,winner\n{number},{line}\n{number},{line}", True, BY),
        lambda: games.end_match(event, number, Ending.WITHDRAWAL, line, BY),
        lambda: games.clear_match(event, number, BY),
        lambda: PairsKnockoutChanged.set_plate(event, BY, wanted=luck.random() < 0.5),
        lambda: choose_scoring(event, luck.choice(["1889", "tricks", "wins"]), 4, BY),
    ]


def paper_step(event, luck):
    entry_id = luck.choice(register_of(event)[-4:]).entrant.id
    name, score = luck.choice(NAMES), luck.randint(140, 170)
    return [
        lambda: record_scores(event, {entry_id: Decimal(score)}, BY),
        lambda: record_scores(event, {entry_id: None}, BY),
        lambda: import_results(event, f"name,score\n{name},{score}\nB,{score}", True, BY),
        lambda: add_people(event, [name], BY),
    ]


def club_step(event, luck):
    one, other = luck.sample(list(Player.objects.order_by("id")), 2)
    name, score = luck.choice(NAMES), luck.choice(["night", "places"])
    night = luck.choice(list(Event.objects.order_by("id")))
    steps = [
        lambda: players.rename_player(one, name, "", BY),
        lambda: players.merge_players(one, other, BY),
        lambda: players.import_players([name], BY),
        lambda: seasons.create_season("League", BY, "league", [event], score=score),
        lambda: set_order(event, kind_of(event).setup.plan_of(event), None, BY),
        lambda: finishing.reopen(event, BY) or finishing.finish(event, BY),
    ]
    if season := Season.objects.first():
        steps += [
            lambda: seasons.change_season(season, BY, score=score),
            lambda: seasons.change_season(season, BY, add=[night]),
            lambda: seasons.finish_season(season, BY, finished=not season.finished),
            lambda: seasons.delete_season(season, BY),
        ]
    return steps


STEPS_OF = {
    "whist": whist_step,
    "drive": drive_step,
    "knockout": knockout_step,
    "pairs_knockout": pairs_knockout_step,
    "paper": paper_step,
    "teams": teams_step,
}


def counted_scores(event):
    """The slugs of the scores that count for someone."""
    subjects = kind_of(event).play.subjects(event).values()
    counted = [subject for subject in subjects if subject.state == State.COUNTED]
    return {subject.slug for subject in counted if getattr(subject, "holder", "") != "Dummy"}


def finished_seasons():
    terms = ["id", "score", "best", "links__event"]
    return set(Season.objects.filter(finished=True).values_list(*terms))


def has_done_something(undo_line):
    """An undo that puts rows back must have written some. The others keep no rows."""
    if not isinstance(action_of(undo_line), Undone):
        return True
    tables = undo_line.rows.values()
    return any(table["added"] or table["changed"] or table["deleted"] for table in tables)


def go_back(event, luck, tally):
    """Try a few lines of the history, and then keep the undo of one."""
    lines = lines_of(event, kind_of(event).play.subjects(event), 8) + lines_of(None, {}, 4)
    changes = Change.objects.in_bulk([line.id for line in lines])
    lines = [line for line in lines if changes[line.id].action != "event.created"]
    for line in luck.sample(lines, min(4, len(lines))):
        with tried_out():
            change = Change.objects.get(id=line.id)
            if line.undo_path:
                assert has_done_something(undo(change, BY)), line.text
            elif line.obstacle:
                with pytest.raises(Refusal):
                    undo(change, BY)
                tally["refused"] += 1
            if line.can_bring_back:
                with suppress(Refusal):
                    bring_back(change, BY)
    offered = [changes[line.id] for line in lines if line.undo_path]
    redos = [change for change in offered if isinstance(action_of(change), Undone)]
    if offered:
        change = luck.choice(redos if redos and luck.random() < 0.5 else offered)
        undo(change, BY)
        tally["redone" if change in redos else "undone"] += 1


def check_the_teams(event):
    teams = list(event.teams.all())
    assert [team.entries.count() for team in teams] == [4, 4, 4]
    assert len({team.name.lower() for team in teams}) == 3
    assert event.whist.scoring_name == "hands" or all(team.flags is None for team in teams)
    for table in schedule_of(event).tables:
        north, south, east, west = (player.team for player in table.credited)
        assert north == south != east == west
        assert table.credited[0].team == table.drawn[0].team


def check_the_club(event):
    if event.kind == "drive":
        drive = drive_of(event)
        assert not any(card.score.faults(event.drive.hands) for card in drive.cards)
    if event.kind == "whist":
        schedule = schedule_of(event)
        assert all(penalty.game <= len(schedule.games) for penalty in schedule.penalties)
    if event.slug == "teams":
        check_the_teams(event)
    if event.kind == "pairs_knockout":
        for match in kind_of(event).play.subjects(event).values():
            assert all(match.scoring.accepts(game.sheet) for game in match.games if game.sheet)
    for season in Season.objects.filter(score="night"):
        # A night on paper fits a season of any sort.
        assert len(set(season.links.values_list("event__kind", flat=True)) - {"paper"}) <= 1
        table_of(season)
    members = [str(member).lower() for member in Player.objects.all()]
    assert len(members) == len(set(members))


def test_every_kind_has_steps():
    assert STEPS_OF.keys() == KINDS.keys() | {"teams"}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", STEPS_OF)
def test_actions_undos_and_redos_in_any_order(db, kind, seed):
    luck, tally = Random(seed), Counter()
    make_event(list("ABCDEFGH"), "whist", games=3)
    make_event(list("ABCDEFGHIJK"), "drive", method="drive")
    make_knockout(5, name="knockout")
    if kind == "pairs_knockout":
        create_event(kind, list("ABCDEFGHIJ"), PairsKnockoutPlan(best_of=3, seed=1), BY)
    if kind == "teams":
        make_forts(3, "teams", games=3)
    if kind == "paper":
        make_event(list("ABCDE"), "paper", method="paper")
    for _ in range(STEPS):
        event = Event.objects.with_settings().get(slug=kind)
        counted, finished = counted_scores(event), finished_seasons()
        last_line = Change.objects.latest("id").id
        roll = luck.random()
        if roll < 0.35:
            go_back(event, luck, tally)
        else:
            steps = club_step if roll < 0.55 or event.finished else STEPS_OF[kind]
            with suppress(Refusal):
                luck.choice(steps(event, luck))()
        event = Event.objects.with_settings().get(slug=kind)
        named = set(Change.objects.filter(id__gt=last_line).values_list("subject", flat=True))
        assert counted - counted_scores(event) <= named
        assert not (finished and finished_seasons()) or finished == finished_seasons()
        check_the_club(event)
    assert everything()
    assert tally["undone"]
    assert tally["refused"]
