"""The pages of the manual that are generated from the code. Run it to write them again."""

import json
import re
import tomllib
from collections import Counter

from gibo.domain import titles
from gibo.domain.core.words import OURS, language_of
from gibo.replays.cards.pack_models import schema
from gibo.replays.notation import morphology, words
from gibo.replays.notation.remedies import REMEDIES
from support import ROOT

TITLES = [titles.title(name) for name in titles.NAMES]


def _table(heads, rows):
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (heads, ["---"] * len(heads), *rows))


def _spelt(*tables):
    rows = []
    for word, others in (row for table in tables for row in table.items()):
        cells = [[each for each in others if language_of(each) == language] for language in ("en", "ko", "ja")]
        if cells[1] or cells[2]:
            english = ", ".join(f"`{each}`" for each in (word, *cells[0]))
            rows.append((english, *(", ".join(cell).replace(OURS, "†") for cell in cells[1:])))
    return _table(("English", "Korean", "Japanese"), rows)


def words_page():
    parts = [
        "# Words",
        "A record may mix these freely, and `gibo fmt --lang` writes the first spelling of each. † marks a word\n"
        "that no rulebook has: it is our own choice, model-translated. {} is a seat.",
        "Cards answer to their printed Korean and Japanese names where those are known. All Pixel Tactics names\n"
        "in these languages, and most Korean names of Gun and Gun cards, are ours and model-translated. `gibo\n"
        "cards NAME --lang ko` shows them.",
        "## Both games",
        "### Statements, marks and results",
        _spelt(words.STATEMENTS, REMEDIES, words.MARKS, words.OUTCOMES, words.MANNERS),
        "### Clauses",
        _spelt(words.CLAUSES),
        "### Other words",
        _spelt(words.TERMS),
        "### Headers",
        _spelt(words.HEADER_NAMES),
        "### Everyday words",
        "These are read in [sentences](notation.md#korean-and-japanese), with any ending. All are model-translated.",
        _spelt(morphology.VERBS, morphology.NOUNS),
    ]
    for title in TITLES:
        own = title.words
        parts += [f"## {title.display_name}", f"It is also {', '.join(titles.NAMES[title.name])}."]
        parts += [f"{word} may be one of several moves, which the card that follows settles." for word in own.homonyms]
        clauses = {word: others for word, others in own.clauses.items() if word not in own.verbs}
        parts += [
            "### Moves and clauses",
            _spelt(own.verbs, clauses),
            "### Other words",
            _spelt(own.terms, own.header_names),
        ]
        parts += ["### Everyday words", _spelt(own.grammar.verbs, own.grammar.nouns)]
    return "\n\n".join(parts) + "\n"


def _pack_row(title, name):
    pack = title.pack(name)
    cards = pack.replaced or pack.cards
    powers = [power for card in cards for power in card.powers.values()]
    checked = Counter(getattr(card, "checked", "") for card in cards)
    second = "" if checked[""] else " / ".join(str(checked[level]) for level in ("full", "part", "none"))
    readings = sum(bool(power.reading) for power in powers)
    return title.display_name, f"`{name}`", len(cards), len(powers), readings, second or "-", pack.trust


def cards_page():
    heads = ("Game", "Pack", "Cards", "Powers", "Our readings", "Second source: full / part / none", "Source")
    parts = [
        "# Cards",
        "With no `cards` header a record has every printed pack. Invented cards and earlier printings\n"
        "(`PACK@PRINTING`) load only when the header names them; for a printing, the row counts the cards that it\n"
        "changes. A power has our reading where the card leaves a question open, and `gibo cards NAME` shows it.",
        _table(heads, [_pack_row(title, name) for title in TITLES for name in title.own_packs]),
        "Pixel Tactics boxes 3 to 5 and Deluxe, and the solo mode of Gun and Gun, are not covered. If you own\n"
        "them, you can [type them into a pack file](box-owners.md).",
    ]
    return "\n\n".join(parts) + "\n"


def _uses(title):
    """Each expression of our packs, the shortest first, with its power."""
    folder = ROOT / "domain" / title.package.rpartition(".")[2] / "cards"
    found = []
    for name in title.own_packs:
        cards = {card.id: card for card in title.pack(name).cards}
        for id, card in tomllib.loads((folder / f"{name}.toml").read_text(encoding="utf-8"))["cards"].items():
            for place, power in cards[id].powers.items():
                written = " ".join(card.get(place, {}).get(key, "") for key in ("does", "lasting"))
                found.append((set(re.findall(r"\w+", written)), power))
    return sorted(found, key=lambda each: len(each[1].text))


def _word_entry(word, uses):
    written = re.sub(r"\b(\w+): \1\b(?! \|)", r"\1", word.declaration.partition(" -> ")[0])
    example = [f"*{power.text}* ({power.key})" for words, power in uses if word.name in words][:1]
    return f"- `{written}` " + " ".join([*(word.source.__doc__ or "").split(), *example])


def vocabulary_page():
    parts = [
        "# Vocabulary",
        "These are the words of `does` and `lasting` in [a pack file](box-owners.md). An expression lists\n"
        "abilities, with commas: `intercept(), armour(SELF, 2)`. Each parameter shows the kind of value that it\n"
        "takes, unless it is named after it. One with `*` takes any number of values, and those after a `*` are\n"
        "written `name=value`. In italics is a power that uses the word.",
        "A `number` is 0 to 200, and a `change` may have a minus. A `flag` is `True` or `False`, and a `text`\n"
        "stands in quotes. Selectors combine with `&` (both), `|` (either) and `-` (but not). `asks` lists the\n"
        "clause words that the effects take, by which a record orders simultaneous effects.",
    ]
    for title in TITLES:
        vocabulary, uses = title.pack_format().vocabulary, _uses(title)
        parts += [f"## {title.display_name}"]
        for kind in dict.fromkeys(
            [*(word.gives for word in vocabulary.words.values()), *vocabulary.names, *vocabulary.quoted]
        ):
            names = [*vocabulary.names.get(kind, ()), *(f"'{each}'" for each in vocabulary.quoted.get(kind, ()))]
            names += [f"any {own}" for own, other in vocabulary.also.items() if other == kind]
            rows = [_word_entry(word, uses) for word in vocabulary.words.values() if word.gives == kind]
            listed = ", ".join(each if " " in each else f"`{each}`" for each in names)
            parts += [f"**{kind}**" + f": {listed}" * bool(names), *["\n".join(rows)] * bool(rows)]
    return "\n\n".join(parts) + "\n"


def pack_schema():
    return json.dumps(schema(), indent=1) + "\n"


PAGES = {
    ROOT / "docs" / "vocabulary.md": vocabulary_page,
    ROOT / "docs" / "pack.schema.json": pack_schema,
    ROOT / "docs" / "words.md": words_page,
    ROOT / "docs" / "cards.md": cards_page,
}

if __name__ == "__main__":
    for path, page in PAGES.items():
        path.write_text(page(), encoding="utf-8")
