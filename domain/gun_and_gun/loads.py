"""The question of an effect's load: which gun, which cards, and on which face."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, combinations
from random import Random
from typing import NamedTuple

from ..core.effects import Fired
from ..core.moves import Clause
from ..core.questions import Could, Faults, Question, WhichFirst
from ..core.rules import Violation
from ..core.seats import Seat
from ..core.text import say
from ..core.zones import UNKNOWN, Cards
from . import catalogue as GG
from . import values
from .abilities import BULLET, EFFECT_LOAD, FACE_DOWN
from .questions.taking import Haul, Take, Taken, against_text


class Loading(NamedTuple):
    gun: str
    haul: Haul
    up: tuple[int, ...] = ()  # which of the cards go face up, where the player decides for each

    @property
    def cards(self) -> Cards:
        cards = [card for taken in self.haul for card in taken.cards]
        return tuple(["+" * (index in self.up) + card for index, card in enumerate(cards)])


class Load(Question[Loading]):
    """`load GUN from DECK [CARDS]` or `load GUN CARD`: an effect's whole load, into one of `guns`."""

    words: tuple[str, ...] = ("load",)
    tagged = False  # its clause is written with the card that asks, as it cannot name the place

    def __init__(self, take: Take, guns: Sequence[str], *, face_up: bool = False, fills: bool = False) -> None:
        self.take = take
        self.engine = take.engine
        self.seat = take.seat
        self.guns = guns
        self.face_up = face_up
        self.fills = fills  # it must load as many of its cards as the gun has room for (GG-6.4.4)
        self.most = take.most

    def places(self) -> Collection[str]:
        return [*self.take.places(), *self.engine.position.guns(self.seat)]

    def _fitting(self, gun: str) -> int:
        barred = values.load_bars(self.engine, self.seat, gun, EFFECT_LOAD, *self._facings())
        return 0 if barred else min(self.most, values.room(self.engine, self.seat, gun))

    def _facings(self) -> tuple[str, ...]:
        """Those that the gun must allow."""
        return () if self.face_up else (FACE_DOWN,)

    def read(self, clause: Clause) -> Loading | None:
        gun = clause.args[0].removeprefix(f"{self.seat}.") if clause.args else ""
        if gun not in self.engine.position.sides[self.seat].guns:
            return None
        args = tuple([arg.removeprefix("+") for arg in clause.args[1:] if arg != "from"])
        self.take.usual = max(min(self.most, values.room(self.engine, self.seat, gun)), self.take.least)
        haul = self.take.read(clause.saying(args))
        self.seen = self.take.seen
        if haul is None:
            return None
        if self.face_up or "+" not in "".join(clause.args):
            return Loading(gun, haul)
        cards = [arg for arg in clause.args if self.engine.rules.is_card(arg.removeprefix("+"))]
        return Loading(gun, haul, tuple([index for index, card in enumerate(cards) if card[0] == "+"]))

    def faults(self, answer: Loading) -> Faults:
        engine, gun = self.engine, answer.gun
        cards = tuple([f"+{card}" for card in answer.cards]) if self.face_up else answer.cards
        faults = [*self.take.faults(answer.haul), *values.load_faults(engine, self.seat, gun, cards)]
        if self.fills and answer.haul:
            more = len(cards) < min(self.most, self.take.piles[answer.haul[0].place].size)
            if more and not values.load_faults(engine, self.seat, gun, (*cards, UNKNOWN)):
                faults.append(Violation(GG.R6_4_4, say("{:card} has room for more of the cards", gun)))
        if answer.up and FACE_DOWN in self._facings():
            text, from_deck = say("this effect loads its cards face down"), answer.haul[0].place.endswith("deck")
            faults.append(Violation(GG.R6_4_1, text) if from_deck else Violation(GG.R6_4_5, text))
        if gun not in self.guns:
            faults.append(against_text("this effect cannot load {:card}", gun))
        return faults

    def sensible(self) -> Iterator[Loading]:
        for gun in self.guns:
            for haul in self.take.sensible() if self._fitting(gun) else ():
                if not self.faults(Loading(gun, haul)):
                    yield Loading(gun, haul)

    def decided_by(self) -> Seat:
        return self.take.decided_by()

    def answers(self, could: Could) -> Iterable[Loading | None]:
        for gun in dict.fromkeys(each.gun for each in self.sensible()):
            yield from self.legal(map(partial(Loading, gun), self.take.answers(could)))

    def sample(self, rng: Random) -> Loading | None:
        if self.face_up:
            return super().sample(rng)
        guns = list(filter(self._fitting, self.guns))
        if not guns:
            return None
        gun = rng.choice(guns)
        haul = self._sample_for(gun, rng)
        return Loading(gun, haul) if haul else None

    def _sample_for(self, gun: str, rng: Random) -> Haul | None:
        self.take.most = self._fitting(gun)
        if self.fills:
            self.take.least = self.take.most
        haul = self.take.sample(rng)
        self.seen = self.take.seen
        return haul

    def write(self, answer: Loading) -> Clause:
        args = self.take.write(answer.haul).args
        if answer.haul and answer.haul[0].place.endswith("deck"):
            args = ("from", *args)
        elif self.face_up and answer.haul:
            args = tuple(f"+{card}" for card in args)
        return Clause("load", (answer.gun, *args), self.seat, self.askers[0] if self.tagged else "")


