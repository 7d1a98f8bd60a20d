"""What importing finds: grids of cells, and the unchecked tables made of them.

Every cell, title and note here is already in refsheet's own Markdown.
"""

from dataclasses import dataclass, field


class Unreadable(Exception):
    """A file can't be imported at all. The message is for a referee."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


@dataclass
class Line:
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass
class Grid:
    """Cells as they stood in the source: perhaps one table, perhaps several, perhaps none."""

    lines: list[Line]
    title: str = ""
    # Headings and sentences above it that may name its dice, nearest first.
    context: tuple[str, ...] = ()
    notes: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    # A list in a document, which is as likely to be steps as a table.
    doubtful: bool = False
    # What links in the source call it, besides its title.
    anchor: str = ""
    sheet: str = ""


@dataclass
class DraftRow:
    label: str
    cells: list[str]


@dataclass
class Draft:
    """A table as its source had it, faults and all. With no dice, it is a plain grid."""

    where: str
    title: str
    dice: str
    columns: list[str]
    rows: list[DraftRow]
    text: str = ""
    notes: list[str] = field(default_factory=list)
    # Whatever was inferred, moved or changed, for the referee to look over.
    remarks: list[str] = field(default_factory=list)
    anchor: str = ""
    id: str = ""


@dataclass(frozen=True)
class Skipped:
    where: str
    title: str
    reason: str


@dataclass(frozen=True)
class Options:
    # Replaces the dice of every roll table.
    dice: str = ""
    # Tables that are not rolled on come too, as plain grids.
    grids: bool = False
