"""Cuts the theme's fonts into the site's WOFF2 subsets, and writes the CSS that names them.

    .venv/bin/python tools/make_web_fonts.py

It is too slow for every build, so its output is committed. Run it when templates/fonts/ changes.
"""

import shutil
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

TEMPLATES = Path(__file__).resolve().parents[1] / "templates"
OUTPUT = TEMPLATES / "site" / "fonts"
FEATURES = ["ccmp", "locl", "mark", "mkmk", "kern", "liga", "smcp", "lnum", "tnum"]
# A browser fetches a subset only for a page that uses one of its letters. Each letter goes in the
# first subset that lists it, and the last takes all that are left.
SUBSETS = {
    "english": "20-7E A0 A9 B0 B1 B7 BC-BE D7 F7 2013 2014 2018-201E 2022 2026 2032 2033 2212",
    "european": "A1-17F 218-21B",
    "greek": "370-3FF",
    "cyrillic": "400-52F 2116",
    "rest": "0-10FFFF",
}


def within(letters: set[int], ranges: str) -> set[int]:
    ends = [[int(end, 16) for end in run.split("-")] for run in ranges.split()]
    return {letter for letter in letters if any(run[0] <= letter <= run[-1] for run in ends)}


def unicode_range(letters: set[int]) -> str:
    firsts = sorted(letter for letter in letters if letter - 1 not in letters)
    lasts = sorted(letter for letter in letters if letter + 1 not in letters)
    runs = zip(firsts, lasts, strict=True)
    return ",".join(f"U+{a:X}" if a == b else f"U+{a:X}-{b:X}" for a, b in runs)


def cut(source: Path, name: str, letters: set[int]) -> str:
    """Write one subset, and return its @font-face."""
    font = TTFont(source, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=FEATURES, hinting=False))
    cutter.populate(unicodes=letters)
    cutter.subset(font)
    font.flavor = "woff2"
    file = f"{source.stem}-{name}.woff2"
    font.save(OUTPUT / file)
    family = "Alegreya Sans" if source.stem.startswith("AlegreyaSans") else "Alegreya"
    return (
        f'@font-face {{ font-family: "{family}"; '
        f"font-weight: {700 if 'Bold' in source.stem else 400}; "
        f"font-style: {'italic' if 'Italic' in source.stem else 'normal'}; font-display: swap; "
        f'src: url("fonts/{file}"); unicode-range: {unicode_range(letters)}; }}\n'
    )


def main() -> None:
    shutil.rmtree(OUTPUT, ignore_errors=True)
    OUTPUT.mkdir()
    css = "/* Written by tools/make_web_fonts.py. */\n"
    for source in sorted((TEMPLATES / "fonts").glob("*.ttf")):
        left = set(TTFont(source).getBestCmap())
        for name, ranges in SUBSETS.items():
            if letters := within(left, ranges):
                css += cut(source, name, letters)
                left -= letters
    (TEMPLATES / "site" / "css" / "fonts.css").write_text(css)
    for licence in (TEMPLATES / "fonts").glob("OFL-*.txt"):
        shutil.copy(licence, OUTPUT)


if __name__ == "__main__":
    main()
