"""Print layouts as data: the sheet, and where each panel lies on it. Lengths are in points."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from refsheet.rules.model import Publication
from refsheet.rules.paper import CARDS, INCH, MM, PAPERS, UNFOLDED, paper_size

# Home printers can't reach the last quarter inch of a sheet.
SAFE = INCH / 4
# Print on demand may trim this far into a page.
SAFE_TRIMMED = INCH / 2
_MARK = 8.0


@dataclass(frozen=True)
class Rect:
    x: float
    y: float
    width: float
    height: float

    def inset(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


@dataclass(frozen=True)
class Slot:
    """A panel's place on one side of a sheet."""

    # Counted from 1, in reading order.
    panel: int
    rect: Rect
    upside_down: bool = False


@dataclass(frozen=True)
class Mark:
    """A line that shows where to fold or cut."""

    rect: Rect
    cut: bool = False


@dataclass(frozen=True)
class Side:
    width: float
    height: float
    slots: tuple[Slot, ...]
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True)
class Geometry:
    """What all the panels of a publication share."""

    # The narrowest panel, and the room that each leaves at its edges.
    width: float
    height: float
    margin: float
    # The edge on which the sheet turns over, or nothing if it is printed on one side.
    duplex: str = ""


def geometry(publication: Publication, paper: str) -> Geometry:
    layout, flip = publication.layout, publication.flip
    margin = SAFE_TRIMMED if publication.bleed else SAFE + 2
    short, long = _sheet(publication, paper)
    if layout == "trifold":
        # The flap is the narrowest; on it the margin is just what a printer needs.
        return Geometry(_trifold_widths(paper)[0], short, SAFE + 0.5, flip)
    if layout == "zine":
        return Geometry(long / 4, short / 2, SAFE + 0.5)
    if layout == "cards":
        return Geometry(*_card(publication, paper), margin=INCH / 8 + 1)
    if layout == "booklet":
        width, height = PAPERS["a5"] if short == PAPERS["a4"][0] else (long / 2, short)
        return Geometry(width, height, SAFE_TRIMMED + 0.5, flip)
    return Geometry(*_upright(publication, paper), margin + (4 if layout == "screen" else 12))


def sides(publication: Publication, paper: str, panels: int) -> list[Side]:
    """The PDF's pages. A booklet's are in reading order; `saddle_stitch` imposes them."""
    short, long = _sheet(publication, paper)
    if publication.layout == "trifold":
        return _trifold(paper, long, short, publication.flip)
    if publication.layout == "zine":
        return [_zine(long, short)]
    if publication.layout == "cards":
        return list(_ganged(publication, paper, panels))
    shape = geometry(publication, paper)
    whole = Rect(0, 0, shape.width, shape.height)
    return [Side(shape.width, shape.height, (Slot(n + 1, whole),)) for n in range(panels)]


