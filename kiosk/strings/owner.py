"""Text for the owner: the settings, the word lists and the history."""

from kiosk.store import Notice
from kiosk.strings import counted, how_often

SAVED, SAVING = "Saved", "Saving…"
NOT_SAVING = "Nothing is being saved: the disk is full or read-only"
NOTICES = {
    Notice.RECOVERED: "The data was damaged. Settings and lists were recovered.",
    Notice.LOST: "The data was damaged, with no backup. It has been set aside.",
    Notice.NEWER: "The data is from a newer version. Nothing is being saved.",
}
SECTIONS = {
    "game": "Game rules",
    "look": "Look",
    "lists": "Word lists",
    "dealing": "Words dealt",
    "safety": "Safety",
    "computer": "Computer",
    "history": "History",
    "device": "Device",
}
CAFE, CAFE_NOTE = "Café", "Classic picture, usual words"
CLASSROOM, CLASSROOM_NOTE = "Classroom", "Gentle picture, stricter words"
FROM_NEXT_MATCH = "Changes apply from the next match"
CHANGE, OPEN, CANCEL, SAVE, DELETE = "Change", "Open", "Cancel", "Save", "Delete"

ENTER_PIN, NEW_PIN, NEW_PIN_AGAIN = "Enter the PIN", "Choose a new PIN", "The new PIN again"
PIN_FOR_OWNERS = "The settings are for whoever looks after this game"
PIN_RULE = "4 to 8 digits"
PIN_WRONG, PIN_CHECKING = "That is not the PIN", "Checking…"
PINS_DIFFER = "The two did not match. Start again"
PIN, PIN_IS_SET = "PIN", "Guards these settings"
PIN_IS_NOT_SET = "None yet. The manual says how to set the first"
PIN_CHANGED = "The PIN is changed"
SHUT_DOWN, SHUT_DOWN_HELP = "Shut down", "Before switching off at the wall"
ASK_SHUT_DOWN = "Shut down?"
SHUT_DOWN_DETAIL = "To start again, switch it off and on at the wall."
SHUTTING_DOWN, WHEN_DARK = "Shutting down…", "Switch off once the screen is dark."
CANNOT_SHUT_DOWN = "It could not shut down"
SWITCH_OFF_ANYWAY = "It is safe to switch off at the wall."
ONLY_WHEN_INSTALLED = "Only on an installed kiosk"
NO_BACKLIGHT = "This screen cannot be dimmed"

FROM_STICK, TYPE_A_LIST = "From a USB stick", "Type a list"
NO_LISTS = "No lists yet. Bring this week’s spellings on a USB stick, or type them in."
PICK_A_FILE = "Pick a file"
NO_STICK = "Plug in a USB stick. Its files will appear here."
NO_FILES = "This stick has no word lists. Save yours as Word, Excel, CSV or plain text."
READING = "Reading the file…"
NOT_IMPORTED = "That file was not imported"
TICK_ALL, UNTICK_ALL = "Tick all", "Untick all"
NOTHING_STORED_YET = "Nothing is stored yet"
SOLO_ONLY = "Solo play only"
REFUSED_HERE = "blocked or sensitive under this device’s settings"
NOTE_REFUSED = "One note is not shown, as it has a word that this device refuses."
ALL_REFUSED = "Every word in it is blocked or sensitive under this device’s settings."
LIST_NAME, DEFAULT_LIST_NAME = "List name", "My words"
WORD, CLUE = "Word", "Clue (optional)"
ADD_WORD, EDIT_WORD, ADD, FINISH = "Add a word", "Edit the word", "Add", "Finish"
RENAME, PIN_TO_HOME, UNPIN = "Rename", "Pin to home", "Unpin"
PINNED = "on the home screen"
EMPTY_LIST = "This list has no words yet."
ALREADY_IN_LIST, LIST_FULL = "That word is in the list already", "This list is full"
EDIT, NEVER_DEALT = "Edit", "Blocked on this device, so never dealt"
NEWEST_FIRST = "The newest are first"
SKIPPED, NOTE, TAP_TO_READ = "Skipped, and notes", "Note", "Tap an entry to read it whole"
LETTERS_ONLY = "Type a word made of the letters A to Z"
KEEP_IT = "Keep it"
ASK_DELETE_LIST = "Delete this list?"

