"""A game to look at and to go on from, whether it came from a file or from a store."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import compress

from ...domain.core.definition import GameDefinition, Headers, Ruleset
from ...domain.core.in_play import GameInPlay
from ...domain.core.moves import Move, Unreadable
from ...domain.core.position import Position, Value
from ...domain.core.seats import OMNISCIENT, SEATS, Viewer
from ...domain.core.text import say
from ...projections import narration, notes
from ...projections.board import advance, backup_in, fold, position_at, positions, viewer_of
from ...projections.hindsight import with_hindsight
from ...projections.history import STATUS, Finding, History, Point, Stated, Step
from ...projections.narration import Told
from ..auditing.audit import findings, replay, summary
from ..auditing.line import Played, statement_of
from ..auditing.replay import Replay
from ..auditing.reports import Audit, Refusal, Report
from ..cards.overrides import AS_RECORDED, Overrides
from ..notation.headers import OWN, REPEATED, known_keys, with_own_cards
from ..notation.reader import parse, read_game
from ..notation.record import GAME_LINE, MAX_LINE, Record
from ..notation.scanner import name_key
from ..notation.statements import declared
from ..notation.writer import write_game, write_headers, write_note, write_statement, write_steps
from .legal import LegalMove, legal_moves


def _unnoted(step: Step) -> Step:
    """A step that is written as exactly one statement, however many notes it has gathered."""
    if not (step.said.notes or step.branch or step.said.kind == "note"):
        return step
    said = replace(step.said, notes=("",) if step.said.kind == "note" else ())
    return step._replace(said=said, branch=tuple(map(_unnoted, step.branch)))


def _noted(steps: Sequence[Step], models: Sequence[Step]) -> tuple[Step, ...]:
    return tuple(
        step._replace(said=replace(step.said, notes=model.said.notes), branch=_noted(step.branch, model.branch))
        for step, model in zip(steps, models, strict=True)
    )


def _within_lines(steps: Sequence[Step]) -> Iterator[Step]:
    """Stored notes that would make a line too long to be read again go on lines of their own below it."""
    for step in steps:
        if step.branch:
            step = step._replace(branch=tuple(_within_lines(step.branch)))
        length, own = len(step.said.text) + len(" @000:00:00"), step.said.notes
        for index, note in enumerate(own):
            length += 1 + len(write_note(note))
            if length > MAX_LINE and index:
                yield step._replace(said=replace(step.said, notes=own[:index]))
                yield from (Step(step.move, Stated("note", "", notes=(rest,))) for rest in own[index:])
                break
        else:
            yield step


def _trusting(line: Replay, steps: Sequence[Step], number: int, decided: Sequence[Played] = ()) -> int:
    """Take steps into a line, each with its line number in the game's text. Returns the next number."""
    for index, step in enumerate(steps):
        line.trust(step, number, decided[index].clues if decided else None)
        number += len(list(write_steps([step]))) if step.said.kind == "variation" else 1
    return number


@lru_cache(maxsize=64)
def _readable(title: GameDefinition, headers: Headers) -> Headers:
    """A stored game may have headers that a record cannot, such as `outcome: draw` or a second `round`.

    Then all its own are marked, so that they are read as headers again.
    """
    known, marked, seen = known_keys(title), list[tuple[str, str]](), set[str]()
    for key, value in headers:
        meant = known.get(name_key(key))
        own = not (meant in REPEATED or key.startswith(OWN)) and (not meant or meant in seen)
        marked.append((OWN * own + key, value))
        seen.add(meant or "")
    if tuple(marked) == headers:
        return headers
    record = read_game(Record("", 1, lines=write_headers(title.name, headers)))
    return tuple(marked) if record.errors or record.statements else headers


class _End:
    """What a game has worked out about its end. Playing on hands it to the next game, so no move replays the past."""

    def __init__(self) -> None:
        self.declarations: list[str] | None = None  # the text of each `card` statement
        self.rules: Ruleset | None = None
        self.line: Replay | None = None
        self.next_line = 0  # the number that the next statement has in the game's text
        self.boards: dict[Viewer, Position] = {}


