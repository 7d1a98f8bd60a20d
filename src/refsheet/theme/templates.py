"""Rendering Jinja templates, with a mistake in one reported at its file and line."""

import traceback
from collections.abc import Callable, Mapping
from typing import Any

import jinja2

from refsheet import bundled
from refsheet.problems import ContentError, Place, Problem
from refsheet.rules.words import WORDS
from refsheet.theme.colors import color_style
from refsheet.theme.files import ThemeFiles
from refsheet.theme.ornament import drawing


class _Loader(jinja2.BaseLoader):
    def __init__(self, files: ThemeFiles) -> None:
        self.files = files

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        if not self.files.find(template):
            raise jinja2.TemplateNotFound(template)
        return self.files.text(template), f"templates/{template}", lambda: True


class _Compiled(jinja2.BytecodeCache):
    """Keeps compiled templates for as long as the process lives. Jinja checks their source."""

    def __init__(self) -> None:
        self.code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        if bucket.key in self.code:
            bucket.bytecode_from_string(self.code[bucket.key])

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        self.code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


class Templates:
    """The theme for one build. Every template has `word("Roll")` and the `color_style` filter."""

    def __init__(self, files: ThemeFiles, words: Mapping[str, str], accent: str = "") -> None:
        self.files = files
        self.environment = jinja2.Environment(
            loader=_Loader(files),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
        )
        self.environment.globals["word"] = (
            {word: word for word in WORDS} | dict(words)
        ).__getitem__
        self.environment.globals["drawing"] = drawing
        self.environment.filters["color_style"] = lambda color: color_style(accent or color)

    def render(self, name: str, /, **context: Any) -> str:
        try:
            return self.environment.get_template(name).render(context)
        except jinja2.TemplateSyntaxError as error:
            place = Place(error.filename or f"templates/{name}", error.lineno)
            raise _mistake(place, error.message or "") from None
        except ContentError:
            raise
        except Exception as error:
            # A template can raise anything. If none of the project's own is involved, it is a bug.
            place_of_own = self._own_frame(error)
            if not place_of_own:
                raise
            missing = isinstance(error, jinja2.TemplateNotFound)
            cause = f'there is no template "{error}"' if missing else str(error)
            raise _mistake(place_of_own, cause) from None

    def _own_frame(self, error: Exception) -> Place | None:
        own = self.files.root / "templates"
        frames = [
            Place(frame.filename, frame.lineno or 1)
            for frame in traceback.extract_tb(error.__traceback__)
            if frame.filename.startswith("templates/")
        ]
        mine = [place for place in frames if (self.files.root / place.file).is_file()]
        # A project's template may also break a bundled one, by dropping a macro that it uses.
        if not mine and own.is_dir() and own.resolve() != bundled.THEME:
            mine = frames
        return mine[-1] if mine else None


def _mistake(place: Place, cause: str) -> ContentError:
    message = f"This template has a mistake: {cause.rstrip('.')}."
    return ContentError([Problem("template", place, message)])
