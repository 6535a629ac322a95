"""Korean particles, which take one form after a consonant and another after a vowel."""

from __future__ import annotations

import re
from typing import Final

# Each after a consonant, after a vowel, and where the sound is not known.
_FORMS: Final = (
    ("이", "가", "이(가)"),
    ("은", "는", "은(는)"),
    ("을", "를", "을(를)"),
    ("과", "와", "와(과)"),
    ("으로", "로", "(으)로"),
    ("이라", "라", "(이)라"),
)
_BY_FORM: Final = {form: forms for forms in _FORMS for form in forms}
PARTICLE: Final = f"(?:{'|'.join(map(re.escape, sorted(_BY_FORM, key=len, reverse=True)))})(?![가-힣])"
_VOWEL, _RIEUL, _CONSONANT = range(3)
_ASIDE: Final = re.compile(r"(?<=\S)\s*\([^()]*\)$")  # the particle agrees with the word before the brackets
# Numbers and single letters go by their Korean names, and other Latin words by how they are usually borrowed.
_ENDS_IN_RIEUL: Final = re.compile(r"(?:[178l]|[^aeiou]le|(?<![a-z])r)$")
_ENDS_IN_CONSONANT: Final = re.compile(r"(?:[036mnんン]|ng|(?<![aeiou])[aeiou](?:c?k|p|t))$")


def final_of(syllable: str) -> int:
    """The number of a syllable's last consonant in Unicode's order; 0 if it has none."""
    return (ord(syllable) - ord("가")) % 28


def _last_sound(word: str) -> int | None:
    word = _ASIDE.sub("", word[-200:]).lower()
    last = next((index for index in reversed(range(len(word))) if word[index].isalnum()), None)
    if last is None:
        return None
    word = word[: last + 1]
    if "가" <= word[-1] <= "힣":
        return {0: _VOWEL, 8: _RIEUL}.get(final_of(word[-1]), _CONSONANT)
    if _ENDS_IN_RIEUL.search(word):
        return _RIEUL
    if _ENDS_IN_CONSONANT.search(word):
        return _CONSONANT
    return _VOWEL if word[-1].isascii() or "ぁ" <= word[-1] <= "ー" else None


def particle_after(word: str, particle: str) -> str:
    """The form of a particle that goes after a word. One that has only one form is returned as it is."""
    if particle not in _BY_FORM:
        return particle
    closed, open, either = _BY_FORM[particle]
    sound = _last_sound(word)
    if sound is None:
        return either
    return open if sound == _VOWEL or (sound == _RIEUL and open == "로") else closed
