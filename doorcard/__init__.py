"""The `doorcard` command, which builds the parts and joins them."""
