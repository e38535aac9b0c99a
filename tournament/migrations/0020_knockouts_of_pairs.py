"""Store the scoring and the results of a knockout of whist pairs."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournament", "0019_teams"),
    ]

    operations = [
        migrations.CreateModel(
            name="PairsKnockoutSettings",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("scoring_name", models.CharField(default="1889", max_length=20)),
                ("hands", models.PositiveSmallIntegerField(default=11)),
                (
                    "event",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pairs_knockout",
                        to="tournament.event",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "pairs knockout settings",
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("hands__range", (1, 52))), name="pairs_hands_in_range"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="PairsMatchResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("current", models.BooleanField(default=True)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("unfinished", "Unfinished"),
                            ("awaiting", "Awaiting approval"),
                            ("counted", "Counted"),
                            ("void", "Void"),
                            ("cleared", "Cleared"),
                        ],
                        max_length=12,
                    ),
                ),
                ("seating", models.CharField(max_length=80)),
                ("match", models.PositiveSmallIntegerField()),
                ("games", models.JSONField(blank=True, default=list)),
                ("ending", models.CharField(blank=True, max_length=12)),
                ("awarded_to", models.CharField(blank=True, max_length=5)),
                (
                    "change",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)s",
                        to="tournament.change",
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pairs_match_results",
                        to="tournament.event",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("event", "match", "version"), name="pairs_match_versions_differ"
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("current", True)),
                        fields=("event", "match"),
                        name="one_current_pairs_match_result",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("awarded_to", ""), ("ending__in", ["", "neither"])),
                            models.Q(
                                ("awarded_to__in", ["upper", "lower"]),
                                ("ending__in", ["walkover", "withdrawal"]),
                            ),
                            _connector="OR",
                        ),
                        name="pairs_award_fits_ending",
                    ),
                ],
            },
        ),
    ]
