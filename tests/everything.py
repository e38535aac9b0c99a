"""A club with something of everything in it, and all that can be read of a club."""

from contextlib import contextmanager
from random import Random

from django.contrib.auth.models import User
from django.db import transaction

from scoring.whist import ScoreSheet
from tests.helpers import AGREED, BY, entry, make_event, names, play, play_games
from tournament.club.actions.players import rename_player
from tournament.club.actions.scorers import invite_scorer
from tournament.desk.archiving import set_archived
from tournament.desk.finishing import finish
from tournament.desk.reports import prize_list
from tournament.events.actor import Actor
from tournament.events.drawing import create_event
from tournament.events.printed import to_print_again
from tournament.kinds import KINDS, kind_of
from tournament.models import Change, Event, KeptLinks, Player, Version
from tournament.models.relations import club_models, fields_of
from tournament.seasons.actions import create_season
from tournament.storage.journal import CACHE_KEYS
from tournament.whist.actions import attendance
from tournament.whist.actions.attendance import Duration
from tournament.whist.actions.penalties import add_penalty
from tournament.whist.actions.scores import record_score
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
    set_archived(make_event(list("ABCD"), "Old", games=1), True, BY)
    create_season("League", BY, events=[cup, tied])
    invite_scorer("Sam", BY)
    Player.objects.create(name="Spare")
    rename_player(Player.objects.create(name="Odd"), "Other", "", BY)
    return cup


def everything():
    """Every report but the history, and every row that is not history."""
    found = {"scorers": list(User.objects.filter(is_active=True, is_staff=False).values("id"))}
    for model in club_models():
        if model not in (Change, KeptLinks) and not issubclass(model, Version):
            columns = [each.column for each in fields_of(model) if each.column not in CACHE_KEYS]
            found[model] = list(model.objects.order_by("id").values_list(*columns))
    for event in Event.objects.with_settings():
        kind, offered = kind_of(event), kind_of(event).documents.SHEETS
        found[event.slug] = [
            kind.documents.draw_listing(event),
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
