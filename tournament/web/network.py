"""Serving the hall's wifi: whether we do, at which address, and who counts as the laptop.

These belong to the laptop rather than the club, so they are kept in a file and not in backups.
"""

import json
import os
import threading
from dataclasses import asdict, dataclass, replace
from ipaddress import IPv4Address
from typing import Any

import ifaddr
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host
from django.utils.deprecation import MiddlewareMixin

# Windows will not replace a file that another thread is reading.
_FILE_IN_USE = threading.RLock()
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "virtual", "vmware")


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
            return Serving(**json.loads((settings.DATA_FOLDER / "serving.json").read_bytes()))
    except (FileNotFoundError, NotADirectoryError, ValueError, TypeError):
        return Serving()


def change(**fields: Any) -> None:
    with _FILE_IN_USE:
        draft = settings.DATA_FOLDER / f"serving-{os.getpid()}.tmp"
        draft.write_text(json.dumps(asdict(replace(serving(), **fields))), "ascii")
        draft.replace(settings.DATA_FOLDER / "serving.json")


def addresses() -> list[str]:
    """The laptop's addresses, the likeliest first."""
    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda each: (each[0], each[1].is_link_local, not each[1].is_private))
    listed = [str(address) for _, address in found if not address.is_loopback]
    return [settings.HALL_ADDRESS] if settings.HALL_ADDRESS else listed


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
