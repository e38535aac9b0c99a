"""Makes room for kinds of event, their own settings, and action codes in the history."""

from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import tournament.models.club
import tournament.models.event

CASCADE, SET_NULL = django.db.models.deletion.CASCADE, django.db.models.deletion.SET_NULL


def primary_key() -> tuple[str, Any]:
    return "id", models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


class Migration(migrations.Migration):
    dependencies = [
        ("tournament", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            "Club", [primary_key(), ("name", models.CharField(blank=True, max_length=100))]
        ),
        migrations.RemoveConstraint("event", "hands_in_range"),
        migrations.RemoveConstraint("event", "share_in_range"),
        migrations.RemoveConstraint("event", "sitting_has_a_game"),
        migrations.AddField(
            "event",
            "kind",
            models.CharField(default="whist", max_length=20),
            preserve_default=False,
        ),
        migrations.AddField(
            "event", "date", models.DateField(default=tournament.models.event.today)
        ),
        migrations.AddField(
            "event",
            "draw_revision",
            models.CharField(default=tournament.models.club.new_token, max_length=32),
        ),
        migrations.CreateModel(
            "WhistSettings",
            [
                primary_key(),
                ("event", models.OneToOneField("tournament.event", CASCADE, related_name="whist")),
                ("method", models.CharField(max_length=20)),
                ("hands", models.PositiveSmallIntegerField(default=11)),
                ("games_per_sitting", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "deciding_test",
                    models.CharField(
                        choices=[
                            ("percentage", "Percentage test"),
                            ("multiplication", "Multiplication test"),
                        ],
                        default="percentage",
                        max_length=20,
                    ),
                ),
                ("placing_share", models.PositiveSmallIntegerField(default=50)),
                ("trumps", models.CharField(blank=True, max_length=5)),
            ],
            options={
                "verbose_name_plural": "whist settings",
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("hands__range", (1, 52))), name="hands_in_range"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("placing_share__lte", 100)), name="share_in_range"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("games_per_sitting__gte", 1)), name="sitting_has_a_game"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            "KnockoutSettings",
            [
                primary_key(),
                (
                    "event",
                    models.OneToOneField("tournament.event", CASCADE, related_name="knockout"),
                ),
                ("best_of", models.PositiveSmallIntegerField(default=1)),
                ("final_best_of", models.PositiveSmallIntegerField(default=1)),
                ("third_place", models.BooleanField(default=False)),
                (
                    "plays_off",
                    models.ForeignKey(
                        "tournament.event",
                        SET_NULL,
                        blank=True,
                        null=True,
                        related_name="play_offs",
                    ),
                ),
            ],
            options={"verbose_name_plural": "knockout settings"},
        ),
        migrations.RenameModel("Sitting", "SittingDate"),
        migrations.AlterField(
            "sittingdate",
            "event",
            models.ForeignKey("tournament.event", CASCADE, related_name="sitting_dates"),
        ),
        migrations.RenameField("printing", "kind", "sheet"),
        migrations.RemoveConstraint("draft", "phone_has_one_draft"),
        migrations.RenameField("draft", "place", "subject"),
        migrations.AddConstraint(
            "draft",
            models.UniqueConstraint(
                fields=("event", "subject", "device"), name="phone_has_one_draft"
            ),
        ),
        migrations.AddField(
            "change",
            "author",
            models.ForeignKey(
                settings.AUTH_USER_MODEL, SET_NULL, blank=True, null=True, related_name="+"
            ),
        ),
        migrations.AddField(
            "change",
            "action",
            models.CharField(default="note", max_length=40),
            preserve_default=False,
        ),
        migrations.AddField("change", "data", models.JSONField(blank=True, default=dict)),
        migrations.AddField("change", "subject", models.CharField(blank=True, max_length=12)),
        migrations.AddField("change", "undone", models.BooleanField(default=False)),
        migrations.AddIndex(
            "change", models.Index(fields=["event", "subject"], name="history_of_a_subject")
        ),
        # A version will point at its line, so that the history need not know every kind.
        migrations.AddField(
            "result",
            "line",
            models.OneToOneField("tournament.change", CASCADE, null=True, related_name="+"),
        ),
        migrations.AddField(
            "matchresult",
            "line",
            models.OneToOneField("tournament.change", CASCADE, null=True, related_name="+"),
        ),
    ]
