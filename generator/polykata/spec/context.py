"""What reading one exercise, for one language, knows besides the file's text."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from polykata.model.errors import Place
from polykata.spec.format import keys
from polykata.spec.parsing.log import Log
from polykata.spec.parsing.nodes import Mapping, Node, excerpt
from polykata.spec.parsing.sections import Section, entries


@dataclass
class Context:
    log: Log
    slug: str
    language: str
    languages: Collection[str]
    """All that polykata knows."""
    blanks: bool
    """Whether an answer may be left for `--fill`."""
    load: Callable[[str], bytes]
    """Reads a file under canonical-data/. Raises BadInput."""
    data_files: dict[str, bytes] = field(default_factory=dict)
    module: str = ""
    differs: bool = False
    """Whether anything has been said by language."""
    needs: dict[str, Place] = field(default_factory=dict)
    """The first use, in the task at hand, of each key that a language may not take."""

    def by_language(self, given: Section, key: str) -> Node | None:
        """The key's value for this language: a plain one, or its entry in a mapping."""
        if key not in given:
            return None
        if not isinstance(node := given[key], Mapping):
            return node
        self.differs = True
        found = entries(node, f"`{key}`", self.log) or {}
        for name, (written, _) in found.items():
            if name not in self.languages:
                problem = f"there is no language `{excerpt(name)}`"
                suggestion = self.log.suggestion(name, self.languages)
                remedy = f"quote this if it is all one text; if not, {suggestion}"
                self.log.add(written, problem, remedy)
        return found[self.language][1] if self.language in found else None

    def need(self, key: str, node: Node) -> None:
        self.needs.setdefault(key, self.log.place(node))

    def note_needs(self, given: Section) -> None:
        for key in keys.OPTIONAL:
            if key in given:
                self.need(key, given[key])
