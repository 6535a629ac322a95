"""Korean and Japanese. After adding a message, run `make translations` and fill in both catalogues."""

from string import Formatter

import pytest
from tools.messages import TRANSLATED, compiled, messages, path_of, translations

pytestmark = pytest.mark.parametrize("language", TRANSLATED)


def fields(template):
    found = [(name, spec) for _, name, spec, _ in Formatter().parse(template) if name is not None]
    assert len({name == "" for name, _ in found}) < 2, template
    return {(name or str(index), spec.removeprefix(".0")) for index, (name, spec) in enumerate(found) if spec != "s"}


def test_no_message_is_missing(language):
    known = translations(language)
    assert len(messages()) > 1000
    assert [text for text in messages() if not known.get(text)] == []


def test_a_translation_has_the_fields_of_its_message(language):
    assert [text for text, own in translations(language).items() if own and fields(own) != fields(text)] == []


def test_the_compiled_catalogue_is_current(language):
    assert path_of(language, "mo").read_bytes() == compiled(language)
