import datetime as dt
import random

from read_file.reading import Options

from .support import ReadingTest, one_column, upload


class Numbers(ReadingTest):
    def test_reads_every_spelling_of_the_same_numbers_alike(self) -> None:
        for cells in (
            ("1234567.5", "-12.25"),
            ("1,234,567.5", "(12.25)"),
            ("1.234.567,5", "12,25-"),
            ("1\xa0234\u202f567,50", "\u221212,25"),
            ("1\u2019234'567.5", "-12.25"),
            ("12,34,567.5", "- 12.25"),
            ("$1,234,567.50", "$(12.25)"),
            ("1.234.567,50 €", "-12,25 €"),
            ("USD 1234567.5", "-USD 12.25"),
            ("1.2345675E+06", "-1225e-2"),
            ("\uff11234567.5", "-12.25"),
        ):
            with self.subTest(cells):
                self.assertEqual(one_column(*cells).column(), ["1234567.5", "-12.25"])

    def test_says_which_unit_it_took_off(self) -> None:
        result = one_column("12.5%", "7 %")
        self.assertEqual(result.column(), ["12.5", "7.0"])
        self.assertIn('is in %: "12.5%" in row 2', result.notes)

    def test_keeps_as_text_what_a_number_would_change(self) -> None:
        for cells, cause in (
            (("00123", "4567"), "keeps every digit"),
            (("12345678901234567890", "1"), "keeps every digit"),
            (("+4915112345678", "+15551234567"), "keeps every digit"),
            (("$5", "€5"), "mixes the units"),
            (("1", "2", "about 3"), '"about 3" in row 4 is not a number'),
            (("1,5", "2.5"), "different decimal marks"),
            (("10²", "5"), "is not a number"),
        ):
            with self.subTest(cells):
                result = one_column(*cells)
                self.assertEqual(result.column(), list(cells))
                self.assertIn(cause, result.notes)
        self.assertEqual(upload("version,n\n1.10,1\n1.1,2").column(), ["1.10", "1.1"])

    def test_reads_whole_numbers_as_such_however_they_are_written(self) -> None:
        self.assertEqual(one_column("12.0", "-3.00").column(), ["12", "-3"])
        self.assertEqual(upload('[{"a": 12.0}]', "t.json").column(), ["12"])

    def test_keeps_every_digit_of_a_long_id(self) -> None:
        self.assertEqual(one_column("9007199254740993").column(), ["9007199254740993"])

    def test_reads_markers_as_empty_only_among_numbers(self) -> None:
        result = one_column("1", "n/a", "#DIV/0!", "-", "")
        self.assertEqual(result.column(), ["1", None, None, None, None])
        self.assertIn('"n/a" in row 3', result.notes)
        self.assertEqual(one_column("DE", "NA").column(), ["DE", "NA"])

    def test_names_a_mark_that_may_mean_two_things(self) -> None:
        for separator, cell, read in (
            (",", "1,234", "1234"),
            (";", "1,234", "1.234"),
            (";", "1.234", "1.234"),
            ("\t", "1.234", "1.234"),
        ):
            with self.subTest(separator=separator, cell=cell):
                result = one_column(cell, separator=separator)
                self.assertEqual(result.column(), [read])
                self.assertRegex(result.notes, f'ambiguous: in "{cell}" in row 2.*decimalMark')
        self.assertEqual(one_column("1.234", "5.678").notes, "")
        self.assertIn("ambiguous", one_column("1.200 €", "3.400 €").notes)
        self.assertIn("ambiguous", upload("value\n1.200\n3.400").notes)

    def test_settles_a_mark_by_option_or_by_other_values(self) -> None:
        self.assertEqual(one_column("1.234", options=Options(None, ",")).column(), ["1234"])
        self.assertEqual(one_column("1,234", "0,5").column(), ["1.234", "0.5"])
        self.assertEqual(upload("count;price\n1.234;2,5").table.rows, [("1234", "2.5")])

    def test_heeds_a_value_far_down_the_file(self) -> None:
        self.assertEqual(one_column(*["1"] * 5000, "2.5").column()[-1], "2.5")
        self.assertEqual(one_column(*["1"] * 5000, "007").column()[-1], "007")


