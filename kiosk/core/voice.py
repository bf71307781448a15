"""What the flows ask of a voice. The window supplies one that can be heard."""

from enum import Enum, auto

from wordlist.language import Language
from wordlist.text import _


class Lack(Enum):
    VOICE = auto()
    SPEAKER = auto()

    def sentence(self, language: Language) -> str:
        if self is Lack.VOICE:
            return _("This device has no voice for {language}.", language=language.name)
        return _("This device has no speaker. Plug one in to listen.")


class Voice:
    """Every method returns at once. This one is mute, for a session with no window."""

    def say(self, language: Language, sentences: tuple[str, ...]) -> None:
        """Start on these. It has been hushed first."""

    def hush(self) -> None:
        """Stop, and drop whatever has yet to be heard."""

    def lack(self, language: Language) -> Lack | None:
        return Lack.VOICE

    def has_news(self) -> bool:
        """Whether `lack` would no longer answer as it last did."""
        return False

    def stop_watching(self) -> None:
        """There is no news, and no looking for any, until `lack` is next asked."""
