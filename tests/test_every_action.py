"""Every action, done and undone. A new one fails here until it is given an example."""

from datetime import timedelta
from decimal import Decimal

import pytest

from scoring.ascot.finish import Colour
from scoring.drive import CardScore
from scoring.whist_match import Line
from tests.everything import everything
from tests.helpers import AGREED, entry, import_results, make_event, play
from tests.league_import.sheets import import_sheet
from tests.teams.helpers import make_forts, players_of, workbook_of_a_score_and_flags
from tournament.club.actions.name import name_club
from tournament.club.actions.players import (
    give_entry,
    import_players,
    merge_players,
    remove_player,
    rename_player,
    retire_player,
)
from tournament.club.actions.scorers import invite_scorer
from tournament.desk import finishing
from tournament.desk.archiving import set_archived
from tournament.desk.notice import change_notice
from tournament.desk.printing import note_printing
from tournament.desk.prizes import give_prize, record_cut, set_categories, set_prizes
from tournament.desk.undoing import undo
from tournament.drive.actions.cards import change_settings, give_out, name_card
from tournament.drive.actions.scores import record_card
from tournament.events.drawing import draw_afresh
from tournament.events.history import ACTIONS, undo_path
from tournament.events.missed import add_people
from tournament.events.settings import rename_event, set_date
from tournament.hall.actions import showing
from tournament.kinds import kind_of
from tournament.knockout.actions.matches import record_race, swap_colours
from tournament.knockout.actions.settings import give_head_start, set_plate
from tournament.knockout.reports import bracket_of
from tournament.models import Change, Event, Penalty, Player
from tournament.models.event import today
from tournament.models.prizes import PrizeRule
from tournament.models.seasons import Season
from tournament.pairs_knockout.actions.matches import record_game
from tournament.pairs_knockout.actions.settings import PairsKnockoutChanged
from tournament.pairs_knockout.actions.settings import choose_scoring as choose_pairs_scoring
from tournament.paper.actions import record_scores
from tournament.seasons.actions import change_season, create_season, delete_season, finish_season
from tournament.whist.actions import attendance
from tournament.whist.actions.attendance import Duration
from tournament.whist.actions.flags import clear_flags, give_flags
from tournament.whist.actions.penalties import add_penalty, remove_penalty
from tournament.whist.actions.scores import clear_score, postpone, void_game
from tournament.whist.actions.settings import change_scoring, set_dates, set_trumps
from tournament.whist.actions.team_names import rename_teams
from tournament.whist.reports.schedule import schedule_of

BY = AGREED
NEXT_YEAR = today() + timedelta(days=365)
NO_UNDO = {
    "withdrawing": {"hall.link", "scorer.withdrawn", "season.link", "skill.link"},
    "deleting and restoring": {"event.deleted", "club.restored", "event.brought-back"},
    "taking back a league sheet": {"season.import-undone"},
    "no change of their own": {"echo", "note"},
}


def on_paper(scores):
    night = event("paper")
    record_scores(night, {entry(night, name): score for name, score in scores.items()}, BY)


def event(slug):
    return Event.objects.get(slug=slug)


def player(name):
    return Player.objects.get(name=name)


def again(slug, people):
    draw_afresh(event(slug), people, kind_of(event(slug)).setup.plan_of(event(slug)), BY)


def reseat(cup, people):
    attendance.reseat(cup, 1, 1, people, schedule_of(cup).table(1, 1).seating, BY)


def seated(cup, table):
    return [each.name for each in schedule_of(cup).table(1, table).players]


def with_a_penalty_in_the_last_game(cup):
    add_penalty(cup, schedule_of(cup).table(6, 1).players[0].id, 6, -1, 0, "Late", BY)
    postpone(cup, 6, 1, BY, postponed=True)


def entered_twice(cup):
    attendance.leave(cup, entry(cup, "A"), 4, Duration.REST, BY)
    attendance.join(cup, "Ay", 5, BY)


def won_through(cup):
    for number in range(5, 12):
        record_race(event("knockout"), number, 1, Colour.BLACK, BY)


def changed_winner(cup):
    loser = bracket_of(event("knockout")).match(5).sheet.winner(1).other
    record_race(event("knockout"), 5, 1, loser, BY)


def decided(cup):
    for match in bracket_of(event("knockout")).matches[:4]:
        record_race(event("knockout"), match.number, 1, Colour.BLACK, BY)
    won_through(cup)


def pairs_won_through(cup):
    for match in (1, 2, 3, 4, 5):
        record_game(event("new-pairs_knockout"), match, 1, Line.UPPER, BY)


def forts(cup):
    make_forts(3)


def oak():
    return event("forts").teams.get(number=1).id


def forts_with_flags(cup):
    give_flags(make_forts(3), {oak(): 5}, BY)


