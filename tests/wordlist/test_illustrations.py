import shutil
from collections import Counter

import pytest
from PIL import Image, ImageChops, ImageFont, ImageStat

from wordlist.build.illustrations import FONT, FONT_SIZE, draw
from wordlist.dealt import SPELLINGS
from wordlist.illustrations import EMOJI, file_of, key_of, read_pairs
from wordlist.language import Language, codes, language

ILLUSTRATED = "en", "es", "fr", "de"
USED = {key for code in codes() for _, key in read_pairs(language(code).folder)}


def shown(code, spelling):
    return language(code).illustration(language(code).word(spelling))


@pytest.mark.parametrize("code", ILLUSTRATED)
class TestEachLanguage:
    def test_every_entry_is_a_dealt_word_in_its_true_spelling_and_comes_once(self, code):
        dealt = {entry.word.spelling for entry in language(code).dealt}
        entries = Counter(spelling for spelling, _ in read_pairs(language(code).folder))
        assert [word for word, count in entries.items() if word not in dealt or count > 1] == []

    def test_there_are_plenty_and_many_for_beginners(self, code):
        levels = [e.level for e in language(code).dealt if language(code).illustration(e.word)]
        assert len(levels) >= 450 and levels.count(1) >= 200

    @pytest.mark.parametrize("spelling", SPELLINGS)
    def test_words_that_share_a_picture_differ_in_length(self, code, spelling):
        words = language(code).dealt.words(spelling=spelling)
        boards = Counter((language(code).illustration(word), len(word.slots)) for word in words)
        assert [board for board, count in boards.items() if board[0] and count > 1] == []


class TestLookingUp:
    @pytest.mark.parametrize(
        ("code", "spellings", "emoji"),
        [
            ("en", ["cat", "CAT", "Cat"], "🐈"),
            ("en", ["doughnut", "donut"], "🍩"),
            ("en", ["rainbow", "rain-bow"], "🌈"),
            ("es", ["león", "LEÓN", "leo\u0301n"], "🦁"),
            ("fr", ["œuf", "Œuf", "oeuf"], "🥚"),
            ("de", ["Fuß", "fuß", "FUẞ"], "🦶"),
        ],
    )
    def test_any_way_of_writing_a_word_finds_its_picture(self, code, spellings, emoji):
        assert {shown(code, spelling) for spelling in spellings} == {key_of(emoji)}

    @pytest.mark.parametrize(
        ("code", "pictured", "other"),
        [("fr", "pêche", "péché"), ("fr", "maïs", "mais"), ("es", "uña", "una")],
    )
    def test_an_accent_can_make_another_word(self, code, pictured, other):
        assert shown(code, pictured) and not shown(code, other)

    def test_each_language_has_its_own_sense_of_a_word(self):
        assert (shown("en", "pie"), shown("es", "pie")) == (key_of("🥧"), key_of("🦶"))
        assert shown("fr", "pie") == ""

    def test_a_language_may_have_none(self, tmp_path):
        shutil.copy(language().folder / "language.json", tmp_path)
        assert Language(tmp_path).illustration(language().word("cat")) == ""


class TestTraps:
    def test_the_picture_has_the_clues_sense(self):
        assert shown("en", "cricket") == key_of("🏏")
        assert shown("en", "bat") == key_of("🦇")
        # Saturn's, a team's, of rain, a sea animal, a pencil's, a car's, soil, the Moon.
        others = [("en", word) for word in ("ring", "fan", "shower", "sponge", "point", "horn")]
        others += [("es", "tierra"), ("es", "satélite")]
        assert [other for other in others if shown(*other)] == []

    def test_a_toadstool_is_not_called_good_on_pizza(self):
        assert shown("en", "mushroom") != key_of("🍄")

    @pytest.mark.parametrize(
        "emoji", ["🔫🗡⚔🔪🏹💣🪓🧌", "🍺🍻🍷🍸🍹🥂🥃🍾🍶🚬", "💀☠🩸💉⚰🪦🪢🧟", "🏨🏦🎫📅📆🔤🏧"]
    )
    def test_no_weapon_drink_gore_or_writing_is_shown(self, emoji):
        assert USED & set(map(key_of, emoji)) == set()


class TestFiles:
    def test_there_is_one_for_each_picture_in_use_and_no_other(self):
        assert {file.stem for file in EMOJI.glob("*.png")} == USED
        assert sum(file_of(key).stat().st_size for key in USED) < 3_000_000

    def test_each_is_drawn_in_the_middle_of_a_white_square(self):
        white = Image.new("RGB", (136, 136), "white")
        for key in USED:
            with Image.open(file_of(key)) as picture:
                assert picture.size == white.size
                ink = ImageChops.difference(picture.convert("RGB"), white).getbbox()
            left, top, right, bottom = ink
            assert top > 0 and abs(left + right - 136) < 8 and abs(top + bottom - 136) < 8, key


@pytest.mark.skipif(not FONT.exists(), reason="needs fonts-noto-color-emoji")
class TestBuild:
    @pytest.fixture
    def font(self):
        return ImageFont.truetype(FONT, FONT_SIZE)

    @pytest.mark.parametrize("emoji", ["🐈", "👩‍🌾", "7️⃣"])
    def test_it_draws_what_is_committed(self, font, emoji):
        key = key_of(emoji)
        both = draw(key, font).convert("RGB"), Image.open(file_of(key)).convert("RGB")
        assert max(ImageStat.Stat(ImageChops.difference(*both)).mean) < 3

    @pytest.mark.parametrize("text", ["A", "🐈🐕"])
    def test_what_is_not_one_picture_is_refused(self, font, text):
        with pytest.raises(ValueError, match="no single picture"):
            draw(key_of(text), font)
