"""Seeded fuzzers of records and pack files. No input may end in a traceback or a hang.

Usage: python -m tools.fuzz records|packs SECONDS [FIRST_SEED]
"""

import signal
import sys
import time
import tomllib
import traceback
from collections import Counter
from contextlib import suppress
from functools import cache, reduce
from itertools import count
from operator import getitem
from random import Random

from gibo.cli.render.cards import card_lines
from gibo.cli.render.cursor import board_at, story_at
from gibo.cli.render.findings import audit_lines
from gibo.domain import titles
from gibo.domain.core.packs import flat
from gibo.domain.core.words import LANGUAGES
from gibo.projections.languages import localise
from gibo.replays import Game, Refusal, Unreadable, audit, check_pack, new_pack, parse, reformat, simulate, write_pack
from gibo.replays.cards.toml_text import write_value
from gibo.replays.service.cursor import Cursor
from gibo.replays.service.findings import AuditResult
from gibo.replays.service.gate import admit
from support import cases
from support.records import KINDS, mutated, text_of

HANG = 30  # CPU-seconds for one input
ODD_VALUES = (0, -1, 10**9, 1.5, True, "", "?", "X", "my-box", [], [[]], ["?"], {}, {"": 0}, {"0": 1})


def a_record(rng):
    if rng.random() < 0.5:
        text = "\n".join(rng.choice(cases()).lines)
    else:
        text = text_of((rng.choice(KINDS), rng.randrange(4)), rng.choice(("all", "public")))
    with suppress(Refusal):
        text = "".join(reformat(parse(text), rng.choice(LANGUAGES)))
    return mistyped(text, rng) if rng.random() < 0.4 else mutated(text, rng)


def mistyped(text, rng):
    """Some characters are lost, doubled or taken from elsewhere. That also reaches inside Japanese."""
    for _ in range(rng.randint(1, 4)):
        at, other = rng.randrange(min(len(text), 2000)), rng.randrange(len(text))
        text = text[:at] + text[other : other + rng.randrange(8)] + text[at + rng.randrange(4) :]
    return text


def try_record(text):
    """The status of each game's audit."""
    statuses = set()
    for record in parse(text):
        result = audit(record)
        statuses.add(result.status)
        assert audit_lines(result) and AuditResult.of(result).dumped()
        with suppress(Refusal, Unreadable):
            list(reformat([record], LANGUAGES[len(text) % 3]))
        with suppress(Refusal):
            found = Game.of(record)
            assert Game.of(found.record()).steps == found.steps
            for view in ("public", "hindsight"):
                cursor = Cursor(admit(found, view), "end")
                assert [*board_at(cursor), *story_at(cursor, (-1, 0))]
                found.legal_moves(view=view)
    return statuses


def _value(vocabulary, kinds, rng, depth=0):
    """Any expression of one of these kinds."""
    kinds = [*kinds, *(kind for kind, other in vocabulary.also.items() if other in kinds)]
    kind = rng.choice(kinds)
    plain = {"number": [*"0111223", "200"], "change": ["-1", "-9"], "text": ["''", "'target'"], "unknown": ["None"]}
    members = plain.get(kind) or vocabulary.members([kind])
    chosen = rng.choice([each for each in members if depth < 3 or "(" not in each] or members)
    if "(" in chosen:
        chosen = _call(vocabulary, vocabulary.words[chosen.removesuffix("(…)")], rng, depth)
    if kind == "selector" and rng.random() < 0.2:
        return f"{chosen} {rng.choice('&|-')} {_value(vocabulary, [kind], rng, depth + 1)}"
    return chosen


def _call(vocabulary, word, rng, depth, effects=""):
    values = []
    for each in word.parameters:
        name = f"{each.name}=" * bool(each.by_name or each.default)
        if effects and each.name == "effects":
            values.append(effects)
        elif not each.default or rng.random() < 0.3:
            values.append(name + _value(vocabulary, each.kinds, rng, depth + 1))
    return f"{word.name}({', '.join(values)})"


@cache
def _powers(title, place):
    return [card.powers[place] for pack in title.packs() for card in pack.cards if place in card.powers]


