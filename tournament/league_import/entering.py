"""Putting many people on a night's register, each with a first score and its line of history.

A long sheet has 20,000 scores, for which saving models would hold the write lock for seconds.
"""

import json
from collections.abc import Mapping, Sequence
from decimal import Decimal

from django.db import connection
from django.db.models import Max, Model

from tournament import limits
from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.log import line_for
from tournament.models import Entry, Event, PaperResult, Player, State
from tournament.models.relations import fields_of
from tournament.paper.actions import PaperScored
from tournament.storage.bulk import insert_rows
from tournament.words import figure_of, with_minus


def enter(night: Event, scores: Mapping[Player, Decimal], by: Actor) -> None:
    """Add these members, who are not on the register yet. Call it inside `changing`."""
    last_number = night.entries.aggregate(last=Max("number", default=0))["last"]
    if last_number + len(scores) > limits.PLAYERS:
        raise Refusal(f"A night can have {limits.PLAYERS} players, and {night.date} has more.")
    numbers = range(last_number + 1, last_number + len(scores) + 1)
    _insert_like(
        Entry(event=night),
        player_id=[player.id for player in scores],
        number=numbers,
        category=[player.plays_as for player in scores],
    )
    entry_ids = dict(night.entries.values_list("number", "id"))

    actions = [
        PaperScored(number, f"{player}: {with_minus(figure_of(score))}.")
        for number, (player, score) in zip(numbers, scores.items(), strict=True)
    ]
    subjects = [action.subject for action in actions]
    _insert_like(
        line_for(night, by, actions[0]),
        data=[json.dumps(vars(action)) for action in actions],
        text=[str(action) for action in actions],
        subject=subjects,
    )
    # Each subject's newest line comes last, and so is the one that stays in the dictionary.
    line_ids = dict(night.changes.order_by("id").values_list("subject", "id"))

    _insert_like(
        PaperResult(event=night, version=1, state=State.COUNTED),
        change_id=[line_ids[subject] for subject in subjects],
        entry_id=[entry_ids[number] for number in numbers],
        score=[str(score) for score in scores.values()],
    )


def _insert_like(pattern: Model, **columns: Sequence[object]) -> None:
    """Insert rows that are copies of an unsaved one, except in the columns that are given."""
    shared = {}
    for field in fields_of(type(pattern)):
        if not field.primary_key and field.column not in columns:
            value = getattr(pattern, field.attname)
            shared[str(field.column)] = field.get_db_prep_save(value, connection)
    rows = list(zip(*columns.values(), strict=True))
    insert_rows(type(pattern), list(columns), rows, shared=shared)
