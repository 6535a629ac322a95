"""Sentences that are no move: headings, what was seen on the table, what a move did, and who won."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise, zip_longest

from ...domain.core.moves import Clause
from ...domain.core.seats import RIVAL, Seat
from .frames import SIGNS, Phrase, apposed, phrases_of
from .tokens import Token

HEADINGS = ("turn", "round", "wave", "heading", "first")
_IN_A_HEADING = (*HEADINGS, *SIGNS, "number", "times", "seat", "row", "filler")
TOLD = ("outcome", "damage", "life", "points")
_GLOBAL = ("round", "wave", "turn", "first", "actions")
_VALUES = ("number", "count", "card", "row", "corpse", "empty", "none", "yes", "no", "gun", "gunner", "skill")


def is_heading(tokens: Sequence[Token]) -> bool:
    """Such as "Turn 3 (Red)". Like a move's number, it is not checked."""
    kinds = [each.kind for each in tokens]
    return all(kind in _IN_A_HEADING for kind in kinds) and (
        kinds == ["row"] or any(kind in HEADINGS for kind in kinds)
    )


def first_player(tokens: Sequence[Token]) -> Seat:
    """The seat of which a heading says that it goes first."""
    words = [each for each in tokens if each.kind in ("seat", "first")]
    at = next((index for index, each in enumerate(words) if each.kind == "first"), None)
    if at is None or len(words) < 2:
        return ""
    return next((each.value for each in words[max(at - 1, 0) :] if each.kind == "seat"), "")


def is_outcome(tokens: Sequence[Token]) -> bool:
    """Such as "3 damage to Blue". It does not say what the total is, so it is kept as a note.

    It may have any other words, but no verb of a move and no count of cards.
    """
    if not any(each.kind in TOLD for each in tokens) or any(
        each.kind == "count" and "by" not in each.cases for each in tokens
    ):
        return False
    return all(each.kind in ("effect", "slot") or set(each.verbs) <= {"perform"} or _receives(each) for each in tokens)


def is_blow(tokens: Sequence[Token]) -> bool:
    """Whether one piece is said to do something to another, which is a move even if its verb is missing."""
    pieces = [each for each in tokens if each.kind in ("card", "slot")]
    aimed = any("by" in one.cases and {"to", "object"} & set(other.cases) for one, other in pairwise(pieces))
    return aimed or any(each.kind == "arrow" for each in tokens)


def is_denial(tokens: Sequence[Token]) -> bool:
    """Such as "Blue does not react". Its one verb is no move."""
    verbs = [each for each in tokens if each.verbs and not each.kind and "perform" not in each.verbs]
    denied = any(each.kind == "not" or (each.kind == "none" and verbs) for each in tokens)
    done = any(each.ended and each.verbs and after.kind != "not" for each, after in pairwise(tokens))
    return len(verbs) < 2 and not done and denied and not any(each.kind in SIGNS for each in tokens)


def is_aside(text: str, tokens: Sequence[Token]) -> bool:
    """Words in brackets that name no verb and no card."""
    bracketed = text[: tokens[0].start].rstrip().endswith("(") and text[tokens[-1].end :].lstrip().startswith(")")
    return bracketed and not any(each.kind in ("", "card", "skill", "load") for each in tokens)


def _receives(token: Token) -> bool:
    """Korean takes damage with the same verb as it draws a card."""
    return token.ended and "draw" in token.verbs


def scores(tokens: Sequence[Token]) -> tuple[str, list[tuple[Seat, str]]]:
    """What "Life: Red 25, Blue 22" counts, if it says, and each player's number."""
    said = [each for each in tokens if each.kind not in (*SIGNS, "filler", "left", "points")]
    said = [each for each, after in zip_longest(said, said[1:]) if "arrow" not in (each.kind, after and after.kind)]
    changed = any(each.kind == "arrow" for each in tokens)  # "30 → 25" is 25
    label = said.pop(0).value if len(said) % 2 else ""
    if [each.kind for each in said] != ["seat", "number"] * (len(said) // 2) or (
        len(said) < 4 and not (label or changed)
    ):
        return "", []
    return label, [(seat.value, number.value) for seat, number in zip(said[::2], said[1::2], strict=True)]


def result_in(tokens: Sequence[Token]) -> Clause | None:
    """Such as "Red wins" or "Blue concedes"."""
    said = [each for each in tokens if each.kind not in (*SIGNS, "filler", "heading")]
    seats = [each.value for each in said if each.kind == "seat"]
    ways = [each.kind for each in said if each.kind in ("wins", "loses", "concede")]
    if not seats or len(seats) != len(ways) or len(said) != 2 * len(seats):
        return None
    winners = {seat if way == "wins" else RIVAL[seat] for seat, way in zip(seats, ways, strict=True)}
    return Clause("result", (*winners, *["concede"] * ("concede" in ways))) if len(winners) == 1 else None


def fact_in(tokens: Sequence[Token], seat: Seat) -> tuple[str, ...]:
    """The arguments of one fact, such as "Blue's life is 27". `seat` is the owner where none is named."""
    if any(each.kind == "" for each in tokens):
        return ()
    said = [each for each in phrases_of(tokens, seat) if each.kind != "left"]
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
