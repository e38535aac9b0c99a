"""The computer thinks in one other process, at low priority, so that no score waits for it.

No Django, as that process imports this.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import cache
from typing import Any

MOST_WAITING = 8
KEPT = 200
_thoughts: dict[str, Future[Any]] = {}
_lock = threading.Lock()


class StillThinking(Exception):
    """Ask again soon."""


def thought(key: str, think: Callable[[], Any]) -> Any:
    """The answer, if it is ready. This never waits, since the server has few threads."""
    with _lock:
        try:
            if key not in _thoughts:
                if sum(not each.done() for each in _thoughts.values()) >= MOST_WAITING:
                    raise StillThinking
                _thoughts[key] = _thinker().submit(think)
            if len(_thoughts) > KEPT:
                del _thoughts[next(iter(_thoughts))]
            if _thoughts[key].done():
                return _thoughts[key].result()
        except BrokenExecutor:
            _thinker.cache_clear()
            _thoughts.clear()
    raise StillThinking


@cache
def _thinker() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(19)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
