"""`python -m hardware.draw`: remake the wiring diagrams and the STL files. Needs Graphviz and OpenSCAD."""

import hashlib
import subprocess
from pathlib import Path

import yaml
from wireviz import wireviz
from wireviz.Harness import Harness

HERE = Path(__file__).parent
WIRING = HERE / "wiring" / "harness.yml"
MOUNT = HERE / "mount" / "camera.scad"
PRINTED_PARTS = ("mount", "cover")


def harnesses(source: str) -> dict[str, Harness]:
    return {
        document["metadata"]["title"]: wireviz.parse(document, return_types="harness")
        for document in yaml.safe_load_all(source)
    }


def signature() -> str:
    """Ends each diagram, so that a test can tell one that was drawn from an older source."""
    return f"<!-- {WIRING.name} {hashlib.sha256(WIRING.read_bytes()).hexdigest()} -->\n"


def openscad(source: Path, output: Path, part: str, *options: str) -> None:
    command = ["openscad", "--hardwarnings", "-D", f'part="{part}"', "-o", str(output), *options, str(source)]
    subprocess.run(command, check=True, capture_output=True)


def main() -> None:
    for name, harness in harnesses(WIRING.read_text(encoding="utf-8")).items():
        WIRING.with_name(f"{name}.svg").write_text(harness.svg + signature(), encoding="utf-8")
    for part in PRINTED_PARTS:
        openscad(MOUNT, MOUNT.with_name(f"{part}.stl"), part, "--export-format", "binstl")


if __name__ == "__main__":
    main()
