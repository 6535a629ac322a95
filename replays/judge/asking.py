"""Is it legal, and what follows?"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from ...domain.core.definition import Ruleset
from ...domain.core.events import place
from ...domain.core.judging import guide, is_rule
from ...domain.core.moves import Unnamed
from ...domain.core.position import Value
from ...domain.core.rules import NotedOptions, Option, Violation
from ...domain.core.seats import OMNISCIENT, Viewer
from ...domain.core.text import Text, say
from ...projections.board import fold, viewer_of
from ...projections.history import Step
from ..auditing.audit import replay
from ..auditing.replay import Replay
from ..auditing.reports import Report
from ..notation import words
from ..notation.reader import parse
from ..notation.record import Record, Statement
from ..notation.writer import write_game, write_statement
from ..playing.game import Game
from . import grounds
from .answer import Answer, OpenPoint, Verdict, differences
from .sketch import Sketch
from .trials import Threat, Tried, as_known, attempts, read_moves, refusal, threats
from .unstated import deciding_defaults


def ask(game: Game, *moves: str, at: str | int = "end", view: str = "public") -> Answer:
    """Try moves in a game, or in a `sketch`. Nothing is written.

    In a recorded game the verdict rests only on what the `view` has seen, so that it gives no hidden card away.
    """
    viewer = viewer_of(view)
    return _Inquiry(game.in_view(view).until(at), moves, viewer).answer()


class _Hearing:
    """The moves, tried under one set of rules."""

    def __init__(self, start: Replay, moves: Sequence[Statement], viewer: Viewer) -> None:
        self.start, self.viewer = start, viewer
        self.line = start.branch()
        self.tried = attempts(self.line, moves)
        self.last = self.tried[-1]
        self.made = [each for each in self.tried if each.clean]

    @property
    def unreadable(self) -> Report | None:
        return None if self.last.violations or self.last.wants_a_name else self.last.error

    @cached_property
    def threats(self) -> list[tuple[Tried, Threat]]:
        return [(each, threat) for each in self.made for threat in threats(self.start, each)]

    @cached_property
    def verdict(self) -> Verdict:
        if self.last.violations:
            # What an unseen card does to an earlier move may be the very thing that allows this one.
            return "unknown" if self.threats or any(each.unchecked for each in self.made) else "illegal"
        return "unknown" if self.threats or any(each.unsure for each in self.tried) else "legal"

    @cached_property
    def facts(self) -> dict[str, Value]:
        log = self.line.log[: len(self.start.log) + len(self.made)]
        return fold(self.line.engine.rules.title, log, self.viewer).facts()

    @cached_property
    def later(self) -> list[Tried]:
        """What is still pending, settled with nobody doing anything. Nothing, if a player has a say in it."""
        engine = self.line.engine
        idle = guide(engine.rules.title).idle
        moves = idle(engine.position) if idle and self.last.clean else ()
        tried = attempts(self.line.branch(), [Statement("move", 0, [clause]) for clause in moves])
        return tried if all(each.clean for each in tried) else []

    def winner(self) -> str:
        """In the end, if nobody does anything more."""
        return fold(self.line.engine.rules.title, [*self.line.log, *(each.played for each in self.later)]).winner

    def gist(self) -> object:
        return [(each.played.entries, each.violations, each.doubts, each.error) for each in self.tried + self.later]


class _Inquiry:
    def __init__(self, game: Game, moves: Sequence[str], viewer: Viewer) -> None:
        self.game, self.moves, self.viewer = game, moves, viewer
        self.knower = OMNISCIENT if isinstance(game, Sketch) else viewer
        self.record = game.record()
        self._own_rules = own = game.rules
        self.options = NotedOptions(own.options)
        self.rules = replace(own, options=self.options)
        self.question = read_moves(game, moves)
        self.before = fold(game.title, game.steps, viewer).facts()
        self.base = _Hearing(self._start(game.steps, self.rules), self.question.statements, viewer)
        self.steps = [self._step(each) for each in self.base.made]
        seen = [entry.event for step in self.steps for entry in step.entries]
        said = [self._text(each) for each in self.base.tried]
        self.involved = list(grounds.cards_in([said, seen], self.rules))
        lasting = list(self.base.start.engine.position.lasting)
        self.known = {*self.involved, *grounds.cards_in([list(self.before.values()), lasting], self.rules)}
        if error := self.base.unreadable:
            if not all(map(self._is_open, error.options)):
                error = error._replace(
                    options=(), hints=(say("The answers name hidden cards; `--view all` lists them"),)
                )
            raise refusal(self.question, error)

    def _start(self, steps: Sequence[Step], rules: Ruleset) -> Replay:
        return as_known(steps, self.question, rules, self.knower)

    def _step(self, tried: Tried) -> Step:
        return tried.played.step().seen_by(self.viewer)

    def _text(self, tried: Tried) -> str:
        played = tried.played
        if played.said:
            return played.said.seen_by(self.viewer).text
        return write_statement(played.statement.clauses[:1], self.rules)

    def answer(self) -> Answer:
        base, rules, verdict = self.base, self.rules, self.base.verdict
        unsure = [each for each in base.tried if each.unsure] + [each for each, _ in base.threats]
        deciding = [base.last] if verdict == "illegal" else base.tried
        later = tuple(self._step(each) for each in base.later)
        keys = [doubt.rule for each in deciding for doubt in each.doubts if verdict == "unknown"]
        for each in reversed(deciding):
            keys += grounds.cited(rules, each.before, each.played.entries, each.violations)
        keys += [str(key) for each in deciding for text in each.unchecked for key in text.values if key in rules.powers]
        keys += [key for step in later for key in grounds.followed(rules, step.entries)]
        powers = [key for key in keys if key in rules.powers and rules.powers[key].card in self.known]
        single_source, invented, users = grounds.provenance(rules, [*self.involved, *grounds.cards_in(powers, rules)])
        defaults = self._defaults()
        blamed = defaults if verdict == "illegal" and isinstance(self.game, Sketch) else {}
        answer = Answer(
            verdict=verdict,
            move=self._text(unsure[0] if verdict == "unknown" else base.last),
            reasons=tuple(dict.fromkeys(self._reasons())),
            rules=tuple(dict.fromkeys(key for key in keys if is_rule(key))),
            powers=tuple(dict.fromkeys(powers)),
            conditions=grounds.conditions(rules, deciding),
            defaults=defaults,
            deciding_defaults=deciding_defaults(
                self.game, self.question, base.tried, self._own_rules, blamed, self.involved
            ),
            without_data=self._without_data(),
            assumed=tuple(dict.fromkeys(self._assumed())),
            steps=tuple(self.steps),
            later=later,
            before=self.before,
            changes=differences(self.before, base.facts),
            open_points=tuple(self._open_points()),
            profile=rules.profile,
            single_source=single_source,
            invented=invented,
            users=users,
        )
        clash = None if base.last.violations else self._clash()
        return self._despite(answer, clash) if clash else answer

    def _despite(self, answer: Answer, clash: Report) -> Answer:
        """The answer for a move that passes its checks, but uses a card that cannot be there."""
        tried = self.base.tried[(clash.move or 0) - self.game.moves - 1]
        answer = replace(answer, move=self._text(tried))
        in_sight = set(grounds.cards_in(list(tried.before.facts().values()), self.rules))
        if answer.defaults and not in_sight.issuperset(grounds.cards_in(clash.finding.texts, self.rules)):
            # It is in none of the decks, and those may be ours and not the table's.
            reason = say("{}, unless the position is not as assumed", clash.finding.tell())
            return replace(answer, verdict="unknown", reasons=(reason, *answer.reasons))
        conditions = grounds.conditions(self.rules, [tried])
        return replace(
            answer,
            verdict="illegal",
            reasons=clash.finding.texts,
            rules=tuple(dict.fromkeys((*(doubt.rule for doubt in tried.doubts), *clash.rules))) or answer.rules,
            conditions=tuple(each._replace(holds=bool(each.holds)) for each in conditions),
            steps=(),
            later=(),
            changes={},
            open_points=(),
        )

    # Why

    def _shown(self, violation: Violation) -> Text:
        """A failed check in its own words, unless these name a card that the view has not seen."""
        if self._is_open(violation.text):
            return violation.text
        return say("a hidden card breaks {}; out of the players' sight, `--view all` says how", violation.rule)

    def _reasons(self) -> Iterator[Text]:
        base = self.base
        if base.verdict == "illegal":
            yield from map(self._shown, base.last.violations)
            return
        if base.threats and all(each.clean and not each.doubts for each in base.tried):
            yield say("the move itself breaks no rule")
        for violation in base.last.violations:
            yield say("it is illegal if {}", self._shown(violation))
        for each in base.tried:
            yield from (say("it is illegal if {}", self._shown(doubt)) for doubt in each.doubts)
            for text in each.unchecked:
                yield text if self._is_open(text) else say("there is no data for a hidden card")
            if isinstance(each.played.error, Unnamed) and not each.violations:
                yield say("it depends on a card that both players see and nobody has named; name it in place of `?`")
            elif each.error and not each.violations:
                yield say("it comes to a card that nobody has named: {}", each.error.finding.tell())
        for _, (seat, word, zone) in base.threats:
            where = say("in {}", place(zone)) if zone else say("of {}'s", seat)
            yield say("a face-down card {} may change what follows; if it does, add `{} {} CARD`", where, seat, word)

    def _is_open(self, told: Text | str) -> bool:
        return not self.viewer or self.known.issuperset(grounds.cards_in(told, self.rules))

    def _without_data(self) -> tuple[str, ...]:
        return tuple(card.id for card in self.rules.declared if card.id in self.known)

    def _assumed(self) -> Iterator[Text]:
        for card in self._without_data():
            yield say("there is no data for {:card}; read it, since its text overrides these rules", card)
        for each in self.base.made:
            for offer in each.declined:
                if next(offer.sensible(), None) is None:
                    continue
                if set(offer.words) & set(words.CONTINUING):
                    yield say("{} could answer with a face-down card, and does not", offer.seat)
                elif offer.askers and offer.askers[0] in self.known:
                    yield say("{} does not take the option that {:card} gives", offer.seat, offer.askers[0])

    def _clash(self) -> Report | None:
        """A move with a card that cannot be there, by all that the record has shown so far."""
        game, knower = self.game, self.knower
        steps = (step.seen_by(knower) for step in game.steps if step.said.kind not in ("note", "variation"))
        headers = tuple(game.title.conceal_headers(game.headers, knower)) if knower else game.headers
        text = write_game(replace(game, headers=headers, steps=tuple(steps)))
        record = next(parse(text + "{}\n" + "\n".join(move.strip() for move in self.moves)))
        audit, line = replay(record, game.overrides)
        # A record with its hidden cards struck out proves something only while it comes to the same position.
        if not line or line.unread or _sizes(line) != _sizes(self.base.line):
            return None
        reports = (each for root in audit.findings for each in (root, *root.consequences))
        found = (each for each in reports if each.kind == "impossible" and (each.move or 0) > game.moves)
        return next((each for each in found if self._is_open(each.finding.tell())), None)

    def _defaults(self) -> dict[str, Value]:
        statements = self.record.statements
        last = max((index for index, each in enumerate(statements) if each.kind == "set"), default=-1)
        if last < 0:
            return {}
        declarations = [each for each in statements[last + 1 :] if each.kind == "card"]
        opening = _replayed(replace(self.record, statements=statements[: last + 1] + declarations), self.rules)
        return grounds.defaults(opening, self.before)

    # Under other options

    def _open_points(self) -> Iterator[OpenPoint]:
        base, title = self.base, self.game.title
        past = _replayed(self.record, self.rules)
        for option in [option for option in title.options if option.name in self.options.read]:
            for value in _other_values(self.rules, option):
                if not (other := self._under(option.name, value, past)):
                    continue
                facts = {path: self._masked(each) for path, each in other.facts.items()}
                instead = differences(base.facts, facts) if other.last.clean == base.last.clean else {}
                if base.later and other.later and other.winner() != base.winner():
                    instead["winner"] = other.winner() or "none"
                if instead or other.verdict != base.verdict:
                    profiles = tuple(each.name for each in title.profiles if each.values[option.name] == value)
                    changes = differences(self.before, facts)
                    yield OpenPoint(option.name, value, option.rule, profiles, other.verdict, changes, instead)

    def _masked(self, value: Value) -> Value:
        """Under other rules the game may have turned up a card that is in fact still hidden."""
        if isinstance(value, tuple):
            return tuple(card if self._is_open(card) else "?" for card in value)
        return value if isinstance(value, int) or self._is_open(value) else "?"

    def _under(self, option: str, value: str, past: Replay) -> _Hearing | None:
        """None if it is all the same. The whole game is played under the option, which may change an earlier move."""
        rules = replace(self.rules, options={**self._own_rules.options, option: value})
        again = _replayed(self.record, rules)
        if same_past := [each.entries for each in again.log] == [each.entries for each in past.log]:
            start = self.base.start.branch(rules)
        elif again.unread or _illegal_moves(again) > _illegal_moves(past):
            return None  # it would not be this game
        else:
            steps = tuple(each.step() for each in _replayed(self.record, rules, detailed=True).log)
            game = replace(self.game, steps=steps, recalled_for="")
            start = self._start((game.in_view(self.game.recalled_for)).steps, rules)
        other = _Hearing(start, self.question.statements, self.viewer)
        return None if other.unreadable or (same_past and other.gist() == self.base.gist()) else other


def _sizes(line: Replay) -> dict[str, int]:
    return {path: zone.size for path, zone in line.engine.position.zones.items() if zone.size}


def _replayed(record: Record, rules: Ruleset, *, detailed: bool = False) -> Replay:
    line = Replay(record, replace(rules, declared=()), detailed=detailed)
    line.play_record()
    return line


def _illegal_moves(line: Replay) -> int:
    return sum(each.finding.kind == "illegal" for played in line.log for each in played.reports)


def _other_values(rules: Ruleset, option: Option) -> Collection[str]:
    values = dict.fromkeys((*option.values, *(profile.values[option.name] for profile in rules.title.profiles)))
    return [value for value in values if value not in ("number", rules.options[option.name])]
