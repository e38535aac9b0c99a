import socket
import sys

import pytest

from tests.program import Visitor


def test_the_first_address_signs_in_and_the_pages_are_styled(whist):
    director = Visitor(whist.serve())
    assert "New tournament" in director.first_page
    assert "--baize" in director.get("/static/css/base.css")[1]


def test_starting_again_gives_a_fresh_link_to_the_running_club(whist):
    Visitor(whist.serve())
    for command in (["serve", "--no-browser"], ["signin"]):
        link = whist.ok(*command).strip()
        assert link.startswith(whist.origin)
        assert "New tournament" in Visitor(link).first_page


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
