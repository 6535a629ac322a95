"""The runner of the manual's commands fails where a page is wrong."""

import manual
import pytest


def run(folder, console):
    (folder / "page.md").write_text(f'```text title="in/a.txt"\none\ntwo\nthree\n```\n\n```console\n{console}\n```\n')
    return manual.run(folder / "page.md", folder)


def test_a_true_page_passes(tmp_path):
    assert len(run(tmp_path, "$ cat \\\n  in/a.txt\no...e\n...\n$ true\n$ false  # exits 1")) == 3


@pytest.mark.parametrize("console", ["$ cat in/a.txt\none\nthree", "$ cat in/a.txt", "$ false", "$ true  # exits 1"])
def test_a_wrong_page_fails(tmp_path, console):
    with pytest.raises(AssertionError, match=r"page\.md:7"):
        run(tmp_path, console)
