"""Stands in for the voice, so that a test of the screens can read what was spoken."""

from kiosk.core.voice import Lack, Voice


class NotedVoice(Voice):
    def __init__(self):
        self.spoken = []
        """All that was ever started, each as (language code, sentences)."""
        self.saying = None
        """The last of those, until it is hushed."""
        self.lacks = None
        self._lack_told = None

    def say(self, language, sentences):
        if not self.lacks:
            self.saying = language.code, sentences
            self.spoken.append(self.saying)

    def hush(self):
        self.saying = None

    def lack(self, language) -> Lack | None:
        self._lack_told = self.lacks
        return self.lacks

    def has_news(self):
        told, self._lack_told = self._lack_told, self.lacks
        return told != self.lacks
