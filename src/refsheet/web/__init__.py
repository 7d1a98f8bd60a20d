"""A rulebook to a static site."""

from collections.abc import Sequence

from refsheet.rules.model import Rulebook
from refsheet.theme.templates import Templates
from refsheet.web import hosting
from refsheet.web.assets import asset_files
from refsheet.web.downloads import Download, pdf_files, thumbnail_files
from refsheet.web.pages import Pages

__all__ = ["Download", "build_site"]


def build_site(
    book: Rulebook, templates: Templates, downloads: Sequence[Download]
) -> dict[str, bytes]:
    """Every file of the site, by its path inside `site/`. The same input gives the same bytes."""
    pages = dict(Pages(book, templates, downloads).files())
    files = pages | asset_files(book, templates) | thumbnail_files(downloads)
    files["manifest.webmanifest"] = hosting.manifest(book.settings)
    # The files so far are kept for use offline. PDFs are left out: a phone has no need of them.
    files["sw.js"] = hosting.service_worker(templates.files, files)
    if book.settings.url:
        files["sitemap.xml"] = hosting.sitemap(book.settings.url, pages)
    return files | pdf_files(downloads)
