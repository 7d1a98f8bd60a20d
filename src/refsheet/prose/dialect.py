"""Python-Markdown, tuned so that it never swallows or reinterprets a referee's words."""

import html
import re
from functools import cache
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockprocessors import HashHeaderProcessor
from markdown.extensions.sane_lists import SaneListExtension
from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

# Control characters, which content may not hold, stand in while Markdown is at work.
_AMPERSAND, _CUT = "\x01", "\x04"
_LINK = r"\[\[([^\[\]|\n]+)(?:\|([^\[\]]*))?\]\]"
# The `*` of `2d6*10` or `level*2`, and the underscores of a blank to fill in.
_LITERAL = r"((?<=[\w)%])\*(?=\d|\(|[dD]\d)|(?<=\d)\*(?=[^\W_])|(?<![\w*])_{3,}(?![\w*]))"
_ITEM = re.compile(r"( *)([-*+]|\d+\.) ")


class _Link(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        link = Element("x-link", to=self.unescape(m[1]).strip())
        link.text = (m[2] or "").strip()
        return link, m.start(), m.end()


class _Literal(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        return AtomicString(m[0]), m.start(), m.end()


class _Heading(HashHeaderProcessor):
    """Needs a space after the hashes, so that `#3` is not a heading."""

    RE = re.compile(r"(?:^|\n)(?P<level>#{1,6}) +(?P<header>[^\n]*?)(?: +#+)? *(?:\n|$)")


class _Pieces(Treeprocessor):
    """Marks the places where a panel may end, making each top-level item a list of its own."""

    def run(self, root: Element) -> None:
        pieces: list[Element] = []
        for child in root:
            if child.tag not in ("ul", "ol"):
                pieces.append(child)
                continue
            for number, item in enumerate(child, int(child.get("start", "1"))):
                # WeasyPrint counts by the style, and takes no notice of `start`.
                start = {"start": str(number), "style": f"counter-reset:list-item {number - 1}"}
                single = Element(child.tag, start if child.tag == "ol" else {})
                single.append(item)
                pieces.append(single)
        for piece in pieces:
            piece.tail = _CUT
        root[:] = pieces
        for element in root.iter():
            # A heading inside prose ranks below the topic's and the block's own.
            if re.fullmatch(r"h\d", element.tag):
                element.tag = "p"
                element.set("class", "subhead")


@cache
def _markdown(one_line: bool) -> Markdown:
    md = Markdown(extensions=[SaneListExtension()], output_format="html")
    md.preprocessors.deregister("html_block")
    md.treeprocessors.deregister("prettify")
    for name in ("html", "entity", "automail"):
        md.inlinePatterns.deregister(name)
    md.inlinePatterns.register(_Link(_LINK, md), "id_link", 175)
    md.inlinePatterns.register(_Literal(_LITERAL, md), "literal", 75)
    blocks = md.parser.blockprocessors
    # `[name]: words` would vanish as a link's definition.
    blocks.deregister("reference")
    if one_line:
        for name in ("indent", "code", "hashheader", "setextheader", "hr", "quote"):
            blocks.deregister(name)
        blocks.deregister("olist")
        blocks.deregister("ulist")
    else:
        blocks.register(_Heading(md.parser), "hashheader", 70)
        md.treeprocessors.register(_Pieces(md), "pieces", 5)
    return md


def _lists_as_typed(text: str) -> str:
    """Python-Markdown wants a blank line above a list and four spaces to a level. Nobody does."""
    lines: list[str] = []
    # The indent of each list that is open.
    levels: list[int] = []
    for line in text.split("\n"):
        item, after_blank = _ITEM.match(line), not lines or not lines[-1].strip()
        starts = item and len(item[1]) < 4 and (after_blank or item[2] in ("-", "*", "+", "1."))
        if item and (levels or starts):
            lines += [""] * (not levels and not after_blank)
            levels = [indent for indent in levels if indent < len(item[1])] + [len(item[1])]
            line = "    " * (len(levels) - 1) + line.lstrip()
        elif after_blank and line[:1].strip():
            levels = []
        lines.append(line)
    return "\n".join(lines)


def convert(text: str, one_line: bool) -> tuple[str, ...]:
    text = re.sub(r"\s*\n\s*", " ", text.strip()) if one_line else _lists_as_typed(text)
    try:
        marked = _markdown(one_line).reset().convert(text.replace("&", _AMPERSAND))
    except RecursionError:
        _markdown.cache_clear()
        marked = f"<p>{html.escape(text)}</p>"
    marked = marked.replace(_AMPERSAND, "&amp;")
    if one_line:
        return (marked.removeprefix("<p>").removesuffix("</p>"),)
    return tuple(piece.strip() for piece in marked.split(_CUT) if piece.strip())
