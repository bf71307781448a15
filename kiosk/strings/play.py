"""Text for players."""

from hangman.errors import Reason
from hangman.rules import Rules
from hangman.stump import Contradiction
from kiosk.strings import counted, how_often

TITLES = {
    "gallows": "Hangman",
    "balloons": "Save the Balloons",
    "snowman": "Save the Snowman",
    "flower": "Save the Flower",
}
MODES = {
    "two-players": "Two players",
    "versus": "Play the computer",
    "stump": "Stump the computer",
    "solo": "Guess a word",
}
MODE_NOTES = {
    "two-players": "Play with a friend",
    "versus": "A match for one",
    "stump": "It guesses your word",
    "solo": "Pick a theme and play",
}
HOW_TO_PLAY, SETTINGS, HOME = "How to play", "Settings", "Home"
MENU, RESUME = "Menu", "Resume"
QUIT_MATCH, QUIT_GAME = "Quit the match", "Quit the game"
QUIT_DETAIL, QUIT, KEEP_PLAYING = "It will not be kept.", "Quit", "Keep playing"

PLAYERS = ("Player 1", "Player 2")
YOU = "You"
NAMES, WHO_IS_PLAYING, NAMES_ARE_OPTIONAL = "Names", "Who is playing?", "Names are optional"
SAME_NAMES = "Choose two different names"
ERASE, SPACE, SHIFT, DONE = "Erase", "Space", "Shift", "Done"
FIELD_IS_FULL = "No more letters fit"
ASK_DISCARD, DISCARD, KEEP_TYPING = "Throw away what you typed?", "Throw it away", "Keep typing"
DEAL, HIDE, SHOW, LOCK = "Deal one", "Hide", "Show", "Lock"
CHOOSE_ANOTHER = "Choose another word"
SPELL_FOR_COMPUTER = "Spell a word for the computer"
YOUR_TURN, COMPUTER_GUESSING = "Call a letter", "The computer is guessing"
COMPUTER_SETTING = "The computer is choosing a word"
READY, REMATCH = "Ready for next round", "Rematch"
DRAW, NO_MISSES = "It’s a draw!", "No misses at all!"
YOU_GOT_IT, NOT_THIS_TIME, YOU_WIN = "You got it!", "Not this time", "You win!"
COMPUTER_GOT_IT, COMPUTER_MISSED = "The computer got it!", "Your word beat it!"
COMPUTER_WINS = "The computer wins!"

CHOOSE_OPPONENT = "Choose your opponent"
OPPONENTS = {
    "easy": ("Easy", "Half asleep", "sleepy"),
    "normal": ("Normal", "A fair fight", "computer"),
    "hard": ("Hard", "Sharp and tricky", "robot-happy"),
    "sneaky": ("Sneaky", "It cheats!", "stump"),
}
SNEAKY_WARNING = "Sneaky cheats: it swaps its word as you guess"

STRATEGIES = {
    "classic": ("Classic", "Calls the letter that is in the most words", "computer"),
    "best": ("Master", "Thinks ahead, and never gives up", "stump"),
}
THINK_OF_A_WORD = "Think of a word"
HOW_MANY_LETTERS = "Keep it in your head. How many letters does it have?"
THINKING = "Thinking…"
WHERE_IT_GOES = "in your word? Tap every box where it goes."
UNDO, WRONG_GUESS, THATS_MY_WORD = "Undo", "Wrong guess", "That’s my word!"
IS_THIS_IT, NEW_WORD, PLAY_AGAIN = "Is your word", "New word", "Play again"
NO_WORD_FITS = "No word that it knows fits"
SERVICE_CREDIT = "With words from Datamuse"
WHAT_WAS_IT, TELL, SKIP = "What was your word?", "Tell it my word", "Skip"
TELL_TO_TEACH = "Tell it your word, and it will learn from it."
LEARNED = "It has learned a new word. Try that trick again!"
KNEW_IT = "It knew that one, and will watch for it next time."
HELD = "It will learn that word once a grown-up approves it."
STAYS_SECRET = "Your word stays a secret."
BEAT_IT_TIP = "Tip: try a short word with lots of rhymes."

