"""What the judges' commands print alike: sections, facts, and the rules and cards behind a statement."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

import click

from ...domain.core.moves import Fact
from ...domain.core.position import Value, words_of
from ...domain.core.rules import Rule
from ...domain.core.text import Text, say
from ...domain.core.zones import named
from ...projections.history import Finding
from ...projections.invented import users_cards
from ...projections.languages import language
from ...projections.narration import Narrator
from ...replays.judge.answer import FactMap, gains
from ...replays.notation.writer import write_fact
from .findings import rule_text
from .terminal import WIDTH, bold, columns, cut, safe, wrap


def written(value: Value | None) -> str:
    """A fact's value as the notation spells it."""
    return "-" if value is None else safe(write_fact(Fact("", words_of(value)))[1:])


def worth_listing(changes: Mapping[str, Value | None]) -> list[str]:
    """A zone is given by its cards if any is known, or else by its count. A card that has left takes its numbers."""
    spare = {
        f"{path}.count" if named(value) else path
        for path, value in changes.items()
        if isinstance(value, tuple) and f"{path}.count" in changes
    }
    return [path for path, value in changes.items() if value is not None and path not in spare]


def numbered(moves: Sequence[int]) -> tuple[str, ...]:
    """A long run of moves is given by its ends."""
    unbroken = len(moves) > 2 and moves[-1] - moves[0] == len(moves) - 1
    return (f"{moves[0]}-{moves[-1]}",) if unbroken else tuple(map(str, moves))


class Printout:
    """Words everything through one narrator, and fits it to the terminal. The desk has a subclass for a page."""

    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator

    def words(self, text: Text) -> str:
        return safe(self.narrator.say(text))

    def line(self, text: str, first: str = "  ", rest: str | None = None, *, label: str = "") -> Iterator[str]:
        return wrap(text, f"{first}{bold(label)} " if label else first, rest)

    def strong(self, text: Text, first: str = "") -> Iterator[str]:
        return map(bold, self.para(text, first))

    def table(self, head: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
        room = (WIDTH - 24) // (len(head) - 1) - 2
        return (
            f"  {line}" for line in columns(head, [(row[0], *(cut(each, room) for each in row[1:])) for row in rows])
        )

    def rule(self, rule: Rule) -> Iterator[str]:
        return self.line(rule_text(rule), "  ", "    ", label=rule.id)

    def para(self, text: Text, first: str = "  ", rest: str | None = None) -> Iterator[str]:
        return self.line(self.words(text), first, rest)

    def warning(self, text: Text) -> Iterator[str]:
        return (click.style(line, fg="yellow") for line in self.para(text, "  ! "))

    def finding(self, finding: Finding) -> Iterator[str]:
        told = say("{} ({:list})", finding.tell(), finding.rules) if finding.rules else finding.tell()
        return self.para(told, " " * 6 + "- ")

    def section(self, heading: Text, lines: Iterable[str]) -> list[str]:
        lines = list(lines)
        return ["", *self.strong(heading), *lines] if lines else []

    def changes(self, old: FactMap, changes: FactMap, known: Collection[str] | None = None) -> Iterator[str]:
        """Outside the `known` paths the old value is a default, so a number is given as a difference."""
        gained = gains(old, changes, known)
        zones = [path for path in changes if f"{path}.count" in gained]
        for path in worth_listing({path: value for path, value in changes.items() if path not in zones}):
            text = written(changes[path])
            if known is None or path in known:
                text = f"{written(old.get(path))} → {text}"
            yield from self.line(
                f"{gained[path]:+}" if path in gained else self.narrator.facts(text),
                f"  {safe(self.narrator.facts(path))}: ",
                "    ",
            )

    def grounds(
        self,
        rules: Sequence[str],
        powers: Sequence[str],
        single_source: Sequence[str],
        invented: Sequence[str],
        readings: Sequence[str] | None = None,
    ) -> Iterator[str]:
        """Each rule and power in full, and then how far to trust them. By default every reading of ours is flagged."""
        catalogue = self.narrator.title.catalogue()
        for id in rules:
            yield from self.rule(catalogue[id])
        for key in powers:
            yield from self.power(key)
        ours = [id for id in rules if catalogue[id].authority == "gap"] if readings is None else readings
        yield from self.doubts(rules, ours)
        yield from self.one_source(single_source)
        yield from self.origins(single_source, invented)

    def power(self, key: str, rule: str = "") -> Iterator[str]:
        """As the ground of a `rule`, it is given without our reading of it."""
        id, _, place = key.partition(".")
        if (card := self.narrator.title.card(id)) and place in card.powers:
            power = card.powers[place]
            text = say("{:power}: {}", key, self.narrator.text_of(power))
            yield from self.para(say("{} ({})", text, rule) if rule else text, "  ", "    ")
            if power.reading and not rule:
                yield from self.para(say("Our reading: {}", power.reading_in(language())), "    ")

    def doubts(self, rules: Sequence[str], readings: Sequence[str]) -> Iterator[str]:
        catalogue = self.narrator.title.catalogue()
        if readings:
            yield from self.warning(say("Only our reading, and an official rule may differ: {:list}.", tuple(readings)))
        if hearsay := tuple(id for id in rules if catalogue[id].authority == "secondary"):
            yield from self.warning(say("Second-hand, and not checked against a rulebook: {:list}.", hearsay))

    def one_source(self, cards: Sequence[str]) -> Iterator[str]:
        if cards:
            yield from self.warning(say("Card data from one source; read the printed card: {:cards}.", tuple(cards)))

    def origins(self, single_source: Sequence[str], invented: Sequence[str]) -> Iterator[str]:
        for pack, cards in users_cards(self.narrator.title, [*single_source, *invented]).items():
            yield from self.warning(say("From a user's pack, {}, and not from gibo: {:cards}.", pack, cards))
        if invented:
            yield from self.warning(say("Invented for practice, and in no box: {:cards}.", tuple(invented)))
