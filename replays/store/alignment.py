"""Which statements of an edited record are which of the old one, and whether it is the same game at all."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from ...domain.core.seats import SPECTATOR
from ...domain.core.text import Text, say
from ...projections.history import History, Step
from ...projections.players import player_key
from ..playing.game import Game

PLAYERS = ("player A", "player B")
NUMBERED = {"backup": "move", "answers": "move", "overturns": "ruling"}  # a ruling's clauses, and what each counts
Places = dict[int, int]  # for each old step that is still there, its new index


def statements(steps: Sequence[Step]) -> list[str]:
    return [step.said.text for step in steps]


def spelt(steps: Sequence[Step]) -> list[object]:
    """With their times, notes and variations."""
    return [(step.said.text, step.said.time, step.said.notes, step.branch and spelt(step.branch)) for step in steps]


def _gist(step: Step) -> Hashable:
    """A move is still itself when its unseen card is named, a clause is corrected or a mark is added.

    A ruling is when its numbers have followed their moves.
    """
    if step.said.kind == "ruling":
        return tuple(clause.word if clause.word in NUMBERED else clause for clause in step.typed.clauses)
    return step.typed_for(SPECTATOR).clauses[:1]


# From strict to loose. Each pairs up what those before it left between their pairs.
_KEYS: tuple[Callable[[Step], Hashable], ...] = (lambda step: (step.said.text, step.said.time), _gist)


def _pairs(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[tuple[int, int]]:
    # The ends are paired first: games repeat themselves, and the longest run may lie in the wrong place.
    room = min(len(old), len(new))
    head = next((index for index in range(room) if old[index] != new[index]), room)
    tail = next((index for index in range(room - head) if old[-1 - index] != new[-1 - index]), room - head)
    middle = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail], autojunk=False)
    runs = [(0, 0, head), *((head + a, head + b, size) for a, b, size in middle.get_matching_blocks())]
    runs.append((len(old) - tail, len(new) - tail, tail))
    return [(a + offset, b + offset) for a, b, size in runs for offset in range(size)]


def align(old: Sequence[Step], new: Sequence[Step]) -> Places:
    places: Places = {}
    for key in _KEYS:
        a = b = 0
        for next_a, next_b in [*sorted(places.items()), (len(old), len(new))]:
            if a < next_a and b < next_b:
                gap = _pairs(list(map(key, old[a:next_a])), list(map(key, new[b:next_b])))
                places |= {a + i: b + j for i, j in gap}
            a, b = next_a + 1, next_b + 1
    return places


def place_of(index: int, old: Sequence[Step], places: Places) -> int | None:
    """Where a step is now. If it was no move, the step before it will do; None if its move is gone."""
    while index not in places:
        if index <= 0 or old[index].said.kind == "move":
            return None
        index -= 1
    return places[index]


def _agree(old: Sequence[str], new: Sequence[str]) -> bool:
    """Whether the new words only say more, as when an unseen card is named."""
    return {word for word in old if not word.startswith("?")} <= set(new)


def _words(step: Step) -> list[str]:
    return [word for clause in step.typed.clauses for word in (clause.word, *clause.args)]


def contradictions(old: Game, new: Game) -> Iterator[Text]:
    """What says that a record is another table's game. It names no card, as a line-up may hold a hidden one."""
    if old.title.name != new.title.name:
        yield say("it is a game of {}, not of {}", new.title.name, old.title.name)
        return
    for key in (*PLAYERS, "event", "round", "date"):
        was, now = old.header(key), new.header(key)
        if was and now and player_key(was) != player_key(now):
            yield say("`{}` is {}, not {}", key, now, was)
    setup = old.title.words.headers
    if keys := [key for key in setup if "" != old.header(key) != new.header(key) != ""]:
        ours, theirs = old.record().setup, new.record().setup
        for key in keys:
            if key not in ours or key not in theirs or not _agree(ours[key].args, theirs[key].args):
                yield say("`{}` differs", key)


def lost_moves(old: History, new: History) -> Text | None:
    """Why so many moves differ that a record is not taken for an edit, if they do. A `set` counts as a move."""
    before, after = ([step for step in each.steps if step.said.kind in ("move", "set")] for each in (old, new))
    places = align(before, after)
    kept = sum(_agree(_words(before[here]), _words(after[there])) for here, there in places.items())
    lost, between = len(before) - kept, max(places.values(), default=-1) + 1 - len(places)
    if lost > -(-len(before) // 10) or lost > kept:
        moves = sum(step.said.kind == "move" for step in before)
        if lost > moves:
            return say("its position differs, or all of its moves")
        return say("it drops or changes {} of the {} stored moves", lost, moves)
    return say("it puts {} other moves among the stored ones", between) if between > kept + 1 else None


@dataclass(frozen=True)
class Quoting(Text):
    """A message that quotes a statement, as the spectators read it."""

    statement: str = ""


def changes(old: History, new: History) -> Iterator[Text]:
    """What an edit changed, in words that name no hidden card."""
    before, after = set(old.headers), set(new.headers)
    for key in dict.fromkeys(key for key, value in (*old.headers, *new.headers) if (key, value) in before ^ after):
        yield say("the header `{}` changed", key)

    def quoting(opening: Text, step: Step) -> Text:
        # Nobody saw a fork's moves, and they may show what a player really held.
        text = "…" if new.header("fork of") else step.said.seen_by(SPECTATOR).text or "{…}"
        return Quoting(opening.template, (*opening.values, text), text)

    places = align(old.steps, new.steps)
    for index, step in enumerate(old.steps):
        if index not in places:
            yield quoting(say("removed {}: {}", _where(step)), step)
    olds = {there: old.steps[here] for here, there in places.items()}
    for index, step in enumerate(new.steps):
        if not (was := olds.get(index)):
            yield quoting(say("added {}: {}", _where(step)), step)
        elif was.said.text != step.said.text or spelt(was.branch) != spelt(step.branch):
            yield quoting(say("changed {}: {}", _where(step)), step)
        elif (was.said.notes, was.said.time) != (step.said.notes, step.said.time):
            yield say("changed the notes or the time {}", _where(step))


def _where(step: Step) -> Text:
    return say("at move {}", step.move) if step.said.kind == "move" else say("after move {}", step.move)
