"""Roll20: chat commands for its TableExport script. Its tables have weights, and no dice."""

import re

from refsheet import prose
from refsheet.exporters import ranges, wording
from refsheet.exporters.output import Export, flat_names
from refsheet.rules.model import RollTable, Rulebook

_ESCAPES = {"[": "<%%91%%>", "]": "<%%93%%>", "--": "<%%-%%>"}
# Chat fills in `@{attribute}`, `%{ability}` and `?{query}` before the script sees them.
_FILLED_IN = re.compile(r"(?<=[@%?])\{")


def roll20(book: Rulebook) -> Export:
    export, words, lines = Export(), wording.Wording(book), []
    names = flat_names(table.id for table in book.roll_tables())
    for table in book.roll_tables():
        if not (weights := ranges.weights(table, export)):
            continue
        lines.append(f"!import-table --{names[table.id]} --show")
        for row, weight in weights.items():
            text = _one_line(words.result(table.rows[row], table.columns))
            if _FILLED_IN.search(text):
                export.report('A "{" that chat would act on is written as "&#123;"', table.id)
            text = _FILLED_IN.sub("&#123;", text)
            text = re.sub(r"\[|\]|--", lambda found: _ESCAPES[found[0]], text)
            lines.append(f"!import-table-item --{names[table.id]} --{text} --{weight} --")
        wording.report_unreached(table, export, "left out")
        wording.report_rules(table, export, "left out")
        wording.report_prose(table, export)
    wording.report_others(book, export, (RollTable,))
    if lines:
        export.files["roll20.txt"] = "\n".join(lines) + "\n"
    return export


def _one_line(lines: list[str]) -> str:
    text = ""
    for n, line in enumerate(lines):
        named = n == 1 and lines[0].startswith("<strong>")
        joint = " " if not text or text[-1] in ".!?:;" else ": " if named else "; "
        text += joint + prose.text_of(line)
    return text.strip()