@dataclass(frozen=True)
class Game(History):
    """`at` is a move (`23`), an event (`"23.2"`), a label, a time (`"@41:37"`), `"start"` or `"end"`.

    `view` is `"public"`, `"A"`, `"B"`, `"all"` or `"hindsight"`.
    """

    overrides: Overrides = AS_RECORDED
    recalled_for: str = ""  # the view whose steps name the cards that were revealed later
    _end: _End = field(default_factory=_End, init=False, repr=False, compare=False)

    @classmethod
    def of(cls, record: Record, overrides: Overrides = AS_RECORDED) -> Game:
        """Replay a record. One with findings is a game all the same; one with an unreadable line is a `Refusal`."""
        # Its headers then say what it is played under, so that a page shows amended cards and a store keeps them.
        record = overrides.written_into(record)
        audit, line = replay(record, overrides, detailed=True)
        if not line or audit.status == STATUS["unreadable"]:
            raise Refusal(audit)
        headers = tuple((key, value) for key, value, _ in record.headers)
        return cls(line.engine.rules.title, headers, tuple(played.step() for played in line.log), overrides)

    @property
    def id(self) -> str:
        return self.header("id")

    @property
    def rules(self) -> Ruleset:
        """With the cards that the record declares."""
        if not self._end.rules:
            record = self.read(())
            if not (rules := self.overrides.rules_for(record)):
                raise Refusal(replay(record, self.overrides)[0])
            for step in (step for step in self.steps if step.said.kind == "card"):
                rules = rules.declaring(declared(rules.title, step.typed.head))
            self._end.rules = rules
        return self._end.rules

    @property
    def winner(self) -> str | None:
        return self.board(OMNISCIENT).winner or None

    @property
    def has_begun(self) -> bool:
        """Whether the set-up is over."""
        turns = (entry.event.begins == "turn" for step in self.steps for entry in step.entries)
        return any(turns) or any(step.said.kind == "set" for step in self.steps)

    def board(self, viewer: Viewer) -> Position:
        """The last position as a viewer sees it."""
        if viewer not in self._end.boards:
            self._end.boards[viewer] = fold(self.title, self.steps, viewer)
        return self._end.boards[viewer].copy()

    def position(self, at: str | int = "end", view: str = "public") -> Position:
        point = self.point(at)
        at_end = point == Point(len(self.steps))
        game = self if view in ("public", "all") or (at_end and view in SEATS) else self.in_view(view)
        return game.board(viewer_of(view)) if at_end else position_at(game, point, viewer_of(view))

    def in_play(self, at: str | int = "end", view: str = "public") -> GameInPlay:
        """A game to try moves in, which holds only what the view knows."""
        return GameInPlay(self.until(at).rules, self.position(at, view))

    def facts(self, at: str | int = "end", view: str = "public") -> dict[str, Value]:
        return self.position(at, view).facts()

    def log(self, view: str = "public") -> Iterator[Told]:
        """Every event, with its cause and its words."""
        return (
            told for _, events in narration.log(with_own_cards(self.in_view(view)), viewer_of(view)) for told in events
        )

    def legal_moves(self, at: str | int = "end", view: str = "public") -> list[LegalMove]:
        return legal_moves(self.in_play(at, view))

    def text(self) -> str:
        """The record in canonical notation. It names every card that the writer named."""
        headers = _readable(self.title, self.headers)
        return write_game(replace(self, headers=headers, steps=tuple(_within_lines(self.steps))))

    def record(self) -> Record:
        return next(parse(self.text(), self.id or "<game>"))

    def _between_moves(self, at: str | int) -> Point:
        point = self.point(at)
        if point.events is not None:
            hint = say("Give a whole move, such as {}", self.steps[point.steps - 1].move)
            raise Unreadable("nothing can be played in the middle of a move", hint=hint)
        return point

    def until(self, at: str | int | Point) -> Game:
        """The game cut short."""
        point = at if isinstance(at, Point) else self._between_moves(at)
        if point.steps >= len(self.steps):
            return self
        game = replace(self, steps=self.steps[: point.steps])
        if not self._declarations():
            game._end.declarations, game._end.rules = [], self._end.rules
        return game

    def _declarations(self) -> list[str]:
        if self._end.declarations is None:
            self._end.declarations = [step.said.text for step in self.steps if step.said.kind == "card"]
        return self._end.declarations

    def read(self, texts: Sequence[str], first_line: int = 1, asker: str = "") -> Record:
        """More lines of notation, read in this game's words. The record holds only their statements."""
        # The empty note ends the headers, whatever follows it.
        head = [*write_headers(self.title.name, _readable(self.title, self.headers)), *self._declarations(), "{}"]
        lines = [line for text in texts for line in text.strip().splitlines()]
        if any(GAME_LINE.match(line) for line in lines):
            raise Unreadable("a `game:` line is not a move")
        record = read_game(
            Record(self.id or "<game>", first_line - len(head), lines=head + lines, continued=True, asker=asker)
        )
        record.statements = [each for each in record.statements if each.line >= first_line]
        return record

    def _line(self) -> Replay:
        """The replay at the game's end. It is shared, so only its branches are played on."""
        end = self._end
        if not end.line:
            line = Replay(self.read(()), self.rules, self.board(OMNISCIENT), detailed=True)
            end.next_line, end.line = _trusting(line, self.steps, len(self.headers) + 2), line
        return end.line

    def _decide(self, record: Record) -> Replay:
        line = self._line().branch()
        line.record = record
        line.play_on(record.statements)
        return line

    def _with(self, line: Replay, steps: Sequence[Step]) -> Game:
        """The game with the steps that a branch of its line has decided."""
        game = replace(self, steps=self.steps + tuple(steps))
        end = game._end
        end.declarations = self._declarations() + [step.said.text for step in steps if step.said.kind == "card"]
        decided, line.log = line.log[line.start :], line.log[: line.start]
        end.rules, end.line, end.next_line = line.rules, line, _trusting(line, steps, self._end.next_line, decided)
        for viewer, board in () if any(map(backup_in, steps)) else list(self._end.boards.items()):
            end.boards[viewer] = board = board.copy()
            for step in steps:
                advance(board, step, viewer)
        return game

    def play(self, *moves: str | Move, viewer: Viewer = OMNISCIENT) -> Game:
        """The game with more moves, as values or as lines of notation.

        An illegal one is a `Refusal`, unless it is marked or the `viewer` cannot see that it is illegal.
        """
        rules, first_line = self._line().rules, self._end.next_line
        texts = [move if isinstance(move, str) else write_statement(move.clauses, rules, move.mark) for move in moves]
        if any(isinstance(move, str) for move in moves):
            record = self.read(texts, first_line)
        else:
            typed = (statement_of(move, line=at) for at, move in enumerate(moves, first_line) if isinstance(move, Move))
            record = replace(self._line().record, line=first_line, lines=texts, statements=list(typed))
        line = self._decide(record)
        found = list(findings(line))
        if any(STATUS[each.kind] and (viewer in each.finding.seen or each.kind == "unreadable") for each in found):
            raise Refusal(summary(record, line, found))
        return self._with(line, [played.step() for played in line.log[line.start :]])

    def followed_by(self, steps: Sequence[Step]) -> Game:
        """The game with the statements of other steps, read and decided again here. They may have findings."""
        self._line()
        line = self._decide(self.read(list(write_steps(map(_unnoted, steps))), self._end.next_line))
        found = list(findings(line))
        if any(each.kind == "unreadable" for each in found):
            raise Refusal(summary(line.record, line, found))
        return self._with(line, _noted([played.step() for played in line.log[line.start :]], steps))

    def in_view(self, view: str) -> Game:
        """The game to fold for a view. Hindsight knows all that was revealed later, and a player their own part."""
        game = self if view == "hindsight" else self.without_hindsight()
        if view in ("public", "all", self.recalled_for):
            return game
        return replace(game, steps=with_hindsight(game, viewer_of(view)), recalled_for=view)

    def without_hindsight(self) -> Game:
        def cleared(step: Step) -> Step:
            if not (step.said.notes or step.branch):
                return step
            said = replace(step.said, notes=notes.without_hindsight(step.said.notes))
            return step._replace(said=said, branch=tuple(map(cleared, step.branch)))

        return replace(self, steps=tuple(map(cleared, self.steps)))

    def audit(self, overrides: Overrides = AS_RECORDED) -> Audit:
        """Decide every move again. Under the game's own rules, also compare the outcome with its events."""
        overrides = overrides or self.overrides
        audit, line = replay(self.record(), overrides, detailed=True)
        if not line or overrides != self.overrides or audit.status == STATUS["unreadable"]:
            return audit
        drift = self._drift(line, [played.step() for played in line.log])
        return replace(audit, findings=tuple(sorted((*audit.findings, *drift), key=lambda each: each.line)))

    def _drift(self, line: Replay, steps: list[Step]) -> list[Report]:
        """The first step at which today's rules give other facts than the events do."""
        if [(step.entries, step.derived) for step in steps] == [(step.entries, step.derived) for step in self.steps]:
            return []
        # A stored note may be written on a line of its own, which is one more step when it is read again.
        boards = (
            compress(positions(self.title, each, OMNISCIENT), (step.said.kind != "note" for step in each))
            for each in (self.steps, steps)
        )
        log = (played for played in line.log if played.statement.kind != "note")
        for played, stored, today in zip(log, *boards, strict=False):
            old, new = stored.facts(), today.facts()
            if paths := [path for path in old | new if old.get(path) != new.get(path)]:
                texts = tuple(
                    say(
                        "the stored events give {}={}, and today's rules {}",
                        path,
                        str(old.get(path)),
                        str(new.get(path)),
                    )
                    for path in paths[:5]
                )
                at = played.statement.line
                return [Report(Finding("mismatch", texts), at, played.move, line.record.text_of(at))]
        return []
