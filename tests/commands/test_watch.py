import json
import subprocess
import sys

import cv2
import tomli_w

from vision.simulator import Film, Mishap, Room, Script


def test_a_recording_is_followed_from_the_bring_in_to_the_split(tmp_path):
    hands = {2: "Ks 9d Kh Kd 9s Jc 2s", 3: "Ah 4h 2c 3c 7h Qs 6s", 7: "5c 8d 4d Tc"}
    script = Script.of("stud8", hands, folds={7: 4}, mishaps={Mishap.FLASH_HELD_STILL: (7, 4)})
    film = Film([script], Room())
    video = cv2.VideoWriter(tmp_path / "deal.avi", cv2.VideoWriter.fourcc(*"MJPG"), 5, film.room.size)
    for frame in film:
        video.write(frame.crop(0, 0, *frame.size))
    video.release()
    zones = {str(seat): polygon for seat, polygon in film.room.zones.items()}
    (tmp_path / "table.toml").write_text(tomli_w.dumps({"game": "stud8", "small_bet": 2.5, "zones": zones}))

    command = [sys.executable, "-m", "doorcard", "watch", "deal.avi", "--table", "table.toml", "--json"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout

    prompts = [json.loads(line) for line in output.splitlines()]
    openers = {(p["street"], p["first"], p["bet"]) for p in prompts if p["first"] and p["street"] < 7}
    assert openers == {(3, 3, 2.5), (4, 2, 2.5), (5, 2, 5), (6, 2, 5)}
    assert {json.dumps(p["shares"]) for p in prompts} == {"null", '{"2": "1/2", "3": "1/2"}'}
    assert {"2": ["Kh", "Kd", "9s", "Jc"], "3": ["2c", "3c", "7h", "Qs"]} in [p["boards"] for p in prompts]
    assert "5c" not in output
