"""What shared code relies on, asked of every kind of event that has a draw."""

import re
from random import Random

import pytest
from django.urls import reverse

from tests.helpers import AGREED, BY, names, pdf_pages, words_on
from tests.program import ROOT
from tournament.desk import finishing, undoing
from tournament.desk.archiving import delete_event, set_archived
from tournament.desk.printing import print_sheets
from tournament.errors import NeedsConfirming, Refusal
from tournament.events.drawing import create_event, set_order
from tournament.events.links import public_paths, table_path
from tournament.kinds import KINDS, kind_for_method, kind_of
from tournament.models import Entry, Event

DRAWN = {code: kind for code, kind in KINDS.items() if kind.has_draw}
pytestmark = pytest.mark.parametrize("kind", DRAWN.values(), ids=DRAWN)
ORIGIN = "http://localhost"


def make(kind):
    options = {"method": kind.setup.METHODS[0], "in_order": True, "seed": 1}
    return create_event("Cup", names(12), kind.setup.plan_from(options, names(12)), BY)


@pytest.fixture
def event(db, kind):
    event = make(kind)
    kind.play.play_sample(event, 3, Random(1), BY)
    return event


def test_it_is_found_by_its_methods_and_by_its_events(kind, event):
    pairs = "--pairs" in kind.setup.OPTIONS
    assert {kind_for_method(method, pairs=pairs) for method in kind.setup.METHODS} == {kind}
    assert kind_of(event) is kind
    assert [each.name for each in kind.play.entrants(event)] == names(12)


def test_it_is_drawn_again_only_until_play_begins(kind, db):
    event = make(kind)
    set_order(event, kind.setup.plan_of(event), None, BY)
    assert sorted(each.name for each in kind.play.entrants(event)) == names(12)
    kind.play.play_sample(event, 1, Random(1), BY)
    with pytest.raises(Refusal, match="Play has begun"):
        set_order(event, kind.setup.plan_of(event), None, BY)


def test_its_pages_answer(kind, event, desk):
    shared = "event draw standings print hall board history settings prizes set-up-again letters"
    routes = [*shared.split(), "import-results", "play-off"]
    paths = [reverse(route, args=[event.slug]) for route in routes]
    paths += [reverse(route, args=[event.public_token]) for _, route in kind.public_tabs]
    paths += [reverse(kind.setup_route), *public_paths(event)]
    paths += [f"{public_paths(event)[2]}{kind.play.entrants(event)[0].id}/"]
    assert {path: desk.get(path).status_code for path in paths} == dict.fromkeys(paths, 200)


def test_every_sheet_prints_under_the_events_name(kind, event):
    for sheet in kind.documents.sheets_for(event):
        pages = pdf_pages(print_sheets(event, sheet, origin=ORIGIN).pdf)
        assert pages
        assert all("Cup" in page for page in pages), sheet


def test_its_workbook_carries_its_results_to_an_event_with_the_same_draw(kind, event):
    blank, documents = make(kind), kind.documents
    assert documents.import_results(blank, documents.workbook(event), replace=False, by=AGREED).new
    for listing in (documents.draw_listing, documents.standings_listing):
        assert listing(blank).as_csv() == listing(event).as_csv()
    assert documents.standings_listing(event).as_csv().startswith("place,player")


def test_a_result_can_be_undone(kind, db):
    event = make(kind)
    before = kind.documents.standings_listing(event), kind.play.missing(event)
    kind.play.play_sample(event, 1, Random(1), BY)
    undoing.undo(event.changes.latest("id"), BY)
    event.refresh_from_db()
    assert (kind.documents.standings_listing(event), kind.play.missing(event)) == before


def test_finishing_says_what_is_missing_and_locks_it(kind, event, desk):
    with pytest.raises(NeedsConfirming) as asked:
        finishing.finish(event, BY)
    assert asked.value.lines == kind.play.missing(event) != []
    finishing.finish(event, AGREED)
    assert "This event is finished" in words_on(desk.get(event.get_absolute_url()))
    with pytest.raises(Refusal, match="is finished"):
        kind.play.play_sample(event, 4, Random(2), BY)


def test_it_can_be_deleted_whole(kind, event, transactional_db):
    set_archived(event, BY, archived=True)
    delete_event(event, AGREED)
    assert (Event.objects.count(), Entry.objects.count()) == (0, 0)


def test_a_tables_link_opens_only_what_a_phone_may_score(kind, event, client):
    slug = next(iter(kind.play.subjects(event)))
    link = table_path(event, slug)
    if not kind.phones:
        page = client.get(link)
        assert page.status_code == 404
        assert "This event takes no scores from phones." in words_on(page)
        assert client.post(f"{link}taps/", {"send": "1"}).status_code == 404
        return
    assert client.get(link).status_code == 200
    for stranger in ("x1", "g999t1", "m999", "m" + "9" * 5000):
        with pytest.raises(Refusal):
            kind.phones.subject_of(event, stranger)
    assert not any(map(kind.phones.is_entry, [None, {}, "7", 99, [[]]]))


def test_shared_code_never_asks_which_kind_it_has(kind):
    asks = re.compile(rf"event\.{kind.code}\b|is_{kind.code}|kind(\.code)? *(==|!=|in) *.?[\"']")
    folders = ["desk", "club", "hall", "events", "web", "files", "storage", "practice"]
    homes = [ROOT / "tournament", ROOT / "templates", ROOT / "tournament/static/js"]
    files = [p for home in homes for folder in folders for p in (home / folder).rglob("*.*")]
    code = [path for path in files if path.suffix in (".py", ".html", ".js")]
    assert len(code) > 100
    assert [path for path in code if asks.search(path.read_text("utf-8"))] == []
