"""The parts of a sentence that are no move: headings, what was seen on the table, what a move did, and who won."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from ...domain.core.moves import Clause
from ...domain.core.seats import RIVAL, Seat
from .boundaries import MAX_SPAN
from .frames import Phrase, apposed, phrases_of
from .tokens import SIGNS, Token

HEADINGS = ("turn", "round", "wave", "heading", "first", "second", "ceasefire")
IN_A_HEADING = (*HEADINGS, *SIGNS, "number", "times", "seat", "row", "side", "own", "rival", "unknown")
IN_A_SCORE = (*SIGNS, "seat", "number", "life", "left", "points")
IN_A_RESULT = (*SIGNS, "seat", "wins", "loses", "concede", "tie", "time", "heading")
_GLOBAL = ("round", "wave", "turn", "first", "actions")
_VALUES = ("number", "count", "card", "row", "corpse", "empty", "none", "yes", "no", "gun", "gunner", "skill")


def heading_in(tokens: Sequence[Token], *, whole: bool) -> Clause | None:
    """Such as "Turn 3 (Red)", with the rows that it names. Its word is `first` if it says who goes first.

    A row or a name is a heading by itself only if it is the `whole` line. Like a move's number, it is not checked.
    """
    said = [each for each in tokens if each.kind not in SIGNS]
    kinds = {each.kind for each in said}
    alone = whole and kinds in ({"row"}, {"side"}, {"seat"}, {"row", "unknown"})
    first = first_player(said)
    label = "row" in kinds and kinds <= {"row", "number", "seat"} and tokens[-1].kind in SIGNS
    if kinds.isdisjoint(HEADINGS) and not (alone or label or (whole and first)):
        return None
    seats = {each.value for each in said if each.kind == "seat"}
    rows = tuple([each.value for each in said if each.kind in ("row", "side")])
    return Clause("first" * bool(first), rows, first or (seats.pop() if len(seats) == 1 else ""))


def first_player(tokens: Sequence[Token]) -> Seat:
    """The seat of which some words say that it goes first."""
    order = [each for each in tokens if each.kind in ("seat", "first", "second")]
    at = next((index for index, each in enumerate(order) if each.kind != "seat"), None)
    if at is None:
        return "".join([each.value for each in order[:1] if "from" in each.cases and len(order) == 1])
    seat = next((each.value for each in order[max(at - 1, 0) :] if each.kind == "seat"), "")
    return seat if order[at].kind == "first" else RIVAL.get(seat, "")


def scores(tokens: Sequence[Token]) -> list[tuple[Seat, str]]:
    """Each player's number in "Life: Red 25, Blue 22". "30 → 25" is 25."""
    said = [each for each in tokens if each.kind in ("seat", "number", "arrow")]
    said = [
        each
        for each, after in zip_longest(said, said[1:])
        if each.kind == "seat"
        or (each.kind == "number" and "from" not in each.cases and not (after and after.kind == "arrow"))
    ]
    if [each.kind for each in said] == ["seat", "number", "number", "seat"]:
        said[2:] = said[:1:-1]
    if [each.kind for each in said] != ["seat", "number"] * (len(said) // 2):
        return []
    dealt = any(each.kind == "points" for each in tokens) and len(said) < 4
    left = any(each.kind in ("life", "left") for each in tokens)
    if (dealt and not left) or any("to" in each.cases for each in said[::2]):
        return []
    return [(seat.value, number.value) for seat, number in zip(said[::2], said[1::2], strict=True)]


def result_in(tokens: Sequence[Token], subject: Seat) -> Clause | None:
    """Such as "Red wins", "Blue concedes" or "time is up, a draw"."""
    kinds = [each.kind for each in tokens]
    how = [each for each in ("concede", "time") if each in kinds][:1]
    seats = [each.value for each in tokens if each.kind == "seat"] or [subject] * bool(subject and "tie" not in kinds)
    ways = [kind for kind in kinds if kind in ("wins", "loses", "concede")]
    if len(ways) > len(seats) and "wins" in ways:  # "Red wins by concession"
        ways = [each for each in ways if each != "concede"]
    if len(seats) != len(ways):
        return None
    winners = {seat if way == "wins" else RIVAL[seat] for seat, way in zip(seats, ways, strict=True)}
    winners |= {"draw"} if "tie" in kinds else set()
    return Clause("result", (*winners, *how)) if len(winners) == 1 else None


def facts_in(tokens: Sequence[Token]) -> tuple[str, ...]:
    """The facts of a `set` or a `see`, with commas between them. An owner holds until another is named."""
    found, start, seat = list[str](), 0, ""
    while start < len(tokens):
        facts = (
            (fact_in(tokens[start:end], seat), end) for end in range(min(len(tokens), start + MAX_SPAN), start, -1)
        )
        fact, start = next((each for each in facts if each[0]), ((), 0))
        if not fact:
            return ()
        found += fact
        seat = fact[0][0] if fact[0][1] == "." else seat
    return tuple(found)


def fact_in(tokens: Sequence[Token], seat: Seat) -> tuple[str, ...]:
    """The arguments of one fact, such as "Blue's life is 27". `seat` is the owner where none is named."""
    if any(each.kind in ("", "unknown") for each in tokens):
        return ()
    said = [each for each in phrases_of(tokens, seat) if each.kind not in ("left", "points")]
    said = [Phrase("none", "none") if each.kind == "not" else each for each in said]
    if len(said) == 2 and (keys := [each for each in said if each.kind in _GLOBAL]):
        value = next((each.value for each in said if each.kind in ("number", "row", "seat")), "")
        return (f"{keys[0].value}={value}",) if value else ()
    if said and said[0].kind in ("seat", "rival", "own"):
        seat = {"seat": said[0].value, "rival": RIVAL.get(seat, "")}.get(said.pop(0).kind, seat)
    said = said if said[-1:] and said[-1].kind in ("card", "corpse") else apposed(said)
    if len(said) > 2 and (said[-2].kind, said[-2].cases) == ("number", ("from",)):  # "from 30 to 27"
        del said[-2]
    start = next((index for index, each in enumerate(said) if index and each.kind in _VALUES), 0)
    if not start or not (seat := said[0].owner or seat) or said[0].kind in ("number", "count"):
        return ()
    return _fact(seat, said[:start], said[start:])


def _fact(seat: Seat, path: Sequence[Phrase], values: Sequence[Phrase]) -> tuple[str, ...]:
    words = [seat, *(each._replace(owner="").arg("{}.deck") for each in path)]
    last, first = path[-1].kind, values[0]
    if any(each.kind not in _VALUES for each in values) or (last == "slot" and len(values) > 1):
        return ()
    if first.kind in ("number", "count"):
        if len(values) > 1 or last in ("slot", "card"):
            return ()
        if last == "load" and first.kind == "count" and len(path) > 1:  # "Enra: 2 cards loaded"
            words, last = words[:-1], "gun"
        words += ["count"] * (last in ("zone", "deck", "gun"))
    elif last in ("card", "manner") or any(each.kind in ("number", "count") for each in values):
        return ()
    return (f"{'.'.join(words)}={first.value}", *(each.value for each in values[1:]))