def _power(title, place, rng):
    """One of ours with other numbers, or any expression."""
    if rng.random() < 0.3:
        power = rng.choice(_powers(title, place))
        changed = [key for key in power.numbers() if rng.random() < 0.5]
        return {"like": power.key} | {key: rng.choice((0, 1, 2, 9, 200)) for key in changed}
    vocabulary = title.pack_format().vocabulary
    power = {"does": _value(vocabulary, ["ability"], rng)}
    if rng.random() < 0.6:  # most words are effects, and most abilities take none
        effects = ", ".join(_value(vocabulary, ["effect"], rng, 1) for _ in range(rng.randint(1, 2)))
        if rng.random() < 0.2:
            effects += ", " + _call(vocabulary, vocabulary.words[rng.choice(title.pack_format().leaving)], rng, 1)
        power["does"] = _call(vocabulary, rng.choice(vocabulary.timing_words()), rng, 0, effects)
    if any(f"{word}(" in power["does"] for word in title.pack_format().leaving):
        power["lasting"] = _value(vocabulary, ["ability"], rng)
    return power


def _with_new_powers(data, title, rng):
    """Each power is the first that `check_pack` accepts in its place."""
    forms = title.pack_format().forms
    for card in data["cards"].values():
        places = forms[card.get("kind", "hero")].places
        for place in filter(card.__contains__, places):
            printed = {key: value for key, value in card[place].items() if key != "like"}
            for power in (*(printed | _power(title, place, rng) for _ in range(6)), card[place]):
                card[place] = power
                if not check_pack(write_pack(data)).problems:
                    break
    return data


def a_pack(rng):
    """A new pack file, with slips of typing, a value of the wrong type, or powers that no card has."""
    title = titles.title(rng.choice(list(titles.NAMES)))
    text, how = new_pack(title.name), rng.random()
    if how < 0.4:
        return rng.choice((mistyped, mutated))(text.replace("\n# ", "\n", rng.randrange(2) * 99), rng)
    data = tomllib.loads(text)
    if how < 0.6:
        *path, key = rng.choice(list(flat(data))).split(".")[: rng.randint(1, 4)]
        reduce(getitem, path, data)[key] = rng.choice(ODD_VALUES)
        return "\n".join(f"{key} = {write_value(value)}" for key, value in data.items())
    cards = {}
    for letter in "abcdefghij" if len(data["cards"]) == 1 else "a":  # enough heroes that a game meets some
        own = text.replace("my-", f"my-{letter}-").replace("My ", f"My {letter} ")
        own = own.replace("order = ", rng.choice(("order = ", "order = ", "operation = ", "trap = ")), 1)
        cards |= _with_new_powers(tomllib.loads(own), title, rng)["cards"]
    return write_pack(data | {"cards": cards})


def try_pack(text):
    """Whether it has no mistake. If so, its cards are shown, and a game is played with them and read back."""
    checked = check_pack(text)
    assert all(localise(each.text) for each in checked.problems)
    if checked.pack:
        assert all(list(card_lines(checked.title, checked.pack, card)) for card in checked.pack.own_cards)
        with suppress(Unreadable):
            played = next(simulate(checked.title.name, packs=(checked.carried(""),)))
            assert audit_lines(audit(next(parse(played))))
    return bool(checked.pack)


FUZZERS = {"records": (a_record, try_record), "packs": (a_pack, try_pack)}


def fuzz(name, seed):
    make, attempt = FUZZERS[name]
    text = make(Random(seed))
    try:
        return attempt(text)
    except BaseException as error:
        error.add_note(f"{name}, seed {seed}:\n{text}")
        raise


class Hang(BaseException):
    """No `Exception`, so that nothing in the product catches it."""


def _hang(*_):
    raise Hang


def main(name, seconds, first="0"):
    """Prints every hang, and the first traceback at each place in the source."""
    signal.signal(signal.SIGPROF, _hang)
    places = Counter()
    for seed in count(int(first)):
        if time.process_time() > int(seconds):
            print(f"{seed - int(first)} {name}, {places.total()} failures", *places.items(), sep="\n")
            return bool(places)
        signal.setitimer(signal.ITIMER_PROF, HANG)
        try:
            fuzz(name, seed)
        except (Exception, Hang) as error:
            place = "{}:{}".format(*traceback.extract_tb(error.__traceback__)[-1])
            places[place] += 1
            if places[place] == 1 or isinstance(error, Hang):
                traceback.print_exception(error, limit=-8)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
