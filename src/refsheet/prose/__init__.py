"""Markdown and its links. What an author types stays text: raw HTML is never passed on.

`inline` and `paragraphs` give HTML in which each `[[link]]` and picture is still a marker, since
only an output knows where they lead. `resolve` fills them in.
"""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

_MARKUP = re.compile(r"[*_`\[\\<\n]")
_BLOCK_START = re.compile(r"[-+#>|]|\d+\. ")
_LINK = re.compile(r'<x-link to="([^"]*)">(.*?)</x-link>', re.DOTALL)
_PICTURE = re.compile(r'(<img [^>]*?src=")([^"]*)(")')
_ADDRESS = re.compile(r'<a href="([^"]*)"')
_ALT = re.compile(r'<img alt="([^"]*)"[^>]*>')
_TAG = re.compile(r"<[^>]*>")
_BREAK = re.compile(r"</(?:p|li|td|th|h\d|pre)>|<br>")
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):", re.IGNORECASE)


@dataclass(frozen=True)
class References:
    # What stands before the bar in each `[[id|words]]`.
    links: tuple[str, ...] = ()
    addresses: tuple[str, ...] = ()
    pictures: tuple[str, ...] = ()


def inline(text: str) -> str:
    """Emphasis, code and links only, so that `- 2` and `#3` print as typed."""
    return _convert(text, True)[0] if _MARKUP.search(text) else html.escape(text, quote=False)


def paragraphs(text: str) -> tuple[str, ...]:
    """Full Markdown, as pieces between which a panel may end: paragraphs and list items."""
    if _MARKUP.search(text) or _BLOCK_START.match(text):
        return _convert(text, False)
    return (f"<p>{inline(text)}</p>",) if text else ()


def passage(text: str) -> tuple[str, ...]:
    """A row's, note's or step's text: one line is a cell, and several are full Markdown."""
    return paragraphs(text) if "\n" in text or not text else (f"<p>{inline(text)}</p>",)


@lru_cache(maxsize=4096)
def references(text: str) -> References:
    if "[" not in text and "<" not in text:
        return References()
    marked = "".join(paragraphs(text))
    return References(
        tuple(html.unescape(found[1]) for found in _LINK.finditer(marked)),
        tuple(html.unescape(found[1]) for found in _ADDRESS.finditer(marked)),
        tuple(html.unescape(found[2]) for found in _PICTURE.finditer(marked)),
    )


def resolve(marked: str, link: Callable[[str, str], str], picture: Callable[[str], str]) -> str:
    """Replace each link with `link(id, words_as_html)`, and each picture's address."""
    if "<" not in marked:
        return marked
    marked = _PICTURE.sub(
        lambda found: found[1] + html.escape(picture(html.unescape(found[2]))) + found[3], marked
    )
    return _LINK.sub(lambda found: link(html.unescape(found[1]), found[2]), marked)


def text_of(markup: str) -> str:
    """The words of some HTML from this module, on one line."""
    return " ".join(html.unescape(_TAG.sub("", _BREAK.sub(" ", markup))).split())


def plain(text: str, title_of: Callable[[str], str] = str) -> str:
    """A cell's words with no markup. A link with no words of its own reads `title_of(id)`."""
    if not _MARKUP.search(text):
        return " ".join(text.split())
    marked = resolve(
        "".join(passage(text)), lambda id, words: words or html.escape(title_of(id)), str
    )
    return text_of(_ALT.sub(r"\1", marked))


def is_safe_address(address: str) -> bool:
    """Web and mail addresses, and relative ones. Browsers skip blanks when they read a scheme."""
    scheme = _SCHEME.match(re.sub(r"[\x00-\x20]", "", address))
    return not scheme or scheme[1].lower() in ("http", "https", "mailto")


@lru_cache(maxsize=50_000)
def _convert(text: str, one_line: bool) -> tuple[str, ...]:
    # Imported here because plain text, and a build with nothing to do, never need it.
    from refsheet.prose.dialect import convert

    return convert(text, one_line)
