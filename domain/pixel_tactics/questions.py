"""The questions that only Pixel Tactics asks."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain, combinations, permutations, product, repeat
from random import Random
from typing import TypeAlias

from ..core.moves import Clause, Unreadable
from ..core.questions import Could, Faults, Implied, Pick, Question
from ..core.rules import Violation
from ..core.seats import NOBODY, RIVAL, Seat
from ..core.text import say
from ..core.zones import UNKNOWN, Cards, named
from . import catalogue as PT
from .abilities import MELEE, RANGED, Strike
from .combat import aim
from .engine import Engine
from .grid import PLACES, Who
from .position import Piece
from .values import bars, can_cast, spell_bars

Shared: TypeAlias = tuple[tuple[str, int], ...]
Shifts: TypeAlias = tuple[tuple[str, str], ...]


def against_text(template: str, *values: object) -> Violation:
    """The violation of doing what the card at work does not say."""
    return Violation(PT.R1_11, say(template, *values))


class Target(Pick):
    """Slots, rows or columns."""

    def blank(self) -> Clause | None:
        return self.write(()) if self.allowed() else None


class FirstTarget(Target):
    """The first of a power's two picks. Its clause may give the second too: `target v1, r2`, or `arrange v1>r2`."""

    def read(self, clause: Clause) -> tuple[str, ...] | None:
        return None if self.parts(clause) or clause.word == "arrange" else super().read(clause)

    def parts(self, clause: Clause) -> Iterable[tuple[Clause, Clause]]:
        args = clause.args
        if clause.word == "arrange":
            args = tuple(args[0].split(">")) if len(args) == 1 else ()
        if len(args) != 2 or clause.word == "pay":
            return ()
        both = clause._replace(word="target")
        return [(both.saying(args[:1]), both.saying(args[1:]))]


class Reached(Implied):
    """`target SLOTS`, where effects found these pieces by themselves. Each entry has the cards of one such effect."""

    seen = NOBODY

    def __init__(self, seat: Seat, reached: Sequence[tuple[Cards, Sequence[Who]]]) -> None:
        super().__init__(("target",), [card for askers, _ in reached for card in askers], seat)
        self.reached = reached

    def read(self, clause: Clause) -> bool | None:
        pieces = [who for askers, found in self.reached if not clause.card or clause.card in askers for who in found]
        names = {name for who in pieces for name in (who.slot, who.slot[2:], who.card, f"{who.slot[0]}.{who.card}")}
        return bool(clause.args and names.issuperset(clause.args)) or None


def _splits(total: int, each: int, parts: int) -> Iterator[tuple[int, ...]]:
    if not parts:
        yield ()
        return
    for share in range(min(each, total - parts + 1), 0, -1):
        for rest in _splits(total - share, each, parts - 1):
            yield share, *rest