SCORES = "game,table,hands won,tricks won\n1,1,5,60\n3,2,11,77\n4,1,7,68"
LEAGUE = "Name,2020-01-07,2020-01-14\nA,50,60\nNew,55,"
# The code, what is done, and what must be done first.
EXAMPLES = [
    ("event.created", lambda cup: make_event(["A", "New", "New", "Spare"], "Plate")),
    ("paper.score", lambda cup: on_paper({"Player 001": Decimal(99)})),
    ("paper.score", lambda cup: on_paper({"Player 001": None})),
    ("paper.scores", lambda cup: on_paper({"Player 001": None, "Player 009": Decimal(99)})),
    ("paper.added", lambda cup: add_people(event("paper"), ["New", "Spare"], BY)),
    ("event.drawn", lambda cup: again("new-whist", [*"ABCDEFGHIJK", "New"])),
    ("event.drawn", lambda cup: again("new-knockout", ["A", "New", "A"])),
    ("event.renamed", lambda cup: rename_event(cup, "Bowl", BY)),
    ("event.dated", lambda cup: set_date(cup, NEXT_YEAR, BY)),
    ("event.finished", lambda cup: finishing.finish(cup, BY)),
    ("event.reopened", lambda cup: finishing.reopen(event("tied"), BY)),
    ("event.archived", lambda cup: set_archived(cup, BY, archived=True)),
    ("event.unarchived", lambda cup: set_archived(event("old"), BY, archived=False)),
    (
        "prize.cut",
        lambda cup: record_cut(event("tied"), "First", entry(event("tied"), "A"), BY),
    ),
    ("prize.list", lambda cup: set_prizes(cup, [PrizeRule(title="Raffle")], BY, one_each=True)),
    ("prize.list", lambda cup: set_categories(cup, {entry(cup, "A"): "Lady"}, BY)),
    (
        "prize.list",
        lambda cup: give_prize(cup, "Raffle", "Spare", BY),
        lambda cup: set_prizes(cup, [PrizeRule(title="Raffle")], BY, one_each=True),
    ),
    ("notice.changed", lambda cup: change_notice(cup, NEXT_YEAR, None, BY)),
    ("event.created", lambda cup: make_event(list("ABCDE"), "Next", like=cup, host="New")),
    ("player.list", lambda cup: retire_player(player("A"), BY, retired=True)),
    ("whist.replanned", lambda cup: attendance.take_register(cup, [*"ABC", "New"], 4, BY)),
    ("hall.changed", lambda cup: showing.hide_standings(cup, BY, hidden=True)),
    ("hall.changed", lambda cup: showing.set_clock(cup, 50, BY)),
    ("season.changed", lambda cup: create_season("Other", BY, events=[cup], best=2)),
    (
        "season.changed",
        lambda cup: change_season(Season.objects.get(), BY, [event("old")], [cup], total=True),
    ),
    ("season.changed", lambda cup: finish_season(Season.objects.get(), BY, finished=True)),
    ("season.changed", lambda cup: delete_season(Season.objects.get(), BY)),
    ("season.imported", lambda cup: import_sheet(Season.objects.get(), LEAGUE, BY)),
    ("season.imported", lambda cup: import_sheet(Season(name="Other"), LEAGUE, BY)),
    ("club.named", lambda cup: name_club("Little Trumping", BY)),
    ("scorer.invited", lambda cup: invite_scorer("Pat", BY)),
    ("player.list", lambda cup: import_players(["New", "A", "A"], BY)),
    ("player.list", lambda cup: remove_player(player("Spare"), BY)),
    ("player.renamed", lambda cup: rename_player(player("A"), "Ada", "York", BY)),
    ("player.merged", lambda cup: merge_players(player("Spare"), player("A"), BY)),
    ("player.merged", lambda cup: merge_players(player("A"), player("Ay"), BY), entered_twice),
    ("player.entry-given", lambda cup: give_entry(player("A"), entry(cup, "A"), "A", BY)),
    ("undone", lambda cup: undo(cup.changes.latest("id"), BY), entered_twice),
    ("whist.score", lambda cup: play(cup, 4, 1)),
    ("whist.score", lambda cup: play(cup, 3, 2)),
    ("whist.score", lambda cup: void_game(cup, 1, 1, BY)),
    ("whist.score", lambda cup: clear_score(cup, 1, 1, BY)),
    ("whist.import", lambda cup: import_results(cup, SCORES, True, BY)),
    ("whist.postponed", lambda cup: postpone(cup, 4, 1, BY, postponed=True)),
    ("whist.penalty", lambda cup: add_penalty(cup, entry(cup, "B"), 2, 0, -3, "Late", BY)),
    ("whist.penalty-removed", lambda cup: remove_penalty(cup, Penalty.objects.get().id, BY)),
    (
        "whist.replanned",
        lambda cup: attendance.join(cup, "New", None, BY),
        lambda cup: void_game(cup, 6, 1, BY),
    ),
    (
        "whist.replanned",
        lambda cup: attendance.set_length(cup, 4, BY),
        with_a_penalty_in_the_last_game,
    ),
    ("whist.replanned", lambda cup: attendance.set_length(cup, 8, BY)),
    ("whist.replanned", lambda cup: attendance.keep_seated(cup, entry(cup, "A"), 2, 4, BY)),
    ("whist.reseated", lambda cup: reseat(cup, ["New", seated(cup, 2)[0], *seated(cup, 1)[2:]])),
    ("whist.scoring", lambda cup: change_scoring(cup, 9, "percentage", 50, BY)),
    ("event.created", forts),
    ("event.drawn", lambda cup: again("forts", players_of({"Yew": 8, "Oak": 4})), forts),
    ("whist.flags", lambda cup: give_flags(event("forts"), {oak(): 5}, BY), forts),
    ("whist.flags", lambda cup: clear_flags(event("forts"), BY), forts_with_flags),
    (
        "whist.import-with-flags",
        lambda cup: import_results(event("forts"), workbook_of_a_score_and_flags(), True, BY),
        forts,
    ),
    ("whist.teams-renamed", lambda cup: rename_teams(event("forts"), {oak(): "Yew"}, BY), forts),
    ("whist.replanned", lambda cup: attendance.set_length(event("forts"), 4, BY), forts),
    ("whist.trumps", lambda cup: set_trumps(cup, "HCDS", BY)),
    ("whist.date", lambda cup: set_dates(cup, {2: NEXT_YEAR}, BY)),
    ("drive.score", lambda cup: record_card(event("drive"), 1, CardScore(70, 71), BY)),
    ("drive.score", lambda cup: record_card(event("drive"), 9, CardScore(70), BY)),
    (
        "drive.import",
        lambda cup: import_results(event("drive"), "card,total\n1,150\n9,160", True, BY),
    ),
    ("drive.cards", lambda cup: give_out(event("drive"), 15, BY)),
    ("drive.cards", lambda cup: give_out(event("drive"), 9, BY)),
    ("drive.name", lambda cup: name_card(event("drive"), 1, "Player 002", BY)),
    ("drive.name", lambda cup: name_card(event("drive"), 1, "New", BY)),
    ("drive.settings", lambda cup: change_settings(event("drive"), 20, "SHDC", 6, BY)),
    ("event.drawn", lambda cup: again("new-drive", ["A", "New"])),
    ("knockout.settings", lambda cup: set_plate(event("knockout"), BY, wanted=True)),
    (
        "knockout.settings",
        lambda cup: give_head_start(
            event("knockout"), entry(event("knockout"), "Player 001"), 3, BY
        ),
    ),
    ("event.drawn", lambda cup: again("new-pairs_knockout", ["A", "New", "B", "C"])),
    (
        "pairs_knockout.settings",
        lambda cup: choose_pairs_scoring(event("new-pairs_knockout"), "wins", 4, BY),
    ),
    (
        "pairs_knockout.settings",
        lambda cup: PairsKnockoutChanged.set_plate(event("pairs_knockout"), BY, wanted=True),
    ),
    (
        "pairs_knockout.result",
        lambda cup: record_game(event("new-pairs_knockout"), 1, 1, Line.LOWER, BY),
        pairs_won_through,
    ),
    (
        "pairs_knockout.import",
        lambda cup: import_results(event("new-pairs_knockout"), "match,winner\n1,lower", True, BY),
        pairs_won_through,
    ),
    ("knockout.result", changed_winner, decided),
    ("knockout.result", lambda cup: swap_colours(event("knockout"), 11, BY), decided),
    (
        "knockout.import",
        lambda cup: import_results(event("knockout"), "match,winner\n5,red\n9,red", True, BY),
        decided,
    ),
]


def test_every_action_has_an_example_or_is_a_known_exception():
    exceptions = set().union(*NO_UNDO.values())
    assert {code for code, each in ACTIONS.items() if not each.can_undo} == exceptions
    assert {code for code, *_ in EXAMPLES} | exceptions == ACTIONS.keys()


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example[0])
def test_doing_and_undoing_leaves_all_but_the_history_as_it_was(desk, sample, example):
    code, act, *preparations = example
    cup = sample
    for prepare in preparations:
        prepare(cup)
    note_printing(cup, "evening", [4, 5, 6])
    before = everything()
    act(cup)
    change, after = Change.objects.latest("id"), everything()
    assert (change.action, after != before) == (code, True)
    history = f"/events/{change.event.slug}/history/" if change.event else "/history/"
    assert f'action="{undo_path(change)}"' in desk.get(history).text
    done = undo(change, BY)
    assert everything() == before
    if ACTIONS[done.action].can_undo:
        undo(done, BY)
        assert everything() == after
