"""`python -m wordlist.build.illustrations` draws every picture that a language's table names."""

import argparse
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from wordlist.illustrations import EMOJI, emoji_of, file_of, read_pairs
from wordlist.language import codes, language

FONT = Path("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf")
_FONT_SIZE = 109
"""The only one that the font has. It draws each emoji 136 pixels by 128."""
_SIDE = 136
_COLOURS = 128


def draw(key: str, font: ImageFont.FreeTypeFont) -> Image.Image:
    emoji = emoji_of(key)
    if round(font.getlength(emoji)) != _SIDE or not font.getmask(emoji, "RGBA").getbbox():
        raise ValueError(f"The font has no single picture for {emoji} ({key})")
    picture = Image.new("RGB", (_SIDE, _SIDE), "white")
    ImageDraw.Draw(picture).text((0, 4), emoji, font=font, embedded_color=True)
    return picture.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m wordlist.build.illustrations", description="Redraw the picture clues."
    )
    parser.add_argument("--output", type=Path, default=EMOJI, metavar="DIR", help="where to write")
    output = parser.parse_args().output
    if not FONT.exists():
        sys.exit(f"There is no {FONT}: install fonts-noto-color-emoji")
    font = ImageFont.truetype(FONT, _FONT_SIZE)
    keys = {key for code in codes() for _, key in read_pairs(language(code).folder)}
    for key in keys:
        draw(key, font).save(file_of(key, output), optimize=True)
    print(f"Wrote {len(keys):,} pictures to {output}")


if __name__ == "__main__":
    main()
