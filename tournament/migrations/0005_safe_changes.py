"""Makes room for the journal, for forms that act once, and for what each printed sheet shows."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def carry_over(apps: Any, editor: Any) -> None:
    def rows(model: str) -> Any:
        return apps.get_model("tournament", model).objects.using(editor.connection.alias)

    rows("Printing").filter(out_of_date=True).update(shows=["an earlier draw"])
    for change in rows("Change").filter(action="whist.lineup"):
        change.keys = [[f"draw of {change.event_id}"], []]
        change.save()
    for change in rows("Change").filter(action="whist.penalty"):
        penalty = rows("Penalty").filter(id=change.data["penalty"]).first()
        change.data, change.undone = {}, penalty is None
        if penalty:
            change.rows = {
                "tournament_penalty": {
                    "added": [penalty.id],
                    "changed": [],
                    "columns": [],
                    "deleted": [],
                }
            }
            change.keys = [[f"penalty {penalty.id}"], [f"entry {penalty.entry_id}"]]
        change.save()


class Migration(migrations.Migration):
    dependencies = [
        ("tournament", "0004_drop_what_moved"),
    ]

    operations = [
        migrations.CreateModel(
            name="KeptLinks",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("event_created", models.DateTimeField(unique=True)),
                ("public_token", models.CharField(blank=True, max_length=32)),
                ("table_secret", models.CharField(max_length=32)),
            ],
            options={
                "verbose_name_plural": "kept links",
            },
        ),
        migrations.AddField(
            model_name="change",
            name="form_key",
            field=models.CharField(blank=True, db_index=True, max_length=32),
        ),
        migrations.AddField(
            model_name="change",
            name="keys",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="change",
            name="part_of",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="parts",
                to="tournament.change",
            ),
        ),
        migrations.AddField(
            model_name="change",
            name="rows",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="club",
            name="epoch",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.AddField(
            model_name="draft",
            name="seating",
            field=models.CharField(blank=True, max_length=80),
        ),
        migrations.AddField(
            model_name="printing",
            name="shows",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AlterField(
            model_name="change",
            name="event",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="changes",
                to="tournament.event",
            ),
        ),
        migrations.RunPython(carry_over),
        migrations.RemoveField(
            model_name="printing",
            name="out_of_date",
        ),
    ]
