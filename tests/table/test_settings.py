import pytest

from controller.errors import InputError
from controller.rules import PRESETS, Stakes
from controller.settings import Settings
from controller.settings_file import SettingsFile, read_table_file

CLEAN = 'game = "stud8"\nsmall_bet = 0.5\nhouse_rules = "casino"\n[players]\n1 = "Åse"\n'


def read(tmp_path, text, **how):
    path = tmp_path / "table.toml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_table_file(path, **how)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("0.5", '" 0,50 "'),
        CLEAN.replace("stud8", "Stud Hi/Lo").replace("casino", " Casino"),
        CLEAN.replace("game", "Game").replace("players", "PLAYERS"),
        CLEAN.replace("Åse", " A\u030ase "),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, text):
    assert read(tmp_path, text) == read(tmp_path, CLEAN)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no settings"),
        ("game = ", "not valid TOML"),
        (CLEAN.encode("utf-16"), "UTF-8"),
        ("smal_bet = 5", "smal_bet: no such setting"),
        ('game = "holdem"', "game: "),
        ('small_bet = "1,000"', "thousands or decimals"),
        ("small_bet = 0.125", "2 decimal places"),
        ("small_bet = nan", "finite"),
        ("small_bet = 0", "more than zero"),
        ("small_bet = 10\nbring_in = 11", "bring-in"),
        ("[zones]\n9 = [[0, 0], [9, 0], [9, 9]]", "zones.9: "),
        ("[zones]\n1 = [[0, 0], [9, 0]]", "at least 3"),
        ('[players]\n1 = "Per"\n2 = "per"', "two seats"),
        ("[house_rules]\nraisins = 3", "raisins"),
        ("[pins]\nsplit = 4", "pin 4 is used twice"),
        ("a = " + "[" * 5000, "nested"),
        ("#" * 200_000, "at most"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=rf"table\.toml: .*{cause}"):
        read(tmp_path, text)


@pytest.mark.parametrize(
    ("fields", "stakes"),
    [
        ({"small_bet": 10}, Stakes(100, 500, 1000, 2000, 100)),
        ({"small_bet": "0,25"}, Stakes(25, 25, 25, 50, 25)),
        ({"small_bet": 25, "chips": [{"colour": "red", "value": 5}]}, Stakes(500, 1000, 2500, 5000, 500)),
    ],
)
def test_stakes_left_out_follow_from_the_small_bet_and_the_chips(fields, stakes):
    assert Settings().changed(**fields).stakes == stakes


@pytest.mark.parametrize("typed", ["Åse O’Neil", "\u202aÅse O'Neil\u202c", "\ufeffÅse \u200b O'Neil"])
def test_a_name_is_the_same_from_any_keyboard_or_clipboard(typed):
    assert Settings(players={1: typed}).players == {1: "Åse O'Neil"}


def test_a_table_file_replaces_last_times_stakes_and_keeps_its_players(tmp_path):
    earlier = Settings().changed(small_bet=50, ante=20, players={2: "Per"})
    settings = read(tmp_path, "small_bet = 10", over=earlier)
    assert (settings.stakes.ante, settings.players) == (100, {2: "Per"})


def test_saved_settings_come_back_whole(tmp_path):
    settings = read(tmp_path, CLEAN).changed(
        pins={"split": None}, zones={2: [[0, 0], [9.5, 0], [9, 9]]}, frame=[64, 48], lights={1: 2, 2: 1}
    )
    assert SettingsFile(tmp_path).save(settings)
    assert SettingsFile(tmp_path).load() == settings
    assert settings.house_rules == PRESETS["casino"]


def test_a_disk_that_takes_no_settings_is_survived(tmp_path):
    assert not SettingsFile(tmp_path / "gone").save(Settings())
