"""Is it legal, and what follows?"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from ...domain.core.events import GameEnded
from ...domain.core.judging import guide
from ...domain.core.moves import Unreadable
from ...domain.core.position import Value
from ...domain.core.rules import NotedOptions, Violation
from ...domain.core.seats import Seat, Viewer
from ...domain.core.text import Text, say
from ...projections.board import fold, viewer_of
from ...projections.history import Step
from ...projections.languages import ALL_CARDS
from ...projections.usage import powers_in
from ..auditing.audit import replay, summary
from ..auditing.replay import Replay, replayed
from ..auditing.reports import Refusal, Report
from ..notation.reader import parse
from ..notation.writer import write_clause, write_fact, write_game, write_statement
from ..playing.game import Game
from . import grounds, reasons
from .answer import Answer, differences, told
from .examining import Examination, examine
from .hearing import Hearing
from .masking import Mask
from .open_points import open_points
from .sketch import is_bare, knower, known_paths
from .trials import Tried, as_known, claims, read_moves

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
        self.record, self.question = game.record(), read_moves(game, moves)
        self.rules = replace(game.rules, options=NotedOptions(game.rules.options))
        self.before = fold(game.title, game.steps, viewer).facts()
        start = as_known(game.steps, self.question, self.rules, knower(game, viewer))
        self.base = Hearing(start, viewer, guide(game.title).sketching.given if found else ())
        self._check_claims()
        self.steps = [self._step(each) for each in self.base.made]
        seen = [entry.event for step in self.steps for entry in step.entries]
        said = [self._said(each) for each in self.base.tried]
        self.involved = list(grounds.cards_in([said, seen], self.rules))
        lasting = list(self.base.start.engine.position.lasting)
        known = {*self.involved, *grounds.cards_in([list(self.before.values()), lasting], self.rules)}
        self.mask = Mask(self.rules, viewer, known, bool(found))
        if (error := self.base.unreadable) and not (found and (found.depends or found.impossible)):
            if not all(map(self.mask.is_open, error.options)):
                hint = say("The answers name hidden cards; {} lists them", ALL_CARDS)
                error = error._replace(options=(), hints=(hint,))
            raise Refusal(summary(self.question, None, [error]))

    def _check_claims(self) -> None:
        for index, clause in claims(self.game, self.moves):
            for each in self.base.tried[index : index + 1]:
                for fact, _, _ in self.game.title.engine(self.rules, each.before.copy()).facts.compare(clause):
                    raise Unreadable("the move says {}, and the position has something else", write_fact(fact))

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
        return write_statement([head, *map(self.mask.clause, answers)], self.rules)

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
        keys += [key for each in deciding for key in each.mere_text]
        keys += [key for step in later for key in grounds.followed(rules, step.entries)]
        keys = [*self._named_powers(), *keys]
        powers = [key for key in keys if key in rules.powers and rules.powers[key].card in self.mask.known]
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
            without_data=reasons.without_data(self.mask),
            assumed=tuple(dict.fromkeys(reasons.assumed(base, self.mask))),
            known=known,
            follows=self._follows(known) if base.last.clean else (),
            steps=tuple(self.steps),
            later=later,
            before=self.before,
            changes=differences(self.before, base.facts),
            open_points=tuple(open_points(self.game, self.record, base, self.before, self.mask)),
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
            clause = self.mask.clause(clause)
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
            reasons=tuple(dict.fromkeys(map(self.mask.violation, impossible))),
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

    def _reasons(self) -> Iterator[Text]:
        if self.base.verdict != "illegal":
            return reasons.doubts(self.base, self.mask)
        shown = map(self.mask.violation, self._violations())
        if self.found and self.found.at_best:
            return (say("{}, at best: no unstated fact makes it legal", each) for each in shown)
        return shown

    def _clash(self) -> Report | None:
        """A move with a card that cannot be there, by all that the record has shown so far."""
        game, viewer = self.game, knower(self.game, self.viewer)
        steps = (step.seen_by(viewer) for step in game.steps if step.said.kind not in ("note", "variation"))
        headers = tuple(game.title.conceal_headers(game.headers, viewer)) if viewer else game.headers
        text = write_game(replace(game, headers=headers, steps=tuple(steps)))
        record = next(parse(text + "{}\n" + "\n".join(move.strip() for move in self.moves)))
        audit, line = replay(record, game.overrides)
        # A record with its hidden cards struck out proves something only while it comes to the same position.
        if not line or line.unread or _sizes(line) != _sizes(self.base.line):
            return None
        found = (each for each in audit.reports if each.kind == "impossible" and (each.move or 0) > game.moves)
        return next((each for each in found if self.mask.is_open(each.finding.tell())), None)

    def _defaults(self) -> dict[str, Value]:
        statements = self.record.statements
        last = max((index for index, each in enumerate(statements) if each.kind == "set"), default=-1)
        if last < 0:
            return {}
        declarations = [each for each in statements[last + 1 :] if each.kind == "card"]
        opening = replayed(replace(self.record, statements=statements[: last + 1] + declarations), self.rules)
        supposed = [each.path for each in self.found.loose_ends] if self.found else []
        return grounds.defaults(opening, self.before) | {
            path: self.before[path] for path in supposed if path in self.before
        }


def _without_outcome(answer: Answer) -> Answer:
    return replace(answer, player="", part="", follows=(), steps=(), later=(), changes={}, open_points=())


def _sizes(line: Replay) -> dict[str, int]:
    return {path: zone.size for path, zone in line.engine.position.zones.items() if zone.size}
