"""Sample events with invented players, part played."""

import json
import random
from typing import Any

from django.db import transaction

from scoring.whist import ScoreSheet
from tournament.actions.base import Actor
from tournament.actions.drawing import Plan, create_event
from tournament.actions.scores import record_score
from tournament.models import Event
from tournament.paths import FIXTURES

SEED = 1889


@transaction.atomic
def add_demo(by: Actor) -> list[Event]:
    """Add whichever sample events the club lacks, and return them all."""
    demo = json.loads((FIXTURES / "demo.json").read_text("utf-8"))
    return [
        Event.objects.filter(slug=sample["slug"]).first()
        or _whist(sample, demo["players"][: sample["players"]], by)
        for sample in demo["whist"]
    ]


def _whist(sample: dict[str, Any], names: list[str], by: Actor) -> Event:
    luck = random.Random(SEED)
    plan = Plan(seed=SEED, **sample.get("plan", {}))
    event = create_event(sample["name"], names, plan, by, sample["slug"])
    for table in event.tables.order_by("game", "number")[: sample["tables_played"]]:
        tricks = (sum(luck.random() < 0.5 for _ in range(13)) for _ in range(event.hands))
        record_score(event, table.game, table.number, ScoreSheet.by_hand(tricks), by)
    return event
