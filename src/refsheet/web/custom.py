"""A project's `custom.css`, and the files that it names.

They are copied to `files/` under their own paths, so every relative address works unchanged.
"""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from refsheet import textfile
from refsheet.problems import ContentError, Place, Problem
from refsheet.theme.files import ThemeFiles
from refsheet.web.addresses import copy_path

_CUSTOM = "templates/custom.css"
# A comment or a string is matched too, so that an address inside one is passed over.
_ADDRESS = re.compile(
    r"""/\*.*?\*/
      | (?:url\(|@import)\s*(?:"([^"\n]*)"|'([^'\n]*)')
      | url\(\s*([^)\s]*)
      | "[^"\n]*" | '[^'\n]*'""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_NOT_RELATIVE = re.compile(r"[a-z][a-z0-9+.-]*:|/|$", re.IGNORECASE)


def custom_files(theme: ThemeFiles) -> dict[str, bytes]:
    """Raises ContentError for a file that is missing, or is not the project's to publish."""
    files = {_CUSTOM: theme.text("custom.css").encode()}
    styles, problems = [_CUSTOM], []
    while styles:
        style = styles.pop()
        for typed, place in _addresses(textfile.decode(files[style], style), style):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(style), unquote(typed)))
            if name in files:
                continue
            if path := _find(theme, name):
                files[name] = path.read_bytes()
                styles += [name] if name.lower().endswith(".css") else []
            else:
                message = f'There is no file "{typed}" in the project\'s templates/ or content/.'
                problems.append(Problem("picture", place, message))
    if problems:
        raise ContentError(problems)
    return {copy_path(name): data for name, data in files.items()}


def _addresses(css: str, file: str) -> Iterator[tuple[str, Place]]:
    for found in _ADDRESS.finditer(css):
        typed = re.split("[?#]", found[1] or found[2] or found[3] or "")[0]
        if not _NOT_RELATIVE.match(typed):
            at = found.start()
            yield typed, Place(file, css.count("\n", 0, at) + 1, at - css.rfind("\n", 0, at))


def _find(theme: ThemeFiles, name: str) -> Path | None:
    folder, _, inside = name.partition("/")
    try:
        if folder == "templates":
            return theme.find(inside)
        path = (theme.root / name).resolve()
        ours = folder == "content" and path.is_relative_to(theme.root.resolve())
        return path if ours and path.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None