class Dates(ReadingTest):
    def test_reads_every_spelling_of_the_same_dates_alike(self) -> None:
        for cells in (
            ("2025-03-04", "2025-12-31"),
            ("04/03/2025", "31/12/2025"),
            ("3/4/25", "12/31/25"),
            ("4.3.2025", "31.12.2025"),
            ("2025/3/4", "2025年12月31日"),
            ("4 Mar 2025", "31-DEC-25"),
            ("Tuesday, March 4th, 2025", "Dec. 31, 2025"),
            ("Dienstag, 4. März 2025", "31 de diciembre de 2025"),
            ("2025-03-04 00:00:00", "2025-12-31T00:00"),
        ):
            with self.subTest(cells):
                self.assertEqual(one_column(*cells).column(), ["2025-03-04", "2025-12-31"])

    def test_reads_times_and_zones(self) -> None:
        for cell, read in (
            ("12/31/2025 12:05 AM", "2025-12-31 00:05:00"),
            ("31.12.2025 1:05:09 pm", "2025-12-31 13:05:09"),
            ("2025-12-31T10:00:00.250+0530", "2025-12-31 04:30:00.25+00"),
            ("Wed, 31 Dec 2025 10:00:00 GMT", "2025-12-31 10:00:00+00"),
            ("9:30", "09:30:00"),
        ):
            with self.subTest(cell):
                self.assertEqual(one_column(cell).column(), [read])

    def test_never_guesses_between_day_and_month(self) -> None:
        result = one_column("03/04/2025", "01/01/2025")
        self.assertEqual(result.table.types["value"], "VARCHAR")
        self.assertRegex(result.notes, 'ambiguous.*"03/04/2025" in row 2.*dateOrder')
        self.assertEqual(one_column("03/04/2025", options=Options("mdy")).column(), ["2025-03-04"])
        self.assertEqual(upload("from,to\n03/04/2025,30/04/2025").column(), ["2025-04-03"])

    def test_does_not_take_a_leading_year_for_a_day(self) -> None:
        cells = ["24/01/15", "24/02/13"]
        self.assertEqual(one_column(*cells).column(), cells)
        self.assertIn("the year may come first or last", one_column(*cells).notes)
        self.assertEqual(one_column(*cells, options=Options("dmy")).column()[0], "2015-01-24")
        self.assertEqual(one_column("15/01/24", "13/02/24").column()[0], "2024-01-15")

    def test_lets_the_name_tell_dates_from_numbers_and_versions(self) -> None:
        for cell, doubt in (("20250304", "YYYYMMDD"), ("4.3.25", "a version or a date")):
            with self.subTest(cell):
                self.assertEqual(upload(f"OrderDate,n\n{cell},1").column(), ["2025-03-04"])
                self.assertEqual(one_column(cell).column(), [cell])
                self.assertIn(doubt, one_column(cell).notes)

    def test_keeps_dates_that_disagree_as_text(self) -> None:
        for cells, cause in (
            (("13/01/2025", "01/13/2025"), "different orders"),
            (("2025-01-01", "2025-02-30"), '"2025-02-30" in row 3 is not a date'),
            (("2025-01-01 10:00Z", "2025-01-01 10:00"), "time zone"),
        ):
            with self.subTest(cells):
                result = one_column(*cells)
                self.assertEqual(result.column(), list(cells))
                self.assertIn(cause, result.notes)


class AnyHabits(ReadingTest):
    def test_a_table_reads_like_its_clean_twin_or_says_what_is_ambiguous(self) -> None:
        for seed in range(40):
            with self.subTest(seed=seed):
                clean, saved = _twins(random.Random(seed))
                result = upload(saved)
                if "ambiguous" not in result.notes:
                    self.assertEqual(result.table, upload(clean).table)

    def test_no_jumble_of_cells_crashes_it(self) -> None:
        pieces = [*',,,;\t\n\n\n\r""01 -.:%(é\0', "Total", "2024", "1/2/2024", "n/a", "9:30", "1e9"]
        for seed in range(150):
            chance = random.Random(seed)
            with self.subTest(seed=seed):
                result = upload("".join(chance.choices(pieces, k=chance.randint(1, 40))))
                self.assertIn(result.reading["kind"], ("tables", "unreadable"))


def _twins(chance: random.Random) -> tuple[str, bytes]:
    separator = chance.choice(",;\t|")
    marks = str.maketrans(",.", chance.choice([",.", ".,", " ,", "'."]))
    spelling = chance.choice(["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d %b %Y", "%Y/%m/%d"])
    clean, rows = ["name,day,amount"], [["name", "day", "amount"]]
    for _ in range(chance.randint(1, 12)):
        name = chance.choice(["Zoë", "Ann Lee", "Müller", "O'Neil"])
        day = dt.date(2025, 1, 1) + dt.timedelta(chance.randrange(365))
        amount = chance.uniform(-5000, 50_000)
        clean.append(f"{name},{day},{amount:.2f}")
        rows += [[]] * (chance.random() < 0.1)
        rows.append([name, day.strftime(spelling), f"{amount:,.2f}".translate(marks)])
    above = chance.choice([[], [["Sales, by name"], []], [["Report:", "Sales"], ["Year:", "2025"]]])
    lines = (separator.join(f'"{c}"' if separator in c else c for c in r) for r in above + rows)
    encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
    return "\n".join(clean), chance.choice(["\n", "\r\n", "\r"]).join(lines).encode(encoding)
