"""Gives each event of release 1.0 its kind, date and settings, and each line its action."""

from typing import Any

from django.db import migrations
from django.db.models import Min, OuterRef, Q, Subquery
from django.utils import timezone

WHIST = ["method", "hands", "games_per_sitting", "deciding_test", "placing_share", "trumps"]
KNOCKOUT = ["best_of", "final_best_of", "third_place"]


def rows(apps: Any, editor: Any, model: str) -> Any:
    # A backup is upgraded on a connection of its own.
    return apps.get_model("tournament", model).objects.using(editor.connection.alias)


def fill_events(apps: Any, editor: Any) -> None:
    for event in rows(apps, editor, "Event").all():
        event.kind = "knockout" if event.method == "knockout" else "whist"
        model, names = (
            ("KnockoutSettings", KNOCKOUT) if event.kind == "knockout" else ("WhistSettings", WHIST)
        )
        rows(apps, editor, model).create(event=event, **{n: getattr(event, n) for n in names})
        results = event.changes.filter(Q(result__isnull=False) | Q(match_result__isnull=False))
        event.date = timezone.localdate(
            results.aggregate(first=Min("at"))["first"] or event.created
        )
        if first := event.sitting_dates.filter(number=1).first():
            event.date = first.date
            first.delete()
        event.draw_revision = event.revision
        event.save()


def fill_history(apps: Any, editor: Any) -> None:
    changes = rows(apps, editor, "Change")
    for model, field in [("Result", "result"), ("MatchResult", "match_result")]:
        line = changes.filter(**{field: OuterRef("id")}).values("id")
        rows(apps, editor, model).update(line=Subquery(line))
    # A name could be given again once its scorer had been withdrawn.
    users = apps.get_model("auth", "User").objects.filter(first_name=OuterRef("who"))
    by_then = users.filter(Q(date_joined__lte=OuterRef("at")) | Q(is_staff=True))
    author = Subquery(by_then.order_by("-date_joined").values("id")[:1])
    changes.exclude(source="a phone").update(author=author)
    for change in changes.select_related("result__table", "match_result").all():
        if change.result:
            game, table = change.result.table.game, change.result.table.number
            new = "whist.score", {"game": game, "table": table}, f"g{game}t{table}"
        elif change.match_result:
            match = change.match_result.match
            new = "knockout.result", {"match": match}, f"m{match}"
        elif change.way_back:
            action = "whist.penalty" if "penalty" in change.way_back else "whist.lineup"
            new = action, change.way_back, ""
        else:
            continue
        change.action, change.data, change.subject = new
        change.save(update_fields=["action", "data", "subject"])


class Migration(migrations.Migration):
    dependencies = [("tournament", "0002_kinds")]
    operations = [migrations.RunPython(fill_events), migrations.RunPython(fill_history)]