class FreeLoad(Load):
    """A load in which the player turns each card up or down: `load kasha from kasha +spread-bomb, ?`."""

    own_deck = False  # each gun is loaded from its own deck

    def _facings(self) -> tuple[str, ...]:
        return ()

    def read(self, clause: Clause) -> Loading | None:
        args, is_card = clause.args, self.engine.rules.is_card
        if self.own_deck and args and all(arg == "from" or is_card(arg.removeprefix("+")) for arg in args[1:]):
            args = (args[0], *args)
        return super().read(clause._replace(args=args))

    def faults(self, answer: Loading) -> Faults:
        faults = list(super().faults(answer))
        for id in [card[1:] for card in answer.cards if card[0] == "+"]:
            if (card := self.engine.card(id)) and not card.can_be(BULLET):
                faults.append(Violation(GG.R6_3_1, say("{:card} is not a bullet", id)))
        if self.own_deck and any(place != f"{self.seat}.{answer.gun}.deck" for place, _ in answer.haul):
            faults.append(against_text("{:card} is loaded from its own deck", answer.gun))
        return faults

    def _bullets(self, cards: Cards) -> list[int]:
        return [index for index, id in enumerate(cards) if (card := self.engine.card(id)) and card.kind == BULLET]

    def ways(self, taken: Taken) -> Iterator[Loading]:
        """The legal ways to load these cards."""
        bullets = self._bullets(taken.cards)
        ups = [up for size in range(len(bullets) + 1) for up in combinations(bullets, size)]
        return self.legal([Loading(gun, (taken,), up) for gun in filter(self._fitting, self.guns) for up in ups])

    def sensible(self) -> Iterator[Loading]:
        for ((place, cards),) in filter(None, self.take.sensible()):
            # Only a card that all can see is offered face up, or the answers would tell what a hidden one is.
            hidden = self.take.seen_from(place) == self.seat
            yield from self.ways(Taken(place, cards if hidden else self.take.piles[place].identify(cards)))

    def answers(self, could: Could) -> Iterable[Loading | None]:
        return chain.from_iterable(map(self.ways, chain.from_iterable(self.take.answers(could))))

    def lists_all(self) -> bool:
        """An unseen card might be a bullet, which could go face up."""
        return all(UNKNOWN not in cards for haul in self.take.answers(lambda seat: ()) for _, cards in haul)

    def sample(self, rng: Random) -> Loading | None:
        piles = self.take.piles
        for gun in filter(self._fitting, rng.sample(self.guns, len(self.guns))):
            if self.own_deck:
                self.take.piles = {deck: pile for deck, pile in piles.items() if deck == f"{self.seat}.{gun}.deck"}
            haul = self._sample_for(gun, rng)
            self.take.piles = piles
            if haul and (loading := self._turned(gun, haul[0], rng)):
                return loading
        return None

    def _turned(self, gun: str, taken: Taken, rng: Random) -> Loading | None:
        """As many of the cards as can be loaded, with most bullets face up."""
        loading, bullets = None, self._bullets(taken.cards)
        for index in range(len(taken.cards)):
            down, haul = loading.up if loading else (), (Taken(taken.place, taken.cards[: index + 1]),)
            ways = [Loading(gun, haul, up) for up in [(*down, index)] * 3 * (index in bullets) + [down]]
            ways = [way for way in ways if not values.load_faults(self.engine, self.seat, gun, way.cards)]
            if not ways:
                break
            loading = rng.choice(ways)
        return loading

    def write(self, answer: Loading) -> Clause:
        clause = super().write(answer)
        return clause._replace(args=(*clause.args[: len(clause.args) - len(answer.cards)], *answer.cards))


class DownUnlessStated(FreeLoad):
    """A free load whose card goes face down where the move does not say."""

    def unspoken(self) -> Loading | None:
        ways = list(self.sensible())
        if len({way.gun for way in ways}) == 1:
            return min(ways, key=lambda way: len(way.up))
        return super().unspoken()


class LoadsInOrder(WhichFirst):
    """Simultaneous effects, of which the one at `place` may load each gun.

    It takes two clauses at most. Where there are more, it goes first, so that one is left for a compulsory load.
    """

    def __init__(self, waiting: Sequence[Fired], place: int) -> None:
        super().__init__(waiting)
        self.place = place

    def default(self, clauses: Collection[Clause]) -> int:
        single_cards = [each for each in clauses if each.word == "load" and "from" in each.args and len(each.args) < 5]
        return self.place if len(single_cards) > 2 else 0
