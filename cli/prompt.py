"""Entering moves one at a time: with completion, a prompt for each question of a move, and undo."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from ..domain.core.moves import Unreadable
from ..domain.core.text import Text, say
from ..domain.core.words import spellings
from ..projections.languages import language
from ..replays.auditing.reports import Refusal, worst
from ..replays.notation.localising import local_clause, local_move
from ..replays.playing.completion import completions
from ..replays.playing.entry import Asked, Draft, Entry
from ..replays.service import playing, viewing
from ..replays.service.gate import Shown
from ..replays.service.redaction import screening
from ..replays.service.service import Service
from ..replays.store.errors import Conflict
from .failures import explain
from .render.board import board_lines
from .render.log import story_since
from .render.terminal import at_a_terminal, bold, dim, echo, safe, wrap

COMMANDS = spellings("""
    moves    | 가능한 수 | 可能な手
    board    | 보드 | 盤面
    undo     | 무르기 | 待った
    help, ?  | 도움말 | ヘルプ
    quit, q  | 끝 | やめる
""")
_COMMAND = {typed: word for word, others in COMMANDS.items() for typed in (word, *others)}
Complete = Callable[[str], Iterable[str]]


class Keyboard:
    """Reads lines from a terminal. Ctrl-D gives None, and Ctrl-C a `KeyboardInterrupt`."""

    def __init__(self) -> None:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.output import ColorDepth

        self.session = PromptSession[str](color_depth=ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None)

    def read(self, prompt: str, complete: Complete = lambda text: ()) -> str | None:
        from .completer import Words

        try:
            return self.session.prompt(prompt, completer=Words(complete), complete_while_typing=False).strip()
        except EOFError:
            return None


class Branch(NamedTuple):
    """A fork to be made. It is stored with its first move, so that changing one's mind leaves nothing behind."""

    at: str
    name: str


