import io
import zipfile

from PIL import ExifTags, Image

from .support import ReadingTest, upload

PICTURE = "BI /W 1 /H 1 /CS /G /BPC 8 ID x EI"
LOCK = f"/Encrypt <</Filter/Standard/V 1/R 2/P -4/O <{'ab' * 32}>/U <{'cd' * 32}>>>"


def pdf(*pages: str, trailer: str = "") -> str:
    """It has no table of offsets, which readers rebuild."""
    font = "/Resources <</Font <</F <</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    kids = " ".join(f"{3 + 2 * at} 0 R" for at in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids [{kids}]>>"]
    for page in pages:
        stream = page if page == PICTURE else f"BT /F 12 Tf 72 700 Td ({page}) Tj ET"
        objects.append(f"<</Type/Page/Parent 2 0 R{font}/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream")
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF"


def word(body: str, **asides: str) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, xml in {"document": body, **asides}.items():
            archive.writestr(f"word/{name}.xml", f'<w:x xmlns:w="urn:w" xmlns="urn:w">{xml}</w:x>')
    return content.getvalue()


def encoded(image: Image.Image, kind: str, **options: object) -> bytes:
    content = io.BytesIO()
    image.save(content, kind, **options)
    return content.getvalue()


class Pdf(ReadingTest):
    def test_keeps_pages_apart_and_names_the_scanned_ones(self) -> None:
        result = upload(pdf("One", PICTURE, "Three"), "t.pdf")
        self.assertEqual(result.pages, ["One", "", "Three"])
        self.assertIn("page 2, only a scan", result.notes)

    def test_says_why_there_is_no_text(self) -> None:
        self.assert_unreadable(upload(encoded(Image.new("L", (9, 9)), "PDF"), "t.pdf"), "scan")
        self.assert_unreadable(upload(pdf("One", trailer=LOCK), "t.pdf"), "password")
        self.assert_unreadable(upload(pdf("One")[:40], "t.pdf"), "damaged")
        self.assert_unreadable(upload("plain words", "t.pdf"), "not a .pdf")


class Word(ReadingTest):
    def test_reads_tables_footnotes_and_tracked_changes_in_order(self) -> None:
        body = """
            <p><r><t>Pay </t></r><del><r><delText>5</delText></r></del><ins><r><t>7</t></r></ins>
              <r><footnoteReference w:id="1"/><br w:type="page"/><lastRenderedPageBreak/></r></p>
            <tbl><tr><tc><p><r><t>tea</t></r></p></tc><tc><p><r><t>2</t></r></p></tc></tr></tbl>"""
        note = '<footnote w:id="1"><p><r><t>Net</t></r></p></footnote>'
        self.assertEqual(
            upload(word(body, footnotes=note), "t.docx").pages,
            ["Pay 7[1]", "| tea | 2 |\n\n\n[Footnotes]\n[1] Net"],
        )

    def test_cuts_a_long_text_into_pages_without_losing_a_word(self) -> None:
        words = [f"word{number}" for number in range(3000)]
        pages = upload(word(f"<p><r><t>{' '.join(words)}</t></r></p>"), "t.docx").pages
        self.assertGreater(len(pages), 4)
        self.assertEqual(" ".join(pages).split(), words)

    def test_says_why_there_is_no_text(self) -> None:
        self.assert_unreadable(upload(word("<p><drawing/></p>"), "t.docx"), "no text")
        self.assert_unreadable(upload(word("<p>"), "t.docx"), "damaged")
        self.assert_unreadable(upload(b"\xd0\xcf\x11\xe0", "t.doc"), "Save it as .docx")


class Images(ReadingTest):
    def test_passes_a_small_image_on_as_it_is_whatever_its_name(self) -> None:
        content = encoded(Image.new("RGB", (30, 20)), "PNG")
        result = upload(content, "t.jpg")
        facts = [result.reading[key] for key in ("mimeType", "width", "height")]
        self.assertEqual((facts, result.parts), (["image/png", 30, 20], [content]))

    def test_gives_models_an_upright_and_smaller_copy_of_a_photo(self) -> None:
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = 6
        result = upload(encoded(Image.new("RGB", (4000, 100)), "JPEG", exif=exif), "t.jpg")
        self.assertEqual((result.reading["width"], result.reading["height"]), (100, 4000))
        self.assertEqual(Image.open(io.BytesIO(result.parts[0])).size, (50, 2000))

    def test_converts_a_format_that_models_do_not_take(self) -> None:
        result = upload(encoded(Image.new("I;16", (3, 2), 0x8000), "TIFF"), "t.tif")
        copy = Image.open(io.BytesIO(result.parts[0]))
        self.assertEqual((copy.format, copy.getpixel((0, 0))), ("PNG", (128, 128, 128)))

    def test_says_that_an_image_is_damaged_or_too_large(self) -> None:
        content = encoded(Image.effect_noise((99, 99), 50), "PNG")
        self.assert_unreadable(upload(content[:999], "t.png"), "damaged")
        vast = encoded(Image.new("1", (13_000, 13_000)), "PNG")
        self.assert_unreadable(upload(vast, "t.png"), "13000 by 13000")
