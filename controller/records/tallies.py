"""Each night's sums, kept up to date so that ten years of statistics read thousands of rows, not millions."""

from sqlite3 import Connection


def retally(db: Connection, night: int) -> None:
    db.execute("DELETE FROM tallies WHERE night = ?", [night])
    db.execute(
        """
        INSERT INTO tallies
        SELECT night, player, seat, count(*), sum(brought_in),
            sum(street >= 4), sum(street >= 5), sum(street >= 6), sum(street >= 7),
            sum(showdown), sum(won), sum(scooped), sum(won_high), sum(won_low), sum(quartered),
            max(high_strength), max(low_strength),
            sum(read), sum(asked), sum(seats.corrected), sum(undone)
        FROM hands JOIN seats ON hand = number
        WHERE night = ? AND ended
        GROUP BY player, seat
        """,
        [night],
    )
