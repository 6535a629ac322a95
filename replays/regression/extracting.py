"""A move of a real game as a small test: the facts that matter, the move, and what is seen after it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...domain.core.definition import Ruleset
from ...domain.core.events import BackedUp
from ...domain.core.moves import Fact, Unreadable
from ...domain.core.position import Value, words_of
from ...domain.core.seats import OMNISCIENT
from ...domain.core.text import say
from ...domain.core.zones import Cards
from ...projections.board import fold, positions, steps_in_force
from ...projections.differences import changed_facts
from ...projections.history import STATUS, Step
from ...projections.usage import powers_in, powers_used
from ..auditing.audit import replay
from ..auditing.replay import replayed
from ..auditing.reports import Refusal
from ..notation.reader import parse
from ..notation.record import Record
from ..notation.scanner import slug
from ..notation.writer import write_clause, write_fact, write_headers, write_statement
from ..playing.game import Game
from .frames import play, steps_of
from .switching import switched_off, with_fewer_answers

RULE_HEADERS = ("cards", "rules", "option", "errata", "pack")
MAX_LEAD = 16  # moves before it that are tried from a `set` line, before the test starts at the beginning


class Excerpt(NamedTuple):
    facts: tuple[Fact, ...]
    lead: tuple[str, ...]  # the statements that must be played first, where no fact can say what they left behind
    headers: tuple[tuple[str, str], ...] = ()


class Sabotage(NamedTuple):
    """Rules with a power switched off, and the move as it is played under them. The test must fail on it."""

    rules: Ruleset
    move: str


def _fact(path: str, value: Value) -> Fact:
    return Fact(path, words_of(value))


def _line(word: str, facts: Sequence[Fact]) -> list[str]:
    return [" ".join([word, *map(write_fact, facts)])] if facts else []


def _broken(step: Step) -> set[str]:
    return {rule for finding in step.findings if finding.kind != "impossible" for rule in finding.rules}


def _outcome(step: Step) -> object:
    """What must be the same for it to be the same move: its verdict, what happens in it, and by which powers."""
    events = [(entry.event.topic, entry.by) for entry in step.entries if not entry.event.minor]
    return _broken(step), events, set(powers_in(step.entries))


def _mark(step: Step) -> str:
    """An illegal move is marked, so that the test passes for as long as the move breaks that rule."""
    return next((f" !stood {finding.rules[0]}" for finding in step.findings if finding.kind == "illegal"), "")


def _unreadable(step: Step) -> bool:
    return any(finding.kind == "unreadable" for finding in step.findings)


def _fails(record: Record, rules: Ruleset) -> bool:
    """A quick look, which leaves out the audit's search for unseen cards that fit."""
    return any(STATUS[report.kind] for played in replayed(record, rules).log for report in played.reports)


def _steps(record: Record, rules: Ruleset) -> list[Step]:
    return steps_of(replayed(record, rules, detailed=True))


def _effects(step: Step) -> object:
    """All that a move does, down to the amounts."""
    derived = {change.path: change.value for change in step.derived.changes} if step.derived else {}
    return _broken(step), step.entries, derived


