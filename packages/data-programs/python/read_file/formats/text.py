"""Bytes to text."""

import codecs
import re
from itertools import islice

from ..reading import UnreadableError

# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# What spreadsheets save in. Among equally good fits, the earlier one is taken.
CODE_PAGES = ("cp1252", "cp1250", "cp1251", "cp932", "gb18030", "cp949", "big5", "cp1253")
FOREIGN_RUN = re.compile(rb"[\x80-\xff]{3}|(?:[\x80-\xff][\x40-\x7e]){3}")
SYMBOL_IN_WORD = re.compile(rb"[a-zA-Z][\x8d\x8f\x9d\xa3\xa5\xb3\xb9\xbe\xbf][a-z]")
WORD_BEYOND_ASCII = re.compile(rb"[\x40-\x7e]{0,20}[\x80-\xff][\x40-\xff]{0,100}")
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def decode(content: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its encoding had to be guessed."""
    encoding = _stated_encoding(content)
    notes: list[str] = []
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        text, notes = _decode_doubtful(content, encoding, error.start)
    start = text[:4096]
    if len(CONTROL.findall(start)) > max(2, len(start) // 25):
        raise UnreadableError("It holds binary data, not text, so it is damaged or misnamed.")
    return text.removesuffix("\x1a"), notes


def _stated_encoding(content: bytes) -> str | None:
    for mark, encoding in MARKS:
        if content.startswith(mark):
            return encoding
    start = content[:4096]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > max(2, len(start) // 10, min(even, odd) * 4):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _decode_doubtful(content: bytes, stated: str | None, offset: int) -> tuple[str, list[str]]:
    text = content.decode(stated or "utf-8", "replace")
    broken = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    if stated or sound > 2 * broken:
        line = text.count("\n", 0, text.find("\ufffd")) + 1
        return text, [f"Bytes that do not fit its encoding are shown as �, first in line {line}."]

    found = WORD_BEYOND_ASCII.finditer(content, max(0, offset - 20))
    sample = b" ".join(match[0] for match in islice(found, 2000))
    encoding = _guess_code_page(sample)
    example = " ".join(sample.decode(encoding, "replace").split()[:3])[:60]
    return content.decode(encoding, "replace"), [
        f"It is not UTF-8 and names no encoding, so it was read as {encoding}. "
        f'If "{example}" looks wrong, save it as UTF-8.'
    ]


def _guess_code_page(sample: bytes) -> str:
    from charset_normalizer import from_bytes

    # Statistics cannot tell Latin code pages apart, so the commonest stands unless it is garbled.
    is_other_script = FOREIGN_RUN.search(sample) and sum(b > 127 for b in sample) * 3 > len(sample)
    if not is_other_script and not SYMBOL_IN_WORD.search(sample):
        return CODE_PAGES[0]
    fits = [
        (round(match.chaos, 1), -round(match.coherence, 1), CODE_PAGES.index(name))
        for match in from_bytes(sample, cp_isolation=list(CODE_PAGES))
        for name in match.could_be_from_charset
        if name in CODE_PAGES
    ]
    return CODE_PAGES[min(fits)[-1] if fits else 0]
