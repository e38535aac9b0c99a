import http.client
import socket
import threading
from contextlib import closing

import pytest
from waitress.server import create_server

from tournament.web import listener


def hello(environ, start_response):
    start_response("200 OK", [("Content-Length", "5")])
    return [b"hello"]


def answer(line):
    line.request("GET", "/")
    return line.getresponse().read()


def test_waitress_takes_another_socket_and_keeps_its_open_connections():
    old, new = (socket.create_server(("127.0.0.1", 0)) for _ in range(2))
    ports = [each.getsockname()[1] for each in (old, new)]
    server = create_server(hello, sockets=[old])
    thread = threading.Thread(target=server.run)
    thread.start()
    kept, late, fresh = (http.client.HTTPConnection("127.0.0.1", ports[n]) for n in (0, 0, 1))
    try:
        with closing(kept), closing(late), closing(fresh):
            assert answer(kept) == b"hello"
            listener.replace_socket(server, lambda: new)
            assert answer(kept) == answer(fresh) == b"hello"
            with pytest.raises(ConnectionRefusedError):
                answer(late)
    finally:
        server.trigger.pull_trigger(server.close)
        thread.join()
        server.task_dispatcher.shutdown()


def test_only_our_own_names_and_addresses_are_answered(client, settings):
    settings.HALL_ADDRESS = "laptop.example"
    statuses = [
        client.get("/alive/", headers={"Host": host}).status_code
        for host in ("localhost:8000", "laptop.example:8000", "other.example")
    ]
    assert statuses == [200, 200, 400]
