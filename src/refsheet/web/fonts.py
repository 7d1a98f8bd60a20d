"""Web fonts: the project's own, and which of the theme's subsets a site has no use for."""

import re
from collections.abc import Iterable, Sequence
from urllib.parse import quote

from refsheet.rules.model import Font
from refsheet.web.addresses import copy_path

_FACE = re.compile(r'url\("([^"]+)"\); unicode-range: ([^;]+);')
_RUN = re.compile(r"U\+([0-9A-F]+)(?:-([0-9A-F]+))?")
_ASCII = bytes(range(128))


def own_fonts(fonts: Sequence[Font]) -> str:
    """CSS that falls back on the project's fonts, for the letters that the theme's lack."""
    faces = [
        f'@font-face {{ font-family: "{font.family}"; font-weight: {font.weight}; '
        f"font-style: {'italic' if font.italic else 'normal'}; font-display: swap; "
        f'src: url("../{quote(copy_path(font.file))}"); }}\n'
        for font in fonts
    ]
    families = "".join(dict.fromkeys(f'"{font.family}", ' for font in fonts))
    return "".join(faces) + f":root {{ --own-fonts: {families}sans-serif; }}\n"


def unused_subsets(css: str, texts: Iterable[bytes]) -> set[str]:
    """The paths of the fonts in `assets/site.css` that have none of the texts' letters."""
    # Plain letters are always wanted, and leaving them out of the search makes it quick.
    rare = b"".join(text.translate(None, _ASCII) for text in texts).decode()
    letters = {ord(letter) for letter in {*rare, "a"}}

    def used(ranges: str) -> bool:
        runs = [(int(low, 16), int(high or low, 16)) for low, high in _RUN.findall(ranges)]
        return any(low <= letter <= high for letter in letters for low, high in runs)

    return {f"assets/{file}" for file, ranges in _FACE.findall(css) if not used(ranges)}
