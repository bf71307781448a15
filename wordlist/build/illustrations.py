"""`python -m wordlist.build.illustrations` draws every picture that a language's table names."""

import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from wordlist.illustrations import EMOJI, emoji_of, file_of, read_pairs
from wordlist.language import codes, language

FONT = Path("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf")
FONT_SIZE = 109
"""The only one that the font has. It draws each emoji 136 pixels by 128."""
_SIDE = 136


def draw(key: str, font: ImageFont.FreeTypeFont) -> Image.Image:
    """Draw on white: a clear ground would leave a dark fringe once the picture is scaled."""
    emoji = emoji_of(key)
    ink = font.getmask(emoji, "RGBA").getbbox()
    if not ink or round(font.getlength(emoji)) != _SIDE:
        raise ValueError(f"The font has no single picture for {emoji} ({key})")
    left, top, right, bottom = ink
    centred = (_SIDE - left - right) // 2, (_SIDE - top - bottom) // 2
    picture = Image.new("RGB", (_SIDE, _SIDE), "white")
    ImageDraw.Draw(picture).text(centred, emoji, font=font, embedded_color=True)
    return picture.quantize(method=Image.Quantize.MAXCOVERAGE)


def main() -> None:
    if not FONT.exists():
        sys.exit(f"There is no {FONT}: install fonts-noto-color-emoji")
    font = ImageFont.truetype(FONT, FONT_SIZE)
    keys = {key for code in codes() for _, key in read_pairs(language(code).folder)}
    try:
        pictures = {key: draw(key, font) for key in keys}
    except ValueError as error:
        sys.exit(str(error))
    for old in EMOJI.glob("*.png"):
        old.unlink()
    for key, picture in pictures.items():
        picture.save(file_of(key), optimize=True)
    print(f"Wrote {len(keys):,} pictures to {EMOJI}")


if __name__ == "__main__":
    main()
