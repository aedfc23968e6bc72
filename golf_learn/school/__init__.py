"""Internal: children, classes, sign-in, class lists, progress and backups."""
