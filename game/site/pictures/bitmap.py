"""Pictures as pixels, in pure Python: an installed package has no Node to draw with."""

from __future__ import annotations

from dataclasses import dataclass
from operator import itemgetter

from ...table.palette import channels

# The most samples that are averaged, each way, for a pixel of a scaled picture.
SAMPLES = 3


@dataclass(frozen=True)
class Bitmap:
    """Planes of red, green, blue and opacity, row by row. The colours are multiplied by the opacity."""

    width: int
    height: int
    planes: tuple[bytes, ...]

    @staticmethod
    def of(width: int, pixels: bytes) -> Bitmap:
        return Bitmap(width, len(pixels) // 4 // width, tuple(pixels[plane::4] for plane in range(4)))

    @staticmethod
    def clear(width: int, height: int) -> Bitmap:
        return Bitmap(width, height, (bytes(width * height),) * 4)

    def _rows(self, plane: bytes) -> list[bytes]:
        return [plane[start : start + self.width] for start in range(0, len(plane), self.width)]

    def fitted(self, most_width: int, most_height: int) -> Bitmap:
        """As large as fits, in the same proportions."""
        scale = min(most_width / self.width, most_height / self.height)
        width, height = max(2, round(self.width * scale)), max(2, round(self.height * scale))
        count = SAMPLES if scale < 0.7 else 2
        offsets = [(sample + 0.5) / count for sample in range(count)]
        pickers = [itemgetter(*(int((x + dx) * self.width / width) for x in range(width))) for dx in offsets]
        mean = [round(total / count**2) for total in range(255 * count**2 + 1)].__getitem__

        def scaled(plane: bytes) -> bytes:
            rows, result = self._rows(plane), bytearray()
            for y in range(height):
                samples = [pick(rows[int((y + dy) * self.height / height)]) for dy in offsets for pick in pickers]
                result.extend(map(mean, map(sum, zip(*samples))))
            return bytes(result)

        return Bitmap(width, height, tuple(map(scaled, self.planes)))

    def with_inset(self, inset: Bitmap, centre_x: int, centre_y: int) -> Bitmap:
        """The inset must fit. It replaces what was there."""
        corner = (centre_y - inset.height // 2) * self.width + centre_x - inset.width // 2
        planes = [bytearray(plane) for plane in self.planes]
        for plane, source in zip(planes, inset.planes):
            for y, row in enumerate(inset._rows(source)):
                plane[corner + y * self.width : corner + y * self.width + inset.width] = row
        return Bitmap(self.width, self.height, tuple(map(bytes, planes)))

    def on(self, colour: str) -> Bitmap:
        """In front of a plain colour."""
        opacity = self.planes[3]

        def blended(plane: bytes, behind: int) -> bytes:
            showing = opacity.translate(bytes(behind * (255 - alpha) // 255 for alpha in range(256)))
            # No pixel's sum passes 255, so one addition of two huge numbers adds them all.
            return (int.from_bytes(plane) + int.from_bytes(showing)).to_bytes(len(plane))

        planes = (*map(blended, self.planes, channels(colour)), b"\xff" * len(opacity))
        return Bitmap(self.width, self.height, planes)
