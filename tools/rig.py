"""What the browser tests and the benchmarks share: browsers, and a host that behaves like GitHub Pages."""

from __future__ import annotations

import gzip
import os
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright, sync_playwright

from game.site import Files
from game.site.serve import Reply, Server

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Chromium without its windows and profiles, which opens and draws a page with a third less work.
SHELL = "chromium-headless-shell"
# The package has the second name from Ubuntu 26.04.
WEBKIT_DRIVERS = ("webkit2gtk-driver", "webkitgtk-webdriver")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# A machine with no GPU emulates one otherwise, which starves the page of CPU.
NO_GPU = "--disable-gpu"
# Chromium would start a renderer for its own address bar in every profile. This list replaces Playwright's, so it
# goes on to repeat that.
NO_FEATURES = "--disable-features=" + ",".join([
    "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "PreloadTopChromeWebUI", "InitialWebUI",
    "WebUIReloadButton", "PaintHolding", "HttpsUpgrades", "ThirdPartyStoragePartitioning",
    "DestroyProfileOnBrowserClose", "MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled",
    "PreconnectToSearch", "LensOverlay", "AvoidUnnecessaryBeforeUnloadCheckSync",
])  # fmt: skip
# For tests, whose pages live a few seconds; benchmarks keep a player's browser. Optimising WebAssembly and starting a
# spare renderer for each profile cost such a page more than they give back.
SHORT_LIVED = [
    "--js-flags=--liftoff-only --wasm-lazy-validation",
    NO_FEATURES + ",SpareRendererForSitePerProcess",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
]


def chromium_on_path() -> str | None:
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


def launch(playwright: Playwright) -> Browser:
    # The channel picks Playwright's full Chromium, not its cut-down shell, when none is on PATH.
    return playwright.chromium.launch(
        executable_path=chromium_on_path(), channel="chromium", args=[*QUIET, NO_GPU, NO_FEATURES]
    )


def launch_for_tests(playwright: Playwright) -> Browser:
    """With no path, Playwright takes the shell that it downloaded."""
    program = shutil.which(SHELL) or chromium_on_path()
    return playwright.chromium.launch(executable_path=program, args=[*QUIET, NO_GPU, *SHORT_LIVED])


def _install_from_debian(packages: str) -> bool:
    if not shutil.which("apt-get") or os.geteuid():
        return False
    install = "DEBIAN_FRONTEND=noninteractive apt-get install -y -qq " + packages
    return not subprocess.run("apt-get update -qq && " + install, shell=True, stdout=subprocess.DEVNULL).returncode


def install_webkit() -> None:
    is_installed = shutil.which("WebKitWebDriver") and shutil.which("Xvfb")
    if not is_installed and not any(_install_from_debian(driver + " xvfb") for driver in WEBKIT_DRIVERS):
        sys.exit(
            "The WebKit tests need WebKitWebDriver and Xvfb. On Debian or Ubuntu, install xvfb and "
            + " or ".join(WEBKIT_DRIVERS)
        )


def install_chromium() -> None:
    """Debian's packages where we may install them; otherwise a Chromium on PATH, or Playwright's own download."""
    if (shutil.which(SHELL) and chromium_on_path()) or _install_from_debian("chromium " + SHELL):
        return
    with sync_playwright() as playwright:
        if chromium_on_path() or Path(playwright.chromium.executable_path).exists():
            return
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        sys.exit("The tests need Chromium, and it could not be installed: put one on PATH.")


@cache
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


class Host(Server):
    """Serves from a sub-path until it is stopped. Paths that contain any of `refused` are not found."""

    def __init__(self, files: Files, folder: str = "/games/paciencia/", like_pages: bool = False) -> None:
        super().__init__(files, 0, folder)
        self.like_pages = like_pages
        self.refused: list[str] = []
        self.asked: list[str] = []
        self._connections: list[socket.socket] = []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def get_request(self) -> tuple[socket.socket, Any]:
        connection, address = super().get_request()
        self._connections.append(connection)
        return connection, address

    def reply(self, path: str) -> Reply | None:
        self.asked.append(path.removeprefix(self.folder))
        reply = None if any(part in path for part in self.refused) else super().reply(path)
        if reply and self.like_pages:
            return gzipped(reply[0]), reply[1] | {"Content-Encoding": "gzip", "Cache-Control": "max-age=600"}
        return reply

    def stop(self) -> None:
        self.shutdown()
        for connection in self._connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.server_close()


if __name__ == "__main__":
    {"chromium": install_chromium, "webkit": install_webkit}[sys.argv[1]]()
