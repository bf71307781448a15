"""Where the people at the table are in the app: a stack of flows, with home at the bottom."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from kiosk.core.steps import Step, Steps
from kiosk.core.views import View
from kiosk.core.voice import Voice
from kiosk.data import Data
from wordlist.language import Language

if TYPE_CHECKING:
    from kiosk.core.game import GameFlow

log = logging.getLogger(__name__)


class Flow(ABC):
    """One place in the app. It turns its state into a view, whose actions change that state."""

    SHOWS_SAVING = False
    """Whether its view must be made again when the store catches up, or fails."""
    NEVER_IDLES = False
    """Whether it stays, however long nobody touches it."""

    def __init__(self, session: "Session") -> None:
        self.session = session
        self.data = session.data

    @abstractmethod
    def view(self) -> View: ...

    def step(self) -> Step | None:
        """What this flow is waiting for while it is on top."""
        return None

    @property
    def is_turned(self) -> bool:
        """Whether it, and whatever covers it, faces the far side of the table."""
        return False

    def on_return(self) -> None:  # noqa: B027
        """The flow that covered this one has closed."""

    def on_close(self) -> None:  # noqa: B027
        """This flow has left the stack."""


class Session:
    def __init__(self, data: Data, rng: Random, clock: Callable[[], float]) -> None:
        self.data = data
        self.rng = rng
        self.clock = clock
        self.steps = Steps(clock)
        self.flows: list[Flow] = []
        self._to_say: tuple[Language, tuple[str, ...]] | None = None
        # The layers above fill these in.
        self.modes: Sequence[type[GameFlow[Any]]] = ()
        self.open_settings: Callable[[Session], object] = lambda session: None
        self.play_sound: Callable[[str], object] = lambda name: None
        self.voice = Voice()

    @property
    def top(self) -> Flow:
        return self.flows[-1]

    @property
    def is_turned(self) -> bool:
        return any(flow.is_turned for flow in self.flows)

    def view(self) -> View:
        """Return what to show now, and set going whatever it waits for."""
        self.steps.want(self.top, self.top.step())
        self.voice.stop_watching()
        return self.top.view()

    def say(self, language: Language, *sentences: str) -> None:
        """Have these spoken, in place of any others, once the next view is shown."""
        self._to_say = language, tuple(each for each in sentences if each.strip())

    def why_silent(self, language: Language) -> str:
        """A sentence that names what is missing, or "" if `say` can be heard."""
        lack = self.voice.lack(language)
        return lack.sentence(language) if lack else ""

    def speak_up(self, is_new_screen: bool) -> None:
        """A view is shown. Speech ends with its screen, though the tap that left may start more."""
        asked, self._to_say = self._to_say, None
        if is_new_screen or asked:
            self.voice.hush()
        if asked and asked[1]:
            self.voice.say(*asked)

    def open(self, flow: Flow) -> None:
        self.flows.append(flow)

    def back(self) -> None:
        self.flows.pop().on_close()
        self.top.on_return()

    def replace(self, flow: Flow) -> None:
        self.flows.pop().on_close()
        self.open(flow)

    def go_home(self) -> None:
        """Leave everything. A game on the way is forgotten, unless its sitting is paused."""
        self._to_say = None
        while len(self.flows) > 1:
            self.flows.pop().on_close()

    def resume(self, saved: Any) -> None:
        try:
            mode = {mode.KEY: mode for mode in self.modes}[saved["mode"]]
            self.open(mode.resumed(self, saved))
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            log.warning("The saved game was not resumed: %s", error)
            self.data.sitting.end()
