"""Markdown: a note for each topic, whose roll tables Obsidian's Dice Roller can roll."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator

from refsheet.exporters import ranges, wording
from refsheet.exporters.output import Export, flat_names
from refsheet.rules.labels import show_label
from refsheet.rules.model import (
    Block,
    Grid,
    LookupTable,
    Procedure,
    RollTable,
    Rulebook,
    Step,
    Target,
)

_SIGN = re.compile(r"[\\`*_\[\]<$~^]|&(?=#?\w+;)|#(?=\S)|#$|=(?==)|%(?=%)")
_BLOCK_START = re.compile(r"^(?:\d+(?=[.)] )|(?=[-+>|]|# ))")
_TOKEN = re.compile(
    r'<code>(?P<code>.*?)</code>|<a href="(?P<address>[^"]*)"[^>]*>(?P<linked>.*?)</a>'
    r'|<note to="(?P<note>[^"]*)">(?P<alias>.*?)</note>|</?(?P<tag>\w+)[^>]*>|(?P<text>[^<]+)'
)
_STARS = {"strong": "**", "em": "*"}


def obsidian(book: Rulebook) -> Export:
    notes = _Notes(book)
    for topic in book.topics.values():
        parts = [f"# {notes.inline(topic.title)}", *notes.prose(notes.words.paragraphs(topic.text))]
        for block in topic.blocks:
            if not topic.single:
                parts.append(f"## {notes.inline(block.title)}")
            parts += notes.block(block)
        notes.export.files[f"{notes.names[topic.id]}.md"] = "\n\n".join(parts) + "\n"
    return notes.export


class _Notes:
    def __init__(self, book: Rulebook) -> None:
        self.book, self.export = book, Export()
        self.names = flat_names(book.topics)
        self.words = wording.Wording(book, self._link)
        # Obsidian's block ids have only Latin letters, digits and hyphens.
        self.anchors: dict[str, str] = {}
        taken: set[str] = set()
        for number, table in enumerate(book.roll_tables(), 1):
            latin = unicodedata.normalize("NFKD", table.id).encode("ascii", "ignore").decode()
            anchor = "-".join(re.findall("[a-z0-9]+", latin.lower()))
            while not anchor or anchor in taken:
                anchor = f"{anchor or 'table'}-{number}"
            self.anchors[table.id] = anchor
            taken.add(anchor)

    def inline(self, text: str) -> str:
        return _markdown(self.words.inline(text))

    def prose(self, lines: Iterable[str]) -> list[str]:
        marked = [_markdown(line) for line in lines]
        return [
            f"- {line[2:]}" if line[:2] == "• " else _BLOCK_START.sub(r"\g<0>\\", line)
            for line in marked
        ]

    def block(self, block: Block) -> Iterator[str]:
        yield from self.prose(self.words.paragraphs(block.text))
        if isinstance(block, RollTable):
            yield from self._roll_table(block)
        elif isinstance(block, LookupTable):
            rows = [
                [show_label(row.spans), self._result(block, n)] for n, row in enumerate(block.rows)
            ]
            yield _table([self.inline(block.by), self._head(block)], rows)
        elif isinstance(block, Grid):
            head, *rows = ([self.inline(c) for c in row] for row in (block.columns, *block.rows))
            yield _table(head, rows)
        elif isinstance(block, Procedure):
            yield "\n".join(self._steps(block.steps))
        yield from self.prose(self.words.below(block))

    def _roll_table(self, table: RollTable) -> Iterator[str]:
        dice, found = table.dice, ranges.ranges(table)
        formula = f"1{dice.notation}%" if dice.digits else ranges.formula(dice)
        # The Dice Roller reads no minus sign in a range.
        if not formula or dice.low < 0:
            formula, found = ranges.on_one_die(table, self.export)
        if not found:
            rows = [
                [show_label(r.spans, dice), self._result(table, n)]
                for n, r in enumerate(table.rows)
            ]
            yield _table([dice.notation, self._head(table)], rows)
        else:
            rows = [
                ["-".join(map(str, dict.fromkeys((r.low, r.high)))), self._result(table, r.row)]
                for r in found
            ]
            yield _table([f"dice: {formula}", self._head(table)], rows)
        anchor = self.anchors[table.id]
        yield f"^{anchor}"
        if found:
            yield f"`dice: [[{self.names[self.book.topic_of[table.id].id]}^{anchor}]]`"
            yield from self.prose(self.words.unreached(table))
            wording.report_unreached(table, self.export, "only listed below the table")
        yield from self.prose(self.words.adjustments(table))
        wording.report_rules(table, self.export, "only listed below the table")

    def _head(self, table: RollTable | LookupTable) -> str:
        return self.inline(table.columns[0]) if len(table.columns) == 1 else "Result"

    def _result(self, table: RollTable | LookupTable, row: int) -> str:
        return "<br>".join(map(_markdown, self.words.result(table.rows[row], table.columns)))

    def _steps(self, steps: tuple[Step, ...]) -> Iterator[str]:
        for number, step in enumerate(steps, 1):
            said = [f"**{self.inline(step.title)}**"] if step.title else []
            said += self.prose(self.words.passage(step.text))
            if step.roll:
                table = self.book.blocks[step.roll]
                target = Target(self.book.topic_of[table.id].id, table.id)
                said.append(
                    f"Roll on {_markdown(self._link(target, self.words.inline(table.title)))}."
                )
            yield f"{number}. {'<br>'.join(said)}"
            yield from (f"    {line}" for line in self._steps(step.steps))

    def _link(self, target: Target, words: str) -> str:
        anchor = f"#^{self.anchors[target.block]}" if target.block in self.anchors else ""
        return f'<note to="{self.names[target.topic]}{anchor}">{words}</note>'


def _table(head: list[str], rows: list[list[str]]) -> str:
    lines = (head, ["---"] * len(head), *rows)
    cells = ([cell.replace("|", "\\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def _markdown(markup: str) -> str:
    """A line of inline HTML, with every sign in its words escaped."""
    return _TOKEN.sub(_token, markup)


def _token(found: re.Match[str]) -> str:
    if found["text"]:
        return _SIGN.sub(r"\\\g<0>", html.unescape(found["text"]))
    if found["code"] is not None:
        code = html.unescape(found["code"])
        fence = "`" * (max(map(len, re.findall("`+", code)), default=0) + 1)
        return f"{fence} {code} {fence}" if "`" in code else f"`{code}`"
    if found["address"] is not None:
        return (
            f"[{_markdown(found['linked'])}]({html.unescape(found['address']).replace(' ', '%20')})"
        )
    if found["note"]:
        # Obsidian shows a link's words as typed, and has no escape for a bracket in them.
        alias = html.unescape(re.sub("<[^>]*>", "", found["alias"]))
        plain = not re.search(r"[\[\]|*_`\\<]", alias)
        return f"[[{found['note']}|{alias}]]" if plain else _markdown(found["alias"])
    return _STARS.get(found["tag"], "")
