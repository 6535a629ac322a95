"""JUnit XML, which CI servers read: one test case for each game."""

from __future__ import annotations

import re
from collections.abc import Iterable
from os import PathLike, fspath
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ...projections.history import STATUS
from ..playing.files import write_file
from .reports import Audit, Report

# XML 1.0 cannot hold these, even escaped.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# What cannot be decided fails the command, so it is an error here and not a skipped test.
_TAGS = {1: "failure", 2: "error", 3: "error"}


class Case(NamedTuple):
    source: str
    line: int
    name: str
    status: int = 0  # as the command would exit for this game alone
    kind: str = ""
    message: str = ""
    detail: str = ""


def quoted(source: str, report: Report) -> str:
    """A finding in plain text, above the record's line."""
    rules = f" ({', '.join(report.rules)})" if report.rules else ""
    lines = [f"{source}:{report.line}: {report.kind}: {report.message}{rules}"]
    lines += [f"{report.line:>6} | {report.excerpt}"] if report.excerpt else []
    return "\n".join([*lines, *(f"    {hint}" for hint in report.hints)])


def audit_case(audit: Audit) -> Case:
    first = next((each for each in audit.reports if STATUS[each.kind] == audit.status != 0), None)
    detail = "\n".join(quoted(audit.source, each) for each in audit.reports)
    kind, message = (first.kind, first.message) if first else ("", "")
    return Case(audit.source, audit.line, audit.id or f"line {audit.line}", audit.status, kind, message, detail)


def error_case(error: Exception, source: str = "input") -> Case:
    """For a name that gave no game at all."""
    return Case(source, 0, str(error), STATUS["unreadable"], "unreadable", str(error), str(error))


def _text(value: object) -> str:
    return _FORBIDDEN.sub(lambda found: f"\\u{ord(found[0]):04x}", str(value))


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: _text(value) for name, value in attributes.items()})


def _is_other_file(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(8)
    return bool(start) and b"<" not in start and path.suffix.casefold() != ".xml"


def write_junit(path: str | PathLike[str], suite: str, cases: Iterable[Case]) -> None:
    """It replaces only XML, since `--junit *.gibo` names a record."""
    if _is_other_file(Path(path)):
        raise Unreadable("`{}` is not a report, so it is left as it is", fspath(path), hint=say("Name an .xml file"))
    cases, root = list(cases), Element("testsuites")
    tags = [_TAGS.get(case.status) for case in cases]
    counts = {"tests": len(cases), "failures": tags.count("failure"), "errors": tags.count("error"), "skipped": 0}
    parent = _add(root, "testsuite", name=suite, **counts)
    for case, tag in zip(cases, tags, strict=True):
        element = _add(parent, "testcase", classname=case.source, name=case.name, file=case.source, line=case.line)
        if tag:
            _add(element, tag, type=case.kind, message=case.message).text = _text(case.detail)
        elif case.detail:
            _add(element, "system-out").text = _text(case.detail)
    indent(root)
    write_file(path, tostring(root, encoding="utf-8", xml_declaration=True))
