"""Is it legal, and what follows?"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from ...domain.core.definition import Ruleset
from ...domain.core.events import GameEnded, place
from ...domain.core.judging import guide
from ...domain.core.moves import Clause, Unnamed, Unreadable
from ...domain.core.position import Value
from ...domain.core.rules import NotedOptions, Option, Violation
from ...domain.core.seats import OMNISCIENT, Seat, Viewer
from ...domain.core.text import Text, say
from ...projections.board import fold, viewer_of
from ...projections.history import Step
from ...projections.usage import powers_in
from ..auditing.audit import replay
from ..auditing.replay import Replay
from ..auditing.reports import Report
from ..notation import words
from ..notation.reader import parse
from ..notation.record import Record
from ..notation.writer import write_clause, write_fact, write_game, write_statement
from ..playing.game import Game
from . import grounds
from .answer import Answer, OpenPoint, differences, told
from .examining import Examination, examine
from .hearing import Hearing
from .sketch import Sketch, is_bare, known_paths
from .trials import Tried, as_known, claims, read_moves, refusal

_MOST_TOLD = 4  # events in the gist of a move


def ask(game: Game, *moves: str, at: str | int = "end", view: str = "public") -> Answer:
    """Try moves in a game, or in a `sketch`. Nothing is written.

    In a recorded game the verdict rests only on what the `view` has seen, so that it gives no hidden card away.
    """
    viewer = viewer_of(view)
    game = game.in_view(view).until(at)
    found = examine(game, moves, viewer) if is_bare(game) else None
    return _Inquiry(found.supposed if found else game, moves, viewer, found).answer()


class _Inquiry:
    def __init__(self, game: Game, moves: Sequence[str], viewer: Viewer, found: Examination | None) -> None:
        self.game, self.moves, self.viewer, self.found = game, moves, viewer, found
        self.given = guide(game.title).sketching.given if found else ()
        self.knower = OMNISCIENT if isinstance(game, Sketch) else viewer
        self.record = game.record()
        self._own_rules = own = game.rules
        self.options = NotedOptions(own.options)
        self.rules = replace(own, options=self.options)
        self.question = read_moves(game, moves)
        self.before = fold(game.title, game.steps, viewer).facts()
        self.base = Hearing(self._start(game.steps, self.rules), self.question.statements, viewer, self.given)
        self._check_claims()
        self.steps = [self._step(each) for each in self.base.made]
        seen = [entry.event for step in self.steps for entry in step.entries]
        said = [self._said(each) for each in self.base.tried]
        self.involved = list(grounds.cards_in([said, seen], self.rules))
        lasting = list(self.base.start.engine.position.lasting)
        self.known = {*self.involved, *grounds.cards_in([list(self.before.values()), lasting], self.rules)}
        if (error := self.base.unreadable) and not (found and (found.depends or found.impossible)):
            if not all(map(self._is_open, error.options)):
                error = error._replace(
                    options=(), hints=(say("The answers name hidden cards; `--view all` lists them"),)
                )
            raise refusal(self.question, error)

    def _check_claims(self) -> None:
        for index, clause in claims(self.game, self.moves):
            for each in self.base.tried[index : index + 1]:
                for fact, _, _ in self.game.title.engine(self.rules, each.before.copy()).facts.compare(clause):
                    raise Unreadable("the move says {}, and the position has something else", write_fact(fact))

    def _start(self, steps: Sequence[Step], rules: Ruleset) -> Replay:
        return as_known(steps, self.question, rules, self.knower)

    def _step(self, tried: Tried) -> Step:
        return tried.played.step().seen_by(self.viewer)

    def _said(self, tried: Tried) -> str:
        """What the view has seen of a move. Of one that could not be followed, that is its verb's clause."""
        said, clauses = tried.played.said, tried.played.statement.clauses
        return said.seen_by(self.viewer).text if said else write_statement(clauses[:1], self.rules)

    def _text(self, tried: Tried) -> str:
        if tried.played.said:
            return self._said(tried)
        head, *answers = tried.played.statement.clauses
        return write_statement([head, *map(self._in_view, answers)], self.rules)

    def _in_view(self, answer: Clause) -> Clause:
        """A clause that nothing has taken. A card that is used to answer a move has been shown."""
        if answer.word in words.CONTINUING:
            return answer
        tag = answer.card if self._is_open(answer.card) else ""
        return answer._replace(card=tag, args=tuple(arg if self._is_open(arg) else "?" for arg in answer.args))

    def answer(self) -> Answer:
        base, rules, verdict = self.base, self.rules, self.base.verdict
        unsure = [each for each in base.tried if each.unsure] + [each for each, _ in base.threats]
        deciding = [base.last] if verdict == "illegal" else base.tried
        later = tuple(self._step(each) for each in base.later)
        keys = [doubt.rule for each in deciding for doubt in each.doubts if verdict == "unknown"]
        for each in reversed(deciding):
            keys += grounds.cited(
                rules, each.before, each.played.entries, self._violations() if each is base.last else ()
            )
        keys += [str(key) for each in deciding for text in each.unchecked for key in text.values if key in rules.powers]
        keys += [key for step in later for key in grounds.followed(rules, step.entries)]
        keys = [*self._named_powers(), *keys]
        powers = [key for key in keys if key in rules.powers and rules.powers[key].card in self.known]
        single_source, invented, users = grounds.provenance(rules, [*self.involved, *grounds.cards_in(powers, rules)])
        broken = [each.rule for each in self._violations()]
        rule, readings = grounds.deciding(rules, broken) if broken else ("", self._allowing())
        cited = tuple(dict.fromkeys(key for key in (rule, *keys) if key in rules.title.catalogue()))
        player, part, clause = self._at_fault() if verdict == "illegal" else ("", "", 0)
        known = known_paths(self.found.stated) if self.found else None
        answer = Answer(
            verdict=verdict,
            move=self._text(unsure[0] if verdict == "unknown" else base.last),
            reasons=tuple(dict.fromkeys(self._reasons())),
            player=player,
            part=part,
            clause=clause,
            questions=self.found.questions if self.found else (),
            rule="".join(cited[:1]),
            rules=cited,
            readings=readings,
            powers=tuple(dict.fromkeys(powers)),
            conditions=grounds.conditions(rules, deciding),
            defaults=self._defaults(),
            deciding_defaults={},
            without_data=self._without_data(),
            assumed=tuple(dict.fromkeys(self._assumed())),
            known=known,
            follows=self._follows(known) if base.last.clean else (),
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
        if self.found and self.found.impossible:
            return self._cannot_arise(answer, self.found.impossible)
        if self.found and self.found.depends:
            return self._depending(answer, self.found)
        clash = None if base.last.violations else self._clash()
        return self._despite(answer, clash) if clash else answer

    def _violations(self) -> list[Violation]:
        """Of the last move. In a sketch, those that some unstated fact would mend are left out."""
        firm = [(fault.rule, fault.text) for fault in self.found.firm] if self.found else []
        return [each for each in self.base.last.violations if not firm or (each.rule, each.text) in firm]

    def _named_powers(self) -> Iterator[str]:
        """Those that the broken rules' own words speak of, which come first."""
        for violation in self._violations():
            values = [str(each) for each in (violation.by, *violation.text.values)]
            yield from (key for key in values if key in self.rules.powers)
            yield from (key for id in values if id in self.rules.cards for key in self._at_work_on(id))
            if violation.rule in guide(self.game.title).printed:
                yield from powers_in(self.base.last.played.entries)

    def _at_work_on(self, card: str) -> list[str]:
        return [key for key in powers_in(self.base.last.played.entries) if key.partition(".")[0] == card]

    def _allowing(self) -> tuple[str, ...]:
        found = (id for each in self.base.made for id in grounds.allowing(self.rules, each.before, each.played.entries))
        return tuple(dict.fromkeys(found))

    def _at_fault(self) -> tuple[Seat, str, int]:
        """The first clause that breaks a rule, and whose it is."""
        last = self.base.last
        index = min(last.blamed.get(each, -1) for each in self._violations()) + 1
        clause = last.played.statement.clauses[index]
        if index or not last.played.said:
            clause = self._in_view(clause)
        else:
            clause = last.played.step().typed_for(self.viewer).head
        return clause.seat, write_clause(clause, self.rules), index

    def _follows(self, known: Collection[str] | None) -> tuple[Text, ...]:
        """A long story is cut down to what changes a total, and to its end."""
        title = self.game.title
        events = [entry.event for entry in self.steps[-1].entries if not entry.event.minor]
        events = [event for event in events if not event.begins]
        outcome = guide(title).sketching.outcome
        kept = sorted(events, key=lambda event: not (outcome(event) or isinstance(event, GameEnded)))[:_MOST_TOLD]
        return tuple(told(title, event, known) for event in events if any(event is each for each in kept))

    def _cannot_arise(self, answer: Answer, impossible: Sequence[Violation]) -> Answer:
        rule, readings = grounds.deciding(self.rules, [each.rule for each in impossible])
        return replace(
            _without_outcome(answer),
            verdict="illegal",
            player="",
            part="",
            reasons=tuple(dict.fromkeys(map(self._shown, impossible))),
            rule=rule,
            rules=tuple(dict.fromkeys((rule, *(each.rule for each in impossible)))),
            readings=readings,
            powers=(),
            conditions=(),
        )

    def _depending(self, answer: Answer, found: Examination) -> Answer:
        """What fails here fails on a default, so it is something to look at."""
        asked = [each.path for each in found.questions]
        unnamed = tuple(self._reasons()) if self.base.verdict == "unknown" else ()
        reason = found.reason or say("It depends on facts that nobody has stated.")
        return replace(
            _without_outcome(answer),
            verdict="unknown",
            player="",
            part="",
            reasons=(reason, *(unnamed if self.base.last.wants_a_name and not self.base.last.violations else ())),
            readings=(),
            conditions=tuple(each._replace(holds=each.holds or None) for each in answer.conditions),
            deciding_defaults={path: self.before.get(path) for path in asked},
        )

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
        doubts = (doubt.rule for doubt in (*tried.doubts, *tried.taken_as_given))
        broken = tuple(dict.fromkeys((*doubts, *clash.rules))) or answer.rules
        rule, readings = grounds.deciding(self.rules, broken)
        head = tried.played.step().typed_for(self.viewer).head
        return replace(
            _without_outcome(answer),
            verdict="illegal",
            player=head.seat,
            part=write_clause(head, self.rules),
            reasons=clash.finding.texts,
            questions=(),
            rule=rule,
            rules=broken,
            readings=readings,
            conditions=tuple(each._replace(holds=bool(each.holds)) for each in conditions),
        )

    # Why

    def _shown(self, violation: Violation) -> Text:
        """A failed check in its own words. What the judge typed is spelt out, but for the name of a hidden card."""
        if self._is_open(violation.text):
            return violation.text
        if self.found:
            return self._unnamed(violation.text)
        return say("a hidden card breaks {}; out of the players' sight, `--view all` says how", violation.rule)

    def _unnamed(self, text: Text) -> Text:
        values = (self._unnamed(each) if isinstance(each, Text) else self._masked(each) for each in text.values)
        return Text(text.template, tuple(values))

    def _reasons(self) -> Iterator[Text]:
        base = self.base
        if base.verdict == "illegal":
            for shown in map(self._shown, self._violations()):
                yield say("{}, at best: no unstated fact makes it legal", shown) if self._at_best else shown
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

    @property
    def _at_best(self) -> bool:
        return bool(self.found and self.found.at_best)

    def _is_open(self, told: Text | str) -> bool:
        cards = self.rules.cards
        unseen = (id for id in grounds.cards_in(told, self.rules) if id not in self.known)
        return not self.viewer or all(id in cards and cards[id].public for id in unseen)

    def _without_data(self) -> tuple[str, ...]:
        cards = (card for id in sorted(self.known) if (card := self.rules.cards.get(id)))
        in_words = (card.id for card in cards if any(power.unchecked for power in card.powers.values()))
        return tuple(dict.fromkeys([*(card.id for card in self.rules.declared if card.id in self.known), *in_words]))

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
        supposed = [each.path for each in self.found.loose_ends] if self.found else []
        return grounds.defaults(opening, self.before) | {
            path: self.before[path] for path in supposed if path in self.before
        }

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

    def _under(self, option: str, value: str, past: Replay) -> Hearing | None:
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
        other = Hearing(start, self.question.statements, self.viewer, self.given)
        return None if other.unreadable or (same_past and other.gist() == self.base.gist()) else other


def _without_outcome(answer: Answer) -> Answer:
    return replace(answer, follows=(), steps=(), later=(), changes={}, open_points=())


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
