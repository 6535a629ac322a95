"""Questions: how a resolving move gets a decision or a chance outcome, from either player.

The rules ask a question and get its answer as a value. They never learn who gave it: a record, a person or a program.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain, combinations, filterfalse, islice, permutations
from random import Random
from typing import Final, Generic, Self, TypeAlias, TypeVar

from .effects import Fired
from .moves import Clause, Unanswered, Unnamed, Unreadable, ambiguous
from .rules import Rule, Violation
from .seats import NOBODY, PUBLIC, Seat, Seen
from .text import say
from .zones import UNKNOWN, Cards, Zone, named, unknown

T = TypeVar("T")
Faults: TypeAlias = Sequence[Violation]
Could: TypeAlias = Callable[[Seat], Cards]  # the names that a seat's unseen cards may have
CHANCE: Final[Seat] = ""  # decides what is drawn, and what an unseen card turns out to be
LISTED_OPTIONS: Final = 12


class Question(Generic[T]):
    """Lists its answers, says which rules an answer breaks, and knows how an answer is written."""

    seat: Seat
    seen: Seen = PUBLIC  # who sees the cards in the answer
    askers: tuple[str, ...] = ()  # the cards that ask; the engine fills it in
    optional = False  # an offer, which is declined unless it is answered
    spare = False  # it may stay open, because a later answer settles it
    obvious = False  # the players know the answer already, so nobody is asked and nothing is written

    def offered(self, optional: bool = True) -> Self:
        self.optional = optional
        return self

    def or_by(self, *words: str) -> Self:
        """A clause may begin with one of these words too."""
        self.words += words
        return self

    def decided_by(self) -> Seat:
        return self.seat

    def answers(self, could: Could) -> Iterable[T | None]:
        """Every legal answer, lazily and perhaps with repeats. None among them means that nothing happens."""
        return self.sensible()

    def lists_all(self) -> bool:
        """False where unseen cards or missing data allow answers that cannot be listed."""
        return True

    def sensible(self) -> Iterator[T]:
        """The answers that differ in a way that all can see. If there is only one, a record need not give it."""
        raise NotImplementedError

    def faults(self, answer: T) -> Faults:
        return ()

    def legal(self, answers: Iterable[T]) -> Iterator[T]:
        return filterfalse(self.faults, answers)

    def sample(self, rng: Random) -> T | None:
        """A random answer. A question overrides it where chance has odds, or where the list is too long to build."""
        answers = list(self.sensible())
        return rng.choice(answers) if answers else None

    # How an answer is written. Only the matcher and the transcript use these.

    words: tuple[str, ...] = ()  # those that a clause for it can begin with
    either_seat = False  # the clause may be either player's
    needs_tag = False  # the clause must name the asking card, as in `CARD: pay ?`
    ahead_of: tuple[str, ...] = ()  # the clause cannot stand after one with such a word

    def read(self, clause: Clause) -> T | None:
        """The answer that a clause gives, legal or not. None if it is no answer to this."""
        raise NotImplementedError

    def parts(self, clause: Clause) -> Iterable[tuple[Clause, Clause]]:
        """Where one clause can answer several questions: each part that may be meant for this one, with the rest."""
        return ()

    def spelt(self, clause: Clause, answer: T) -> Clause:
        """The clause that gave an answer, with what it needs to give the same one where hidden cards are unknown."""
        return clause

    def places(self) -> Collection[str]:
        """The zones that a clause for it can name."""
        return ()

    def defers(self, clause: Clause) -> bool:
        """Whether it takes this clause only if no other question of the move does."""
        return False

    def write(self, answer: T) -> Clause:
        raise NotImplementedError

    def blank(self) -> Clause | None:
        """The clause that says `none`, where without it this question would take a clause meant for a later one."""
        return None

    def unspoken(self) -> T | None:
        """The answer when no clause gives one."""
        return self.only_answer()

    def only_answer(self) -> T | None:
        """None if there is none, and the step is skipped. It raises `Unanswered` where there are several."""
        sensible = self.sensible()
        answers = list(islice(sensible, 2))
        if len(answers) < 2:
            return answers[0] if answers else None
        if self.spare:
            return None
        options = [self.write(answer) for answer in islice(chain(answers, sensible), LISTED_OPTIONS + 1)]
        asker = self.askers[0] if self.askers else ""
        raise Unanswered(self.seat, asker, options[:LISTED_OPTIONS], more=len(options) > LISTED_OPTIONS)

    def only(self, clause: Clause, readings: Sequence[T]) -> T | None:
        """Of the ways to read a clause that leaves out a side, the one that is meant."""
        if len(readings) < 2:
            return readings[0] if readings else None
        legal = list(self.legal(readings))
        if len(legal) < 2:
            return (legal or readings)[0]
        ways = tuple(" ".join(self.write(answer).args) for answer in legal[:LISTED_OPTIONS])
        raise Unreadable(
            "this `{}` can be read in several ways", clause.word, at=clause, hint=say("Write one of: {:list}", ways)
        )


class Offer(Question[bool]):
    """An optional power that asks nothing else: `use CARD` takes it."""

    optional = True

    def __init__(self, seat: Seat, *askers: str) -> None:
        self.seat = seat
        self.askers = askers

    def sensible(self) -> Iterator[bool]:
        yield True

    def write(self, answer: bool) -> Clause:
        return Clause("use", self.askers[:1], self.seat)


class WhichFirst(Question[int]):
    """Which of one player's simultaneous effects resolves next. It is written `CARD:`, and by default is the first."""

    words: tuple[str, ...] = ("",)

    def __init__(self, waiting: Sequence[Fired]) -> None:
        self.seat = waiting[0].source.seat
        self.waiting = waiting

    def face_down(self, place: int) -> bool:
        """Naming such a card to give it its place would give it away, so its player leaves it where it is."""
        return "reveal" in self.waiting[place].trigger.asks

    def sensible(self) -> Iterator[int]:
        places: dict[tuple[str, str], int] = {}
        for place, fired in enumerate(self.waiting):
            places.setdefault((fired.trigger.power.key, fired.source.card), place)
        return iter(places.values())

    def sample(self, rng: Random) -> int | None:
        face_up = [place for place in range(len(self.waiting)) if not self.face_down(place)]
        if not face_up or len({fired.cards for fired in self.waiting}) < 2:
            return None
        card = self.waiting[rng.choice(face_up)].source.card
        return next(place for place, fired in enumerate(self.waiting) if card in fired.cards)

    def default(self, clauses: Collection[Clause]) -> int:
        """The effect that comes first where these clauses do not say."""
        return 0

    def unspoken(self) -> None:
        return None

    def write(self, answer: int) -> Clause:
        return Clause("", (), self.seat, self.waiting[answer].source.card)

    def blank(self) -> Clause | None:
        return None if self.face_down(0) else self.write(0)


