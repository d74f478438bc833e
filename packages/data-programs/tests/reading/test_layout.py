import gzip

from .support import ReadingTest, upload

HEADER = "region,city,value\n"
BODY = "north,Oslo,1200\nsouth,Rome,34\n"
CLEAN = HEADER + BODY


class Layout(ReadingTest):
    def test_a_clean_table_needs_no_notes(self) -> None:
        result = upload(CLEAN, "Q1 Orders (final).CSV")
        self.assertEqual(result.table.name, "q1_orders_final")
        self.assertEqual(result.table.rows, [("north", "Oslo", "1200"), ("south", "Rome", "34")])
        self.assertEqual(result.notes, "")
        self.assertEqual(
            result.reading["tables"][0]["columns"][2],
            {"name": "value", "type": "BIGINT", "nulls": 0}
            | {"min": "34", "max": "1200", "examples": ["1200", "34"]},
        )

    def test_finds_the_table_and_says_what_it_left_out(self) -> None:
        for content, note in (
            ("sep=;\n" + CLEAN.replace(",", ";"), ""),
            (CLEAN.replace(",", " , ").replace("\n", ",\r\n"), ""),
            (HEADER + "\n,,\n" + BODY + ",,\n \n", ""),
            ("Sales, 2025\n\n" + CLEAN, 'row 1, "Sales, 2025"'),
            ("Sales, north, south, 2025\n" + CLEAN, 'row 1, "Sales, north, south, 2025"'),
            (CLEAN + "Total,,1234\nAverage,,617\nMax,,1200\n", "summary: rows 5, 6"),
            (CLEAN + "\nMean,,617\n", "summary: row 5"),
            ("Sales,,\nExported,2025-01-01,\nRows,2,\n" + CLEAN, "rows 1, 2, 3"),
            ("# made by a tool; version 2\n" + CLEAN + "# end\n", "row 5"),
            (CLEAN.replace(",", "  "), 'split at each " "'),
            (CLEAN.replace("north", '="north"'), ""),
            (HEADER + "---,---,---\n" + BODY, "rule"),
            ("Account,Main\nPages,3\nRows,2\n\n" + CLEAN, "another table"),
            (HEADER + ":--,:-:,--:\n" + BODY, "rule"),
            (HEADER + ",,EUR\n" + BODY, "units"),
            ("Place,,Money\n" + CLEAN, "row 1"),
            ("Details,Details 2,Figures\n" + CLEAN, "row 1"),
            ("```csv\n" + CLEAN + "```\n", "row 5"),
            (CLEAN + "Total,,1234\n", "totals: row 4"),
            (CLEAN + "\nGrand total,all,1234\nSource: the ledger\n", "totals: row 5"),
            (CLEAN + ",,1234\n", "totals: row 4"),
            (CLEAN.replace("south", "north total,,1200\nsouth") + "Sum,,1234", "rows 3, 5"),
            (CLEAN.replace("south", HEADER + "south"), "repeated in row 3"),
            (CLEAN + "\nAll figures are provisional\n", "remark: row 5"),
        ):
            with self.subTest(content):
                result = upload(content)
                self.assertEqual(result.table, upload(CLEAN).table)
                self.assertIn(note, result.notes)

    def test_finds_the_header_of_narrow_tables_and_of_those_without_numbers(self) -> None:
        for table in ("name,value\nAnn,1\nBo,2\n", "name,city,job\nAnn,Oslo,cook\n", "value\n1\n2"):
            for above in ("Staff list\n\n", "Report:,Staff\nExported:,2025-01-01\n\n"):
                with self.subTest(above + table):
                    self.assertEqual(upload(above + table).table, upload(table).table)

    def test_tells_a_title_with_a_comma_from_a_header_with_spaces(self) -> None:
        clean = upload("name,city\nAnn,Oslo").table
        self.assertEqual(upload("Staff, by name\n\nname,city\nAnn,Oslo").table, clean)
        self.assertEqual(upload("name, city\nAnn,Oslo").table, clean)

    def test_does_not_split_at_the_commas_of_a_title_and_of_decimals(self) -> None:
        self.assertEqual(upload("Sales, 2025\nname;price, €\ntea;1,5").column(1), ["1.5"])

    def test_says_when_a_header_may_be_a_title(self) -> None:
        self.assertIn("or a title", upload("Staff,London\n\nname,city\nAnn,Oslo").notes)

    def test_takes_no_placeholder_for_a_header(self) -> None:
        result = upload("region,value\nnorth,1\n\nsouth,pending\neast,3")
        self.assertEqual(result.column(), ["north", "south", "east"])

    def test_points_out_an_average_that_may_be_data(self) -> None:
        self.assertRegex(upload(CLEAN + "Average,,617").notes, "ambiguous.*summary: row 4")

    def test_keeps_rows_that_only_look_like_something_else(self) -> None:
        for row in (
            "Total,Paris,7",
            "Total Recall,,7",
            "east,,",
            "\nMax,Kyiv,7",
            "Average,,617",
            "\neast,,",
            "\neast,Kyiv,unknown",
            "\neast,Kyiv,unknown\nwest,Cork,5",
            ",,7",
            "#1 shop,Bern,7",
        ):
            with self.subTest(row):
                self.assertEqual(len(upload(CLEAN + row).table.rows), 2 + len(row.split(",")) // 2)
        self.assertIn("ambiguous whether these are totals", upload(CLEAN + "Total,Paris,7").notes)
        self.assertEqual(len(upload(HEADER + "east,Kyiv,unknown\n" + BODY).table.rows), 3)

    def test_names_every_column_once(self) -> None:
        for content, names in (
            (",a,A,a_2\n0,1,2,3", ["column_1", "a", "A_3", "a_2"]),
            (",name,city\nx,Ann,Oslo", ["column_1", "name", "city"]),
            ("north,12\nsouth,34", ["column_1", "column_2"]),
            ("Sales\nregion,2024,2025\nnorth,1,2", ["region", "2024", "2025"]),
            (",2024,,2025,\nx,Q1,Q2,Q1,Q2\na,1,2,3,4", ["x", *_quarters(2024), *_quarters(2025)]),
            ("x,Sales,\n,2024,2025\na,1,2", ["x", "Sales 2024", "Sales 2025"]),
            ("x,Sales,\n,Q1,Q2\na,1,2", ["x", "Sales Q1", "Sales Q2"]),
            ('"a ""b""; drop","two\nlines"\n1,2', ['a "b"; drop', "two lines"]),
            ("a,b\n", ["a", "b"]),
        ):
            with self.subTest(content):
                self.assertEqual(list(upload(content).table.types), names)

    def test_gives_tables_names_that_need_no_quotes(self) -> None:
        for path, name in (("order.csv", "t_order"), ("2025 Übersicht.csv", "t_2025_ubersicht")):
            self.assertEqual(upload(CLEAN, path).table.name, name)

    def test_keeps_the_values_of_ragged_rows_and_points_them_out(self) -> None:
        result = upload(CLEAN + "east,Kyiv\nwest,Cork,5,late\n")
        self.assertEqual(result.table.rows[2], ("east", "Kyiv", None, None))
        self.assertEqual(result.table.rows[3], ("west", "Cork", "5", "late"))
        self.assertRegex(result.notes, "fewer values.*row 4(.|\n)*more values.*row 5")

    def test_reads_tables_that_stand_below_each_other_apart(self) -> None:
        first, second = upload(CLEAN + "\nproduct,price,stock\ntea,2.5,7\n").tables
        self.assertEqual((len(first.rows), second.rows), (2, [("tea", "2.5", "7")]))


def _quarters(year: int) -> list[str]:
    return [f"{year} Q1", f"{year} Q2"]


class Text(ReadingTest):
    def test_keeps_text_as_it_is(self) -> None:
        cells = ["=1+1", 'say "hi"', "a,b;c", "two\r\nlines", "nul\0here", "NULL", "x" * 3_000_000]
        quoted = ('"{}",1\n'.format(cell.replace('"', '""')) for cell in cells)
        self.assertTrue(upload("text,n\n" + "".join(quoted)).column() == cells)

    def test_makes_text_equal_what_people_type_and_profiles_all_of_it(self) -> None:
        result = upload("name,n\nRene\u0301e\xa0Lefèvre,1")
        self.assertEqual(result.column(), ["Renée Lefèvre"])
        self.assertEqual(result.reading["tables"][0]["columns"][0]["max"], "Renée Lefèvre")

    def test_does_not_split_a_single_column(self) -> None:
        self.assertEqual(upload("price\n1,5\n2,25\n").column(), ["1.5", "2.25"])
        self.assertEqual(upload("Prices\n\nprice\n1,5\n2,25\n").column(), ["1.5", "2.25"])
        self.assertEqual(upload("note\nyes\nno; never\nmaybe\n").column()[1], "no; never")

    def test_reads_the_encodings_that_spreadsheets_save_in(self) -> None:
        for encoding, words in (
            ("cp1252", ["Café €5", "Müller", "Größe"]),
            ("cp1252", ["São Paulo", "Besançon", "Málaga", "Zürich", "Ærø"] * 30),
            ("cp1250", ["Wrocław", "Białystok", "Dąbrowa Górnicza", "Łódź"]),
            ("cp1251", ["Москва", "Новосибирск", "Нижний Новгород"]),
            ("cp932", ["東京都の売上", "おおさか", "ホッカイドウ"]),
            ("gb18030", ["北京市的销售", "上海是一个大城市", "我们的产品"]),
            ("cp949", ["서울특별시", "부산광역시", "대한민국의 도시"]),
            ("utf-32", ["😀"]),
        ):
            with self.subTest(encoding):
                result = upload(("city,n\n" + "".join(f"{w},1\n" for w in words)).encode(encoding))
                self.assertEqual(result.column(), words)
                self.assertEqual(encoding in result.notes, encoding != "utf-32")

    def test_reads_a_table_under_another_ending(self) -> None:
        tabbed = CLEAN.replace(",", "\t")
        for path, content in (
            ("t.txt", tabbed.encode("utf-16")),
            ("t.txt", CLEAN.replace(",", ";").encode()),
            ("t.xls", tabbed.encode()),
            ("t.csv.gz", gzip.compress(CLEAN.encode())),
        ):
            with self.subTest(path):
                self.assertEqual(upload(content, path).table, upload(CLEAN).table)

    def test_takes_no_prose_for_a_table(self) -> None:
        self.assertEqual(upload("Dear Ann, hello\nYes, do", "t.txt").reading["kind"], "document")

    def test_lets_no_stray_quote_swallow_rows(self) -> None:
        self.assert_unreadable(upload(HEADER + '"east,Kyiv,1\n' + BODY), "line 2")
        result = upload(HEADER + '"the \\"far\\" east",Kyiv,1\n' + BODY)
        self.assertEqual(result.column(), ['the "far" east', "north", "south"])

    def test_says_why_a_file_holds_no_table(self) -> None:
        self.assert_unreadable(upload(""), "empty")
        self.assert_unreadable(upload(",,\n,,\n"), "empty")
        self.assert_unreadable(upload(bytes(range(256)) * 9), "binary")
        self.assert_unreadable(upload("<html><table></table></html>", "t.xls"), "HTML")
        self.assert_unreadable(upload("a," * 3000 + "\n" + "1," * 3000), "columns")
