"""MathJax in a child process, which stays warm and answers one line of JSON with another."""

import json
import os
import subprocess
import threading
from contextlib import suppress
from pathlib import Path

from mlemap import deno
from mlemap.errors import BookError

Tex = tuple[str, bool]  # the TeX, and whether it is a display formula
SECONDS = 60  # for all the formulas of one page


class MathJax:
    """Starts on the first question, and again after a question has found it dead."""

    def __init__(self) -> None:
        self.child: subprocess.Popen[bytes] | None = None

    def ask(self, sources: list[Tex]) -> list[dict[str, str]]:
        """For each source, its "svg" and "mathml", or an "error"."""
        child = self.child = self.child or start()
        assert child.stdin and child.stdout
        timer = threading.Timer(SECONDS, child.kill)
        timer.daemon = True
        timer.start()
        with suppress(OSError):  # a dead child is reported below
            child.stdin.write(json.dumps(sources).encode() + b"\n")
            child.stdin.flush()
        answer = child.stdout.readline()
        timer.cancel()
        if not answer:
            self.close()
            raise BookError(f"MathJax died, or took over {SECONDS} seconds")
        return json.loads(answer)

    def close(self) -> None:
        child, self.child = self.child, None
        if child:
            child.kill()
            child.communicate()  # closes the pipes and waits


def start() -> subprocess.Popen[bytes]:
    deno.download()
    command = deno.command("run", "-RE", str(Path(__file__).with_name("typeset.js")))
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=os.environ | deno.ENV)
