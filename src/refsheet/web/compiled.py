"""A roll table as JSON for `js/ladder.js`, so that the browser never parses dice or labels."""

from collections.abc import Iterable
from functools import lru_cache
from math import isinf

from refsheet import prose
from refsheet.dice import Dice, Pool
from refsheet.rules.model import AlsoColumn, RollTable
from refsheet.rules.odds import Ladder
from refsheet.rules.spans import as_pairs
from refsheet.theme.views import BlockView, Term

# JavaScript's numbers stay exact while it works out percentages of this many outcomes.
_MOST_OUTCOMES = 2**40


def compile_table(table: RollTable, view: BlockView) -> dict[str, object]:
    # The view lists modifiers, shifts, naturals and other rolls, in that order.
    terms = [item for group in view.groups for item in group.items if isinstance(item, Term)]
    roll_terms = terms[len(terms) - len(table.rolls) :]
    throws = [
        _throw(table, None),
        *(
            _throw(table, roll.dice) | {"name": prose.text_of(term.name)}
            for roll, term in zip(table.rolls, roll_terms, strict=True)
        ),
        *(_throw(table, column) for column in table.also),
    ]
    # Each is drawn as a control on the line that has its key.
    adjustments = [
        {"key": term.key, "amount": as_pairs(adjustment.amount)}
        for adjustment, term in zip(table.modifiers + table.shifts, terms, strict=False)
    ]
    return {
        "edges": _edges(Ladder(table)),
        "rungs": [rung.row for rung in table.rungs],
        "throws": throws,
        "modifiers": adjustments[: len(table.modifiers)],
        "shifts": adjustments[len(table.modifiers) :],
    }


def _throw(table: RollTable, chosen: Dice | AlsoColumn | None) -> dict[str, object]:
    """One way to roll on a table: its own dice, one of its other rolls, or an `also` column."""
    dice = chosen.dice if isinstance(chosen, AlsoColumn) else chosen or table.dice
    found = _dice(dice) | {"modifiable": not dice.digits and not isinstance(chosen, AlsoColumn)}
    if isinstance(chosen, AlsoColumn):
        found["edges"] = _edges(Ladder(table, chosen))
    if chosen is None and table.naturals:
        found["naturals"] = {n.total: (n.lowest, n.highest) for n in table.naturals}
    return found


@lru_cache(maxsize=512)
def _dice(dice: Dice) -> dict[str, object]:
    found: dict[str, object] = {
        "notation": dice.notation,
        "pools": [_pool(pool) for pool in dice.pools],
        "constant": dice.constant,
        "ways": _ways(dice),
    }
    if dice.sides in (10, 100, 1000, 10000) and dice.low == 1:
        # Real dice show their top face as 0 or 00.
        found["zero"] = dice.sides
    return found


def _edges(ladder: Ladder) -> list[tuple[int | None, int | None, int]]:
    return [
        (None if isinf(low) else int(low), None if isinf(high) else int(high), int(rung))
        for low, high, rung in ladder.edges
    ]


def _pool(pool: Pool) -> dict[str, object]:
    faces = [run[:2] for run in _runs((face, 1) for face in pool.faces)]
    return {
        "count": pool.count,
        "faces": faces,
        "worth": pool.worth,
        "keep": pool.keep,
        "blank": pool.blank,
    }


def _ways(dice: Dice) -> list[list[int]]:
    """Past the limit they are scaled down, but no total that can come up is left with none."""
    scale = -(-dice.outcomes // _MOST_OUTCOMES)
    return _runs((total, max(1, ways // scale)) for total, ways in dice.ways.items())


def _runs(pairs: Iterable[tuple[int, int]]) -> list[list[int]]:
    """Consecutive numbers that have the same value, as [first, last, value]."""
    runs: list[list[int]] = []
    for number, value in pairs:
        if runs and runs[-1][1] == number - 1 and runs[-1][2] == value:
            runs[-1][1] = number
        else:
            runs.append([number, number, value])
    return runs