class _Extract:
    def __init__(self, game: Game, id: str) -> None:
        """`game` ends with the move."""
        self.title, self.game = game.title, game
        self.steps = [game.steps[index] for index in steps_in_force(game.steps)]
        self.move = self.steps[-1]
        boards = list(positions(game.title, game.steps, OMNISCIENT))
        self.boards = [boards[index].facts() for index in steps_in_force(game.steps)]
        line = replay(game.record())[1]
        assert line
        self.rules = line.engine.rules
        engines = (game.title.engine(self.rules, board) for board in boards[-MAX_LEAD * 2 :])
        self.derived = {fact.path for engine in engines for fact in engine.derive()}
        self.headers = [("id", id), *((key, value) for key, value in game.headers if key in RULE_HEADERS)]
        self.declared = [step.said.text for step in self.steps if step.said.kind == "card"]
        self.changed = self._changed(*self.boards[-2:])
        self.see = self._seen()
        self.sabotages: list[Sabotage] = []
        self.unseen: list[str] = []  # the powers at work whose effect no fact shows

    def _changed(self, before: dict[str, Value], after: dict[str, Value]) -> set[str]:
        """The facts that a move wrote, apart from which cards lie in its zones."""
        # That a new turn clears who has acted or fired is no part of the move that ended the last one.
        cleared = "no" if before["turn"] != after["turn"] else None
        written = (each for each in changed_facts(before, after) if isinstance(each.after, int | str))
        return {path for path, _, value in written if value != cleared and path not in self.derived}

    def _seen(self) -> list[Fact]:
        before, after = self.boards[-2:]
        sizes = {path for path in self.changed if path.endswith(".count")}
        # Sizes drag hands and decks into the test, so they are looked at only where moving cards is the point.
        by_power = any(entry.event.flow() and any(powers_in([entry])) for entry in self.move.entries[1:])
        places = {path for path in self.changed - sizes if "." in path}
        paths = self.changed if by_power or not places else self.changed - sizes
        paths = paths | {path for path in self.derived if path in after and before.get(path) != after[path]}
        # A newly placed card has no damage and no keywords, which goes without saying.
        facts = [(path, after[path]) for path in after if path in paths and (path in before or after[path])]
        return [_fact(*fact) for fact in facts or [("turn", after["turn"])]]

    def text(self, draft: Excerpt, move: str = "") -> str:
        headers = write_headers(self.title.name, [*self.headers, *draft.headers])
        remarks = [
            f"# No fact shows what {key} does in this move, so this test does not check it." for key in self.unseen
        ]
        last = [*remarks, (move or self.move.said.text) + _mark(self.move), *_line("see", self.see)]
        return "\n".join([*headers, *self.declared, *_line("set", draft.facts), *draft.lead, *last, ""])

    def _record(self, draft: Excerpt, move: str = "") -> Record:
        return next(parse(self.text(draft, move)))

    def _around(self, steps: Sequence[Step]) -> tuple[dict[str, Value], dict[str, Value]]:
        """The facts before and after the last step."""
        return fold(self.title, steps[:-1]).facts(), fold(self.title, steps).facts()

    def holds(self, draft: Excerpt) -> bool:
        """The test passes, it has the same move as the game, and it fails on each sabotage."""
        record = self._record(draft)
        if not record.rules or _fails(record, record.rules):
            return False
        audit, (*steps, _) = play(record, record.rules)
        return (
            audit.ok
            and _outcome(steps[-1]) == _outcome(self.move)
            and self._changed(*self._around(steps)) == self.changed
            and all(self._catches(draft, each) for each in self.sabotages)
        )

    def _catches(self, draft: Excerpt, sabotage: Sabotage) -> bool:
        return _fails(self._record(draft, sabotage.move), sabotage.rules)

    def _at_work(self, record: Record, rules: Ruleset, real: Sequence[Step]) -> Iterator[str]:
        """The powers that the move's events name, and those without which it goes otherwise."""

        def matter(*keys: str) -> bool:
            steps = _steps(record, switched_off(rules, *keys))[: len(real)]
            # A power without which an earlier move cannot be played is not what this test is about.
            return len(steps) == len(real) and _effects(steps[-1]) != _effects(real[-1])

        named = set(powers_in(self.move.entries))
        values = (value for board in self.boards[-2:] for value in board.values())
        near = {card for value in values for card in (value if isinstance(value, tuple) else (value,))}
        near |= {rules.powers[key].card for key in powers_used(real) & rules.powers.keys()}
        for card in rules.cards.values():
            keys = [power.key for power in card.powers.values()] if card.id in near else []
            suspect = bool(keys) and matter(*keys)
            yield from (key for key in keys if key in named or (suspect and matter(key)))

    def cover_powers(self, draft: Excerpt) -> None:
        """Switch off each power at work in turn, and have the test see the difference."""
        record = self._record(draft)
        assert record.rules
        *real, _ = _steps(record, record.rules)
        for key in self._at_work(record, record.rules, real):
            sabotages = dict.fromkeys(self._sabotages(draft, switched_off(record.rules, key), real))
            caught = [each for each in sabotages if self._catches(draft, each)]
            self.sabotages += caught
            self.unseen += [] if caught else [key]

    def _sabotages(self, draft: Excerpt, rules: Ruleset, real: Sequence[Step]) -> Iterator[Sabotage]:
        """The move as recorded and, if that cannot be played, the nearest that can. What that one does is seen."""
        yield Sabotage(rules, self.move.said.text)
        for clauses in with_fewer_answers(self.move.typed.clauses):
            move = write_statement(clauses, self.rules, self.move.typed.mark)
            steps = _steps(self._record(draft, move), rules)[: len(real)]
            if len(steps) < len(real):
                return
            if not _unreadable(steps[-1]) and _broken(steps[-1]) == _broken(real[-1]):
                self._see_against(draft, Sabotage(rules, move), *self._around(steps))
                yield Sabotage(rules, move)
                return

    def _see_against(
        self, draft: Excerpt, sabotage: Sabotage, before: dict[str, Value], after: dict[str, Value]
    ) -> None:
        """See what the power prevented. If the test still passes without the power, see any fact that differs."""
        written, differing = self._changed(before, after), changed_facts(self.boards[-1], after)
        prevented = [each for each in differing if each.path in written and not each.path.endswith(".count")]
        for change in (*prevented, *sorted(differing, key=lambda each: isinstance(each.before, tuple))):
            if change not in prevented and self._catches(draft, sabotage):
                return
            if all(fact.path != change.path for fact in self.see):
                # A mark such as `A.burn` is a fact only while a player has it.
                absent = 0 if isinstance(change.after, int) else "no"
                self.see.append(_fact(change.path, absent if change.before is None else change.before))
                if not self.holds(draft):
                    self.see.pop()

    def _statements(self, steps: Sequence[Step]) -> Iterator[str]:
        """Only what changes the position, with no judge's name or reason."""
        for step in steps:
            kind = step.said.kind
            if kind == "ruling" and any(not isinstance(entry.event, BackedUp) for entry in step.entries):
                lines = [*write_headers(self.title.name, self.headers), *self.declared, step.said.text]
                ruling = next(parse("\n".join(lines))).statements[-1]
                fixes = [write_clause(clause, self.rules) for clause in ruling.clauses if clause.word == "fix"]
                yield "; ".join(['ruling "Judge" "As in the game"', *fixes])
            elif kind in ("move", "set", "gap") or (kind == "see" and step.entries):
                yield step.said.text + _mark(step)

    def _position(self, board: dict[str, Value]) -> tuple[Fact, ...]:
        """Every fact that can be stated. An empty zone is stated by its size."""
        plain = (path for path, value in board.items() if value not in ("empty", "none", "no", ()))
        return tuple(_fact(path, board[path]) for path in plain if path not in self.derived)

    def drafts(self) -> Iterator[Excerpt]:
        """From just before the move, then from further and further back."""
        moves = [index for index, step in enumerate(self.steps) if step.said.kind == "move"]
        for index in moves[: -MAX_LEAD - 2 : -1]:
            if self.boards[index - 1]["turn"] != "none":
                yield Excerpt(self._position(self.boards[index - 1]), tuple(self._statements(self.steps[index:-1])))
        setup = tuple((key, value) for key, value in self.game.headers if key in self.title.words.headers)
        yield Excerpt((), tuple(self._statements(self.steps[:-1])), setup)


