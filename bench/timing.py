"""Timing whole processes, and the most memory that any one of their own processes takes."""

import contextlib
import os
import re
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

REFSHEET = [sys.executable, "-P", "-m", "refsheet"]


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float = 0


def group_peak(group: int) -> float:
    """Workers are not the command's own children, so its accounts miss them. Linux only."""
    peak = 0
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if os.getpgid(int(process.name)) == group:
                found = re.search(r"VmHWM:\s*(\d+)", (process / "status").read_text())
                peak = max(peak, int(found[1]) if found else 0)
    return peak / 1024


def run(command: Sequence[object], cwd: Path | None = None, expect: int = 0) -> Run:
    words, peaks, done = [str(word) for word in command], [0.0], threading.Event()
    start = time.perf_counter()
    process = subprocess.Popen(
        words, cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, process_group=0
    )

    def sample() -> None:
        while not done.wait(0.1):
            peaks.append(group_peak(process.pid))

    threading.Thread(target=sample).start()
    try:
        errors = process.communicate()[1]
    finally:
        done.set()
        process.kill()
    seconds = time.perf_counter() - start
    if process.returncode != expect:
        raise SystemExit(f"{' '.join(words)} failed:\n{errors.decode()[-2000:]}")
    return Run(seconds, max(peaks))


def in_turn(rounds: int, *sides: Callable[[], Run]) -> list[Run]:
    """Each side's median time and highest peak. Taking turns evens out a machine's moods."""
    runs = [[side() for side in sides] for _ in range(rounds)]
    return [
        Run(statistics.median(r.seconds for r in each), max(r.megabytes for r in each))
        for each in zip(*runs, strict=True)
    ]
