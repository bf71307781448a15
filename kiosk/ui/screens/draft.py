from kiosk.core.views import DraftView
from kiosk.ui import theme
from kiosk.ui.widgets.alphabet import alphabet
from kiosk.ui.widgets.button import button, button_row, buttons
from kiosk.ui.widgets.page import Page
from kiosk.ui.widgets.scoreboard import scoreboard
from kiosk.ui.widgets.slots import slots


def draw(page: Page, view: DraftView) -> None:
    body = alphabet(page, scoreboard(page, view.bar), view.keyboard)
    if page.is_portrait:
        body, suggestions, row, _ = body.rows(None, theme.ROW, theme.ROW + 8, 8)
        tools, finish = row.columns(None, row.width * 0.36)
        heading, status, word = body.inset(4, 0).centred(height=260).rows(84, 56, None)
        suggestions, clear = suggestions.columns(None, theme.ROW)
    else:
        body, row = body.rows(None, theme.ROW)
        tools, suggestions, finish = row.columns(250, None, 130 if view.suggestions else 215)
        heading, status, word = body.inset(0, 1).centred(height=200).rows(46, 28, None)
        _, word, clear = word.columns(theme.ROW, None, theme.ROW)
    is_for_far_seat = view.bar.far_seat is not None
    with page.facing_away(heading, is_for_far_seat):
        if is_for_far_seat:
            page.card(
                heading.inset(theme.GAP, 1), f"{view.heading.colour}_wash", view.heading.colour
            )
        page.line(heading.inset(10, 3), view.heading, 32, bold=True)
    page.line(status, view.status, 20)
    slots(page, word, view.slots)
    if view.clear:
        button(page, clear.centred(height=theme.ROW), view.clear)
    buttons(page, tools.columns(tools.width * 0.56, None), view.tools, 20)
    button_row(page, suggestions, view.suggestions, 300)
    button(page, finish, view.finish)
