"""A game's frames as a text that reads well as a diff, and that text as frames again.

Under each statement stand the facts that it changed and its findings. A line that opens with `#` names the powers and
rules at work. It helps to find a cause, and is never compared.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from textwrap import wrap

from ...domain.core.position import Value
from ...projections.differences import changed_facts
from ...projections.history import Finding
from ..notation.record import Record
from .causes import work
from .frames import FactFrame, Lines, shown

EXTENSION = "facts"
_INDENT = " " * 6
_FACT = re.compile(r"([^=]*?)([-+]?)=(.*)")


def label(record: Record) -> str:
    """What tells a game's test and its snapshot from the others of its file."""
    return re.sub(r"[^\w.-]+", "-", record.header("id"))[:60].strip("-") or str(record.number)


def beside(record: Record) -> Path:
    """Where the pytest plugin keeps the snapshot of a game."""
    file = Path(record.source)
    return file.parent / "__snapshots__" / file.stem / f"game[{label(record)}].{EXTENSION}"


def _changes(old: Mapping[str, Value], new: Mapping[str, Value]) -> Iterator[str]:
    for path, before, after in sorted(changed_facts(old, new), key=lambda change: change.path):
        if isinstance(before, tuple) or isinstance(after, tuple):
            had, has = (Counter(each if isinstance(each, tuple) else ()) for each in (before, after))
            for sign, cards in (("-", had - has), ("+", has - had)):
                if cards:
                    listed = (card + f"*{copies}" * (copies > 1) for card, copies in sorted(cards.items()))
                    yield f"{path}{sign}={','.join(listed)}"
        elif not path.endswith(".count"):
            yield f"{path}={shown(after)}"


def _wrapped(words: Iterator[str] | tuple[str, ...], indent: str) -> list[str]:
    text = " ".join(words)
    return wrap(
        text, 120, initial_indent=indent, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )


def write(lines: Lines) -> str:
    text: list[str] = []
    for name, frames in lines.items():
        text += ["", f"variation {name}"] if name else []
        facts: Mapping[str, Value] = {}
        for frame in frames:
            number = frame.move if frame.kind == "move" else "-"
            text.append(f"{number:<4}{frame.text or frame.kind}")
            text += _wrapped(_changes(facts, frame.facts), _INDENT)
            text += [f"{_INDENT}! {finding}" for finding in frame.verdict]
            text += _wrapped(work(frame), f"{_INDENT}# ")
            facts = frame.facts
    return "\n".join([*text, ""])


def compared(text: str) -> list[str]:
    """The lines that count."""
    return [line for line in text.split("\n") if not line.startswith(f"{_INDENT}#")]


def _state(facts: dict[str, Value], fact: str) -> None:
    if not (found := _FACT.fullmatch(fact)):
        return
    path, sign, value = found.groups()
    now: Value = value
    if sign:
        held = facts.get(path)
        cards, more = Counter(held if isinstance(held, tuple) else ()), Counter[str]()
        for card, _, copies in (each.partition("*") for each in value.split(",")):
            more[card] = int(copies) if re.fullmatch("[0-9]{1,3}", copies) else 1
        now = tuple(sorted((cards + more if sign == "+" else cards - more).elements()))
    if now in ("-", ()):
        facts.pop(path, None)
    else:
        facts[path] = now


def read(text: str) -> Lines:
    frames: list[FactFrame] = []
    lines, facts = {"": frames}, dict[str, Value]()
    for line in filter(str.strip, text.split("\n")):
        first, *rest = line.split()
        if line.startswith("variation "):
            frames = lines[line.removeprefix("variation ")] = []
            facts = {}
        elif not line.startswith(" ") or not frames:
            facts = facts.copy()
            frames.append(FactFrame(0, "", line.removeprefix(first).strip(), facts))
        elif first == "#":
            frames[-1] = frames[-1]._replace(work=(*frames[-1].work, *rest))
        elif first == "!":
            finding = Finding("".join(rest[:1]), (), tuple(rest[1:]))
            frames[-1] = frames[-1]._replace(findings=(*frames[-1].findings, finding))
        else:
            for fact in (first, *rest):
                _state(facts, fact)
    return lines


def against(text: str, lines: Lines) -> tuple[Lines, Lines] | None:
    """A snapshot and a game's frames, with their facts in one form. None if it is of another record, or damaged."""
    old, new = read(text), read(write(lines))
    broke_off = any(frames[-1].unread for frames in lines.values())
    if not (old.keys() == new.keys() or (broke_off and old.keys() >= new.keys())):
        return None
    for name, frames in lines.items():
        readable = sum(not frame.unread for frame in frames)
        end = readable if broke_off and readable < len(frames) else None
        if [frame.text for frame in old[name][:end]] != [frame.text for frame in new[name][:end]]:
            return None
        if len(old[name]) < len(frames) or any("winner" not in frame.facts for frame in old[name]):
            return None
        new[name] = [frame._replace(facts=plain.facts) for frame, plain in zip(frames, new[name], strict=True)]
        old[name][: len(frames)] = [
            kept._replace(move=frame.move, kind=frame.kind) for kept, frame in zip(old[name], frames, strict=False)
        ]
    return old, new
