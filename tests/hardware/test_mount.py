import pytest
import trimesh

from hardware import draw
from tests.programs import require

# The cover where it sits in use, a hair off the plate that it rests on.
COVER_ON = "translate([0, 0, plate + wall + cover_depth + 0.01]) rotate([0, 180, 0]) cover();"
CAMERA = "translate([-12.5, -12, plate + post + 0.01]) cube([25, 24, 12.4 - connector_depth]);"
CONNECTOR = "translate([-10.5, 6, plate + post - 2.8]) cube([21, 6, 2.8]);"
RIBBON = "translate([-8, 12, plate + post - 2]) cube([16, 20, 1]);"


def committed(part):
    return trimesh.load(draw.MOUNT.with_name(f"{part}.stl"))


@pytest.mark.parametrize(("part", "holes"), [("mount", 6), ("cover", 1)])
def test_the_stl_is_one_watertight_piece_with_its_holes_open(part, holes):
    mesh = committed(part)
    assert mesh.is_watertight
    assert mesh.is_winding_consistent
    assert mesh.volume > 0
    assert mesh.euler_number == 2 - 2 * holes


@pytest.mark.parametrize("part", draw.PRINTED_PARTS)
def test_the_stl_is_what_the_source_gives(tmp_path, part):
    require("openscad")
    draw.openscad(draw.MOUNT, tmp_path / "part.stl", part)
    fresh, kept = trimesh.load(tmp_path / "part.stl"), committed(part)
    assert (fresh.volume, fresh.area) == pytest.approx((kept.volume, kept.area), rel=1e-4)


def overlap(folder, *pairs):
    """The cubic millimetres that the two shapes of each pair have in common."""
    require("openscad")
    shared = " ".join(f"intersection() {{ union() {{ {a} }} union() {{ {b} }} }}" for a, b in pairs)
    # OpenSCAD will not export nothing, hence the cube.
    scene = f"include <{draw.MOUNT}>\n!union() {{ translate([0, 0, -10]) cube(1); {shared} }}"
    (folder / "fit.scad").write_text(scene)
    draw.openscad(folder / "fit.scad", folder / "overlap.stl", "cover")
    return trimesh.load(folder / "overlap.stl").volume - 1


def test_mount_cover_camera_and_ribbon_do_not_collide(tmp_path):
    parts = [("mount();", COVER_ON), (f"mount(); {COVER_ON}", f"{CAMERA} {CONNECTOR} {RIBBON}")]
    assert overlap(tmp_path, *parts) == pytest.approx(0, abs=1e-6)


def test_the_cover_must_flex_to_come_off(tmp_path):
    assert overlap(tmp_path, ("mount();", f"translate([0, 0, 2]) {COVER_ON}")) > 1
