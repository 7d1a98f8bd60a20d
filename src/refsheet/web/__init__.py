"""A rulebook to a static site."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from refsheet.rules.model import Publication, Rulebook
from refsheet.theme.templates import Templates


@dataclass(frozen=True)
class Download:
    """A publication on one paper, whose PDFs exist."""

    publication: Publication
    paper: str
    # By file name. A booklet has two, and its `-imposed.pdf` is the one to print and fold.
    pdfs: Mapping[str, bytes]
    # The number of pages in the PDF to print, and a small PNG of the first page.
    sides: int
    thumbnail: bytes


def build_site(
    book: Rulebook, templates: Templates, downloads: Sequence[Download]
) -> dict[str, bytes]:
    """Every file of the site, by its path inside `site/`. The same input gives the same bytes."""
    raise NotImplementedError
