"""What a record has said so far, on which its sentences lean, and what only its end can settle."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ...domain.core.definition import Ruleset
from ...domain.core.grammar import Story
from ...domain.core.moves import Clause, Unreadable
from ...domain.core.seats import Seat
from .deeds import MOVE, Discourse
from .record import Header, Record, Statement

MAX_RECALLED = 60  # moves that a sentence can refer back to


class Memory:
    def __init__(self, record: Record, rules: Ruleset, line_ups: Iterable[tuple[Seat, str]]) -> None:
        self.record = record
        self.grammar = rules.title.words.grammar
        self.story = Story(rules, line_ups=tuple([each for each in line_ups if each[1] in rules.cards]))
        self.recalled = 0  # how many of the record's statements the story has
        self.seat = record.asker  # whose move it is, if a line names nobody
        self.setting_up = not record.continued
        self.hands: list[Statement] = []  # the opening draws that are listed, and not told in their order
        self.marked: set[bool] = set()  # for each card that goes face down, whether the record hides it or says so
        self.unfaced: list[tuple[Statement, Callable[[], Unreadable]]] = []  # where a card is taken to be face up

    def context(self, rules: Ruleset, clauses: tuple[Clause, ...]) -> Discourse:
        story, opening = self.story, self.grammar.opening
        for statement in self.record.statements[self.recalled :]:
            self.setting_up &= statement.kind != "set"
            if statement.kind == MOVE and statement.clauses:
                move = Clause(*statement.clauses[0][:3])
                picked = [(move.seat, each) for each in move.args if move.word in opening[:1] and story.card(each)]
                moves = (*story.moves[-MAX_RECALLED:], move)
                story = story._replace(moves=moves, turn=story.turn + 1, line_ups=(*story.line_ups, *picked))
                self.seat = move.seat
                self.setting_up &= move.word in opening
        self.story, self.recalled = story, len(self.record.statements)
        return Discourse(Story(rules, clauses, *story[2:]), self.seat, setting_up=self.setting_up)

    def heading(self, heading: Clause, *, implied: bool) -> None:
        """During set-up, one that says who goes first stands for the header. It may have `implied` a move."""
        if heading.word and self.setting_up and not self.record.header("first"):
            self.record.headers.append(Header("first", heading.seat, heading.line))
        self.seat, row = heading.args
        self.recalled += implied
        self.story = self.story._replace(turn=0, row=row, open=False)

    def opens(self, *, is_open: bool) -> None:
        self.story = self.story._replace(open=is_open)

    def has_result(self, result: Clause) -> bool:
        """Whether a line just above has named the same winner. If so, that line learns how the game ended."""
        for above in self.record.statements[-3:]:
            if above.kind == "result" and not above.error and above.line < result.line:
                stated = above.clauses[0]
                if stated.args[0] == result.args[0]:
                    above.clauses[0] = stated.saying(max(stated.args, result.args, key=len))
                    return True
        return False

    def close(self) -> None:
        # A card that is named goes face up, in a record that hides or marks every card that goes face down.
        for statement, error in self.unfaced if self.marked != {True} else ():
            statement.error = error()
        if len(self.hands) == 2 and self.hands[1].clauses[0].seat == self.record.header("first"):
            one, other = (each.clauses for each in self.hands)
            one[0], other[0] = other[0]._replace(line=one[0].line), one[0]._replace(line=other[0].line)
