"""Reads one move or clause of a sentence: its verb, or the one that it leaves out, its subject and its nouns."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from ...domain.core.grammar import Frame, Story
from ...domain.core.moves import Clause
from ...domain.core.seats import RIVAL, Seat
from .asked import ANYTHING, Awaited, asked_by, still_asked
from .frames import FACINGS, Filled, fill, phrases_of
from .tokens import PIECES, SIGNS, TOLD, Token, is_doing
from .vocabulary import kind_of

MOVE, CLAUSE = "move", "clause"
CAUSE = "cause"  # a name with no verb, which only what goes with it can follow
_AIMS = ("target", "choose")


class Discourse(NamedTuple):
    story: Story
    seat: Seat = ""  # whose move it is, if it names nobody
    speaker: Seat = ""  # whose clause it is, if it names nobody
    joined: bool = False  # a semicolon or its indentation has made the text a part of the last move
    setting_up: bool = False  # play has not begun
    # What the sentence has said so far:
    lead: Seat = ""  # the player whom it is about
    last: str = ""  # the kind of its last part
    verb: str = ""  # that of its last deed
    cause: Clause = Clause("")  # the power that it has named, as a tag
    fronted: tuple[Clause, ...] = ()  # what waits for its move, as in "discards two cards and …"


class WrittenDeed(NamedTuple):
    kind: str
    verb: str  # as it is written
    filled: Filled  # with the clauses as they are meant
    subject: Seat = ""  # if it names one
    asked: Awaited | None = None

    @property
    def head(self) -> Clause:
        return self.filled.clauses[0]


class DeedReader:
    """Some words of a sentence, from `start` to `end`, that may be one deed."""

    def __init__(self, tokens: Sequence[Token], start: int, end: int, context: Discourse) -> None:
        self.before = tokens[start - 1]  # the last token ends the sentence, so it also stands before the first
        self.tokens = tokens[start:end]
        self.rest = tokens[end:]
        self.context = context
        self.story = story = context.story
        self.grammar = story.grammar
        self.in_line = bool(context.verb or context.cause.card)  # the sentence has named what is at work
        self.of_cause = asked_by(context.cause, story) if context.cause.card else []
        self.asked = [*self.of_cause, *still_asked(story)]

    def deeds(self) -> list[WrittenDeed]:
        """Their likeliest readings. Several mean that they are ambiguous."""
        for deeds in self._with_a_verb() if any(map(is_doing, self.tokens)) else self._without_a_verb():
            if found := self._preferred([each for each in deeds if each]):
                return found
        return []

    def _frames(self, kind: str) -> Mapping[str, Frame]:
        return self.grammar.moves if kind == MOVE else self.grammar.clauses

    def _preferred(self, deeds: list[WrittenDeed]) -> list[WrittenDeed]:
        """A verb that can help another gives way to it, and so does the most general one."""
        if len(deeds) < 2:
            return deeds
        helping = {"use", *(word for each in deeds for word in self._frames(each.kind)[each.verb].helpers)}
        deeds = [each for each in deeds if each.asked] or deeds
        deeds = [each for each in deeds if each.verb not in helping] or deeds
        return list({each.filled.clauses: each for each in deeds}.values())

    def _follows(self, deed: WrittenDeed | None) -> bool:
        """Whether it goes on with the last move, although its verb may be that of a move."""
        return bool(deed and (deed.head.card or self.grammar.follows(deed.head, self.story, bool(deed.asked))))

    def _said(self, kind: str) -> list[WrittenDeed | None]:
        frames = self._frames(kind)
        arrow = any(each.kind == "arrow" for each in self.tokens)
        setting_up = (self.context.setting_up or not self.story.moves) and not arrow
        return [
            self._deed(kind, word, at)
            for at, token in enumerate(self.tokens)
            for word in token.verbs
            if word in frames and (token.kind != "slot" or setting_up)  # later, "leader" is only a slot
        ]

    def _due(self) -> list[str]:
        """The clauses that the powers ask for, in their order."""
        return [word for word in dict.fromkeys(each.word for each in self.asked) if word in self.grammar.clauses]

    def _with_a_verb(self) -> Iterator[Iterable[WrittenDeed | None]]:
        context, grammar, due = self.context, self.grammar, self._due()
        verbs = {word for each in self.tokens for word in each.verbs} - {"perform"}
        # Another verb may stand for the one that a power asks for: "brings the Knight back" is its target.
        for word in due if {grammar.same.get(each, each) for each in verbs}.isdisjoint(due) else ():
            if verbs & grammar.clauses[word].helpers and (self.in_line or word == "target"):
                yield _if_asked(self._deed(CLAUSE, word, None))
        clauses = [*filter(None, self._said(CLAUSE))]
        yield filter(self._follows, clauses)
        if context.last == CAUSE and not self.story.owner(context.cause.card):  # a leader may make any move free
            yield [each for each in clauses if context.cause.card and each.verb not in grammar.moves]
            return
        yield () if context.joined else self._said(MOVE)
        # On a line of its own, a clause that could be a move is a move that lacks something.
        inside = context.last or context.joined
        yield [each for each in clauses if inside or each.verb not in grammar.moves or "from" in each.head.args]

    def _without_a_verb(self) -> Iterator[Iterable[WrittenDeed | None]]:
        """A noun is also a verb, or a power asks for the verb, or a neighbour shares it, or the nouns fit just one."""
        context, grammar, last = self.context, self.grammar, self.tokens[-1]
        if context.joined and not context.last:
            yield self._said(CLAUSE)
            return
        yield [each for each in self._said(CLAUSE) if each and each.verb == "hand" and context.last == MOVE]
        yield () if context.joined else self._said(MOVE)
        for word in self._due():
            yield _if_asked(self._tacit(CLAUSE, word)) if self.in_line or word != "target" else ()
        yield [self._tacit(CLAUSE, "pay")] if last.kind == "count" and "by" in last.cases else ()
        if context.last == CAUSE or not (self.before.kind in (*SIGNS, "count") or self.before.ended):
            yield filter(self._follows, [self._tacit(CLAUSE, "pay")])
            return
        later = next(each for each in self.rest if is_doing(each) or each.kind == "stop").verbs
        if later and last.cases and last.kind != "zone" and self.rest[0].kind == "comma":  # it waits for that verb
            yield from self._shared(later)
            return
        yield from self._shared(later if last.kind == "count" else ())
        yield from self._shared([context.verb] if context.last in (MOVE, CLAUSE) else ())
        yield [self._tacit(MOVE, word) for word in grammar.opening if context.setting_up]
        for word in grammar.clauses:
            yield filter(self._follows, [self._tacit(CLAUSE, word)] if word != "target" else ())
        yield [self._tacit(MOVE, word) for word in grammar.moves if word not in grammar.opening and not context.joined]

    def _shared(self, verbs: Sequence[str]) -> Iterator[Iterable[WrittenDeed | None]]:
        """With a neighbour's verb, which takes two nouns: "the Knight to v1, the Witch to v2"."""
        if self._is_told() or sum(each.kind in (*PIECES, "deck", "number") for each in self.tokens) < 2:
            return
        for word, kind in product(verbs, (CLAUSE, MOVE)):
            if (frame := self._frames(kind).get(word)) and frame.roles[1:] and not frame.roles[1].clause:
                deed = self._deed(kind, word, None)
                yield [deed] if kind == MOVE or word not in self.grammar.moves or self._follows(deed) else []

    def _is_told(self) -> bool:
        """Whether what follows tells what happened to these nouns."""
        return self.rest[0].kind in (*TOLD, "number")

    def _signs(self) -> set[str]:
        """What may stand for a verb: the kinds and cases of the nouns, and `hurt` if damage is told of them."""
        signs = {sign for each in self.tokens for sign in (each.kind, each.value, *each.cases)}
        told = {each.kind for each in [each for each in self.rest if each.kind not in ("comma", "open")][:2]}
        acts = "by" in signs or sum(each.kind in PIECES for each in self.tokens) == 1
        further = {
            "facing": signs & {*FACINGS},
            "count": "change" in signs,
            "hurt": acts and told in ({"number", "damage"}, {"number", "points"}),
        }
        return signs | {sign for sign, holds in further.items() if holds}

    def _tacit(self, kind: str, word: str) -> WrittenDeed | None:
        """The deed with a verb that is left out, if the nouns have one of its signs or it is due."""
        if not (frame := self._frames(kind).get(word)) or not frame.signs:
            return None
        if self._is_told() and "hurt" not in frame.signs and "told" not in frame.understood:
            return None
        signs = self._signs()
        if self.before.kind == "open" and signs.isdisjoint(("card", "slot", "gun")) and word != "pay":
            return None  # it is a count in passing: "(hand: 3)"
        dealt = self.context.setting_up and word in self.grammar.opening and "gun" in signs
        due = (kind == CLAUSE and self.in_line and word in self._due()) or (dealt and signs & {"count", "number"})
        return self._deed(kind, word, None, tacit=True) if due or signs & frame.signs else None

    def _nouns(self, word: str, frame: Frame, at: int | None) -> list[Token] | None:
        """The words but for the verb and its helpers. None if there is another verb."""
        nouns: list[Token] = []
        for index, each in enumerate(self.tokens):
            again = at is not None and word in each.verbs and each.value != self.tokens[at].value
            helps = again or not frame.helpers.isdisjoint(each.verbs)
            if index == at:
                nouns.append(Token("colon", ""))
            elif not each.kind:  # a helper that stands apart before the verb has a deed of its own
                if not helps or (at is not None and index + 1 < at and "by" not in each.cases):
                    return None
            elif not helps or (each.kind != each.value and any(each.kind in role.kinds for role in frame.roles)):
                nouns += [each] * (each.kind != "heading" and not (each.kind == "effect" and self.context.cause.card))
        return nouns

    def _deed(self, kind: str, word: str, at: int | None, *, tacit: bool = False) -> WrittenDeed | None:
        """The deed with this verb, which is `at` that word or is not said."""
        context, story, grammar, frame = self.context, self.story, self.grammar, self._frames(kind)[word]
        if (nouns := self._nouns(word, frame, at)) is None:
            return None
        subject, nouns = _subject(nouns, context.seat, aimed=word in _AIMS)
        owners = [story.owner(each.value) for each in nouns if each.kind == "gun" and word not in _AIMS]
        named = subject or "".join(owners[:1])
        seat = self._mover(word, subject, named) if kind == MOVE else self._answerer(word, subject, named)
        wanted = (grammar.same.get(word, word), ANYTHING * self.in_line) if kind == CLAUSE else ()
        asking = [each for each in self.asked if each.word in wanted]
        aims = kind == CLAUSE and word not in grammar.moves and word != "pay"  # "mills a deck" picks that deck
        tag = context.cause.card * any(each in asking or (aims and each.word == "target") for each in self.of_cause)
        filled = self._filled(Clause(word, (), seat, tag), frame, nouns, tacit=tacit) if seat else None
        if not filled or not self._is_whole(kind, word, filled, at):
            return None
        asked = next((each for each in asking if each.seat == seat), None)
        # What a power asks only of the rival is the rival's, unless it is a cost or is said to be somebody else's.
        rivals = asking and not asked and not context.joined and (not named or "discard" in wanted)
        if rivals and [each.word for each in grammar.meant(filled.clauses[0], story, tacit)] != ["pay"]:
            asked, seat = asking[0], asking[0].seat
        clauses: list[Clause] = []
        for _, args, *_ in filled.clauses:
            if word == "target" and not context.joined and not (asked and asked.shares):
                args = tuple(dict.fromkeys(arg.partition("*")[0] for arg in args))
            if not (meant := grammar.meant(Clause(word, args, seat, tag), story, tacit)):
                return None
            clauses += meant
        return WrittenDeed(kind, word, Filled(tuple(clauses), *filled[1:]), subject, asked)

    def _filled(self, bare: Clause, frame: Frame, nouns: Sequence[Token], *, tacit: bool) -> Filled | None:
        """With the words that the story supplies, if the nouns are not enough."""
        word, seat = bare.word, bare.seat
        if (filled := fill(word, frame, tuple(phrases_of(nouns, seat)), seat)) or (tacit and "hurt" in frame.signs):
            return filled
        unsaid = self.grammar.unsaid(bare, self.story, any(each.kind in ("each", "both") for each in nouns))
        supplied = [Token(kind_of(each, self.story.rules), each, cases=frame.roles[0].cases[:1]) for each in unsaid]
        if not supplied or any(each.kind == supplied[0].kind and {"to", "by"} & {*each.cases} for each in nouns):
            return None
        return fill(word, frame, tuple(phrases_of([*supplied, *nouns], seat)), seat)

    def _mover(self, word: str, subject: Seat, named: Seat) -> Seat:
        """A sentence with no subject has that of the last one, as long as that player's turn lasts."""
        context = self.context
        if subject or (context.lead and context.last in ("", CAUSE)):
            return subject or context.lead
        over = word != self.grammar.ending and self.story.has_ended(context.seat)
        return named or context.lead or context.seat * (not over)

    def _answerer(self, word: str, subject: Seat, named: Seat) -> Seat:
        context, mover = self.context, self.story.move.seat
        if word in self.grammar.rivals and mover and not (subject or context.joined):
            return RIVAL[mover]
        return named or context.speaker or context.seat or mover

    def _is_whole(self, kind: str, word: str, filled: Filled, at: int | None) -> bool:
        if not filled.clauses[0].args and kind == CLAUSE and word not in self.grammar.moves:
            return word == "refill" or (self.context.joined and word not in _AIMS)
        # A target that is no argument of the verb stands before it. After it, a target is a clause of its own.
        return not filled.answers or at is None or not any(each.kind in PIECES for each in self.tokens[at + 1 :])


def _if_asked(deed: WrittenDeed | None) -> list[WrittenDeed]:
    return [deed] if deed and deed.asked else []


def _subject(tokens: list[Token], mover: Seat, *, aimed: bool) -> tuple[Seat, list[Token]]:
    """Who is said to act, and the other words. Before a target, a bare name is the target's owner."""
    words = [index for index, each in enumerate(tokens) if each.kind not in (*SIGNS, "dealt")]
    marked = [index for index in words if tokens[index].kind in ("seat", "rival") and "subject" in tokens[index].cases]
    for index in marked or words[:1]:
        token, after = tokens[index], tokens[index + 1 : index + 2]
        owns = (aimed or token.kind == "rival") and after and after[0].kind not in (*SIGNS, "seat", "count")
        seat = token.value if token.kind == "seat" else RIVAL.get(mover, "") * (token.kind == "rival")
        if seat and (marked or (token.cases in ((), ("of",)) and not owns)):
            return seat, [each for at, each in enumerate(tokens) if at != index and (at > index or at in words)]
    return "", tokens
