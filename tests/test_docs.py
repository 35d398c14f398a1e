"""The manual's examples run, its links lead somewhere, and it names every error code."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

from harmonies.engine.refusals import MESSAGES
from harmonies.files import read_board
from tests.test_files import REFUSED
from tests.test_position_files import BAD_POSITIONS

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page], re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "pycon") or blocks(page, "python")])
def test_examples_run(page, tmp_path):
    """A page's sessions must print what they show. Its programs run as one, so each may go on from the last."""
    session = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page, page, 0)
    assert doctest.DocTestRunner().run(session).failed == 0
    program = tmp_path / "example.py"
    program.write_text("\n".join(blocks(page, "python")), encoding="utf-8")
    subprocess.run([sys.executable, "-X", "utf8", program], cwd=tmp_path, check=True, timeout=300)


def test_links_lead_to_files():
    links = [(page, link) for page, text in PAGES.items() for link in re.findall(r"\]\((?!\w+:)([^)#]+)", text)]
    assert links
    assert [(page, link) for page, link in links if not ((ROOT / page).parent / link).exists()] == []


def test_the_example_board_file_reads():
    assert read_board(blocks("docs/api.md", "json")[0].encode()).name == "Mina"


def test_every_error_code_is_documented():
    codes = {*MESSAGES, *(code for _, _, code, _ in REFUSED), *(code for _, code, _ in BAD_POSITIONS)}
    assert codes - set(re.findall(r"`(\w+)`", PAGES["docs/api.md"])) == set()
