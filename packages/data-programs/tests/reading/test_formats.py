import datetime as dt
import gzip
import io
import json
import tempfile
import zipfile
from pathlib import Path

from openpyxl import Workbook, load_workbook

from .support import DATABASE, ReadingTest, upload

CLEAN = "region,day,value\nnorth,2025-03-04,1.5\nsouth,2025-03-05,2\n"
ROWS: list[list[object]] = [
    ["region", "day", "value"],
    ["north", dt.date(2025, 3, 4), 1.5],
    ["south", dt.date(2025, 3, 5), 2],
]


def workbook(*merges: str, **sheets: list[list[object]]) -> bytes:
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
        for cells in merges:
            sheet.merge_cells(cells)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


class Separators(ReadingTest):
    def test_unwraps_lines_that_were_quoted_whole(self) -> None:
        lines = CLEAN.replace("north", '""north""').splitlines()
        result = upload("".join(f'"{line}"\r\n' for line in lines))
        self.assertEqual(result.table, upload(CLEAN).table)
        self.assertIn("quoted as a whole", result.notes)

    def test_keeps_one_quoted_column_whose_values_hold_commas(self) -> None:
        result = upload('"place"\n"Oslo, Norway"\n"Lima, Peru"\n')
        self.assertEqual(result.column(), ["Oslo, Norway", "Lima, Peru"])

    def test_says_when_two_separators_fit(self) -> None:
        text = "id,tag;group\n1,a;b\n2,c;d\n"
        self.assertIn("separator is ambiguous", upload(text).notes)
        self.assertEqual(upload(f"sep=,\n{text}").column(), ["1", "2"])
        self.assertEqual(upload("id;value\n1;1,5\n2;2,5\n").notes.count("separator"), 0)


class Workbooks(ReadingTest):
    def test_finds_the_table_behind_a_cover_sheet_and_below_a_title(self) -> None:
        moved: list[list[object]] = [[], [None, "Sales"], [], *([None, *row] for row in ROWS)]
        result = upload(
            workbook(about=[["By", "Ann"], ["For", "Bo"]], empty=[], data=moved), "t.xlsx"
        )
        self.assertEqual(result.table, upload(CLEAN).table)
        self.assertIn('row 2, "Sales"', result.notes)

    def test_knows_a_cover_sheet_that_holds_dates_and_numbers(self) -> None:
        about: list[list[object]] = [["By", "Ann"], ["Saved", "2025-01-31"], ["Version", 2]]
        result = upload(workbook(about=about, data=ROWS), "t.xlsx")
        self.assertEqual(result.table, upload(CLEAN).table)

    def test_makes_a_table_of_each_sheet(self) -> None:
        result = upload(workbook(hidden=ROWS, May=ROWS, June=ROWS[:2]), "t.xlsx")
        tables = [(table.name, len(table.rows)) for table in result.tables]
        self.assertEqual(tables, [("t_may", 2), ("t_june", 1), ("t_hidden", 2)])
        self.assertIn('"hidden" is hidden', result.notes)

    def test_repeats_a_merged_label_but_not_a_merged_number(self) -> None:
        rows: list[list[object]] = [[], [None, "a", "b", "c"], [None, "north", 10, 1]]
        result = upload(workbook("B3:B4", "C3:C4", s=[*rows, [None, None, None, 2]]), "t.xlsx")
        self.assertEqual(result.table.rows, [("north", "10", "1"), ("north", None, "2")])
        self.assertIn("merged", result.notes)

    def test_names_the_cells_whose_formulas_have_no_value(self) -> None:
        rows: list[list[object]] = [["a", "b"], [1, "=A2*2"], [2, "#DIV/0!"], [3, 6]]
        result = upload(workbook(s=rows), "t.xlsx")
        self.assertEqual(result.column(1), [None, None, "6"])
        self.assertRegex(result.notes, "without their results.*cell B2(.|\n)*errors.*cell B3")

    def test_trusts_stored_numbers_and_reads_typed_ones_beside_them(self) -> None:
        rows: list[list[object]] = [["a", "b"], [1.234, "007"], ["2,5", "12"], [0.1 + 0.2, "3"]]
        result = upload(workbook(s=rows), "t.xlsx")
        self.assertEqual(result.table.rows, [("1.234", "007"), ("2.5", "12"), ("0.3", "3")])

    def test_keeps_the_leading_zeros_that_a_format_shows(self) -> None:
        book = load_workbook(io.BytesIO(workbook(s=[[None, "n", "zip"], [None, 1, 2134]])))
        book.active["C2"].number_format = "00000"
        book.save(content := io.BytesIO())
        self.assertEqual(upload(content.getvalue(), "t.xlsx").table.rows, [("1", "02134")])

    def test_warns_of_ids_that_a_spreadsheet_has_rounded(self) -> None:
        result = upload(workbook(s=[["card", "n"], [4000123412341234, 1]]), "t.xlsx")
        self.assertIn("only the first 15 are sure", result.notes)
        self.assertIn("lost digits", upload("order id,n\n4.00012E+15,1").notes)

    def test_names_a_stray_cell_that_makes_a_sheet_vast(self) -> None:
        book = Workbook()
        book.active["A1"] = book.active["XFD1048576"] = 1
        book.save(content := io.BytesIO())
        self.assert_unreadable(upload(content.getvalue(), "t.xlsx"), "row 1048576")

    def test_reads_the_old_excel_format(self) -> None:
        table = upload(Path(__file__).with_name("merged.xls").read_bytes(), "t.xls").table
        self.assertEqual(list(table.types), ["region", "day", "v", "z"])
        self.assertEqual(
            table.rows,
            [("north", "2025-03-04", "1.5", "007"), ("north", "2025-03-05", "2.0", "12")],
        )

    def test_asks_for_another_format_than_the_binary_workbook(self) -> None:
        with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
            archive.writestr("xl/workbook.bin", "")
        self.assert_unreadable(upload(content.getvalue(), "t.xlsb"), "Save it as .xlsx")

    def test_says_that_a_workbook_is_damaged_or_encrypted(self) -> None:
        self.assert_unreadable(upload(workbook(s=ROWS)[:-200], "t.xlsx"), "damaged")
        locked = b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")
        self.assert_unreadable(upload(locked, "t.xlsx"), "password")
        self.assert_unreadable(upload(b"\xd0\xcf\x11\xe0" + bytes(2000), "t.xls"), "damaged")