class Shares(Question[Shared]):
    """`target B.v1*3, B.v2*4`: an amount shared among picked slots. With no `*N`, a slot gets as much as it can use.

    `partner` is the fixed other end of shifted damage, which the clause may name first (`leads`) or last.
    """

    words: tuple[str, ...] = ("target",)
    partner = ""
    leads = False

    def __init__(self, pick: Pick, use: Callable[[str], int], *, total: int, each: int, exact: bool = False) -> None:
        self.seat = pick.seat
        self.pick = pick
        self.use = use
        self.total = total
        self.each = each
        self.exact = exact

    def _cap(self, slot: str) -> int:
        return min(self.use(slot), self.each, self.total)

    def read(self, clause: Clause) -> Shared | None:
        if clause.args == ("none",):
            return ()
        written = [arg.partition("*")[::2] for arg in clause.args]
        end = 0 if self.leads else -1
        if len(written) > 1 and self.pick.means and self.partner in self.pick.means(written[end][0]):
            share = written.pop(end)[1]
            if len(written) == 1:
                written = [(written[0][0], written[0][1] or share)]
        slots = [self.pick.option(clause, word) or "" for word, _ in written]
        if not slots or not all(slots) or not all(share.isdigit() for _, share in written if share):
            return None
        left = max(self.total - sum(int(share) for _, share in written if share), 0)
        wants = [self._cap(slot) for slot, (_, share) in zip(slots, written, strict=True) if not share]
        if len([want for want in wants if want]) > 1 and sum(wants) > left > 0 and len(slots) <= self.pick.most:
            hint = say("Give each its share, as in {}*{}", slots[0], left)
            raise Unreadable("{} is too little for each target to get all that it can", left, at=clause, hint=hint)
        shares = [int(share) if share else min(wants.pop(0), left) for _, share in written]
        return tuple(zip(slots, shares, strict=True))

    def faults(self, answer: Shared) -> Faults:
        faults = list(self.pick.faults(tuple(slot for slot, _ in answer)))
        spent = sum(share for _, share in answer)
        if spent > self.total or (self.exact and spent < self.total):
            faults.append(against_text("the shares come to {}, and the card gives {}", spent, self.total))
        for slot, share in answer:
            most = self._cap(slot) if self.partner else self.each  # healing stops at 0 by itself (PT-7.1.8)
            if share > most and spent <= self.total:
                faults.append(against_text("{} gets {}, and the most is {}", slot, share, most))
        return faults

    def sensible(self) -> Iterator[Shared]:
        slots = self.pick.worthwhile()
        if any(map(self._cap, slots)):
            yield from [((slot, self._cap(slot)),) for slot in slots]

    def splits(self) -> Iterator[Shared]:
        """Every way to share the amount out, legal or not."""
        for slots in self.pick.picks():
            for shares in _splits(self.total, self.each, len(slots)):
                yield tuple(zip(slots, shares, strict=True))

    def answers(self, could: Could) -> Iterable[Shared | None]:
        return self.legal(chain(self.sensible(), self.splits()))

    def sample(self, rng: Random) -> Shared | None:
        slots = list(filter(self._cap, self.pick.allowed()))
        left, shares = self.total, dict[str, int]()
        for slot in rng.sample(slots, min(len(slots), rng.randint(1, self.pick.most or 1), self.total)):
            if left:
                shares[slot] = rng.randint(1, min(self._cap(slot), left))
                left -= shares[slot]
        if shares and self.exact:
            shares[next(iter(shares))] += left
        return tuple(shares.items()) or None

    def write(self, answer: Shared) -> Clause:
        args = [f"{slot}*{share}" for slot, share in answer]
        if self.partner:
            args.insert(0 if self.leads else len(args), self.partner)
        return Clause("target", tuple(args), self.seat)

    def blank(self) -> Clause | None:
        return self.pick.blank()


class Transfer(Question[tuple[str, Shared]]):
    """`target A.v1, B.v1*2, B.v2*1`: damage shifts from a picked source, and `onward` asks where it goes."""

    words: tuple[str, ...] = ("target",)

    def __init__(self, sources: Pick, onward: Callable[[str], Shares]) -> None:
        self.seat = sources.seat
        self.sources = sources
        self.onward = onward

    def read(self, clause: Clause) -> tuple[str, Shared] | None:
        if clause.args == ("none",):
            return "", ()
        source = self.sources.option(clause, clause.args[0].partition("*")[0]) if clause.args else None
        if source and len(clause.args) == 1:
            return None if self.optional else (source, ())
        shares = self.onward(source).read(clause) if source else None
        return (source, shares) if source and shares else None

    def faults(self, answer: tuple[str, Shared]) -> Faults:
        source, shares = answer
        if not source:
            return ()
        onward = self.onward(source)
        return [*self.sources.faults((source,)), *(onward.faults(shares) if shares or onward.pick.allowed() else ())]

    def sensible(self) -> Iterator[tuple[str, Shared]]:
        for source in self.sources.allowed():
            yield from zip(repeat(source), self.onward(source).sensible())

    def answers(self, could: Could) -> Iterable[tuple[str, Shared] | None]:
        every = [zip(repeat(source), self.onward(source).splits()) for source in self.sources.allowed()]
        return self.legal(chain(self.sensible(), *every))

    def sample(self, rng: Random) -> tuple[str, Shared] | None:
        sources = list(dict.fromkeys(source for source, _ in self.sensible()))
        source = rng.choice(sources) if sources else ""
        return (source, self.onward(source).sample(rng) or ()) if source else None

    def write(self, answer: tuple[str, Shared]) -> Clause:
        return self.onward(answer[0]).write(answer[1])._replace(seat=self.seat)

    def blank(self) -> Clause | None:
        return self.sources.blank()


class Pair(Target):
    """Two cards that exchange slots: `target v1, r2`, or `arrange v1>r2, r2>v1`."""

    def read(self, clause: Clause) -> tuple[str, ...] | None:
        if clause.word == "arrange":
            ends = [arg.split(">") for arg in clause.args]
            if len(ends) != 2 or ends[0] != ends[1][::-1]:
                return None
            clause = clause._replace(args=tuple(ends[0]))
        return super().read(clause)


