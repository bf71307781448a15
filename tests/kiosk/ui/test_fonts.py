import pytest

from kiosk.ui import theme
from tests.support import driver  # noqa: F401

# isort: split
from kivy.core.text import Label

from kiosk.ui.widgets import fonts

_SIZE = 96


@pytest.mark.parametrize("letters", ["fi", "fl", "ffi"])
def test_letters_after_an_f_keep_their_own_shapes(letters):
    fused = Label(text=letters, font_size=_SIZE, font_name=theme.BOLD_FONT)
    fused.refresh()
    fused.texture.bind()
    apart = fonts.rendered(letters, _SIZE, True)
    assert apart.pixels != fused.texture.pixels
    assert apart.width == fonts.width_of(letters, _SIZE, True)
    alone = sum(fonts.width_of(letter, _SIZE, True) for letter in letters)
    assert apart.width == pytest.approx(alone, rel=0.08)
