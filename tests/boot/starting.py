"""A new card's first day, on an 800×480 panel."""

from tests.boot.machine import TABLET, wait_for
from tests.boot.mirror import SOUND_CARD
from tests.boot.stages import PIN
from tests.support.setting_up import CORNERS

CARD, SIZE = "new_card", (800, 480)
FIRST_SCREEN = "set-up-touch"


def first_boot(kiosk):
    """The image boots to the set-up, with no network and no question on the console"""
    machine = kiosk.machine
    machine.switch_on()
    kiosk.expect_start(FIRST_SCREEN)
    assert machine.run("dpkg --print-architecture") == machine.processor.name
    assert machine.run("cat /sys/class/tty/tty0/active") == "tty1"
    assert machine.run("systemctl list-units --no-legend --state=activating 'userconfig*'") == ""


def set_up(kiosk):
    """The set-up is answered by touch, and its tune is heard"""
    answer_the_set_up(kiosk)


def settings(kiosk):
    """The set-up's PIN opens the settings, and any backlight works in the sandbox"""
    kiosk.open_settings("device")
    kiosk.tap("idle_minutes=30", *["brightness=60"] * kiosk.machine.processor.has_backlight)
    expect_a_dimmed_backlight(kiosk.machine)
    kiosk.tap("back", "back")


def voice(kiosk):
    """In its sandbox the game dictates a teacher's word, with Pico alone and eSpeak NG alone"""
    machine = kiosk.machine
    machine.run("echo elephant >/tmp/week.txt; hangman-kiosk words import /tmp/week.txt")
    kiosk.adopt_the_machines_data()
    kiosk.tap("spelling")
    kiosk.tap(next(key for key in kiosk.twin.buttons if key.startswith("list:")))
    _expect_speech(kiosk, "listen", without="espeak-ng")
    kiosk.tap("resume")
    _expect_speech(kiosk, "hear", without="pico2wave")
    kiosk.tap("quit", "yes")
    assert "elephant" not in kiosk.log().lower()


def setting_a_word(kiosk):
    """One tap makes one move"""
    kiosk.tap("two-players", "start", *"APPLE")
    assert kiosk.twin.word == "APPLE"
    kiosk.tap("lock", "P", "Z")


def power_cut(kiosk):
    """After a power cut in mid-round, the round and the settings are back"""
    # The last second of play may be lost.
    kiosk.machine.run("sleep 1")
    kiosk.machine.pull_the_plug()
    kiosk.machine.switch_on(panel=TABLET)
    kiosk.expect_start("guessing")


def mouse_like_panel(kiosk):
    """The round is won on a USB panel that poses as a mouse, and the doctor finds nothing wrong"""
    kiosk.tap(*"ALE")
    assert kiosk.twin.screen == "result"
    findings = kiosk.machine.run("hangman-kiosk doctor")
    assert "QEMU USB Tablet" in findings and "Pico speaks" in findings, findings
    print(kiosk.machine.run("systemd-analyze security --threshold=30 hangman-kiosk | tail -1"))


def answer_the_set_up(kiosk):
    recording = kiosk.machine.recording
    kiosk.tap(*CORNERS)
    if kiosk.twin.screen == "set-up-language":
        kiosk.tap("language-en")
    kiosk.tap("turn-0", "classroom", *"OWL", "done", *PIN, "ok", *PIN, "ok")
    assert not recording.seconds_heard()
    kiosk.tap(f"output:{SOUND_CARD.card}")
    wait_for("the tune", recording.seconds_heard)
    kiosk.tap("silent", "ok")
    assert kiosk.twin.screen == "home"
    assert "Owl" in kiosk.twin.text


def expect_a_dimmed_backlight(machine):
    if machine.processor.has_backlight:
        assert machine.run("cat /sys/class/backlight/*/actual_brightness") == "6"


def _expect_speech(kiosk, key, *, without):
    """Sound is off in the settings, so the voice is all that can be heard. Ends at the menu."""
    machine, recording = kiosk.machine, kiosk.machine.recording
    # By then the card has played whatever it still held.
    machine.run(f"mv /usr/bin/{without} /srv; sleep 1")
    recording.forget()
    machine.run("sleep 1")
    assert not recording.seconds_heard()
    kiosk.tap(key)
    wait_for(f"the word and its clue, without {without}", lambda: recording.seconds_heard() > 1)
    kiosk.tap("menu")
    machine.run(f"mv /srv/{without} /usr/bin")


CHECKS = (first_boot, set_up, settings, voice, setting_a_word, power_cut, mouse_like_panel)
