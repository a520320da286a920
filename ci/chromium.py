"""One tab of headless Chromium, driven over its DevTools pipe."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --disable-extensions --hide-scrollbars --remote-debugging-pipe"""
MOST_SECONDS = 300


class Tab:
    def __init__(self, commands: IO[bytes], answers: IO[bytes]) -> None:
        self.events: list[dict[str, Any]] = []
        self._commands, self._answers, self._unread = commands, answers, b""
        self._session: dict[str, str] = {}
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Page.enable")
        self.call("Network.enable")

    def _receive(self) -> dict[str, Any]:
        while b"\0" not in self._unread:
            self._unread += os.read(self._answers.fileno(), 1 << 20) or sys.exit("Chromium ended or hung")
        message, self._unread = self._unread.split(b"\0", 1)
        return dict(json.loads(message))

    def call(self, method: str, **params: object) -> dict[str, Any]:
        command = {"id": 1, "method": method, "params": params, **self._session}
        self._commands.write(json.dumps(command).encode() + b"\0")
        self._commands.flush()
        while "id" not in (message := self._receive()):
            self.events.append(message)
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return dict(message["result"])

    def open(self, page: Path) -> None:
        self.events.clear()
        self.call("Page.navigate", url=page.resolve().as_uri())
        while not any(event["method"] == "Page.loadEventFired" for event in self.events):
            self.events.append(self._receive())

    def evaluate(self, script: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(answer["result"]["description"])
        return answer["result"].get("value")


@contextmanager
def tab() -> Iterator[Tab]:
    program = shutil.which("chromium") or sys.exit("chromium is not on PATH")
    # Chromium refuses to start its sandbox as root.
    flags = FLAGS.split() + ["--no-sandbox"] * (os.geteuid() == 0)
    # It reads commands from descriptor 3 and answers on 4.
    shell = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [*shell, program, *flags, f"--user-data-dir={profile}"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as browser:
            assert browser.stdin and browser.stdout
            watchdog = threading.Timer(MOST_SECONDS, browser.kill)
            watchdog.start()
            try:
                yield Tab(browser.stdin, browser.stdout)
            finally:
                watchdog.cancel()
                browser.terminate()