class Sitting:
    """A move is stored as soon as it is whole, so no crash loses it. Undoing it makes a revision of the game."""

    def __init__(self, service: Service, id: str, branch: Branch | None = None) -> None:
        self.service = service
        self.id = id
        self.view = service.view
        self.branch = branch
        self.keyboard = Keyboard() if at_a_terminal() else None
        self._reload()

    def _reload(self) -> None:
        game = self.service.store.load(self.id)
        self._show(
            self.service.announce(
                self.service.through_gate(game.until(self.branch.at) if self.branch else game, self.id)
            )
        )

    def _show(self, shown: Shown, since: int | None = None) -> None:
        """Where a fork is kept from the view, moves are taken as typed, with no board and no questions."""
        self.shown, self.game, self.narrator = shown, shown.gate.whole, shown.narrator
        self.entry = None if shown.kept else Entry(self.game, self.view)
        if since is not None:
            echo(story_since(shown, since))
        if self.keyboard and not shown.kept:
            self._board()

    def _board(self) -> None:
        game = self.shown.game
        echo(board_lines(game, game.point(), game.position(view=self.view), self.view))

    def _tell(self, text: Text, style: Callable[[str], str] = dim) -> None:
        echo(map(style, wrap(safe(self.narrator.say(text)))))

    def _help(self) -> None:
        self._tell(
            say(
                "Type a move, or any other line of a record. Tab completes a word, and what the move leaves open is "
                "asked. `moves` lists the legal ones, `board` shows the board, `undo` takes the last line back, "
                "and `quit` ends. Each move is stored at once."
            )
        )

    def _read(self, prompt: str, complete: Complete) -> str | None:
        """A line; a command of the prompt by its English word."""
        line = self.keyboard.read(prompt, complete) if self.keyboard else sys.stdin.readline() or None
        return line and _COMMAND.get(line.strip(), line.strip())

    def _completions(self, text: str, *, clause: bool = False) -> list[str]:
        words, may_offer = list[str](), self.shown.gate.may_offer
        if self.entry and not (text.isascii() and language() == "en"):
            words = completions(self.entry, text, language(), may_offer, clause=clause)
        if self.entry and not words:
            words = list(filter(may_offer, self.entry.completions(text, clause=clause)))
        return [*words, *(word for word in _COMMAND if text and not clause and word[1:] and word.startswith(text))]

    def _ask(self, asked: Asked) -> str | None:
        """A clause; nothing to pass the question over; None to give the move up."""
        if asked.card:
            self._tell(say("{:card} asks {}:", asked.card, asked.seat), bold)
        else:
            self._tell(say("Which of {}'s effects resolves first?", asked.seat), bold)
        numbered = {str(count): each for count, each in enumerate(filter(self.shown.gate.may_offer, asked.options), 1)}
        echo(
            f"  {dim(f'{number}.')} {safe(local_clause(option, self.narrator.title))}"
            for number, option in numbered.items()
        )
        if asked.more:
            self._tell(say("There are more answers than these."))
        if asked.unseen:
            self._tell(say("To name cards, type the clause with their names in place of ?."))
        if not asked.optional:
            prompt = say("Number or clause")
        else:
            prompt = say("Number, clause, or Enter for none") if asked.offer else say("Number, clause, or Enter")
        while True:
            answer = self._read(f"{self.narrator.say(prompt)}> ", partial(self._completions, clause=True))
            if answer is None or answer in numbered:
                return numbered.get(answer or "")
            if not answer.isdigit() and (answer or asked.optional):
                return answer
            if not self.keyboard:
                return None
            self._tell(say("Give a number from 1 to {}, a clause, or `undo` to go back.", len(numbered)))

    def _answered(self, line: str) -> str | None:
        """The line with its questions answered; None if it is given up.

        A pipe is asked only what must be answered, as its next line may well be the next move.
        """
        if not self.entry:
            return line
        drafts: list[Draft] = [self.entry.draft(line)]
        while asked := drafts[-1].question():
            answer = self._ask(asked) if self.keyboard or not asked.optional else ""
            if answer == "undo":
                drafts.pop()
            elif answer is not None:
                try:
                    drafts.append(drafts[-1].answered(asked, answer))
                except Unreadable as error:
                    if not self.keyboard:
                        raise
                    explain(error)
            elif not self.keyboard:
                break  # playing it tells what is missing
            if (answer is None and self.keyboard) or not drafts:
                return None
        return drafts[-1].text()

    def _play(self, line: str) -> None:
        with screening(self.shown, [line]):
            text = self._answered(line)
        if not text:
            return self._tell(say("The move was not played."))
        if self.branch:
            made = playing.fork(self.service, self.id, *self.branch, [text])
            self.id, self.branch = made.id, None
        else:
            made = playing.play(self.service, self.shown, [text])
        return self._show(made.game, made.since)

    def _undo(self) -> None:
        if self.branch:
            raise Unreadable("there is nothing to undo")
        last = "…" if self.shown.kept else self.shown.game.steps[-1].said.seen_by(self.shown.viewer).text
        self._show(playing.undo(self.service, self.shown))
        self._tell(say("Taken back: {}", local_move(last, self.narrator.title) or say("a note")), bold)

    def _obey(self, line: str) -> None:
        if line == "moves":
            echo(
                safe(local_move(each.move, self.narrator.title))
                for each in viewing.moves(self.service.reach(self.id) if self.shown.kept else self.shown)
            )
        elif line == "board":
            self._board()
        elif line == "help":
            self._help()
        elif line == "undo":
            self._undo()
        elif line:
            self._play(line)

    def run(self) -> int:
        """Returns the exit status, which in a pipe tells of a refused line."""
        statuses = {0}
        if self.keyboard:
            self._help()
        while True:
            try:
                line = self._read(f"{self.game.moves + 1}> ", self._completions)
                if line is None or line == "quit":
                    return 0 if self.keyboard else worst(statuses)
                self._obey(line)
            except KeyboardInterrupt:
                if not self.keyboard:
                    raise
                self._tell(say("Type `quit` to end."))
            except (Refusal, Unreadable) as error:
                statuses.add(explain(error))
            except Conflict as error:
                if not self.keyboard:
                    raise  # the lines that follow were written for a game that is no longer there
                explain(error)
                self._reload()