class Arrangement(Question[Shifts]):
    """`arrange v1>r2, r2>v1`, inside one of the `areas` of slots."""

    words: tuple[str, ...] = ("arrange",)

    def __init__(self, engine: Engine, seat: Seat, areas: Sequence[Sequence[str]]) -> None:
        self.position = engine.position
        self.seat = seat
        self.areas = [[slot for slot in area if PLACES[slot].rank] for area in areas]

    def read(self, clause: Clause) -> Shifts | None:
        if clause.args == ("none",):
            return ()
        ends = [arg.split(">") for arg in clause.args]
        readings: list[Shifts] = []
        for side in (self.seat, RIVAL[self.seat]):
            slots = [
                [slot for word in pair for slot in self.position.slots_named(word) if slot[0] == side] for pair in ends
            ]
            if slots and all(len(pair) == len(words) == 2 for pair, words in zip(slots, ends, strict=True)):
                readings.append(tuple((source, target) for source, target in slots))
        return self.only(clause, readings)

    def possible(self, answer: Shifts) -> bool:
        grid = self.position.grid
        sources, targets = {source for source, _ in answer}, {target for _, target in answer}
        return len(sources) == len(targets) == len(answer) and all(
            source in grid and not grid[source].leader and (target in sources or target not in grid)
            for source, target in answer
        )

    def faults(self, answer: Shifts) -> Faults:
        if not self.possible(answer):
            return [
                Violation(PT.R2_2_2, say("each card that moves must be a hero or a corpse, and end alone in a slot"))
            ]
        if not any(all(slot in area for pair in answer for slot in pair) for area in self.areas):
            return [against_text("the cards are not all where this effect can rearrange them")]
        return ()

    def sensible(self) -> Iterator[Shifts]:
        yield ()
        grid = self.position.grid
        for area in self.areas:
            for pair in combinations(area, 2):
                if shifts := tuple((source, target) for source, target in (pair, pair[::-1]) if source in grid):
                    yield shifts

    def answers(self, could: Could) -> Iterable[Shifts | None]:
        yield from self.sensible()
        for area in self.areas:
            held = [slot for slot in area if slot in self.position.grid]
            for targets in permutations(area, len(held)):
                yield tuple((source, target) for source, target in zip(held, targets, strict=True) if source != target)

    def sample(self, rng: Random) -> Shifts | None:
        area = rng.choice(self.areas)
        pairs = zip(area, rng.sample(area, len(area)), strict=True)
        return tuple((source, target) for source, target in pairs if source in self.position.grid and source != target)

    def write(self, answer: Shifts) -> Clause:
        return Clause("arrange", tuple(f"{source}>{target}" for source, target in answer) or ("none",), self.seat)


class Recruit(Question[tuple[str, str]]):
    """`recruit CARD SLOT`, into one of `slots`."""

    words: tuple[str, ...] = ("recruit",)

    def __init__(self, engine: Engine, seat: Seat, slots: Sequence[str]) -> None:
        self.engine = engine
        self.seat = seat
        self.slots = slots
        self.hand = engine.position.zone(f"{seat}.hand")

    def places(self) -> Collection[str]:
        return (f"{self.seat}.hand",)

    def read(self, clause: Clause) -> tuple[str, str] | None:
        if len(clause.args) != 2 or not self.engine.rules.is_card(clause.args[0]):
            return None
        card, slot = clause.args
        slot = slot if slot in PLACES else f"{self.seat}.{slot}"
        return (card, slot) if slot in PLACES else None

    def faults(self, answer: tuple[str, str]) -> Faults:
        card, slot = answer
        if slot in self.engine.position.grid:
            return [Violation(PT.R4_8_1_1, say("{} is not empty", slot))]
        if slot not in self.slots:
            return [against_text("this effect cannot recruit to {}", slot)]
        if self.hand.holds(card) is False:
            return [Violation(PT.R4_8_1_4, say("{:card} is not in {}'s hand", card, self.seat), seen=NOBODY)]
        return ()

    def sensible(self) -> Iterator[tuple[str, str]]:
        empty = [slot for slot in self.slots if slot not in self.engine.position.grid]
        return product(dict.fromkeys(self.hand.cards), empty)

    def answers(self, could: Could) -> Iterable[tuple[str, str] | None]:
        unseen = could(self.seat) if UNKNOWN in self.hand.cards else ()
        return self.legal(product((*named(self.hand.cards), *unseen), self.slots))

    def write(self, answer: tuple[str, str]) -> Clause:
        return Clause("recruit", (answer[0], answer[1][2:]), self.seat)


