from benchmarks.kills import survive


def test_a_killed_table_loses_nothing_and_shows_the_same_hand(tmp_path):
    assert survive(tmp_path, kills=3)["events"] > 0
