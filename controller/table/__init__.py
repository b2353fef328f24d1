"""The live table: what the camera saw and the dealer tapped, turned into one Prompt."""