def saddle_stitch(publication: Publication, paper: str, pages: int) -> list[Side]:
    """Two pages to a side, so that the folded sheets nest. `pages` is a multiple of four."""
    short, long = _sheet(publication, paper)
    shape = geometry(publication, paper)
    left = Rect(long / 2 - shape.width, 0, shape.width, shape.height)
    right = replace(left, x=long / 2)
    found = []
    for sheet in range(pages // 4):
        front = Side(long, short, (Slot(pages - 2 * sheet, left), Slot(1 + 2 * sheet, right)))
        back = Side(long, short, (Slot(2 + 2 * sheet, left), Slot(pages - 1 - 2 * sheet, right)))
        found += [front, _as_back(back, publication.flip)]
    return found


def _sheet(publication: Publication, paper: str) -> tuple[float, float]:
    size = paper_size(UNFOLDED.get(paper, paper) if publication.layout == "booklet" else paper)
    assert size
    return min(size), max(size)


def _upright(publication: Publication, paper: str) -> tuple[float, float]:
    """A stated size stands as it was stated, unless an orientation says otherwise."""
    short, long = _sheet(publication, paper)
    orientation = publication.orientation
    if not orientation and paper not in PAPERS:
        return paper_size(paper) or (short, long)
    landscape = orientation == "landscape" or (not orientation and publication.layout == "screen")
    return (long, short) if landscape else (short, long)


def _as_back(side: Side, flip: str) -> Side:
    """A landscape sheet that turns on its long edge needs its back upside down."""
    if flip == "short":
        return side

    def turned(rect: Rect) -> Rect:
        return replace(
            rect, x=side.width - rect.x - rect.width, y=side.height - rect.y - rect.height
        )

    slots = tuple(Slot(slot.panel, turned(slot.rect), True) for slot in side.slots)
    return replace(side, slots=slots, marks=tuple(Mark(turned(mark.rect)) for mark in side.marks))


def _trifold_widths(paper: str) -> tuple[float, float, float]:
    """The outside, from the left. The flap is narrower, so that it folds in flat."""
    return (97 * MM, 100 * MM, 100 * MM) if paper == "a4" else (261, 265.5, 265.5)


def _trifold(paper: str, width: float, height: float, flip: str) -> list[Side]:
    def side(panels: tuple[int, ...], widths: tuple[float, ...]) -> Side:
        edges = (0, widths[0], widths[0] + widths[1])
        slots = [
            Slot(n, Rect(x, 0, w, height)) for n, x, w in zip(panels, edges, widths, strict=True)
        ]
        ticks = [Rect(x, y, 0, _MARK) for x in edges[1:] for y in (SAFE, height - SAFE - _MARK)]
        return Side(width, height, tuple(slots), tuple(map(Mark, ticks)))

    widths = _trifold_widths(paper)
    return [side((5, 6, 1), widths), _as_back(side((2, 3, 4), widths[::-1]), flip)]


def _zine(width: float, height: float) -> Side:
    across, down = width / 4, height / 2
    slots = [
        Slot(panel, Rect(column * across, row * down, across, down), upside_down=row == 0)
        for row, panels in enumerate(((5, 4, 3, 2), (6, 7, 8, 1)))
        for column, panel in enumerate(panels)
    ]
    folds = [
        Rect(n * across, y, 0, _MARK) for n in (1, 2, 3) for y in (SAFE, height - SAFE - _MARK)
    ]
    folds += [Rect(x, down, _MARK, 0) for x in (SAFE, width - SAFE - _MARK)]
    slit = Mark(Rect(across, down, 2 * across, 0), cut=True)
    return Side(width, height, tuple(slots), (*map(Mark, folds), slit))


def _card(publication: Publication, paper: str) -> tuple[float, float]:
    size = publication.size
    short, long = CARDS[size if size != "index" else "a6" if paper == "a4" else "4x6"]
    return (long, short) if publication.orientation == "landscape" else (short, long)


def _ganged(publication: Publication, paper: str, cards: int) -> Iterator[Side]:
    """As many cards as leave room for cut marks. They touch, so one cut serves two, unless bled."""
    card_width, card_height = _card(publication, paper)
    gap, edge = 2 * publication.bleed, SAFE + _MARK + 1
    short, long = _sheet(publication, paper)

    def fit(length: float, card: float) -> int:
        return int((length - 2 * edge) // (card + gap))

    width, height = max(
        ((short, long), (long, short)),
        key=lambda size: fit(size[0], card_width) * fit(size[1], card_height),
    )
    across, down = fit(width, card_width), fit(height, card_height)
    left = (width - across * (card_width + gap) + gap) / 2
    top = (height - down * (card_height + gap) + gap) / 2
    places = [
        Rect(
            left + column * (card_width + gap),
            top + row * (card_height + gap),
            card_width,
            card_height,
        )
        for row in range(down)
        for column in range(across)
    ]
    xs = sorted({round(x, 3) for place in places for x in (place.x, place.x + place.width)})
    ys = sorted({round(y, 3) for place in places for y in (place.y, place.y + place.height)})
    out = gap / 2 + 1
    lines = [Rect(x, y, 0, _MARK) for x in xs for y in (ys[0] - out - _MARK, ys[-1] + out)]
    lines += [Rect(x, y, _MARK, 0) for y in ys for x in (xs[0] - out - _MARK, xs[-1] + out)]
    marks = tuple(Mark(line, cut=True) for line in lines)
    for first in range(0, cards, len(places)):
        slots = [Slot(first + n + 1, place) for n, place in enumerate(places[: cards - first])]
        yield Side(width, height, tuple(slots), marks)
