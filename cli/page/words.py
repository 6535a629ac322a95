"""Every word that the templates show. They hold none of their own, so that a narrator can translate them all."""

from __future__ import annotations

from ...domain.core.text import Text, say
from ...projections.narration import Narrator
from ...replays.service.gate import WHY_WITHHELD

_WORDS = {
    "board": say("Board"),
    "moves": say("Moves"),
    "now": say("What happened"),
    "controls": say("Controls"),
    "life": say("Life"),
    "chance": say("Chance to win"),
    "card": say("Card"),
    "first": say("To the start (Home)"),
    "back": say("One move back (←)"),
    "play": say("Play or pause (P)"),
    "next": say("One move on (→)"),
    "last": say("To the end (End)"),
    "theme": say("Light or dark"),
    "note": say("To the next note or variation (N)"),
    "flip": say("Flip the board (F)"),
    "notation": say("Show the notation (T)"),
    "link": say("Copy the link to this move"),
    "copied": say("Link copied"),
    "not_copied": say("Copy the link from the address bar"),
    "missing": say("This game has no place {}", "{}"),
    "no_note": say("No more notes this way"),
    "video": say("Video"),
    "leave": say("Leave the variation"),
    "withheld": WHY_WITHHELD,
    "hindsight": say("hindsight"),
    "reading": say("Our reading"),
    "errata": say("Errata"),
    "invented": say("Invented card, not in any box"),
    "declared": say("Declared by this record. We have no data for it."),
    "keys": say("← → move · ↑ ↓ turn · N next note · V enter a variation · Esc leave it · P play · F flip"),
    "unofficial": say("Made with gibo. Unofficial: the graphics and the wording of the cards are our own."),
    "no_script": say("Stepping through the game needs JavaScript."),
    "index": say("All games"),
    "replays": say("Replays"),
    "filter": say("Find a player, an event or a card"),
    "nothing": say("No game matches. Try fewer words."),
    "contents": say("Contents"),
    "related": say("The match and its players"),
    "events": say("Events"),
    "champion": say("Champion"),
    "bracket": say("Bracket"),
    "standings": say("Standings"),
    "rounds": say("Rounds"),
    "statistics": say("Statistics"),
    "fork": say("fork"),
}
_KINDS = {
    "illegal": say("illegal"),
    "mismatch": say("mismatch"),
    "impossible": say("impossible"),
    "unreadable": say("unreadable"),
    "undecided": say("undecided"),
    "stood": say("stood"),
    "retracted": say("retracted"),
    "unchecked": say("unchecked"),
}


def words(narrator: Narrator) -> dict[str, str]:
    return {key: narrator.say(text) for key, text in (_WORDS | _KINDS).items()}


def view_name(view: str) -> Text:
    if view in ("A", "B"):
        return say("As {} saw it", view)
    if view == "hindsight":
        return say("With hindsight")
    return say("Public view") if view == "public" else say("Shows hidden cards")
