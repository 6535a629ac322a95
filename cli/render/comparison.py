"""Two lines of play for reading."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import click

from ...domain.core.moves import Fact
from ...domain.core.position import Value
from ...domain.core.text import Text, say
from ...projections.differences import FactChange
from ...projections.narration import Narrator
from ...replays.analysis.comparing import Diff, Said
from ...replays.notation.localising import local_move
from ...replays.notation.writer import write_fact
from .terminal import bold, columns, cut, dim, safe, wrap

LISTED = 8
ROOM = 28


def _value(value: Value | None) -> str:
    if isinstance(value, tuple):
        return write_fact(Fact("", tuple(sorted(value, key=lambda card: (card == "?", card))) or ("none",)))[1:]
    return "-" if value is None else str(value)


def _board(title: Text, changes: Sequence[FactChange], names: Sequence[str], narrator: Narrator) -> Iterator[str]:
    # Where only one line has a card in a slot, the card says it all.
    rows = [each for each in changes if each.before is not None and each.after is not None] or changes
    yield ""
    yield bold(safe(narrator.say(title)))
    head = ["", *(cut(safe(name), ROOM) for name in names)]
    yield from columns(
        head, [[narrator.facts(each) for each in (path, *map(safe, map(_value, values)))] for path, *values in rows]
    )


def _continuation(sign: str, name: str, said: Sequence[Said], narrator: Narrator) -> Iterator[str]:
    colour = "red" if sign == "-" else "green"
    yield bold(safe(name))
    for move, kind, text in said[:LISTED]:
        number = f"{move:>3}. " if kind == "move" else " " * 5
        shown = local_move(text, narrator.title) or narrator.say(say("(another set-up)"))
        yield from (click.style(line, fg=colour) for line in wrap(safe(shown), f"{sign} {number}"))
    if not said:
        yield dim("  " + narrator.say(say("ends here")))
    elif len(said) > LISTED:
        yield dim("  " + narrator.say(say("and on to move {}", said[-1].move)))


def diff_lines(diff: Diff, names: tuple[str, str], at: str, narrator: Narrator) -> Iterator[str]:
    if diff.same:
        yield narrator.say(say("The two lines are the same in this view."))
        return
    parted = say("The lines part after move {}.", diff.shared) if diff.shared else say("The lines part at the start.")
    yield narrator.say(parted)
    yield from _continuation("-", names[0], diff.one, narrator)
    yield from _continuation("+", names[1], diff.other, narrator)
    if diff.parting and diff.parting != diff.boards:
        yield from _board(say("The boards as they part"), diff.parting, names, narrator)
    if diff.boards:
        title = say("The boards at the end") if at == "end" else say("The boards at {}", at)
        yield from _board(title, diff.boards, names, narrator)
    else:
        yield narrator.say(
            say("The boards at the end are the same.") if at == "end" else say("At {} the boards agree.", at)
        )
