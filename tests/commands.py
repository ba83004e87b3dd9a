"""Running a server for the length of a test."""

import re
import subprocess
from contextlib import contextmanager


@contextmanager
def serving(command, **options):
    """Yields the URL that the command prints, and all that it has printed up to there."""
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, **streams, **options) as server:
        try:
            printed = ""
            for line in server.stdout:
                printed += line
                if url := re.search(r"http://127\.0\.0\.1:\d+/", line):
                    break
            else:
                raise AssertionError(f"{command} ended without a URL: {printed}")
            yield url[0], printed
        finally:
            server.terminate()
