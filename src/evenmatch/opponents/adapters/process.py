"""Running a user's command, so that we can say how it ended, and so that nothing of it outlives us."""

import contextlib
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from subprocess import DEVNULL, PIPE
from typing import Any

from evenmatch.core.errors import InputError

_OPERATOR, _ASSIGNMENT = re.compile(r"&&?|\|\|?|;|<|\d?>\S*"), re.compile(r"\w+=")
_CONTROL_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_KEPT_BYTES, _SHOWN_LINES = 4000, 25
_EXIT_SECONDS = 1.5  # How long a process has to exit by itself, before it is killed.
_GUARD = "exec 3<&0; (read _ <&3; kill -s KILL 0) &"
"""Kills its process group once its input closes, which happens however we end. It is no child of ours, so that
whatever kills a worker with all of its children leaves the guard to finish the job."""


def words_of(command: str | Sequence[str], windows: bool = os.name == "nt") -> list[str]:
    """Split a command at its spaces and quotes, as a shell would. On Windows a backslash is an ordinary character."""
    if isinstance(command, str):
        lexer = shlex.shlex(command, posix=True)
        lexer.whitespace_split, lexer.commenters, lexer.escape = True, "", "" if windows else "\\"
        try:
            words = [os.path.expanduser(word) if word.startswith("~/") else word for word in lexer]  # noqa: PTH111
        except ValueError as error:
            raise InputError(f"cannot read the command {command!r}: {str(error).lower()}") from None
        if found := [*filter(_ASSIGNMENT.match, words[:1]), *filter(_OPERATOR.fullmatch, words)]:
            raise InputError(f"the command runs without a shell, so {found[0]!r} would not work: put it in a script")
    elif isinstance(command, Sequence) and all(isinstance(word, str | os.PathLike) for word in command):
        words = list(map(os.fspath, command))
    else:
        raise InputError(f"the command must be a text, or a list of its words, not {command!r}")
    if not words:
        raise InputError('the command is empty: give one that starts the game, such as "node train.mjs"')
    return words


class _Tail(threading.Thread):
    """Keeps the end of what comes through a pipe. Unread, a full pipe would stall the writer."""

    def __init__(self, pipe: Any) -> None:
        super().__init__(daemon=True)
        self._pipe, self._kept = pipe, b""
        self.start()

    def run(self) -> None:
        with self._pipe:
            while chunk := self._pipe.read(1 << 16):
                self._kept = (self._kept + chunk)[-_KEPT_BYTES:]

    def lines(self) -> list[str]:
        text = _CONTROL_CODE.sub("", self._kept.decode(errors="replace"))
        return [line for line in text.splitlines() if line.strip()][-_SHOWN_LINES:]


class Process:
    """A running command, with any processes that it starts. Ctrl-C in the terminal does not reach them."""

    def __init__(self, words: Sequence[str], environment: dict[str, str]) -> None:
        """Start it, with more variables in its `environment`. Raises InputError if it cannot start."""
        program = shutil.which(words[0]) or words[0]  # Windows would not find npm.cmd by itself.
        streams = {"stdin": DEVNULL, "stdout": PIPE, "stderr": PIPE, "bufsize": 0}
        options: dict[str, Any] = streams | {"env": os.environ | environment}
        self._guard: subprocess.Popen[bytes] | None = None
        if sys.platform == "win32":
            options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
        else:
            self._guard = subprocess.Popen(
                _GUARD, shell=True, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0
            )
            self._guard.wait()
            options["process_group"] = self._guard.pid
        try:
            self._popen = subprocess.Popen([program, *words[1:]], **options)
        except (OSError, ValueError) as error:
            if self._guard:
                self._guard.communicate()
            raise InputError(f"cannot start the game with {words[0]!r}: {_why_not(words[0], error)}") from None
        self._tails = {"stderr": _Tail(self._popen.stderr), "stdout": _Tail(self._popen.stdout)}
        self._stopped = False

    @property
    def failed(self) -> bool:
        return bool(self._popen.poll())

    @property
    def gone(self) -> bool:
        """Whether it has exited. A launcher that exited well is not gone while what it started can still print."""
        return self.failed or (self._popen.poll() == 0 and not any(tail.is_alive() for tail in self._tails.values()))

    def ending(self) -> str | None:
        """Give it a moment to exit, and say how it did; or None, if it runs on."""
        try:
            status = self._popen.wait(_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            return None
        if status < 0:
            return f"was ended by signal {-status} ({signal.strsignal(-status)})"
        return f"exited with status {status}"

    def stop(self) -> None:
        """Kill whatever is left of it. A second call does nothing."""
        if self._stopped:
            return
        self._stopped = True
        with contextlib.suppress(OSError):
            if self._guard:
                with self._guard:
                    os.killpg(self._guard.pid, signal.SIGKILL)
            elif self._popen.poll() is None:
                subprocess.run(["taskkill", "/T", "/F", "/PID", str(self._popen.pid)], capture_output=True, check=False)
        self._popen.kill()
        self._popen.wait()
        for tail in self._tails.values():
            tail.join(_EXIT_SECONDS / 3)

    def last_words(self) -> str:
        """Return the end of its stderr, or else of its stdout, where some engines log, to end a message with."""
        for name, tail in self._tails.items():
            if lines := tail.lines():
                return "\n    ".join([f". Its {name} ended with:", *lines])
        return ""


def _why_not(program: str, error: Exception) -> str:
    if isinstance(error, FileNotFoundError) and os.sep not in program:
        here = f", so write .{os.sep}{program}" * os.path.isfile(program)  # noqa: PTH113
        return f"no such program is on the PATH{here}"
    return getattr(error, "strerror", None) or str(error)
