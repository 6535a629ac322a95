"""Korean and Japanese output has no English word, apart from ids, users' text and what is typed as it stands."""

import html
import re

import pytest
from gibo.cli.commands import COMMANDS
from gibo.domain import titles
from gibo.replays import audit, read, reformat
from support import CORPUS

# What is no word of ours: a command or an option, a file, a rule's id, a placeholder, or a printed abbreviation.
TYPED = "|".join(
    [
        r"gibo\b(?: [a-z]+)?|--view [a-z]+|(?<![\w-])--?[a-z][\w-]*",
        r"[\w*-]*\.(?:gibo|html|svg|png|vtt|srt|db|toml)\b|[A-Z][A-Z_\d.-]*\b|\?x\d+",
        r"\b\w{4}(?:-\w{4}){3}\b|\b(?:Home|End|Esc|JavaScript)\b",  # a digest, keys and a product
        r"^<question>:",  # stands where a file's name would
    ]
)
HELP_TYPED = r"`[^`]*`|^ +gibo .*|^  (?:-|[a-z]+  ).*?(?:  |$)|\[.*?\]|\w+://\S*|\b(?:all|public|hindsight|id|cp949|cp932|pt|gg|site|Tab|Ctrl|JUnit)\b"


def ids_of(title):
    """Options, profiles, packs, and cards that the notation cannot tell apart by name."""
    cards = [card.id for pack in title.packs() for card in pack.cards if card.shared]
    options = [word for option in title.options for word in (option.name, *option.values)]
    return [
        *cards,
        *title.own_packs,
        *(profile.name for profile in title.profiles),
        *(each for each in options if "_" in each),
        *(f"`{each}`" for each in options),
    ]


def english_in(text, *allowed):
    known = "|".join(map(re.escape, sorted(allowed, key=len, reverse=True))) or "(?!)"
    lines = (re.sub(f"{known}|{TYPED}", " ", line, flags=re.ASCII) for line in text.splitlines())
    return {word: line.strip() for line in lines for word in re.findall("[A-Za-z]{2,}", line)}


def visible(page):
    page = re.sub(r"<(script|style)\b.*?</\1>", "", page, flags=re.DOTALL)
    labels = re.findall(r'(?:aria-label|title|placeholder)="([^"]*)"', page)
    return html.unescape("\n".join([re.sub("<[^>]*>", "\n", page), *labels]))


def outputs(gibo, record, language):
    (gibo.folder / "1.gibo").write_text("".join(reformat([record])), encoding="utf-8")
    last = audit(record).moves
    move = gibo("moves", "1.gibo", "--at", last // 2, "--view", "all", "--lang", language).stdout.split("\n")[0]
    for line in ("log --view all --events", "log", "step --by turn", "audit", f"moves --at {last // 2}", "stats"):
        yield gibo(*line.split(), "1.gibo", "--lang", language).output
    yield gibo("why", "1.gibo", "A.hand", "--view", "all", "--lang", language).output
    yield gibo("ask", "1.gibo", move, "--at", last // 2, "--view", "all", "--lang", language, status=None).output
    yield gibo("ruling", "1.gibo", "--stand", "--judge", "1", "--reason", "2", "--lang", language).output
    yield gibo("ruling", "1.gibo", "--lang", language).output
    yield visible(gibo("publish", "1.gibo", "-o", "-", "--view", "all", "--lang", language).stdout)


def check(gibo, kind, language, count):
    found = {}
    for record in list(read(CORPUS / f"{kind}.gibo"))[:count]:
        own = [header.value for header in record.headers if header.key in ("id", "event", "player A", "player B")]
        for text in outputs(gibo, record, language):
            found |= english_in(text, *own, *ids_of(titles.title(kind)))
    assert found == {}


@pytest.mark.parametrize(("kind", "language"), [("pixel-tactics", "ko"), ("gun-and-gun", "ja")])
def test_a_game(gibo, kind, language):
    check(gibo, kind, language, 1)


@pytest.mark.long
@pytest.mark.parametrize("language", ["ko", "ja"])
@pytest.mark.parametrize("kind", titles.NAMES)
def test_the_corpus(gibo, kind, language):
    check(gibo, kind, language, None)


@pytest.mark.parametrize("language", ["ko", "ja"])
def test_help_and_usage_errors(gibo, language):
    texts = [
        gibo(
            *name,
            "--help",
            "--lang",
            language,
        ).output
        for name in ([], *([name] for name in COMMANDS))
    ]
    texts += [
        gibo("--lang", language, *line.split(), status=2).output
        for line in ("0", "show", "show 1 2", "show --0", "show --at")
    ]
    found = english_in(re.sub(HELP_TYPED, " ", "\n".join(texts), flags=re.MULTILINE | re.ASCII))
    assert found == {}


def test_the_check_finds_english():
    assert list(english_in("A load 엔라 GG-4.1 --view")) == ["load"]
