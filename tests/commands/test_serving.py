import re
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.program import Visitor


def test_the_first_address_signs_in_and_the_pages_are_styled(whist):
    director = Visitor(whist.serve())
    assert "New event" in director.first_page
    assert "--baize" in director.get("/static/css/base.css")[1]


def test_starting_again_gives_a_fresh_link_to_the_running_club(whist):
    Visitor(whist.serve())
    for command in (["serve", "--no-browser"], ["signin"]):
        link = whist.ok(*command).strip()
        assert link.startswith(whist.origin)
        assert "New event" in Visitor(link).first_page


def test_a_port_held_by_something_else_is_named(whist):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        message = whist.refusal("serve", "--no-browser", "--port", port)
    assert f"port {port}: another program is using it" in message


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a second loopback address.")
def test_only_the_laptop_is_served_until_the_hall_is_asked_for(whist):
    def reachable():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.2", int(whist.origin.split(":")[-1]))) == 0

    whist.ok("demo")
    director = Visitor(whist.serve())
    assert not reachable()
    whist.ok("serve", "--lan", "--no-browser")
    assert reachable()
    director.post("/events/demo-winter/hall/change/", {"what": "serve", "on": "0"})
    assert (reachable(), director.get("/")[0]) == (False, 200)


def test_of_two_started_at_once_one_runs_and_leftovers_are_swept(whist):
    (whist.folder / "copying-left").mkdir()
    with ThreadPoolExecutor(2) as pool:
        links = list(pool.map(lambda _: whist.serve(), "12"))
    assert len({link.split("/sign-in/")[0] for link in links}) == 1
    assert not (whist.folder / "copying-left").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a second loopback address.")
def test_another_device_is_invited_kept_from_the_desk_withdrawn_and_shut_out(whist):
    whist.ok("demo")
    director, public = Visitor(whist.serve("--lan")), whist.ok("links", "demo-winter").split()[0]
    invitation = re.search(r"/sign-in/[^<]+", director.post("/scorers/", {"name": "Sam"})[1])[0]
    sam = Visitor(whist.origin + invitation, source="127.0.0.2")
    assert "Welcome, Sam" in sam.post(invitation, {})[1]
    assert [sam.get(f"/events/demo-winter/{path}")[0] for path in ("", "settings/")] == [200, 403]
    assert Visitor(whist.ok("signin").strip(), source="127.0.0.2").status == 403
    director.post(re.search(r"/scorers/\d+/withdraw/", director.get("/scorers/")[1])[0], {})
    assert [sam.get(path)[0] for path in ("/events/demo-winter/", public)] == [403, 200]
    director.post("/events/demo-winter/hall/change/", {"what": "serve", "on": "0"})
    assert sam.get(public)[0] == 503
