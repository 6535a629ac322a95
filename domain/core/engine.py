"""The engine: it resolves one move, as straight-line code that checks rules, asks questions and emits events."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Final, NoReturn, TypeVar

from mypy_extensions import mypyc_attr

from .answers import SILENCE, Answerer
from .clues import Clue
from .effects import Fired, Trigger
from .event_values import OngoingEffect
from .events import Derivation, EffectLapsed, Emitted, Event, GameEnded
from .in_force import InForce
from .moves import Clause, Group, Unnamed, Unreadable
from .position import Position
from .powers import NO_DATA, Power, Source
from .questions import Implied, Question, WhichFirst
from .rules import Rule, Violation
from .seats import NOBODY, PUBLIC, RIVAL, Seat, Seen
from .stated import CHOICES, Meaning, StatedEffect
from .text import Text, say
from .tuples import build
from .zones import Cards

if TYPE_CHECKING:
    from .definition import Ruleset
    from .facts import Facts

P = TypeVar("P", bound=Position)
T = TypeVar("T")
MAX_NESTING: Final = 40
MAX_TRIGGERED: Final = 2000  # in one move. Powers that set each other off multiply long before they nest that deep


class Halt(Exception):
    """The move cannot physically go on, or the game has ended. Its events so far stand."""


class Refused(Exception):
    """A strict engine met a failed check."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Engine(InForce[P]):
    """A game's rules subclass this. Nothing is pending between moves: the position is all there is."""

    # With a game's own, there are over 30 attributes. Without slots, CPython would then find each of them more slowly.
    __slots__ = (
        "_facts", "answers", "asked", "askers", "by", "cause", "chain", "checks_only", "clues", "conditions", "doubts",
        "entries", "exposed", "header", "lacks_data", "mere_text", "offers_need_tag", "options", "reacted", "seen",
        "seen_later", "states_effects", "strict", "unchecked", "violations", "waiting",
    )  # fmt: skip
    stated_words: ClassVar[tuple[str, ...]] = ()  # see `meaning`

    def __init__(self, rules: Ruleset, position: P) -> None:
        super().__init__(rules, position)
        self.options = rules.options
        # Whether something without data is in the game, so that a `do` clause has a place.
        self.states_effects = bool(rules.declared) or NO_DATA in rules.watched
        self.strict = False  # stop at the first failed check, as when trying moves out
        self.checks_only = False  # stop after the last check, as when listing the legal moves
        self.conditions: list[tuple[str, bool | None]] | None = None  # set a list to collect every check
        self.asked: list[Question[Any]] | None = None  # likewise, every question
        self._facts: Facts[Any] | None = None
        self.reset(SILENCE)

    @property
    def facts(self) -> Facts[Any]:
        self._facts = self._facts or self.rules.title.facts(self)
        return self._facts

    def reset(self, answers: Answerer) -> None:
        """Get ready for the next statement."""
        self.answers = answers
        self.entries: list[Emitted] = []
        self.violations: list[Violation] = []
        self.doubts: tuple[Violation, ...] = ()  # the checks that depend on a card that nobody named
        self.clues: tuple[tuple[int, Clue], ...] = ()  # each with the number of events before it
        self.exposed: tuple[tuple[str, str], ...] = ()  # zone and card: shown, even if the move is taken back
        self.unchecked: tuple[Text, ...] = ()  # where the move rests on something for which we have no data
        self.mere_text: tuple[str, ...] = ()  # the powers met that have only their text, and may allow the move
        self.lacks_data: tuple[str, ...] = ()  # the cards that bear on the move, and have a power without data
        self.seen: Seen = PUBLIC  # who sees the cards in the verb's own arguments
        self.seen_later = False  # whether those are shown to all once set-up is over
        self.header: Clause | None = None  # the one being checked, while the game is laid out
        self.cause = 0
        self.by = ""
        self.askers: tuple[str, ...] = ()
        self.offers_need_tag: Seat = ""  # this seat's optional questions take only clauses that name their card
        self.waiting: list[Fired] = []
        self.reacted: tuple[str, ...] = ()  # the cards whose triggers have come up
        self.chain: tuple[object, ...] = ()  # the powers that are resolving, outermost first

    # What each game supplies

    def begin(self, headers: Mapping[str, Clause]) -> None:
        """Lay the game out for its set-up moves."""
        raise NotImplementedError

    def resolve(self, move: Clause) -> None:
        raise NotImplementedError

    def conclude(self) -> None:
        """End a turn that was left open, now that a result follows."""

    def candidates(self) -> Iterator[Group]:
        """The moves worth trying."""
        raise NotImplementedError

    def by_chance(self, move: Clause, rng: Random) -> Clause:
        """A candidate with the chance outcome that its verb's own arguments name."""
        return move

    def react(self, fired: Fired) -> None:
        raise NotImplementedError

    def rank(self, fired: Fired) -> int:
        """The default order of one player's simultaneous effects."""
        return 0

    def which_first(self, waiting: Sequence[Fired]) -> WhichFirst:
        return WhichFirst(waiting)

    def derive(self) -> Iterator[Derivation]:
        """The facts that only the rules can work out."""
        return iter(())

    def changes(self) -> tuple[Derivation, ...]:
        """Those of them that differ from what the position has noted."""
        return tuple([fact for fact in self.derive() if self.position.derived(fact.path) != fact.value])

    def ask_afterwards(self) -> None:
        """A written move has said more than was asked. Ask for what it may have added, such as what was implied."""
        while self.reacted:
            if not self.ask(Implied(("",), self.reacted)):
                break

    def forbidding(self, deed: str, seat: Seat, cards: Cards) -> Violation | None:
        """The rule against a deed that a player added to this move, although nothing in it called for that."""
        return None

    def power_at_work(self) -> str:
        """The first that has done something in this move, if any."""
        return next((by for _, _, by in self.entries if by in self.rules.powers), "")

    def meaning(self, clause: Clause) -> Meaning[Any]:
        """What a clause with one of `stated_words` does, where a card without data calls for it."""
        raise NotImplementedError

    def uncalled_for(self, clause: Clause) -> Violation | None:
        """What any other deed breaks that no rule and no card called for. With None, its clause is unreadable."""
        return None

    def hides(self, clause: Clause, word: str) -> bool:
        """Whether a word of a clause is `?` to those who did not see its cards."""
        return self.rules.is_card(word)

    # Reading a move's own arguments

    def misread(self, move: Clause, template: str, word: str) -> Unreadable:
        hint = say("Write it like this: {}", self.rules.title.words.usage[move.word])
        return Unreadable(template, word, at=move, word=word, hint=hint)

    def arguments(self, move: Clause, count: int, last: str = "") -> tuple[str, ...]:
        """Exactly so many. The final one may be left out if `last` stands in for it."""
        args = (*move.args, last) if last and len(move.args) == count - 1 else move.args
        if len(args) > count:
            raise self.misread(move, "`{}` is one word too many", args[count])
        if len(args) < count:
            raise self.misread(move, "`{}` needs more words", move.word)
        return args

    def card_named(self, move: Clause, word: str) -> str:
        if not self.rules.is_card(word):
            raise self.misread(move, "`{}` is not a card", word)
        return word

    def unnamed(self, at: Clause | None = None) -> NoReturn:
        """A card that everyone sees was written as `?`. An illegal move needs no name to be found illegal."""
        raise Halt if self.violations else Unnamed(at)

    # What the rules and the cards use

    def play(self, move: Clause) -> None:
        if self.states_effects:
            self._meet_unchecked_powers()
        try:
            self.resolve(move)
        except Halt:
            return
        if self.states_effects:
            self._meet_unchecked_powers()

    def _meet_unchecked_powers(self) -> None:
        """Such a power could bear on any move of either player, for as long as it is in force."""
        for ability, _ in self.powers(NO_DATA):
            self.meets(ability.power)

    def checks_passed(self) -> None:
        """The rules call this where nothing that follows can make the move illegal."""
        if self.checks_only:
            raise Halt

    def need(self, holds: object, rule: Rule, template: str, *values: object, by: str = "") -> bool:
        """Check a rule. A failed check is recorded and the move goes on; None means that it cannot be known."""
        if holds and self.conditions is None:
            return True
        return self.weigh(holds, rule, template, values, by)

    def weigh(self, holds: object, rule: Rule, template: str, values: tuple[Any, ...], by: str = "") -> bool:
        """As `need`, with the values of the message as a tuple."""
        if self.conditions is not None:
            self.conditions.append((rule, None if holds is None else bool(holds)))
        if holds:
            return True
        if self.checks_only and holds is not None:
            raise Refused  # nobody will ask why
        violation = Violation(rule, Text(template, values), by)
        if holds is None:
            self.doubts += (violation,)
            return True
        self.violate(violation)
        return False

    def need_secretly(self, holds: bool | None, rule: Rule, template: str, *values: object) -> bool:
        """Check a rule that depends on a hidden card, so that no view may show the finding."""
        if holds and self.conditions is None:
            return True
        if holds is False:
            self.violate(Violation(rule, say(template, *values), seen=NOBODY))
            return False
        return self.weigh(holds, rule, template, values)

    def require(self, holds: object, rule: Rule, template: str, *values: object) -> None:
        """Check a rule without which the move cannot physically be made."""
        if (not holds or self.conditions is not None) and not self.weigh(bool(holds), rule, template, values):
            raise Halt

    def violate(self, violation: Violation) -> None:
        if self.header:
            violation = violation._replace(line=self.header.line)
        if violation not in self.violations:
            self.violations.append(violation)
        if self.strict:
            raise Refused

    def violate_all(self, violations: Iterable[Violation]) -> None:
        for violation in violations:
            self.violate(violation)

    def ask(self, question: Question[T]) -> T | None:
        """The answer, or None if the offer is declined or the instruction cannot be followed."""
        question.askers = question.askers or self.askers
        if self.asked is not None:
            self.asked.append(question)
        if question.optional and question.seat == self.offers_need_tag:
            question.needs_tag = True
        try:
            answer, faults = self.answers.answer(question)
        except Unreadable:
            if self.violations:
                return None  # an illegal move needs no clauses to be found illegal
            raise
        if faults:
            self.violate_all(faults)
        return answer

    def clue(self, clue: Clue) -> None:
        self.clues += ((len(self.entries), clue),)

    def emit(self, event: Event, by: str = "") -> None:
        event.apply(self.position)
        self.entries.append((event, self.cause, by or self.by))
        if type(event) in self.rules.watched and (triggers := self.powers(type(event))):
            self.waiting += self._fired(triggers, event, len(self.entries))

    def under(self, event: Event | None, by: str = "") -> Scope:
        """Emit an event as the cause of all that the `with` block emits. Reactions wait for the end of the block."""
        return Scope(self, event, by)

    def announce(self, event: Event, by: str) -> None:
        """Emit an event, and resolve the reactions to it at once."""
        event.apply(self.position)
        self.entries.append((event, self.cause, by))
        if type(event) in self.rules.watched and (triggers := self.powers(type(event))):
            self.settle(self._fired(triggers, event, len(self.entries)))

    def wield(self, power: Power, source: Source) -> None:
        """From here to the end of the scope, this power is at work."""
        self.by = power.key
        self.askers = (power.card, source.card)

    def rests_on(self, card: str) -> None:
        """Note the use of a card, in case it is one without data."""
        if card in self.rules.cards and self.rules.cards[card].declared:
            self.lacks_data += (card,)
            self.leave_unchecked(say("there is no data for {:card}, so its powers are not checked", card))

    def meets(self, power: Power | None) -> None:
        """Note the use of a power, in case it has only its text."""
        if power and power.unchecked:
            self.lacks_data += (power.card,)
            self.mere_text += (power.key,)
            self.leave_unchecked(say("{:power} has only its text, which is not checked", power.key))

    def do_as_stated(self) -> None:
        """Apply what the record says that cards without data did."""
        self._meet_unchecked_powers()
        words = (*CHOICES, *self.stated_words) if self.lacks_data else ()
        while said := self.ask(StatedEffect((*self.rules.cards, *self.rules.shared), words, self.meaning)):
            if said.meaning:
                said.meaning.carry_out(said.answer)
            elif said.clause.word == "do":
                self.facts.state(said.clause)
            self.unchecked = self.unchecked or (say("what `do` states is not checked"),)

    def notice(self, event: Event) -> None:
        """Set off the triggers that listen for something that is not logged."""
        if triggers := self.powers(type(event)):
            self.waiting += self._fired(triggers, event, len(self.entries))

    def interrupt(self, event: Event) -> None:
        """Resolve the triggers that come before an event takes effect."""
        if triggers := self.powers(("before", type(event))):
            self.settle(self._fired(triggers, event, self.cause))

    def lapse(self, is_over: Callable[[OngoingEffect], object]) -> None:
        for effect in self.position.lasting:
            if is_over(effect):
                self.emit(EffectLapsed(effect), effect.power)

    def leave_unchecked(self, text: Text) -> None:
        self.unchecked += () if text in self.unchecked else (text,)

    def _fired(self, triggers: list[tuple[Trigger, Any]], event: Event, cause: int) -> list[Fired]:
        fired: list[Fired] = []
        for trigger, source in triggers:
            if trigger.when(self.position, source, event):
                fired.append(build(Fired, (trigger, source, event, cause)))
        return fired

    def priority(self) -> Seat:
        """Whose simultaneous effects resolve first."""
        return self.position.turn

    def settle(self, waiting: list[Fired]) -> None:
        if not waiting:
            return
        by_seat = [waiting.copy()]
        if len(waiting) > 1:
            first = self.priority()
            waiting.sort(key=self.rank)
            by_seat = [[fired for fired in waiting if fired.source.seat == seat] for seat in (first, RIVAL[first])]
        for own in by_seat:
            while own:
                fired = own.pop(self.answers.answer(self.which_first(own))[0] or 0)
                self.reacted += fired.cards
                if len(self.reacted) > 2 * MAX_TRIGGERED:  # each is there with its bearer
                    raise Unreadable("a move sets off at most {} powers, which is the limit", MAX_TRIGGERED)
                cause, self.cause = self.cause, fired.cause
                self.react(fired)
                self.cause = cause

    def enter(self, link: object) -> None:
        """Add a power to the chain that is resolving, until the scope ends."""
        if len(self.chain) >= MAX_NESTING:
            raise Unreadable("effects are nested more than {} deep, which is the limit", MAX_NESTING)
        self.chain += (link,)

    def end_game(self, winner: str, by: str) -> None:
        self.emit(GameEnded(winner), by)
        raise Halt


class Scope:
    """See `Engine.under`. An `unsaid` event is dropped if nothing comes of it, as when an offer is declined."""

    __slots__ = ("by", "engine", "event", "outer", "unsaid")

    def __init__(self, engine: Engine[Any], event: Event | None, by: str, *, unsaid: bool = False) -> None:
        self.engine = engine
        self.event = event
        self.by = by
        self.unsaid = unsaid

    def __enter__(self) -> None:
        engine = self.engine
        self.outer = engine.cause, engine.by, engine.askers, engine.waiting, engine.chain
        engine.waiting = []
        if self.event is not None:
            engine.emit(self.event, self.by)
            engine.cause = len(engine.entries)
            engine.by = self.by

    def __exit__(self, failure: object, *details: object) -> None:
        engine = self.engine
        if failure is None:
            if self.unsaid and engine.cause == len(engine.entries):
                engine.entries.pop()
            elif engine.waiting:
                engine.settle(engine.waiting)
        engine.cause, engine.by, engine.askers, engine.waiting, engine.chain = self.outer
