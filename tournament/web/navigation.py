"""Which entry of the menu, and which tab of an event, each page lies beneath.

Pages are known here by the names of their routes.
"""

from collections.abc import Mapping

# Every other page lies beneath Events.
BENEATH_THE_MENU = {
    "seasons": {
        "new-season",
        "season",
        "edit-season",
        "season-play-off",
        "new-league",
        "import-league",
        "change-season",
    },
    "players": {
        "player",
        "import-players",
        "give-entry",
        "merge",
        "unmerge",
        "remove-player",
        "retire",
        "plays-as",
        "guest",
        "skill",
        "luck",
    },
    "club": {
        "scorers",
        "withdraw",
        "backups",
        "restore",
        "club-history",
        "undo-in-club",
        "handover",
    },
    "guide": {"help", "two-tests", "practice", "practice-rules", "ascot", "how-to-play"},
    "close": set(),
}
# Every other page of an event lies beneath Now.
BENEATH_THE_TABS = {
    "draw": {"balance", "set-up-again", "letters", "lots"},
    "standings": {"entrant", "prizes", "categories", "notice", "play-off"},
    "print": {"sheets", "import-results"},
    "hall": set(),
    "settings": {"history", "edit-prizes"},
}


def menu_entry_above(route: str) -> str:
    """Return the route of the menu's entry that is marked on this page."""
    return _section_of(route, BENEATH_THE_MENU) or "home"


def tab_above(route: str, *, has_draw: bool) -> str:
    """Return the route of the event's tab that is marked on this page."""
    tab = _section_of(route, BENEATH_THE_TABS)
    if tab == "draw" and not has_draw:
        return "event"
    return tab or "event"


def _section_of(route: str, sections: Mapping[str, set[str]]) -> str:
    for section, pages in sections.items():
        if route == section or route in pages:
            return section
    return ""
