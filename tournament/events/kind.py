"""A kind of event: all that shared code may ask of one. Its parts' defaults are in `base/`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from django.http import HttpRequest
from django.urls import URLPattern, URLResolver

from tournament.events.actor import Actor, ExpectedVersion
from tournament.events.audit import Audit
from tournament.events.base.documents import Documents
from tournament.events.base.pages import Pages
from tournament.events.base.play import Play
from tournament.events.base.public import Public
from tournament.events.base.setup import SetUp
from tournament.events.drafts import Taps
from tournament.events.forms import PlayersForm
from tournament.events.subjects import Subject
from tournament.models import Change, Event

Context = dict[str, Any]


@dataclass(frozen=True)
class Words:
    """What the shared pages call things, in an event of one kind."""

    title: str
    # Its pill on the set-up page, and the line that says what that is.
    new: str
    about: str = ""
    # Kinds with the same `new` share one pill on the set-up page, and this tells them apart.
    game: str = ""
    draw: str = "Draw"
    # On the board: the half that says who plays now, and the half that says who leads.
    playing: str = "Seats"
    leading: str = "Standings"
    my_seat: str = "My seat"
    my_seat_question: str = "Where do I sit next?"
    # What is printed with codes that last the whole event.
    cards: str = "a poster"
    # The workbook's sheet that results are typed into, and all that the workbook holds.
    results_sheet: str = "Results"
    workbook: str = "The standings."


class Phones(Protocol):
    """How a kind takes scores from the phones at its tables."""

    def subject_of(self, event: Event, slug: str) -> Subject:
        """Return the table or match of this slug, or refuse if the present draw has none."""

    def page(self, request: HttpRequest, event: Event, slug: str) -> Context:
        """Return the context of `KIND/hall/phone.html`, with the `subject` that the link opens."""

    def state(self, event: Event, slug: str) -> Context:
        """Return what the page's script needs: at least the `length` and the stored `entries`."""

    def is_entry(self, tapped: object) -> bool: ...

    def send(self, event: Event, slug: str, taps: Taps) -> None: ...

    def approve(
        self, event: Event, slug: str, by: Actor, expected: ExpectedVersion
    ) -> Change | None: ...


class Kind:
    """A subclass gives its `code`, `words`, `setup_class` and `play_class`. The rest has defaults.

    It names the classes of its parts, as a Django database backend does, and shared code
    calls their instances: `kind.play.rankings(event)`.
    """

    code: str
    words: Words
    setup_class: type[SetUp]
    play_class: type[Play]
    pages_class: type[Pages] = Pages
    documents_class: type[Documents] = Documents
    public_class: type[Public] = Public
    # None if its results do not come from the tables.
    phones: Phones | None = None

    # The shared pages offer only what the kind has.
    has_draw = False
    can_import_results = False
    can_hide_standings = True

    # The name of the route of its set-up page, if that is not "new-CODE".
    setup_route = ""
    # The forms of its further set-up pages. Each has a pill, and the route "new-NAME".
    other_setup_forms: Mapping[str, type[PlayersForm]] = {}
    # Its own addresses: below an event's, and at the top.
    event_urls: Sequence[URLPattern | URLResolver] = ()
    club_urls: Sequence[URLPattern | URLResolver] = ()
    # Its own tabs on the public pages, as a label and the name of a route.
    public_tabs: Sequence[tuple[str, str]] = ()

    def __init__(self) -> None:
        self.setup_route = self.setup_route or f"new-{self.code}"
        self.setup = self.setup_class()
        self.play = self.play_class()
        self.pages = self.pages_class(self.play)
        self.documents = self.documents_class(self.play)
        self.public = self.public_class(self.play)

    def title_of(self, event: Event) -> str:
        """Say what sort of event this is, for a list of events."""
        return self.words.title

    def audit(self, event: Event) -> Audit:
        """Say how the event stands by the rules. By default, nobody's score may vanish.

        An action that clears a score has `score_slug(entry.number)` as its subject. This runs
        inside actions, so a kind whose rankings are cached must override it.
        """
        audit = Audit()
        for placing in self.play.rankings(event).overall:
            audit.scored[score_slug(placing.entrant.number)] = placing.name
        return audit


def score_slug(entry_number: int) -> str:
    """Return the name by which the default audit knows one entry's score.

    It goes by the number, since an event that is brought back from a backup gets new ids.
    """
    return f"e{entry_number}"
