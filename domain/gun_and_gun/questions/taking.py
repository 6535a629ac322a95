"""Which cards an effect takes, and from where."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import combinations, islice
from random import Random
from typing import Final, NamedTuple, TypeAlias

from ...core.facts import MAX_ZONE
from ...core.moves import Clause, Unnamed
from ...core.questions import CHANCE, Could, Faults, Question, Which, leaving_faults
from ...core.rules import Rule, Violation
from ...core.seats import NOBODY, PUBLIC, Seat, Seen
from ...core.text import Text, say
from ...core.tuples import build
from ...core.vocabulary import Expression
from ...core.zones import UNKNOWN, Cards, Zone, named, unknown
from .. import catalogue as GG
from .. import values
from ..card_types import DeckCard
from ..engine import Engine
from ..position import as_facing
from .parting import parts_of

MAX_TRIES: Final = 200  # of a random player, to hit on cards that go together


def against_text(template: str, *values: object) -> Violation:
    """The violation of doing what the card at work does not say."""
    return Violation(GG.R1_13, say(template, *values))


def is_open(place: str) -> bool:
    """GG-13.5: whether both players see the cards of a zone."""
    return place.endswith(("discard", "field", "resolving", ".up"))


class Sort(Expression):
    """The cards that an effect can pick."""

    def __init__(self, test: Callable[[DeckCard], object], what: Text) -> None:
        self.test = test
        self.what = what


class Taken(NamedTuple):
    place: str
    cards: Cards


Haul: TypeAlias = tuple[Taken, ...]


class Take(Question[Haul]):
    """`[ZONE] CARDS`: from which of one player's places, and which cards. Hidden cards that are left out are `?`.

    The cards come from one place, unless they may be `spread`. If `picker` is given, that seat's `target` answers too.
    `seen` is who sees the cards that come from a hidden place.
    """

    either_seat = True
    spread = False
    picker: Seat = ""
    in_part = False  # its clause may be a list that answers further questions too
    aimed = False  # a `target` answered it
    sort: Sort | None = None
    placed = False  # its clause is written with the place, although there is only one
    bar: Callable[[str], Violation | None] | None = None
    together: Callable[[Taken], Violation | None] | None = None  # what the cards break as a set
    spared: Mapping[str, Violation] | None = None

    def __init__(
        self,
        engine: Engine,
        word: str,
        places: Sequence[str],
        count: int,
        *,
        rule: Rule = GG.R1_13,
        least: int | None = None,
        seen: Seen = PUBLIC,
    ) -> None:
        self.engine = engine
        self.words = (word,)
        self.seat = places[0][0]
        self.piles: dict[str, Zone] = {}
        for place in places:
            self.piles[place] = engine.position.pile(place)
        self.most = self.usual = count
        self.least = count if least is None else least
        self.rule = rule
        self.seen = self.hidden_seen = seen

    def picked_by(self, seat: Seat) -> Take:
        self.picker = seat
        return self.or_by("target")

    def as_part(self) -> Take:
        self.in_part = True
        return self

    def parts(self, clause: Clause) -> Iterable[tuple[Clause, Clause]]:
        """Only legal parts. A list that has none may be mistyped, and nobody is accused on one item of it."""
        for part, rest in parts_of(self.engine.rules, clause) if self.in_part else ():
            if (haul := self.read(part)) is not None and not self.faults(haul):
                yield part, rest

    def sparing(self, place: str, spared: Mapping[str, Violation]) -> None:
        """Some cards of an open zone cannot be picked, each for its reason."""
        self.spared = spared
        self.piles[place] = Zone.of(tuple([card for card in self.piles[place].cards if card not in spared]))

    def places(self) -> Collection[str]:
        return self.piles.keys()

    def seen_from(self, place: str) -> Seen:
        return PUBLIC if is_open(place) else self.hidden_seen

    def _place(self, word: str) -> str:
        for place in (word, f"{self.seat}.{word}"):
            if place in self.piles:
                return place
            if (deck := f"{place}.deck") in self.piles:
                return deck
        return ""

    def _fits(self, card: str) -> bool:
        known = self.engine.card(card) if self.sort else None
        return not (self.sort and known) or known.declared or bool(self.sort.test(known))

    def _options(self, place: str) -> Cards:
        """The cards that can be taken, as everyone sees them."""
        pile = self.piles[place]
        if is_open(place):
            return tuple(filter(self._fits, pile.cards))
        face_up = tuple([card for card in pile.sure if card[0] == "+"])
        return face_up + unknown(pile.size - len(face_up))

    def _least(self, place: str) -> int:
        """GG-11.4: as many as there surely are."""
        return min(self.least, len(named(self._options(place))) if self.sort else self.piles[place].size)

    def _legal_places(self) -> list[str]:
        return [place for place, pile in self.piles.items() if pile.size and not (self.bar and self.bar(place))]

    def read(self, clause: Clause) -> Haul | None:
        aimed = clause.word == "target"
        # Either player may be the one to turn cards up.
        if clause.seat != (self.picker if aimed else self.seat) and (clause.word, clause.seat) != ("show", self.picker):
            return None
        if clause.args[-1:] == ("none",) and all(map(self._place, clause.args[:-1])):
            return ()
        groups: list[tuple[str, list[str]]] = []
        rules = self.engine.rules
        for arg in clause.args:
            if arg in rules.card_words and not aimed:
                groups = groups or [("", [])]
                groups[-1][1].append(arg)
                continue
            word, _, share = arg.partition("*")
            card = word.removeprefix(f"{self.seat}.")
            if place := self._place(word):
                if share and not (share.isdigit() and len(share) < 3):
                    return None
                groups.append((place, [UNKNOWN] * int(share or 0)))
            elif rules.is_card(card.removeprefix("+")) and not share:
                if not groups or (self.spread and (card != word or (aimed and not groups[-1][0]))):
                    groups.append(("", []))
                # GG-13.7: a face-down load is picked blind, so one that is picked by name lies face up.
                face_up = aimed and any(f"+{card}" in pile.sure for pile in self.piles.values())
                groups[-1][1].append("+" * face_up + card)
            elif word != "deck":
                return None
        haul: list[Taken] = []
        for place, cards in groups or [("", [])]:
            taken = self._read_group(clause, place, tuple(cards), 1 if len(groups) > 1 else self.usual)
            if taken is None:
                return None
            haul.append(taken)
        self.aimed, self.seen = aimed, self.seen_from(haul[0].place)
        return tuple(haul)

    def _read_group(self, clause: Clause, place: str, cards: Cards, usual: int) -> Taken | None:
        if not place and len(self.piles) == 1:
            (place,) = self.piles
        elif not place:
            places = [each for each in self.piles if is_open(each) and named(cards) and self._holds(each, cards)]
            places = places or self._legal_places() or list(self.piles)
            readings = [(taken,) for each in places if (taken := self._read_group(clause, each, cards, usual))]
            return (self.only(clause, readings) or (None,))[0]
        pile = self.piles[place]
        if not cards:
            options = self._options(place)
            ways = list(islice(_ways(options, min(usual, len(options))), 2))
            if len(ways) > 1 and is_open(place):
                return None
            cards = unknown(len(ways[0])) if len(ways) > 1 else ways[0]
        cards = as_facing(pile, self.engine.copies(place, cards))
        return build(Taken, (place, cards if len(cards) > pile.size else self._identified(place, cards, clause)))

    def spelt(self, clause: Clause, answer: Haul) -> Clause:
        """A face-up card gets its `+`. Without it, a spectator could take the name for a face-down card."""
        for card in [card for taken in answer for card in taken.cards if card[0] == "+" and not self.aimed]:
            args = list(clause.args)
            if card[1:] in args and args.count(card) < sum(taken.cards.count(card) for taken in answer):
                args[args.index(card[1:])] = card
                clause = clause.saying(tuple(args))
        return clause

    def _holds(self, place: str, cards: Cards) -> bool:
        return set(self.engine.copies(place, cards)) <= {*self.piles[place].sure, *(self.spared or ())}

    def _identified(self, place: str, cards: Cards, clause: Clause | None = None) -> Cards:
        cards = self.piles[place].identify(cards)
        if len(cards) - "".join(cards).count("+") > self.engine.position.zone(place).size:
            # There are too few ordinary loads, so special bullets are meant.
            up = self.engine.position.zone(f"{place}.up").sure
            cards = tuple(f"+{up[0]}" if card == UNKNOWN and len(set(up)) == 1 else card for card in cards)
            cards = tuple(f"+{card}" if card in up else card for card in cards)
            if UNKNOWN in cards:
                raise Unnamed(clause)
        return cards

    def _which(self, place: str, count: int) -> Which:
        pile, is_card, deck = self.piles[place], self.engine.rules.is_card, place.endswith("deck")
        return Which(self.words[0], place, pile, count, rule=self.rule, is_card=is_card, from_top=deck)

    def faults(self, answer: Haul) -> Faults:
        faults: list[Violation] = []
        total = 0
        for place, cards in answer:
            total += len(cards)
            if self.spared and is_open(place) and not self.spared.keys().isdisjoint(cards):
                return [self.spared[card] for card in cards if card in self.spared]
            if self.together and (violation := self.together(Taken(place, cards))):
                faults.append(violation)
            if self.bar and (violation := self.bar(place)):
                faults.append(violation)
            pile, count = self.piles[place], len(cards)
            if count > pile.size or cards.count(UNKNOWN) < count:
                there = count if count < pile.size else pile.size
                faults += leaving_faults(place, pile, cards, there, self.rule, from_top=place.endswith("deck"))
                for card in cards:
                    if violation := self._card_fault(place, card, cards):
                        faults.append(violation)
        if len(answer) > 1 and not self.spread:
            faults.append(Violation(GG.R9_2, say("the cards come from two places, and must come from one")))
        if self.least <= total <= self.most:
            return faults
        places = [answer[0].place] if answer and not self.spread else self._legal_places()
        least = max(map(self._least, places), default=0)
        if self.spread:
            least = min(least, 1)  # a further clause may give the rest
        if not least <= total <= self.most:
            due = least if total < least else self.most
            faults.append(Violation(self.rule, say("the number of cards is {}, and it must be {}", total, due)))
        return faults

    def _card_fault(self, place: str, id: str, cards: Cards) -> Violation | None:
        pile, card = self.piles[place], self.engine.card(id)
        if id[0] == "+" and cards.count(id) > pile.sure.count(id):
            return against_text("{} holds no face-up {:card}", place, id[1:])
        if self.sort and not self._fits(id):
            violation = against_text("{:card} is not {}", id, self.sort.what)
            return violation if self.seen_from(place) == PUBLIC else violation._replace(seen=NOBODY)
        if card and place.endswith("deck") and card.gun not in ("", place[2:-5]) and id[0] != "?":
            text = say("{:card} is not a card of that deck", id)
            return None if id in pile.known else Violation(GG.R9_4, text, seen=NOBODY)
        return None

    def sensible(self) -> Iterator[Haul]:
        for place in self._legal_places():
            options = self._options(place)
            most = min(self.most, len(options))
            for size in range(most, max(self._least(place), 1) - 1, -1):
                for cards in _ways(options, size):
                    if not (self.together and self.together(Taken(place, cards))):
                        yield (Taken(place, cards),)
        if self.most and any(self._options(place) and not self._least(place) for place in self._legal_places()):
            yield ()

    def decided_by(self) -> Seat:
        """Whether an unseen card is of the sort that the effect takes is nobody's choice."""
        unsure = self.sort and any(UNKNOWN in pile.cards for pile in self.piles.values())
        return CHANCE if unsure else self.picker or self.seat

    def answers(self, could: Could) -> Iterator[Haul]:
        """With the names of the known cards, where it matters which of them leave a hand or come into one."""
        own_choice = self.picker in ("", self.seat)
        for haul in self.sensible():
            if not haul:
                yield haul
            for place, cards in haul:
                pile = self.piles[place]
                if own_choice and (place.endswith("hand") or (place.endswith("voltage") and "take" in self.words)):
                    ways = dict.fromkeys(combinations(sorted(pile.cards), len(cards)))
                    yield from self.legal([(Taken(place, way),) for way in ways])
                else:
                    yield (Taken(place, pile.identify(cards)),)

    def unspoken(self) -> Haul | None:
        if self.spread and sum(pile.size for pile in self.piles.values()) <= self.most:
            return tuple([Taken(place, pile.cards) for place, pile in self.piles.items()])
        ways = list(islice(filter(None, self.sensible()), 2)) if self.optional else ()  # `use` has ruled out none
        answer = ways[0] if len(ways) == 1 else super().unspoken()
        return answer and tuple([Taken(place, self._identified(place, cards)) for place, cards in answer])

    def _pickable(self, place: str) -> Sequence[str]:
        """The cards that can be taken, to one who knows them all."""
        pile = self.piles[place]
        if not self.sort:
            return pile.cards
        return list(filter(self._fits, pile.upper(self.most) if place.endswith("deck") else pile.cards))

    def sample(self, rng: Random) -> Haul | None:
        fitting = {place: self._pickable(place) for place in self._legal_places()}
        places = [place for place, cards in fitting.items() if cards]
        for _ in range(MAX_TRIES if places and self.most else 0):
            place = rng.choice(places)
            most = min(self.most, len(fitting[place]))
            size = rng.choice((most, rng.randint(min(max(self._least(place), 1), most), most)))
            self.seen = self.seen_from(place)
            cards = rng.sample(fitting[place], size) if self.sort else self._which(place, size).sample(rng)
            taken = Taken(place, tuple(cards or ()))
            if not (self.together and self.together(taken)):
                return (taken,)
        return None

    def write(self, answer: Haul) -> Clause:
        word, args = self.words[0], list[str]()
        for place, cards in answer:
            name = place[2:] if word == "discard" else place[2:].removesuffix(".deck")
            placed = self.placed or len(self.piles) > 1 or word == "discard" or "." in place[2:]
            args += (name, *cards) if placed else cards
        return Clause(word, tuple(args) or ("none",), self.seat)


