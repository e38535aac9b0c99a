"""What must be true of a whist event. The database's own constraints say the rest."""

from collections import defaultdict

from django.db.models import QuerySet

from tournament.events.audit import Audit
from tournament.models import Event, Penalty, Result, Seat, State, Table
from tournament.models.history import seating_of
from tournament.models.whist import SHEET_COLUMNS, stored_sheet
from tournament.whist.reports.schedule import schedule_of, table_slug
from tournament.whist.team_rules import team_faults


def audit(event: Event) -> Audit:
    """Check every table, that the draw has no gaps, and that each penalty has a game."""
    tables = event.tables.all()
    audit = audit_tables(tables)
    laid = set(tables.values_list("game", "number"))
    for game, number in sorted(laid):
        previous = (game, number - 1) if number > 1 else (game - 1, 1)
        if previous not in laid and (game, number) != (1, 1):
            audit.add_fault("gap", f"The draw would have a gap before game {game}, table {number}.")
    scoring = event.whist.scoring
    for penalty in Penalty.objects.filter(entry__event=event):
        if (penalty.game, 1) not in laid:
            message = f"There would be a penalty in game {penalty.game}, which is not in the draw."
            audit.add_fault(f"penalty {penalty.game}", message)
        for unit, amount in penalty.amounts.items():
            if amount and unit not in scoring.counted:
                message = f"There is a penalty in {unit}s, which would not count. Remove it first."
                audit.add_fault(f"penalty in {unit}s", message)
    for stored in _scores_at(tables).values_list(*SHEET_COLUMNS):
        sheet = stored_sheet(*stored)
        if sheet and not scoring.accepts(sheet):
            audit.add_fault("scoring", "There are scores of another scoring. Clear them first.")
    # A schedule can be read only if every table has its four players.
    if event.whist.in_teams and Seat.objects.filter(table__event=event).count() == 4 * len(laid):
        audit.faults.extend(team_faults(schedule_of(event)))
    return audit


def audit_tables(tables: QuerySet[Table]) -> Audit:
    """Check that each of these tables has four players, and that any score there is theirs."""
    audit = Audit()
    players = defaultdict(list)
    seats = Seat.objects.filter(table__in=tables).order_by("position")
    for table_id, entry_id in seats.values_list("table", "sat"):
        players[table_id].append(entry_id)
    scored_for = dict(_scores_at(tables).values_list("table", "seating"))

    for table_id, game, number in tables.values_list("id", "game", "number"):
        slug = table_slug(game, number)
        name = f"Game {game}, table {number}"
        if len(players[table_id]) != 4:
            audit.add_fault(f"seats {slug}", f"{name} would not have four players.")
        if table_id not in scored_for:
            continue
        audit.scored[slug] = name
        if scored_for[table_id] != seating_of(players[table_id]):
            message = f"{name} has a score, which would go to other players. Clear that first."
            audit.add_fault(f"score {slug}", message)
    return audit


def _scores_at(tables: QuerySet[Table]) -> QuerySet[Result]:
    results = Result.objects.filter(table__in=tables, current=True)
    return results.exclude(state__in=[State.CLEARED, State.VOID])
