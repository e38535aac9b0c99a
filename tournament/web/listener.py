"""Changing or closing the socket that waitress listens on. It offers no way, so this uses its
internals."""

import socket
import threading
from collections.abc import Callable

from waitress import wasyncore
from waitress.server import BaseWSGIServer


def host_of(server: BaseWSGIServer) -> str:
    assert server.socket is not None
    return str(server.socket.getsockname()[0])


def replace_socket(server: BaseWSGIServer, listen: Callable[[], socket.socket]) -> None:
    """`listen` is called once the old socket is closed. Open connections are left alone."""
    done = threading.Event()

    def swap() -> None:
        assert server.socket is not None
        server.del_channel()
        server.socket.close()
        fresh = listen()
        fresh.setblocking(False)
        server.set_socket(fresh)
        done.set()

    # Only waitress's own thread may touch its sockets.
    server.trigger.pull_trigger(swap)  # type: ignore[attr-defined]
    done.wait(5)


def close(server: BaseWSGIServer) -> None:
    """With no socket left to watch, its `run` returns."""
    sockets = server._map  # type: ignore[attr-defined]
    server.trigger.pull_trigger(lambda: wasyncore.close_all(sockets))  # type: ignore[attr-defined]
