"""Numbers as people write them."""

import re
import unicodedata
from dataclasses import dataclass

from ..reading import DecimalMark

CURRENCY = (
    r"(?:US|CA|AU|NZ|HK|[ACRS])?\$|[€£¥₹₩₽₺₪₫฿₴₦₱]|zł|Kč|kr\.?|Fr\.|Rs\.?|円|元"
    r"|USD|EUR|GBP|JPY|CNY|CHF|CAD|AUD|NZD|INR|BRL|MXN|SEK|NOK|DKK|PLN|CZK|HUF|ZAR|SGD|HKD|KRW"
)
# A single letter counts only after a space: 5m may be millions, and 4g a network.
UNIT = (
    rf"{CURRENCY}|[%‰]|°[CF]?|[km]g|[kcm]m|ms|min|m[lL]|[kM]?Hz|[kM]Wh?|[kKMGT]B|lbs?|oz|ft|pcs"
    r"|(?<= )[gmshlLVW]"
)
NUMBER = re.compile(
    rf"(?P<before>[-+( ]*)(?P<currency>{CURRENCY})?(?P<between>[-+( ]*)"
    r"(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?)(?P<exponent>[eE](?:[-+]?0?\d\d?|-\d{3}))?"
    rf"(?P<after>[-) ]*)(?P<unit>{UNIT})?(?P<last>[-) ]*)",
    re.ASCII,
)
# What stands before and after the digits, and the sign that it means.
SIGNS = {"|": "", "+|": "", "-|": "-", "|-": "-", "(|)": "-"}
LOOKALIKES = str.maketrans({"\u2212": "-", "\u2013": "-", "\u2019": "'"})
NOT_DIGIT = re.compile(r"\D")


def _spelling(mark: str, groups: str) -> re.Pattern[str]:
    western = rf"[1-9]\d{{0,2}}(?P<group>[{groups}])\d{{3}}(?:(?P=group)\d{{3}})*"
    indian = r"|[1-9]\d?(?:,\d\d)+,\d{3}" if mark == "." else ""
    return re.compile(rf"(?:\d*|{western}{indian})(?:[{mark}]\d+)?")


SPELLINGS: dict[DecimalMark, re.Pattern[str]] = {
    ".": _spelling(".", ",' "),
    ",": _spelling(",", ".' "),
}


@dataclass(frozen=True, slots=True)
class Number:
    sign: str
    digits: str
    """As written, with their marks."""
    exponent: str
    unit: str
    marks: tuple[DecimalMark, ...]
    """The decimal marks under which it makes sense."""

    def plain(self, mark: DecimalMark) -> str:
        whole, _, fraction = self.digits.partition(mark)
        if not whole.isdigit():
            whole = NOT_DIGIT.sub("", whole) or "0"
        return f"{self.sign}{whole}{fraction and '.'}{fraction}{self.exponent}"


def parse_number(text: str) -> Number | None:
    if len(text) > 60:
        return None
    if not text.isascii():
        # NFKC would also turn 10² into 102.
        if any(character.isdigit() and not character.isdecimal() for character in text):
            return None
        text = unicodedata.normalize("NFKC", text).translate(LOOKALIKES)
    match = NUMBER.fullmatch(text)
    if not match:
        return None
    before, currency, between, digits, exponent, after, unit, last = match.groups("")
    sign = SIGNS.get(f"{before}{between}|{after}{last}".replace(" ", ""))
    marks = tuple(mark for mark, spelling in SPELLINGS.items() if spelling.fullmatch(digits))
    if sign is None or not marks:
        return None
    return Number(sign, digits, exponent, f"{currency} {unit}".strip(), marks)
