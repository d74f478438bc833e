"""A document is stored as a JSON list of its pages' text."""

import json
import re
import unicodedata
from itertools import accumulate

from ..reading import Reply, Source, reply

PAGE_CHARACTERS = 5000
# The gateway holds a whole document while it searches.
MAX_CHARACTERS = 20_000_000
MAX_PAGES = 20_000
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\xad\ufffe\ud800-\udfff]")
LIGATURE = re.compile("[\ufb00-\ufb06]")


def paginate(text: str) -> list[str]:
    """Breaks at form feeds, and where a page would grow too long, between paragraphs if it can."""
    pages = []
    for section in text.split("\f"):
        start = 0
        while len(section) - start > PAGE_CHARACTERS:
            limit = start + PAGE_CHARACTERS
            breaks = (section.rfind(gap, limit - 1500, limit) for gap in ("\n\n", "\n", " "))
            end = next((place for place in breaks if place > 0), limit)
            pages.append(section[start:end])
            start = end
        pages.append(section[start:])
    return pages


def tidy(text: str) -> str:
    text = UNPRINTABLE.sub("", re.sub(r"\r\n?", "\n", text))
    text = LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    return unicodedata.normalize("NFC", text).strip()


def save_pages(source: Source, pages: list[str], notes: list[str]) -> Reply:
    part = "pages.json"
    kept = sum(total <= MAX_CHARACTERS for total in accumulate(map(len, pages[:MAX_PAGES])))
    if kept < len(pages):
        notes = [*notes, f"It is too long: only the first {kept} of {len(pages)} pages were kept."]
    pages = list(map(tidy, pages[:kept]))
    (source.output / part).write_text(json.dumps(pages, ensure_ascii=False), encoding="utf-8")
    return reply("document", [part], notes, pages=len(pages), characters=sum(map(len, pages)))
