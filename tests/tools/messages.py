"""Every message that needs a translation. Run it to bring the catalogues up to date and compile them."""

import ast
import io
import re
from contextlib import suppress
from functools import cache
from gettext import NullTranslations
from unittest.mock import patch

from babel.messages import mofile, pofile
from babel.messages.catalog import Catalog
from gibo.cli.commands import COMMANDS
from gibo.cli.languages import paragraphs
from gibo.cli.main import gibo, load
from gibo.cli.render.cursor import board_at, story_at
from gibo.cli.render.findings import audit_lines
from gibo.cli.render.terminal import counted
from gibo.domain import titles
from gibo.domain.core.events import as_template
from gibo.domain.core.rules import AUTHORITIES
from gibo.projections import languages
from gibo.projections.board import VIEWS
from gibo.projections.history import STATUS
from gibo.replays import Game, Refusal, audit
from gibo.replays.service.cursor import Cursor
from gibo.replays.service.gate import admit
from jinja2 import Environment, nodes
from support import ROOT, cases

TRANSLATED = ("ko", "ja")
# The calls whose first literal text, after any rule id, is a template.
WORDING = {"say", "localised", "translate", "Text", "Unreadable", "need", "need_secretly", "require", "check"}
WORDING |= {"against_text", "misread", "listing", "StoreError", "Conflict", "Overtaken", "Damaged", "Nameless"}
WORDING |= {"KeptFromView"}
# Click's own messages that our commands can meet.
CLICK = (
    *("Usage:", "Options", "Commands", "Show this message and exit.", "default: {default}", "required", "Aborted!"),
    *("Error: {message}", "Try '{command} {option}' for help.", "No such command {name!r}.", "Missing command."),
    *(
        "No such option {name!r}.",
        "Missing argument",
        "Missing option",
        "Choose from:\n\t{choices}",
        "Error: invalid input",
    ),
    *(
        "Invalid value for {param_hint}: {message}",
        "Invalid value: {message}",
        "Option {name!r} does not take a value.",
    ),
    *("{value!r} is not a valid {number_type}.", "{value} is not in the range {range}.", "file", "directory", "path"),
    *("{name} {filename!r} does not exist.", "{name} {filename!r} is a directory.", "{name} {filename!r} is a file."),
)
CLICK_PLURALS = (
    *("Did you mean {possibility}?", "Got unexpected extra argument ({args})", "{value!r} is not {choice}."),
    "Option {name!r} requires an argument.",
)


def _literals(node):
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def in_source():
    for folder in ("domain", "projections", "replays", "cli"):
        for path in sorted((ROOT / folder).rglob("*.py")):
            for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                name = isinstance(call, ast.Call) and getattr(call.func, "attr", getattr(call.func, "id", ""))
                if name == "count" and isinstance(call.func, ast.Name) and len(call.args) == 2:
                    yield from map(counted, _literals(call.args[1]))
                elif name == "event":
                    yield from (as_template(text)[0] for arg in call.args[1:] for text in _literals(arg))
                elif name == "__init__":  # an error with a sentence of its own gives it to its base class
                    yield from (text for arg in call.args[:1] for text in _literals(arg) if " " in text)
                elif name in WORDING:
                    texts = (
                        [text for text in _literals(arg) if not re.match(r"[A-Z]{2}-\d", text)] for arg in call.args
                    )
                    yield from next(filter(None, texts), ())


def in_templates():
    for path in sorted((ROOT / "cli" / "web" / "templates").glob("*.html")):
        for call in Environment().parse(path.read_text(encoding="utf-8")).find_all(nodes.Call):
            if getattr(call.node, "name", "") == "_" and isinstance(call.args[0], nodes.Const):
                yield call.args[0].value


def in_data():
    yield from (*STATUS, *VIEWS, *AUTHORITIES, "note")  # a note may lose its move in a revision
    for title in map(titles.title, titles.NAMES):
        yield from (title.display_name, *(rule.statement for rule in title.catalogue().values()))
        for kind, form in title.pack_format().forms.items():
            yield from (kind, *form.places, *(field.about for field in form.fields if field.in_template))
        for pack in map(title.pack, title.own_packs):
            for card in pack.cards:
                for place in card.powers:
                    yield from (place, card.power_label(place))


def in_help():
    for command in (gibo, *map(load, COMMANDS)):
        for paragraph in paragraphs(command.help):
            # Of a block of examples, only the heading and the lines that have a move or a fact are translated.
            heading, *examples = paragraph.removeprefix("\b\n").split("\n")
            yield from (heading, *(line for line in examples if re.search(r'"[AB][ .]|^ *(?! |gibo )', line)))
        yield from (param.help for param in command.params if getattr(param, "help", None))
    yield from (summary for _, summary in COMMANDS.values())
    yield from (*CLICK, *CLICK_PLURALS)


def in_use():
    """What the rule tests' boards, logs and findings look up, which includes the words that are values."""
    asked = []

    class Listener(NullTranslations):
        def gettext(self, message):
            asked.append(message)
            return message

    with patch.object(languages, "catalogue", lambda name: Listener()), languages.speaking("ko"):
        for case in cases():
            audit_lines(audit(case))
            with suppress(Refusal):
                game = Game.of(case)
                cursor = Cursor(admit(game, "all"), "end")
                list(story_at(cursor, (-1, 0), every=True))
                list(board_at(cursor))
    return asked


@cache
def messages():
    """Those with a word in them; a template that is only fields needs no translation."""
    found = dict.fromkeys([*in_source(), *in_templates(), *in_use(), *in_data(), *in_help()])
    return [text for text in found if re.search(r"[A-Za-z]{2}|'s", re.sub(r"\{[^{}]*\}", "", text))]


def path_of(language, suffix):
    return ROOT / "projections" / "locale" / language / "LC_MESSAGES" / f"gibo.{suffix}"


def translations(language):
    with path_of(language, "po").open("rb") as file:
        found = [message for message in pofile.read_po(file) if message.id]
    return dict((each.id[0], each.string[0]) if each.pluralizable else (each.id, each.string) for each in found)


def compiled(language):
    with path_of(language, "po").open("rb") as file:
        catalog = pofile.read_po(file)
    mofile.write_mo(data := io.BytesIO(), catalog)
    return data.getvalue()


def update(language, known):
    comment = "# Model-translated. `make translations` adds new messages to this file and compiles it."
    catalog = Catalog(locale=language, project="gibo", header_comment=comment, fuzzy=False)
    for text in messages():
        plural, own = text in CLICK_PLURALS, known.get(text, "")
        catalog.add((text, text) if plural else text, (own,) if plural else own).flags.clear()
    pofile.write_po(data := io.BytesIO(), catalog, width=0, no_location=True, omit_header=True)
    header = (
        f'{comment}\nmsgid ""\nmsgstr ""\n"Language: {language}\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n'
    )
    header += '"Plural-Forms: nplurals=1; plural=0;\\n"\n'
    dates = '"POT-Creation-Date: 2027-01-01 00:00+0000\\n"\n\n'  # fixed, so that compiling gives the same bytes
    path_of(language, "po").write_bytes((header + dates).encode() + data.getvalue())
    path_of(language, "mo").write_bytes(compiled(language))


if __name__ == "__main__":
    for each in TRANSLATED:
        update(each, translations(each))
