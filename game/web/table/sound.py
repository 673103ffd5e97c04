"""The sounds of cards, synthesised on the spot from filtered noise, and a light vibration with them."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...play.events import DEALT, MOVED, REDONE, REFUSED, UNDONE
from ..browser import when

if TYPE_CHECKING:
    from typing import Any

    from ...play.events import Event
    from ...play.modes.game import Dealer

# A burst of noise: when it starts, how long it takes to swell and to fade, all in seconds; its pitch; its loudness.
SLIDE = (0, 0.05, 0.09, 1900, 0.16)
SNAP = (0.11, 0.002, 0.045, 3200, 0.5)
THUD = (0.11, 0.002, 0.07, 260, 0.9)
FLICK = (0, 0.004, 0.05, 4200, 0.35)
RIFFLE = tuple([(0.024 * card, 0.002, 0.03, 2600 + 170 * (card * 7 % 9), 0.3) for card in range(18)])
SOUNDS = {
    MOVED: (SLIDE, SNAP, THUD),
    REDONE: (SLIDE, SNAP),
    UNDONE: (SLIDE,),
    DEALT: RIFFLE + ((0.5, 0.002, 0.09, 240, 1.0),),
    REFUSED: ((0, 0.002, 0.06, 180, 1.0), (0.09, 0.002, 0.06, 160, 0.8)),
}
# Milliseconds.
VIBRATIONS = {MOVED: 8, REFUSED: 25}
# Semitones above middle C.
FANFARE = (0, 4, 7, 12, 16, 19, 24)
PENTATONIC = (0, 2, 4, 7, 9)
SHORTEST_RUN = 3
NOTE_SECONDS, NOTE_VOLUME = 0.09, 0.04
NOISE_SAMPLES, NOISE_RATE, NOISE_PEAK = 22050, 44100, 32768


class Sound:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._context: Any = None
        self._noise: Any = None
        dealer.listen(self._heard)

    def _heard(self, event: Event) -> None:
        dealer = self._dealer
        if not dealer.settings["sound"] or event.kind not in SOUNDS:
            return
        self._wake()
        is_draw = event.kind == MOVED and event.steps[0][1] == dealer.game.draw
        for burst in (FLICK,) if is_draw else SOUNDS[event.kind]:
            self._burst(*burst)
        if event.kind in VIBRATIONS and hasattr(js.navigator, "vibrate"):
            js.navigator.vibrate(VIBRATIONS[event.kind])
        run = dealer.game.streak(dealer.position) if event.kind == MOVED else 0
        if event.kind == MOVED and dealer.position.won:
            for order, semitone in enumerate(FANFARE):
                self._note(semitone, 0.2 + order * NOTE_SECONDS)
        elif run >= SHORTEST_RUN:
            # Each card of a long run rings a step higher.
            octave, step = divmod(min(run, 12), len(PENTATONIC))
            self._note(7 + 12 * octave + PENTATONIC[step], SNAP[0])

    def _wake(self) -> None:
        if not self._context or self._context.state == "closed":
            self._context = js.AudioContext.new()
            self._noise = self._context.createBuffer(1, NOISE_SAMPLES, NOISE_RATE)
            self._noise.getChannelData(0).set(js.crypto.getRandomValues(js.Int16Array.new(NOISE_SAMPLES)))
        # After a call or a lock, iOS says "interrupted", and refuses to resume while the call lasts.
        if self._context.state != "running":
            when(self._context.resume(), lambda _: None, lambda: None)

    def _through_envelope(self, source: Any, last: Any, after: float, swell: float, fade: float, volume: float) -> None:
        start, envelope = self._context.currentTime + after, self._context.createGain()
        envelope.gain.value = 0
        envelope.gain.setValueAtTime(0, start)
        envelope.gain.linearRampToValueAtTime(volume, start + swell)
        envelope.gain.exponentialRampToValueAtTime(volume / 500, start + swell + fade)
        last.connect(envelope).connect(self._context.destination)
        source.start(start)
        source.stop(start + swell + fade)

    def _burst(self, after: float, swell: float, fade: float, hertz: float, volume: float) -> None:
        source, band = self._context.createBufferSource(), self._context.createBiquadFilter()
        source.buffer, band.type = self._noise, "bandpass"
        # No two cards sound quite alike.
        band.frequency.value = hertz * (0.9 + 0.2 * js.Math.random())
        source.connect(band)
        self._through_envelope(source, band, after, swell, fade, volume / NOISE_PEAK)

    def _note(self, semitone: int, after: float) -> None:
        tone = self._context.createOscillator()
        tone.type, tone.frequency.value = "triangle", 261.6 * 2 ** (semitone / 12)
        self._through_envelope(tone, tone, after, 0.005, 2 * NOTE_SECONDS, NOTE_VOLUME)
