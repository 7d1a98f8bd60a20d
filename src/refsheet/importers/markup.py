"""Plain text, HTML and other tools' Markdown, as refsheet's Markdown that prints the same."""

import html
import re
import unicodedata
from collections.abc import Iterable
from html.parser import HTMLParser

from refsheet import prose

_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff\ufffe\uffff]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
_LIGATURE = re.compile("[ﬀ-ﬆ]")
_SIGN = re.compile(r"[\\`]|(?<!\d)\*|\*(?!\d)|(?<![^\W_])_|_(?![^\W_])")
_BRACKETED = re.compile(r"\[\[|\]\s*[(\[]")
_AUTOLINK = re.compile(r"(<(?:ht|f)tps?://[^<>]*)>", re.IGNORECASE)
_NO_AUTOLINK = re.compile(r"((?:\\<|&lt;)(?:ht|f)tps?://(?:\\.|[^<>\\])*)>", re.IGNORECASE)
_BLOCK_START = re.compile(r"^(?:\d+(?=\. )|(?=[-+*] |#+ |>|-[- ]+$))")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")

_EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
_BREAKS = ("br", "p", "div", "li", "ul", "ol", "tr", "hr", "blockquote", "h1", "h2", "h3", "h4")
_STYLES = ("span", "u", "small", "font", "center", "mark", "sub", "nobr", "code", "a", "img")
_MARKDOWN_TOKEN = re.compile(
    r"(?P<code>(?<!`)(`+)(?!`).+?(?<!`)\2(?!`))|\\(?P<escaped>[!-/:-@\[-`{-~])|(?P<entity>&#?\w+;)"
    r"|<sup>(?P<raised>[^<]*)</sup>|(?P<whole><a\s[^<>]*>.*?</a>|<img\s[^<>]*>)"
    rf"|</?(?P<tag>{'|'.join((*_EMPHASIS, *_BREAKS, *_STYLES))})(?:\s+[\w-]+=[^<>]*)?\s*/?>",
    re.IGNORECASE,
)


def tidy(text: str) -> str:
    """One line, with ordinary spaces and nothing invisible."""
    text = _CONTROL.sub(" ", _INVISIBLE.sub("", text)).encode(errors="replace").decode()
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return " ".join(unicodedata.normalize("NFC", text).split())


def from_plain(text: str) -> str:
    return joined(_escaped(line) for line in text.split("\n"))


def from_markdown(text: str) -> str:
    """A table's cell from GitHub or Obsidian, where HTML and more escapes are allowed."""
    text = _NO_AUTOLINK.sub(r"\1\\>", text)
    return joined(_MARKDOWN_TOKEN.sub(_token, text).split("\n"))


def from_html(markup: str) -> str:
    parser = _Words()
    # Python's parser raises on a stray `<![`.
    parser.feed(markup.replace("<![", "&lt;!["))
    parser.close()
    lines = []
    for marked, unmarked in zip(parser.marked, parser.unmarked, strict=True):
        marked, plain = tidy(marked), _escaped(tidy(unmarked))
        # Not every nesting of tags can be spelt with stars, and the words matter more.
        same = marked == plain or words(marked) == words(plain)
        lines.append(marked if same else plain)
    return joined(lines)


def joined(lines: Iterable[str]) -> str:
    """Each line as a paragraph."""
    kept = [line for line in map(tidy, lines) if line]
    return kept[0] if len(kept) == 1 else "\n\n".join(map(as_paragraph, kept))


def as_paragraph(line: str) -> str:
    """Keeps a line that starts like a list or a heading from becoming one."""
    return _BLOCK_START.sub(lambda found: found[0] + "\\", line)


def unbolded(cell: str) -> str:
    """A title or a head on one line, without the emphasis that only marked it as one."""
    return re.sub(r"(?<!\\)\*\*|^__|__$|^([*_])(.*[^\\])\1$", r"\2", " ".join(cell.split()))


def words(cell: str) -> str:
    """A cell as it reads."""
    return prose.plain(cell) if re.search(r"[*_`\[\\<\n]", cell) else cell


def _escaped(text: str) -> str:
    text = _SIGN.sub(r"\\\g<0>", text)
    if _BRACKETED.search(text):
        text = re.sub(r"[\[\]]", r"\\\g<0>", text)
    return _AUTOLINK.sub(r"\1\\>", text)


def _token(found: re.Match[str]) -> str:
    if sign := found["escaped"]:
        return found[0] if sign in "\\`*_[]" else _sign(sign, found)
    if found["entity"]:
        sign = html.unescape(found["entity"])
        return f"\\{sign}" if sign in "\\`*_[]" else _sign(sign, found)
    if found["raised"] is not None:
        return found["raised"].translate(_RAISED)
    if found["whole"]:
        return from_html(found["whole"])
    if tag := (found["tag"] or "").lower():
        return "\n" if tag in _BREAKS else _EMPHASIS.get(tag, "")
    return found[0]


def _sign(sign: str, found: re.Match[str]) -> str:
    """Most signs need no escape in a cell: only those that would complete a link."""
    closes = sign == ">" and "://" in found.string
    opens = sign == "(" and found.string[: found.start()].endswith("]")
    return f"\\{sign}" if closes or opens else sign


class _Words(HTMLParser):
    """Each line twice: with emphasis and links, and without."""

    def __init__(self) -> None:
        super().__init__()
        self.marked, self.unmarked = [""], [""]
        # Each open tag, where it starts in the line, and the Markdown around its words.
        self.open: list[tuple[str, int, str, str]] = []
        self.within = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if tag in _BREAKS:
            self._break()
        elif tag in _EMPHASIS:
            self.open.append((tag, len(self.marked[-1]), _EMPHASIS[tag], _EMPHASIS[tag]))
        elif tag == "a" and re.fullmatch(r"https?://[^\s()<>]+", given.get("href", "")):
            self.open.append((tag, len(self.marked[-1]), "[", f"]({given['href']})"))
        elif tag == "img":
            self.handle_data(given.get("alt", ""))
        elif tag in ("td", "th"):
            self.handle_data(" ")
        elif tag in ("sup", "script", "style"):
            self.within = tag

    def handle_endtag(self, tag: str) -> None:
        if tag == self.within:
            self.within = ""
        elif tag in _BREAKS:
            self._break()
        elif self.open and self.open[-1][0] == tag:
            self._wrap(*self.open.pop()[1:])

    def handle_data(self, data: str) -> None:
        if self.within == "sup":
            # A footnote's number beside a band must not become another digit of it.
            data = data.translate(_RAISED)
        elif self.within:
            return
        self.marked[-1] += _escaped(data)
        self.unmarked[-1] += data

    def _wrap(self, start: int, before: str, after: str) -> None:
        line = self.marked[-1]
        if inside := line[start:].strip():
            self.marked[-1] = line[:start] + line[start:].replace(
                inside, before + inside + after, 1
            )

    def _break(self) -> None:
        for _, start, before, after in reversed(self.open):
            self._wrap(start, before, after)
        self.open = [(tag, 0, before, after) for tag, _, before, after in self.open]
        self.marked.append("")
        self.unmarked.append("")
