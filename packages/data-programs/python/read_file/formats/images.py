"""Makes the copy of an image that models get: upright, and small enough for every provider."""

import io

from PIL import ExifTags, Image, ImageOps

from ..reading import Reply, Source, UnreadableError, reply

MAX_SIDE = 2000
# Five megabytes in base64.
MAX_BYTES = 3_750_000
MAX_PIXELS = 150_000_000
FOR_MODELS = ["PNG", "JPEG", "GIF", "WEBP"]

# The check below names the size, which Pillow's own would not get to.
Image.MAX_IMAGE_PIXELS = None


def read_image(source: Source) -> Reply:
    try:
        with Image.open(source.file, formats=[*FOR_MODELS, "BMP", "TIFF"]) as image:
            return _read(source, image)
    except (OSError, SyntaxError, ValueError, EOFError):
        raise UnreadableError("The image is damaged, cut short, or not an image.") from None


def _read(source: Source, image: Image.Image) -> Reply:
    if image.width * image.height > MAX_PIXELS:
        raise UnreadableError(
            f"The image is too large: {image.width} by {image.height} pixels. "
            f"The most is {MAX_PIXELS // 10**6} million."
        )
    notes = []
    frames = 1 if image.format == "MPO" else getattr(image, "n_frames", 1)
    if frames > 1:
        notes.append(f"Models see only the first of its {frames} frames.")
    image.load()
    kind = image.format or ""
    is_upright = image.getexif().get(ExifTags.Base.Orientation, 1) == 1
    ImageOps.exif_transpose(image, in_place=True)
    width, height = image.size

    content = source.file.read_bytes()
    is_small = max(image.size) <= MAX_SIDE and len(content) <= MAX_BYTES
    if not (is_small and is_upright and frames == 1 and kind in FOR_MODELS):
        kind, content = _copy(image)
    if max(width, height) > MAX_SIDE:
        notes.append(f"Models see a copy whose longer side is {MAX_SIDE} pixels.")
    (source.output / "image").write_bytes(content)
    mime_type = f"image/{kind.lower()}"
    return reply("image", ["image"], notes, mimeType=mime_type, width=width, height=height)


def _copy(image: Image.Image) -> tuple[str, bytes]:
    is_photo = image.format in ("JPEG", "MPO")
    if image.mode.startswith("I;16"):
        image = image.convert("I").point(lambda value: value * (1 / 256))
    copy = image.convert("RGBA" if image.has_transparency_data else "RGB")
    copy.thumbnail((MAX_SIDE, MAX_SIDE))
    if not is_photo and len(content := _encode(copy, "PNG")) <= MAX_BYTES:
        return "PNG", content
    paper = Image.new("RGB", copy.size, "white")
    paper.paste(copy, mask=copy if copy.mode == "RGBA" else None)
    return "JPEG", _encode(paper, "JPEG")


def _encode(image: Image.Image, kind: str) -> bytes:
    content = io.BytesIO()
    image.save(content, kind, quality=85)
    return content.getvalue()
