"""Reads the lines of one game. Each is a header, a statement, part of a note, a remark or an error."""

from __future__ import annotations

import re
from bisect import insort
from typing import Final

from ...domain.core.definition import GameDefinition, ruleset
from ...domain.core.moves import Clause, Unreadable
from ...domain.core.seats import Seat
from ...domain.core.text import say
from ...projections.times import clock
from . import headers, note_lines
from .lexicon import lexicon
from .openings import opened, seats_by_name
from .record import CUT, MAX_DEPTH, MAX_KEPT, MAX_LINE, MAX_LINES, Header, Record, Statement
from .scanner import BLANK, Scanned, is_remark, name_key, plain, scan, unwrapped
from .statements import KEYWORDS, LineReader

MAX_AT_ONCE: Final = 20  # cards in a line that stands for a move each; a longer list is left for the rules to refuse
MAX_ABOUT: Final = 200  # characters in a line that says who plays with what
_AT_PLAY: Final = ("move", "set", "see", "gap", "ruling", "result", "card")
Nest = list[tuple[Statement | None, list[Statement]]]


class GameReader:
    reader: LineReader  # once the headers have said which cards there are

    def __init__(self, record: Record) -> None:
        self.record = record
        self.lines = unwrapped(record.lines)
        self.index = 1  # of the next line
        self.open_until = 0  # no note that begins above this index is closed on a later line
        self.players: dict[str, Seat] = {}  # by name
        self.singly: dict[str, int] = {}  # see `Words.singly`
        self.moved = False  # a move has been read
        self.faulty: list[Unreadable] = []  # the line-ups that cannot be read
        self.early: list[Header] = []  # each `result:` above the first move

    def _error(self, error: Unreadable, line: int) -> None:
        error.at = Clause("", line=line)
        self.record.errors.append(error)

    def read(self) -> None:
        record = self.record
        try:
            title = headers.title_in(self.lines[0])
        except Unreadable as error:
            self._error(error, record.line)
            self._headers(None)
            return
        record.game = title.name
        self._headers(title)
        if self._within_limits():
            self.reader = LineReader(headers.settle(record, title), self.players)
            self.singly = dict(title.words.singly)
            self.reader.record = record
            self._body()
            self.reader.close()
            if self.faulty:
                record.errors += self.faulty
                record.rules = None
            self._check_unknown_headers(title)
            self._place_results()
            headers.read_setup(record, title, self.reader.names)
            self._check_end()
        if record.preamble:
            self._check_preamble(title)

    def _within_limits(self) -> bool:
        """Blank lines, remarks and headers do not count as lines, since an export adds some."""
        lines, first = self.record.lines, self.record.line
        if len(lines) > MAX_KEPT or (
            len(lines) > MAX_LINES and sum(not is_remark(line) for line in lines[self.index :]) > MAX_LINES
        ):
            self._error(Unreadable("a game has at most {} lines, which is the limit", MAX_LINES), first + MAX_LINES)
        if max(map(len, lines)) > MAX_LINE:
            index = next(index for index, line in enumerate(lines) if len(line) > MAX_LINE)
            self._error(Unreadable("a line has at most {} characters, which is the limit", MAX_LINE), first + index)
        return not self.record.errors

    # The headers

    def _headers(self, title: GameDefinition | None) -> None:
        record, known, line_ups = self.record, headers.known_keys(title), None
        named: dict[str, Header] = {}
        while self.index < len(self.lines):
            text, line = self.lines[self.index], record.line + self.index
            if is_remark(text):
                self.index += 1
                continue
            header, taken = headers.header_in(text, line, title), False
            if title and not text.isascii() and len(text) < MAX_ABOUT and not (header and _is_free_text(header, known)):
                from .line_ups import LineUps

                if not line_ups:
                    line_ups = LineUps(record, title)
                    named |= {each.key: each for each in record.headers if each.key.startswith("player")}
                    self.players = seats_by_name(named.values())
                taken = line_ups.take(text, line)
            if taken:
                header = None
            elif header and title and header.key == "first" and line_ups and self._is_sentence(text, title):
                break
            elif header and (name_key(header.key) in known or header.key.startswith(headers.OWN)):
                record.headers.append(header)
            elif header and not (title and self._is_statement(header, text.lstrip(BLANK), title)):
                (self.early if header.value and _keyword(header) == "result" else record.headers).append(header)
            else:
                break
            if not header or header.key.startswith("player"):
                named |= {each.key: each for each in record.headers[-2:] if each.key.startswith("player")}
                self.players = seats_by_name(named.values())
            self.index += 1
        if line_ups:
            self.faulty = line_ups.close()
        for index, header in enumerate(record.headers):
            if header.key == "first" and (seat := self.players.get(name_key(header.value))):
                record.headers[index] = header._replace(value=seat)

    def _bare_reader(self, title: GameDefinition) -> LineReader:
        """For lines among the headers or above them, where only the printed cards are known."""
        return LineReader(lexicon(ruleset(title)), self.players)

    def _is_statement(self, header: Header, text: str, title: GameDefinition) -> bool:
        """Whether a line with an unknown key is meant as a statement: `1: A end`, `Red: end` or `set: turn=B`."""
        if _keyword(header) in _AT_PLAY and re.search('[=＝"“「]', header.value):
            return _keyword(header) != "result"
        rest, time, _ = opened(text)
        if not text.isascii() and self._is_sentence(rest, title):
            return True
        if time is not None or (rest == text and name_key(header.key) not in self.players):
            return time is not None
        return self._bare_reader(title).begins_like_a_statement(rest)

    def _is_sentence(self, text: str, title: GameDefinition) -> bool:
        """Such as `빨강 리더: 기사`, or the heading `1턴: 빨강`."""
        reader = self._bare_reader(title)
        if reader.is_move(text):
            return True
        unknown = reader.sentence_reader().is_unknown(plain(text).partition(":")[0])
        return not unknown and reader.alone(text).kind in ("heading", "move")

    def _check_unknown_headers(self, title: GameDefinition) -> None:
        known = headers.known_keys(title)
        for header in self.record.headers:
            if name_key(header.key) in known:
                # A player may be called Pass, but not Draw Enra.
                if header.key.startswith("player") and " " in header.value and (error := self._move_in(header)):
                    self._error(error, header.line)
            elif header.key.startswith(headers.OWN):
                continue
            elif error := self._move_in(header) or headers.misspelt(header.key, self.record, title):
                self._error(error, header.line)

    def _move_in(self, header: Header) -> Unreadable | None:
        if not self.reader.is_move(header.value, seat_optional=True):
            return None
        hint = say("Begin a move with A or B, or with the name in a `player` header")
        return Unreadable("this looks like a move, but `{}` is no seat or player", header.key, hint=hint)

    def _place_results(self) -> None:
        """A `result:` above the first move is the result of the whole game, so it is read last."""
        statements = self.record.statements
        stated = [each for each in statements if each.kind == "result"]
        for header in self.early:
            result = self.reader.alone(self.lines[header.line - self.record.line].lstrip(BLANK), header.line)
            winners = {each.clauses[0].args[0] for each in (result, *stated) if not each.error}
            if not stated:
                result.as_header = True
                statements.append(result)
            elif len(winners) > 1:
                self._error(Unreadable("line {} gives another result", stated[-1].line), header.line)
            else:  # it only repeats the statement
                insort(self.record.headers, header, key=lambda each: each.line)

    # The statements

    def _rest_of_note(self, end: re.Pattern[str]) -> list[str]:
        """The further lines of a note, up to the one that closes it. There are none if it was left open."""
        lines, start = self.lines, self.index
        for index in range(start, len(lines) if start >= self.open_until else 0):
            self.open_until = index + 1
            if self._shows_note_open(lines[index], end):
                break
            if end.search(lines[index]):
                self.index = self.open_until = index + 1
                return [note_lines.unescaped(line) for line in lines[start : index + 1]]
        return []

    def _shows_note_open(self, line: str, end: re.Pattern[str]) -> bool:
        """Whether a line is a move, or a statement with a note of its own, and so no part of a note above it."""
        if line[:1] == "\\" or not note_lines.may_be_misread(line):
            return False
        new, closed = note_lines.OPENS_A_NOTE.search(line), end.search(line)
        if new and (not closed or new.start() < closed.start()):
            before = line[: new.start()].strip(BLANK)
            return is_remark(before) or self.reader.begins_like_a_statement(opened(before).rest)
        return not closed and self.reader.is_move(line)

    def _body(self) -> None:
        record, reader, lines, rest_of_note = self.record, self.reader, self.lines, self._rest_of_note
        nest: Nest = [(None, record.statements)]
        last: Statement | None = None  # the move or ruling that a line may continue
        last_indent = 0
        while self.index < len(lines):
            text, line = lines[self.index], record.line + self.index
            self.index += 1
            if move := reader.familiar(text, line):
                last, last_indent = self._add_move(move, nest[-1][1]), 0
                continue
            indent, time, deeper, content, reader.named = 0, None, False, text, False
            if not text.startswith(("A ", "B ", "see ")):
                if is_remark(text):
                    continue
                content = text.lstrip(BLANK)
                indent = len(plain(text[: len(text) - len(content)]).expandtabs())
                content, time, deeper = reader.opening(content, indented=bool(last) and indent > last_indent)
            statement, reader.part, scanned = Statement("unreadable", line, []), 0, None
            try:
                scanned = scan(content, rest_of_note)
                if scanned.notes or scanned.remark:
                    record.noted.update(range(line + 1, record.line + self.index))
                    record.remarks[line] = scanned.remark
                if last and deeper:
                    deeper = reader.joins(scanned.words, last)
                if last and reader.continues(scanned.words, last, indented=deeper):
                    statement, last.end = last, line
                if time is not None:
                    self._time(statement, time, line)
                if statement is not last:
                    reader.statement(scanned, line, statement, last)
                elif not statement.error:
                    reader.continuation(scanned, line, statement, indented=deeper)
            except Unreadable as error:
                error.at = Clause("", line=line, part=reader.part)
                statement.error = (statement.kind == "unreadable" and self._late_header(text, line)) or error
            if statement is not last:
                if statement.kind == "move":
                    last = self._add_move(statement, nest[-1][1])
                elif statement.kind == "heading" and not statement.error:
                    indent = MAX_LINE  # the lines below it may be indented
                    if statement.notes or statement.time is not None:
                        statement.kind = "note"
                        nest[-1][1].append(statement)
                elif statement.kind in ("see", "note") and reader.told and not statement.error:
                    indent = MAX_LINE
                    nest[-1][1].append(statement)
                else:
                    self._nest(nest, statement, text)
                    last = statement if statement.kind == "ruling" else None
                last_indent = indent
            if reader.told:
                if reader.remark:
                    record.remarks[line] = f"# {reader.remark} {record.remarks.get(line, '')}".rstrip()
                reader.told, reader.remark = False, ""
            if statement.further:
                nest[-1][1].extend(statement.further)
                if (move := statement.last_move()).kind == "move":
                    last, last_indent, self.moved = move, indent, True
                statement.further = ()
            if scanned and scanned.left_open:
                self._left_open(scanned, nest[-1][1])
        for opening, _ in nest[1:]:
            if opening and not opening.error:
                hint = say("End it with `end variation`")
                opening.error = Unreadable("this variation never ends", at=opening.clauses[0], hint=hint)

    def _add_move(self, move: Statement, statements: list[Statement]) -> Statement:
        if self.singly and not move.error:
            head = move.clauses[0]
            if head.word in self.singly and len(head.args) > self.singly[head.word] + 1:
                statements.extend(self._one_by_one(move, self.singly[head.word]))
        statements.append(move)
        self.moved = True
        return move

    def _time(self, statement: Statement, time: int, line: int) -> None:
        """A move has one time, so that of a later line of it is kept as a remark."""
        if statement.time is None:
            statement.time = time
        else:
            self.record.remarks[line] = f"# {clock(time)} {self.record.remarks.get(line, '')}".rstrip()

    def _late_header(self, text: str, line: int) -> Unreadable | None:
        header = headers.header_in(text, line, self.reader.names.rules.title)
        if header and not header.key.isascii() and not self.reader.sentence_reader().is_unknown(header.key):
            return None  # it is the beginning of a sentence
        if not header or header.key.startswith("!") or opened(text.lstrip(BLANK)).time is not None:
            return None
        hint = say("Move it up, above the first statement")
        error = self._move_in(header) or Unreadable("a header cannot follow a statement", hint=hint)
        error.at = Clause("", line=line)
        return error

    def _one_by_one(self, move: Statement, start: int) -> list[Statement]:
        """`A load enra ?x2` is two moves. The line's own statement becomes the last, and this returns the others."""
        head, rules = move.clauses[0], self.reader.names.rules
        cards = head.args[start:]
        if len(cards) > MAX_AT_ONCE or not all(rules.is_card(card.removeprefix("+")) for card in cards):
            return []
        *first, move.clauses[0] = [head.saying((*head.args[:start], card)) for card in cards]
        earlier = [Statement("move", move.line, [clause]) for clause in first]
        for each in earlier:
            each.time, each.identifies = move.time, move.identifies
        return earlier

    def _left_open(self, scanned: Scanned, statements: list[Statement]) -> None:
        """The error is a statement of its own, so that the move before the `{` is still played."""
        line = self.record.line + self.index - 1
        if CUT not in self.record.text_of(line):
            hint = say("End it with }}. In a note, put \\ before a line that reads as a move")
            note = Statement("note", line, [])
            at = Clause("", line=line)
            note.error = Unreadable("this note is not closed", at=at, word=scanned.left_open, hint=hint)
            statements.append(note)

    def _nest(self, nest: Nest, statement: Statement, text: str) -> None:
        if statement.kind == "end-variation" and len(nest) > 1:
            if statement.error or statement.notes or statement.time is not None:
                statement.kind, statement.clauses = "note", []
                nest[-1][1].append(statement)
            opening, _ = nest.pop()
            (opening or statement).end = statement.line
            return
        if statement.kind == "result" and len(nest) == 1 and not self.moved:
            header = headers.header_in(text, statement.line, None)
            if header and _keyword(header) == "result" and not statement.notes:
                self.early.append(header)
                return
        nest[-1][1].append(statement)
        at = Clause("", line=statement.line)
        if statement.kind == "end-variation":
            statement.error = Unreadable("no variation is open here", at=at)
        elif statement.kind == "variation":
            body: list[Statement] = []
            if len(nest) > MAX_DEPTH:
                statement.error = Unreadable("variations nest at most {} deep, which is the limit", MAX_DEPTH, at=at)
            else:
                statement.body = body
            nest.append((statement, body))

    # Above and below the game

    def _check_end(self) -> None:
        lines = self.record.lines
        last = next(index for index in reversed(range(len(lines))) if lines[index].strip())
        if CUT in lines[last]:
            hint = say("It was cut short, perhaps while it was saved or sent. Get a whole copy")
            error = Unreadable("the file ends in the middle of a character", word=CUT, hint=hint)
            self._error(error, self.record.line + last)

    def _check_preamble(self, title: GameDefinition) -> None:
        """Prose above the first game is a title. What reads as a header or a statement would be lost there."""
        reader = self._bare_reader(title)
        for line, text in enumerate(self.record.preamble, 1):
            header = headers.header_in(text, 0, title)
            statement = reader.alone(text[:MAX_LINE].lstrip(BLANK), line)
            known = header and name_key(header.key) in headers.known_keys(title)
            moved = header and reader.is_move(header.value)
            if known or moved or (statement.kind in _AT_PLAY and not statement.error):
                hint = say("Move it below the `game:` line")
                self._error(Unreadable("this line stands above the first game", hint=hint), line)


def _is_free_text(header: Header, known: dict[str, str]) -> bool:
    """Whether a known header's value can say nothing of the players."""
    key = known.get(name_key(header.key), "")
    return header.key.startswith(headers.OWN) or (bool(key) and not key.startswith(("player", "first", "lineup")))


def _keyword(header: Header) -> str:
    return KEYWORDS.canonical.get(name_key(header.key), "")
