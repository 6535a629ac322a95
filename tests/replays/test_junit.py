from xml.etree import ElementTree

import pytest
from gibo.domain.core.moves import Unreadable
from gibo.replays import audit
from gibo.replays.auditing.junit import audit_case, error_case, write_junit
from support import record


def test_each_game_is_a_case_and_users_text_stays_text(tmp_path):
    bodies = ["id: fine\nset round=2\nA draw", "id: <b>&\x1b\nset round=2\nB draw", "set round=2\nA dance"]
    cases = [*(audit_case(audit(record(body))) for body in bodies), error_case(OSError("gone"))]
    write_junit(tmp_path / "out.xml", "gibo audit", cases)
    suite = ElementTree.parse(tmp_path / "out.xml").find("testsuite")
    assert [suite.get(name) for name in ("tests", "failures", "errors")] == ["4", "1", "2"]
    assert [case.get("name") for case in suite] == ["fine", "<b>&\\u001b", "line 1", "gone"]
    assert [[child.get("type") for child in case] for case in suite] == [[], ["illegal"], *[["unreadable"]] * 2]
    assert "4 | B draw" in suite[1][0].text


def test_a_report_replaces_a_report_and_never_a_record(tmp_path):
    for suite in ("first", "second"):
        write_junit(tmp_path / "report", suite, [])
    assert "second" in (tmp_path / "report").read_text()
    (tmp_path / "final.gibo").write_text("game: pixel-tactics\n")
    with pytest.raises(Unreadable, match="not a report"):
        write_junit(tmp_path / "final.gibo", "gibo audit", [])
    assert (tmp_path / "final.gibo").read_text() == "game: pixel-tactics\n"
