"""Styles, scripts, fonts and pictures."""

from urllib.parse import quote

from refsheet.rules.model import Rulebook
from refsheet.rules.words import WORDS
from refsheet.theme.templates import Templates
from refsheet.web.addresses import copy_path
from refsheet.web.custom import custom_files
from refsheet.web.scripts import as_json

# Each list is joined into one file, in this order.
_STYLES = "fonts page icons navigation blocks rolling walking dialogs lists screen downloads print"
_SCRIPTS = (
    "core storage library dice ladder controls outcome log roller inset steps walk pins blocks "
    "screen finder search scheme install"
)
_AS_THEY_ARE = (".woff2", ".txt", ".svg", ".png")


def asset_files(book: Rulebook, templates: Templates) -> dict[str, bytes]:
    theme = templates.files
    styles = ["block.css", *(f"site/css/{name}.css" for name in _STYLES.split())]
    scripts = [f"site/js/{name}.js" for name in _SCRIPTS.split()]
    words = {word: book.settings.words.get(word, word) for word in WORDS}
    start = f'"use strict";\nwindow.refsheet = {{ words: {as_json(words)} }};\n'
    files = {
        "assets/site.css": "\n".join([*map(theme.text, styles), _own_fonts(book)]).encode(),
        "assets/dark.css": theme.text("site/css/dark.css").encode(),
        "assets/site.js": "\n".join([start, *map(theme.text, scripts)]).encode(),
    }
    for name in theme.names():
        if name.startswith("site/") and name.endswith(_AS_THEY_ARE) and (path := theme.find(name)):
            files[f"assets/{name.removeprefix('site/')}"] = path.read_bytes()
    for own in sorted({*book.pictures.values(), *(font.file for font in book.settings.fonts)}):
        files[copy_path(own)] = (theme.root / own).read_bytes()
    return files | custom_files(theme)


def _own_fonts(book: Rulebook) -> str:
    """The project's fonts, for the letters that the theme's lack."""
    fonts = book.settings.fonts
    faces = [
        f'@font-face {{ font-family: "{font.family}"; font-weight: {font.weight}; '
        f"font-style: {'italic' if font.italic else 'normal'}; font-display: swap; "
        f'src: url("../{quote(copy_path(font.file))}"); }}\n'
        for font in fonts
    ]
    families = "".join(dict.fromkeys(f'"{font.family}", ' for font in fonts))
    return "".join(faces) + f":root {{ --own-fonts: {families}sans-serif; }}\n"
