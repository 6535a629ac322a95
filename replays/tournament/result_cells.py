"""Reads who won from one row of a sheet of results: `2-1`, `Red`, `Red won 2-1`, `B time`, `draw`."""

from __future__ import annotations

import re
from collections.abc import Mapping

from ...domain.core.moves import Unreadable
from ...domain.core.seats import RIVAL, SEATS
from ...domain.core.text import say
from ...projections.players import is_bye, player_key
from ...projections.results import DRAW, NO_WINNER, UNKNOWN_SCORE
from ..notation import words
from ..notation.lexicon import Phrases
from ..notation.results import SCORE, read_result
from ..notation.scanner import name_key, plain

_MANNERS = Phrases(words.MANNERS, {"no-show": ("forfeit", "walkover", "w/o")})
_OUTCOMES = Phrases(
    words.OUTCOMES,
    {"A": ("player a", "player 1"), "B": ("player b", "player 2"), DRAW: ("drawn", "tie", "무", "引分")},
    {NO_WINNER: ("double", "both", "neither")},
)
_FILLER = re.compile(r"(?i)\s(?:wins?|won|by|on|승리?)(?!\S)|の?勝[ち利](?!\S)|[()]")
_DATE = re.compile(r"\d+[-/. ]+[A-Za-z]{3}|[A-Za-z]{3}[-/ ]\d+|\d+ ?[月월] ?\d+ ?[日일]|\d+/[\d/]+|\d{4}[-\d].*")


def _read(cell: str, seats: Mapping[str, str]) -> tuple[str, list[int], str]:
    """The winner, the games and the manner that one cell gives. `seats` are by the players' keys."""
    if player_key(cell) in seats:
        return seats[player_key(cell)], [], ""
    if _DATE.fullmatch(cell):
        hint = say("A spreadsheet turns 2-1 into a date. Format the column as text, and type the score again")
        raise Unreadable("`{}` looks like a date", cell, word=cell, hint=hint)
    rest, games = cell, list[int]()
    if score := next((found for found in reversed(list(SCORE.finditer(cell))) if found[1]), None):
        rest, games = f"{cell[: score.start()]} {cell[score.end() :]}", [int(each or 0) for each in score.groups()]
    typed = _FILLER.sub(" ", rest).split()
    for cut in range(len(typed), -1, -1):
        who, how = " ".join(typed[:cut]), name_key(" ".join(typed[cut:]))
        winner = seats.get(player_key(who)) or _OUTCOMES.canonical.get(name_key(who), "")
        if (winner or not who.strip("-:")) and (not how or how in _MANNERS.canonical) and (cut or how or not typed):
            return winner, games, _MANNERS.canonical.get(how, "")
    hint = say("Write the winner's name, A, B, draw, or a score with the first player's games first")
    raise Unreadable("`{}` is not a result", cell, word=cell, hint=hint)


def result_of(row: Mapping[str, str]) -> str:
    """What follows the word `result` in the row's record; nothing for a match that is not over.

    A score without a winner has player A's games first. Beside a winner it may stand either way round.
    """
    names = {seat: row.get(f"player {seat}", "") for seat in SEATS}
    cells = [plain(row[key]) for key in ("winner", "result", "score") if key in row]
    for seat, name in names.items():
        if is_bye(name) or (not name_key(name) and any(map(is_bye, cells))):
            return f"{RIVAL[seat]} bye"
    if len({player_key(name).strip("-–—?") for name in names.values()} - {""}) < 2:
        raise Unreadable("this row names only one player", hint=say("For a bye, write BYE beside it"))
    if "wins A" in row or "wins B" in row:
        cells.append(plain("-".join(row.get(key, "0") for key in ("wins A", "wins B", "draws"))))
    read = [_read(cell, {player_key(name): seat for seat, name in names.items()}) for cell in cells]
    winners = {winner for winner, _, _ in read if winner}
    games = next((games for _, games, _ in read if games), list[int]())
    manner = next((manner for _, _, manner in read if manner), "")
    if len(winners) > 1:
        raise Unreadable("this row names two different winners")
    if not winners and any(games):
        winners = {DRAW if games[0] == games[1] else "A" if games[0] > games[1] else "B"}
    if not winners:
        if games or manner:
            hint = say("Write the winner's name, `draw`, or `none no-show` if neither came")
            raise Unreadable("this row does not say who won", hint=hint)
        return ""
    (winner,) = winners
    score = f"{max(games[:2])}-{min(games[:2])}-{games[2]}" if games else UNKNOWN_SCORE
    unscored = winner == NO_WINNER or manner == "bye"
    return " ".join(
        read_result([winner, manner or "no-show"] if unscored else f"{winner} {score} {manner}".split(), {})
    )
