"""The theme's files. A file in a project's `templates/` replaces the one of the same name."""

from dataclasses import dataclass
from pathlib import Path

from refsheet import bundled, textfile
from refsheet.folders import files_in
from refsheet.problems import ContentError, Place, Problem


@dataclass(frozen=True)
class ThemeFiles:
    # The project's folder.
    root: Path

    def find(self, name: str) -> Path | None:
        """Raises ContentError for a link that leads outside the project."""
        own = self.root / "templates" / name
        if own.is_file():
            if not own.resolve().is_relative_to(self.root.resolve()):
                message = "This leads outside the project. Put the file itself in templates/."
                raise ContentError([Problem("outside", Place(f"templates/{name}"), message)])
            return own
        default = (bundled.THEME / name).resolve()
        return default if default.is_relative_to(bundled.THEME) and default.is_file() else None

    def read(self, path: str) -> bytes:
        """A file by its path in the project, in which the theme stands behind `templates/`."""
        file = self.root / path
        if path.startswith("templates/") and ".." not in path.split("/"):
            return (self.find(path.removeprefix("templates/")) or file).read_bytes()
        if "\0" in path or not file.resolve().is_relative_to(self.root.resolve()):
            raise PermissionError(path)
        return file.read_bytes()

    def text(self, name: str) -> str:
        path = self.find(name)
        return textfile.decode(path.read_bytes(), f"templates/{name}") if path else ""

    def names(self) -> list[str]:
        """Every file of the theme and of the project's `templates/`, less editors' litter."""
        folders = (bundled.THEME, self.root / "templates")
        return sorted({p.relative_to(each).as_posix() for each in folders for p in files_in(each)})
