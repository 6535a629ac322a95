"""What each verb takes, so that a Korean or Japanese sentence can be read in any order and written in the usual one."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from .definition import Ruleset
    from .moves import Clause

ONE, OPTIONAL, MANY, EACH = "one", "optional", "many", "each"  # with EACH, several in one sentence are a move each


class Role(NamedTuple):
    """One argument of a verb."""

    kinds: tuple[str, ...]  # of the words that can fill it
    cases: tuple[str, ...]  # of the particles that it accepts. With none, it accepts any
    written: str  # the case that it is written with
    number: str
    form: str  # its canonical words, with {} for the value
    clause: str  # the clause that it goes into, if it is no argument of the verb itself
    side: str  # `own` or `rival`: the unit in which its slot lies where no owner is named


def role(
    kinds: str,
    written: str = "",
    number: str = ONE,
    *,
    cases: str = "",
    form: str = "{}",
    clause: str = "",
    side: str = "",
) -> Role:
    return Role(tuple(kinds.split()), tuple(cases.split()), written, number, form, clause, side)


class Frame(NamedTuple):
    """A verb's arguments, in canonical order."""

    roles: tuple[Role, ...]
    understood: tuple[str, ...]  # words that add nothing, as "from the hand" adds nothing to playing a card
    helpers: tuple[str, ...]  # verbs that may stand beside it, as in "activate an order"


def frame(*roles: Role, understood: str = "", helpers: str = "") -> Frame:
    return Frame(roles, tuple(understood.split()), ("perform", *helpers.split()))


class Grammar(NamedTuple):
    """A game's part in reading sentences. With the defaults, its moves are read only with the verb first."""

    moves: Mapping[str, Frame] = {}
    clauses: Mapping[str, Frame] = {}
    kinds: Mapping[str, str] = {}  # of its terms, where one is no kind by itself. A `path` is no word of a sentence
    verbs: Mapping[str, tuple[str, ...]] = {}  # everyday words for its moves and clauses, read only in sentences
    nouns: Mapping[str, tuple[str, ...]] = {}  # the same for its terms
    line_up: tuple[str, ...] = ()  # the kinds of card in a `lineup` header, of which the last may be left out
    example: tuple[str, ...] = ()  # of such a line-up
    opening: tuple[str, ...] = ()  # the moves of set-up
    ending: str = ""  # the move that ends a turn
    dealt: int = 0  # cards that set-up gives each player with no move
    tallies: tuple[str, ...] = ()  # the facts that are one number for each player
    implied: Mapping[str, str] = {}  # the verb that a word of some kind stands for, where a sentence has none
    destinations: Mapping[str, str] = {}  # the same for a last noun that says where cards go
    # For each clause, the verbs that it may stand before, as in "discards two cards and activates Smoke".
    precedes: Mapping[str, tuple[str, ...]] = {}
    # Whether words that could be a move are a clause of the move before them. The flag says that they share its line.
    follows: Callable[[Clause, Clause, bool, Ruleset], bool] = lambda move, clause, same_line, rules: False
    # A clause as it is meant, given the one before it.
    meant: Callable[[Clause, Clause, Ruleset], Clause] = lambda before, clause, rules: clause
    # The move that a clause begins, where it does not go on with the one before it.
    begins: Callable[[Clause | None, Clause, Ruleset], str] = lambda move, clause, rules: ""
    # The moves that a sentence could mean, where it leaves something out.
    readings: Callable[[Clause, Ruleset], tuple[Clause, ...]] = lambda move, rules: (move,)
