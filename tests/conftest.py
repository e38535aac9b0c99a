import shutil
from datetime import date
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from tests import helpers
from tests.everything import sample_club, tried_out
from tests.program import Program
from tests.rows import every_row, replace_every_row
from tournament.models import Event
from tournament.web import network
from tournament.web.sign_in import director

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

TODAY = date(2026, 12, 29)
SLOW_FOLDERS = {"browser", "commands", "windows"}
# A file or a test with such a name sweeps over many cases.
SWEEPS = ("test_any_", "test_every_")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Leave out the slow tests.")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: takes seconds, so --quick leaves it out")


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if is_slow(item)])
        items[:] = [item for item in items if not is_slow(item)]


def is_slow(item):
    """Say whether a test starts other programs, sweeps over many cases, or is marked as slow."""
    return (
        item.path.parent.name in SLOW_FOLDERS
        or item.path.name.startswith(SWEEPS)
        or item.name.startswith(SWEEPS)
        or item.get_closest_marker("slow") is not None
    )


@pytest.fixture(autouse=True)
def no_route_is_looked_up(monkeypatch):
    monkeypatch.setattr(network, "routed_address", lambda: "")


@pytest.fixture(autouse=True, scope="session")
def it_is_always_the_same_day():
    """In this process, `today()` neither passes midnight nor overtakes a date in a test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tournament.models.event.timezone", SimpleNamespace(localdate=lambda: TODAY))
        yield


@pytest.fixture(autouse=True)
def lots_fall_the_same_on_every_run(monkeypatch):
    """In this process, each draw that is given no seed takes the next of a fixed series."""
    seeds = SimpleNamespace(randbits=Random(1889).getrandbits)
    monkeypatch.setattr("tournament.events.drawing.secrets", seeds)


@pytest.fixture
def desk(client, db):
    """The director's browser."""
    client.force_login(director())
    return client


@pytest.fixture
def four(db):
    """The pamphlet's A, B, C and D, before play."""
    return helpers.make_event(list("ABCD"))


@pytest.fixture
def example(four):
    """The pamphlet's worked example, played out."""
    helpers.play_worked_example(four)
    return four


@pytest.fixture
def twelve(db):
    return helpers.make_event(list("ABCDEFGHIJKL"))


@pytest.fixture(scope="session")
def sample_rows(django_db_setup, django_db_blocker):
    """The rows of `sample_club`, which each process builds only once."""
    with django_db_blocker.unblock(), tried_out():
        director()
        sample_club()
        return every_row()


@pytest.fixture
def sample(sample_rows, desk):
    """The event "cup", in a fresh copy of the sample club."""
    replace_every_row(sample_rows)
    desk.force_login(director())
    return Event.objects.get(slug="cup")


@pytest.fixture(scope="session")
def empty_club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty") / "club"
    Program(folder).ok("signin")
    return folder


@pytest.fixture
def whist(tmp_path, empty_club):
    """The real program, in processes of its own, on an empty club."""
    shutil.copytree(empty_club, tmp_path / "club")
    with Program(tmp_path / "club") as program:
        yield program


@pytest.fixture
def served():
    """The hall is being served, as far as the pages in this process know."""
    network.change(is_served=True, port=8000)
    yield
    network.change(is_served=False, director_anywhere=False)
