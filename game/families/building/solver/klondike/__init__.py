"""Klondike with every card known, and in `fair` with only those that have been seen."""

from __future__ import annotations

from .....search.budget import PROOF_STATES, UNWINNABLE, WINNABLE, Search, Solution
from ...dead_ends import is_klondike
from ...parameters import Rules
from ...rules import Building
from . import limited
from .explore import Explorer
from .moves import Model
from .tidy import tidiest_line

# Most deals are decided within this many states, before a second search would pay.
HEAD_START = 2000


def is_sound_for(rules: Rules) -> bool:
    """Klondike with any draw onto a waste, and any number of passes."""
    return is_klondike(rules)


def search(position: Building) -> Search:
    if position.rules.passes is not None:
        return (yield from limited.search(position, position.rules.passes))
    model = Model(position, position.rules.draw)
    main = Explorer(model)
    # Draw 1 reaches every card that draw 3 does, so a loss there is a loss here, and it is far
    # quicker to prove. It gets a third of the work until it finds a win, which proves nothing.
    easier = Explorer(Model(position, 1)) if position.rules.draw > 1 else None
    spent_aside = 0
    while main.plan is None:
        if main.exhausted or (easier and easier.exhausted):
            return Solution(UNWINNABLE)
        yield main.visited + spent_aside
        # Not sooner: the deal tables rely on the order in which the first states are visited.
        main.skips_worse_stocks = position.rules.draw == 3 and main.visited + spent_aside > PROOF_STATES
        if easier and easier.plan is None and main.visited > HEAD_START + 2 * easier.visited:
            easier.attempt()
            spent_aside = easier.visited
        else:
            main.attempt()

    line = yield from tidiest_line(model, position, main.plan, main.visited + spent_aside)
    return Solution(WINNABLE, line)
