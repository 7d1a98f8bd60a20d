"""What reading one value needs to know of the whole project: ids, sources and files."""

import re
from pathlib import Path
from urllib.parse import unquote

from refsheet import prose
from refsheet.dice import Dice, DiceError, parse_dice
from refsheet.problems import Place, Problem, did_you_mean
from refsheet.reading.fields import FieldReader
from refsheet.reading.nodes import Node
from refsheet.rules import ids
from refsheet.rules.labels import LabelError, parse_label
from refsheet.rules.model import Source, Target
from refsheet.rules.spans import Spans

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
_PIPE_TABLE = re.compile(r"\| *:?-{3,}:? *\|")


class Context(FieldReader):
    def __init__(self, root: Path, confined: bool) -> None:
        super().__init__()
        self.root = root
        # Loose files belong to no project, so their pictures may be anywhere.
        self.confined = confined
        self.names = ids.Names()
        self.sources: dict[str, Source] = {}
        self.links: dict[str, Target] = {}
        self.pictures: dict[tuple[str, str], str] = {}
        # The names and text of files that could not be read, whose ids are unknown.
        self.unread = ""

    def prose(self, node: Node | None) -> str:
        """Markdown whose links and pictures all lead somewhere."""
        text = self.words(node)
        if node is None:
            return text
        if _PIPE_TABLE.search(text):
            message = 'A table inside text prints as typed. Make it a block: "columns" and "rows".'
            self.warn("quote", node, message)
        found = prose.references(text)
        for link in found.links:
            if target := self.target(link, _place_of(node, f"[[{link}"), "link"):
                self.links[link] = target
        for address in found.addresses:
            if not prose.is_safe_address(address):
                message = (
                    f'"{address}" is refused: a link must be an http, https or mailto address.'
                )
                self.error("link", node, message)
        for picture in found.pictures:
            if path := self.file(node, picture, PICTURES, "picture"):
                self.pictures[node.document.file, picture] = path
        return text

    def target(
        self, typed: str, place: Place, code: str = "unknown-id", *, block_first: bool = False
    ) -> Target | None:
        try:
            return self.names.find(typed, block_first=block_first)
        except ids.UnknownId as error:
            if not typed or ids.key(typed) not in self.unread:
                self.problems.append(Problem(code, place, str(error), self.id))
            return None

    def reference(self, node: Node, *, block_first: bool = False) -> Target | None:
        """An id as a value, with or without a link's brackets."""
        linked = re.fullmatch(r"""["']?\[\[([^\[\]]+)\]\]["']?""", node.typed)
        typed = linked[1] if linked else self.token(node)
        return self.target(typed, node.place, block_first=block_first)

    def credits(self, node: Node | None, inherited: tuple[str, ...] = ()) -> tuple[str, ...]:
        known = {ids.key(id): id for id in self.sources}
        found = []
        for item in self.items(node):
            typed = self.token(item)
            if ids.key(typed) in known:
                found.append(known[ids.key(typed)])
            elif ids.key(typed) not in self.unread:
                advice = did_you_mean(typed, self.sources) or (
                    ' List it under "sources" in content/refsheet.yaml.'
                )
                self.error("unknown-id", item, f'No source has the id "{typed}".{advice}')
        return tuple(dict.fromkeys(found)) or inherited

    def dice(self, node: Node) -> Dice | None:
        try:
            return parse_dice(self.token(node))
        except DiceError as error:
            self.error(error.code, node, str(error))
            return None

    def label(self, node: Node, dice: Dice | None = None, zero_is: int = 0) -> Spans:
        """Empty if it can't be read."""
        try:
            return parse_label(self.value(node), dice, zero_is)
        except LabelError as error:
            self.error("label", node, str(error))
            return ()

    def file(self, node: Node, typed: str, kinds: tuple[str, ...], code: str) -> str:
        """A file's path from the project's folder, sought from the file that names it."""
        if re.match(r"[a-zA-Z][a-zA-Z0-9+.-]+:|//", typed):
            message = f'"{typed[:80]}" is an address. Save the file in the project, and name that.'
            self.error(code, node, message)
            return ""
        root = self.root.resolve()
        beside = (root / node.document.file).parent
        for folder in (beside, root / "content", root):
            try:
                path = (folder / unquote(typed)).resolve()
                found = path.is_file()
            except (OSError, ValueError, RuntimeError):
                continue
            inside = path.is_relative_to(root)
            if self.confined and not inside and (found or folder == beside):
                message = f'"{typed}" leads outside the project. Copy the file into content/.'
                self.error(code, node, message)
                return ""
            if found and path.suffix.lower() not in kinds:
                self.error(code, node, f'"{typed}" should be one of: {", ".join(kinds)}.')
                return ""
            if found:
                return (path.relative_to(root) if inside else path).as_posix()
        neighbours = [path.name for path in beside.iterdir() if path.suffix.lower() in kinds]
        self.error(code, node, f'There is no file "{typed}".{did_you_mean(typed, neighbours, 0)}')
        return ""


def _place_of(node: Node, words: str) -> Place:
    """Where some of a value's words stand, which in a long text is not where it starts."""
    lines = node.document.lines
    for n in range(node.line, node.line + 1 if node.end >= 0 else min(node.line + 200, len(lines))):
        if (column := lines[n].find(words, node.column if n == node.line else 0)) >= 0:
            return Place(node.document.file, n + 1, column + 1)
    return node.place
