"""Internal: the lessons on offer, found in their files."""
