"""Sample events with invented players, part played."""

import json
import random
from typing import Any

from django.db import transaction

from tournament.events.actor import Actor
from tournament.events.drawing import create_event
from tournament.kinds import kind_for_method
from tournament.models import Event
from tournament.paths import FIXTURES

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
    options, names = {"seed": SEED, **sample.get("options", {})}, names[: sample["players"]]
    kind = kind_for_method(options.get("method"))
    plan = kind.setup.plan_from(options, names)
    event = create_event(sample["name"], names, plan, by, sample["slug"])
    kind.play.play_sample(event, sample["results"], random.Random(SEED), by)
    return event
