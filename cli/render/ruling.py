"""Rulings for reading: the list, the slip, and the remedies side by side."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import datetime

from ...domain.core.definition import GameDefinition
from ...domain.core.events import place
from ...domain.core.moves import facts_in
from ...domain.core.position import Value
from ...domain.core.seats import SEATS, SPECTATOR
from ...domain.core.text import Text, say
from ...domain.core.zones import named
from ...projections.board import position_at
from ...projections.languages import localised, translate
from ...projections.narration import Narrator
from ...replays.judge.previews import Preview, Remedy
from ...replays.judge.slips import Slip
from ...replays.notation.localising import local_move
from ...replays.notation.writer import write_fact
from ...replays.service.rulings import EarlierPenaltyResult, RulingResult
from .board import board_lines
from .grounds import Printout, numbered, worth_listing, written
from .terminal import safe, wrap

_COLUMNS = {"stand": say("let stand"), "fix": say("fix"), "backup": say("back up"), "rules": say("by the rules")}


def _move(out: Printout, number: int, text: str) -> Iterator[str]:
    return out.para(say("{}", local_move(text, out.narrator.title)), f"{number:>4}. ", " " * 8)


def listed(rulings: Sequence[RulingResult], title: GameDefinition) -> Iterator[str]:
    for each in rulings:
        statement = local_move(each.statement, title)
        yield from wrap(safe(localised("After move {}: {}", each.move, statement)), f"{each.ruling:>3}. ")
        if each.overturned_by:
            yield from wrap(localised("Overturned by ruling {}.", each.overturned_by), " " * 5)
    if not rulings:
        yield localised("This game has no ruling.")


# The slip


def slip_lines(slip: Slip, out: Printout | None = None, board: str = "") -> Iterator[str]:
    """A page gives its own `out`, and its drawing of the `board`."""
    game, ruling = slip.game, slip.ruling
    out = out or Printout(Narrator.of(game))
    yield from out.strong(say("Ruling {} in {}", ruling.number, game.id or translate(game.title.display_name)))
    if ruling.overturned_by:
        yield from out.warning(say("Overturned by ruling {}.", ruling.overturned_by))
    if slip.dated:
        yield from out.para(say("{}", _when(slip.dated)), "")
    unmade = slip.point.steps < ruling.step
    yield from out.section(
        say("Position before the move") if unmade else say("Position before the ruling"), _position(out, slip, board)
    )
    yield from out.section(say("Question"), _questions(out, slip))
    grounds = out.grounds(slip.rules, slip.powers, slip.single_source, slip.invented, slip.readings)
    yield from out.section(say("Rules"), grounds)
    yield from out.section(say("Decision"), _decision(out, slip))
    yield from out.section(say("Changes"), out.changes(slip.before, slip.changes, slip.known))
    if slip.digest:
        yield ""
        yield from out.para(say("Digest: {}", slip.digest), "")


def _when(dated: str) -> str:
    moment = datetime.fromisoformat(dated)
    return f"{moment:%Y-%m-%d %H:%M} {moment.tzname() or ''}".strip()


def _position(out: Printout, slip: Slip, board: str) -> Iterator[str]:
    """Of a sketch, only what the judge stated and what was played in it."""
    game = slip.game
    if slip.known is None:
        yield from (
            [board] if board else board_lines(game, slip.point, position_at(game, slip.point, SPECTATOR), "public")
        )
        return
    for step in (each.seen_by(SPECTATOR) for each in game.steps[: slip.point.steps]):
        if step.said.kind == "set":
            facts = " ".join(map(write_fact, facts_in(step.typed.head)))
            yield from out.para(say("As stated: {:facts}", facts or "-"), "  ", "    ")
        elif step.said.kind == "move":
            yield from _move(out, step.move, step.said.text)


def _questions(out: Printout, slip: Slip) -> Iterator[str]:
    for move, text, findings in slip.questions:
        yield from _move(out, move, text)
        for finding in findings:
            yield from out.finding(finding)
        if not findings:
            yield from out.para(say("what both players can see breaks no rule"), " " * 6 + "- ")


def _decision(out: Printout, slip: Slip) -> Iterator[str]:
    made = slip.ruling.made
    told: list[Text] = [say("Judge: {}", made.judge), say("Reason: {}", made.reason)]
    told += [say("Ruling {} is overturned.", number) for number in made.overturns]
    told += [say("Ruling {} is in force again.", number) for number in slip.reinstated]
    told += [say("Play stands.")] if made.stand else []
    told += [say("Moves undone: {:list}.", numbered(slip.undone))] if slip.undone else []
    told += [say("Moves that count again: {:list}.", numbered(slip.restored))] if slip.restored else []
    told += [say("The position is fixed: {}.", facts) for facts in slip.fixes]
    told += [say("Penalty for {}: {}.", seat, kind) for seat, kind in made.penalties]
    for text in told:
        yield from out.para(text, "  ", "    ")
    for note in slip.notes:
        yield from out.warning(say("Noted in the audit: {}.", note))


def still_open(slip: Slip) -> Iterator[str]:
    if slip.still_open:
        told = say("No ruling answers the findings at these moves: {:list}. See --answers.", numbered(slip.still_open))
        yield from Printout(Narrator.of(slip.game)).para(told, "")


# The preview


def preview_lines(preview: Preview, narrator: Narrator) -> Iterator[str]:
    out = Printout(narrator)
    yield from out.strong(say("Preview. Nothing is written."))
    yield from remedies(out, preview)


def remedies(out: Printout, preview: Preview) -> Iterator[str]:
    found = (
        line for move, text, finding in preview.findings for line in (*_move(out, move, text), *out.finding(finding))
    )
    yield from out.section(say("Question"), found)
    yield from out.section(say("Where the remedies differ"), _table(out, preview))
    for remedy in preview.remedies:
        if remedy.undone and remedy.name == "backup":
            undone = (line for move in remedy.undone for line in _move(out, *move))
            yield from out.section(say("Moves that the backup undoes"), undone)
            yield from out.section(say("Seen since, which no backup takes away"), _seen(out, remedy))


def _table(out: Printout, preview: Preview) -> Iterator[str]:
    remedies, differing = preview.remedies, preview.differing
    shown = {path for each in remedies for path in worth_listing({path: each.facts.get(path) for path in differing})}
    rows = [
        (
            safe(out.narrator.facts(path)),
            *(out.narrator.facts(_cell(each.facts.get(path), preview.unstated.get(path))) for each in remedies),
        )
        for path in differing
        if path in shown
    ]
    if not rows:
        return out.para(say("They all give the same position."))
    return out.table(("", *(out.words(_COLUMNS[each.name]) for each in remedies)), rows)


def _cell(value: Value | None, default: Value | None) -> str:
    """A number that was worked out from a default is given as a difference."""
    return f"{value - default:+}" if isinstance(value, int) and isinstance(default, int) else written(value)


def penalty_lines(earlier: Sequence[EarlierPenaltyResult], out: Printout) -> Iterator[str]:
    for seat in SEATS:
        if own := [each for each in earlier if each.seat == seat]:
            yield from out.strong(say("Earlier penalties for {}", own[0].player or seat))
        for each in own:
            ruling = say("Ruling {} in {}", each.ruling, each.game) if each.game else say("Ruling {}", each.ruling)
            where = say("{}, {}", ruling, _when(each.dated)) if each.dated else ruling
            yield from out.line(safe(localised("{} ({}): {}", each.kind, where, each.reason)), "  - ")


def _seen(out: Printout, remedy: Remedy) -> Iterator[str]:
    for seat in SEATS:
        own = [each for each in remedy.seen if each.seat == seat]
        for _, move, where, cards in own:
            known, hidden = named(cards), len(cards) - len(named(cards))
            what = [say("{:cards}", known)] * bool(known) + [say("{0} hidden card{0:s}", hidden)] * bool(hidden)
            told = say("{}, at move {}: {:list} from {}", seat, move, tuple(what), place(where))
            yield from out.para(told, "  ", "    ")
        if not own:
            yield from out.para(say("{}: no hidden card", seat))
