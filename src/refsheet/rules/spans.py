"""Sets of whole numbers, as sorted runs whose ends may be open."""

from bisect import bisect_left
from collections.abc import Iterable
from math import inf, isinf

# Both ends belong to the run. They are ints, or -inf and inf for an open end.
Span = tuple[float, float]
Spans = tuple[Span, ...]


def merge(spans: Iterable[Span]) -> Spans:
    merged: list[Span] = []
    for low, high in sorted(spans):
        if merged and low <= merged[-1][1] + 1:
            merged[-1] = (merged[-1][0], max(high, merged[-1][1]))
        else:
            merged.append((low, high))
    return tuple(merged)


def of_totals(totals: Iterable[int]) -> Spans:
    return merge((total, total) for total in totals)


def common(few: Spans, many: Spans) -> Spans:
    """The numbers in both."""
    found = []
    for low, high in few:
        at = bisect_left(many, low, key=lambda span: span[1])
        while at < len(many) and many[at][0] <= high:
            found.append((max(low, many[at][0]), min(high, many[at][1])))
            at += 1
    return tuple(found)


def without(spans: Spans, others: Spans) -> Spans:
    lows = [-inf, *(high + 1 for _, high in others)]
    highs = [*(low - 1 for low, _ in others), inf]
    outside = [(low, high) for low, high in zip(lows, highs, strict=True) if low != inf]
    return common(spans, tuple(span for span in outside if span[1] != -inf))


def sums(first: Spans, second: Spans) -> Spans:
    """Every total of one number from each."""
    return merge((a + c, b + d) for a, b in first for c, d in second)


def holds(spans: Spans, number: int) -> bool:
    return bool(common(((number, number),), spans))


def as_pairs(spans: Spans) -> tuple[tuple[int | None, int | None], ...]:
    """For JSON: an open end is None."""
    return tuple(
        (None if isinf(low) else int(low), None if isinf(high) else int(high))
        for low, high in spans
    )