APPROVED_WORDS = "Approved words"
BUILT_IN = "Built in"
TAP_TO_CHOOSE = "Ticked lists and themes are dealt"
FALLING_BACK = "No ticked word suits a match, so built-in words are dealt"

BLOCK_A_WORD, BLOCK_HELP = "Block a word", "From those played lately, or any that you type"
BLOCKED_WORDS = "Blocked words"
TAP_TO_BLOCK, TAP_TO_ALLOW = "Tap a word to block it", "Tap a word to allow it again"
BLOCKED, BLOCK, TYPE_A_WORD = "Blocked", "Block", "Type a word"
NOTHING_PLAYED, NOTHING_BLOCKED = "No words have been played yet.", "You have blocked no words."

LEARNED_WORDS = "Learned words"
NOTHING_LEARNED = "The computer has learned no words yet."
TAP_TO_REVIEW = "Tap a word to approve or delete it"
APPROVE, APPROVED, WAITING, LISTED = "Approve", "Approved", "Waiting", "Listed"
APPROVING_MEANS = "An approved word can be dealt, and passes the dictionary check."
DELETE_WAITING = "Delete all that are waiting"
ASK_DELETE_WAITING = "Delete the waiting words?"

GAMES_PLAYED, MISSED_MOST = "Games played", "Words missed most"
NO_NAMES_KEPT = "No names are kept"
NOTHING_MISSED = "No word has been missed yet."
ERASE_HISTORY, ERASE = "Erase play history", "Erase"
ERASE_HELP = "Lists, learned words and settings stay"
ASK_ERASE = "Erase all play history?"


def words(number: int) -> str:
    return counted(number, "word")


def wait_to_try(seconds: int) -> str:
    wait = counted(seconds, "second") if seconds < 90 else counted(-(-seconds // 60), "minute")
    return f"Too many wrong tries. Wait {wait}"


def preview_summary(taken: int, skipped: int) -> str:
    return f"{words(taken)} ticked, {skipped:,} skipped. {NOTHING_STORED_YET}"


def kind_of_file(suffix: str) -> str:
    return f"{suffix[1:].upper()} file"


def in_folder(kind: str, folder: str) -> str:
    return f"{kind} in {folder}"


def left_out(skipped: int, notes: int) -> str:
    parts = f"{skipped:,} skipped" if skipped else "", counted(notes, "note") if notes else ""
    return "See " + ", ".join(filter(None, parts))


def store_words(number: int) -> str:
    return f"Store {words(number)}"


def skipped_because(reason: str) -> str:
    return f"Skipped: {reason}"


def clue_refused(word: str) -> str:
    return f"Clue left out, as it has a word that this device refuses: {word}"


def solo_only_note(number: int, shortest: int, longest: int) -> str:
    return f"Solo play only for {words(number)}: a match takes {shortest} to {longest} slots."


def cannot_take(reason: str) -> str:
    return f"Not taken: {reason}"


def added(word: str) -> str:
    return f"Added {word}. Type the next"


def waiting(number: int) -> str:
    return f"{number:,} waiting"


def learned_summary(total: int, unapproved: int) -> str:
    return f"{words(total)}, {waiting(unapproved)} for approval"


def times_won(wins: int) -> str:
    return f"beat the computer {how_often(wins)}" if wins else "from the words service"


def times_missed(times: int) -> str:
    return f"Missed {how_often(times)}"


def will_go(name: str, size: int) -> str:
    return f"“{name}” and its {words(size)} will be gone for good."
