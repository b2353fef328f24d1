"""An electrical reading of the WireViz source, which itself would draw 5 V wired to ground without a word."""

from dataclasses import dataclass

from gpiozero.pins.mock import MockFactory

IN_LINE = ("Resistor", "LED", "Switch")
PICO_PINS = {
    **dict.fromkeys((3, 8, 13, 18, 23, 28, 38), "GND"),
    **{
        number: f"GP{gp}"
        for gp, number in enumerate((1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 17, 19, 20, 21, 22))
    },
    36: "3V3",
    40: "VBUS",
}
PINOUTS = {
    "Raspberry Pi header": {
        pin.number: pin.name for pin in MockFactory().board_info.headers["J8"].pins.values()
    },
    "Raspberry Pi Pico": PICO_PINS,
    "74AHCT125": dict(enumerate("1OE 1A 1Y 2OE 2A 2Y GND 3Y 3A 3OE 4Y 4A 4OE VCC".split(), 1)),  # noqa: SIM905
}
GROUNDED = ("GND", "-", "1OE", "2OE", "3OE", "4OE", "2A", "3A", "4A")
AT_FIVE_VOLTS = ("VBUS", "VCC", "5V", "+")


@dataclass(frozen=True)
class Leg:
    part: str
    kind: str
    name: str

    @property
    def wants(self):
        """What this leg must be joined to, or None for a bare part."""
        if self.name in GROUNDED:
            return "ground"
        if self.name in AT_FIVE_VOLTS:
            return "5 V"
        if self.name in ("1Y", "DIN"):
            return "5 V signal"
        return None if self.kind in IN_LINE else "3.3 V signal"


class Circuit:
    def __init__(self, harness):
        self._parts = harness.connectors
        self._net = {}
        self.wires = {}
        """The leg at the start of each labelled wire."""
        for cable in harness.cables.values():
            for wire in cable.connections:
                start = self._leg(wire.from_name, wire.from_pin, "right")
                end = self._leg(wire.to_name, wire.to_pin, "left")
                net = self.net(start) | self.net(end)
                self._net |= dict.fromkeys(net, net)
                if cable.wirelabels:
                    self.wires[cable.wirelabels[wire.via_port - 1]] = start

    def _leg(self, name, pin, side):
        part = self._parts[name]
        return Leg(name, part.type, side if part.type in IN_LINE else part.pinlabels[part.pins.index(pin)])

    def net(self, leg):
        return self._net.get(leg, frozenset([leg]))

    def leg(self, name):
        [leg] = [leg for leg in self._net if leg.name == name]
        return leg

    def path(self, leg):
        """What lies in series after a leg: each part, and last the name of the pin where it ends."""
        [other] = self.net(leg) - {leg}
        steps = []
        while other.kind in IN_LINE:
            assert other.name == "left"
            part = self._parts[other.part]
            steps.append(part.subtype if part.type == "Resistor" else part.type)
            right = Leg(other.part, other.kind, "right")
            [other] = [each for each in self.net(right) if each.name != "right"]
        return [*steps, other.name]

    def faults(self):
        for part in self._parts.values():
            for pin, label in zip(part.pins, part.pinlabels, strict=False):
                if part.type in PINOUTS and PINOUTS[part.type].get(pin) != label:
                    yield f"pin {pin} of {part.name} is not {label}"
                if Leg(part.name, part.type, label) not in self._net:
                    yield f"{label} of {part.name} is loose"
        for net in set(self._net.values()):
            wanted = {leg.wants for leg in net} - {None}
            on_a_board = any(leg.kind.startswith("Raspberry") for leg in net)
            if len(wanted) > 1:
                yield f"{' and '.join(sorted(wanted))} are joined"
            elif wanted & {"ground", "5 V"} and not on_a_board:
                yield f"{wanted.pop()} has no source"
