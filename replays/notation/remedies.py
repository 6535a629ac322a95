"""Reads the clauses of a ruling."""

from contextlib import suppress
from datetime import datetime

from ...domain.core.moves import Clause, Unreadable, one_of
from ...domain.core.words import spellings
from .clauses import SEAT, read_facts, usage
from .lexicon import Lexicon, Phrases

REMEDIES = spellings("""
    answers   | 대상* | 対象*
    overturns | 번복* | 取り消し*
    stand     | 유지* | 続行*
    fix       | 정정* | 修正*
    backup    | 되감기* | 巻き戻し*
    penalty   | 페널티* | ペナルティ*
    dated     | 일시* | 日時*
""")
_REMEDIES = Phrases(REMEDIES)
_EXAMPLES = {
    "answers": "answers 12",
    "overturns": "overturns 1",
    "stand": "stand",
    "backup": "backup 12",
    "penalty": "penalty B warning",
    "dated": "dated 2027-01-02T10:15+09:00",
}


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
    if word == "dated":
        with suppress(ValueError):
            return Clause(word, (datetime.fromisoformat("".join(rest).strip('"')).isoformat(timespec="minutes"),))
    if word == "stand" and not rest:
        return Clause(word)
    if word in ("answers", "overturns") and len(rest) == 1 and rest[0].isascii() and rest[0].isdigit():
        return Clause(word, names.arguments(rest))
    raise usage(word, _EXAMPLES[word])
