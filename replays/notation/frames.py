"""Gives each noun of a clause its role in the verb's frame, by its particle, its kind and its place."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from ...domain.core.definition import Ruleset
from ...domain.core.grammar import EACH, MANY, ONE, OPTIONAL, Frame, Role
from ...domain.core.moves import Clause
from ...domain.core.seats import RIVAL, Seat
from .lexicon import MAX_REMEMBERED
from .record import MAX_REPEAT
from .tokens import SIGNS, TOLD, Token
from .vocabulary import kind_of

MAX_AT_ONCE = 20  # moves in one sentence
FACINGS = ("up", "down")
OF_CARDS = ("card", "count", *FACINGS)
_OWNERS = ("seat", "own", "rival")
_OWNED = ("slot", "card", "gun", "zone", "row", "number")


class Phrase(NamedTuple):
    """A noun with all that describes it, such as "the Knight in B's v1"."""

    kind: str
    value: str
    cases: tuple[str, ...] = ()
    owner: str = ""
    name: str = ""  # of the card that is said to be in the slot
    share: str = ""
    after: str = ""  # the sign that stands before it

    def arg(self, form: str = "{}") -> str:
        word = f"{self.owner}.{self.value}" if self.owner else self.value
        # Only a deck takes the form that tells it from its gun.
        word = word if form == "{}.deck" and self.kind != "deck" else form.format(word)
        return f"{word}*{self.share}" if self.share else word


_NOTHING = Phrase("", "", ("none",))
_UNSEEN = Phrase("card", "?")


def phrases_of(tokens: Sequence[Token], subject: Seat) -> list[Phrase]:
    found: list[Phrase] = []
    sign = ""
    for token in tokens:
        kind, value, cases = token.kind, token.value, token.cases
        if kind in SIGNS or kind in ("dot", "plus"):
            sign = sign if kind == "close" else kind
            continue
        last = found[-1] if found else _NOTHING
        joined = last.cases in ((), ("of",)) and sign in ("", "dot")
        if kind == "share" and found:
            found[-1] = last._replace(share=value, cases=cases)
        elif kind == "deck" and last.kind in ("gun", "deck") and joined:
            found[-1] = last._replace(kind=kind, cases=cases)
        elif kind in _OWNED and joined and last.kind in _OWNERS and (subject or last.kind == "seat"):
            owner = subject if last.kind == "own" else RIVAL.get(subject, "") if last.kind == "rival" else last.value
            found[-1] = Phrase(kind, value, cases, owner, after=last.after)
        elif kind != "card" or sign != "open" or value != last.value:
            found.append(Phrase(kind, "+" * (sign == "plus") + value, cases, after=sign))
        sign = ""
    for at in reversed(range(len(found) - 1)):  # the last gun of a list has the particle of all
        each, after = found[at : at + 2]
        if each.kind == after.kind == "gun" and (each.cases == ("and",) or (not each.cases and after.after == "comma")):
            found[at] = each._replace(cases=after.cases)
    return found


def apposed(phrases: Sequence[Phrase], *, loosely: bool = False) -> list[Phrase]:
    """A place and the card in it become one phrase: `v1의 기사`, `기사(v1)`, and `loosely` also `기사 v1`."""
    found: list[Phrase] = []
    for each in phrases:
        last = found[-1] if found else _NOTHING
        kinds, bare = (last.kind, each.kind), last.cases in ((), ("of",)) and each.after in ("", "open")
        if each.owner:
            found.append(each)
        elif kinds == ("card", "slot") and (each.cases == ("from",) or (bare and (each.after or loosely))):
            found[-1] = each._replace(
                owner=last.owner, name=last.value, after=last.after, cases=each.cases or last.cases
            )
        elif kinds == ("slot", "card") and bare and not last.name:
            found[-1] = last._replace(
                cases=each.cases or last.cases * bool(each.after), name=each.value, share=each.share
            )
        elif (kinds == ("row", "card") or (loosely and each.value == last.value)) and bare:
            found[-1] = each._replace(owner=last.owner, after=last.after)
        elif last.kind in ("slot", "card") and each.kind == "corpse" and bare:
            found[-1] = last._replace(cases=each.cases)
        else:
            found.append(each)
    return found


def _counted(items: Sequence[Phrase]) -> list[Phrase]:
    """Cards and counters as cards. A counter is so many copies of the card beside it, or else unseen ones."""
    cards: list[Phrase] = []
    for index, each in enumerate(items):
        before, rest = items[index - 1] if index else _NOTHING, items[index + 1 :]
        if each.kind == "card":
            cards.append(each)
        elif before.kind == "card" and each.after != "comma" and "and" not in before.cases:
            cards += [before] * (int(each.value) - 1)
        elif rest and rest[0].kind == "card" and each.cases == ("of",):
            cards += [rest[0]] * (int(each.value) - 1)
        elif rest and rest[0].kind == "card" and rest[0].after != "comma" and "and" not in each.cases:
            named = _counted(rest)  # "3 cards (Smoke, Chaff)"
            missing = int(each.value) - len(named)
            return cards + named + ([_UNSEEN] * missing if missing >= 0 else [_NOTHING])
        else:
            cards += [_UNSEEN] * int(each.value)
    return cards


def _items(phrases: Sequence[Phrase]) -> Iterator[list[Phrase]]:
    """The words for cards, parted where a list goes on to its next item."""
    item: list[Phrase] = []
    for at, each in enumerate(phrases):
        kinds = {other.kind for other in item}
        counted = any(other.kind == "count" and not other.after for other in phrases[at + 1 : at + 2])
        faced = each.kind in FACINGS and each.cases and not (counted or kinds & {*FACINGS})  # "one card, face down"
        if item and ("and" in item[-1].cases or (each.after == "comma" and not faced)):
            yield item
            item = []
        item.append(each)
    yield item


def _cards(phrases: Sequence[Phrase]) -> list[Phrase]:
    """Counters and facings, worked into the cards. A facing also holds for the names listed before its own."""
    if not any(each.kind in FACINGS for each in phrases):
        return _counted(phrases)
    found: list[Phrase] = []
    facing = ""
    for item in reversed([*_items(phrases)]):
        own = {each.kind for each in item if each.kind in FACINGS}
        cards = _counted([each for each in item if each.kind not in FACINGS])
        if len(own) > 1 or (own == {"up"} and not cards):
            return [_NOTHING]
        facing = own.pop() if own else facing
        found[:0] = [
            each._replace(value="+" * (facing == "up" and each.value[0] != "+") + each.value, name=facing)
            for each in cards or [_UNSEEN]
        ]
        facing = facing if cards and _UNSEEN not in cards else ""
    return found


def _accepts(role: Role, phrase: Phrase) -> bool:
    if phrase.kind not in role.kinds or (phrase.name and role.written == "to"):
        return False
    if phrase.kind == "gun" and role.form.startswith("from") and not phrase.cases:  # it is the one that is loaded
        return False
    marked = {*(phrase.cases or ("to",) * (phrase.after == "arrow"))} - {"and"}
    return not marked or not role.cases or not marked.isdisjoint(role.cases)


def _is_needed(role: Role) -> bool:
    return role.number == ONE or (role.number == EACH and "card" not in role.kinds)


def _assigned(frame: Frame, phrases: Sequence[Phrase], subject: Seat) -> list[list[Phrase]] | None:
    """The phrases of each role. One with a particle chooses first, and the others go in their order."""
    roles, understood = frame.roles, {*frame.understood, "own", "left"}
    filled: list[list[int]] = [[] for _ in roles]
    if len({each.value for each in phrases if each.kind == "card" and each.cases == ("object",)}) > 1:
        return None
    for index, each in sorted(enumerate(phrases), key=lambda item: item[1].cases in ((), ("and",))):
        free = [at for at, role in enumerate(roles) if _accepts(role, each)]
        free = [at for at in free if not filled[at] or roles[at].number in (MANY, EACH)]
        listed = each.after == "comma" or "and" in phrases[index - 1].cases
        if each.cases in ((), ("and",)) and len(free) > 1 and filled[free[0]] and not listed:
            del free[0]
        if free and (each.kind != each.value or each.kind == "heal"):
            # A required role comes before an optional one, unless the rest can fill it.
            rest = [other for other in phrases[index + 1 :] if any(_accepts(roles[at], other) for at in free[1:])]
            required = [at for at in free if roles[at].number == ONE]
            filled[required[0] if required and not rest and not each.cases else free[0]].append(index)
        elif ("rival" if each.kind == "seat" and each.value != subject else each.value) not in understood:
            return None
    if any(_is_needed(role) and not own for role, own in zip(roles, filled, strict=True)):
        return None
    return [[phrases[index] for index in sorted(own)] for own in filled]


class Filled(NamedTuple):
    """What a verb and its nouns say."""

    clauses: tuple[Clause, ...]  # one, or one for each card where the verb moves them singly
    answers: tuple[Clause, ...] = ()  # that nouns of it stand for, such as a target
    facts: tuple[str, ...] = ()  # which card it says is in which slot
    faced: tuple[str, ...] = ()  # the cards of which it says which way up they go


def _measured(phrases: Sequence[Phrase], frame: Frame) -> list[Phrase] | None:
    """Where a verb takes no number, one is its target's share, or counts its cards."""
    if any("number" in role.kinds for role in frame.roles):
        return None if any(each.kind == "count" for each in phrases) else list(phrases)
    counts = any("card" in role.kinds and role.number in (MANY, EACH) and not role.clause for role in frame.roles)
    found: list[Phrase] = []
    for each in phrases:
        if each.kind == "until" and found and found[-1].kind == "count":  # "up to three" is the size of the hand
            found.pop()
        amount = each.value.removeprefix("+") if each.kind in ("number", "change", "count") else ""
        if "told" in frame.understood and (amount or each.kind in TOLD):
            shared = any(other.kind == "each" for other in phrases)
            pieces = [at for at, other in enumerate(found) if other.kind in ("slot", "card") and not other.share]
            for at in pieces[0 if shared else -1 :] if amount.isdigit() else ():
                found[at] = found[at]._replace(share=amount)
        elif each.kind == "count" and "count" in frame.understood:
            continue
        elif amount and not (counts and amount.isdigit() and 0 < int(amount) <= MAX_REPEAT and not each.owner):
            return None
        else:
            goal = each.kind == "zone" and not each.cases and found and found[-1].kind in ("count", "card")
            each = each._replace(cases=("to",)) if goal else each  # "two cards, voltage"
            found.append(each._replace(kind="count", value=amount) if amount else each)
    return found


