"""Recording a file of cards: all of them, or none."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial

from scoring.drive import CardScore
from tournament.drive.actions.cards import check_has_no_card, name_card, names_for
from tournament.drive.actions.scores import CardsImported, doubts_about, refuse_impossible, store
from tournament.drive.check import check
from tournament.drive.reader import CardRow
from tournament.drive.reports import Card, Drive, drive_of, in_words
from tournament.errors import Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.export_marks import since_export
from tournament.events.imported import Imported
from tournament.events.importing import add_row, agree_to, desk_result_stands, noting_problems
from tournament.events.log import log
from tournament.events.near_matches import MemberIndex
from tournament.files.reading.columns import Reading
from tournament.files.reading.problems import Unreadable
from tournament.models import Event
from tournament.words import identity

# A message quotes no more of a cell than this many characters.
LONGEST_QUOTE = 100


def import_cards(
    event: Event,
    reading: Reading[CardRow],
    by: Actor,
    *,
    may_replace: bool,
    only: Collection[str] | None,
) -> Imported:
    """Store the file's scores, and put its names on cards that have none.

    `only` has the slugs of the cards that were ticked in the preview, or is None for all.
    """
    with changing(event, by, record=False):
        drive = drive_of(event)
        imported = Imported(list(reading.notes))
        problems = list(reading.problems)
        rows: dict[str, CardRow] = {}
        scores: dict[str, CardScore] = {}
        club = MemberIndex()
        for row in reading.rows:
            with noting_problems(problems, row.number):
                card = _card_meant(row, drive, club, imported, by)
                first = rows.get(card.slug)
                if first is None:
                    scores[card.slug] = _weigh(row, card, event, imported, may_replace=may_replace)
                    rows[card.slug] = row
                elif first.score != row.score:
                    raise Refusal(f"Row {first.number} has another score for {card}.")
        if problems:
            raise Unreadable(problems)
        imported.notes += _errors_in_the_room(drive, scores)
        new_names = _new_names(imported, rows, drive)
        chosen = agree_to(imported, new_names, partial(check_has_no_card, drive), by, only)
        lines = []
        for accepted in imported.rows:
            card = drive.by_slug[accepted.slug]
            if card.slug in new_names:
                meant = [chosen.get(name, name) for name in new_names[card.slug]]
                name_card(event, card.number, rows[card.slug].name, by, meant=meant)
                card = drive_of(event).card(card.number)
            if scores[card.slug] != card.score:
                lines.append(store(event, card, scores[card.slug], by))
        if lines:
            imported.change = log(event, by, CardsImported(f"Imported: {imported}"), lines)
    return imported


def _errors_in_the_room(drive: Drive, scores: Mapping[str, CardScore]) -> list[str]:
    """Say what would not add up once the cards had these scores."""
    cards = tuple(replace(card, score=scores.get(card.slug, card.score)) for card in drive.cards)
    return [str(tally) for tally in check(replace(drive, cards=cards)) if tally.error]


def _new_names(
    imported: Imported, rows: Mapping[str, CardRow], drive: Drive
) -> dict[str, list[str]]:
    """Return the players' names that the file puts on cards that have none, by the card's slug."""
    new_names = {}
    for imported_row in imported.rows:
        card = drive.by_slug[imported_row.slug]
        name = rows[card.slug].name
        if name and not card.holder and identity(name) != identity(card.name):
            new_names[card.slug] = names_for(card, name)
    return new_names


def _misspells_the_holder(row: CardRow, drive: Drive, club: MemberIndex) -> bool:
    """Say whether the row's name is a slip for that of the member who holds its card.

    A file that was imported at half time comes back at the end with the same slips in it.
    """
    if row.card is None or not row.name:
        return False
    card = drive.card(row.card)
    holder_ids = {entrant.player_id for entrant in card.entrants}
    slips = [name for name in names_for(card, row.name) if not _is_held_by(card, name)]
    for name in slips:
        if not any(member.id in holder_ids for member in club.possibly_meant(name)):
            return False
    return bool(slips)


def _card_meant(
    row: CardRow, drive: Drive, club: MemberIndex, imported: Imported, by: Actor
) -> Card:
    """Return the row's card. In the browser, a slip in its holder's name gets only a note."""
    if by.meant is None or not _misspells_the_holder(row, drive, club):
        return _card_of(row, drive)
    card = drive.card(row.card or 0)
    imported.notes.append(f"{card} stays {card.holder}’s. The file has {row.name}.")
    return card


def _card_of(row: CardRow, drive: Drive) -> Card:
    """Find the row's card, by number or else by name. Refuse if the two disagree."""
    cards_of_that_name = []
    if row.name:
        cards_of_that_name = [card for card in drive.cards if _is_called(card, row.name)]
    name = row.name[:LONGEST_QUOTE]
    if row.card is None:
        if not cards_of_that_name:
            raise Refusal(f"No card has the name {name}. Give its number.")
        if len(cards_of_that_name) > 1:
            raise Refusal(f"Several cards have the name {name}. Give its number.")
        return cards_of_that_name[0]

    card = drive.card(row.card)
    if not row.name or card in cards_of_that_name:
        return card
    if not card.holder and not cards_of_that_name:
        return card
    clash = card if card.holder else cards_of_that_name[0]
    raise Refusal(
        f"The file gives card {card.number} to {name}, but {clash.name} has card {clash.number}."
    )


def _is_called(card: Card, name: str) -> bool:
    """Say whether this is the card's name, or names only people who hold it."""
    if identity(name) == identity(card.name):
        return True
    if name.isdecimal():
        return False
    return all(_is_held_by(card, part) for part in names_for(card, name))


def _is_held_by(card: Card, name: str) -> bool:
    return any(entrant.answers_to(name) for entrant in card.entrants if entrant.player_id)


def _weigh(
    row: CardRow, card: Card, event: Event, imported: Imported, *, may_replace: bool
) -> CardScore:
    """Add the row to the import's report, and return the score that the card would then have."""
    hands = event.drive.hands
    typed = row.score.completed(hands)
    since = since_export(event, row.mark, typed.figures, card.score.figures)
    score = typed.over(card.score).completed(hands)
    refuse_impossible(typed, hands)
    refuse_impossible(score, hands)
    if desk_result_stands(card, since) and score != card.score:
        imported.keep_the_desks(card)
        score = card.score
    name = card.holder
    # A card with no name is listed as "Card 5", which must not become its holder.
    if not name and identity(row.name) != identity(card.name):
        name = row.name
    if score == card.score and name == card.holder:
        imported.unchanged += 1
        return score
    was = card.outcome if score.contradicts(card.score) else ""
    imported.notes += [f"{card}: {doubt}" for doubt in doubts_about(score, card.score, hands)]
    label = f"{card}: {name}" if name else str(card)
    text = f"{label}: {in_words(score)}."
    add_row(imported, card, since, text, was=was, may_replace=may_replace)
    return score
