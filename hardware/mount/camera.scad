// A mount and a lens cover for the Raspberry Pi Camera Module 3 and 3 Wide. Millimetres.
// Both print flat side down with no supports. In use the mount hangs the other way up.

part = "both"; // [both, mount, cover]

board = [25, 24];
camera_depth = 12.4;  // The Wide, the deeper of the two, from its connector to its lens.
connector_depth = 2.8;
holes = [for (x = [-10.5, 10.5], y = [-10, 2.5]) [x, y]];  // From the board's centre. The ribbon leaves at +y.
ribbon_width = 16;

plate = 4;
wall = 1.6;
gap = 0.25;  // Between the cover and the collar.
snap = 0.5;  // How far the collar's beads stand out. Make it larger if the cover drops off.
post = connector_depth + 1.2;
collar = post + 3;  // Well behind the lens, so out of the picture.
pocket = board + [3, 3];
outside = pocket + [2 * wall, 2 * wall];

nut_at = [-32, 0];
nut_flats = 11.4;  // A 1/4"-20 nut, as on any light stand or camera arm.
nut_depth = 5.6;
tether_at = [27, 0];

$fn = 32;

module box(size, grown = 0) offset(r = 1 + grown) square(size - [2, 2], center = true);

// The cover hangs upside down, so it clicks onto a bead on each side of the collar.
module beads(height, grown = 0) for (side = [-1, 1])
    translate([side * (outside.x / 2 + snap - 1), 0, height]) rotate([90, 0, 0])
        cylinder(r = 1 + grown, h = 10 + 2 * grown, center = true);
bead_above_plate = collar - 2;

module ribbon_gap(from) translate([-(ribbon_width + 3) / 2, pocket.y / 2 - 1, from]) cube([ribbon_width + 3, 8, 20]);

module base() linear_extrude(plate) difference() {
    union() {
        hull() { box(outside); translate(nut_at) circle(d = 20); }
        hull() { box(outside); translate(tether_at) circle(d = 15); }
    }
    translate(tether_at) circle(d = 6);
}

module mount() difference() {
    union() {
        base();
        linear_extrude(plate + collar) difference() { box(outside); box(pocket); }
        beads(plate + bead_above_plate);
        for (hole = holes) translate(hole) cylinder(d = 4, h = plate + post);
        translate(nut_at) cylinder(d = 18, h = plate + nut_depth);
    }
    // The arm's screw comes through the plate and pulls the nut against it, so no printed thread bears the load.
    translate(nut_at) {
        translate([0, 0, -1]) cylinder(d = 6.8, h = 20);
        translate([0, 0, 2.4]) cylinder(d = nut_flats / cos(30), h = 20, $fn = 6);
    }
    for (hole = holes) translate([hole.x, hole.y, -1]) cylinder(d = 2.3, h = 20);
    ribbon_gap(plate + 0.5);
}

// It slides over the collar until it meets the plate. Its eye takes a string to the tether.
cover_depth = post - connector_depth + camera_depth + 2;

module cover() difference() {
    union() {
        linear_extrude(wall + cover_depth) box(outside, gap + wall);
        linear_extrude(wall) translate([outside.x / 2 + 5, 0]) difference() { circle(d = 10); circle(d = 3.5); }
    }
    translate([0, 0, wall]) linear_extrude(20) box(outside, gap);
    beads(wall + cover_depth - bead_above_plate, 0.15);
    ribbon_gap(wall + cover_depth - post - 0.5);
}

if (part != "cover") mount();
if (part == "cover") cover();
if (part == "both") translate([0, -45, 0]) cover();
