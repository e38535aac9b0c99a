"""An uploaded file waits in memory between its preview and the go-ahead."""

import hashlib

from django.core.cache import caches
from django.http import HttpRequest


def hold(data: bytes | str) -> str:
    """Returns the key that the preview's form sends back."""
    key = hashlib.sha256(data.encode() if isinstance(data, str) else data).hexdigest()
    caches["uploads"].set(key, data)
    return key


def held(request: HttpRequest) -> bytes | str:
    found: bytes | str = caches["uploads"].get(request.POST.get("key", "")[:64], b"")
    return found
