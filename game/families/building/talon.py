"""Which cards of the talon (the waste, then the stock) clicks on the stock can bring to the top."""

from __future__ import annotations


class Reach:
    """`order` holds their indices, soonest first, and `clicks` what each takes."""

    def __init__(self, size: int, turned: int, draw: int, can_turn_over: bool) -> None:
        self.order: list[int] = []
        self.clicks: dict[int, int] = {}
        count = 0
        while turned - 1 not in self.clicks:
            if turned:
                self.clicks[turned - 1] = count
                self.order.append(turned - 1)
            if turned == size and not (size and can_turn_over):
                break
            turned = 0 if turned == size else min(turned + draw, size)
            count += 1


_known: dict[tuple[int, int, int, bool], Reach] = {}


def reach_of(size: int, turned: int, draw: int, can_turn_over: bool = True) -> Reach:
    key = (size, turned, draw, can_turn_over)
    if key not in _known:
        _known[key] = Reach(size, turned, draw, can_turn_over)
    return _known[key]
