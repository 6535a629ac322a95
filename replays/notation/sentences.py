"""Reads a Korean or Japanese sentence from left to right, part by part.

A part is a heading, a report, a cause ("with Rapid Charge"), a deed or a remark, tried in that order. Every word must
belong to one. Where a part leaves out its subject or its verb, what the record has said before supplies it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...domain.core.grammar import Cause, Story
from ...domain.core.moves import Clause
from ...domain.core.seats import RIVAL
from . import reports
from .asked import asked_by
from .boundaries import deed_ends, is_bracketed, piece, remark_ends, run_ends, without_asides
from .deeds import CAUSE, CLAUSE, MOVE, Context, Deed, Words
from .frames import Filled
from .tokens import PIECES, SIGNS, TOLD, Token, is_doing, is_told
from .vocabulary import Vocabulary

MAX_SENTENCE = 300  # characters between two semicolons
NOTE, HEADING = "note", "heading"
REMARK = "remark"  # unlike a note, it is not published
IMPLIED = "implied"  # a move that its clause announces, and that a later line may name again
PASSING = ("state", "again")
_NAMES = ("card", "gun", "gunner", "skill", "slot", "effect")


class Said(NamedTuple):
    """One thing that a sentence says."""

    kind: str  # `move`, `clause`, one of those above, `see` or `result`
    clause: Clause
    place: tuple[int, int] = (0, 0)  # of its words in the text
    faced: bool = True  # false of a move that does not say which way up its card goes


class Unclear(Exception):
    """A sentence that has no reading, or several for one `place` of its text."""

    def __init__(self, readings: Sequence[Sequence[Said]] = (), place: tuple[int, int] = (0, 0)) -> None:
        self.readings = readings
        self.place = place


class _Part(NamedTuple):
    end: int  # the index of the token after it
    said: Sequence[Said]
    context: Context  # for what follows


class Sentence:
    def __init__(self, text: str, tokens: Sequence[Token], vocabulary: Vocabulary) -> None:
        self.text = text
        # A record may describe a card in passing. In a question, that is a fact which the verdict rests on.
        self.passing = [each for each in tokens if each.kind in PASSING]
        self.tokens = [
            *without_asides([each for each in tokens if each.kind not in PASSING]),
            Token("stop", "", (), False, len(text), len(text)),
        ]
        self.vocabulary = vocabulary
        self.grammar = vocabulary.grammar
        self.failed: set[tuple[int, str, bool, str]] = set()

    def read(self, context: Context) -> list[Said]:
        kinds = {each.kind for each in self.tokens}
        if context.setting_up and self._is_about_set_up(kinds):
            return [Said(REMARK, Clause("", (self.text,)))]
        first = next((each for each in self.tokens if each.kind not in SIGNS), self.tokens[-1])
        if first.kind == "seat" and first.cases in ((), ("subject",)):
            context = context._replace(speaker=first.value, lead=first.value)
        if "unreal" in kinds or (said := self._from(0, context)) is None:
            raise Unclear
        return _worded(said, self.text) or [Said(REMARK, Clause("", (self.text,)))]

    def _is_about_set_up(self, kinds: set[str]) -> bool:
        """Such as "each player draws five cards" or "Red's first hand: …", which no move stands for."""
        cards = sum(int(each.value) if each.kind == "count" else each.kind == "card" for each in self.tokens)
        drawn = all("draw" in each.verbs for each in self.tokens if is_doing(each))
        if (
            self.grammar.dealt
            and drawn
            and "slot" not in kinds
            and ("dealt" in kinds or cards >= self.grammar.dealt - 1)
        ):
            return True
        return bool(kinds & {"both", "each"}) and kinds.isdisjoint(("card", "gun", "seat"))

    def _from(self, start: int, context: Context) -> list[Said] | None:
        tokens = self.tokens
        while start < len(tokens) and tokens[start].kind in SIGNS:
            start += 1
        if start == len(tokens):
            return None if context.fronted else []
        state = (start, context.last, bool(context.fronted), context.cause.card)
        if state in self.failed:
            return None
        others = (self._recalls, self._headings, self._reports, self._causes, self._deeds, self._facts, self._remarks)
        for parts in (self._causes, self._deeds) if context.fronted else others:
            for part in parts(start, context):
                if (rest := self._from(part.end, part.context)) is not None:
                    return [*part.said, *rest]
        self.failed.add(state)
        return None

    def _place(self, start: int, end: int) -> tuple[int, int]:
        return self.tokens[start].start, self.tokens[end - 1].end

    def _words(self, kind: str, start: int, end: int) -> Said:
        return Said(kind, Clause(""), self._place(start, end))

    # Causes and deeds

    def _recalls(self, start: int, context: Context) -> Iterator[_Part]:
        """ "Against Red's shot" speaks of the last move, and makes no new one."""
        move = context.story.move
        for end in run_ends(self.tokens, start, ("seat", "rival", "gun", "card", "skill")) or [start]:
            verb, names = self.tokens[end], {each.value for each in self.tokens[start:end]}
            if move.word in verb.verbs and verb.cases == ("to",) and names <= {*move.args, move.seat, "rival"}:
                yield _Part(end + 1, (), context)

    def _causes(self, start: int, context: Context) -> Iterator[_Part]:
        """Such as "Ran's ability", "with Capacitor", "uses Smoke", or a bare "Rapid Charge" in a list of moves."""
        tokens, story, at = self.tokens, context.story, start
        seat = context.speaker or context.seat
        if tokens[at].kind == "seat" and tokens[at].cases in ((), ("subject",), ("of",)):
            seat, at = tokens[at].value, at + 1 + (tokens[at + 1].kind in ("comma", "colon"))
        if (named := tokens[at]).kind not in _NAMES or not seat:
            return
        end = at + (named.kind != "effect")
        by_effect = tokens[end].kind == "effect"
        end += by_effect
        cases = tokens[end - 1].cases
        activated = not tokens[end].kind and not {"perform", "play", "show"}.isdisjoint(tokens[end].verbs)
        listed = not (by_effect or cases) and tokens[end].kind == "comma" and tokens[end + 1].kind == named.kind
        if listed or cases in (("to",), ("and",), ("from",), *[("object",)] * (not activated)):
            return
        end += activated
        cause = Cause(
            named.value * (named.kind != "effect"), seat, by_effect, cases[:1] in (("by",), ("subject",)), activated
        )
        if not (clause := self.grammar.cause(cause, story)) or (
            cases == ("object",) and not (clause.word or by_effect)
        ):
            return
        rest = piece(tokens, end + (tokens[end].kind == "colon" and tokens[end + 1].kind == "not"))
        denied, asked = any(each.kind in ("not", "never") for each in rest), asked_by(clause, story)
        if not clause.word:  # a power that is at work without a move
            after = context._replace(cause=clause, speaker=clause.seat, lead=context.lead or seat, last=CAUSE, verb="")
            uses = [each for each in asked if each.word == "use" or end + 1 == len(tokens)]
            use = Deed(CLAUSE, "use", Filled((Clause("use", (clause.card,), clause.seat),)), seat, *uses[:1])
            yield (
                self._done(use, start, end, after)
                if uses and not denied
                else _Part(end, [self._words(CAUSE, start, end)], after)
            )
        elif not context.joined and not (denied and not tokens[end - 1].ended and not activated):
            if rest and rest[0].kind == "count" and self.text[rest[0].start] in "x×":
                return
            bare = bool(rest) and not activated and bool(clause.args)
            # Before a verb, a name is that verb's object, unless the verb begins what goes with the card.
            own = len(rest) > 1 or tokens[end + len(rest)].kind == "colon"
            verbs = {"pay", *(each.word for each in asked)} if own and bare else set[str]()
            if (
                rest
                and not tokens[end - 1].ended
                and "by" not in cases
                and (
                    rest[0].kind == "unknown" or (is_doing(rest[0]) and verbs.isdisjoint(rest[0].verbs) and clause.args)
                )
            ):
                return
            kind = CLAUSE if clause.word in self.grammar.clauses else MOVE
            part = self._done(Deed(kind, clause.word, Filled((clause,)), seat), start, end, context)
            yield part._replace(context=part.context._replace(last=CAUSE)) if bare else part

    def _deeds(self, start: int, context: Context) -> Iterator[_Part]:
        precedes = self.grammar.precedes
        for end in deed_ends(self.tokens, start):
            found = Words(self.tokens, start, end, context).deeds()
            if len(found) > 1:
                readings = [[Said(each.kind, clause) for clause in each.filled.clauses] for each in found]
                raise Unclear(readings, self._place(start, end))
            for deed in found:
                if context.fronted and deed.head.word not in precedes[context.fronted[0].word]:
                    continue
                settled = deed.kind == CLAUSE and (
                    deed.verb in self.grammar.moves or (context.last and self.tokens[end].kind in SIGNS)
                )
                if deed.verb in precedes and not (context.fronted or settled):
                    fronted = deed.head._replace(word=deed.verb)
                    yield _Part(end, (), context._replace(fronted=(fronted,), speaker=deed.subject or context.speaker))
                yield self._done(deed, start, end, context)

    def _done(self, deed: Deed, start: int, end: int, context: Context) -> _Part:
        """What a deed says, with the moves and clauses that it implies, and the story after it."""
        grammar, story, head, filled = self.grammar, context.story, deed.head, deed.filled
        moved, place = deed.kind == MOVE, self._place(start, end)
        ended = bool(story.turn) and (story.move.word, story.move.seat) == (grammar.ending, head.seat)
        dealt = context.setting_up and [each[:2] for each in filled.clauses] == [("draw", ("?",))] * grammar.dealt
        if dealt or not head.word or (ended and moved and head.word == grammar.ending and grammar.tallies):
            return _Part(end, [self._words(REMARK, start, end)], context._replace(last=deed.kind))
        said = [Said("see", Clause("see", filled.facts))] * bool(filled.facts and moved)
        if not (moved or context.joined):
            word = (
                grammar.ending
                if deed.asked and deed.asked.at_the_end
                else grammar.begins(head, story, bool(deed.asked))
            )
            said += [Said(IMPLIED, Clause(word, (), head.seat))] * bool(word and (word, head.seat) != story.move[:3:2])
        if (
            head.word != "refill" or head.args or not (context.fronted or (story.clauses[1:] and not said))
        ):  # not "draws two and refills the hand"
            for each in filled.clauses:
                faced = not moved or "".join(each.args[-1:]) in filled.faced
                said.append(Said(deed.kind, each._replace(word=grammar.same.get(each.word, each.word)), place, faced))
        for each in said:
            story = _after(story, each)
        for each in (*context.fronted, *filled.answers):
            for clause in grammar.meant(each._replace(seat=head.seat), story, False):
                said.append(Said(CLAUSE, clause))
                story = _after(story, said[-1])
        after = Context(
            story,
            head.seat if moved else context.seat or story.move.seat,
            deed.subject or head.seat,
            context.joined,
            context.setting_up and (not moved or head.word in grammar.opening),
            lead=head.seat * moved,
            last=deed.kind,
            verb=deed.verb,
            cause=context.cause if head.card else Clause(""),
        )
        return _Part(end, said, after)

    # Headings and reports

    def _headings(self, start: int, context: Context) -> Iterator[_Part]:
        tokens, story, grammar = self.tokens, context.story, self.grammar
        for end in (
            run_ends(tokens, start, reports.IN_A_HEADING)
            if context.last in ("", HEADING) and not context.joined
            else ()
        ):
            words = tokens[start:end]
            unknown = [each.value for each in words if each.kind == "unknown"]
            closed = (
                SIGNS.count(tokens[end].kind)
                or SIGNS.count(words[-1].kind)
                or (words[-1].kind in reports.HEADINGS and not unknown)
            )
            heading = reports.heading_in(words, whole=end + 1 == len(tokens)) if closed else None
            if not heading or any(map(self.vocabulary.may_hide_a_move, unknown)):
                continue
            move = story.move
            seat = heading.seat * (not heading.word or not context.setting_up)
            seat = seat or (RIVAL[move.seat] if move.word == grammar.ending and grammar.tallies else "")
            row = "".join([grammar.compounds.get((each, ""), each) for each in heading.args[:1]]) or story.row * bool(
                seat
            )
            # A turn that does not end by itself has ended, if the next has begun.
            open_turn = (
                story.turn and "finish" in grammar.moves and move.word not in ("", grammar.ending, *grammar.opening)
            )
            passes = grammar.meant(Clause("finish", (), move.seat), story, True) if open_turn else ()
            said = [
                *(Said(MOVE, each) for each in passes if each.word),
                Said(HEADING, Clause(heading.word, (seat, row), heading.seat)),
            ]
            after = Context(
                story._replace(turn=0, row=row, open=False), seat, setting_up=context.setting_up, last=HEADING
            )
            yield _Part(end, [*said, self._words(REMARK, start, end)], after)

    def _reports(self, start: int, context: Context) -> Iterator[_Part]:
        """Who has won, and the players' scores."""
        tokens, after = self.tokens, context._replace(last=NOTE)
        for end in run_ends(tokens, start, reports.IN_A_RESULT):
            if tokens[end].kind != "not" and (result := reports.result_in(tokens[start:end])):
                yield _Part(end, [Said("result", result, self._place(start, end))], after)
        measured = tokens[start - 1].kind == "colon" and tokens[start - 2].kind in TOLD  # "damage: Red 3"
        for end in run_ends(tokens, start, reports.IN_A_SCORE) if self.grammar.tallies and not measured else ():
            closed = (
                tokens[end].kind in (*SIGNS, "seat", "heading")
                or tokens[end - 1].kind in SIGNS
                or "by" in tokens[end - 1].cases
            )
            if closed and tokens[end - 1].kind != "seat" and (scores := reports.scores(tokens[start:end])):
                facts = [f"{seat}.{self.grammar.tallies[0]}={number}" for seat, number in scores]
                yield _Part(end, [Said("see", Clause("see", tuple(facts)))], after)

    def _facts(self, start: int, context: Context) -> Iterator[_Part]:
        """Without `see`, only a number or a corpse is a fact: a slot and a card could be a move that lacks its verb."""
        words = piece(self.tokens, start)
        counted = words[-1].kind in ("number", "count", "corpse") and words[-2:][0].kind != "gun"
        plain = not any(
            is_doing(each) or each.kind in ("outcome", "heal", "life") or "to" in each.cases for each in words[:-1]
        )
        if counted and plain and not context.last and (fact := reports.fact_in(words, "")):
            yield _Part(start + len(words), [Said("see", Clause("see", fact))], context._replace(last=NOTE))

    # Remarks

    def _remarks(self, start: int, context: Context) -> Iterator[_Part]:
        """What a move did, and anything else that cannot hide a move. Any words will do."""
        for end in remark_ends(self.tokens, start):
            if any(
                each.kind == "unknown" and self.vocabulary.may_hide_a_move(each.value)
                for each in self.tokens[start:end]
            ):
                return
            if kind := self._remark(start, end, context):
                yield _Part(end, [self._words(kind, start, end)], context._replace(last=NOTE))

    def _remark(self, start: int, end: int, context: Context) -> str:
        """Whether these words are a note, a remark or neither."""
        words, story = self.tokens[start:end], context.story
        kinds = {each.kind for each in words}
        pieces = [each for each in words if each.kind in PIECES and each.kind != each.value]
        at_work = {arg.rpartition(".")[2].lstrip("+") for clause in story.clauses for arg in clause.args}
        playable = any(each.value not in at_work and self._is_playable(each.value, story) for each in pieces)
        if "not" in kinds:
            return REMARK if playable else NOTE  # "does not use Smoke" gives a hidden card away
        if playable:
            return ""
        if is_bracketed(self.tokens, start) and all(each.value in at_work for each in pieces if each.kind == "card"):
            return NOTE
        effect = context.cause.card or context.last == CAUSE or context.verb in self.grammar.precedes.get("target", ())
        if is_told(words) or (effect and "number" in kinds):
            blow = reports.is_blow(words) and (not effect or "gun" in kinds)
            return "" if blow or ("count" in kinds and not context.last) else NOTE
        if pieces or "dealt" in kinds or ("" in kinds and "unknown" in kinds and end + 1 < len(self.tokens)):
            return NOTE if context.last == NOTE and kinds <= {"seat", "card", "slot"} and len(pieces) == 1 else ""
        if kinds == {"number"} and context.last in (MOVE, CLAUSE) and self.tokens[end].value != ".":
            return ""  # it may belong to the deed
        alone = not context.last and end + 1 == len(self.tokens)
        if alone and "seat" in kinds and not (context.setting_up and "unknown" in kinds):
            return ""  # a player does something that is not understood
        return NOTE if context.last == NOTE else REMARK

    def _is_playable(self, word: str, story: Story) -> bool:
        """Whether to name a card would be to play it."""
        clause = self.grammar.cause(Cause(word, RIVAL.get(story.move.seat, "A"), False, False, False), story)
        return bool(clause and clause.args) and not any(each.args[:1] == (word,) for each in story.moves)


def _after(story: Story, said: Said) -> Story:
    if said.kind == CLAUSE:
        return story._replace(clauses=(*story.clauses, said.clause))
    if said.kind in (MOVE, IMPLIED):
        moves, turn = (*story.moves, said.clause), story.turn + 1
        return story._replace(clauses=(said.clause,), moves=moves, turn=turn, open=said.kind == IMPLIED)
    return story


def _worded(said: Sequence[Said], text: str) -> list[Said]:
    """Gives notes their text. Neighbours become one, and a cause is a part of it unless a clause answers the cause."""
    found: list[Said] = []
    for each, after in zip(said, [*said[1:], None], strict=False):
        if each.kind == CAUSE and after and after.kind in (CLAUSE, IMPLIED):
            continue
        if each.kind in (NOTE, CAUSE, REMARK):
            kind, (start, end) = REMARK if each.kind == REMARK else NOTE, each.place
            start = found.pop().place[0] if found and found[-1].kind == kind else start
            unclosed = text.count("(", start, end) - text.count(")", start, end)
            each = Said(kind, Clause("", ("(" * -unclosed + text[start:end] + ")" * unclosed,)), (start, end))
        found.append(each)
    return found
