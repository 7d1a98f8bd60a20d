"""The theme's files. A file in a project's `templates/` replaces the one of the same name."""

from dataclasses import dataclass
from pathlib import Path

from refsheet import bundled, textfile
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

    def text(self, name: str) -> str:
        path = self.find(name)
        return textfile.decode(path.read_bytes(), f"templates/{name}") if path else ""

    def names(self) -> list[str]:
        """Every file of the theme and of the project's `templates/`, less editors' litter."""
        found = {
            path.relative_to(folder).as_posix()
            for folder in (bundled.THEME, self.root / "templates")
            for path in folder.rglob("*")
            if path.is_file()
        }
        return sorted(name for name in found if not any(map(textfile.is_litter, name.split("/"))))
