"""Foundry VTT: one file for each roll table, in version 12's shape, which 13 also imports."""

import json
import re

from refsheet.exporters import ranges, wording
from refsheet.exporters.output import Export, flat_names
from refsheet.rules.model import RollTable, Rulebook

_DIGIT_DICE = {"d66": "1d6 * 10 + 1d6", "d666": "1d6 * 100 + 1d6 * 10 + 1d6"}
# Foundry makes buttons of `[[1d6]]` and `@UUID[…]` wherever one run of text holds them.
_BUTTON = re.compile(r"<[^>]*>|(?<=\w)\[|\[(?=\[)")


def foundry(book: Rulebook) -> Export:
    export, words = Export(), wording.Wording(book)
    names = flat_names(table.id for table in book.roll_tables())
    for table in book.roll_tables():
        formula = _DIGIT_DICE.get(table.dice.notation) or ranges.formula(table.dice)
        found = ranges.ranges(table)
        if not formula:
            formula, found = ranges.on_one_die(table, export)
        if not found:
            continue
        wording.report_unreached(table, export, "only in the table's description")
        wording.report_rules(table, export, "only in the table's description")
        document = {
            "name": words.plain(table.title) or table.id,
            "description": _description(table, words),
            "formula": formula,
            "replacement": True,
            "displayRoll": True,
            "results": [_result(table, each, words) for each in found],
            "_stats": {"coreVersion": "12.331"},
        }
        text = json.dumps(document, indent=2, ensure_ascii=False)
        export.files[f"{names[table.id]}.json"] = text + "\n"
    wording.report_others(book, export, (RollTable,))
    return export


def _description(table: RollTable, words: wording.Wording) -> str:
    lines = [
        *words.paragraphs(table.text),
        *words.adjustments(table),
        *words.unreached(table),
        *words.below(table),
    ]
    return "".join(f"<p>{_inert(line)}</p>" for line in lines)


def _result(table: RollTable, found: ranges.Range, words: wording.Wording) -> dict[str, object]:
    return {
        "type": "text",
        "text": _inert("<br>".join(words.result(table.rows[found.row], table.columns))),
        "range": [found.low, found.high],
        "weight": found.high - found.low + 1,
        "drawn": False,
    }


def _inert(markup: str) -> str:
    return _BUTTON.sub(lambda found: "<span>[</span>" if found[0] == "[" else found[0], markup)
