"""Serving the hall's wifi: whether we do, at which address, and who counts as the laptop.

These belong to the laptop rather than the club, so they are kept in a file and not in backups.
"""

import json
import socket
import threading
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from ipaddress import IPv4Address
from operator import itemgetter
from typing import Any

import ifaddr
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host
from django.utils.deprecation import MiddlewareMixin

from tournament.storage.whole_files import patiently, write_whole

# Windows will not replace a file that another thread is reading.
_FILE_IN_USE = threading.RLock()
# Set aside for examples, so that no computer has it.
_NOWHERE = "192.0.2.1"
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "utun",
    "tun",
    "virtual",
    "vmware",
    "bluetooth",
)


@dataclass(frozen=True)
class Serving:
    port: int = 0
    is_served: bool = False
    chosen_address: str = ""
    director_anywhere: bool = False

    @property
    def origin(self) -> str:
        """What a phone must open, or nothing if phones cannot reach us."""
        if settings.PUBLIC_URL:
            return str(settings.PUBLIC_URL)
        if not (self.is_served and (found := addresses())):
            return ""
        address = self.chosen_address if self.chosen_address in found else found[0]
        return f"http://{address}:{self.port}"


def serving() -> Serving:
    try:
        with _FILE_IN_USE:
            return Serving(
                **json.loads(patiently((settings.DATA_FOLDER / "serving.json").read_bytes))
            )
    except (FileNotFoundError, NotADirectoryError, ValueError, TypeError):
        return Serving()


def change(**fields: Any) -> None:
    with _FILE_IN_USE:
        wanted = json.dumps(asdict(replace(serving(), **fields)))
        write_whole(settings.DATA_FOLDER / "serving.json", wanted.encode())


def addresses() -> list[str]:
    """The laptop's addresses, the likeliest first. Windows also lists adapters that are
    unplugged."""
    if settings.HALL_ADDRESS:
        return [settings.HALL_ADDRESS]
    routed, found = routed_address(), []
    for adapter in ifaddr.get_adapters():
        is_virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for ip in (each.ip for each in adapter.ips if isinstance(each.ip, str)):
            if not ((address := IPv4Address(ip)).is_loopback or address.is_link_local):
                found.append(
                    ((not is_up(ip), is_virtual, ip != routed, not address.is_private), ip)
                )
    return [ip for _, ip in sorted(found, key=itemgetter(0))]


def routed_address() -> str:
    """Connecting a datagram socket only looks up the route, and sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect((_NOWHERE, 9))
        return str(probe.getsockname()[0])
    return ""


def is_up(address: str) -> bool:
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind((address, 0))
        return True
    return False


class HostMiddleware(MiddlewareMixin):
    """Answers only to our own names, so that no website can pass itself off as this one."""

    # Remembered, as asking the system is slow on Windows.
    found: list[str] = []

    def process_request(self, request: HttpRequest) -> None:
        name, _ = split_domain_port(request.get_host())
        if not validate_host(name, [*settings.OWN_HOSTS, *self.found]):
            self.found = addresses()
            if not validate_host(name, self.found):
                raise DisallowedHost(name)


def is_the_laptop(request: HttpRequest) -> bool:
    """Behind a proxy everything comes from loopback, so there nothing does."""
    return not settings.PUBLIC_URL and request.META.get("REMOTE_ADDR") in ("127.0.0.1", "::1")
