import random

from hypothesis import given, settings
from hypothesis import strategies as st

from firmware.protocol import LONGEST_LINE, Listener, line
from tests.firmware.pico import on_the_board


def test_the_documented_line():
    assert line("HELLO", 1) == b"#HELLO 1*4640c317\n"


def test_micropython_writes_the_same_line(tmp_path):
    written = on_the_board(tmp_path, "import protocol; print(protocol.line('PRESS', 7, 3).decode(), end='')")
    assert written.encode() == line("PRESS", 7, 3)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(before=st.binary(max_size=400), cut=st.integers(0, 20), split=st.integers(0, 30))
def test_a_line_is_heard_after_any_noise_and_in_any_pieces(before, cut, split):
    good = line("PRESS", 1234, 5)
    listener = Listener()
    heard = listener.hear(before + line("PRESS", 1234, 6)[:cut] + good[:split]) + listener.hear(good[split:])
    assert heard == [["PRESS", "1234", "5"]]


def test_no_line_with_a_flipped_bit_is_heard():
    good = line("PRESS", 1234, 5)
    for place in range(len(good)):
        for bit in range(8):
            damaged = bytearray(good)
            damaged[place] ^= 1 << bit
            assert Listener().hear(bytes(damaged)) == []


def test_an_overlong_line_is_dropped():
    assert Listener().hear(line("x" * LONGEST_LINE) + line("HELLO", 1)) == [["HELLO", "1"]]


def test_pure_noise_says_nothing():
    assert Listener().hear(random.Random(1).randbytes(100_000)) == []