class Volunteered(Question[T]):
    """Something that a record may say of its own accord. Nobody is asked it, so it has no answers to list."""

    either_seat = True

    def __init__(self, words: tuple[str, ...], askers: Iterable[str], seat: Seat = "") -> None:
        self.words = words
        self.askers = tuple(askers)
        self.seat = seat
        self.either_seat = not seat

    def sensible(self) -> Iterator[T]:
        return iter(())


class Implied(Volunteered[bool]):
    """Something that goes without saying, as the move left no choice about it. With no `args`, any will do."""

    args: tuple[str, ...] | None = None

    def read(self, clause: Clause) -> bool | None:
        return self.args in (None, clause.args) or None


def _no_fault(option: str) -> Violation | None:
    return None


class Pick(Question[tuple[str, ...]]):
    """Between `least` and `most` different options. Where there are too few legal ones, all of them will do.

    `means` gives the options that a written word can stand for, and `matters` those worth picking.
    """

    ordered = False

    def __init__(
        self,
        word: str,
        seat: Seat,
        options: Collection[str],
        fault: Callable[[str], Violation | None] = _no_fault,
        *,
        rule: Rule,
        least: int = 1,
        most: int = 1,
        means: Callable[[str], Sequence[str]] | None = None,
        matters: Callable[[str], object] | None = None,
    ) -> None:
        self.words = (word,)
        self.seat = seat
        self.options = options
        self.fault = fault
        self.rule = rule
        self.least = least
        self.most = most
        self.means = means
        self.matters = matters

    def option(self, clause: Clause, arg: str) -> str | None:
        if arg in self.options:
            return arg
        found = [option for option in (self.means(arg) if self.means else ()) if option in self.options]
        if len(found) > 1:
            legal = [option for option in found if not self.fault(option)]
            if len(legal) > 1:
                raise ambiguous(arg, legal, clause)
            found = legal or found
        return found[0] if found else None

    def read(self, clause: Clause) -> tuple[str, ...] | None:
        if clause.args == ("none",) and "none" not in self.options:
            return ()
        picked = [self.option(clause, arg) for arg in clause.args]
        return tuple(option for option in picked if option) if picked and all(picked) else None

    def allowed(self) -> list[str]:
        return [option for option in self.options if not self.fault(option)]

    def worthwhile(self) -> list[str]:
        return list(filter(self.matters, self.allowed())) if self.matters else self.allowed()

    def faults(self, answer: tuple[str, ...]) -> Faults:
        faults = [violation for option in answer if (violation := self.fault(option))]
        count = len(answer)
        if count > 1 and len(set(answer)) < count:
            faults.append(Violation(self.rule, say("the same one is picked twice")))
        elif count > self.most:
            faults.append(Violation(self.rule, say("{} are picked, and the most is {}", count, self.most)))
        elif count < self.least and count < len(self.worthwhile()):
            faults.append(Violation(self.rule, say("{} are picked, and the least is {}", count, self.least)))
        return faults

    def _sizes(self, available: int) -> range:
        return range(min(self.most, available), min(self.least, available) - 1, -1) if available else range(0)

    def sensible(self) -> Iterator[tuple[str, ...]]:
        options = self.worthwhile()
        for size in self._sizes(len(options)):
            yield from (permutations if self.ordered else combinations)(options, size)

    def picks(self) -> Iterator[tuple[str, ...]]:
        """Every legal pick, also of options that make no difference."""
        options, ways = self.allowed(), permutations if self.ordered else combinations
        sizes = range(min(self.most, len(options)), -1, -1) if options else ()
        return self.legal(chain.from_iterable([ways(options, size) for size in sizes]))

    def answers(self, could: Could) -> Iterable[tuple[str, ...] | None]:
        return chain(self.sensible(), self.picks())

    def sample(self, rng: Random) -> tuple[str, ...] | None:
        options = self.worthwhile()
        return tuple(rng.sample(options, rng.choice(self._sizes(len(options))))) if options else None

    def write(self, answer: tuple[str, ...]) -> Clause:
        return Clause(self.words[0], answer or ("none",), self.seat)


