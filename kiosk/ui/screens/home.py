from math import ceil

from kiosk.core.views import HomeView
from kiosk.ui import theme
from kiosk.ui.widgets.button import button, button_row, buttons
from kiosk.ui.widgets.figure import figure
from kiosk.ui.widgets.page import Page


def draw(page: Page, view: HomeView) -> None:
    body, notice = page.box.rows(None, (44 if page.is_portrait else 26) if view.notice else 0)
    page.text(notice, view.notice, theme.BODY, "red")
    count = len(view.shortcuts)
    across = 2 if page.is_portrait else min(4, count)
    if count > 2:
        # A class with groups. Their buttons take the whole width, and the picture gives way.
        body, shortcuts = body.rows(None, ceil(count / across) * (theme.ROW + 4))
        plain = [shortcut._replace(icon="") for shortcut in view.shortcuts]
        buttons(page, shortcuts.grid(count, across), view.shortcuts if across < 4 else plain, 20)
    if page.is_portrait:
        banner, games, corner = body.rows(290 if count <= 2 else 190, None, theme.ROW)
    else:
        left, games = body.columns(body.width * 0.42, None)
        banner, corner = left.rows(None, theme.ROW)
    if view.language:
        banner, language = banner.rows(None, theme.ROW)
        button(page, language, view.language, 20)
    title, venue, picture = banner.inset(10, 6).rows(80, 44 if view.venue else 0, None)
    page.text(title, view.title, theme.TITLE, bold=True)
    page.text(venue, view.venue, theme.LABEL, "blue")
    if picture.height > theme.ROW:
        figure(page, picture, view.figure)
    buttons(page, corner.columns(None, corner.width * 0.45), view.corner, 20)
    if 0 < count <= 2:
        games, shortcuts = games.rows(None, theme.ROW + 10)
        button_row(page, shortcuts, view.shortcuts, shortcuts.width)
    first, *others = view.tiles
    lead, rest = games.rows(games.height * (0.43 if len(others) < 4 else 0.34), None)
    button(page, lead, first, theme.LARGE)
    if len(others) < 4:
        buttons(page, rest.grid(len(others), 1), others)
    else:
        buttons(page, rest.grid(len(others), 2), [tile._replace(note="") for tile in others])
