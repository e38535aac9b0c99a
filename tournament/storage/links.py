"""A link that has been withdrawn stays dead, whichever copy of its event comes back."""

from django.db.models import Exists, OuterRef, QuerySet, Subquery

from tournament.models import Event, KeptLinks
from tournament.models.seasons import Season


def keep_links(events: QuerySet[Event] | QuerySet[Season]) -> None:
    """Call it before they go."""
    KeptLinks.objects.bulk_create(
        [
            KeptLinks(
                event_created=each.created,
                public_token=each.public_token,
                table_secret=getattr(each, "table_secret", ""),
            )
            for each in events
        ],
        update_conflicts=True,
        unique_fields=["event_created"],
        update_fields=["public_token", "table_secret"],
    )


def give_back_links(events: QuerySet[Event]) -> None:
    """Call it once they are back."""
    kept = KeptLinks.objects.filter(event_created=OuterRef("created"))
    events.filter(Exists(kept)).update(
        public_token=Subquery(kept.values("public_token")),
        table_secret=Subquery(kept.values("table_secret")),
    )


def give_back_seasons_links() -> None:
    kept = KeptLinks.objects.filter(event_created=OuterRef("created"))
    Season.objects.filter(Exists(kept)).update(public_token=Subquery(kept.values("public_token")))