@lru_cache(maxsize=MAX_REMEMBERED)
def fill(word: str, frame: Frame, phrases: tuple[Phrase, ...], seat: Seat) -> Filled | None:
    copies = any(one.kind == "card" and other.kind == "times" for one, other in pairwise(phrases))
    if copies and "facing" in frame.understood:
        phrases = tuple([each._replace(kind="count") if each.kind == "times" else each for each in phrases])
    times = [int(each.value) for each in phrases if each.kind == "times"] or [1]
    nouns = _measured([each for each in phrases if each.kind != "times"], frame)
    if nouns is None or len(times) > 1 or not 0 < times[0] <= MAX_AT_ONCE:
        return None
    counters, faced = sum(each.kind == "count" for each in nouns), ()
    if counters > 1 and not any(each.kind in ("card", *FACINGS) for each in nouns):
        return None  # each belongs to a deed of its own
    if counters or ("facing" in frame.understood and any(each.kind in FACINGS for each in nouns)):
        cards = _cards([each for each in nouns if each.kind in OF_CARDS])
        faced = [each.value for each in cards if each.name]
        nouns = [each._replace(name="") for each in (*[each for each in nouns if each.kind not in OF_CARDS], *cards)]
    # A particle on the second of two nouns shows that they are one.
    bound = any(
        (one.kind, other.kind) == ("slot", "card") and not one.cases and other.cases == ("by", "to")
        for one, other in pairwise(nouns)
    )
    for way in dict.fromkeys(map(tuple, (apposed(nouns), *[nouns] * (not bound), apposed(nouns, loosely=True)))):
        if (filled := _assigned(frame, way, seat)) is not None:
            break
    else:
        return None
    ways: list[list[list[str]]] = []
    answers, facts = list[Clause](), list[str]()
    for role, own in zip(frame.roles, filled, strict=True):
        for each in own:
            if each.name and (role.side or role.clause):
                side = each.owner or {"own": seat, "rival": RIVAL.get(seat, "")}.get(role.side)
                facts += [f"{side}.{each.value}={each.name}"] * bool(side)
        form = "{}.deck" if role.clause else role.form
        args = [word for each in own for word in each.arg(form).split()]
        if role.clause:
            answers += [Clause(role.clause, tuple(args), seat)] * bool(args)
        else:
            ways.append([[arg] for arg in args] if role.number == EACH and args else [args])
    if len(ways) > 1 and len(ways[0]) > 1 and (counters > 1 or {*ways[-1][0]} - {"?"}):
        return None  # it gives each place cards of its own
    clauses = [Clause(word, tuple([arg for args in way for arg in args]), seat) for way in product(*ways)]
    if len(clauses) * times[0] > MAX_AT_ONCE:
        return None
    return Filled(tuple(clauses * times[0]), tuple(answers), tuple(facts), tuple(faced))


