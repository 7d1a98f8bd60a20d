"""The exact number of ways to throw each total."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import comb
from operator import sub

from refsheet.dice.model import DiceError, Pool

MOST_TOTALS = 100_000
# About a second's work. Only pools that keep some dice, or have odd faces, come near it.
MOST_STEPS = 2_000_000

Ways = dict[int, int]


def count_ways(pools: Sequence[Pool], constant: int) -> Ways:
    counter = _Counting()
    ways: Ways = {constant: 1}
    even = [pool for pool in pools if _is_even(pool)]
    if sum(pool.count * (len(pool.faces) - 1) for pool in even) >= MOST_TOTALS:
        raise _too_many_totals()
    if even:
        ways = _even_pools(even, constant)
    for pool in pools:
        if pool.keep:
            kept = counter.kept(pool)
            ways = counter.add(ways, {total * pool.worth: n for total, n in kept.items()})
        elif not _is_even(pool):
            die = Counter(0 if face == pool.blank else face * pool.worth for face in pool.faces)
            for _ in range(pool.count):
                ways = counter.add(ways, die)
    return dict(sorted(ways.items()))


def _is_even(pool: Pool) -> bool:
    plain = abs(pool.worth) == 1 and not pool.keep and pool.blank is None
    return plain and isinstance(pool.faces, range)


def _even_pools(pools: Sequence[Pool], low: int) -> Ways:
    """Adding a die with consecutive faces is a sliding sum, which keeps 100d100 quick."""
    ways = [1]
    for pool in sorted(pools, key=lambda pool: len(pool.faces)):
        sides = len(pool.faces)
        low += pool.count * min(pool.faces[0] * pool.worth, pool.faces[-1] * pool.worth)
        for _ in range(pool.count):
            sums = list(accumulate(ways + [0] * (sides - 1)))
            ways = list(map(sub, sums, [0] * sides + sums))
    return dict(enumerate(ways, low))


def _too_many_totals() -> DiceError:
    return DiceError(f"These dice pass the limit of {MOST_TOTALS:,} different totals.", "limit")


class _Counting:
    """The general cases, which give up before they take long."""

    def __init__(self) -> None:
        self.steps = 0

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MOST_STEPS:
            raise DiceError(
                f"Counting these dice exactly passes the limit of {MOST_STEPS:,} steps. "
                "Use fewer dice, or dice with fewer sides.",
                "limit",
            )

    def add(self, first: Mapping[int, int], second: Mapping[int, int]) -> Ways:
        if len(first) + len(second) - 1 > MOST_TOTALS:
            raise _too_many_totals()
        self.spend(len(first) * len(second))
        ways: Ways = defaultdict(int)
        for total, many in first.items():
            for more, times in second.items():
                ways[total + more] += many * times
            if len(ways) > MOST_TOTALS:
                raise _too_many_totals()
        return ways

    def kept(self, pool: Pool) -> Ways:
        """Deal out the faces from the best down, until enough dice are kept."""
        keep = abs(pool.keep)
        done: Ways = defaultdict(int)
        # For each number of dice dealt so far, the ways to reach each total.
        dealt: list[Ways] = [defaultdict(int) for _ in range(keep)]
        dealt[0][0] = 1
        worse = len(pool.faces)
        for face, times in sorted(Counter(pool.faces).items(), reverse=pool.keep > 0):
            worse -= times
            for used in reversed(range(keep)):
                left, wanted = pool.count - used, keep - used
                self.spend(len(dealt[used]) * wanted + left)
                deals = [comb(left, n) * times**n for n in range(left + 1)]
                enough = sum(deals[n] * worse ** (left - n) for n in range(wanted, left + 1))
                for total, many in dealt[used].items():
                    done[total + face * wanted] += many * enough
                    for n in range(1, wanted):
                        dealt[used + n][total + face * n] += many * deals[n]
        return done
