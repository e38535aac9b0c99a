"""Each movement is played out as its printed cards word it, by a reader who knows nothing else."""

import random
import re
from collections import defaultdict
from dataclasses import replace

import pytest

from scoring.drive import CardScore, Movement
from tests.helpers import make_event, pdf_pages
from tournament.desk.printing import print_sheets
from tournament.drive.check import check
from tournament.drive.reports import drive_of


def printed(event, sheet):
    return " ".join(pdf_pages(print_sheets(event, sheet).pdf))


def first_seats(event):
    """From the score cards: each table's cards with their roles, and those who wait."""
    tables, waiting = defaultdict(list), []
    pattern = r"Card (\d+) (?:(Lady|Gent) )?(?:Name|Dummy) (?:Start at table (\d+)|Wait out hand 1)"
    for card, role, table in re.findall(pattern, printed(event, "score-cards")):
        (tables[int(table)] if table else waiting).append((int(card), role.lower() or "pair"))
    return [tables[n] for n in sorted(tables)], {role: (card, role) for card, role in waiting}


def play_out(event, luck):
    words, (tables, waiting) = printed(event, "tables"), first_seats(event)
    moves = set(re.findall(r"(Winning|Losing) (lady|gent|pair): (up|down) one table", words))
    assert "Up from the last table is table 1" in words
    [waiting_score] = set(re.findall(r"Sit out one hand, and score (\d+)", words))
    sides = [[table[: len(table) // 2], table[len(table) // 2 :]] for table in tables]
    tricks, waited = defaultdict(list), set()
    for _ in range(event.drive.hands):
        assert waited.isdisjoint(waited := set(waiting.values()))
        for card, _ in waiting.values():
            tricks[card].append(int(waiting_score))
        staying, arriving = [[] for _ in sides], [[] for _ in sides]
        for number, table in enumerate(sides):
            assert [sorted(role for _, role in side) for side in table] in (
                [["gent", "lady"]] * 2,
                [["pair"]] * 2,
            )
            taken = luck.randint(3, 10)
            for side, its in zip(table, (taken, 13 - taken), strict=True):
                for who in side:
                    tricks[who[0]].append(its)
                    mine = ("Winning" if its > 6 else "Losing", who[1])
                    step = ((*mine, "up") in moves) - ((*mine, "down") in moves)
                    if not 0 <= number + step < len(sides) and who[1] in waiting:
                        who, waiting[who[1]] = waiting[who[1]], who
                    (arriving if step else staying)[(number + step) % len(sides)].append(who)
        # Those who stayed are opponents, and each takes an arrival of the other role.
        sides = [
            [[who, *(new for new in came if new[1] != who[1])] for who in stayed]
            + [[new] for new in came if new[1] == "pair"]
            for stayed, came in zip(staying, arriving, strict=True)
        ]
    return tricks


@pytest.mark.parametrize("movement", Movement)
def test_every_size_has_four_at_each_table_and_passes_the_check(db, movement):
    for players in range(8, 61, 2) if movement == "partners" else range(7, 61):
        luck, cards = random.Random(players), players // (1 + (movement == "partners"))
        hands, score = luck.randint(5, 24), luck.choice((6, 7))
        event = make_event(
            [], method="drive", cards=cards, movement=movement, hands=hands, waiting_score=score
        )
        tricks, drive = play_out(event, luck), drive_of(event)
        assert {len(each) for each in tricks.values()} == {hands}
        assert len(tricks) == cards + (players % 4 == 3)

        assert errors(drive, tricks) == [0, 0]
        tricks[3][-1] -= 3
        assert errors(drive, tricks) == [0, -3]


def errors(drive, tricks):
    half = (len(tricks[1]) + 1) // 2
    scores = {n: CardScore(sum(its[:half]), sum(its[half:]), sum(its)) for n, its in tricks.items()}
    cards = tuple(replace(card, score=scores[card.number]) for card in drive.cards)
    return [each.error for each in check(replace(drive, cards=cards))]
