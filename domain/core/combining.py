"""Making one power from others, for `like`; and whether the words of a power fit where they stand."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from .expressions import Vocabulary
from .moves import Unreadable
from .powers import Power
from .text import say
from .vocabulary import Expression, Word, flattened, word_of
from .wording import NO_TEXTS, Texts, in_language, rekeyed


class PowerFrame(NamedTuple):
    """How effects become a power: the word that they go into, after its `args`, and how the text then opens."""

    word: Word
    opening: Texts = NO_TEXTS
    args: tuple[object, ...] = ()
    answer: str = ""


class WordContext(NamedTuple):
    """Words, names and flags that mean something only `within` one of some places, kinds of card or other words.

    Some words give what stands in them another bearer. These must stay `outside` such words.
    """

    words: Collection[str]
    within: Collection[str]
    outside: Collection[str] = ()


def context(words: str, within: str, outside: str = "") -> WordContext:
    return WordContext(words.split(), within.split(), outside.split())


def joined(texts: Sequence[Texts], space: str = " ") -> Texts:
    languages = dict.fromkeys([language for each in texts for language in each])
    return {language: space.join([in_language(each, language) for each in texts]).strip() for language in languages}


def together(parts: Sequence[Power]) -> Power:
    """One power that does all that these do. Its texts name their numbers by the keys that they have in the whole."""
    copies = [part.with_numbers({}) for part in parts]
    abilities = [each for part in copies for each in part.abilities]
    lasting = tuple([each for part in copies for each in part.lasting])
    keys = {number: key for key, number in Power("", *abilities, lasting=lasting).numbers().items()}

    def in_whole(part: Power, texts: Texts) -> Texts:
        def key(typed: str) -> str:
            number = part.number(typed)
            return keys[number] if number else typed

        return {language: rekeyed(text, key) for language, text in texts.items()}

    text, reading = [in_whole(each, each.texts) for each in copies], [in_whole(each, each.readings) for each in copies]
    return Power(joined(text), *abilities, reading=joined(reading), lasting=lasting)


def as_script(power: Power, scripts: Iterable[PowerFrame]) -> Power | None:
    """If a power is only a list of effects, as a plain spell is: a copy whose text lacks its opening."""
    call = power.abilities[0].call if len(power.abilities) == 1 else None
    for frame in scripts:
        if call and not call.keywords and word_of(power.abilities[0]) == frame.word.name:
            bare = power.with_numbers({})
            bare.texts = {key: text.removeprefix(frame.opening.get(key, "")) for key, text in power.texts.items()}
            return bare
    return None


def framed(frame: PowerFrame, scripts: Sequence[Power]) -> Power:
    """The effects of these scripts, one after the other, as one spell, order or trap."""
    whole = together(scripts)
    effects = [effect for each in whole.abilities if each.call for effect in each.call.args]
    text = joined([frame.opening, whole.texts], "")
    if "en" in text:
        opening = frame.opening.get("en", "")
        rest = text["en"].removeprefix(opening)
        first = rest[:1].lower() if opening.endswith(": ") else rest[:1].upper()
        text = {**text, "en": opening + first + rest[1:]}
    return Power(text, *flattened([frame.word(*frame.args, *effects)]), reading=whole.readings, lasting=whole.lasting)


def check_contexts(
    power: Power, around: Collection[str], vocabulary: Vocabulary, contexts: Sequence[WordContext]
) -> None:
    """Refuse a word outside its context. `around` are the power's place and its card's kind."""
    names: Mapping[int, str] = {
        id(value): name
        for table in vocabulary.names.values()
        for name, value in table.items()
        if not isinstance(value, int)
    }

    def check(name: str, inside: frozenset[str]) -> None:
        for words, within, outside in contexts:
            if name in words and inside.isdisjoint(within):
                hint = say("It needs one of: {:list}", tuple(within))
                raise Unreadable("`{}` means nothing here", name, hint=hint)
            if name in words and not inside.isdisjoint(outside):
                raise Unreadable("`{}` means nothing here", name)

    def visit(value: Any, inside: frozenset[str]) -> None:
        name = names.get(id(value)) or (word_of(value) if isinstance(value, Expression) else "")
        check(name, inside)
        if isinstance(value, Expression) and value.call and id(value) not in names:
            for each in (*value.call.args, *value.call.keywords.values()):
                visit(each, inside | {name})
            for flag in [key for key, each in value.call.keywords.items() if each is True]:
                check(flag, inside)

    for ability in power.abilities:
        visit(ability, frozenset(around))
    for ability in power.lasting:
        visit(ability, frozenset(["lasting"]))