PICK_A_THEME, ANYTHING = "Pick a theme", "Anything"
HOW_HARD = "How hard?"
WORD_LEVELS = {
    1: ("Easy", "Words that everyone knows", "star"),
    2: ("Medium", "A little harder", "bulb"),
    3: ("Hard", "For word lovers", "flag"),
}
CLUE, NEXT_WORD, OTHER_THEME = "Clue", "Next word", "Other theme"
NO_WORDS, NO_WORDS_DETAIL = "No words to play", "There is nothing here that can be dealt."
OK = "OK"

STILL_PLAYING, STILL_THERE = "Still playing?", "Still there?"
CARRY_ON, TOUCH_TO_PLAY = "Yes, carry on", "Touch to play"
WATCH = "The computer is guessing a word"
OOPS, OOPS_DETAIL = "Oops! Something went wrong", "It was not your fault. Let’s start again."

_ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}


def practise(size: int) -> str:
    return f"Practise {counted(size, 'word')}"


def round_number(number: int) -> str:
    return f"Round {number}"


def first_to(points: int) -> str:
    return f"First to {points}"


def ask_to(quit_label: str) -> str:
    return f"{quit_label}?"


def take_the_screen(name: str) -> str:
    return f"{name}, take the screen"


def look_away(name: str) -> str:
    return f"Look away, {name}!"


def i_am(name: str) -> str:
    return f"I’m {name}"


def draft_status(problem: Reason | None, length: int, rules: Rules) -> str:
    """It never repeats the word."""
    if problem is Reason.BLOCKED:
        return CHOOSE_ANOTHER
    if not length:
        return f"Spell a secret word of {rules.shortest} to {rules.longest} letters"
    if problem is Reason.TOO_SHORT:
        return f"A word needs at least {rules.shortest} letters"
    if problem is Reason.TOO_LONG:
        return f"A word can fill at most {rules.longest} slots"
    if problem:
        return "That is not in the word list"
    return "No more letters fit. Lock it in!" if length == rules.longest else "Happy? Lock it in!"


def did_you_mean(word: str) -> str:
    return f"Did you mean {word}?"


def to_player(name: str, sentence: str) -> str:
    return f"{name}: {sentence}"


def call_a_letter(name: str) -> str:
    return f"{name}, call a letter"


def after_call(letter: str, times: int, misses_left: int) -> str:
    left = f"{counted(misses_left, 'miss', 'misses')} left"
    if not letter:
        return left
    if not times:
        return f"No {letter}. {left}"
    found = letter if times == 1 else f"{letter} {how_often(times)}"
    return f"Found {found}! {left}"


def got_it(name: str) -> str:
    return f"{name} got it!"


def missed_it(name: str) -> str:
    return f"Not this time, {name}"


def wins(name: str) -> str:
    return f"{name} wins!"


def is_ready(name: str) -> str:
    return f"{name} is ready"


def misses(letters: str) -> str:
    # In the order called, they could be made to spell something.
    return f"Misses: {', '.join(sorted(letters))}"


def streak(length: int) -> str:
    return f"Streak: {length}"


def is_there(letter: str) -> str:
    return f"Is there {'an' if letter.upper() in 'AEFHILMNORSX' else 'a'}"


def still_fit(count: int) -> str:
    return f"{counted(count, 'word still fits', 'words still fit')}" if count else NO_WORD_FITS


def stump_opponent(is_gentle: bool) -> str:
    return "computer" if is_gentle else "executioner"


def against(strategy: str, opponent: str) -> str:
    return f"Against the {STRATEGIES[strategy][0]} {opponent}"


def you_stumped(opponent: str) -> str:
    return f"You stumped the {opponent}!"


def spell_all(length: int) -> str:
    return f"Spell all {length} letters"


def you_said(slip: Contradiction) -> str:
    letter = slip.letter
    if not slip.said:
        return f"You said there was no {letter}"
    places = " and ".join(_ORDINALS.get(i + 1, f"{i + 1}th") for i in slip.said)
    only = "only " if set(slip.said) < set(slip.actual) else ""
    return f"You said {letter} came {only}{places}"


def going_home(seconds: int) -> str:
    return f"Going back to the start in {counted(seconds, 'second')}"


def computer_called(level: str) -> str:
    return f"Computer ({level})"


def it_got_you(opponent: str) -> str:
    return f"The {opponent} got it!"
