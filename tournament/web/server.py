"""Serving the club with waitress, and finding out whether it is served already."""

import errno
import http.client
import socket
import sys
from contextlib import closing
from dataclasses import dataclass

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import reverse
from django.utils.crypto import salted_hmac
from waitress.server import BaseWSGIServer, create_server

from tournament import limits
from tournament.errors import Refusal
from tournament.web import listener, network

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 8000
# Every phone keeps a connection open. Windows can watch 512 at most.
CONNECTIONS = 500


@dataclass
class _Running:
    server: BaseWSGIServer | None = None


_running = _Running()


def origin() -> str:
    return str(settings.PUBLIC_URL or f"http://{LOOPBACK}:{network.serving().port or USUAL_PORT}")


def club_mark() -> str:
    """Tells this club's server from any other program, and gives nothing away."""
    return salted_hmac("club mark", "", algorithm="sha256").hexdigest()


def is_serving_this_club() -> bool:
    if not (port := network.serving().port):
        return False
    headers = {"Host": settings.OWN_HOSTS[0], "X-Forwarded-Proto": "https"}
    try:
        with closing(http.client.HTTPConnection(LOOPBACK, port, timeout=3)) as connection:
            connection.request("GET", reverse("alive"), headers=headers)
            return connection.getresponse().read(100) == club_mark().encode()
    except (OSError, http.client.HTTPException):
        return False


def start(port: int, lan: bool) -> BaseWSGIServer:
    """Begin to listen. Requests are answered once the server is run."""
    listening = _listen(EVERYWHERE if lan else LOOPBACK, port)
    network.change(port=listening.getsockname()[1], is_served=lan)
    # While a draw is being searched for, a request waits this long at each turn.
    sys.setswitchinterval(0.0005)
    _allow_open_files(2 * CONNECTIONS)
    server = create_server(
        get_wsgi_application(),
        sockets=[listening],
        ident="Eleven Hands",
        max_request_body_size=2 * limits.BACKUP_BYTES + limits.MEGABYTE,
        connection_limit=CONNECTIONS,
        channel_timeout=15,
        cleanup_interval=5,
        asyncore_use_poll=True,
        clear_untrusted_proxy_headers=not settings.PUBLIC_URL,
    )
    assert isinstance(server, BaseWSGIServer)
    _running.server = server
    return server


def follow_the_hall() -> None:
    """Listen to the hall, or only to the laptop, as is now wanted. Open pages stay connected."""
    server, wanted = _running.server, network.serving()
    host = EVERYWHERE if wanted.is_served else LOOPBACK
    if server is None or listener.host_of(server) == host:
        return

    def listen_again() -> socket.socket:
        try:
            return _listen(host, wanted.port)
        except Refusal:
            network.change(is_served=False)
            return _listen(LOOPBACK, wanted.port)

    listener.replace_socket(server, listen_again)
    if wanted.is_served and not network.serving().is_served:
        raise Refusal(f"This computer does not let the hall reach port {wanted.port}.")


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Refusal(f"A port is a number up to 65535, not {port}.")
    try:
        return socket.create_server((host, port), backlog=CONNECTIONS)
    except OSError as error:
        in_use = error.errno == errno.EADDRINUSE
        why = "another program is using it" if in_use else "this computer does not allow it"
        raise Refusal(
            f"Cannot serve on port {port}: {why}. "
            f"Start again with another port: add --port {8001 if port != 8001 else 8002}"
        ) from error


def _allow_open_files(count: int) -> None:
    """macOS starts with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count and (hard == resource.RLIM_INFINITY or hard >= count):
            resource.setrlimit(resource.RLIMIT_NOFILE, (count, hard))