class Json(ReadingTest):
    def test_reads_the_common_shapes_alike(self) -> None:
        names, *rows = ROWS
        records = [dict(zip(names, row, strict=True)) for row in rows]
        columns = {name: [record[name] for record in records] for name in names}
        for shape in (
            [records],
            records,
            [ROWS],
            [{"ok": True, "data": {"items": records}}],
            [{"columns": names, "rows": rows}],
            [columns],
            [{name: dict(enumerate(values)) for name, values in columns.items()}],
        ):
            text = "\n".join(json.dumps(value, default=str) for value in shape)
            with self.subTest(text):
                self.assertEqual(upload(text, "t.json").table, upload(CLEAN).table)

    def test_spreads_nested_objects_over_columns(self) -> None:
        text = '{"who": null, "id": 12345678901234567890}\n{"who": {"name": "Ann"}, "tags": [1]}'
        table = upload(text, "t.jsonl").table
        self.assertEqual(list(table.types), ["id", "who.name", "tags"])
        self.assertEqual(table.rows, [("12345678901234567890", None, None), (None, "Ann", "[1]")])

    def test_makes_a_table_of_each_list(self) -> None:
        result = upload('{"users": [{"a": 1}], "orders": [{"b": 1}, {"b": 2}]}', "t.json")
        self.assertEqual([table.name for table in result.tables], ["t_orders", "t_users"])

    def test_keeps_names_and_labels_that_stand_apart_from_the_rows(self) -> None:
        table = upload('{"fields": ["a"], "rows": [["x"], ["y"]]}', "t.json").table
        self.assertEqual((list(table.types), table.rows), (["a"], [("x",), ("y",)]))
        split = upload('{"columns": ["a"], "index": ["north"], "data": [[1]]}', "t.json")
        self.assertEqual(split.table.rows, [("north", "1")])

    def test_tells_other_json_from_broken_json(self) -> None:
        self.assertEqual(upload('{"debug": true}', "t.json").reading, {"kind": "other"})
        self.assert_unreadable(upload('{"a": 1}\n{"a": }', "t.jsonl"), "line 2, column 7")
        self.assert_unreadable(upload("[" * 200_000, "t.json"), "nested")
        self.assertIn('repeats the key "a"', upload('[{"a": 1, "a": 2}]', "t.json").notes)


class Parquet(ReadingTest):
    def test_keeps_its_types_and_notices_damage(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "t.parquet")
            DATABASE.execute(f"COPY (SELECT 1.5::DECIMAL(9, 2) a, [1] b, '07' c) TO '{file}'")
            content = file.read_bytes()
        table = upload(content, "t.parquet").table
        self.assertEqual(table.types, {"a": "DECIMAL(9,2)", "b": "INTEGER[]", "c": "VARCHAR"})
        self.assertEqual(table.rows, [("1.50", "[1]", "07")])
        self.assert_unreadable(upload(content[:-9], "t.parquet"), "damaged")


class Archives(ReadingTest):
    def test_refuses_what_unpacks_to_far_too_much_under_any_name(self) -> None:
        content = io.BytesIO(workbook(s=ROWS))
        with zipfile.ZipFile(content, "a", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("xl/filler.xml", bytes(40 * 2**20))
        packed = gzip.compress(bytes(40 * 2**20))
        for path in ("t.xlsx", "t.docx", "t.zip", "t.csv.gz", "t.tar.gz"):
            with self.subTest(path):
                result = upload(packed if path.endswith("gz") else content.getvalue(), path)
                self.assertEqual(result.reading.get("refusal"), "explosive")

    def test_does_not_unpack_more_than_the_directory_states(self) -> None:
        content = io.BytesIO(workbook(s=ROWS))
        with zipfile.ZipFile(content, "a", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("xl/filler.xml", bytes(2**20))
            archive.getinfo("xl/filler.xml").file_size = 10
        self.assert_unreadable(upload(content.getvalue(), "t.xlsx"), "sizes")

    def test_leaves_an_honest_archive_alone(self) -> None:
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as archive:
            archive.writestr("t.csv", CLEAN)
        self.assertEqual(upload(content.getvalue(), "t.zip").reading, {"kind": "other"})
