"""When two names are one player."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from unicodedata import category, normalize

_APOSTROPHES = str.maketrans("", "", "'‘’‛ʼʹ`´′")
_BYE = ("bye", "부전승", "不戦勝")
_KATAKANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_LONGEST = 80  # letters of a name that are compared for nearness


@lru_cache(maxsize=20_000)
def player_key(name: str) -> str:
    """The same for a name in any case or width, with any spaces, apostrophes or invisible characters."""
    folded = normalize("NFKC", name.translate(_APOSTROPHES)).casefold().translate(_APOSTROPHES)
    return "".join(letter for letter in folded if not letter.isspace() and category(letter) not in ("Cc", "Cf"))


def is_bye(name: str) -> bool:
    return player_key(name).strip("()[]<>*-_") in _BYE


def spellings(names: Iterable[str]) -> dict[str, str]:
    """For each player's key, the spelling that is used most, or else first."""
    counts = Counter(" ".join(normalize("NFC", name).split()) for name in names)
    return {key: name for name, _ in reversed(counts.most_common()) if (key := player_key(name))}


def near_pairs(keys: Iterable[str]) -> list[tuple[str, str]]:
    """Keys that differ by accents, signs or kana, or by one letter. A different number makes a different player."""
    alike = defaultdict[tuple[str, str], set[str]](set)
    for key in keys:
        bare = normalize("NFD", key[:_LONGEST]).translate(_KATAKANA)
        letters, digits = "".join(filter(str.isalpha, bare)), "".join(filter(str.isdigit, bare))
        shortened = (letters[:index] + letters[index + 1 :] for index in range(len(letters)) if len(letters) > 3)
        for form in filter(None, (letters, *shortened)):
            alike[form, digits].add(key)
    return sorted({pair for group in alike.values() for pair in combinations(sorted(group), 2)})
