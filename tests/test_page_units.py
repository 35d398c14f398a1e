"""The page's unit tests, which lie beside its code as `*.test.ts`."""

from scripts import page
from tests.skips import missing


def test_the_unit_tests_of_the_page_pass():
    if not (page.MODULES / "vitest").is_dir():
        missing("the page's libraries", "run the tests with 'python play.py test'")
    page.npm("test")  # Exits if any fails.
