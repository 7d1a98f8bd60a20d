"""What an export makes, and putting it in a folder without harm to what is there."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from refsheet import textfile
from refsheet.digests import sha
from refsheet.problems import CallError, listed
from refsheet.rules.ids import key

# Lists what was exported into its folder, so that a later export can tell its own files.
RECORD = ".refsheet-export"


@dataclass
class Export:
    files: dict[str, str] = field(default_factory=dict)
    # Each thing that the target can't express, with the ids or rows that have it.
    limits: dict[str, list[str]] = field(default_factory=dict)

    def report(self, limit: str, where: str) -> None:
        self.limits.setdefault(limit, []).append(where)


def flat_names(ids: Iterable[str]) -> dict[str, str]:
    """A different name for each id, with no folder in it."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    for id in sorted(ids, key=lambda id: "/" in id):
        stem = name = id.replace("/", "-").encode()[-200:].decode(errors="ignore")
        number = 1
        while key(name) in taken:
            number += 1
            name = f"{stem}-{number}"
        taken.add(key(name))
        names[id] = name
    return names


def save(export: Export, folder: Path, force: bool) -> None:
    """Writes every file, or none. Only an earlier export's unedited files are replaced."""
    textfile.check_names(export.files)
    record = _record(folder / RECORD)
    files = {name: text.encode() for name, text in export.files.items()}
    foreign = [
        name
        for name, data in files.items()
        if not _is_free(folder / name, (record.get(name), sha(data)))
    ]
    if foreign and not force:
        raise CallError(
            f"Nothing was exported, as that would overwrite {listed(foreign)} in {folder}, which "
            "you wrote or edited. Add --force to allow it, or choose another folder with --to."
        )
    folder.mkdir(parents=True, exist_ok=True)
    record |= {name: sha(data) for name, data in files.items()}
    for name, data in (files | {RECORD: json.dumps(record, indent=0).encode()}).items():
        # Writing through a link would change a file somewhere else.
        (folder / name).unlink(missing_ok=True)
        (folder / name).write_bytes(data)


def _record(path: Path) -> dict[str, object]:
    try:
        record = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return record if isinstance(record, dict) else {}


def _is_free(path: Path, own: tuple[object, ...]) -> bool:
    if path.is_symlink() or path.is_dir():
        return False
    return not path.exists() or sha(path.read_bytes()) in own
