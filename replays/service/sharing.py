"""A game as its view would have recorded it, which is safe to hand on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...domain.core.events import CardDeclared
from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ...projections.history import Stated, Step
from ...projections.languages import localise
from ..auditing.audit import audit
from ..notation.headers import known_keys
from ..notation.writer import write_statement
from ..playing.game import Game
from .gate import WITHHELD, Shown
from .redaction import by_line

GOES_ON = say("The game goes on with a line that names a hidden card.")


def witnessed(game: Shown) -> Game:
    """The headers and statements as the view read them. A header of the writer's own may hold anything, and goes."""
    return _written(game, list(_told(game, game.game.steps))) if game.viewer else game.gate.whole


def shared(game: Shown) -> Game:
    """As `witnessed`, and its text can be replayed. A line stops before a statement that cannot do without a secret."""
    if not game.viewer:
        return game.gate.whole
    steps = list(_told(game, game.game.steps))
    while True:
        written = _written(game, steps)
        record = written.record()
        lines = dict(by_line(record.statements, steps[1:]))
        unread = [each.line for each in audit(record).unread if each.line in lines]
        if not unread:
            return written
        steps = list(_mended(game, steps, lines[min(unread)]))


def to_try_on(game: Shown, moves: Sequence[str]) -> Game:
    """For working out what did not happen: without the hidden cards, which that could turn up.

    Where the view's own record stops early, only what was played can be looked at.
    """
    if not (game.viewer and game.gate.guarded):
        return game.game
    if (own := shared(game)).moves == game.game.moves:
        return Game.of(own.record(), game.game.overrides)
    if moves:
        raise Unreadable("a move can be tried in this game only with its hidden cards in view")
    return game.game


def _told(game: Shown, steps: Sequence[Step]) -> Iterator[Step]:
    """Without the identification of a label, and the declaration of a card that is never seen."""
    for step in steps:
        events = (entry.event for entry in step.entries if step.said.kind == "card")
        unseen = any(each.card not in game.gate.seen_names for each in events if isinstance(each, CardDeclared))
        if unseen or (step.said.text and not step.said.seen_by(game.viewer).text):
            if step.said.notes:
                yield Step(step.move, Stated("note", "", notes=step.said.notes))
        else:
            yield step._replace(branch=tuple(_told(game, step.branch)))


def _written(game: Shown, steps: Sequence[Step]) -> Game:
    def as_seen(step: Step) -> Step:
        if step.said is WITHHELD:
            return Step(step.move, Stated("note", "", notes=(localise(GOES_ON),)))
        return step.seen_by(game.viewer)._replace(branch=tuple(map(as_seen, step.branch)))

    title = game.game.title
    headers = [(key, value) for key, value in game.game.headers if key in known_keys(title).values()]
    concealed = tuple(title.conceal_headers(headers, game.viewer))
    return replace(game.game, headers=concealed, steps=tuple(map(as_seen, steps)))


def _mended(game: Shown, steps: Sequence[Step], unread: Step) -> Iterator[Step]:
    for step in steps:
        if step is not unread:
            yield step._replace(branch=tuple(_mended(game, step.branch, unread))) if step.branch else step
        elif named := _named(game, step):
            yield named
        else:
            yield Step(step.move - (step.said.kind == "move"), WITHHELD)
            return


def _named(game: Shown, step: Step) -> Step | None:
    """The move with a card that was chosen face down and turned up later, as a leader is."""
    seen, disclosure = step.typed_for(game.viewer), game.gate.disclosure
    if not step.entries or step.said.kind != "move" or seen.head == step.typed.head:
        return None
    move = seen._replace(clauses=(step.typed.head, *seen.answers))
    if not disclosure.seen.issuperset(disclosure.named_in(move)):
        return None
    text = write_statement(move.clauses, game.gate.whole.rules, move.mark)
    return step._replace(said=replace(step.said, text=text, views=()), typed=move, typed_views=())
