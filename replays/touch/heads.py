"""The first clause of a move, from touches of its verb, its card and its places."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from ...domain.core.answers import SILENCE
from ...domain.core.engine import Refused
from ...domain.core.moves import Clause, Nameless, Unanswered, Unreadable
from ...domain.core.seats import Seat
from ...domain.core.zones import UNKNOWN, Cards, unknown
from .clauses import compose_any, name_cards, with_word
from .prompts import OTHER, Choice, Touches, control


class _Head(NamedTuple):
    """A candidate, and what is still to be touched of it."""

    clause: Clause
    legal: bool
    verb: bool
    places: tuple[Choice, ...]
    card: str  # touching it is a short cut, as it is asked for at the end otherwise
    words: tuple[str, ...]

    def next(self, sources: dict[str, str]) -> Iterator[tuple[Choice, _Head]]:
        forbidden = not self.legal
        if self.verb:
            yield Choice(self.clause.word, "verb", forbidden=forbidden), self._replace(verb=False)
        if self.places:
            place = self.places[0]._replace(forbidden=forbidden, aside=self.verb)
            yield place, self._replace(places=self.places[1:])
        if self.card in sources:
            yield Choice(self.card, "card", sources[self.card], forbidden, aside=True), self._replace(card="")


class _Tried(NamedTuple):
    legal: bool
    seen: bool  # the viewer sees the cards that it names
    nameless: bool = False  # it cannot be played with `?`


class Heads:
    def __init__(self, touches: Touches) -> None:
        self.touches = touches
        self.sight = touches.sight
        self.game = touches.sight.in_play()
        self.free = touches.given.free

    def _try(self, head: Clause) -> _Tried | None:
        """None if it cannot be read."""
        engine, nameless, refused = self.game.engine, False, False
        self.game.undo()
        engine.reset(SILENCE)
        engine.checks_only = True
        try:
            engine.play(head)
        except Refused:
            refused = True
        except Unreadable as error:
            if not isinstance(error, Nameless | Unanswered):
                return None
            nameless = isinstance(error, Nameless)
        seen = engine.seen_later or self.sight.viewer in engine.seen
        return _Tried(not (refused or engine.violations), seen, nameless)

    def _candidates(self) -> Iterator[_Head]:
        legal = {each.head for each in self.game.legal_moves()}
        for head in dict.fromkeys(self.game.candidates()):
            choices = [self.touches.choice(arg, head.seat) for arg in head.args]
            places = tuple(each for each in choices if each.kind == "place")
            card = next((each.value for each in choices if each.kind == "card"), "")
            words = tuple(each.value for each in choices if each.kind == "word")
            if not card or card.removeprefix("+") in self.sight.cards or card[0] == "?":
                yield _Head(head, self._is_legal(head, head in legal), True, places, card.removeprefix("+"), words)

    def _is_legal(self, head: Clause, unnamed: bool) -> bool:
        """A move with a `?` needs a card that can be in the hand. If it is not legal `unnamed`, it may be face up."""
        if UNKNOWN not in head.args or (
            unnamed and (self.free or not self.sight.position.zone(f"{head.seat}.hand").size)
        ):
            return unnamed
        in_hand = self._may_hold(head.seat, "hand")
        for card in self.sight.could(head.seat):
            tried = self._try(with_word(head, head.args.index(UNKNOWN), card if unnamed else f"+{card}"))
            if tried and tried.legal and in_hand(card):
                return True
            if not (tried or unnamed):
                break  # this move takes no card face up
        return False

    def _with_reversed(self, heads: list[_Head]) -> list[_Head]:
        """Two places that are listed in one order only, as for a switch, may be touched in the other."""
        known = {head.clause for head in heads}
        pairs = (head for head in heads if head.legal and len(head.places) == len(head.clause.args) == 2)
        turned = (
            head._replace(clause=head.clause.saying(head.clause.args[::-1]), places=head.places[::-1]) for head in pairs
        )
        return heads + [
            each for each in turned if each.clause not in known and (tried := self._try(each.clause)) and tried.legal
        ]

    def pick(self) -> Clause:
        touches, heads = self.touches, self._with_reversed(list(self._candidates()))
        seats = list(dict.fromkeys(head.clause.seat for head in heads if head.legal))
        seat = seats[0] if len(seats) == 1 else ""
        if not seat:
            seat = touches.pick("move", Clause(""), [*(Choice(each, "seat", each) for each in seats), *control(OTHER)])
        heads = [head for head in heads if head.clause.seat == seat]
        picked = self._narrowed(heads, seat) if heads else None
        head = self._named(picked) if picked else compose_any(touches, self.sight.rules.title.words.verbs)
        if not touches.used:  # even the only possible move is not made without a touch
            touches.pick("move", Clause("", (), seat), [Choice(head.word, "verb")])
        return head

    def _narrowed(self, heads: list[_Head], seat: str) -> list[_Head] | None:
        """The candidates that differ only in their card. None if the user wants a move that is not among them."""
        touches, said, count = self.touches, Clause("", (), seat), 0
        sources = dict.fromkeys(self.sight.position.zone(f"{seat}.hand").known, f"{seat}.hand")
        if len({head.clause.word for head in heads}) == 1 and all(head.clause.args for head in heads):
            said, heads = said._replace(word=heads[0].clause.word), [head._replace(verb=False) for head in heads]
        while True:
            likely = heads if self.free else [head for head in heads if head.legal] or heads
            one_verb = len({head.clause.word for head in likely}) == 1
            # One touch on the board never makes a move by itself, unless a card must still be named.
            meant = not likely[0].verb or count > 1 or (count and all(self._needs_name(each.clause) for each in likely))
            if one_verb and meant and not any(head.places for head in likely):
                heads = [head for head in heads if head.clause.word == likely[0].clause.word and not head.places]
                return self._by_words(heads)
            onward = [each for head in heads for each in head.next(sources)]
            value = touches.pick("move", said, [*(choice for choice, _ in onward), *control(*[OTHER] * (not count))])
            if value == OTHER:
                return None
            chosen = [(choice, head) for choice, head in onward if choice.value == value]
            said = said._replace(word=value) if chosen[0][0].kind == "verb" else said.saying((*said.args, value))
            heads, count = [head for _, head in chosen], count + 1

    def _needs_name(self, head: Clause) -> bool:
        return bool(UNKNOWN in head.args and (tried := self._try(head)) and tried.nameless)

    def _by_words(self, heads: list[_Head]) -> list[_Head]:
        """Such as `melee` or `ranged`, which is asked only where both are legal. Where neither is, it is left out."""
        ways = list(dict.fromkeys(head.words for head in heads if head.legal or self.free))
        if not ways and len({head.words for head in heads}) > 1:
            head = heads[0]
            return [head._replace(clause=head.clause.saying(tuple(a for a in head.clause.args if a not in head.words)))]
        if len(ways) > 1:
            said = heads[0].clause.saying(tuple(arg for arg in heads[0].clause.args if arg not in heads[0].words))
            ways = [tuple(self.touches.pick("move", said, [Choice(" ".join(way), "word") for way in ways]).split())]
        return [head for head in heads if not ways or head.words == ways[0]]

    def _named(self, heads: list[_Head]) -> Clause:
        """The head with its cards: one of the candidates', or any that its `?` may stand for."""
        head, sight = heads[0].clause, self.sight
        at = next(
            (at for at, arg in enumerate(head.args) if self.touches.choice(arg, head.seat).kind in ("card", "unseen")),
            None,
        )
        listed = [] if at is None else [each.clause.args[at] for each in heads]
        pool: Cards = ()
        if at is not None:
            if len(listed) == 1 and listed != [UNKNOWN] and (self.free or not heads[0].card):
                return head
            head, pool = with_word(head, at, UNKNOWN), self._pool(head.seat, "hand") if UNKNOWN in listed else ()
            if not heads[0].card and UNKNOWN not in listed:  # the card was touched, and only its facing is open
                return with_word(head, at, self.touches.pick("name", head, [Choice(each, "card") for each in listed]))
        elif (tried := self._try(head)) and tried.nameless:
            head, pool = head.saying((*head.args, UNKNOWN)), tuple(sight.cards)
        elif heads[0].legal:
            self.game.undo()
            drawn = len(self.game.engine.by_chance(head, Random(0)).args) - len(head.args)
            pool = self._pool(head.seat, *head.args, "deck") if drawn else ()
            head = head.saying(head.args + unknown(drawn))
        return name_cards(self.touches, head, lambda clause, at: list(self._names(clause, at, listed, pool)))

    def _may_hold(self, seat: Seat, *zone: str) -> Callable[[str], bool]:
        """Whether a card can be in a zone. A judge may ask about any."""
        return self.sight.may_hold([] if self.free else [".".join((seat, *zone))])

    def _pool(self, seat: Seat, *zone: str) -> Cards:
        return tuple(filter(self._may_hold(seat, *zone), self.sight.could(seat)))

    def _names(self, head: Clause, at: int, listed: list[str], pool: Cards) -> Iterator[Choice]:
        unseen = self._try(head)
        may_stay = unseen and (self.free or not unseen.nameless)
        if unseen and may_stay:
            yield Choice(UNKNOWN, "unseen", forbidden=not unseen.legal)
        asked = self.touches.given.naming or not unseen or not may_stay or unseen.seen
        for word in dict.fromkeys([*listed, *pool, *(f"+{card}" for card in pool)]):
            face_up = word[0] == "+"
            tried = (asked or face_up) and word != UNKNOWN and self._try(with_word(head, at, word))
            if tried and (tried.legal or not face_up):
                yield Choice(word, "card", forbidden=not tried.legal)
