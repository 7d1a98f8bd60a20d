"""Where the default theme and the bundled rulebook are, in a wheel or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_HOME = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]

THEME = _HOME / "templates"
RULEBOOK = _HOME / "content"
STARTER = _PACKAGE / "starter"
