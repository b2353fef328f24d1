"""Everything that knows poker. Nothing here knows pixels or pages."""
