"""Worker processes on this machine. `cluster` has those on others."""

import os
import signal
import threading
import time

import loky

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_POLL_SECONDS = 0.5


def process_pool(workers: int) -> loky.ProcessPoolExecutor:
    """Return a pool of processes that each compute on one core, and that end with this one, even after `kill -9`.

    Ctrl-C and standard output stay this process's own, since it may be printing JSON. Unlike `multiprocessing`, loky
    can send a lambda, and a user's script needs no main guard.
    """
    return loky.ProcessPoolExecutor(workers, initializer=_become_a_worker, initargs=(os.getpid(),), env=_ONE_THREAD)


def _become_a_worker(parent: int) -> None:
    def end_with_the_parent() -> None:
        while os.getppid() == parent:
            time.sleep(_POLL_SECONDS)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)
    if os.name == "posix":
        threading.Thread(target=end_with_the_parent, daemon=True).start()
