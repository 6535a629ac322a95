"""Links into a video, and subtitles for it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby
from urllib.parse import parse_qsl, urlencode, urlsplit

from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ...projections.board import viewer_of
from ...projections.notes import Note
from ...projections.printable import safe
from ...replays.playing.game import Game
from ...replays.service.gate import Shown, admit
from .timeline import Timeline, narrator_of

SHOWN_FOR = 6  # seconds
# SRT has no escapes, so the signs of its markup become their full-width forms.
_INERT = str.maketrans("<>{}\\", "＜＞｛｝＼")
# Sites that take the time in their own way. Any other gets a media fragment, `#t=90`.
_TIME_IN_QUERY = {
    "youtube.com": ("t", "{seconds}s"),
    "youtu.be": ("t", "{seconds}s"),
    "twitch.tv": ("t", "{h}h{m}m{s}s"),
    "nicovideo.jp": ("from", "{seconds}"),
}


def video_link(address: str, time: int | None = None) -> str:
    """Nothing, unless the address is a web address."""
    if not re.match(r"https?://[^/\\?#\s]", address, re.IGNORECASE):
        return ""
    try:
        url = urlsplit(address.split()[0])
    except ValueError:
        return ""
    if time is None:
        return url.geturl()
    for site, (key, form) in _TIME_IN_QUERY.items():
        if f".{url.hostname}".endswith(f".{site}"):
            value = form.format(seconds=time, h=time // 3600, m=time // 60 % 60, s=time % 60)
            query = [*(pair for pair in parse_qsl(url.query) if pair[0] != key), (key, value)]
            return url._replace(query=urlencode(query), fragment="").geturl()
    return url._replace(fragment=f"t={time}").geturl()


def _spoken(note: Note) -> str:
    return " ".join(filter(None, (note.mark, f"{note.author}:" if note.author else "", note.text)))


def _cues(timeline: Timeline) -> Iterator[tuple[int, str]]:
    """A note with no time waits until just before the next one, so that it never gives its move away."""
    last, waiting = -SHOWN_FOR, list[str]()
    for stop in timeline.main:
        time = stop.said.time
        if time is not None:
            start = max(time - SHOWN_FOR, min(last + SHOWN_FOR, time), 0)
            yield from ((start, words) for words in waiting)
            last, waiting = time, []
            number = f"{stop.move}. " * (stop.said.kind == "move")
            yield time, number + stop.headline
        for note in stop.notes:
            if (own := time if note.time is None else note.time) is None:
                waiting.append(_spoken(note))
            else:
                last = max(last, own)
                yield own, _spoken(note)
    if last < 0:
        raise Unreadable("this game has no video times", hint=say("Write a time after a move, such as @41:37"))
    yield from ((last + SHOWN_FOR * place, words) for place, words in enumerate(waiting, 1))


def _stamp(time: int, point: str) -> str:
    return f"{time // 3600:02}:{time // 60 % 60:02}:{time % 60:02}{point}000"


def subtitles(game: Game | Shown, view: str = "public", *, srt: bool = False) -> str:
    """WebVTT, or SRT, for the main line: its timed moves, and its notes."""
    game = admit(game, view).game
    timed = sorted(_cues(Timeline(game, viewer_of(view), narrator_of(game))), key=lambda cue: cue[0])
    cues = [(time, "\n".join(words for _, words in same)) for time, same in groupby(timed, lambda cue: cue[0])]
    blocks = [] if srt else ["WEBVTT"]
    for number, (time, words) in enumerate(cues, 1):
        reading = time + max(SHOWN_FOR, len(words) // 12)
        end = min([reading, *(following for following, _ in cues[number : number + 1])])
        # A blank line would end the cue, and `<` or `-->` would be read as markup.
        lines = [safe(line.strip()) for line in words.splitlines() if line.strip()]
        if srt:
            block = [str(number), f"{_stamp(time, ',')} --> {_stamp(end, ',')}", *(x.translate(_INERT) for x in lines)]
        else:
            block = [f"{_stamp(time, '.')} --> {_stamp(end, '.')}", *(escape(x, quote=False) for x in lines)]
        blocks.append("\n".join(block))
    return "\n\n".join(blocks) + "\n"
