"""Completion of the last word of a line, for prompt_toolkit."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document


class Words(Completer):
    def __init__(self, complete: Callable[[str], Iterable[str]]) -> None:
        self.complete = complete

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        typed = re.split("[ ;,]", text)[-1]
        return (Completion(word, -len(typed)) for word in self.complete(text))