def leaving_faults(place: str, zone: Zone, cards: Cards, count: int, rule: Rule, *, from_top: bool) -> Faults:
    """What keeps these cards from being the `count` that leave a zone."""
    if len(cards) != count:
        return [Violation(rule, say("the number of cards is {}, and it must be {}", len(cards), count))]
    if not from_top:
        held = zone.could_hold(cards)
        return () if held else [Violation(rule, say("{} does not hold {:cards}", place, named(cards)), seen=NOBODY)]
    # What a shuffled deck can hold is for the identity search, which cites the lines that clash.
    for card, known in zip(cards, zone.upper(count), strict=True) if zone.top or zone.bottom else ():
        if card != known and card[0] != "?" and known[0] != "?":
            return [Violation(rule, say("{:card} lies on top, not {:card}", known, card), seen=NOBODY)]
    return ()


class Which(Question[Cards]):
    """Which cards of a zone, by chance or by choice. Left out, they are `?`, unless they must be `face_up`.

    `place` is the zone's path, which the clause may name first. With `from_top` they come off a deck.
    """

    def __init__(
        self,
        word: str,
        place: str,
        zone: Zone,
        count: int,
        *,
        rule: Rule,
        is_card: Callable[[str], bool],
        seen: Seen = PUBLIC,
        from_top: bool = False,
        face_up: bool = False,
    ) -> None:
        self.words = (word,)
        self.seat = place[0]
        self.place = place
        self.zone = zone
        self.count = min(count, zone.size)
        self.rule = rule
        self.is_card = is_card
        self.seen = seen
        self.from_top = from_top
        self.face_up = face_up

    def places(self) -> Collection[str]:
        return (self.place,)

    def read(self, clause: Clause) -> Cards | None:
        cards = clause.args
        if cards and cards[0] in (self.place, self.place[2:]):
            cards = cards[1:]
        if not cards:
            return self.unspoken() or ()
        if cards == ("none",):
            return ()
        if not all(map(self.is_card, cards)):
            return None
        if len(cards) <= self.zone.size:
            cards = self.zone.identify(cards)
        if self.face_up and len(named(cards)) < len(cards):
            raise Unnamed(clause)
        return cards

    def faults(self, answer: Cards) -> Faults:
        return leaving_faults(self.place, self.zone, answer, self.count, self.rule, from_top=self.from_top)

    def sensible(self) -> Iterator[Cards]:
        if self.count and self.from_top:
            yield self.zone.identify(unknown(self.count))
        elif self.count:
            yield from dict.fromkeys(combinations(self.zone.cards, self.count))

    def decided_by(self) -> Seat:
        """The question does not say whether the owner picks the cards, so they are left to chance."""
        return CHANCE

    def _shows_unseen_cards(self) -> bool:
        return self.face_up and UNKNOWN in self.zone.cards

    def answers(self, could: Could) -> Iterable[Cards | None]:
        if self.count == 1 and self._shows_unseen_cards():
            return self.legal([(card,) for card in (*named(self.zone.cards), *could(self.seat))])
        return self.sensible()

    def lists_all(self) -> bool:
        return self.count == 1 or not self._shows_unseen_cards()

    def unspoken(self) -> Cards | None:
        cards = self.zone.identify(unknown(self.count))
        if self.face_up and UNKNOWN in cards:
            if self.zone.sure and len(self.zone.sure) == self.zone.size:
                return self.only_answer()
            raise Unanswered(self.seat, self.askers[0], [Clause(self.words[0], ("CARD",), self.seat)], more=False)
        return cards or None

    def sample(self, rng: Random) -> Cards | None:
        if not self.from_top:
            return tuple(rng.sample(self.zone.cards, self.count)) or None
        upper = self.zone.upper(self.count)
        dealt = rng.sample(self.zone.sure, min(upper.count(UNKNOWN), len(self.zone.sure)))
        return tuple(dealt.pop() if card == UNKNOWN and dealt else card for card in upper) or None

    def write(self, answer: Cards) -> Clause:
        return Clause(self.words[0], answer or ("none",), self.seat)
