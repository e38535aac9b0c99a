"""What someone plays as, and whether they are a member or a guest."""

from tournament.club.actions.players import ListChanged
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.categories import checked_category
from tournament.events.log import log
from tournament.events.members import reloaded
from tournament.events.twins import has_begun
from tournament.models import Change, Player
from tournament.models.event import today
from tournament.storage.rows import update
from tournament.words import listed


def set_plays_as(player: Player, plays_as: str, by: Actor) -> Change | None:
    """Set what a member plays as from now on.

    A coming event that has no result yet follows, unless it has another category for them.
    """
    with changing(None, by):
        plays_as = checked_category(plays_as)
        before = reloaded(player).plays_as
        if not update(player, plays_as=plays_as):
            return None
        entries = player.entries.filter(
            category=before, event__date__gte=today(), event__finished=False, event__archived=False
        )
        events = []
        for entry in entries.select_related("event"):
            if not has_begun(entry.event):
                update(entry, category=plays_as)
                events.append(entry.event)

        text = f"{player} plays as {plays_as}" if plays_as else f"{player} has no category"
        text += f" in {listed(events)}, and from now on." if events else " from their next event."
        return log(None, by, ListChanged(text))


def set_guest(player: Player, by: Actor, *, is_guest: bool) -> Change | None:
    """Make a guest a member, or a member a guest. Every season that is still open follows."""
    with changing(None, by):
        if not update(reloaded(player), is_guest=is_guest):
            return None
        if is_guest:
            text = f"{player} is now a guest, with no place in an unfinished season."
        else:
            text = f"{player} is now a member, and their nights count in any unfinished season."
        return log(None, by, ListChanged(text))
