"""Ctrl-C and SIGTERM in a training. Raised at once, either could be lost inside one of JAX's callbacks."""

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator
from typing import Any

_received: list[int] = []
_at_once = threading.local()


class Terminated(SystemExit):
    """Raised for SIGTERM, as KeyboardInterrupt is for Ctrl-C."""


def _raise_if_stopped() -> None:
    if _received and threading.current_thread() is threading.main_thread():
        raise KeyboardInterrupt if _received[0] == signal.SIGINT else Terminated(128 + signal.SIGTERM)


def _handle(number: int, frame: Any) -> None:
    _received.append(number)
    if getattr(_at_once, "now", False):
        _raise_if_stopped()


@contextlib.contextmanager
def deferred() -> Iterator[Callable[[], None]]:
    """Inside, both signals wait until the function that this gives is called. A program's own SIGTERM handler stays."""
    main = threading.current_thread() is threading.main_thread()
    numbers = signal.SIGINT, *[signal.SIGTERM] * (signal.getsignal(signal.SIGTERM) is signal.SIG_DFL)
    before = {number: signal.signal(number, _handle) for number in numbers if main}
    try:
        yield _raise_if_stopped
    finally:
        for number, handler in before.items():
            signal.signal(number, handler or signal.SIG_DFL)
            _received.clear()


@contextlib.contextmanager
def at_once() -> Iterator[None]:
    """Inside, a deferred signal is raised at once after all. Use it around a wait for a game, which may hang."""
    _at_once.now = True
    try:
        _raise_if_stopped()
        yield
    finally:
        _at_once.now = False
