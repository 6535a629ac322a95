"""Three ways to come to a clause: pick it from a list, name its unseen cards, or put it together freely."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple, TypeAlias

from ...domain.core.moves import Clause
from ...domain.core.seats import SEATS
from ...domain.core.zones import UNKNOWN
from ..notation.words import WITH_LISTS
from .prompts import DONE, REST_UNSEEN, Choice, Touches, control

Item: TypeAlias = tuple[Choice, ...]  # one argument, such as `v1` and `>r2`
_SUFFIX = ("*", ">")
NUMBERS = tuple(map(str, range(11)))


def items_of(touches: Touches, clause: Clause) -> list[Item]:
    """`from` takes no touch. The gun after it stands for its deck."""
    words: list[str] = []
    for arg, run in groupby(clause.args):
        count = len(list(run))
        words += [f"?x{count}"] if arg == UNKNOWN and count > 1 else [arg] * count
    items: list[Item] = []
    for before, word in pairwise(["", *words]):
        first, *ends = (touches.choice(part, clause.seat) for part in re.split("(?=[*>])", word))
        if word != "from":
            items.append((first._replace(kind="deck") if before == "from" else first, *ends))
    return items


def _extended(clause: Clause, choice: Choice) -> Clause:
    value, args = choice.value, clause.args
    if choice.kind == "verb":
        return clause._replace(word=value)
    if choice.kind == "deck":
        return clause.saying((*args, "from", value))
    if value.startswith(_SUFFIX):
        return clause.saying((*args[:-1], args[-1] + value))
    return clause.saying(args + ((UNKNOWN,) * int(value[2:]) if value.startswith("?x") else (value,)))


class _Way(NamedTuple):
    """A clause of the list, and what is still to be touched of it."""

    clause: Clause
    rest: Sequence[Item]

    def next(self) -> Iterable[tuple[Choice, _Way]]:
        """The items of a list may be touched in any order."""
        rest = self.rest
        free = self.clause.word in WITH_LISTS and rest and not rest[0][0].value.startswith(_SUFFIX)
        run = takewhile(lambda item: (item[0].kind, len(item)) == (rest[0][0].kind, len(rest[0])), rest)
        for at, item in enumerate(run if free else rest[:1]):
            yield item[0], _Way(self.clause, [*([item[1:]] if item[1:] else []), *rest[:at], *rest[at + 1 :]])


def pick_from(
    touches: Touches, kind: str, clauses: Sequence[Clause], instead: Sequence[str]
) -> tuple[Clause, Clause] | str:
    """The listed clause, and the same in the order of the touches; or the one of `instead` that was touched first.

    A word that is the only one possible needs no touch.
    """
    ways = [_Way(each, [(Choice(each.word, "verb"),), *items_of(touches, each)]) for each in clauses]
    said, first = clauses[0]._replace(word="", args=()), True
    while True:
        whole = [way.clause for way in ways if not way.rest]
        onward = [each for way in ways for each in way.next()]
        choices = {choice.value: choice for choice, _ in onward}
        last = first and not any(way.rest for _, way in onward)
        if len(choices) == 1 and not whole and not (last and instead):
            (value,) = choices
        elif choices:
            others = [DONE] * bool(whole) + list(instead if first else ())
            value, first = touches.pick(kind, said, [*choices.values(), *control(*others)]), False
        else:
            value = DONE
        if value == DONE:
            listed = next((each for each in whole if each.args == said.args), whole[0])
            return listed, listed.saying(said.args)
        if value not in choices:
            return value
        said, ways = _extended(said, choices[value]), [way for choice, way in onward if choice.value == value]


def name_cards(touches: Touches, clause: Clause, names: Callable[[Clause, int], Sequence[Choice]]) -> Clause:
    """Ask for each `?` of a clause. `names` gives the choices for the one at an index, with `?` if it may stay."""
    unseen = [at for at, arg in enumerate(clause.args) if arg == UNKNOWN]
    brief = touches.given.free and not touches.given.naming  # an answer leaves unnamed every card that may stay so
    for at in unseen:
        choices = list(names(clause, at))
        unnamed = [each.value == UNKNOWN for each in choices]
        if all(unnamed) or (brief and touches.said and any(unnamed)):
            continue
        rest = [REST_UNSEEN] * (at != unseen[-1] and any(unnamed))
        value = touches.pick("name", clause, [*choices, *control(*rest)])
        if value == REST_UNSEEN:
            break
        clause = with_word(clause, at, value)
    return clause


def with_word(clause: Clause, at: int, word: str) -> Clause:
    return clause.saying((*clause.args[:at], word, *clause.args[at + 1 :]))


def _any_item(touches: Touches, seat: str) -> list[Item]:
    sight = touches.sight
    places = [path.removeprefix(f"{seat}.") for path in sight.places]
    cards = [*sight.could(seat), *(card for card in sight.cards if card not in sight.could(seat))]
    return [(touches.choice(word, seat),) for word in (*places, *cards, UNKNOWN, *SEATS, *NUMBERS, "none")]


def compose(
    touches: Touches, clause: Clause, items: Sequence[Item] = (), is_whole: Callable[[Clause], object] = bool
) -> Clause:
    """Arguments one at a time, until the user is done. Without `items`, any place, card or number will do."""
    items = items or _any_item(touches, clause.seat)
    stems = {item[0].value: item[0] for item in items}
    ends = {item[1].value: item[1] for item in sorted(items, key=lambda item: item[-1].value.zfill(9)) if item[1:]}
    while True:
        value = touches.pick("compose", clause, [*stems.values(), *control(*[DONE] * bool(is_whole(clause)))])
        if value == DONE:
            return clause
        clause = _extended(clause, stems[value])
        stems = {word: stem for word, stem in stems.items() if word != "none"}
        if any(item[1:] for item in items if item[0].value == value):
            clause = _extended(clause, ends[touches.pick("compose", clause, ends.values())])


def compose_any(touches: Touches, words: Iterable[str]) -> Clause:
    """A clause of either player, with one of these words."""
    seat = touches.pick("compose", Clause(""), [Choice(seat, "seat", seat) for seat in SEATS])
    word = touches.pick("compose", Clause("", (), seat), [Choice(word, "verb") for word in words])
    return compose(touches, Clause(word, (), seat))
