"""Everything that knows pixels: cameras, zones and the card reader."""
