"""Every word of the notation with its spellings, grouped for looking up."""

from __future__ import annotations

from typing import NamedTuple

from ...domain.core.definition import GameDefinition
from ...domain.core.text import Text, say
from ...domain.core.words import LANGUAGES, Spellings, language_of
from ...domain.titles import NAMES
from . import morphology, words
from .remedies import REMEDIES


class Group(NamedTuple):
    """Each row has a word's spellings in each of `LANGUAGES`."""

    heading: Text
    rows: list[tuple[tuple[str, ...], ...]]


def _group(heading: Text, *tables: Spellings) -> Group:
    rows = [
        tuple(tuple(each for each in (word, *others) if language_of(each) == language) for language in LANGUAGES)
        for table in tables
        for word, others in table.items()
        if others
    ]
    return Group(heading, list(dict.fromkeys(rows)))


_EVERYDAY = say("Everyday words, which only sentences have. All are model-translated")


def shared_words() -> list[Group]:
    results = (words.MARKS, words.OUTCOMES, words.MANNERS)
    return [
        _group(say("Headers"), words.HEADER_NAMES),
        _group(say("Statements, marks and results"), words.STATEMENTS, REMEDIES, *results),
        _group(say("Clauses"), words.CLAUSES),
        _group(say("Other words"), words.TERMS),
        _group(_EVERYDAY, morphology.VERBS, morphology.NOUNS),
    ]


def words_of(title: GameDefinition) -> list[Group]:
    own = title.words
    return [
        _group(say("Headers"), {title.name: NAMES[title.name]}, own.header_names),
        _group(say("Moves and clauses"), own.verbs, own.clauses),
        _group(say("Other words"), own.terms),
        _group(_EVERYDAY, own.grammar.verbs, own.grammar.nouns),
    ]
