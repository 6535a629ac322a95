"""Gives each noun of a clause its role in the verb's frame, by its particle, its kind and its place."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from ...domain.core.definition import Ruleset
from ...domain.core.grammar import EACH, MANY, ONE, OPTIONAL, Frame, Role
from ...domain.core.moves import Clause
from ...domain.core.seats import RIVAL, Seat
from .record import MAX_REPEAT
from .tokens import Token, kind_of

SIGNS = ("comma", "bracket", "colon")
MAX_AT_ONCE = 20  # moves in one sentence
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


def phrases_of(tokens: Sequence[Token], subject: Seat) -> list[Phrase]:
    found: list[Phrase] = []
    sign = ""
    for token in tokens:
        kind, value, cases = token.kind, token.value, token.cases
        last = found[-1] if found else Phrase("", "", ("none",))
        joined = last.cases in ((), ("of",)) and sign in ("", "dot")
        if kind in SIGNS or kind == "dot":
            sign = kind
            if not (cases and found):
                continue
            found[-1] = last._replace(cases=cases)
        elif kind == "plus":
            found.append(Phrase("card", "+", after=sign))
        elif kind == "card" and last.value == "+":
            found[-1] = last._replace(value=f"+{value}", cases=cases)
        elif kind == "share" and found:
            found[-1] = last._replace(share=value, cases=cases)
        elif kind == "arrow" and found:
            found[-1] = last._replace(cases=("from",))
        elif kind == "deck" and joined and last.kind == "gun":
            found[-1] = last._replace(kind=kind, cases=cases)
        elif kind in ("filler", "points", "deck"):
            if found and joined:
                found[-1] = last._replace(cases=cases)
        elif kind in _OWNED and joined and last.kind in _OWNERS and (subject or last.kind == "seat"):
            owner = {"own": subject, "rival": RIVAL.get(subject, "")}.get(last.kind, last.value)
            found[-1] = Phrase(kind, value, cases, owner, after=last.after)
        else:
            found.append(Phrase(kind, value, cases, after=sign))
        sign = ""
    return found


def apposed(phrases: Sequence[Phrase]) -> list[Phrase]:
    """A slot and the card in it become one phrase: `v1의 기사`, `기사(v1)`. So do a slot and "the corpse"."""
    found: list[Phrase] = []
    for each in phrases:
        last = found[-1] if found else None
        if last and (last.kind, each.kind, each.cases) == ("card", "slot", ("from",)) and not each.owner:
            found[-1] = each._replace(owner=last.owner, name=last.value)
            continue
        if last and last.cases in ((), ("of",)) and not each.owner and each.after != "comma":
            if (last.kind, each.kind, last.name) == ("slot", "card", ""):
                found[-1] = last._replace(cases=each.cases, name=each.value, share=each.share)
                continue
            if (last.kind, each.kind, each.after) == ("card", "slot", "bracket"):
                found[-1] = each._replace(owner=last.owner, name=last.value, after=last.after)
                continue
            if last.kind in ("slot", "card") and each.kind == "corpse":
                found[-1] = last._replace(cases=each.cases)
                continue
        found.append(each)
    return found


def _counted(items: Sequence[Phrase]) -> list[Phrase]:
    """Cards and counters as cards. A counter is so many copies of the card beside it, or else unseen ones."""
    cards: list[Phrase] = []
    for index, each in enumerate(items):
        before, rest = items[index - 1] if index else None, items[index + 1 :]
        if each.kind == "card":
            cards.append(each)
        elif before and before.kind == "card" and each.after != "comma" and "and" not in before.cases:
            cards += [before] * (int(each.value) - 1)
        elif rest and rest[0].kind == "card" and each.cases == ("of",):
            cards += [rest[0]] * (int(each.value) - 1)
        elif rest and rest[0].kind == "card" and rest[0].after != "comma" and "and" not in each.cases:
            named = _counted(rest)  # "3 cards (Smoke, Chaff)"
            missing = int(each.value) - len(named)
            return cards + named + ([Phrase("card", "?")] * missing if missing >= 0 else [Phrase("unclear", "")])
        else:
            cards += [Phrase("card", "?")] * int(each.value)
    return cards


def _with_cards(phrases: list[Phrase]) -> list[Phrase]:
    """Counters and facings, worked into the cards that they speak of."""
    groups: list[list[Phrase]] = [[]]
    if sum(each.kind in ("up", "down") for each in phrases) > 1:
        for each in phrases:
            groups += [[]] * (each.after == "comma")
            groups[-1].append(each)
            groups += [[]] * ("and" in each.cases)
    else:
        groups = [phrases]
    found: list[Phrase] = []
    for group in groups:
        facings = {each.kind for each in group} & {"up", "down"}
        if len(facings) > 1:
            return [Phrase("unclear", "")]
        if any(each.kind == "count" for each in group):
            cards = _counted([each for each in group if each.kind in ("card", "count")])
            group = [each for each in group if each.kind not in ("card", "count")] + cards
        for each in group:
            turned = "up" in facings and each.kind == "card" and each.value[0] != "+"
            found.append(each._replace(value=f"+{each.value}") if turned else each)
    return found


def _accepts(role: Role, phrase: Phrase) -> bool:
    marked = [case for case in phrase.cases if case != "and"]
    if phrase.kind == "deck" and "deck" in role.kinds and not role.clause:
        return True
    return phrase.kind in role.kinds and (not marked or not role.cases or any(case in role.cases for case in marked))


def _assigned(frame: Frame, phrases: Sequence[Phrase], subject: Seat) -> list[list[Phrase]] | None:
    """The phrases of each role. One with a particle chooses first, and the others go in their order."""
    roles = frame.roles
    filled: list[list[int]] = [[] for _ in roles]
    for index, each in sorted(enumerate(phrases), key=lambda item: item[1].cases in ((), ("and",))):
        free = [at for at, role in enumerate(roles) if _accepts(role, each)]
        free = [at for at in free if not filled[at] or roles[at].number in (MANY, EACH)]
        word = "rival" if each.kind == "seat" and each.value != subject else each.value
        if each.cases in ((), ("and",)) and len(free) > 1 and filled[free[0]] and "and" not in phrases[index - 1].cases:
            del free[0]
        if free and (each.kind != each.value):
            # A required role comes before an optional one, unless the rest can fill it.
            rest = [other for other in phrases[index + 1 :] if any(_accepts(roles[at], other) for at in free[1:])]
            required = [at for at in free if roles[at].number == ONE]
            filled[required[0] if required and not rest and not each.cases else free[0]].append(index)
        elif word not in frame.understood and not (word in ("up", "down") and "facing" in frame.understood):
            return None
    needed = (role.number == ONE or (role.number == EACH and "card" not in role.kinds) for role in roles)
    if any(need and not own for need, own in zip(needed, filled, strict=True)):
        return None
    return [[phrases[index] for index in sorted(own)] for own in filled]


class Filled(NamedTuple):
    """What a verb and its nouns say."""

    clauses: tuple[Clause, ...]  # one, or one for each card where the verb moves them singly
    answers: tuple[Clause, ...]  # that nouns of it stand for, such as a target
    facts: tuple[str, ...]  # which card it says is in which slot
    faced: bool  # it says which way up the cards go


def _numbered(phrases: Sequence[Phrase], frame: Frame) -> list[Phrase]:
    """Where a verb takes no number, a bare one is its target's share, or counts its cards."""
    found: list[Phrase] = []
    aims = any(role.clause or (role.number == MANY and "slot" in role.kinds) for role in frame.roles)
    counts = any(role.number in (MANY, EACH) and "card" in role.kinds and not role.clause for role in frame.roles)
    for each in phrases:
        if each.kind != "number" or each.owner or any("number" in role.kinds for role in frame.roles):
            found.append(each)
        elif aims and len(found) > (not counts) and found[-1].kind in ("slot", "card") and not each.after:
            found[-1] = found[-1]._replace(share=each.value)
        else:
            found.append(each._replace(kind="count") if counts and not aims else each)
    return found


