"""Reads the clauses of a ruling."""

from ...domain.core.moves import Clause, Unreadable, one_of
from ...domain.core.words import spellings
from .clauses import SEAT, read_facts, usage
from .lexicon import Lexicon, Phrases

REMEDIES = spellings("""
    fix      | 정정* | 修正*
    backup   | 되감기* | 巻き戻し*
    penalty  | 페널티* | ペナルティ*
""")
_REMEDIES = Phrases(REMEDIES)


def read_remedy(names: Lexicon, typed: list[str]) -> Clause:
    found = _REMEDIES.match(typed)
    if not found:
        raise Unreadable("`{}` is no remedy", typed[0], word=typed[0], hint=one_of(typed[0], REMEDIES))
    word, rest = found[0], typed[found[1] :]
    if word == "fix":
        return read_facts(names, word, rest)
    if word == "backup" and rest:
        return Clause(word, (" ".join(rest).strip('"'),))
    if word == "penalty" and len(rest) > 1 and rest[0] in SEAT and '"' not in "".join(rest):
        return Clause(word, (SEAT[rest[0]], " ".join(rest[1:])))
    raise usage(word, "backup 12" if word == "backup" else "penalty B warning")
