"""Quiet sounds, synthesised on the spot."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...play.events import MOVED
from ..browser import when

if TYPE_CHECKING:
    from typing import Any

    from ...play.dealer import Dealer
    from ...play.events import Event

# Semitones above middle C, one after another.
TUNES = {
    "deal": (0, 4, 7),
    "move": (7,),
    "undo": (2,),
    "redo": (5,),
    "refusal": (-12,),
    "win": (0, 4, 7, 12, 16, 19, 24),
}
PENTATONIC = (0, 2, 4, 7, 9)
VOLUME = 0.06
NOTE_SECONDS = 0.09


class Sound:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._context: Any = None
        dealer.listen(self._heard)

    def _heard(self, event: Event) -> None:
        dealer = self._dealer
        if dealer.settings["sound"]:
            is_win = event.kind == MOVED and dealer.position.won
            self._play("win" if is_win else event.kind, dealer.game.streak(dealer.position))

    def _play(self, event: str, run: int) -> None:
        """Each card of a run sounds a step higher."""
        if event not in TUNES:
            return
        if not self._context or self._context.state == "closed":
            self._context = js.AudioContext.new()
        # After a call or a lock, iOS says "interrupted", and refuses to resume while the call lasts.
        if self._context.state != "running":
            when(self._context.resume(), lambda _: None, lambda: None)
        octave, step = divmod(min(run, 12), len(PENTATONIC))
        rise = 12 * octave + PENTATONIC[step] if event == "move" else 0
        for order, semitone in enumerate(TUNES[event]):
            self._note(261.6 * 2 ** ((semitone + rise) / 12), self._context.currentTime + order * NOTE_SECONDS)

    def _note(self, hertz: float, start: float) -> None:
        tone, envelope = self._context.createOscillator(), self._context.createGain()
        tone.type = "triangle"
        tone.frequency.value = hertz
        envelope.gain.setValueAtTime(0, start)
        envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.005)
        envelope.gain.exponentialRampToValueAtTime(0.0001, start + 2 * NOTE_SECONDS)
        tone.connect(envelope).connect(self._context.destination)
        tone.start(start)
        tone.stop(start + 2 * NOTE_SECONDS)
