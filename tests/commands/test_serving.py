import socket

from tests.program import visitor


def test_the_first_address_signs_in_and_the_pages_are_styled(whist):
    browser = visitor()
    with browser.open(whist.serve()) as page:
        assert "New tournament" in page.read().decode()
    with browser.open(whist.origin + "/static/css/base.css") as styles:
        assert "--baize" in styles.read().decode()


def test_starting_again_gives_a_fresh_link_to_the_running_club(whist):
    visitor().open(whist.serve()).close()
    for command in (["serve", "--no-browser"], ["signin"]):
        link = whist.ok(*command).strip()
        assert link.startswith(whist.origin)
        with visitor().open(link) as page:
            assert "New tournament" in page.read().decode()


def test_a_port_held_by_something_else_is_named(whist):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        message = whist.refusal("serve", "--no-browser", "--port", port)
    assert f"port {port}: another program is using it" in message
