"""Internal: children and classes, their names and their settings."""
