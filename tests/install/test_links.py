"""Every link in the docs leads to a file and a heading, and every path that they name exists."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
SOURCES = [ROOT / folder for folder in (".", "src/kozyr", "src/kozyr/club", "web", "web/src")]


def tokens_of(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def inline_parts(page):
    return [part for token in tokens_of(page) for part in token.children or ()]


def links_in(page):
    written = [part.attrs.get("href") or part.attrs.get("src") for part in inline_parts(page)]
    return [*filter(None, written), *re.findall('src="(.*?)"', page.read_text(encoding="utf-8"))]


@cache
def anchors_of(page):
    """As code hosts make them from headings."""
    tokens = tokens_of(page)
    titles = (
        tokens[at + 1].content for at, each in enumerate(tokens) if each.type == "heading_open"
    )
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def is_dead(link, page):
    parts = urlsplit(link)
    target = page.parent / unquote(parts.path) if parts.path else page
    if parts.scheme or not target.exists():
        return not parts.scheme
    return bool(parts.fragment) and unquote(parts.fragment) not in anchors_of(target)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_link_is_dead(page):
    assert [link for link in links_in(page) if is_dead(link, page)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_source_file_that_is_named_with_its_folder_exists(page):
    quoted = (part.content for part in inline_parts(page) if part.type == "code_inline")
    paths = filter(re.compile(r"[a-z_/-]+/[\w-]+\.(py|tsx?|js|css)").fullmatch, quoted)
    assert [path for path in paths if not any((each / path).exists() for each in SOURCES)] == []


def test_a_missing_file_or_heading_is_noticed():
    page = ROOT / "README.md"
    links = ["docs/api.md#calls", "#limits", "https://example.org/x", "docs/api.md#none", "none.md"]
    assert [is_dead(link, page) for link in links] == [False, False, False, True, True]
