"""The upgrade that marks the play-offs which were made before there was a mark for them."""

from importlib import import_module

from django.apps import apps
from django.db import connection

from tests.helpers import BY, make_event, names
from tournament.models import KnockoutSettings
from tournament.seasons.actions import create_season

migration = import_module("tournament.migrations.0021_play_offs")


def test_a_knockout_is_marked_if_it_is_named_for_a_season_or_plays_off_an_event(db):
    night = make_event(names(4), name="Night")
    create_season("Winter", BY, events=[night])
    for name in ["Winter play-off", "Summer play-off", "Winter", "Shield"]:
        make_event(names(4), name=name, method="knockout")
    KnockoutSettings.objects.filter(event__name="Shield").update(plays_off=night)

    migration.mark_play_offs(apps, connection.schema_editor())

    marked = KnockoutSettings.objects.filter(is_play_off=True)
    assert {knockout.event.name for knockout in marked} == {"Winter play-off", "Shield"}
