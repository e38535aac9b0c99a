"""The ways of playing that New event offers, each of which has a set-up page."""

from dataclasses import dataclass

from tournament.kinds import KINDS, ORDER_OF_WAYS


@dataclass(frozen=True)
class Way:
    """One set-up page. Those with the same title share a pill, and their `game` parts them."""

    route: str
    title: str
    about: str
    game: str = ""


def ways_of_playing() -> list[Way]:
    """Return every way of playing, in the order in which they are offered."""
    ways = {}
    for kind in KINDS.values():
        words = kind.words
        ways[kind.setup_route] = Way(kind.setup_route, words.new, words.about, words.game)
        for name, form_class in kind.other_setup_forms.items():
            ways[f"new-{name}"] = Way(f"new-{name}", form_class.title, form_class.about)
    first_ways = [ways.pop(route) for route in ORDER_OF_WAYS]
    return [*first_ways, *ways.values()]
