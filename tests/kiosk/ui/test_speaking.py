"""When speech starts and stops, whichever flow asks for it."""

from kiosk.core.flows.dialogs import Message
from kiosk.core.voice import Lack
from wordlist.language import language

FRENCH = language("fr")


def test_speech_lasts_until_the_screen_changes(kiosk):
    kiosk.session.say(FRENCH, "chat", " ", "Il miaule")
    kiosk.app.refresh()
    kiosk.app.refresh()
    assert kiosk.spoken == [kiosk.voice.saying] == [("fr", ("chat", "Il miaule"))]
    kiosk.session.open(Message(kiosk.session, "Title", "Detail"))
    kiosk.app.refresh()
    assert kiosk.voice.saying is None


def test_the_tap_that_changes_the_screen_may_speak(kiosk):
    kiosk.session.say(FRENCH, "chat")
    kiosk.session.open(Message(kiosk.session, "Title", "Detail"))
    kiosk.app.refresh()
    assert kiosk.voice.saying == ("fr", ("chat",))


def test_saying_nothing_hushes(kiosk):
    for sentence in "chat", "":
        kiosk.session.say(FRENCH, sentence)
        kiosk.app.refresh()
    assert kiosk.voice.saying is None
    assert len(kiosk.spoken) == 1


def test_an_apology_does_not_speak_what_the_failed_tap_asked_for(kiosk):
    kiosk.session.say(FRENCH, "chat")
    kiosk.app.attendant.recover(RuntimeError("on purpose"))
    kiosk.app.refresh()
    assert kiosk.spoken == []


def test_what_is_missing_is_named(kiosk):
    assert kiosk.session.why_silent(FRENCH) == ""
    kiosk.lack(Lack.VOICE)
    assert kiosk.session.why_silent(FRENCH) == "This device has no voice for Français."
    kiosk.lack(Lack.SPEAKER)
    assert "no speaker" in kiosk.session.why_silent(FRENCH)
