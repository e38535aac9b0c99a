from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Q

from tournament.migrations._ids import keeping_last_id


def mark_play_offs(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Mark the play-offs so far. A season's can be told only by the name that it was offered."""
    database = schema_editor.connection.alias
    seasons = apps.get_model("tournament", "Season").objects.using(database)
    knockouts = apps.get_model("tournament", "KnockoutSettings").objects.using(database)
    names = [f"{season.name} play-off" for season in seasons]
    knockouts.filter(Q(plays_off__isnull=False) | Q(event__name__in=names)).update(is_play_off=True)


class Migration(migrations.Migration):
    dependencies = [("tournament", "0020_knockouts_of_pairs")]

    operations = [
        *keeping_last_id(
            "tournament_knockoutsettings",
            [
                migrations.AddField(
                    "knockoutsettings", "is_play_off", models.BooleanField(default=False)
                )
            ],
        ),
        migrations.RunPython(mark_play_offs),
    ]