def fill(word: str, frame: Frame, phrases: Sequence[Phrase], seat: Seat) -> Filled | None:
    if any(each.kind == "times" and not 0 < int(each.value) <= MAX_AT_ONCE for each in phrases):
        return None
    phrases = _numbered(phrases, frame)
    if any(each.kind == "count" and not 0 < int(each.value) <= MAX_REPEAT for each in phrases):
        return None
    times = [int(each.value) for each in phrases if each.kind == "times"] or [1]
    nouns = _with_cards([each for each in phrases if each.kind != "times"])
    filled = _assigned(frame, apposed(nouns), seat)
    if filled is None:
        filled = _assigned(frame, nouns, seat)
    if filled is None or len(times) > 1 or any(each.value == "+" for each in nouns):
        return None
    ways: list[list[list[str]]] = []
    answers, facts = list[Clause](), list[str]()
    for role, own in zip(frame.roles, filled, strict=True):
        sides = {"own": seat, "rival": RIVAL.get(seat, "")}
        for each in own:
            if each.name and (side := each.owner or sides.get(role.side)) and (role.side or role.clause):
                facts.append(f"{side}.{each.value}={each.name}")
        form = "{}.deck" if role.clause else role.form
        args = [word for each in own for word in each.arg(form).split()]
        if role.clause:
            answers += [Clause(role.clause, tuple(args), seat)] * bool(args)
        else:
            ways.append([[arg] for arg in args] if role.number == EACH and args else [args])
    spread = any(len(way) > 1 for way in ways) and any(role.number == MANY for role in frame.roles)
    if spread and sum(each.kind == "count" for each in phrases) > 1:
        return None  # it gives each place cards of its own
    clauses = [Clause(word, tuple([arg for args in way for arg in args]), seat) for way in product(*ways)]
    if len(clauses) * times[0] > MAX_AT_ONCE:
        return None
    faced = any(each.kind in ("up", "down") for each in nouns)
    return Filled(tuple(clauses * times[0]), tuple(answers), tuple(facts), faced)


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
        while (
            rest
            and rest[0].kind in role.kinds
            and (not own or role.number == MANY or (role.number == EACH and "card" in role.kinds))
        ):
            own.append(rest.pop(0))
        if own:
            found.append((role, own))
        elif role.number == ONE or (role.number == EACH and "card" not in role.kinds):
            return None
    return None if rest else found
