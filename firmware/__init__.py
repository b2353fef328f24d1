"""MicroPython for the Pico seat panel. `doorcard flash` copies the other files here to the board."""
