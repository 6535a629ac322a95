"""What each verb takes, so that a Korean or Japanese sentence can be read in any order and written in the usual one."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, Any, NamedTuple

from .moves import Clause
from .seats import Seat

if TYPE_CHECKING:
    from .definition import Ruleset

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
    understood: frozenset[str]  # words that add nothing, as "from the hand" adds nothing to playing a card
    helpers: frozenset[str]  # verbs that may stand beside it, as in "activate an order"
    signs: frozenset[str]  # the kinds of word and the cases of which one lets a sentence leave the verb out


def frame(*roles: Role, understood: str = "", helpers: str = "", signs: str = "") -> Frame:
    words = (understood, f"perform {helpers}", signs)
    return Frame(roles, *[frozenset(each.split()) for each in words])


class Story(NamedTuple):
    """What a record has said before a clause."""

    rules: Ruleset
    clauses: tuple[Clause, ...] = ()  # those of the last move, its own first
    moves: tuple[Clause, ...] = ()  # the latest ones
    line_ups: tuple[tuple[Seat, str], ...] = ()  # each card with its player
    turn: int = 0  # how many of the moves stand below the last heading
    row: str = ""  # the one that the last heading names
    open: bool = False  # a clause has implied the last move, and the record has not yet named it

    @property
    def grammar(self) -> Grammar:
        return self.rules.title.words.grammar

    @property
    def move(self) -> Clause:
        return self.clauses[0] if self.clauses else Clause("")

    def card(self, word: str) -> Any:
        """None, if the word names no card."""
        word = word.removeprefix("+")
        return self.rules.cards.get(self.rules.shared.get(word, (word,))[0])

    def owner(self, word: str) -> Seat:
        """Of a card that is in one line-up only, or of its deck."""
        seats = {seat for seat, card in self.line_ups if card == word.removesuffix(".deck")}
        return seats.pop() if len(seats) == 1 else ""

    def own(self, seat: Seat, kind: str) -> list[str]:
        return [card for owner, card in self.line_ups if owner == seat and self.card(card).kind == kind]

    def has_ended(self, seat: Seat) -> bool:
        """Whether the last move has ended this seat's turn, and no heading has begun another."""
        return bool(self.turn) and (self.move.word, self.move.seat) == (self.grammar.ending, seat)

    def made_by(self, seat: Seat) -> list[Clause]:
        """Its moves since the last heading and the rival's last move, the latest first."""
        return list(takewhile(lambda each: each.seat == seat, self.moves[::-1][: self.turn]))


class Cause(NamedTuple):
    """The beginning of "with Rapid Charge, …" or "Ran's ability: …"."""

    word: str  # a card, or a term such as `gunner`; nothing in "by the ability"
    seat: Seat
    by_effect: bool  # it says "effect" or "ability"
    by: bool  # its particle makes it the means or the subject
    activated: bool  # it says "uses" or "activates"


class Grammar(NamedTuple):
    """A game's part in reading sentences. With the defaults, its moves are read only with the verb first."""

    moves: Mapping[str, Frame] = {}
    clauses: Mapping[str, Frame] = {}
    kinds: Mapping[str, str] = {}  # of its terms, where one is no kind by itself. A `path` is no word of a sentence
    verbs: Mapping[str, tuple[str, ...]] = {}  # everyday words for its moves and clauses, read only in sentences
    nouns: Mapping[str, tuple[str, ...]] = {}  # the same for its terms
    same: Mapping[str, str] = {}  # the clause that a verb of sentences stands for, where it is none itself
    shown: tuple[str, ...] = ()  # the moves and clauses whose cards all can see
    rivals: tuple[str, ...] = ()  # the clauses that only the mover's rival can make
    states: Mapping[str, str] = {}  # the fact that a word states in a question, as "already fired" does. {} is a piece
    compounds: Mapping[tuple[str, str], str] = {}  # the term that two nouns make, as "front" and "left" make a slot
    line_up: tuple[str, ...] = ()  # the kinds of card in a `lineup` header, of which the last may be left out
    example: tuple[str, ...] = ()  # of such a line-up
    opening: tuple[str, ...] = ()  # the moves of set-up
    ending: str = ""  # the move that ends a turn
    automatic: bool = False  # a turn also ends without it, and sentences say so with the verb `finish`
    dealt: int = 0  # cards that set-up gives each player with no move
    tallies: tuple[str, ...] = ()  # the facts that are one number for each player
    # For each clause, the verbs that it may stand before, as in "discards two cards and activates Smoke".
    precedes: Mapping[str, tuple[str, ...]] = {}
    # The powers that a clause sets to work, each as its card and its place there.
    powers: Callable[[Clause, Story], Sequence[tuple[str, str]]] = lambda clause, story: ()
    # What it says to name a word as the cause of what follows, or None. With a tag and no word, a power is at work.
    cause: Callable[[Cause, Story], Clause | None] = lambda cause, story: None
    # Whether words that could be a move are a clause of the last one. The flag says that a power asks for them.
    follows: Callable[[Clause, Story, bool], bool] = lambda clause, story, asked: asked
    # The clauses that one stands for; none if it makes no sense here. The flag says that its verb is left out.
    meant: Callable[[Clause, Story, bool], Sequence[Clause]] = lambda clause, story, tacit: (clause,)
    # The words that a clause need not name, given whether it says "each".
    unsaid: Callable[[Clause, Story, bool], Sequence[str]] = lambda clause, story, each: ()
    # The slot in some direction from a seat's card, if the record shows where that card is.
    beside: Callable[[str, str, Seat, Story], str] = lambda card, direction, seat, story: ""
    # The move that a clause begins, where it does not go on with the last one.
    begins: Callable[[Clause, Story, bool], str] = lambda clause, story, asked: ""
    # The moves that a sentence could mean, where it does not say which way up a card goes. The face-up one is first.
    readings: Callable[[Clause, Ruleset], tuple[Clause, ...]] = lambda move, rules: (move,)
