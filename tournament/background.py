"""Slow jobs run in one other process, at low priority, so that no score waits for it.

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
_jobs: dict[str, Future[Any]] = {}
_lock = threading.Lock()


class NotReady(Exception):
    """Ask again soon."""


def result_if_ready(key: str, job: Callable[[], Any]) -> Any:
    """The answer, if it is ready. This never waits, since the server has few threads."""
    with _lock:
        try:
            if key not in _jobs:
                if sum(not each.done() for each in _jobs.values()) >= MOST_WAITING:
                    raise NotReady
                _jobs[key] = _worker().submit(job)
            if len(_jobs) > KEPT:
                del _jobs[next(iter(_jobs))]
            if _jobs[key].done():
                return _jobs[key].result()
        except BrokenExecutor:
            _worker.cache_clear()
            _jobs.clear()
    raise NotReady


@cache
def _worker() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(19)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
