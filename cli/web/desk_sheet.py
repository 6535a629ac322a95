"""The judges' answers, previews and slips as HTML. Their wording is the terminal's."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup

from ...domain.core.text import Text, say
from ...projections.invented import invented
from ...projections.narration import Narrator
from ..render.grounds import Printout


class PagePrintout(Printout):
    """Each line is one element, and the browser wraps it. A section is folded unless the sheet is `unfolded`."""

    def __init__(self, narrator: Narrator, *, unfolded: bool = False) -> None:
        super().__init__(narrator)
        self.unfolded = unfolded

    def line(self, text: str, first: str = "  ", rest: str | None = None, *, label: str = "") -> Iterator[str]:
        named = Markup("<b>{}</b> ").format(label) if label else ""
        lead = first.removeprefix("  ")
        yield Markup('<p class="line"><span class="lead">{}</span><span>{}{}</span></p>').format(lead, named, text)

    def strong(self, text: Text, first: str = "") -> Iterator[str]:
        yield Markup("<p><b>{}</b></p>").format(self.words(text))

    def warning(self, text: Text) -> Iterator[str]:
        yield Markup('<p class="notice">{}</p>').format(self.words(text))

    def table(self, head: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
        def row(scope: str, cells: Sequence[str], cell: str) -> Markup:
            first = Markup('<th scope="row">{}</th>' if scope == "row" else "<td>{}</td>").format(cells[0])
            return Markup("<tr>{}{}</tr>").format(first, Markup().join(map(Markup(cell).format, cells[1:])))

        body = Markup().join(row("row", each, "<td>{}</td>") for each in rows)
        yield Markup("<table>{}{}</table>").format(row("col", head, '<th scope="col">{}</th>'), body)

    def section(self, heading: Text, lines: Iterable[str]) -> list[str]:
        body = Markup().join(lines)
        section = Markup("<details{}><summary>{}</summary>{}</details>")
        return [section.format(" open" * self.unfolded, self.words(heading), body)] if body else []


class Labels:
    """For the buttons that state a fact or name a card."""

    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator
        self.invented = invented(narrator.title)

    def of(self, value: str, path: str = "") -> str:
        """A card, several cards or a plain word."""
        if value == "?":
            return self.narrator.say(say("Some card"))
        if self.narrator.title.card(value):
            return self.narrator.card(value, path.rpartition(".")[2]) + "*" * (value in self.invented)
        return self.narrator.facts(value)

    def sorted(self, values: Iterable[str], path: str) -> list[str]:
        """Plain words first, and then the cards by their names."""
        return sorted(
            values, key=lambda each: (bool(self.narrator.title.card(each)) and each != "?", self.of(each, path))
        )

    def names(self, value: str, path: str = "") -> str:
        """For the finder."""
        card = self.narrator.title.card(value)
        return "|".join([value, self.of(value, path), *(self.narrator.title.names_of(card) if card else ())])
