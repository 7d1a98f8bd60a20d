"""Printing problems: the place, the source line, the cause and the mend."""

import shutil
import sys
import textwrap
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import click

from refsheet.problems import Problem, count
from refsheet.textfile import lines_of

_WIDEST_LINE = 110


def print_problems(problems: Sequence[Problem], root: Path, *, err: bool = True) -> None:
    """Files are named from `root`. Ends with a count, unless there is nothing to count."""
    source = cache(lambda file: lines_of(root / file))
    on_terminal = (sys.stderr if err else sys.stdout).isatty()
    for problem in problems:
        color = "red" if problem.severity == "error" else "yellow"
        head = click.style(str(problem.place), bold=True)
        head += ": " + click.style(problem.severity, fg=color, bold=True)
        if on_terminal:
            width = min(shutil.get_terminal_size().columns, 100) - 2
            wrapped = textwrap.fill(problem.message, width, break_on_hyphens=False)
            head += "\n" + textwrap.indent(wrapped, "  ")
        else:
            head += f": {problem.message}"
        click.echo(head + _excerpt(problem, source(problem.place.file), color) + "\n", err=err)
    if problems:
        errors = sum(problem.severity == "error" for problem in problems)
        tally = ((errors, "error"), (len(problems) - errors, "warning"))
        click.echo(" and ".join(count(n, noun) for n, noun in tally if n) + ".", err=err)


def _excerpt(problem: Problem, lines: list[str], color: str) -> str:
    number, column = problem.place.line, problem.place.column - 1
    line = "".join(lines[number - 1 : number])
    if not line.strip():
        return ""
    start = max(0, column - _WIDEST_LINE // 2) if len(line) > _WIDEST_LINE else 0
    shown = "".join(c if c.isprintable() else " " for c in line[start : start + _WIDEST_LINE])
    shown += "…" if len(line) > start + _WIDEST_LINE else ""
    pointer = " " * (column - start) + click.style("^", fg=color, bold=True)
    return f"\n  {number:>4} | {shown}\n  {'':>{max(4, len(str(number)))}} | {pointer}"
