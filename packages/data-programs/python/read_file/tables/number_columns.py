"""Decides how a column of numbers is spelled. A doubt is settled by evidence, or else reported."""

import re

from ..reading import DecimalMark, listing, quote
from .cells import CODE_NAME, DATE_NAME, is_missing
from .column import Column, Plan, as_text
from .dates import parse_moment
from .grid import Cell
from .numbers import Number, parse_number

# A million numbers have a few hundred shapes, and the shape tells all but the value.
SHAPE = str.maketrans("12345678", "99999999")
MAX_DIGITS = 18
VAST = re.compile(r"-?\d{16}")
PLAIN = re.compile(r"-?\d+(?:\.\d+)?|", re.ASCII)
FIX = "Upload it again with decimalMark set to . or , to settle it."


class NumberColumn:
    def __init__(self, column: Column) -> None:
        self.column = column
        self.stores_fractions = self.stores_vast = False
        self.shapes: set[str] = set()
        for batch in column.batches():
            texts = [cell for cell in batch if isinstance(cell, str)]
            if len(texts) < len(batch):
                self.stores_fractions = self.stores_fractions or any(map(_is_fraction, batch))
                self.stores_vast |= any(abs(c) >= 1e15 for c in batch if not isinstance(c, str))
            # One call for the whole batch is far quicker, unless a cell holds the NUL itself.
            if len(shapes := "\0".join(texts).translate(SHAPE).split("\0")) > max(1, len(texts)):
                shapes = [text.translate(SHAPE) for text in texts]
            self.shapes.update(shapes)
        self.numbers = {shape: number for shape in self.shapes if (number := parse_number(shape))}
        self.missing = set(filter(is_missing, self.shapes))
        self.proofs = {n.marks[0]: shape for shape, n in self.numbers.items() if len(n.marks) == 1}
        self.obstacle = self._find_obstacle()

    @property
    def evidence(self) -> set[DecimalMark]:
        """The decimal mark that its values prove."""
        return set() if self.obstacle else set(self.proofs)

    def plan(self, chosen: DecimalMark | None, elsewhere: set[DecimalMark]) -> Plan:
        if self.obstacle:
            return self.obstacle
        doubtful = {s for s, number in self.numbers.items() if re.search("[.,]", number.digits)}
        if self.proofs or not doubtful:
            return self._plan(next(iter(self.proofs), "."))
        if chosen:
            return self._plan(chosen)

        example = self._example(doubtful)
        written = {mark for mark in ".," if any(mark in self.numbers[s].digits for s in doubtful)}
        separator = self.column.grid.separator
        if len(elsewhere) == 1:
            [mark] = elsewhere
            note = f"has {example}, read with {quote(mark)} as the decimal mark like other columns."
            return self._plan(mark, *([] if written == {mark} == {"."} else [note]))
        # Programs write 1.234 for a fraction. Beside 56 or a €, though, it may be a thousand.
        is_uniform = len(doubtful) == len(self.numbers) and not self._units
        if written == {"."} and is_uniform and separator == ",":
            return self._plan(".")
        doubt = f"is ambiguous: in {example}, the mark may set off decimals or thousands."
        if len(written) == 2 or (written == {"."} and separator == ";"):
            return as_text(f"{doubt} It was kept as text. {FIX}")
        likely: DecimalMark = "," if separator == ";" else "."
        meaning = "decimals" if likely in written else "thousands"
        return self._plan(likely, f"{doubt} It was read as {meaning}. {FIX}")

    def _find_obstacle(self) -> Plan | None:
        if strays := self.shapes - self.numbers.keys() - self.missing:
            return as_text(f"was kept as text, since {self._example(strays)} is not a number.")
        if codes := {shape for shape, number in self.numbers.items() if _is_code(shape, number)}:
            return as_text(f"was kept as text, so that {self._example(codes)} keeps every digit.")
        is_code = CODE_NAME.search(self.column.name)
        if is_code and (cut := {shape for shape in self.numbers if "E+" in shape}):
            return as_text(f"may have lost digits in a spreadsheet, as {self._example(cut)} has.")
        if is_code and not all(re.fullmatch(r"-?\d+(?:\.0)?", shape) for shape in self.numbers):
            return as_text()
        if len(self._units) > 1:
            units = listing("unit", [quote(unit) for unit in sorted(self._units)])
            return as_text(f"was kept as text, since it mixes the {units}.")
        if len(self.proofs) > 1:
            point, comma = (self._example({self.proofs[mark]}) for mark in sorted(self.proofs))
            return as_text(
                f"is ambiguous, and was kept as text: {point} and {comma} "
                "have different decimal marks."
            )
        return None

    @property
    def _units(self) -> set[str]:
        return {number.unit for number in self.numbers.values()} - {""}

    def _plan(self, mark: DecimalMark, *doubts: str) -> Plan:
        notes = list(doubts)
        for unit in self._units:
            example = self._example({s for s, number in self.numbers.items() if number.unit})
            bare = "" if all(n.unit for n in self.numbers.values()) else " Some values lack it."
            notes.append(f"is in {unit}: {example} was read without the sign, unscaled.{bare}")
        if markers := self.missing - {""}:
            notes.append(f"has values such as {self._example(markers)}, which were read as empty.")
        if self.numbers and self.column.grid.unit == "record":
            notes.append(f"has text such as {self._example(set(self.numbers))}, read as numbers.")
        if DATE_NAME.search(self.column.name) and self._holds_serial_dates():
            notes.append("may hold a spreadsheet's dates, as days since 1899-12-30.")
        if not CODE_NAME.search(self.column.name) and self._holds_compact_dates():
            notes.append("was read as numbers, but may hold dates written as YYYYMMDD.")

        def respell(cell: Cell) -> Cell:
            if not isinstance(cell, str):
                return cell
            number = parse_number(cell)
            return number.plain(mark) if number else ""

        def respell_bare(cell: Cell) -> Cell:
            return cell.replace(group, "").replace(mark, ".") if isinstance(cell, str) else cell

        group = "," if mark == "." else "."
        is_whole = not self.stores_fractions and not any(
            number.digits.partition(mark)[2].strip("0") or number.exponent
            for number in self.numbers.values()
        )
        kind = "BIGINT" if is_whole else "DOUBLE"
        if not is_whole and (self.stores_vast or any(map(VAST.match, self.shapes))):
            notes.append("has numbers of more than 15 digits, of which only the first 15 are sure.")
        if mark == "." and all(map(PLAIN.fullmatch, self.shapes)):
            return Plan(kind, None, notes)
        is_bare = all(re.fullmatch(r"-?[0-9][0-9.,]*|", shape) for shape in self.shapes)
        return Plan(kind, respell_bare if is_bare else respell, notes)

    def _holds_serial_dates(self) -> bool:
        cells = next(self.column.batches())
        return all(re.fullmatch(r"[2-6]\d{4}(?:[.,]\d+)?|", str(cell)) for cell in cells)

    def _holds_compact_dates(self) -> bool:
        cells = [cell for cell in next(self.column.batches()) if cell != ""]
        return bool(cells) and all(parse_moment(str(cell)) for cell in cells)

    def _example(self, shapes: set[str]) -> str:
        return self.column.example(
            lambda cell: isinstance(cell, str) and cell.translate(SHAPE) in shapes
        )


def _is_fraction(cell: Cell) -> bool:
    return isinstance(cell, float) and not (cell.is_integer() and abs(cell) < 10**15)


def _is_code(shape: str, number: Number) -> bool:
    """A leading zero, a telephone's plus, or more digits than a number keeps."""
    digits = number.digits
    longest = max(len(number.plain(mark).lstrip("-").partition(".")[0]) for mark in number.marks)
    is_padded = re.match(r"0\d", digits) is not None
    is_telephone = shape.startswith("+") and longest > 8 and not re.search("[.,]", digits)
    return is_padded or is_telephone or (longest > MAX_DIGITS and not number.exponent)