class Naming(Take):
    """The names of cards that the move takes in any case. One who saw them may give them, and nobody is asked."""

    def sensible(self) -> Iterator[Haul]:
        return iter(())

    def sample(self, rng: Random) -> Haul | None:
        return None


class Undue(Naming):
    """Cards that a player takes against a rule. A record may say so, and nobody is asked."""

    def __init__(self, engine: Engine, seat: Seat, violation: Violation) -> None:
        super().__init__(engine, "draw", engine.position.decks(seat), MAX_ZONE, rule=GG.R9_1, least=0, seen=seat)
        self.usual = 1
        self.together = lambda taken: violation


class Shift(Take):
    """Cards that go from one gun into the other: `take rokuro ?x2`, or as a load, `load enra from rokuro ?x2`."""

    def read(self, clause: Clause) -> Haul | None:
        if clause.word != "load":
            return super().read(clause)
        into = self._place(clause.args[0]) if clause.args else ""
        if not into:
            return None
        (source,) = self.piles.keys() - {into}
        cards = [arg for arg in clause.args[1:] if arg != "from" and self._place(arg) != source]
        self.usual = min(self.most, values.room(self.engine, self.seat, into[2:])) or 1
        haul = super().read(clause._replace(args=(source, *cards)))
        self.usual = self.most
        return haul


def _ways(cards: Cards, size: int) -> Iterator[Cards]:
    """The different choices of so many of these cards, without trying each order of equal ones."""
    if not size or len(set(cards)) == 1:
        yield from islice(combinations(cards, size), 1)
        return
    cards = tuple(sorted(cards))
    for index, card in enumerate(cards[: len(cards) - size + 1]):
        if not index or card != cards[index - 1]:
            for rest in _ways(cards[index + 1 :], size - 1):
                yield card, *rest
