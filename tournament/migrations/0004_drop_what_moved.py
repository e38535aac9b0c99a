"""Drops the columns whose contents have moved."""

import django.db.models.deletion
from django.db import migrations, models

MOVED = {
    "event": "method hands games_per_sitting deciding_test placing_share trumps best_of final_best_of third_place",
    "change": "result match_result way_back",
    "result": "at who source",
    "matchresult": "at who source",
}


class Migration(migrations.Migration):
    dependencies = [("tournament", "0003_fill_kinds")]

    operations = [
        *(
            migrations.RemoveField(model, name)
            for model, names in MOVED.items()
            for name in names.split()
        ),
        *(
            step
            for model in ("result", "matchresult")
            for step in (
                migrations.RenameField(model, "line", "change"),
                migrations.AlterField(
                    model,
                    "change",
                    models.OneToOneField(
                        "tournament.change",
                        django.db.models.deletion.CASCADE,
                        related_name="%(class)s",
                    ),
                ),
            )
        ),
    ]
