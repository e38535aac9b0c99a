"""A club with something of everything in it, and all that can be read of a club."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from random import Random

from django.contrib.auth.models import User
from django.db import transaction

from scoring.drive import Movement
from scoring.ranking import Test
from scoring.whist import ScoreSheet
from tests.helpers import AGREED, BY, entry, make_event, names, play, play_games
from tournament.brackets.plan import BracketPlan
from tournament.club.actions.players import rename_player
from tournament.club.actions.scorers import invite_scorer
from tournament.desk.archiving import set_archived
from tournament.desk.finishing import finish
from tournament.desk.notice import change_notice
from tournament.desk.prizes import give_prize, set_categories, set_prizes
from tournament.desk.reports import prize_list
from tournament.draws.methods import Method
from tournament.drive.actions.drawing import DrivePlan
from tournament.events.actor import Actor
from tournament.events.drawing import create_event
from tournament.events.printed import to_print_again
from tournament.hall.actions.showing import ask_for_approval, hide_standings, set_clock
from tournament.kinds import KINDS, kind_of
from tournament.knockout.actions.drawing import KnockoutPlan
from tournament.models import Change, Event, KeptLinks, Player, Version
from tournament.models.prizes import PrizeRule
from tournament.models.relations import club_models, fields_of
from tournament.pairs_knockout.actions.drawing import PairsKnockoutPlan
from tournament.paper.setup import PaperPlan
from tournament.seasons.actions import create_season
from tournament.storage.journal import CACHE_KEYS
from tournament.whist.actions import attendance
from tournament.whist.actions.attendance import Duration
from tournament.whist.actions.drawing import WhistPlan
from tournament.whist.actions.penalties import add_penalty
from tournament.whist.actions.scores import record_score
from tournament.whist.actions.teams import TeamsPlan
from tournament.whist.reports.schedule import schedule_of


def sample_club():
    """An event of every kind, played and unplayed, and the whist event "cup" with its mishaps."""
    cup = make_event(list("ABCDEFGHI"), games=6)
    play_games(cup, 2)
    play(cup, 3, 1)
    add_penalty(cup, schedule_of(cup).table(1, 1).players[0].id, 1, -1, 0, "Revoke", BY)
    attendance.leave(cup, entry(cup, "I"), 6, Duration.GAME, AGREED)
    waiting = ScoreSheet.by_hand([7] * 11)
    record_score(cup, 3, 2, waiting, Actor("Table 2", "a phone"), awaiting=True)
    record_score(cup, 1, 1, waiting, BY)
    for kind in KINDS.values():
        for name, results in [(f"New {kind.code}", 0), (kind.code, 4)]:
            options = {"method": kind.setup.METHODS[0], "in_order": True, "seed": 1}
            event = create_event(name, names(12), kind.setup.plan_from(options, names(12)), BY)
            kind.play.play_sample(event, results, Random(1), BY)
    tied = make_event(list("ABCD"), "Tied", games=1)
    play(tied, 1, 1)
    finish(tied, BY)
    set_archived(make_event(list("ABCD"), "Old", games=1), BY, archived=True)
    create_season("League", BY, events=[cup, tied])
    invite_scorer("Sam", BY)
    Player.objects.create(name="Spare")
    rename_player(Player.objects.create(name="Odd"), "Other", "", BY)
    return cup


# Between them, each kind's plans leave no choice at its default. The number is of the players.
WHIST = {"hands": 9, "test": Test.MULTIPLICATION, "trumps": "HCDSN", "placing_share": 40}
DRIVE = {"hands": 12, "trumps": "SHCD", "waiting_score": 6, "lady": "Red", "gent": "Blue"}
KNOCKOUT = {"best_of": 3, "final_best_of": 5, "deals": 2, "head_starts": {1: 3}}
PAIRS = {"best_of": 3, "final_best_of": 5, "hands": 6}
ONE_NIGHT = {"games": 2, "games_per_sitting": None, "rest_evenly": True}
EVERY_OPTION = {
    "Host idle": (5, WhistPlan(**WHIST, **ONE_NIGHT, host="Host", seated={0: 1})),
    "Host playing": (7, WhistPlan(**WHIST, method=Method.SITTINGS, games=6, host="Host")),
    "Fixed pairs": (6, WhistPlan(**WHIST, method=Method.PAIRS, seated={0: 1})),
    "Euchre": (5, WhistPlan(scoring="points", sit_out_score=10, games=2)),
    "Team match": (8, TeamsPlan(**WHIST, teams={"Home": 4, "Away": 4})),
    "Forts": (12, TeamsPlan(scoring="hands", hands=2, teams={"Oak": 4, "Elm": 4, "Ash": 4})),
    "Spare cards": (8, DrivePlan(**DRIVE, movement=Movement.LOSERS, cards=11)),
    "Partner drive": (8, DrivePlan(**DRIVE, movement=Movement.PARTNERS)),
    "With a plate": (8, KnockoutPlan(**KNOCKOUT, second_chance="plate", third_place=True)),
    "Pairs with a plate": (
        16,
        PairsKnockoutPlan(**PAIRS, scoring="tricks", second_chance="plate", third_place=True),
    ),
    "Bid whist": (10, PairsKnockoutPlan(**PAIRS, scoring="wins", second_chance="double")),
    "On paper": (5, PaperPlan()),
    "Two lives": (5, KnockoutPlan(**KNOCKOUT, second_chance="double")),
}


def event_with_every_option(name, results):
    """One of those events, as the second night of a run, with all that any event can have."""
    players, plan = EVERY_OPTION[name]
    plan = replace(plan, seed=1, in_order=True)
    earlier = create_event("Earlier", names(players), plan, BY, day=date(2027, 1, 5))
    plan = replace(plan, like=earlier)
    if isinstance(plan, BracketPlan):
        plan = replace(plan, is_play_off=True, plays_off=earlier)
    event = create_event(name, names(players), plan, BY, day=date(2027, 1, 12))
    set_categories(event, {entry(event, names(1)[0]): "Junior"}, BY)
    prizes = [PrizeRule(title="Best junior", rank=1, category="Junior"), PrizeRule(title="Raffle")]
    set_prizes(event, prizes, BY, one_each=True)
    give_prize(event, "Raffle", names(1)[0], BY)
    change_notice(event, date(2027, 2, 2), 3, BY)
    hide_standings(event, AGREED, hidden=True)
    ask_for_approval(event, BY, needed=False)
    set_clock(event, 50, BY)
    kind_of(event).play.play_sample(event, results, Random(1), BY)
    return event


def everything():
    """Every report but the history, and every row that is not history."""
    found = {"scorers": list(User.objects.filter(is_active=True, is_staff=False).values("id"))}
    for model in club_models():
        if model not in (Change, KeptLinks) and not issubclass(model, Version):
            columns = [each.column for each in fields_of(model) if each.column not in CACHE_KEYS]
            found[model] = list(model.objects.order_by("id").values_list(*columns))
    for event in Event.objects.with_settings():
        kind, offered = kind_of(event), kind_of(event).documents.sheets
        found[event.slug] = [
            kind.documents.draw_listing(event) if kind.has_draw else None,
            kind.documents.standings_listing(event),
            kind.play.missing(event),
            [(each.title, each.winners) for each in prize_list(event)],
            [(s.slug, s.state, s.outcome) for s in kind.play.subjects(event).values()],
            to_print_again(event, event.printings.all(), offered, ""),
        ]
    return found


@contextmanager
def tried_out():
    """Whatever is done inside is taken back."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