def phrase_of(arg: str, rules: Ruleset) -> Phrase:
    """A canonical argument, such as `B.v1*3`."""
    word, _, share = arg.partition("*")
    owner, word = (word[0], word[2:]) if word[:2] in ("A.", "B.") else ("", word)
    if word.endswith(".deck"):
        return Phrase("deck", word.removesuffix(".deck"), (), owner, share=share)
    return Phrase(kind_of(word.removeprefix("+"), rules), word, (), owner, share=share)


def roles_of(clause: Clause, frame: Frame, rules: Ruleset) -> list[tuple[Role, list[Phrase]]] | None:
    """The role of each argument of a canonical clause; None if they do not fit the frame in its order."""
    rest = [phrase_of(arg, rules) for arg in clause.args]
    roles = [role for role in frame.roles if not role.clause]
    found: list[tuple[Role, list[Phrase]]] = []
    for index, role in enumerate(roles):
        if role.form.startswith("from"):
            if len(rest) < 2 or rest[0].value != "from":
                continue
            del rest[0]
        elif role.number == OPTIONAL and len(rest) <= sum(each.number == ONE for each in roles[index:]):
            continue
        own: list[Phrase] = []
        several = role.number == MANY or (role.number == EACH and "card" in role.kinds)
        while rest and rest[0].kind in role.kinds and (several or not own):
            own.append(rest.pop(0))
        if own:
            found.append((role, own))
        elif _is_needed(role):
            return None
    return None if rest else found