class GrantedAttack(Question[Strike | Piece]):
    """`attack [SLOT] TARGET`, by one of `attackers`; with the word `spell` too, that hero may cast its own instead.

    With `picks` the clause also picks the attacker, so naming another one breaks a rule.
    """

    words: tuple[str, ...] = ("attack",)
    picks = False
    heroes_only = False

    def __init__(self, engine: Engine, seat: Seat, attackers: Sequence[Piece], kind: str) -> None:
        self.engine = engine
        self.seat = seat
        self.attackers = attackers
        self.kind = kind

    def _pieces(self, word: str, seat: Seat) -> list[Piece]:
        grid = self.engine.position.grid
        return [grid[slot] for slot in self.engine.position.slots_named(word) if slot in grid and slot[0] == seat]

    def read(self, clause: Clause) -> Strike | Piece | None:
        args, kind = clause.args, self.kind
        if clause.word == "spell":
            caster = self.attackers[0]
            return caster if len(args) < 2 and (not args or caster in self._pieces(args[0], self.seat)) else None
        if args and args[-1] in (MELEE, RANGED):
            args, kind = args[:-1], args[-1]
        if len(args) not in (1, 2):
            return None
        attackers = self._pieces(args[0], self.seat) if len(args) == 2 else self.attackers
        targets = self._pieces(args[-1], RIVAL[self.seat]) or self._pieces(args[-1], self.seat)
        strikes = [
            aim(self.engine, attacker, target, kind, told_to=self.kind == RANGED)[0]
            for attacker in attackers
            for target in targets
            if self.picks or attacker in self.attackers
        ]
        return self.only(clause, strikes)

    def faults(self, answer: Strike | Piece) -> Faults:
        if isinstance(answer, Piece):
            if not can_cast(self.engine, answer):
                return [Violation(PT.R4_8_4_1, say("{} has no spell", answer.slot))]
            return spell_bars(self.engine, answer)
        attacker, target, kind = answer
        checks = aim(self.engine, attacker, target, kind, told_to=self.kind == RANGED)[1]
        faults = [Violation(rule, say(template, *values)) for holds, rule, template, values in checks if holds is False]
        if faults:
            faults.append(Violation(PT.R4_8_3_13, faults[0].text))
        faults += bars(self.engine, attacker, "attack", kind)
        if target.inert or target.seat == self.seat:
            faults.append(Violation(PT.R4_8_3_9, say("{} holds no character of the rival's", target.slot)))
        if attacker not in self.attackers or self.kind not in ("", kind) or (self.heroes_only and target.leader):
            faults.append(
                against_text("this effect grants no {:word} attack by {} on {}", kind, attacker.slot, target.slot)
            )
        if self.engine.position.ceasefire:
            faults += [Violation(rule, say("the rival is under ceasefire")) for rule in (PT.R5_2, PT.R5_10)]
        return faults

    def sensible(self) -> Iterator[Strike | Piece]:
        targets = [piece for piece in self.engine.position.pieces() if piece.seat != self.seat and not piece.inert]
        for attacker in self.attackers:
            for target in targets:
                strike = aim(self.engine, attacker, target, self.kind, told_to=self.kind == RANGED)[0]
                if not self.faults(strike):
                    yield strike
            if "spell" in self.words and not self.faults(attacker):
                yield attacker

    def write(self, answer: Strike | Piece) -> Clause:
        if isinstance(answer, Piece):
            return Clause("spell", (answer.slot[2:],), self.seat)
        return Clause("attack", (answer.attacker.slot[2:], answer.target.slot), self.seat)


class AttackInTurn(GrantedAttack):
    """The next of several attackers who all attack. A clause that names none is for the first that can."""

    picks = True

    def only(self, clause: Clause, readings: Sequence[Strike | Piece]) -> Strike | Piece | None:
        strikes = [strike for strike in readings if isinstance(strike, Strike)]
        able = next((strike.attacker for strike in strikes if not self.faults(strike)), None)
        return super().only(clause, [strike for strike in strikes if able in (None, strike.attacker)])

    def unspoken(self) -> Strike | Piece | None:
        strikes = [strike for strike in self.sensible() if isinstance(strike, Strike)]
        return strikes[0] if len({strike.target.id for strike in strikes}) == 1 else super().unspoken()
