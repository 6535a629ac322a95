"""Which statements of an edited record are which of the old one, and whether it is the same game at all."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from difflib import SequenceMatcher

from ...domain.core.seats import SPECTATOR
from ...domain.core.text import Text, say
from ...projections.history import History, Step

PLAYERS = ("player A", "player B")


def _public(step: Step) -> str:
    return step.said.seen_by(SPECTATOR).text


def _gist(step: Step) -> str:
    """A move is still itself when its unseen card is named, a clause is corrected or a mark is added."""
    return step.said.text if step.said.kind == "ruling" else _public(step).split(";")[0].split(" !")[0]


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


def align(old: Sequence[Step], new: Sequence[Step]) -> dict[int, int]:
    """For each old step that is still there, its new index."""
    places: dict[int, int] = {}
    for key in _KEYS:
        a = b = 0
        for next_a, next_b in [*sorted(places.items()), (len(old), len(new))]:
            if a < next_a and b < next_b:
                gap = _pairs(list(map(key, old[a:next_a])), list(map(key, new[b:next_b])))
                places |= {a + i: b + j for i, j in gap}
            a, b = next_a + 1, next_b + 1
    return places


def place_of(index: int, old: Sequence[Step], places: dict[int, int]) -> int | None:
    """Where a step is now. If it was no move, the step before it will do; None if its move is gone."""
    while index not in places:
        if index <= 0 or old[index].said.kind == "move":
            return None
        index -= 1
    return places[index]


def same_game(old: History, new: History) -> bool:
    """An edit, and not another table's game under the same id. In doubt it is not, since that loses nothing."""
    before, after = ({each.header(key).casefold() for key in PLAYERS} - {""} for each in (old, new))
    if old.title.name != new.title.name or (len(before) == len(after) == 2 and not before & after):
        return False
    # Draws and passes are in every game, so each different statement counts once.
    ours, theirs = (
        list(dict.fromkeys(_gist(step) for step in each.steps if step.said.kind in ("move", "set")))
        for each in (old, new)
    )
    moves = [{_gist(step) for step in each.steps if step.said.kind == "move"} for each in (old, new)]
    if min(map(len, moves)) > 1 and not moves[0] & moves[1]:
        return False
    keys = (*PLAYERS, "event", "date", *old.title.words.headers)
    renamed = any(old.header(key) and new.header(key) and old.header(key) != new.header(key) for key in keys)
    return len(_pairs(ours, theirs)) >= (0.9 if renamed else 0.5) * min(len(ours), len(theirs))


def changes(old: History, new: History) -> Iterator[Text]:
    """What an edit changed, in words that name no hidden card."""
    before, after = set(old.headers), set(new.headers)
    for key in dict.fromkeys(key for key, value in (*old.headers, *new.headers) if (key, value) in before ^ after):
        yield say("the header `{}` changed", key)
    places = align(old.steps, new.steps)
    places |= _renumbered_rulings(old.steps, new.steps, places)
    for index, step in enumerate(old.steps):
        if index not in places:
            yield say("removed {}: {}", _where(step), _public(step) or "{…}")
    olds = {there: old.steps[here] for here, there in places.items()}
    for index, step in enumerate(new.steps):
        if not (was := olds.get(index)):
            yield say("added {}: {}", _where(step), _public(step) or "{…}")
        elif was.said.text != step.said.text:
            yield say("changed {}: {}", _where(step), _public(step))
        elif (was.said.notes, was.said.time) != (step.said.notes, step.said.time):
            yield say("changed the notes or the time {}", _where(step))
        elif list(_said(was.branch)) != list(_said(step.branch)):
            yield say("changed {}: {}", _where(step), step.said.text)


def _renumbered_rulings(old: Sequence[Step], new: Sequence[Step], places: dict[int, int]) -> dict[int, int]:
    """A ruling whose numbers have followed its moves is changed, and not removed."""

    def unpaired(steps: Sequence[Step], paired: Collection[int]) -> dict[int, str]:
        rulings = ((index, step.said.text) for index, step in enumerate(steps) if step.said.kind == "ruling")
        return {index: text.rpartition('"')[0] for index, text in rulings if index not in paired}

    gone, come = unpaired(old, places), unpaired(new, set(places.values()))
    return {list(gone)[a]: list(come)[b] for a, b in _pairs(list(gone.values()), list(come.values()))}


def _said(steps: Sequence[Step]) -> Iterator[object]:
    return ((step.said, list(_said(step.branch))) for step in steps)


def _where(step: Step) -> Text:
    return say("at move {}", step.move) if step.said.kind == "move" else say("after move {}", step.move)
