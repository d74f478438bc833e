"""The text layer of a PDF."""

from contextlib import closing

import pypdfium2 as pdfium

from ..reading import Reply, Source, UnreadableError, listing
from .pages import save_pages, tidy

# A scanner may stamp a page number or its own name on a picture of a page.
STAMP_CHARACTERS = 40


def read_pdf(source: Source) -> Reply:
    try:
        document = pdfium.PdfDocument(source.file)
    except pdfium.PdfiumError as error:
        if "password" in str(error).lower() or "security" in str(error).lower():
            raise UnreadableError(
                "The PDF is encrypted with a password. Save a copy without one."
            ) from None
        raise UnreadableError("The PDF is damaged or cut short.") from None

    pages: list[str] = []
    scanned: list[int] = []
    damaged: list[int] = []
    with closing(document):
        for number in range(1, len(document) + 1):
            try:
                text, is_scan = _read_page(document[number - 1])
            except pdfium.PdfiumError:
                text, is_scan = "", False
                damaged.append(number)
            pages.append(text)
            if is_scan:
                scanned.append(number)

    if len(damaged) == len(pages):
        raise UnreadableError("The PDF is damaged: none of its pages opens.")
    if not any(pages):
        raise UnreadableError(
            "The PDF has no text: it is a scan, or holds only pictures. "
            "Run text recognition (OCR) on it, or upload its pages as images."
        )
    notes = []
    if scanned:
        notes.append(
            f"There is little or no text on {listing('page', scanned)}, only a scan or a picture. "
            "What that shows cannot be searched or read."
        )
    if damaged:
        notes.append(f"The PDF is damaged on {listing('page', damaged)}, which read as empty.")
    return save_pages(source, pages, notes)


def _read_page(page: pdfium.PdfPage) -> tuple[str, bool]:
    with closing(page):
        text = tidy(page.get_textpage().get_text_range())
        pictures = page.get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_IMAGE])
        return text, len(text) < STAMP_CHARACTERS and next(pictures, None) is not None
