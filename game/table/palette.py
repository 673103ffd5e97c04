"""The shades of an owner's colour, each made dark or light enough for the text that goes with it."""

from __future__ import annotations

# Against white, and for the dark theme against black. Each leaves 4.5 for the faintest pairing in theme.css.
FELT_CONTRAST = 5.3
ACCENT_CONTRAST = 7.0
NIGHT_ACCENT_CONTRAST = 10.0
BLACK, WHITE = "#000000", "#ffffff"
STEPS = 50


def is_colour(text: str) -> bool:
    return len(text) == 7 and text[0] == "#" and not text[1:].lower().strip("0123456789abcdef")


def channels(colour: str) -> list[int]:
    return [int(colour[start : start + 2], 16) for start in (1, 3, 5)]


def _luminance(colour: str) -> float:
    shares = [value / 255 for value in channels(colour)]
    red, green, blue = [share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares]
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(first: str, second: str) -> float:
    """As WCAG defines it: from 1 to 21."""
    dark, light = sorted([_luminance(first), _luminance(second)])
    return (light + 0.05) / (dark + 0.05)


def _shade(colour: str, against: str, least: float) -> str:
    """The colour, moved away from black or white only as far as it must be."""
    goal = 0 if against == WHITE else 255
    for step in range(STEPS + 1):
        shade = "#" + "".join([f"{value + (goal - value) * step // STEPS:02x}" for value in channels(colour)])
        if contrast(shade, against) >= least:
            break
    return shade


def palette(colour: str) -> dict[str, str]:
    """By the custom properties that theme.css reads."""
    return {
        "--own-felt": _shade(colour, WHITE, FELT_CONTRAST),
        "--own-accent": _shade(colour, WHITE, ACCENT_CONTRAST),
        "--own-night-accent": _shade(colour, BLACK, NIGHT_ACCENT_CONTRAST),
    }


def declarations(colour: str) -> str:
    return ";".join([name + ":" + shade for name, shade in sorted(palette(colour).items())])
