"""How tall each block and each of its items is, in a column of a given width and type size."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil
from typing import Any

from refsheet.press import shaping
from refsheet.press.survey import Survey
from refsheet.theme.views import BlockView, Group

# Laid out this many at a time, to bound memory.
_BATCH = 40
_MOST_ROUNDS = 12

# A block's measurements as plain JSON data, so that they can be kept between builds.
Raw = dict[str, Any]


@dataclass(frozen=True)
class Type:
    """A column's width and type size, and the limits that go with them."""

    width: float
    height: float
    size: float
    # No text is smaller.
    least: float
    # The smallest size on offer: a table that is too wide even for that must change its shape.
    smallest: float

    @property
    def small(self) -> float:
        return max(self.least, round(self.size * 0.86, 2))


@dataclass(frozen=True)
class GroupMetrics:
    # Above its first item and below its last: space, a table's head, a rule.
    lead: float
    tail: float
    heights: tuple[float, ...]


@dataclass(frozen=True)
class Metrics:
    # As it will be set: reshaped to suit the column, with its column widths fixed.
    view: BlockView
    heading: float
    # The heading with "continued".
    again: float
    groups: tuple[GroupMetrics, ...]
    # Below the last group.
    foot: float
    # A table is too wide at this size, but would not be at a smaller one.
    too_wide: bool = False

    @property
    def height(self) -> float:
        inside = sum(group.lead + sum(group.heights) + group.tail for group in self.groups)
        return self.heading + inside + self.foot


class Lost(Exception):
    """The templates or styles left part of a block out."""

    def __init__(self, anchor: str) -> None:
        self.anchor = anchor


class Measurer:
    """Lays each block out alone, so that its measurements hold whatever stands around it."""

    def __init__(
        self,
        html: Callable[[BlockView, Type], str],
        lay_out: Callable[[list[str], Type], list[Survey]],
        known: Mapping[str, Raw],
    ) -> None:
        self.html, self.lay_out, self.known = html, lay_out, known
        # What this PDF needed, which is all that is worth keeping for the next build.
        self.used: dict[str, Raw] = {}

    def measure(self, views: Sequence[BlockView], type: Type) -> list[Metrics]:
        shaped = dict(enumerate(_first_shape(view, type) for view in views))
        done: dict[int, Metrics] = {}
        for attempt in range(_MOST_ROUNDS):
            raws = self._raw(list(shaped.values()), type)
            for (n, view), raw in zip(list(shaped.items()), raws, strict=True):
                better, too_wide = _reshaped(view, raw, type)
                if better and attempt < _MOST_ROUNDS - 1:
                    shaped[n] = better
                else:
                    done[n] = _metrics(shaped.pop(n), raw, too_wide and type.size > type.smallest)
        return [done[n] for n in range(len(views))]

    def _raw(self, views: list[BlockView], type: Type) -> list[Raw]:
        pages = [self.html(view, type) for view in views]
        keys = [hashlib.sha256(page.encode()).hexdigest()[:32] for page in pages]
        self.used |= {key: self.known[key] for key in keys if key in self.known}
        wanted = [n for n, key in enumerate(keys) if key not in self.used]
        for start in range(0, len(wanted), _BATCH):
            batch = wanted[start : start + _BATCH]
            surveys = self.lay_out([pages[n] for n in batch], type)
            if len(surveys) != len(batch):
                raise Lost("")
            for n, found in zip(batch, surveys, strict=True):
                self.used[keys[n]] = _read(views[n], found)
        return [self.used[key] for key in keys]


def _read(view: BlockView, found: Survey) -> Raw:
    if len(found.blocks) != 2 or len(found.blocks[0].groups) != len(view.groups):
        raise Lost(view.anchor)
    block, again = found.blocks
    extents = dict(block.items)
    at = block.top + block.heading
    raw: Raw = {"heading": block.heading, "again": again.heading, "groups": []}
    for group, extent in zip(view.groups, block.groups, strict=True):
        if any(item.key not in extents for item in group.items):
            raise Lost(view.anchor)
        edges = [extents[group.items[0].key].top, *(extents[i.key].bottom for i in group.items)]
        heights = [round(low - high, 3) for high, low in pairwise(edges)]
        # Widths round up, so that a word that only just fitted still does.
        widths = [ceil(width * 100) / 100 for width in extent.widths]
        raw["groups"].append([edges[0] - at, extent.bottom - edges[-1], heights, widths])
        at = extent.bottom
    raw["foot"] = block.bottom - at
    return raw


def _first_shape(view: BlockView, type: Type) -> BlockView:
    groups: list[Group] = []
    for group in view.groups:
        if shaping.comfortable_width(group) * type.smallest > type.width:
            groups += shaping.narrower(group, (), type.width)
        else:
            groups.append(shaping.for_print(group, type.width / type.size))
    return replace(view, groups=tuple(groups))


def _reshaped(view: BlockView, raw: Raw, type: Type) -> tuple[BlockView | None, bool]:
    """A shape to try instead, if this one won't do; and whether smaller type is the answer."""
    groups: list[Group] = []
    too_wide = False
    for group, (_, _, heights, widths) in zip(view.groups, raw["groups"], strict=True):
        over = sum(widths) > type.width + 0.5 and not group.squeezed
        # Runs are dealt afresh when a table is split, so no line may be taller than another.
        uneven = group.runs > 1 and max(heights) - min(heights) > type.size / 3
        smaller_fits = (
            group.runs == 1 and sum(widths) * type.smallest / type.size < type.width * 0.96
        )
        if uneven or (over and not smaller_fits):
            groups += shaping.narrower(group, widths, type.width)
        else:
            groups.append(group)
            too_wide |= over or shaping.comfortable_width(group) * type.size > type.width
    changed = any(a is not b for a, b in zip(groups, view.groups, strict=False))
    return replace(view, groups=tuple(groups)) if changed else None, too_wide


def _metrics(view: BlockView, raw: Raw, too_wide: bool) -> Metrics:
    groups, fixed = [], []
    for group, (lead, tail, heights, widths) in zip(view.groups, raw["groups"], strict=True):
        heights = [max(heights)] * len(heights) if group.runs > 1 else heights
        groups.append(GroupMetrics(lead, tail, tuple(heights)))
        fixed.append(replace(group, widths=tuple(widths)))
    view = replace(view, groups=tuple(fixed))
    return Metrics(view, raw["heading"], raw["again"], tuple(groups), raw["foot"], too_wide)
