"""Questions: how a resolving move gets a decision or a chance outcome, from either player."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import combinations, islice, permutations
from random import Random
from typing import Generic, TypeAlias, TypeVar

from .moves import Clause, Unanswered, Unnamed, Unreadable
from .rules import Violation
from .seats import NOBODY, PUBLIC, Seat, Seen
from .text import say
from .zones import UNKNOWN, Cards, Zone, named, unknown

T = TypeVar("T")
Faults: TypeAlias = Sequence[Violation]
LISTED_OPTIONS = 12


class Question(Generic[T]):
    """Reads every physically possible answer, and says which rules each one breaks."""

    words: tuple[str, ...] = ()
    seat: Seat
    seen: Seen = PUBLIC  # who sees the cards in the answer
    askers: tuple[str, ...] = ()  # the cards that a clause may name as asking; the table fills it in
    optional = False  # with no clause it is declined
    spare = False  # with no clause it stays open, because a later clause settles it
    either_seat = False
    needs_tag = False  # it takes no answer without `CARD:`
    ahead_of: tuple[str, ...] = ()  # it takes no clause that stands after one with such a word
    obvious = False  # the players know the answer already, so a simulated record leaves it out

    def read(self, clause: Clause) -> T | None:
        """The answer that a clause gives, or None if it does not fit."""
        raise NotImplementedError

    def faults(self, answer: T) -> Faults:
        return ()

    def answers(self) -> Iterator[T]:
        """The legal answers that make a difference, lazily: there may be very many."""
        raise NotImplementedError

    def write(self, answer: T) -> Clause:
        raise NotImplementedError

    def sample(self, rng: Random) -> T | None:
        answers = list(self.answers())
        return rng.choice(answers) if answers else None

    def blank(self) -> Clause | None:
        """Where no answer is worth giving but some would be taken: the clause that keeps it from taking a later one."""
        return None

    def unspoken(self) -> T | None:
        """The answer when no clause gives one: the only one, or None if there is none and the step is skipped."""
        answers = list(islice(self.answers(), 2))
        if len(answers) < 2:
            return answers[0] if answers else None
        if self.spare:
            return None
        options = [self.write(answer) for answer in islice(self.answers(), LISTED_OPTIONS + 1)]
        asker = self.askers[0] if self.askers else ""
        raise Unanswered(self.seat, asker, options[:LISTED_OPTIONS], more=len(options) > LISTED_OPTIONS)

    def only(self, clause: Clause, readings: Sequence[T]) -> T | None:
        """Of the ways to read a clause that leaves out a side, the one that is meant."""
        if len(readings) < 2:
            return readings[0] if readings else None
        legal = [answer for answer in readings if not self.faults(answer)]
        if len(legal) < 2:
            return (legal or readings)[0]
        ways = tuple(" ".join(self.write(answer).args) for answer in legal[:LISTED_OPTIONS])
        raise Unreadable(
            "this `{}` can be read in several ways", clause.word, at=clause, hint=say("Write one of: {:list}", ways)
        )


class Offer(Question[bool]):
    """An optional power that asks nothing else: `use CARD` takes it."""

    optional = True

    def __init__(self, seat: Seat) -> None:
        self.seat = seat

    def answers(self) -> Iterator[bool]:
        yield True

    def write(self, answer: bool) -> Clause:
        return Clause("use", self.askers[:1], self.seat)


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
        rule: str,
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
                hint = say("Write one of: {:list}", tuple(legal))
                raise Unreadable("`{}` can be read in several ways", arg, at=clause, word=arg, hint=hint)
            found = legal or found
        return found[0] if found else None

    def read(self, clause: Clause) -> tuple[str, ...] | None:
        if clause.args == ("none",) and "none" not in self.options:
            return ()
        picked = [self.option(clause, arg) for arg in clause.args]
        return tuple(option for option in picked if option) if picked and all(picked) else None

    def legal(self) -> list[str]:
        return [option for option in self.options if not self.fault(option)]

    def worthwhile(self) -> list[str]:
        return list(filter(self.matters, self.legal())) if self.matters else self.legal()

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

    def answers(self) -> Iterator[tuple[str, ...]]:
        options = self.worthwhile()
        for size in self._sizes(len(options)):
            yield from (permutations if self.ordered else combinations)(options, size)

    def sample(self, rng: Random) -> tuple[str, ...] | None:
        options = self.worthwhile()
        return tuple(rng.sample(options, rng.choice(self._sizes(len(options))))) if options else None

    def write(self, answer: tuple[str, ...]) -> Clause:
        return Clause(self.words[0], answer or ("none",), self.seat)


def leaving_faults(place: str, zone: Zone, cards: Cards, count: int, rule: str, *, from_top: bool) -> Faults:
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
        seat: Seat,
        place: str,
        zone: Zone,
        count: int,
        *,
        rule: str,
        is_card: Callable[[str], bool],
        seen: Seen = PUBLIC,
        from_top: bool = False,
        face_up: bool = False,
    ) -> None:
        self.words = (word,)
        self.seat = seat
        self.place = place
        self.zone = zone
        self.count = min(count, zone.size)
        self.rule = rule
        self.is_card = is_card
        self.seen = seen
        self.from_top = from_top
        self.face_up = face_up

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

    def answers(self) -> Iterator[Cards]:
        if self.count and self.from_top:
            yield self.zone.identify(unknown(self.count))
        elif self.count:
            yield from dict.fromkeys(combinations(self.zone.cards, self.count))

    def unspoken(self) -> Cards | None:
        cards = self.zone.identify(unknown(self.count))
        if self.face_up and UNKNOWN in cards:
            if self.zone.sure and len(self.zone.sure) == self.zone.size:
                return super().unspoken()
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
