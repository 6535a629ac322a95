"""A position that a judge describes, where there is no record of the game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeGuard

from ...domain.core.definition import GameDefinition
from ...domain.core.engine import Engine
from ...domain.core.judging import guide
from ...domain.core.moves import Clause, Fact, Unreadable, facts_in
from ...domain.core.seats import OMNISCIENT, Viewer
from ...domain.core.sketching import Given, Sketching, is_stated
from ...domain.core.zones import Cards
from ..cards.overrides import AS_RECORDED, Overrides
from ..notation.headers import title_named, with_own_cards
from ..notation.reader import parse
from ..notation.record import Record
from ..notation.scanner import slug
from ..notation.writer import write_fact, write_headers
from ..playing.game import Game

IN_PART = ("position", "stated in part")  # the header by which a stored sketch is known


class Sketch(Game):
    """Whoever asks about it has named its cards, so a verdict may rest on all of them, whatever the view."""

    def adding(self, facts: str) -> Sketch:
        """With more facts, as a judge types them."""
        return _sketch(self._with_set(f"{self.steps[-1].said.text} {facts}")) if facts.strip() else self

    def supposing(self, facts: Mapping[str, Cards]) -> Sketch:
        return _built(self._with_set(_merged(self.steps[-1].typed.head, facts))) if facts else self

    def _with_set(self, line: str) -> Record:
        above = replace(self, steps=self.steps[:-1]).text().rstrip()
        return next(parse(f"{above}\n{' '.join(line.split())}", "<position>"))


def knower(game: Game, viewer: Viewer) -> Viewer:
    """On whose knowledge a verdict for this viewer may rest."""
    return OMNISCIENT if isinstance(game, Sketch) else viewer


def is_bare(game: Game) -> TypeGuard[Sketch]:
    """Whether it is a sketch in which nothing has been played."""
    return isinstance(game, Sketch) and game.steps[-1].said.kind == "set"


def sketch(
    kind: str,
    facts: str = "",
    *,
    packs: str = "",
    declare: Sequence[str] = (),
    id: str = "",
    headers: Sequence[tuple[str, str]] = (),
    overrides: Overrides = AS_RECORDED,
    mentions: Sequence[str] = (),
) -> Sketch:
    """The position that `set FACTS` gives. `declare` takes cards without data, as a `card` line does.

    With no `packs` it has the printed cards, and any other pack of which the facts or the `mentions` name a card.
    `headers` may say which event and which players it is about.
    """
    title = title_named(kind)
    if type(guide(title).sketching) is Sketching:  # a verdict would rest on defaults that nobody stated
        raise Unreadable("a position of {} cannot be stated in part. Ask in a recorded game", title.name)
    headers = [("id", id), *headers, IN_PART, ("cards", packs or _packs_for(title, " ".join([facts, *mentions])))]
    lines = write_headers(title.name, (header for header in headers if header[1]))
    lines += [*(f"card {card}" for card in declare), f"set {facts}"]
    record = next(parse("\n".join(" ".join(line.split()) for line in lines), "<position>"))
    return _sketch(record, overrides)


def _sketch(typed: Record, overrides: Overrides = AS_RECORDED) -> Sketch:
    """With what its facts imply, such as the gun that one of them speaks of."""
    # The rules go into the headers, so that a position that is stored with a ruling keeps them.
    record = overrides.written_into(typed)
    last = record.statements[-1]
    if record.rules and not last.error:
        stated = {fact.path: fact.values for fact in facts_in(last.clauses[0])}
        if implied := guide(record.rules.title).sketching.implied(record.rules, stated, ()):
            lines = [*typed.lines[:-1], _merged(last.clauses[0], implied)]
            record = overrides.written_into(next(parse("\n".join(lines), typed.source)))
    return _built(record)


def _built(record: Record) -> Sketch:
    game = with_own_cards(Sketch.of(record))
    assert isinstance(game, Sketch)
    return game


def _merged(statement: Clause, facts: Mapping[str, Cards]) -> str:
    merged = {fact.path + fact.sign: fact for fact in facts_in(statement)}
    merged |= {path: Fact(path, values) for path, values in facts.items()}
    return " ".join(["set", *map(write_fact, merged.values())])


def _packs_for(title: GameDefinition, text: str) -> str:
    words = f"-{slug(text)}-"
    others = [
        name
        for name in title.unprinted
        if any(f"-{slug(each)}-" in words for card in title.pack(name).cards for each in title.names_of(card))
    ]
    return ", ".join((*title.printed, *others)) if others else ""


def _laid_out(game: Game) -> tuple[Engine[Any], Clause]:
    statement = next(step.typed.head for step in game.steps if step.said.kind == "set")
    engine = game.rules.title.engine(game.rules, game.rules.title.position())
    engine.facts.start({})
    engine.facts.state(statement)
    return engine, statement


def stated_in(game: Game) -> Given:
    """What a sketch says, under the paths as they were typed and as the position spells them."""
    engine, statement = _laid_out(game)
    return dict.fromkeys(engine.facts.stated, ()) | {fact.path: fact.values for fact in facts_in(statement)}


def known_paths(game: Game) -> frozenset[str] | None:
    """The facts of a sketch that are no defaults: those that were stated, or follow from a stated card or zone.

    None for a recorded game, whose facts are all taken as given.
    """
    if IN_PART not in game.headers or not any(step.said.kind == "set" for step in game.steps):
        return None
    (engine, _), stated = _laid_out(game), stated_in(game)
    derived = (path for path, _, _ in engine.derive() if is_stated(stated, path.rpartition(".")[0]))
    known = {*stated, *derived, *(path for path in engine.position.facts() if is_stated(stated, path))}
    return frozenset(path for path in known if "?" not in stated.get(path, ()) or f"{path}.count" in known)
