"""Whether a player reacts, and with what."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from ...core.moves import Clause, Unnamed
from ...core.questions import Could, Faults, Question
from ...core.rules import Violation
from ...core.seats import NOBODY, PUBLIC, Seat
from ...core.text import say
from ...core.zones import UNKNOWN, Cards, named
from .. import catalogue as GG
from .. import values
from ..abilities import REACTION
from ..card_types import BLANK, Skill
from ..engine import Engine


class React(Question[str]):
    """The reaction window of a shot or a skill (GG-5.4). `barred` is what has closed it, if anything."""

    words: tuple[str, ...] = ("react",)
    optional = True
    ahead_of: tuple[str, ...] = ("fire",)  # a reaction written after a granted shot answers that shot, not the skill

    def __init__(self, engine: Engine, seat: Seat, barred: Violation | None) -> None:
        self.engine = engine
        self.seat = seat
        self.barred = barred
        self.place = f"{seat}.set"
        self.zone = engine.position.zone(self.place)

    def places(self) -> Collection[str]:
        return (self.place,)

    def read(self, clause: Clause) -> str | None:
        cards: Cards = clause.args or (UNKNOWN,)
        if len(cards) == 1 and isinstance(self.engine.rules.cards.get(cards[0]), Skill):
            return cards[0]
        if len(cards) > 1 or not all(map(self.engine.rules.is_card, cards)):
            return None
        (card,) = self.zone.identify(self.engine.copies(self.place, cards))
        if not self.engine.card(card):
            raise Unnamed(clause)
        (held,) = self.engine.copies(f"{self.seat}.hand", cards)
        return held if self.comes_from_hand(held) else card

    def comes_from_hand(self, card: str) -> bool:
        """Whether a card that was not set must have been played from the hand, against GG-5.4.1."""
        hand = self.engine.position.zone(f"{self.seat}.hand")
        return self.zone.holds(card) is False and (card in hand.known if self.zone.size else hand.size > 0)

    def faults(self, answer: str) -> Faults:
        card, hand = self.engine.card(answer), self.engine.position.zone(f"{self.seat}.hand").size
        faults = [self.barred] if self.barred else []
        if isinstance(skill := self.engine.rules.cards.get(answer), Skill):
            return [*faults, *self._skill_faults(skill)]
        if self.zone.holds(answer) is False:
            seen = NOBODY if self.zone.size else PUBLIC
            faults.append(Violation(GG.R5_4_1, say("{} has not set {:card}", self.seat, answer), seen=seen))
        if card and not card.can_be(REACTION):
            faults.append(Violation(GG.R5_4_8, say("{:card} is not a reaction", answer)))
        if card and card.cost > hand:
            faults.append(Violation(GG.R5_1_4, say("{:card} costs {}, and the hand has {}", answer, card.cost, hand)))
        return faults

    def _skill_faults(self, card: Skill) -> Iterator[Violation]:
        position, seat = self.engine.position, self.seat
        side, held = position.sides[seat], position.zone(f"{seat}.voltage").size
        if not card.reacts:
            yield Violation(GG.R14_1, say("{:card} is not a reaction skill", card.id))
        if side.skill_used:
            yield Violation(GG.R8_1_4, say("{}'s skill lies face up", seat))
        known = named((side.skill or UNKNOWN,))
        if side.skill != card.id if known else side.gunner not in (card.gunner, BLANK.id):
            seen = NOBODY if known and not side.skill_shown else PUBLIC
            yield Violation(GG.R2_1_1, say("{:card} is not {}'s skill", card.id, seat), seen=seen)
        if (volt := card.cost(burst=position.in_burst(seat)) or 0) > held:
            yield Violation(GG.R8_1_8, say("{:card} needs {} voltage, and {} has {}", card.id, volt, seat, held))
        if banned := values.ban(self.engine, seat, "skill"):
            yield banned

    def sensible(self) -> Iterator[str]:
        skill = self.engine.rules.cards.get(self.engine.position.sides[self.seat].skill)
        cards = (*self.zone.sure, skill.id) if skill and skill.reacts else self.zone.sure
        return self.legal(dict.fromkeys(cards))

    def answers(self, could: Could) -> Iterable[str | None]:
        yield from self.sensible()
        if len(self.zone.known) < self.zone.size:
            yield from self.legal(could(self.seat))
        yield from self.legal([card.id for card in self.engine.rules.cards.values() if isinstance(card, Skill)])

    def write(self, answer: str) -> Clause:
        return Clause("react", (answer,), self.seat)
