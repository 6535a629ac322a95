"""Hypothesis strategies over simulated games of every title."""

import re
from functools import cache
from random import Random

from gibo.domain import titles
from gibo.replays import parse, simulate
from hypothesis import strategies as st


def _all_packs(kind):
    title = titles.title(kind)
    return (*title.printed, *(name for name in title.unprinted if title.pack(name).invented))


# Each title with its first pack alone, and with all its packs.
KINDS = [(kind, packs) for kind in titles.NAMES for packs in dict.fromkeys([_all_packs(kind)[:1], _all_packs(kind)])]
games = st.tuples(st.sampled_from(KINDS), st.integers(0, 10_000))


@cache
def text_of(game, view="all"):
    (kind, packs), seed = game
    return next(simulate(kind, 1, seed, view=view, cards=packs))


def only(text):
    (record,) = parse(text)
    return record


def _spelt_out(line):
    return re.findall(r"[^\s,]+|[\s,]+", re.sub(r"\?x(\d+)", lambda found: ", ".join("?" * int(found[1])), line))


def partly_hidden(game, share, seed):
    """The game with a share of the cards that a spectator does not see replaced by `?`."""
    rng, whole, public = Random(seed), text_of(game).split("\n\n"), text_of(game, "public").split("\n\n")
    lines = []
    for seen, unseen in zip(whole[1].splitlines(), public[1].splitlines(), strict=True):
        words = _spelt_out(seen), _spelt_out(unseen)
        if len(words[0]) == len(words[1]):
            lines.append("".join(b if rng.random() < share else a for a, b in zip(*words, strict=True)))
        else:
            lines.append(unseen if rng.random() < share else seen)
    return "\n".join([public[0] if rng.random() < share else whole[0], "", *lines, ""])


def mutated(text, rng):
    """A record after a few slips of the kind that a keyboard, an editor or a bad disk makes."""
    lines = text.splitlines()[: rng.choice((12, 30, 60, 400))]
    words = text.split()
    for _ in range(rng.randint(1, 4)):
        index = rng.randrange(len(lines))
        parts = lines[index].split(" ")
        place = rng.randrange(len(parts))
        match rng.randrange(9):
            case 0 if len(lines) > 1:
                del lines[index]
                continue
            case 1:
                lines.insert(index, rng.choice(lines))
                continue
            case 2:
                lines.insert(index, rng.choice(STATEMENTS).format(*(rng.choice(words) for _ in range(2))))
                continue
            case 3:
                del parts[place]
            case 4:
                parts[place] = rng.choice(words)
            case 5:
                parts.insert(place, rng.choice(words + ODDITIES * 5))
            case 6:
                parts[place] += rng.choice(ODDITIES)
            case 7:
                parts[0] = {"A": "B", "B": "A"}.get(parts[0], parts[0])
            case _:
                parts.append(
                    rng.choice(["!stood", "!retracted", f"; {rng.choice(lines)}", f"; {rng.choice(lines)[2:]}"])
                )
        lines[index] = " ".join(parts)
    return "\n".join(lines) + "\n"


ODDITIES = [
    *'?;,.:*>=+{}#@!"「-0',
    "?x3",
    "?a",
    "?a=",
    "none",
    "*0",
    "*99",
    "999",
    "\x00",
    "\ufeff",
    "²",
    "٣",
    "A.",
    "  ",
]
STATEMENTS = [
    *(f"{word} {fact}" for word in ("see", "gap", "set", 'ruling "J" "R"; fix') for fact in (
        "turn=B", "turn=none", "winner=A", "winner=none", "A.hand=none", "B.hand=?x2", "A.hand={}", "{}={}", "A.{}=3",
        "A.deck.count=0", "A.life=0", "round=1", "wave=rear", "actions=0", "A.v1={}", "A.v1=corpse", "B.discard=?x2",
        "A.leader.damage=50", "A.guns=enra,nue", "A.enra=?x9", "A.reserve=?", "A.set=?", "A.hand.count+=1",
    )),
    "see A.hand.count=1 !stood",
    "gap",
    'ruling "J" "R"; backup 0',
    'ruling "J" "R"; backup 3',
    'card "Promo" attack=1 life=1',
    'card "Promo" kind=action cost=0',
    "A order Promo; do {}={}",
    "A play Promo; do B.life-=3",
    "A recruit Promo v1",
    "variation",
    "end variation",
    "label x",
    "result A",
    "?a={}",
]  # fmt: skip
