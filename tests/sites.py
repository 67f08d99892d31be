"""Serves a published site as a plain static host would, and reads its data."""

import json
import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

from courses import polykata

PREFIX = "/some/course/"


class Site(NamedTuple):
    folder: Path
    url: str = ""
    """It ends in a slash."""

    @property
    def course(self):
        page = (self.folder / "index.html").read_text(encoding="utf-8")
        return json.loads(re.search(r'id="course">(.*?)</script>', page)[1])

    @property
    def slugs(self):
        return [x["slug"] for x in self.course["exercises"]]

    def exercise(self, slug):
        (url,) = (x["url"] for x in self.course["exercises"] if x["slug"] == slug)
        return json.loads((self.folder / url).read_bytes())

    def publish(self, course, *slugs):
        done = polykata("publish", self.folder, *slugs, "--course", course)
        assert done.status == 0, done.err
        return self


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        if not self.path.startswith(PREFIX):
            return self.send_error(404)
        self.path = "/" + self.path.removeprefix(PREFIX)
        # Dates are in whole seconds, and a test may publish twice within one.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def end_headers(self):
        if self.path == "/":
            self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *arguments):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """A browser that closes a page drops its connections."""


@contextmanager
def served(folder):
    """Under a path, so that an address from the root finds nothing."""
    with _Server(("127.0.0.1", 0), partial(_Handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield Site(folder, f"http://127.0.0.1:{server.server_port}{PREFIX}")
        finally:
            server.shutdown()
