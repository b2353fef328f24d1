"""`doorcard watch` against merely decoding the video: `python -m benchmarks.watching VIDEO TABLE`."""

import subprocess
import sys

import click

from benchmarks.reading import best_time

DECODE = "import cv2, sys\nvideo = cv2.VideoCapture(sys.argv[1])\nwhile video.read()[0]: pass"


def seconds(*arguments: str) -> float:
    command = [sys.executable, *arguments]
    return best_time(lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True), 3)


@click.command(help=__doc__)
@click.argument("video")
@click.argument("table")
def main(video: str, table: str) -> None:
    watching = seconds("-m", "doorcard", "watch", video, "--table", table, "--json")
    decoding = seconds("-c", DECODE, video)
    print(f"doorcard watch: {watching:.2f} s, {watching / decoding:.2f} times decoding ({decoding:.2f} s)")


if __name__ == "__main__":
    main()
