"""Serving the club with waitress, and finding out whether it is served already."""

import errno
import http.client
import socket
from contextlib import closing

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import reverse
from django.utils.crypto import salted_hmac
from waitress.server import BaseWSGIServer, create_server

from tournament import limits
from tournament.errors import Refusal

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8000


def origin(port: int) -> str:
    return f"http://{LOOPBACK}:{port}"


def last_port() -> int:
    try:
        return int((settings.DATA_FOLDER / "port").read_text("ascii"))
    except (OSError, ValueError):
        return USUAL_PORT


def club_mark() -> str:
    """Tells this club's server from any other program, and gives nothing away."""
    return salted_hmac("club mark", "", algorithm="sha256").hexdigest()


def is_serving_this_club(port: int) -> bool:
    if not (settings.DATA_FOLDER / "port").exists():
        return False
    try:
        with closing(http.client.HTTPConnection(LOOPBACK, port, timeout=3)) as connection:
            connection.request("GET", reverse("alive"))
            return connection.getresponse().read(100) == club_mark().encode()
    except (OSError, http.client.HTTPException):
        return False


def start(port: int) -> BaseWSGIServer:
    """Begin to listen. Requests are answered once the server is run."""
    listener = _listen(LOOPBACK, port)
    (settings.DATA_FOLDER / "port").write_text(str(listener.getsockname()[1]), "ascii")
    server = create_server(
        get_wsgi_application(),
        sockets=[listener],
        ident="Eleven Hands",
        max_request_body_size=2 * limits.FILE_BYTES,
    )
    assert isinstance(server, BaseWSGIServer)
    return server


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Refusal(f"A port is a number up to 65535, not {port}.")
    try:
        return socket.create_server((host, port))
    except OSError as error:
        in_use = error.errno == errno.EADDRINUSE
        why = "another program is using it" if in_use else "this computer does not allow it"
        raise Refusal(
            f"Cannot serve on port {port}: {why}. "
            f"Start again with another port: add --port {8001 if port != 8001 else 8002}"
        ) from error
