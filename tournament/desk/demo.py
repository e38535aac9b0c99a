"""Sample events with invented players, part played."""

import json
import random
from datetime import timedelta
from typing import Any

from django.db import transaction

from tournament.events.actor import Actor
from tournament.events.drawing import create_event
from tournament.events.runs import remove_empty_runs
from tournament.files.reading.name_list import ListedPerson
from tournament.kinds import USUAL, kind_for_method
from tournament.models import Event
from tournament.models.event import today
from tournament.models.seasons import Season
from tournament.paths import FIXTURES
from tournament.seasons.actions import create_season
from tournament.storage.rows import update

SEED = 1889
GAMES_A_NIGHT = 3


@transaction.atomic
def add_demo(by: Actor) -> list[Event]:
    """Add whichever sample events the club lacks, and return them all."""
    demo = json.loads((FIXTURES / "demo.json").read_text("utf-8"))
    if not Season.objects.filter(slug=demo["season"]["slug"]).exists():
        _add_season(demo["season"], demo["players"], by)
    events = []
    for sample in demo["events"]:
        event = Event.objects.filter(slug=sample["slug"]).first()
        if event is None:
            event = _add_event(sample, demo["players"], by)
        events.append(event)
    return events


def _add_event(sample: dict[str, Any], all_names: list[str], by: Actor) -> Event:
    options = {"seed": SEED, **sample.get("options", {})}
    names = all_names[: sample["players"]]
    if "teams" in sample:
        options["listed"] = _in_teams(names, sample["teams"])
    kind = kind_for_method(options.get("method"))
    plan = kind.setup.plan_from(options, names)
    event = create_event(sample["name"], names, plan, by, slug=sample["slug"])
    kind.play.play_sample(event, sample["results"], random.Random(SEED), by)
    return event


def _in_teams(names: list[str], teams: list[str]) -> list[ListedPerson]:
    size = len(names) // len(teams)
    return [ListedPerson(name, team=teams[index // size]) for index, name in enumerate(names)]


def _add_season(sample: dict[str, Any], all_names: list[str], by: Actor) -> None:
    """Add a season of weekly nights, the last of which was a week ago."""
    luck = random.Random(SEED)
    nights: list[Event] = []
    for week, turnout in enumerate(sample["turnouts"], start=1):
        slug = f"demo-week-{week}"
        names = luck.sample(all_names, turnout)
        night = Event.objects.filter(slug=slug).first()
        if night is None:
            options = {
                "method": "balanced",
                "games": GAMES_A_NIGHT,
                "one_night": True,
                "seed": week,
            }
            plan = USUAL.setup.plan_from(options, names)
            weeks_ago = len(sample["turnouts"]) + 1 - week
            day = today() - timedelta(weeks=weeks_ago)
            night = create_event(f"Week {week} (demo)", names, plan, by, slug=slug, day=day)
            if nights:
                # They are a run, but drawing them as one would take some seconds.
                update(night, run=nights[0].run, is_first_night=False)
                remove_empty_runs()
            USUAL.play.play_sample(night, GAMES_A_NIGHT * turnout, luck, by)
        nights.append(night)
    create_season(sample["name"], by, sample["slug"], nights, best=sample["best"])
