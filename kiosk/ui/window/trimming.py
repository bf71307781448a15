"""Leaves out parts of Kivy that are not used here, and that take a fifth of its start-up."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import Any

_PROVIDERS = "tuio", "probesysfs", "mtdev", "hidinput", "linuxwacom", "leapfinger"
_STAND_INS: dict[str, Any] = {
    # Its clock loads this, and with it TLS, in case it is asked to run asynchronously.
    "asyncio": SimpleNamespace(wait_for=None),
    # Its clock runs ldconfig to find the C library. With no name, ctypes finds the loaded one.
    "ctypes.util": SimpleNamespace(find_library=lambda _name: None),
    # Its window loads every behaviour, to take the focus from widgets that are not used here.
    "kivy.uix.behaviors": SimpleNamespace(
        FocusBehavior=SimpleNamespace(_handle_post_on_touch_up=lambda _touch: None)
    ),
    # Its images could be in archives, or misnamed. The kiosk's are plain PNG files.
    "zipfile": SimpleNamespace(),
    "filetype": SimpleNamespace(guess_extension=lambda _file: None),
    **{f"kivy.input.providers.{name}": SimpleNamespace() for name in _PROVIDERS},
}


@contextmanager
def less_of_kivy() -> Iterator[None]:
    """Import the window within this. Afterwards, anything can be imported as usual."""
    stand_ins = {name: each for name, each in _STAND_INS.items() if name not in sys.modules}
    sys.modules.update(stand_ins)
    try:
        _skip_stock_style()
        yield
    finally:
        for name in stand_ins:
            del sys.modules[name]


def _skip_stock_style() -> None:
    """Have it parse the empty style.kv here, and not the look of all its own widgets."""
    import kivy
    import kivy.resources

    data_dir, kivy.kivy_data_dir = kivy.kivy_data_dir, str(Path(__file__).parent)
    try:
        import kivy.lang
    finally:
        kivy.kivy_data_dir = data_dir
