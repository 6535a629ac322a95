"""The desk: a position, a move and its verdict. The address holds the whole dispute, so the server keeps nothing."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial

from markupsafe import Markup
from starlette.responses import Response

from ...domain import titles
from ...domain.core.moves import Unreadable
from ...domain.core.placing import TABLE
from ...domain.core.text import say
from ...projections.headlines import Commentator, headline
from ...projections.history import STATUS
from ...projections.languages import localised, translate
from ...projections.narration import Narrator
from ...replays.auditing.reports import Refusal
from ...replays.judge import placing
from ...replays.notation.localising import local_move
from ...replays.service import boxes, keeping, rulings
from ...replays.service.disputes import Dispute
from ...replays.service.gate import Shown, admit
from ...replays.touch.prompts import Input
from ..page.replay import heading
from ..page.scene import Scene
from ..page.words import words
from ..render import answer as worded
from . import entry
from .boards import board
from .desk_sheet import Labels, PagePrintout
from .routes import Data, Screen, Visit

screen = Screen(say("Desk"), "/desk")
MOST_GAMES = 200  # to choose from


def number_in(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9):
        raise Unreadable("{} is {}", text[:20], say("a whole number"))
    return int(text)


def dispute_of(visit: Visit) -> Dispute:
    query, about = visit.request.query_params, number_in(visit.query("about", "0"))
    place = visit.query("title"), query.getlist("fact"), visit.query("pack"), visit.query("rules")
    return Dispute(visit.service, *place, visit.query("game"), visit.query("at", "end"), about, query.getlist("move"))


@screen.get("/desk", "judge")
def page(visit: Visit) -> Response:
    if id := visit.query("game"):
        game = visit.service.load(id).game
        return visit.page("desk.html", heading=heading(Scene(game, Commentator.of(game))))
    if visit.query("title"):
        return visit.page("desk.html")
    games = [each for each in reversed(keeping.listed(visit.service)) if each.moves and not each.parent]
    known = {name: titles.title(name) for name in titles.NAMES}
    return visit.page(
        "desk-start.html", titles=known, packs=boxes.saved(), games=games[:MOST_GAMES], translate=translate
    )


@screen.get("/desk/table", "judge")
def table(visit: Visit) -> Data:
    """With `state`, it first adds a `value` or a `card` to the facts. The answer has the `facts` as they then are."""
    dispute = dispute_of(visit)
    if dispute.game:
        return _in_a_game(visit, dispute)
    dispute = replace(dispute, facts=_stated(visit, dispute))
    shown = _placing(visit, dispute) if visit.query("step", "place") == "place" else _moving(visit, dispute)
    return {"facts": dispute.facts, **shown}


def _stated(visit: Visit, dispute: Dispute) -> list[str]:
    path, facts = visit.query("state"), list(dispute.facts)
    if card := visit.query("card"):
        offered = placing.spot(dispute.sketch(), visit.query("place")).cards
        if not (choice := next((each for each in offered if each.path == path and card in each.values), None)):
            raise Unreadable("there is no card `{}`", card[:40])
        return placing.choosing(facts, choice, card)
    if "value" in visit.request.query_params:
        return placing.stating(facts, path, visit.query("value"))
    return placing.without(facts, path) if path else facts


def _board(shown: Shown) -> Markup:
    return board(Scene(shown.game, Commentator.of(shown.game)), shown.game.board(shown.viewer))


def _placing(visit: Visit, dispute: Dispute) -> Data:
    game = dispute.sketch()
    spot, labels = placing.spot(game, visit.query("place")), Labels(Narrator.of(game))
    panel = visit.html(
        "desk-placing.html", dispute=dispute, spot=spot, game=game, labels=labels, stated=placing.value_of
    )
    return {"board": _board(admit(game, "all")), "panel": panel, "place": spot.place}


def _entered(visit: Visit, shown: Shown) -> Markup | str:
    touches = visit.request.query_params.getlist("touch")
    return entry.panel(
        visit, shown, Input(touches, visit.query("typed"), naming=bool(visit.query("naming")), free=True)
    )


def _moving(visit: Visit, dispute: Dispute) -> Data:
    try:
        shown = dispute.table(touched=visit.request.query_params.getlist("touch"))
    except Refusal:  # the facts have changed, and an earlier move is now the one in question
        return {"board": _board(admit(dispute.sketch(), visit.view)), "verdict": _verdict(visit, dispute), "line": ""}
    line = _entered(visit, shown)
    if not isinstance(line, Markup):  # once it is known what the move implies, it may have more questions
        with suppress(Refusal):
            line = _entered(visit, shown := dispute.table(line))
    if isinstance(line, Markup) and not (dispute.moves or visit.query("touch")):
        facts = [each for each in placing.spot(shown.game, TABLE).values if each.implied]
        values = {"facts": facts, "labels": Labels(shown.narrator), "stated": partial(placing.value_of, dispute.facts)}
        line += Markup(visit.html("desk-implied.html", **values))
    return _prompt_or_verdict(visit, dispute, shown, line)


def _prompt_or_verdict(visit: Visit, dispute: Dispute, shown: Shown, line: Markup | str) -> Data:
    if isinstance(line, Markup):
        return {"board": _board(shown), "prompt": line}
    verdict = _verdict(visit, replace(dispute, moves=[*dispute.moves, line]))
    answered = any(each.clauses[1:] for each in shown.game.read([line]).statements)
    # The players look at this screen, so it leaves out the hidden cards that the judge has placed.
    drawn = _board(shown if dispute.game else admit(shown, visit.view))
    return {"board": drawn, "verdict": verdict, "line": line, "answered": answered}


def _verdict(visit: Visit, dispute: Dispute) -> str:
    answer, narrator = dispute.answer()
    return visit.html(
        "desk-verdict.html",
        dispute=dispute,
        answer=answer,
        sheet=PagePrintout(narrator),
        labels=Labels(narrator),
        worded=worded,
        earlier=[local_move(step.said.text, narrator.title) for step in answer.steps[: len(dispute.moves) - 1]],
    )


def _in_a_game(visit: Visit, dispute: Dispute) -> Data:
    whole, shown = visit.service.reach(dispute.game, dispute.at), dispute.table()
    narrator, title = Commentator.of(whole.game), whole.game.title
    moves = {step.move: step.seen_by(whole.viewer) for step in whole.game.steps if step.said.kind == "move"}
    found = ((step.move, each) for step in whole.game.steps for each in step.findings_for(whole.viewer))
    move = shown.game.moves
    later = (step for step in whole.game.steps if step.move > move)
    record = visit.html(
        "desk-record.html",
        game=whole.game,
        move=move,
        told=narrator.say(headline(title, moves[move], later)) if move in moves else localised("Start"),
        findings=[(at, each.kind, narrator.say(each.tell())) for at, each in found if at and STATUS[each.kind]],
        rulings=rulings.listed(visit.service, dispute.game) if not whole.kept else [],
        words=words(narrator),
    )
    if dispute.about:
        return {"board": _board(shown), "record": record, "verdict": _verdict(visit, dispute), "line": ""}
    return {"record": record, **_prompt_or_verdict(visit, replace(dispute, moves=()), shown, _entered(visit, shown))}
