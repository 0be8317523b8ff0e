"""Starting real servers on the loopback address, for the benchmarks and the tests."""

import contextlib
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path


@contextlib.contextmanager
def server(words: list[object], folder: Path) -> Iterator[subprocess.Popen]:
    """Runs a command, until it prints a URL. That becomes the process's `url`."""
    command = list(map(str, words))
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder, start_new_session=True) as process:
        try:
            process.url = re.search(r"http://\S+", process.stdout.readline())[0]
            yield process
        finally:
            kill(process)


def kill(process: subprocess.Popen) -> None:
    """kill -9, for its workers too."""
    if process.poll() is None:
        os.killpg(process.pid, signal.SIGKILL) if hasattr(os, "killpg") else process.kill()
    process.wait()


def evenmatch_server(
    *arguments: object, folder: Path, python: str = sys.executable
) -> contextlib.AbstractContextManager[subprocess.Popen]:
    return server([python, "-m", "evenmatch", *arguments, "--port", 0], folder)


def postgres_programs() -> Path | None:
    """Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


class Postgres:
    """A PostgreSQL server of our own, in a temporary folder. One that is not `durable` never waits for the disk."""

    def __init__(self, durable: bool = True) -> None:
        self._fsync = "on" if durable else "off"
        self._folder, self._databases = Path(tempfile.mkdtemp()), 0
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self._run("initdb", "-D", "data", "-U", "owner", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()

    def _run(self, program: str, *arguments: str) -> None:
        command = [postgres_programs() / program, *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)

    def start(self) -> None:
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def new_database(self) -> str:
        self._databases += 1
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self._port), "-U", "owner", f"games{self._databases}")
        return f"postgresql://owner@127.0.0.1:{self._port}/games{self._databases}"

    def close(self) -> None:
        self.crash()
        shutil.rmtree(self._folder)
