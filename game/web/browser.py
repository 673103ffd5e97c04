"""Small wrappers over the browser that behave alike on MicroPython and Pyodide."""

from __future__ import annotations

import json
import sys
import time
from typing import TYPE_CHECKING

import js

if sys.implementation.name == "micropython":
    from jsffi import create_proxy
else:
    from pyodide.ffi import create_proxy

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

document = js.document
root = document.documentElement
boot = js.paciencia


def find(selector: str) -> Any:
    return document.querySelector(selector)


def meta(name: str) -> str:
    return str(find('meta[name="paciencia-' + name + '"]').content)


def js_value(value: object) -> Any:
    return js.JSON.parse(json.dumps(value))


def callback(function: Callable[..., object]) -> Any:
    return create_proxy(function)


def listen(target: Any, event: str, handler: Callable[[Any], object]) -> None:
    target.addEventListener(event, callback(handler))


def when(promise: Any, done: Callable[[Any], object], failed: Callable[[], object]) -> None:
    # MicroPython drops an `undefined` argument.
    promise.then(callback(lambda value=None: done(value)), callback(lambda *_: failed()))


def set_attribute(element: Any, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


def focus(element: Any) -> None:
    element.focus(js_value({"preventScroll": True}))


def has_focus(element: Any) -> bool:
    return bool(document.hasFocus() and element.contains(document.activeElement))


def refill(holder: Any, html: str) -> None:
    """The focus stays on the button that has it, if that is still there."""
    if holder.getAttribute("data-was") == html:
        return
    active = document.activeElement if has_focus(holder) else None
    key = f'[data-do="{active.getAttribute("data-do")}"][value="{active.value}"]' if active else ""
    holder.innerHTML = html
    holder.setAttribute("data-was", html)
    if active:
        focus(holder.querySelector(key) or holder.querySelector("button, select") or find("#panel"))


def prefers_stillness() -> bool:
    return bool(js.matchMedia("(prefers-reduced-motion: reduce)").matches)


# Timers share one callback, since a callback and all that it refers to are never freed.
_waits: dict[int, Callable[[], object]] = {}
_ring = callback(lambda wait: wait in _waits and _waits.pop(wait)())


class Timer:
    """Starting it again replaces the wait that is under way.

    Waits are forgotten rather than cleared, because MicroPython would cut a large handle to 32 bits.
    """

    _last_wait = 0

    def __init__(self, action: Callable[[], object]) -> None:
        self._action = action
        self._wait = 0

    def start(self, milliseconds: float) -> None:
        self.stop()
        self._wait = Timer._last_wait = Timer._last_wait + 1
        _waits[self._wait] = self._action
        js.setTimeout(_ring, milliseconds, self._wait)

    def stop(self) -> None:
        _waits.pop(self._wait, None)


def _written(date: Any) -> str:
    return f"{date.getFullYear():04d}-{date.getMonth() + 1:02d}-{date.getDate():02d}"


class World:
    def now(self) -> float:
        # Not Date.now(): MicroPython cuts JavaScript's integers to 32 bits.
        return time.time() * 1000

    def ticks(self) -> float:
        return float(js.performance.now())

    def today(self) -> str:
        return _written(js.Date.new())

    def date_at(self, milliseconds: float) -> str:
        return _written(js.Date.new(float(milliseconds)))

    def random(self) -> float:
        return float(js.Math.random())

    def timer(self, action: Callable[[], object]) -> Timer:
        return Timer(action)

    def start_worker(self, heard: Callable[[str], None], failed: Callable[[], None]) -> Any:
        return boot.startWorker(callback(heard), callback(failed))
