"""Joining a Ray cluster."""

import contextlib
import functools
import ipaddress
import os
import signal
import threading
from collections.abc import Iterator
from importlib.metadata import version
from typing import Any

from evenmatch.core.errors import InputError, missing_extra

RETRIES = 5
"""How often one piece of work is begun again, after its worker was lost."""


def _is_loopback(address: str) -> bool:
    host = address.rpartition("://")[2].rpartition(":")[0].strip("[]")
    with contextlib.suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


@contextlib.contextmanager
def joined(address: str) -> Iterator[Any]:
    """Connect to the running cluster at `address`, and give the module `ray`. Raises InputError if it cannot."""
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    if _is_loopback(address):
        # Or Ray would open a socket towards a public server, to learn this machine's address.
        os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    if ":" not in address and address != "auto":
        raise InputError(f"--ray takes a running cluster's address, such as 10.0.0.5:6379, or auto; not {address!r}")
    with missing_extra("cluster"):
        import ray
    on_sigterm = signal.getsignal(signal.SIGTERM)
    try:
        ray.init(address=address, log_to_driver=False, logging_level="error")
    except (ConnectionError, ValueError) as error:
        raise InputError(f"cannot reach a Ray cluster at {address}: {error}") from None
    if on_sigterm is not None and threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, on_sigterm)  # Ray's own would end a training with no checkpoint.
    try:
        yield ray
    finally:
        ray.shutdown()


@functools.cache
def require_release(release: str) -> None:
    """In a worker, raise InputError unless its evenmatch is the `release` of whoever sent the work."""
    if (own := version("evenmatch")) != release:
        raise InputError(f"a worker has evenmatch {own}, not {release}: install the same on every node")


def last_line(error: Exception) -> str:
    """Return the cause of one of Ray's errors, whose text is a whole traceback."""
    return str(error).strip().splitlines()[-1]