def _plainer(fact: Fact, cards: Cards) -> Iterator[Fact]:
    """A zone with fewer cards, or with fewer of them named."""
    if len(cards) > 1:
        yield from (fact._replace(values=cards[:index] + cards[index + 1 :]) for index in range(len(cards)))
    for index, card in enumerate(cards):
        if card != "?":
            yield fact._replace(values=(*cards[:index], *cards[index + 1 :], "?"))


def _smaller(draft: Excerpt, zones: Callable[[Fact], bool]) -> Iterator[tuple[object, Excerpt]]:
    """Each cut with a key for it."""
    facts, lead, headers = draft
    for fact in facts:
        # A card goes together with the facts about it.
        for gone in ((fact.path, f"{fact.path}."), (fact.path, " ")):
            rest = tuple(each for each in facts if each.path != gone[0] and not each.path.startswith(gone[1]))
            yield rest and (fact.path, len(facts) - len(rest)), draft._replace(facts=rest)
    for index, text in reversed(list(enumerate(lead))):
        yield (index, text), draft._replace(lead=lead[:index] + lead[index + 1 :])
    for header in headers:
        yield header, draft._replace(headers=tuple(each for each in headers if each != header))
    for index, fact in enumerate(facts):
        for plain in _plainer(fact, fact.values) if zones(fact) else ():
            yield plain, draft._replace(facts=(*facts[:index], plain, *facts[index + 1 :]))


def _cut_down(job: _Extract, draft: Excerpt) -> Excerpt:
    """Take away whatever can go, until a whole round takes nothing."""
    tried, shrunk = set[object](), False
    while True:
        for key, smaller in _smaller(draft, lambda fact: f"{fact.path}.count" in job.boards[-1]):
            if key not in tried:
                tried.add(key)
                if job.holds(smaller):
                    draft, shrunk = smaller, True
                    break
        else:
            if not shrunk:
                return draft
            tried, shrunk = set[object](), False


def extract(game: Game, at: str | int, id: str = "") -> str:
    """The record of a test that passes today, and fails without any power that is at work in the move.

    It has no names, notes or times, and only the cards that matter.
    """
    steps = game.steps[: game.point(at).steps]
    end = next((index for index in reversed(range(len(steps))) if steps[index].said.kind == "move"), None)
    if end is None:
        raise Unreadable("there is no move at `{}`", str(at), hint=say("Give the number of a move, from 1"))
    # A stored game is decided again, since the test is of today's rules.
    record = Game(game.title, game.headers, steps[: end + 1]).record()
    record = game.overrides.written_into(record)
    today = Game.of(record)
    job = _Extract(today, slug(id) or f"move-{today.moves}")
    if draft := next(filter(job.holds, job.drafts()), None):
        job.cover_powers(draft)
        return job.text(_cut_down(job, draft))
    audit = today.audit()
    if any(STATUS[each.kind] for each in audit.findings):
        raise Refusal(audit)
    raise Unreadable("move {} does not play the same apart from its game", today.moves)
