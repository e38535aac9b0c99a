"""Sample events with invented players, part played."""

import json
import random
from typing import Any

from django.db import transaction

from scoring.ascot.finish import SUITS, Finish
from scoring.whist import ScoreSheet
from tournament.desk.drawing import Plan, create_event
from tournament.events.actions import Actor
from tournament.knockout.actions.matches import record_race
from tournament.knockout.reports import bracket_of
from tournament.models import Event
from tournament.paths import FIXTURES
from tournament.whist.actions.scores import record_score

SEED = 1889


@transaction.atomic
def add_demo(by: Actor) -> list[Event]:
    """Add whichever sample events the club lacks, and return them all."""
    demo = json.loads((FIXTURES / "demo.json").read_text("utf-8"))
    return [
        Event.objects.filter(slug=sample["slug"]).first() or _play(sample, demo["players"], by)
        for sample in demo["events"]
    ]


def _play(sample: dict[str, Any], names: list[str], by: Actor) -> Event:
    luck = random.Random(SEED)
    plan = Plan(seed=SEED, **sample.get("plan", {}))
    event = create_event(sample["name"], names[: sample["players"]], plan, by, sample["slug"])
    for table in event.tables.order_by("game", "number")[: sample.get("tables_played")]:
        tricks = (sum(luck.random() < 0.5 for _ in range(13)) for _ in range(event.hands))
        record_score(event, table.game, table.number, ScoreSheet.by_hand(tricks), by)
    for _ in range(sample.get("races_run", 0)):
        match = bracket_of(event).ready[0]
        finish = Finish(*(luck.randint(0, 6) for _ in SUITS))
        record_race(event, match.number or 0, len(match.races) + 1, finish, by)
    return event
