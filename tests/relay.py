"""A network between a browser and a server of the test's own, which the test can break."""

import contextlib
import socket
import socketserver
import threading
from urllib.parse import urlsplit


class Relay(socketserver.ThreadingTCPServer):
    """Passes what comes to `url` on to `target`, which may change. Both are on the loopback address."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Passing)
        self.target, self.url, self.stalled = "", f"http://127.0.0.1:{self.server_address[1]}/", False
        self.sockets = []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def stall(self):
        """Lose all traffic, and tell neither end."""
        self.stalled = True

    def cut(self):
        """Close every connection. New ones get through."""
        sockets, self.sockets, self.stalled = self.sockets, [], False
        for end in sockets:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.shutdown()
        self.cut()
        self.server_close()


class _Passing(socketserver.BaseRequestHandler):
    def handle(self):
        with (
            contextlib.suppress(OSError),
            socket.create_connection(("127.0.0.1", urlsplit(self.server.target).port)) as far,
        ):
            self.server.sockets += [self.request, far]
            back = threading.Thread(target=self._pass, args=(far, self.request), daemon=True)
            back.start()
            self._pass(self.request, far)
            back.join()

    def _pass(self, source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if not self.server.stalled:
                    sink.sendall(data)
            if not self.server.stalled:
                sink.shutdown(socket.SHUT_WR)
